"""Making and judging maps of this game: see `core.design.interface.Design`."""
