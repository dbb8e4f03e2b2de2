# The Hearthguard: village folk, and the stone giant that they woke. A faction for hex maps.
game: pocket-tactics
units:
  - name: Colossus
    cost: 8
    offense: 2
    defense: 2
    range: 1
    terrain: [field, hills]
    shape: pair
    art: golem
    text: A hill that got up and walked. With both feet on firm ground it earns three re-rolls.
  - name: Warden
    cost: 4
    offense: 2
    defense: 2
    range: 1
    terrain: [village]
    art: swordsman
    text: Steady in the line, and stubborn at home.
  - name: Archer
    cost: 4
    offense: 1
    defense: 2
    range: 3
    terrain: [forest]
    art: archer
    text: One arrow at a time, from too far away to answer.
  - name: Scout
    cost: 3
    offense: 2
    defense: 1
    range: 1
    terrain: [field]
    art: rider
    text: Boldest in the open. Hop it over the Colossus to cross the map quickly.
  - name: Falcon
    cost: 4
    offense: 2
    defense: 1
    range: 1
    terrain: [sky, hills]
    art: bird
    text: Climbs out of trouble, then drops behind the enemy, if the wind allows.
