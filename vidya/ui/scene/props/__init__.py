"""What stands still on the map."""
