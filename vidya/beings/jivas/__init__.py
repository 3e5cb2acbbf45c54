"""Jivas: a body, senses that feed the mind, actions that carry out its decisions, and a clan."""
