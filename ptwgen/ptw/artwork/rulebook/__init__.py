"""The PTW rulebook. Its examples are played on this map, by its units, under its house rules."""
