"""Experiments: many headless games, and their results."""
