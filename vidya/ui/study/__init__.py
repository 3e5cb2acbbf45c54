"""The study view: one Jiva's GA, stepped by hand."""
