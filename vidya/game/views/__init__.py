"""Plain snapshots of a game, for the window and for Python users. Cells are (x, y)."""
