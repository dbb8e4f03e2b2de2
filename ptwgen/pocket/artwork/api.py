"""What this game draws for the kit: see `printing.interface.Artwork`."""
