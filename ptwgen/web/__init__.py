"""The table app: a local web front end. Like the command line, it holds no rules."""
