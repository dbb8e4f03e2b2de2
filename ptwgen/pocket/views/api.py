"""This game in a terminal and in the app: see `core.views.Views`."""
