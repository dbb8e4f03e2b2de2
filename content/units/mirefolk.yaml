# The Mirefolk: whatever lives under the reeds. A faction for hex maps.
game: pocket-tactics
units:
  - name: Bombardier
    cost: 8
    offense: 2
    defense: 1
    range: 2
    terrain: [wasteland]
    shape: triangle
    art: beetle
    text: A beetle as big as a barn, and it spits. It loves the rubble of a smashed tunnel.
  - name: Lurker
    cost: 4
    offense: 2
    defense: 2
    range: 1
    terrain: [water]
    art: beast
    text: Swims where others sink, and waits there for them.
  - name: Reed Witch
    cost: 4
    offense: 2
    defense: 1
    range: 2
    terrain: [forest]
    art: mage
    text: Her curses carry well. Keep somebody sturdy in front of her.
  - name: Digger
    cost: 3
    offense: 1
    defense: 3
    range: 1
    terrain: [tunnel, wasteland]
    art: spearman
    text: Hard to shift from a tunnel, unless you bring the roof down.
  - name: Moth
    cost: 4
    offense: 1
    defense: 2
    range: 1
    terrain: [sky, forest, water]
    art: moth
    text: Flutters down almost anywhere, even on a pond.
