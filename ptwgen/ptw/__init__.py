"""Practical Tactical Warfare: the game on squares."""
