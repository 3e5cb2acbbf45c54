"""The window. It reads a game's state and events, and changes it only by vidyas and brushes."""
