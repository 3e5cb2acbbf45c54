"""The grid: terrain, the kinds of things that stand on it, and the hardships that strike it."""
