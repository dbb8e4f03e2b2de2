"""What a Pocket-Tactics kit looks like."""
