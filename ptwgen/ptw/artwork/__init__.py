"""How a PTW game looks in print."""
