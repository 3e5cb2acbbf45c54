"""What all compiled code stands on: compiler options, record types and random numbers."""
