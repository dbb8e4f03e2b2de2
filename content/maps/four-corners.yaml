# Four sides, each for itself. For two against two, give opposite corners the same `team`.
name: Four Corners
description: >-
  Four roads meet at one market. Whoever takes it grows rich, and has three
  enemies at the gates.

# . open   F forest   L lake   R road   H hill
# A B C D E F G H I J K L
grid: |
  . . . . F . . . . . . .
  . . . . . . . . . . . .
  . . . . . R . L . . . .
  . . . . H R . . . . . .
  . . L . . R . . H . . F
  . . . . . . . R R R . .
  . . R R R . . . . . . .
  F . . H . . R . . L . .
  . . . . . . R H . . . .
  . . . . L . R . . . . .
  . . . . . . . . . . . .
  . . . . . . . F . . . .
legend:
  R: {name: Road, move: 0.5}
  H: {name: Hill, range: 1}

locations:
  # If it paid less, it would be better to shell it from home than to take it.
  - {name: Market, value: 40, squares: "F6:G7"}
  # One beside each camp. Halfway between two, they went to whoever moved later.
  - {name: North Mill, value: 10, squares: "D1:D2"}
  - {name: East Farm, value: 10, squares: "K4:L4"}
  - {name: South Mine, value: 10, squares: "I11:I12"}
  - {name: West Tower, value: 10, squares: "A9:B9"}

# Whoever moves last sees where the others went, so has less to spend.
sides:
  - {name: Ruby, color: firebrick, base: A1, build: "A1:C3", funds: 70}
  - {name: Cobalt, color: royalblue, base: L1, build: "J1:L3", funds: 70}
  - {name: Jade, color: seagreen, base: L12, build: "J10:L12", funds: 70}
  - {name: Amber, color: orange, base: A12, build: "A10:C12", funds: 60}

victory:
  - {hold: [Market], rounds: 4}
