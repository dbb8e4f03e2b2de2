# The starter map. It prints on one sheet.
name: Mill Crossing
description: >-
  One ford, one mill and nowhere to hide. A short game to learn the rules on.

# . open   F forest   L lake
# A B C D E F
grid: |
  . . . . . .
  . . . . . .
  F F . . . .
  L . . . L L
  L L . . . L
  . . . . F F
  . . . . . .
  . . . . . .

locations:
  # The prize, in the middle of the ford
  - {name: Mill, value: 20, squares: "C4:D5"}
  # A step from home
  - {name: Orchard, value: 10, squares: "E3:F3"}
  - {name: Hay Barn, value: 10, squares: "A6:B6"}

red: {base: C1, build_rows: 2}
blue: {base: D8, build_rows: 2}
starting_funds: 100
