"""The computer players of this game: see `core.players.Players`."""
