game: pocket-tactics
name: Sunken Road
description: >-
  A first skirmish, with no Sky. An old road dives through four tunnels between two ponds, and the
  giants must smash it open or wade round.
# . field  F forest  H hills  V village  L water  T tunnel  W wasteland  - no tile
grid: |
  - V . L L F W -
  F . . T L . . .
  . . H T T H . .
  . . . L T . . F
  - W F L L . V -
units: [hearthguard, mirefolk]
red: {base: A3, reserves: [scout, warden]}
blue: {base: H3, reserves: [digger, lurker]}
setup:
  - red colossus B3+B4
  - red warden B2
  - red archer A2
  - blue bombardier G2+G3+H2
  - blue lurker G4
  - blue reed-witch H4
