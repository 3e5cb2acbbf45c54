"""Everything that moves: reactive animals, and the Jivas that carry minds."""
