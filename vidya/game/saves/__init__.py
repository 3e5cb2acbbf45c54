"""Games and minds as files. `docs/saves.md` describes the format."""
