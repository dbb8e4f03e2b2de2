"""What everything else stands on: cells, dice, sides, errors, words, rulings and the Game."""
