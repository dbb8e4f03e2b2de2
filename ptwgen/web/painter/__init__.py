"""The map painter. Its draft is the map file itself: each edit changes only the text it must."""
