"""What is drawn on the map to show a mind at work and what just happened."""
