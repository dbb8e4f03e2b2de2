# The rules of the hex game, in the order of the printed reference. The referee quotes these texts.
# A name in braces is a house rule, and is replaced by its setting.

- id: hex.turn
  origin: core
  topic: Taking turns
  title: One action a turn
  text: >-
    On your turn, pick one unit and do one thing with it: move it, assault with it, or deploy it
    from your reserves. Two units never share a tile. An open tile is one with no unit and no base
    on it.
  extras:
    order: Red starts, or else the side that the map lists first.

- id: hex.move
  origin: core
  topic: Taking turns
  title: Moving and hopping
  text: >-
    Step onto an open tile next to you. Or, if a friend is next to you, hop over that friend and
    come down on any open tile that touches it. You get one step or one hop, never both.

- id: hex.swift
  origin: core
  topic: Taking turns
  title: Swift units
  text: >-
    A swift unit may take that many more steps or hops when it moves, but none when it assaults. It
    rolls for each hazard on its way. Smashing a tunnel ends its move.
  gap: We found nothing on hazards or tunnels part way through a move.

- id: hex.flying
  origin: core
  topic: Taking turns
  title: Flying units
  text: >-
    A flying unit has more steps, as a swift one does, and hops enemies as well as friends. Enemies
    and features never block a shot by it or at it. Holes in the map still do.

- id: hex.deploy
  origin: stand-in
  topic: Taking turns
  title: Deploying a reserve
  text: >-
    Take a unit from your reserves and put it on an open tile that touches your base. It rolls no
    hazard die. Nobody may ever stand on a base. For a Mega Unit, one hex goes on such a tile, and
    the others go wherever they fit.
  gap: Reserves enter beside a feature that their side controls. Our base stands in for the first.
  switches: {deploy_range: 1}
  otherwise:
    deploy_range=2: &deploy-farther >-
      Take a unit from your reserves and put it on an open tile up to {deploy_range} tiles from your
      base. It rolls no hazard die. Nobody may ever stand on a base. For a Mega Unit, one hex goes
      on such a tile, and the others go wherever they fit.
    deploy_range=3: *deploy-farther

- id: hex.victory
  origin: core
  topic: Taking turns
  title: Winning
  text: >-
    A side is beaten when it has no units left, or starts its turn with no way to move, assault or
    deploy. Beat every enemy to win. If all the last units fall together, the game is a draw.
  gap: Nothing covers both sides losing at once.

- id: hex.waiting
  origin: variant
  topic: Reinforcements
  title: Waiting for help
  text: >-
    A side that cannot act, but still has reinforcements to come, is not beaten. It misses its turns
    until it can act.
  gap: The source has no reinforcements.

- id: hex.assault
  origin: core
  topic: Assaults
  title: Fighting
  text: >-
    Both units roll all their offense and defense dice together. Line up your offense against their
    defense, highest dice first, and find the first pair that differs. If your die is higher, or
    they run out of dice before you do, their unit is defeated. Otherwise it is safe. Then check
    their offense against your defense, so both units can fall. If you beat a neighbour in a close
    assault and survive, step onto its tile.

- id: hex.reroll
  origin: core
  topic: Assaults
  title: Re-rolls
  text: >-
    A re-roll lets you throw one of your own dice again. You earn {support_rerolls} for every friend
    next to you (support) and {terrain_rerolls} for standing on a terrain that you favour (terrain
    advantage). Take turns to use one or pass, starting with the attacker. The dice stand when
    neither of you wants another.
  gap: Nothing says whether a pass is final. We let you answer a re-roll that follows your pass.
  switches: {support_rerolls: 1, terrain_rerolls: 1}

- id: hex.bonus
  origin: core
  topic: Assaults
  title: Bonuses
  text: >-
    After the roll and before any re-roll, take turns to spend one bonus or pass, starting with the
    attacker. A bonus adds its number to one of your own dice of its kind, up to 6. Each works once
    in every fight. Of two abilities with the same name, only the higher counts.

- id: hex.range
  origin: core
  topic: Assaults
  title: Shooting
  text: >-
    Range 1 fights only its neighbours. A unit with more range can also shoot, up to that many
    tiles, and stays where it is. At least one of the shortest paths to the target must be free of
    enemies, features and holes in the map. The target throws offense dice only if it could reach
    you too.

- id: hex.hazard
  origin: core
  topic: Terrain
  title: Hazards
  text: >-
    Water is a hazard. Before you move or close-assault into it, roll a die: {hazard_fails} or less
    defeats your unit. A unit that favours water does not roll.
  switches: {hazard_fails: 3}

- id: hex.tunnel
  origin: stand-in
  topic: Terrain
  title: Tunnels and wasteland
  text: A one-hex unit walks onto tunnels and wasteland just as it walks onto a field.
  gap: We could not find what tunnels do for ordinary units.
  switches: {ordinary_tunnels: open}
  otherwise:
    ordinary_tunnels=closed: >-
      A one-hex unit walks onto wasteland just as it walks onto a field, but may not enter a tunnel.

- id: hex.feature
  origin: core
  topic: Features
  title: Features
  text: >-
    A feature is a raised tile, printed with a heavy rim and a flag. It blocks a shot across it, as
    an enemy does. You control a feature while one of your units stands on it.
  gap: We did not find what gives a side control.

- id: hex.feature.deploy
  origin: core
  topic: Features
  title: Deploying by a feature
  text: A reserve may also come in on an open tile that touches a feature that you control.

- id: hex.feature.withdraw
  origin: core
  topic: Features
  title: Withdrawing
  text: >-
    As your turn's action, return a unit to your reserves from on or beside a feature that you
    control, or from beside your base.

- id: hex.feature.victory
  origin: core
  topic: Features
  title: Holding every feature
  text: >-
    If the map has three features or more, you win as soon as you and your allies control them all.
  gap: The least number is ours, so that one step cannot win a small map.

- id: mega
  origin: printed
  topic: Mega Units
  title: Giants
  text: >-
    A Mega Unit covers two or more hexes. It plays like any other unit, apart from the rules in this
    section. It takes a single step each turn, to walk or to fight a neighbour, and that one step
    can bring it onto several new tiles.

- id: mega.slide
  origin: ruling
  topic: Mega Units
  title: Sliding
  text: >-
    Choose one of the six ways out of a hex, and slide the whole Mega Unit one tile that way. It
    never spins and never hops.
  gap: The source sends it forward, but units have no front.

- id: mega.overhang
  origin: printed
  topic: Mega Units
  title: Hanging over the edge
  text: >-
    Part of a Mega Unit can stick out over a hole or the edge of the map, so long as one hex stays
    on a tile. While it sticks out, it throws no offense dice.

- id: mega.overhang.when
  origin: ruling
  topic: Mega Units
  title: When overhang counts
  text: >-
    In an assault, judge overhang and terrain advantage where the Mega Unit stands before its step.
    A hex that sticks out still gives support, and can be hopped and assaulted.
  gap: The source does not say whether to look before or after the step, or what such a hex can do.

- id: mega.hop
  origin: printed
  topic: Mega Units
  title: Hopping a giant
  text: A friend that hops a Mega Unit can come down on an open tile touching any part of it.

- id: mega.tunnel
  origin: printed
  topic: Mega Units
  title: Smashing a tunnel
  text: >-
    A Mega Unit has to smash its way into a tunnel, so roll a die first. With 4, 5 or 6, turn the
    tunnel into wasteland for good; an enemy standing there goes back to its reserves. With 1, 2 or
    3, the Mega Unit stays put, nobody fights, and your turn is over.

- id: mega.tunnel.several
  origin: ruling
  topic: Mega Units
  title: Several tunnels at once
  text: >-
    Roll for the tunnels one by one, top row first and left to right, and stop if a roll fails. Any
    that you have already smashed stay smashed. Do all this before you roll any other die.
  gap: The source speaks of one tunnel, but one step can enter several.
  switches: {tunnel_roll: per-tile}
  otherwise:
    tunnel_roll=per-move: >-
      One die decides for all the tunnels in the step: it smashes every one of them, or none. Roll
      it before a hazard die or a fight.

- id: mega.hazard
  origin: printed
  topic: Mega Units
  title: Wading
  text: One dry foot is enough. A Mega Unit rolls for a hazard only when every tile under it is one.

- id: mega.hazard.when
  origin: ruling
  topic: Mega Units
  title: Which tiles count
  text: >-
    Look at where the Mega Unit will be once it has stepped. Ignore any hex that will be hanging
    over nothing.
  gap: The source does not say whether to look before or after the step, or how overhang counts.

- id: mega.assault
  origin: printed
  topic: Mega Units
  title: Several enemies at once
  text: >-
    When a Mega Unit's step runs into more than one enemy, it fights them all, one after another.
    The defending player picks the order. An enemy that has fallen no longer supports the rest.

- id: mega.opponents
  origin: variant
  topic: Sides and teams
  title: A giant against several sides
  text: >-
    When a Mega Unit runs into units of more than one side, those players agree on the order of the
    fights. The next of them in turn order announces it.
  gap: The source lets the owners choose, but does not say who speaks for them.

- id: mega.advance
  origin: ruling
  topic: Mega Units
  title: Pushing through
  text: >-
    After the fights, the Mega Unit takes its step only if nobody is left in the way. If it is
    defeated part way through, the remaining fights do not happen.
  gap: The source does not say what follows when only some of the fights are won.

- id: mega.reroll
  origin: printed
  topic: Mega Units
  title: Re-rolls for size
  text: >-
    Count a Mega Unit's hexes and take away one. It has that many extra re-rolls in every fight.

- id: mega.terrain
  origin: printed
  topic: Mega Units
  title: Favoured ground
  text: >-
    One hex on favoured terrain is enough to give a Mega Unit terrain advantage, and it can earn the
    advantage more than once.

- id: mega.terrain.each
  origin: ruling
  topic: Mega Units
  title: Counting favoured tiles
  text: Every favoured tile under the Mega Unit earns the advantage once.
  gap: The source lets the advantage repeat, but does not say what to count.

- id: mega.range
  origin: printed
  topic: Mega Units
  title: Long shots
  text: >-
    A Mega Unit that can shoot adds 1 to its range. It is also a big target: a one-hex unit that can
    shoot adds 1 to its range when aiming at it.

- id: sky
  origin: printed
  topic: The Sky
  title: Flying up
  text: >-
    Keep the Sky tile next to the map. A flier (a unit that favours sky) can use its move to go up
    there from anywhere. The Sky never fills up, and everyone in it counts as next to everyone else.

- id: sky.assault
  origin: printed
  topic: The Sky
  title: Fighting in the Sky
  text: >-
    From the Sky, you can start a fight only with another unit in the Sky. From the map, any unit
    that can shoot can aim at anyone in the Sky, and the flier fights back if it is able.

- id: sky.reach
  origin: ruling
  topic: The Sky
  title: Fighting back from above
  text: A flier that is shot at throws all its offense dice in reply, whatever its range.
  gap: The source lets a flier answer with the dice that are available, and does not say which are.
  switches: {sky_retaliation: any}
  otherwise:
    sky_retaliation=ranged: >-
      A flier that is shot at throws its offense dice in reply only if its range is 2 or more.

- id: sky.landing
  origin: printed
  topic: The Sky
  title: Coming down
  text: >-
    Point at an open tile, wherever you like, and roll a die. With 4, 5 or 6, your flier lands on
    it. With 1, 2 or 3, it is blown off course and makes a random move.

- id: sky.landing.risk
  origin: ruling
  topic: The Sky
  title: A rough landing
  text: >-
    A flier that comes down on a hazard rolls for it, as if it had walked in. A Mega Unit that comes
    down on a tunnel rolls to smash it, and stays in the Sky if it fails.
  gap: The source does not say whether landing counts as entering a tile.

- id: hex.random
  origin: stand-in
  topic: The Sky
  title: A random move
  text: >-
    Number the open tiles, top row first and left to right. Roll one die for up to 6 tiles, two for
    up to 36, three for up to 216, and so on. Start with the first die; for each further die, take
    away 1, times by 6 and add that die. Count that far along the tiles, going round again if you
    run out. To keep it fair, roll again if even the best roll could not finish the lap that you
    stop in.
  gap: The source points to a rule for random moves that we could not find.
  switches: {random_range: 0}
  otherwise:
    random_range=1: &random-nearby >-
      Number the open tiles within {random_range} of the one you pointed at, top row first and left
      to right. Roll one die for up to 6 tiles, two for up to 36, three for up to 216, and so on.
      Start with the first die; for each further die, take away 1, times by 6 and add that die.
      Count that far along the tiles, going round again if you run out. To keep it fair, roll again
      if even the best roll could not finish the lap that you stop in.
    random_range=2: *random-nearby
    random_range=3: *random-nearby
