"""The map, its units, a game's state, and the commands and events that change it."""
