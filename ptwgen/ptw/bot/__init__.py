"""The computer player. `turn.plan` plays one turn, and `lookahead` chooses among several."""
