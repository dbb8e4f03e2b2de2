game: pocket-tactics
name: Three Fords
description: >-
  Three peoples, and three villages to win over. Bring your Herald to the village across the map,
  between your two rivals, or be the last side standing. Fliers join in from round 4.
# . field  F forest  H hills  V village  L water  R ford  S bog  - no tile
grid: |
  - - - . . . - - -
  - . F . . . H . -
  V R . . H F . R V
  . . L S . S L . .
  H . F . H . . . F
  . . H . S F H . .
  . . . . L . . . .
  - - F . R . H - -
  - - - - V - - - -
legend:
  R: {name: Ford, art: bridge}
  S: {name: Bog, like: wasteland, art: swamp}
sky: true
units:
  - name: Herald
    cost: 0
    offense: 1
    defense: 2
    terrain: [Ford]
    art: flag
    buyable: false
    text: Carries the flag, and little else. Sure-footed at a ford.
sides:
  - {name: Hearth, color: firebrick, base: E1, units: [hearthguard], reserves: [herald, 2 wardens, scout]}
  - {name: Mire, color: teal, base: I7, units: [mirefolk], reserves: [herald]}
  - {name: Crag, color: darkgoldenrod, base: A7, units: [cragkin], reserves: [herald, 2 herders, slinger]}
setup:
  - hearth colossus E2+E3
  - hearth warden F2
  - hearth archer F1
  - mire bombardier H6+G6+H5
  - mire digger G7
  - mire reed-witch H7
  - crag wyrm B6+C6
  - crag herder B5
  - crag slinger A6
victory:
  - {side: Hearth, escort: Herald, to: E9}
  - {side: Mire, escort: Herald, to: A3}
  - {side: Crag, escort: Herald, to: I3}
reinforcements:
  - {round: 4, add: [hearth falcon sky, mire moth sky, crag raven sky]}
