"""Games as files. `docs/saves.md` describes the format."""
