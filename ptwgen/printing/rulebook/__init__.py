"""The rulebook of either game: a lesson, the details, the rulings for disputes, and a reference."""
