# Planes and boats. Use them with the core units: `units: [core, beyond-land]`.
# They need no code of their own, so copy one and change its traits to invent another.
units:
  - name: Fighter
    cost: 20
    movement: 5
    damage_modifier: 1
    size: small
    range: 1
    health: 2
    domain: air
    art: fighter
    text: The fastest thing in the game. Bombers cannot fire back at it.
  - name: Bomber
    cost: 30
    movement: 4
    damage_modifier: 0
    size: medium
    range: 1
    health: 3
    domain: air
    targets: [land, sea]
    art: bomber
    text: Every roll hurts. Send a fighter along to guard it.
  - name: Boat
    cost: 30
    movement: 3
    damage_modifier: 2
    size: medium
    range: 3
    health: 3
    domain: sea
    art: boat
    text: Guards the crossings and shells the shore.
  - name: Aircraft Carrier
    cost: 35
    movement: 3
    damage_modifier: 1
    size: large
    range: 4
    health: 7
    domain: sea
    carries: 8
    passengers: [air]
    art: carrier
    text: A floating airstrip with a long reach. Buy aircraft on it, wherever it has sailed.
  - name: Troop Transport
    cost: 15
    movement: 4
    damage_modifier: 4
    size: medium
    range: 1
    health: 3
    domain: sea
    carries: 4
    art: transport
    text: Ferries four small tokens or one medium across the water.
  - name: Submarine
    cost: 15
    movement: 3
    damage_modifier: 1
    size: medium
    range: 2
    health: 2
    domain: sea
    targets: [sea]
    submerged: true
    art: submarine
    text: Strike from two squares away, and no ship can answer.
