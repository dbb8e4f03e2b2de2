# The rules of Practical Tactical Warfare, in our words. The referee quotes these texts and the
# kit prints them, in this order. `gap` says what the original leaves open. A ruling on the case
# in `example` cites that rule. The ways to ask for each rule are in content/words/rules.yaml.

- id: victory
  origin: printed
  topic: Winning
  title: Destroy the enemy base
  text: Damage on a base adds up all game long. When it reaches {base_health}, the base falls
    and its owner has lost.
  switches: {base_health: 51}

- id: base
  origin: ruling
  topic: Winning
  title: Bases
  text: Each base takes up one square. No token can stand on it or cross it, and a base never
    shoots.
  gap: The source gives a base no size, no place and no weapon.

- id: turn
  origin: printed
  topic: A turn
  title: The five phases
  text: "Your turn goes in this order: Funds, Mobilize, Move, Attack, Second Move. Then it is
    the next player's turn."

- id: turn.start
  origin: ruling
  topic: A turn
  title: Starting the game
  text: Red goes first, or the first side that the map lists. You each begin with the map's starting funds, and your first Funds phase
    pays out like any other.
  gap: The source does not say who starts, or with how much money.

- id: damage.reset
  origin: printed
  topic: A turn
  title: Tokens heal
  text: Whenever a turn begins, every token of every side is back to full health. Bases never
    heal.

- id: size
  origin: printed
  topic: Room on a square
  title: Token sizes
  text: One square has room for four small tokens, or for one medium token.
  extras:
    large: A large token needs four squares to itself.

- id: size.large
  origin: ruling
  topic: Room on a square
  title: Large tokens
  text: A large token covers a block two squares wide and two tall. To say where it is, name the
    top-left square of the block.
  gap: The source does not say what shape a large token's four squares make.

- id: size.mixed
  origin: ruling
  topic: Room on a square
  title: Sharing with the enemy
  text: Small tokens of different sides can stand in the same square, or slip past each other, as long
    as there is room.
  gap: The source limits how many tokens fit, but never says whether enemies may share.
  switches: {mixed_squares: true}
  otherwise:
    mixed_squares=false: You cannot stop in or cross a square that has an enemy token in it, even
      if there is room.

- id: location
  origin: printed
  topic: Funds
  title: Locations
  text: Squares inside a grey border make up a location. The number in the middle is what it
    pays.

- id: control
  origin: printed
  topic: Funds
  title: Taking a location
  text: Have more tokens in a location than any enemy, and it is yours. Every token counts as
    one, however big or costly.

- id: control.keep
  origin: ruling
  topic: Funds
  title: Keeping a location
  text: Count the tokens as each Funds phase begins. If the count is level, even at none each,
    nothing changes hands.
  gap: The source does not say when to count, or what a tie or an empty location means.
  switches: {control: keep}
  otherwise:
    control=occupy: Count the tokens as each Funds phase begins. If the count is level, even at
      none each, the location belongs to nobody.
  extras:
    large: A large token counts as one in every location it touches.

- id: funds
  origin: printed
  topic: Funds
  title: Getting paid
  text: In your Funds phase, add up the numbers on all your locations and take that much. Whatever
    you do not spend, you keep.

- id: mobilize
  origin: printed
  topic: Mobilize
  title: Buying tokens
  text: Pay a token's cost, then put it behind your own build line, on any square with room for
    it.

- id: mobilize.ready
  origin: ruling
  topic: Mobilize
  title: New tokens
  text: A new token can move and attack straight away. Land tokens cannot start in a lake.
  gap: The source does not say whether a new token must wait, or where it may not be put.
  extras:
    large: All of a large token must be behind your line.

- id: move
  origin: printed
  topic: Move
  title: Moving
  text: Move one square at a time, straight or diagonally. Each step uses 1 of the token's
    movement. You can use all of it, some of it or none.

- id: move.fit
  origin: printed
  topic: Move
  title: No squeezing through
  text: A token needs room in each square along its way, and in the one where it stops.

- id: move.diagonal
  origin: ruling
  topic: Move
  title: Corners
  text: You can step diagonally even when the squares on both sides are blocked.
  gap: The source does not say whether corners block, or how a large token moves.
  extras:
    large: After each step of a large token, all four squares under it must be ones it can stand on.

- id: lake
  origin: printed
  topic: Move
  title: Lakes
  text: Land tokens can never go into a lake.

- id: forest
  origin: printed
  topic: Move
  title: Forests
  text: Going into a forest costs nothing extra, but moving from one takes twice the movement.
    Forests do not slow small tokens.

- id: forest.step
  origin: ruling
  topic: Move
  title: Counting forest steps
  text: Look at one step at a time. If the token is in a forest before the step, that step uses 2.
  gap: The source doubles a "move" that starts in forest, which could be one step or the whole trip.
  switches: {forest: step}
  otherwise:
    forest=whole-move: Look at where the token stood when this phase began. If that was in a
      forest, each of its steps this phase uses 2; if not, each uses 1.
  extras:
    large: A large token is in a forest if any part of it is.

- id: forest.stuck
  origin: ruling
  topic: Move
  title: Stuck in the trees
  text: A token with a movement of 1 that forest slows, such as artillery, can go into a forest but
    can never get out. It can still shoot.
  gap: Artillery has 1 movement and leaving a forest takes 2. The source does not mention it.
  switches: {always_one_step: false}
  otherwise:
    always_one_step=true: A token that has not moved yet this turn can always take one step, even
      out of a forest that it could not pay for. That step uses up all its movement.

- id: range
  origin: ruling
  topic: Attack
  title: Range
  text: Count steps to the target, straight or diagonal, by the shortest way. Shots fly over everything, and your own square is always in range.
  gap: The source does not say how to measure range, or whether anything blocks a shot.
  extras:
    large: For a large token, use its closest square.

- id: attack
  origin: printed
  topic: Attack
  title: Attacking
  text: Choose an enemy token or base, and any of your tokens that have it in range. Roll a die
    for each and take away its damage modifier. Add up the results. A token is destroyed once its
    damage is as much as its health.

- id: attack.floor
  origin: ruling
  topic: Attack
  title: A miss is a miss
  text: If the modifier is bigger than the roll, that die does 0 damage. It never takes damage
    away.
  gap: A low roll minus the modifier is below zero, and the source does not say what that does.

- id: attack.once
  origin: ruling
  topic: Attack
  title: One attack each
  text: Each of your tokens gets one attack in your turn.
  gap: The source sets no limit on attacks.

- id: return-fire
  origin: printed
  topic: Attack
  title: Firing back
  text: If the target has any of its attackers in range, it fires back, even as it is destroyed.
    It rolls one die and takes away its own modifier. The attacking player chooses which of the
    attackers in range is hit.

- id: return-fire.each
  origin: ruling
  topic: Attack
  title: How often a token fires back
  text: A token fires back each time it is attacked. You can see its roll before you choose who is
    hit, and spare damage does not pass to anyone else.
  gap: The source does not cover a second attack on one token, or when the hit is chosen.
  switches: {return_fire: every-attack}
  otherwise:
    return_fire=once-per-turn: A token fires back only once in a turn, at its first chance. You can
      see its roll before you choose who is hit, and spare damage does not pass to anyone else.

- id: second-move
  origin: printed
  topic: Second Move
  title: Moving again
  text: After the attacks, any of your tokens can use the movement it saved, even one that has
    just attacked. Move just as you did before.

- id: square.tunnel
  origin: variant
  topic: Tunnels
  title: Breaking into tunnels
  text: Tunnels and wasteland are open ground to all but a large Mega Unit, which rolls a die for
    each tunnel square it steps onto. On 4 or more the square becomes wasteland, and enemies on it
    go to their reserves. On 3 or less it does not take that step, and your whole turn is over.
  gap: Mega Units come from Pocket-Tactics. The PTW source has no tunnels.
  switches: {failed_tunnel: turn}
  otherwise:
    failed_tunnel=token: Tunnels and wasteland are open ground to all but a large Mega Unit, which
      rolls a die for each tunnel square it steps onto. On 4 or more the square becomes wasteland,
      and enemies on it go to their reserves. On 3 or less it does not take that step, and it can
      neither move nor attack again this turn.

- id: square.reserves
  origin: variant
  topic: Tunnels
  title: Reserves
  text: In any of your Mobilize phases you can bring tokens back from your reserves for free. Place
    them as if you had just bought them.
  gap: The PTW source has no reserves.

- id: square.tunnel.place
  origin: variant
  topic: Tunnels
  title: No starting in a tunnel
  text: A Mega Unit cannot be bought, brought back or unloaded onto a tunnel square. It has to
    break in.
  gap: Neither source says whether a Mega Unit can be placed on a tunnel.

- id: sea
  origin: variant
  topic: Beyond Land
  title: Ships
  text: Ships stay on lakes. Buy them on lake squares behind your build line. In a location, they
    count like any other token.
  gap: The source suggests boats, and gives no rules for them.

- id: air
  origin: variant
  topic: Beyond Land
  title: Aircraft
  text: Aircraft fly over any terrain at 1 a step, and over tokens on land or water, but not over a
    base. The sky above a square has its own room, for four small aircraft or one medium. Aircraft
    never count for taking a location.
  gap: The source suggests planes, and gives no rules for them.

- id: air.airstrip
  origin: variant
  topic: Beyond Land
  title: Airstrips
  text: Buy aircraft on an airstrip that is behind your build line or in a location you control.
    For everything else, an airstrip is open ground.
  gap: The source suggests airstrips, and does not say what they do.

- id: air.deck
  origin: variant
  topic: Beyond Land
  title: Flight decks
  text: A token of yours that can carry aircraft is also an airstrip, wherever it is. An aircraft
    bought there starts in the sky above it.
  gap: The source suggests aircraft carriers, and does not say what they do.

- id: targets
  origin: variant
  topic: Beyond Land
  title: What a unit can hit
  text: Some units can hit only land, sea or air targets, as their cards show. The same goes when
    they fire back. A base is a land target.
  gap: In the source, every token can hit every other.

- id: submerged
  origin: variant
  topic: Beyond Land
  title: Under water
  text: A submerged token can be hit only from its own square or the next one. That goes for firing
    back at it, too.
  gap: The source suggests submarines, and gives no rules for them.

- id: carry
  origin: variant
  topic: Beyond Land
  title: Room for passengers
  text: A carrier's card says which passengers it takes and how much room it has. A small token
    uses 1, a medium 4 and a large 16. A token with passengers cannot be a passenger itself.
  gap: The source suggests troop transports, and gives no rules for them.

- id: carry.load
  origin: variant
  topic: Beyond Land
  title: Getting on
  text: In either move phase, a token can board one of your carriers in its own square or the next.
    Boarding is a step for the passenger, and is free for the carrier.
  gap: The source does not say how passengers get on.

- id: carry.unload
  origin: variant
  topic: Beyond Land
  title: Getting off
  text: In either move phase, a passenger can use 1 movement to get off, onto the carrier's square
    or the next, if it can stand there. It can then move on and attack as usual.
  gap: The source does not say how passengers get off.

- id: carry.aboard
  origin: variant
  topic: Beyond Land
  title: While aboard
  text: Passengers ride along for free. They cannot attack, be attacked or count for a location,
    and if their carrier is destroyed, so are they.
  gap: The source does not say what passengers can do, or what happens when their carrier is lost.

- id: terrain.move
  origin: variant
  topic: Your own terrain
  title: Slow and fast ground
  text: A step costs what the square that it starts on says. The house rules for forests apply to every such cost.
  gap: The source has only forest and lake.
  extras:
    large: A large token pays for its dearest square.

- id: terrain.closed
  origin: variant
  topic: Your own terrain
  title: Closed ground
  text: A token cannot enter, cross or be placed on terrain that is closed to it.
  gap: In the source, only lakes keep tokens out.

- id: terrain.cover
  origin: variant
  topic: Your own terrain
  title: Cover
  text: Take a square's cover off each die rolled against a token there, firing back included, but
    never below 0. Bases have none.
  gap: In the source, terrain does nothing in a fight.
  extras:
    large: A large token has the cover of its barest square.

- id: terrain.range
  origin: variant
  topic: Your own terrain
  title: High and low ground
  text: Add a square's range to that of a token there, firing back included, but never go below 1.
  gap: In the source, terrain does nothing in a fight.
  extras:
    large: A large token takes the lowest of its squares.

- id: terrain.air
  origin: variant
  topic: Your own terrain
  title: Flying over it all
  text: No terrain slows, bars, covers or changes the range of an aircraft.
  gap: The source has no aircraft, and no such terrain.

- id: ability.damage
  origin: variant
  topic: Abilities
  title: Extra damage
  text: An ability's extra damage is added to each die that the token rolls, firing back included.
    Anti-air is extra damage against aircraft.
  gap: The source's units have no abilities.

- id: ability.armour
  origin: variant
  topic: Abilities
  title: Armour
  text: Armour comes off each die rolled against the token, as well as cover. No die deals less than
    0.
  gap: The source's units have no abilities.

- id: ability.min-range
  origin: variant
  topic: Abilities
  title: Minimum range
  text: A token with a minimum range cannot attack, or fire back at, anything nearer than that.
  gap: The source's units have no abilities.

- id: ability.first-strike
  origin: variant
  topic: Abilities
  title: First strike
  text: Every token in the fight that has first strike rolls first, together. A token that those
    dice destroy does not roll. The attacking player picks who takes a first strike before the other
    dice are rolled.
  gap: The source's units have no abilities.

- id: ability.splash
  origin: variant
  topic: Abilities
  title: Splash
  text: When a token with splash attacks, its die also counts against every other enemy token on the
    target's square that it could hit. They do not fire back.
  gap: The source's units have no abilities.

- id: ability.move-or-fire
  origin: variant
  topic: Abilities
  title: Move or fire
  text: A token with this ability cannot attack in a turn in which it has moved, nor move after
    attacking. It still fires back.
  gap: The source's units have no abilities.

- id: ability.ignores
  origin: variant
  topic: Abilities
  title: Ignoring cover or terrain
  text: A marksman takes nothing off its dice for its target's cover. An all-terrain token pays at
    most 1 for a step, but still cannot enter closed terrain.
  gap: The source's units have no abilities.

- id: ability.allies
  origin: variant
  topic: Abilities
  title: Abilities for allies
  text: Such an ability goes to other friendly tokens within distance 1, as they stand when a fight
    begins. A leader gives them extra damage, and a medic gives them armour. Two abilities of the
    same name never add up. The higher counts.
  gap: The source's units have no abilities.

- id: ability.repair
  origin: variant
  topic: Abilities
  title: Repair
  text: In its side's Funds phase, each token with repair that is within distance 1 of its own base
    takes that much damage off the base.
  gap: The source's units have no abilities.

- id: ability.control
  origin: variant
  topic: Abilities
  title: Garrison
  text: When tokens are counted for a location, one with garrison counts as that many.
  gap: The source's units have no abilities.

- id: location.build
  origin: variant
  topic: Abilities
  title: Buying in a location
  text: Some locations let their holder buy tokens onto their squares, while no enemy is in the
    location. Aircraft still need an airstrip.
  gap: In the source, tokens are bought only behind the build line.

- id: sides.control
  origin: variant
  topic: Sides and teams
  title: Locations, with more sides
  text: A location goes to the team with more tokens in it than any other; otherwise it is a tie. In
    that team, the side with the most takes it. If they are level, the holder keeps it if it is one
    of them, and otherwise it goes to the one that plays first.
  gap: The source counts the tokens of two sides only.

- id: goal.hold
  origin: variant
  topic: Goals
  title: Holding ground
  text: A side that has locations to hold wins when it and its allies control them all in that many
    of its own Funds phases running. If it misses one, the count starts again.
  gap: The source has no other way to win than the base.

- id: mobilize.example
  origin: ruling
  topic: Slips in the original
  title: The shopping example
  text: The original rules pay only 100 for 3 tanks and 5 infantry. By their own prices that comes
    to 140, so we trust the prices, and 100 is 40 too little.
  gap: The source's example spends 100 funds on tokens that its table prices at 140.
  example: {buy: {Tank: 3, Infantry: 5}, cost: 140}

- id: move.example
  origin: ruling
  topic: Slips in the original
  title: The walking example
  text: The original rules show infantry moving just 1 square. We take that as using only some of
    its movement, so infantry can still go 2.
  gap: The source's example gives infantry 1 square of movement, and its table gives 2.
  example: {move: Infantry, cost: 2}
