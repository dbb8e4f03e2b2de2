# The rules for sides and scenarios, which both games have. They apply only to a map that uses them.

- id: sides
  origin: variant
  topic: Sides and teams
  title: More than two sides
  text: Take turns in the order that the map lists the sides. A round is one turn each.
  gap: Both sources are written for two players.

- id: sides.army
  origin: variant
  topic: Sides and teams
  title: Armies of your own
  text: A unit that the map gives to one side cannot be fielded by any other. Every side can use
    the rest.
  gap: Neither source says which side may use which units.

- id: sides.team
  origin: variant
  topic: Sides and teams
  title: Teams
  text: Allies cannot attack each other, and no rule counts them as enemies. Each keeps its own
    tokens and funds, and the whole team wins together.
  gap: Neither source has teams.

- id: sides.out
  origin: variant
  topic: Sides and teams
  title: Going out
  text: A side that is beaten, or that resigns, is out. Its tokens leave the board, whatever it held
    is nobody's, and its turns are skipped. The last side or team left wins.
  gap: In both sources, the game ends when the first side is beaten.

- id: goal.survive
  origin: variant
  topic: Goals
  title: Holding out
  text: A side that has to survive wins if it is still in the game when that round ends.
  gap: Neither source has other ways to win.

- id: goal.escort
  origin: variant
  topic: Goals
  title: Getting through
  text: A side that has a unit to escort wins as soon as one of its own tokens of that unit ends a
    move on the goal. Being carried there is not enough.
  gap: Neither source has other ways to win.

- id: goal.destroy
  origin: variant
  topic: Goals
  title: Hunting a unit
  text: A side that has a unit to destroy wins as soon as an enemy token of that unit is destroyed.
    If the goal is open to all, it goes to the side that did it. If one action meets several goals,
    the side whose turn it is comes first, and then the goal that is listed first.
  gap: Neither source has other ways to win.

- id: reinforce
  origin: variant
  topic: Reinforcements
  title: Reinforcements
  text: They arrive free, where the map says, as their side's turn in that round begins. Any that do
    not fit go to its reserves.
  gap: Neither source brings tokens on later.

- id: buyable
  origin: variant
  topic: Reinforcements
  title: Not for sale
  text: Some units cannot be bought. You get them only at the start, or as reinforcements.
  gap: Neither source has units that cannot be bought.
