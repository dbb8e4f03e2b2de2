"""The referee: whether a command is legal, and what it causes."""
