"""Taking a mind out of a game, writing it to a file, and fitting it to another game."""
