"""The two prompts: one-line rulings, and a tracked game."""
