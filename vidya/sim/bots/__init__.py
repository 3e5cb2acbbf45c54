"""Devas that play by themselves. They use only what a player can see, and the player's store."""
