"""Whatever is timed, needs hundreds of games, or makes a picture for the manual."""
