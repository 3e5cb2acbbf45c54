"""Plain sentences about minds, events and the weather."""
