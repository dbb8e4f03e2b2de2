# The Cragkin: herders from the high passes, and the wyrm that they feed. A faction for hex maps.
game: pocket-tactics
units:
  - name: Wyrm
    cost: 8
    offense: 3
    defense: 2
    range: 1
    terrain: [hills]
    shape: pair
    art: dragon
    text: All teeth, and too heavy to fly. Keep it on the high ground.
  - name: Slinger
    cost: 4
    offense: 1
    defense: 2
    range: 2
    terrain: [hills, field]
    art: slinger
    text: Never short of stones, and at home almost anywhere.
  - name: Herder
    cost: 4
    offense: 2
    defense: 2
    range: 1
    terrain: [hills]
    art: spearman
    text: Has seen off wolves with less.
  - name: Raven
    cost: 4
    offense: 2
    defense: 1
    range: 1
    terrain: [sky, forest]
    art: bird
    text: Waits overhead until somebody is left alone.
