"""What the commands read from their arguments and show in the terminal."""
