"""Games as files. `docs/develop/saves.md` describes the format."""
