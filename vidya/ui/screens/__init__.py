"""Each thing that can fill the window."""
