"""Making Pocket-Tactics maps, and judging them."""
