# The three units of Practical Tactical Warfare.
units:
  - name: Infantry
    cost: 10
    movement: 2
    damage_modifier: 3
    size: small
    range: 1
    health: 1
    art: infantry
    text: Cheap boots on the ground. Every one counts towards holding a location.
  - name: Tank
    cost: 30
    movement: 3
    damage_modifier: 1
    size: medium
    range: 2
    health: 3
    art: tank
    text: Fast, tough and hard-hitting. Keep it on open ground.
  - name: Artillery
    cost: 20
    movement: 1
    damage_modifier: 2
    size: medium
    range: 4
    health: 2
    art: artillery
    text: Slow, but it strikes from where most enemies cannot answer.
