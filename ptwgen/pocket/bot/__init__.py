"""The computer player. It only chooses commands, which the referee judges like any others."""
