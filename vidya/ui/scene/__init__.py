"""The world as a picture: terrain, scenery and beings."""
