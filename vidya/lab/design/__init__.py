"""What a sweep will run, checked before anything does."""
