"""Dialogs that stop play and take every key: the menu, saving, loading and their questions."""
