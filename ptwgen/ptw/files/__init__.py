"""This game's maps and units, as people write them."""
