# A scenario: two armies, new terrain, and three more ways to win.
name: Beacon Keep
description: >-
  The Horde must put out the beacon before help can see it. The Wardens need only
  last the night, or get their herald out by the south road.

# . open   F forest   L river   R road   B bridge   S swamp   H hill   P rampart
# A B C D E F G H I J
grid: |
  F . P . . . . P . F
  . . P . . . . P . .
  . . P P R P P P . H
  . . . . R . . . . .
  S . . . R . . F . .
  S S L L B L L . . L
  L S S . R . L L . L
  . . . . R R . . . .
  . H . . . R . . F F
  . . F . . R . H . F
  . . . . . R . . . .
  . . . . . R . . . .
legend:
  L: {name: River}
  R: {name: Road, move: 0.5}
  B: {name: Bridge, move: 0.5}
  S: {name: Swamp, move: {default: 2, Marauder: 1}, closed_to: [medium]}
  H: {name: Hill, range: 1}
  P: {name: Rampart, art: wall, move: 2, cover: 1, closed_to: [medium]}

locations:
  - {name: Granary, value: 10, squares: "F1:G2", owner: Wardens}
  - {name: Ferry, value: 10, squares: "H6:I6, I7"}
  - {name: Chapel, value: 10, squares: "B4:C5"}
  - {name: Camp, value: 20, squares: "C11:D12", owner: Horde}

units: []
sides:
  - name: Horde
    color: darkorange
    base: H12
    build: "B11:I12"
    funds: 50
    units:
      - {name: Marauder, cost: 10, movement: 2, damage_modifier: 3, size: small, range: 1,
         health: 1, art: swordsman, text: Wades through swamp as if it were dry land.}
      - {name: Outrider, cost: 25, movement: 4, damage_modifier: 1, size: medium, range: 1,
         health: 2, art: rider, text: "Quick on the road, but it cannot climb a rampart."}
      - {name: Stone Giant, cost: 45, movement: 2, damage_modifier: 0, size: medium, range: 3,
         health: 4, art: golem, text: Throws rocks over the walls.}
  - name: Wardens
    color: steelblue
    base: D1
    build: "D1:G2"
    funds: 90
    units:
      - {name: Pikeman, cost: 10, movement: 2, damage_modifier: 3, size: small, range: 1,
         health: 1, art: spearman, text: Hard to shift from a rampart.}
      - {name: Bowman, cost: 20, movement: 2, damage_modifier: 3, size: small, range: 3,
         health: 1, art: archer, text: Shoots from behind the pikes.}
      - {name: Herald, cost: 0, movement: 2, damage_modifier: 4, size: medium, range: 1,
         health: 3, count: 1, buyable: false, art: rider, text: Reach F12 and the Wardens win.}
      - {name: Beacon, cost: 0, movement: 0, damage_modifier: 6, size: medium, range: 1,
         health: 8, count: 1, buyable: false, art: flag, text: Deal it 8 damage in one turn and the Horde wins.}

setup:
  - wardens beacon E1
  - wardens bowman D3
  - wardens bowman F3
reinforcements:
  - {round: 3, add: horde stone-giant F11}
  - {round: 4, add: wardens herald E2}

victory:
  - {side: Horde, destroy: Beacon}
  - {side: Wardens, survive: 10}
  - {side: Wardens, escort: Herald, to: "F12"}

special_rules:
  - title: No parley
    text: The Wardens may not resign while the beacon burns.
