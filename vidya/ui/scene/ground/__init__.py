"""The sea, the shore and the land, drawn by shaders."""
