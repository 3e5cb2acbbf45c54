"""Drawing in points: shapes, text, icons, widgets and dialogs, and the places that take clicks."""
