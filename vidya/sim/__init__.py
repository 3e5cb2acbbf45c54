"""The rules of a game, compiled: the tick, the Deva, the weather, goals and the bots."""
