"""The board in a terminal, and for the app."""
