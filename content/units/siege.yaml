# A Mega Unit for maps with tunnels. Use it with the core units: `units: [core, siege]`.
units:
  - name: Driller
    cost: 40
    movement: 3
    damage_modifier: 0
    size: large
    range: 3
    health: 8
    mega: true
    art: driller
    text: Caves in tunnels and sends whoever is inside home. A bad roll is costly, so dig last.
