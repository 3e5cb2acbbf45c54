"""Scenarios: the rules of a game, as checked data."""
