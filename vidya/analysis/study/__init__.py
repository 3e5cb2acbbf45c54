"""One Jiva's GA, copied and stepped by hand."""
