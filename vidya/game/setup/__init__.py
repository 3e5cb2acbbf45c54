"""Building a game's first state from a scenario and a seed."""
