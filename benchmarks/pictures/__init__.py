"""The pictures of the manual, taken from real games."""
