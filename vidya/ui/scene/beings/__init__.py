"""What moves on the map."""
