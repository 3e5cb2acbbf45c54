"""The rows of a sweep, and the folder that keeps them."""
