"""Recording a game as a GIF, with no screen."""
