"""What the window needs of X11, Windows and macOS, beyond what pyglet gives."""
