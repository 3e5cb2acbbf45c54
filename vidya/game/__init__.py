"""The headless game that the window, the lab and Python users share."""
