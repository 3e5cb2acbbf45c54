"""Short animations of the game's events."""
