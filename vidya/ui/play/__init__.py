"""What the player is doing with a game: watching, selecting and aiming. It draws nothing."""
