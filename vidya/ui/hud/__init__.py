"""The bars and panels around the map."""
