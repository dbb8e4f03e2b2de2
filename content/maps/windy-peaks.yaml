game: pocket-tactics
name: Windy Peaks
description: >-
  The full game. Two chasms stop arrows and split the mountain into three passes, each with a
  tunnel, while the fliers wait overhead for a place to land.
# . field  F forest  H hills  V village  L water  T tunnel  W wasteland  - no tile
grid: |
  - - - . . F - - -
  - F V . . L L W -
  F . . H . . L T H
  H T - . T H - . H
  H W L L . . . F F
  - - L F . . V - -
  - - - - . - - - -
sky: true
units: [hearthguard, mirefolk]
red: {base: E1, reserves: [scout, warden, falcon]}
blue: {base: E7, reserves: [digger, lurker, reed-witch, moth]}
setup:
  - red colossus D2+E2
  - red warden D1
  - red archer F1
  - red falcon sky
  - blue bombardier E5+F5+E6
  - blue lurker F6
  - blue reed-witch D6
  - blue moth sky
