"""Looking into a game without changing it: its past, a Jiva's GA, and a Python Deva's view."""
