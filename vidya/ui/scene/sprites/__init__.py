"""Which sprites there are, and drawing many at once."""
