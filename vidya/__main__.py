"""`python -m vidya` is the `vidya` command."""

from vidya.cli import main

if __name__ == "__main__":
    main()
