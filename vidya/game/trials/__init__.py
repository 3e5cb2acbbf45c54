"""Goals, losses and hints: scenario rows that wait for something to be true of the game."""
