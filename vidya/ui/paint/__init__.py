"""Drawing in points: shapes, text and icons, and the places that answer a click."""
