"""The voyage: one people, carried across five islands."""
