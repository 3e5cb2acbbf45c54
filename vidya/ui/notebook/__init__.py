"""Pictures for notebooks, as SVG. They need no display."""
