"""Pocket-Tactics with Mega Units and Sky: the game on hexes."""
