"""Edits to a map file, as the painter makes them. `edits` lists them, and `applying` does them."""
