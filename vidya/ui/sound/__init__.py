"""Sound: which cue an event has, when one may be heard, and playing it."""
