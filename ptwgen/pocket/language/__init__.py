"""What players type, and what they are told."""
