"""Making PTW maps, and judging them."""
