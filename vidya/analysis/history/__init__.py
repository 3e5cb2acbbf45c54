"""A game's past: going back to it, and what the Deva changed in it."""
