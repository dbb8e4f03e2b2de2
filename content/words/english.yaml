# The English for each keyword of ptwgen/reading/grammar.py. Commas part the ways to say one, and
# the first is the one that the referee writes. A word may stand for several keywords.
numbers:
  zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred
  dozen
faces: ones twos threes fours fives sixes

# These never change what a line means.
fillers: the, a, an, please, pls, just, now, exactly, actually, really, only, still, even,
  as well, um, thanks, thank you

# The commands, and the short forms of the rulings. Catalogues translate these, as "typed words".
commands:
  add: add
  afford: afford
  all: all, every, all of
  and: and, &, +, plus
  as: as
  ask: ask
  assault: assault
  at: at, @
  attack: attack, attacks, attacking, attacked, assault, assaults, assaulting, assaulted, fight,
    fights, fighting, charge, charges, charging, charged, target, targets, goes after, attacks on,
    hit out at, strike, strikes, striking, struck, engage, engages, engaged, engaging, fought,
    targeted, targeting, go after, went after, going after, go for, goes for, went for, take on,
    takes on, took on, taking on, ram, rams, rammed, rush, rushes, rushed, storm, storms, stormed,
    gang up on, gangs up on, ganged up on, ganging up on, team up on, pile on, have a go at,
    has a go at, had a go at, atk, close assault, close assaults, close assaulted, close assaulting,
    throws at, stomps on, stomp on, aiming at, aims at, aim at, pounces on, jumps on, rushing,
    storming, ramming
  attacked: attacked
  back: back, in return, in reply
  base: base, hq, headquarters, home base, castle, fort
  beside: beside, next to, right next to, adjacent to, alongside, touching, next door to,
    right beside, directly next to
  board: board, map, look
  bonus: bonus, spend bonus, use bonus
  buy: buy, buys, buying, bought, purchase, recruit, build, purchases, purchasing, recruits,
    recruiting, builds, building, hire, hires, train
  combat: combat, battle, fight, attack
  computer: computer
  control: control, controls, controlled, hold, holds, holding, held, own, owns, owned, capture,
    captures, captured, keep, keeps, occupy, controlling, owning, capturing, claim, claims, claimed,
    occupies, occupied, occupying, keeping, kept, seize, seized
  cost: cost, costs, price, priced, costing, prices, come to, comes to, add up to, adds up to,
    set me back, total cost, total price, bill
  damage: damage, dmg, damages, wounds, wound, points of damage, damage points, hits, points damage,
    point of damage, damage point, damage markers, damage marker, damage tokens, damage token,
    damage counters, real damage
  defense: defense, defence, def, d, defending, defend, defends, to defend, defended, blocks,
    blocked
  deploy: deploy, deploys
  dice: dice, die
  done: done, finished, i am done, i'm done, im done, pass, skip
  easy: easy
  edit: edit
  end: end, ends, finish
  everything: everything, everyone, everybody
  export: export
  favoured: favoured, favored, favourite, favorite
  figure: how many, how much, how far
  fit: fit, fits, stand, stack, share, be, go, sit, squeeze, allowed, fitted, fitting, shares,
    sharing, stands, cram, pile, stay, park, ride, rides, riding, stop, stops, squeezes, end up,
    squeeze in, squeezes in, fit in, stacked, piled
  fly: fly, flies, take off, flying
  from: from
  funds: funds, fund, money, gold, coins, credits, cash, dollars, bucks, pounds, points, income,
    budget, $, £, €, coin, dollar, quid, euros, credit, resources, saved, saved up, in the bank,
    in my bank, in savings, to spend, in hand, to my name
  goal: goal
  hard: hard
  hazard: hazard, hazards, hazardous, dangerous, danger, dangerous terrain, hazardous terrain
  health: health, hp, hit points, hitpoints, life, lives, health points, hitpoint, hit point,
    hearts, toughness
  help: help
  hint: hint, hints, idea, ideas
  hit: hit, hits, wound, hitting, hurt, hurts, damage, damages, harm, wounding, wounded, hurting,
    damaging, damaged, harms, harmed, harming, scratch, scratches, dent, injure, injures, whack,
    whacks, whacked, smack, smacks, smacked
  land: land, lands, landing, landed, come down, comes down, coming down, came down, touch down,
    touches down, touching down, descend, descends, descending, drop down, drops down
  level: level
  load: load, loads, embark, board, boards
  log: log
  lost: lost
  mobilize: mobilize, mobilise
  move: move, moves, moving, go, goes, going, walk, walks, drive, drives, send, advance, advances,
    sail, sails, hop, hops, slide, slides, step, steps, travel, run, march, head, heads, heading,
    roll forward, walking, driving, sailing, travels, travelling, traveling, runs, running, marches,
    marching, advancing, stepping, shift, sliding, sneak, sneaks
  movement: movement, moves, speed, movement points, steps, move points, mp, move range,
    movement range, move distance, movement point
  my: my, i, me, we, our, us, mine, ours, my own, i'm, im, i've, ive, we've, we're, i'll, i'd,
    we'll, we'd, our own, myself
  need: need, needs, needed, have to, has to, must, require, needing, requires, required, got to,
    gotta, have i got to, necessary
  next: next
  "no": "no"
  none: none, nobody, no one, nothing, noone
  normal: normal
  odds: odds, percent chance, percentage, chance, chances, probability, likely, likelihood,
    probabilities, percent, %, percentage chance, often, risk, risky, prob, real chance, real odds,
    actual chance, actual odds, exact odds, exact chance
  "off": "off"
  offense: offense, offence, off, o, attack, attacking, attacks, to attack, attacked
  "on": on, in, at, inside, within, upon, aboard
  order: order
  overhang: overhanging, overhangs, overhang, hanging off the edge, hangs off the edge,
    hanging over the edge, hanging off the map, hanging off the edge of the map, hangs off the map,
    hanging over the edge of the map, sticking out
  pass: pass, keep, stand
  per: per
  phase: phase
  place: place, places, put, puts, put down
  play_on: play on
  progress: progress
  quit: quit
  range: range, distance, dist, reach
  ranged: ranged
  redo: redo
  remove: remove
  reroll: reroll, rerolls, re roll, re rolls
  reserves: reserves, reserve
  resign: resign, resigns, surrender, surrenders, concede, concedes, give up, gives up
  roll: rolls, roll, rolled, rolling, throw, throws, threw, dice, --rolls, --roll, --dice, thrown,
    throwing, rolld, scored, scores, score, die roll, dice roll, came up, comes up, shows, showed,
    die says, dice say, dice says, die shows, dice show, die showed, dice showed, die came up,
    dice came up, die comes up, roll came up, roll comes up
  round: round
  rule: rule, rules
  second_move: second-move, second move, second move phase, second movement
  sharing: sharing with, sharing a square with, sharing square with
  shoot: shoot, shoots, shooting, shot, fire, fires, firing, fired, shell, shells, shelled,
    shelling, blast, blasts, blasted, blasting, bomb, bombs, bombed, bombing, bombard, bombards,
    bombarded, bombarding, snipe, snipes, sniped, sniping, open fire, opens fire, opened fire,
    take a shot, takes a shot, took a shot, zap, zaps, strafe, strafes, strafed, torpedo, torpedoes,
    torpedoed, pound, pounded, lob, lobs, drops on, drops a bomb on, chucks a rock at,
    throws a rock at, lobs a shell, drops bombs on
  side: side
  size: size, base size
  sky: sky, air
  spent: spent, used, moved, went, walked, drove, gone, travelled, traveled, marched, advanced,
    stepped, ran, flew, flown, sailed, driven, used up, has used
  status: status, score
  support: support, supporters, friend, friends, ally, allies, friendly units, friendly unit,
    friendly, friendlies, mate, mates, teammate, teammates, buddy, buddies, friendly pieces,
    friendly tokens, allied units, supporting, supporting units, helpers
  terrain: terrain
  their: their, he, his, him, she, her, hers, they, them, theirs, hes, shes, they're, they've,
    enemy, opponent, opponents, my opponent, my opponents, other player, other side, other guy, dad,
    dads, mum, mums, mom, moms, my dad, my mum, my mom, my son, my sons, my daughter, my daughters,
    my kid, my brother, my brothers, my sister, my sisters, my friend, my friends, my wife,
    my husband, grandpa, grandma, daddy, papa, mummy, mommy, mama, grandad, granddad, gramps,
    granny, gran, nan, nana, uncle, auntie, daddys, papas, mummys, mommys, mamas, grandpas,
    grandads, granddads, grandmas, grannys, grans, nans, nanas, uncles, aunties, my daddy,
    my father, my papa, my mummy, my mommy, my mother, my mama, my child, my boy, my girl, my bro,
    my sis, my mate, my buddy, my partner, my boyfriend, my girlfriend, my grandpa, my grandad,
    my granddad, my grandfather, my gramps, my grandma, my granny, my gran, my nan, my nana,
    my grandmother, my grandson, my granddaughter, my uncle, my aunt, my auntie, my cousin,
    my nephew, my niece, my neighbour, my neighbor, my roommate, my dads, my mums, my moms, my kids,
    my little brother, my little sister, my big brother, my big sister, he'd, she'd, he'll, she'll,
    opposing, enemies, enemy's, foe, other team
  tile: square, squares, tile, tiles, hex, hexes, space, spaces, step, steps, spot, spots, cell,
    cells, box, boxes, foot, feet, places
  to: to, into, onto, on to, ->, -->, =>, →, >, -, in to
  token: token, tokens, unit, units, piece, pieces, guy, guys, men, figure, figures, counter,
    counters, dudes, models, minis
  tunnel: tunnel, tunnels
  turn: turn, go
  undo: undo, take back, oops
  unload: unload, unloads, disembark
  via: via, through, by way of, thru, across, over
  vs: vs, vs., v, versus, against, up against, went up to, goes up to, went up against, facing,
    faces
  whether: whether, tell me about, what about, how about
  winner: winner
  with: with, using
  withdraw: withdraw, withdraws
  worth: worth, value, pay, pays, give, gives, earn, earns, make, makes, bring in, paying, pay out,
    pays out, giving, brings in, bring, brings, produce, produces, generate, generates, yield,
    yields, valued at
  "yes": "yes"
  your: your, you, yours, you're, you've
  N: n, north
  NE: ne, northeast, north east
  NW: nw, northwest, north west
  S: s, south
  SE: se, southeast, south east
  SW: sw, southwest, south west

# The rest of a question in plain words.
prose:
  a: a, an
  able: able to, allowed to, possible to, possible for, ok to, legal to, permitted to, legal for,
    ok for, okay to, okay for, alright to
  add_up: add it up, add them up, add that up, add it all up
  adjacent: adjacent, next to it, next to him, next to her, next to them, next to each other,
    beside it, right next to it, point blank, point blank range, close range, touching, nearby,
    next door, side by side, beside him, beside her, beside them, beside each other,
    right beside it, right next to him, right next to her, right next to them,
    right next to each other, right beside him, adjacent to it, adjacent to him, adjacent to her,
    adjacent to each other, next to mine, next square, up close, close up, neighbouring,
    neighboring, melee, melee range, face to face, around it, around him, touching it,
    diagonally adjacent, next to one another, near, near it, around, helping, helping it,
    on the next square over, beside me, next to me, touching him, next square over, very next square
  after: after, having
  afterwards: afterwards, afterward, after that, after, after this, after it, later
  again: again, any further, any more, anymore, once more
  alive: alive, standing, ok, okay, safe, survive, survives, surviving, survived, live, lives,
    stand, make it, still there, still standing, still up, still alive, fine, alright, all right,
    hold up, hold out, make it out, makes it, made it, lived, survival, safely
  alone: alone, by itself, on its own, all alone, by himself, by herself, all by itself,
    all by himself, all by herself, on his own, on her own
  already: already, so far, before, earlier, this turn, previously, from earlier, from before,
    earlier this turn, from earlier this turn, before this, on it already, beforehand, currently,
    yet
  another: another, one more
  any: any, some
  any_turn: next turn, each turn, per turn, every turn, per round, each round, every round, each go,
    per go, in total, altogether, at the start of my turn
  anyone: anyone, anybody, anything, someone, somebody, which one, either, either of them,
    either of us
  aside: can you tell me, i think, does anyone know, i need to know, i want to know, do you know,
    quick question, tell me, help me, quick one, just checking, to check, i wonder, i was wondering,
    let's say, lets say, yes or no, can you work out, work out, could you tell me, remind me,
    please tell me, we need to know, i'd like to know, we want to know, settle this, we're arguing,
    in that order, respectively, from there, from here, from where it is, from where it stands,
    pocket tactics, in pocket tactics, ptw, in ptw, by the way, for example, you know, i mean,
    in the end, in this case, in that case, like that, at that point, plz, thx, cheers, uh, erm,
    hmm, lol, basically, literally, honestly, simply, normally, usually, quickly, precisely,
    roughly, approximately, currently, right now, at the moment, anyway, though, ever, also, for me,
    for us, we have a disagreement, like in the example, as in the example, on this map, hex game,
    in the hex game, on hexes, after all, marked, marked on it, of course, please help, obviously,
    apparently, hang on, hold on, come on, on the hex map, at last, finally, ugh, argh, wow
  attacker: attacker, attackers, attacking one, attacking side
  away: away, apart, off, far, distant
  before: before, until, till, til
  both: both
  bought: bought, purchased, recruited, built, hired
  bring: bring, bring in, send, send in, move in, put in, put, add
  by: by
  can: can, could, may
  carry: carry, carries, hold, holds, take, takes, transport, ferry, lift, haul
  chose: picked, chose, named, wanted, want, said, aimed for, aimed at, pointed to, called, pointed,
    picks, chooses, aimed
  claim: is that true, is that right, is he right, is she right, is this true
  clear: with nothing in between, with nothing between, nothing in between, nothing between,
    if the way is clear, with a clear line, with a clear shot, nothing in the way,
    with nothing in the way, both in the open, both on open ground, both out in the open,
    all open ground, all in the open, over open ground, across open ground, without moving,
    with a clear line of sight, clear line
  collect: collect, collects, collected, collecting, earn, earned, receive, receives, received,
    gain, gains, gained, get paid, payout, gets paid, got paid
  cross: cross, crosses, crossing
  dead: dead, dying, die, dies, died, destroyed, killed, defeated, fall, falls, fallen, fell, gone,
    down, drown, drowns, drowned, sink, sinks, sunk, blow up, toast, wiped out, eliminated,
    knocked out, knocked down, taken out, blown up, blows up, finished, wrecked, done for, a goner,
    go down, goes down, went down, perish, perishes, explode, explodes, collapse, collapses,
    drowning, falling, beaten, shot down, sank, out of action, out of the game, removed, goes boom,
    go boom, blown to bits
  deal: deal, deals, dealt, do, does, did, done, cause, causes, inflict, dealing, doing, inflicts,
    inflicted, caused, mark off, mark, take off, knock off, put on, comes off, come off, write down,
    mark down
  defender: defender, target, defenders, defending one, defending side, victim
  diagonal: diagonally, diagonal, on the diagonal, straight, straight ahead, in a straight line,
    forward, forwards, ahead, in a line, sideways
  did: did
  dig: dig, digs, digging, smash, smashes, smashing, break, breaks, breaking, drill, drills, dug,
    burrow, burrows, smashed, broke, drilling, drilled, bust, busts
  do: do, does, did, will, would, should, shall, dose
  down_to: down to
  each: each, apiece
  each_turn: each turn, per turn, every turn, turn, next turn, this turn, in one turn, in a turn,
    in one go, per round, each round, a round, in a single turn, in a single move, in one move,
    in a move, per move, per go, each go, every round, in one round, at once,
    at the start of my turn, in total, in a single go, right away, straight away, in the same turn,
    same turn
  empty: empty
  enough: enough
  enter: enter, enters, entering, entered, swim, swims, swimming, cross, crosses, crossing, crossed,
    swam, moved, went, stepped, walked, jumps, wades, entered into, wade, waded, wading, falls into,
    fell into, fall into, wanders, wandered, ran, goes in, jump, jumped, get in, gets in, got in
  epithet: new, little, poor, stupid, lucky, unlucky, whole, plain, that, this, those, these,
    newly bought
  fill: take up, takes up, occupy, occupies, cover, covers, fill, fills, use up
  fired: fired, shot, attacked, hit, assaulted, shelled, bombed, blasted, charged, targeted, struck,
    bombarded, sniped, engaged, rammed, shot at, fired at, fired on
  first: first
  flier: flier, flyer, flying unit, flyers, fliers, flying piece
  for: for
  friends: supporters, friends, allies, friendly units, friendlies, mates, teammates, buddies,
    friendly pieces, friendly tokens, allied units, supporting units, helpers
  full: full
  get: get, gets, got, getting, collect, collects, receive, earn, earns, make, take, takes, gotten,
    gain, gains, grab, grabs, pick up, receives, be getting
  good: good
  had: had, was on, were on, began with
  half: half
  happens: what happens, what happened, what now, what is the result, what's the result,
    whats the result, result, what does that mean, what happens now, what happens next,
    what happens then, then what, now what, so what, what's the outcome, what is the outcome,
    whats the outcome, outcome, what's the verdict, what will happen, what would happen,
    how does it go, how does that go, how does it end, how does that turn out,
    how does that play out, what does that do, what's happened, what do we do, what next,
    work it out, resolve it, sort it out, does anything happen, did anything happen,
    anything happen, what happens to each, what happens to each of them, what happens to both,
    what happens to both of them, what happens to them both, sort it out for us, how did it go,
    what's the damage both ways, whats the damage both ways, what does that mean for it,
    what's that mean, whats that mean
  has: has, have, had, having, got, 's, has got, have got, 's got
  he: he, she, him, her
  him: him
  hop: hop, hops, jump, jumps, fly, flies
  how_dear: how expensive, how dear
  how_far: how far, how far away, from how far, from how far away, how many squares away,
    what distance, how far out
  how_fast: how fast, how quick
  how_high: how high, what's the lowest, how big a roll, how good a roll
  how_many: how many, how much, how manny, how mch
  hurt: hurt, damaged, wounded, harmed, hit, scratched, injured, killed, destroyed, beaten, defeated
  inside: in, inside, within, at
  intend: wanted to, wish to, plan to, plans to, planning to, about to, thinking of, thinking about,
    hoping to, decide to, decides to, decided to, attempt to, attempts to, attempting to, manage to,
    manages to, tries, try, trying, supposed to, meant to, would, 'll
  is: is, are, was, were, am, 's, be, been, being, r, belongs to, belong to, thats, used to be
  it: it, that, this, its, these, those
  keep: keep, keeps, keeping, retain
  kill: kill, kills, killing, killed, destroy, destroys, destroying, destroyed, beat, beats,
    beating, defeat, defeats, defeating, take out, takes out, taking out, finish off, finish,
    finishes, kills off, blow up, sink, sinks, knock out, one shot, wipe out, wipes out, wiped out,
    wiping out, finishing, finished, finishing off, finished off, finishes off, kill off, took out,
    blows up, blew up, blowing up, sinking, sank, knocks out, knocked out, knocking out, knock down,
    knocks down, knocked down, take down, takes down, took down, taking down, bring down,
    brings down, brought down, shoot down, shoots down, shot down, eliminate, eliminates,
    eliminated, eliminating, defeated, wreck, wrecks, wrecked, get rid of, slay, slays, ko, squash,
    crush, crushes, topple, demolish, finish it off, finish him off, finishing it off,
    finishing him off, knock it down, knock him down, knock it out, knock him out, take it out,
    take him out, taking it out, taking him out, take it down, take him down, blow it up,
    blow him up, bring it down, bring him down, wipe it out, wipe him out, count as a kill,
    counts as a kill, end it, finish the job, one shots, one shotting, knock her out,
    knock them out, shoot it down, shoots it down, shoot him down, knock him over
  last: last
  last_turn: last turn, last go, last round, the turn before, a turn ago, on his turn, on her turn
  least: least, minimum, lowest, smallest, min, at least, worst, fewest, at the least
  leave: leave, leaves, leaving, exit, exits, exiting
  left: left, left over, leftover, remaining, remain, remains, change, spare, to spare, left to go,
    remainder, left with, with the rest, with what is left, with what's left, with whats left,
    more to go
  legal: legal, allowed, possible, permitted, valid, doable, a legal move, legal move, valid move,
    within the rules, legit
  let: let, lets, allow, allows, enable
  location: location, town, city, objective, spot, locations, towns, cities, objectives, place,
    places, building, buildings, zone, zones, area, areas, site, sites
  lose: lose, lost, loses, losing
  made: made, makes, told
  mark: mark, mark off, mark down, write down, take off, knock off
  mega: mega, mega unit, giant
  melee: close assault, close assaults, close assaulted, close assaulting, charge, charges, charged,
    charging, ram, rams, rammed, ramming, rush, rushes, rushed, rushing, storm, storms, stormed,
    storming, stomp on, stomps on, pounces on, jumps on
  more: more, further, farther, another, extra, other, additional
  most: max, maximum, most, highest, furthest, longest
  not: not, n't, don't, dont, never, doesn't, doesnt, isn't, can't, cant, won't, didn't, without
  now: now
  number: number
  occasions: times
  occupied: occupied, with an enemy in it, with an enemy inside
  of: of
  ok: ok, okay, fine, alright, all right
  on_target: where i want, where i aimed, on target, where i said, there, where it aimed,
    where it wanted, where i wanted, where i picked, where i chose, where it wants, where i named,
    where it should, on the spot
  once: in one hit, in one shot, in one go, in one attack, in one roll, with one hit, with one shot,
    with one roll, at one go, in a single shot, in a single hit, in a single attack, outright,
    straight away, straight off, this time, with one die, with a single die, with a single roll,
    in a single roll, with a single shot, with a single hit, with its one die, on one die,
    on its one die, with one attack
  one: one, 1, same, single, each, one single
  only: only
  open: open, clear
  opening: ok, okay, so, hey, hi, well, wait, um, let's, lets, right, alright
  others: nobody else, no one else, nobody else is there, no one else is there,
    nobody else is in it, no one else is in it, nobody else is
  out: out, out of it, out of there
  out_of: out of
  over: game over, over, game is over, end of the game, game finished, game ended, game won,
    game end, the game over, that the game
  paid: spent, paid, used
  pair: pair of
  pay: pay, spend, pays, paying, spends, spending, pay for, fork out, owe, owes
  plain: on open ground, in the open, out in the open, over open ground, across open ground,
    of open ground, all open ground, on open squares
  playing: playing, playing as
  reach: reach, reaches
  relative: dad, daddy, father, papa, mum, mummy, mom, mommy, mother, mama, son, daughter, brother,
    sister, wife, husband, grandpa, grandad, granddad, grandma, granny, gran, nan, nana, uncle,
    aunt, auntie, cousin, dads, mums, moms, sons, daughters, brothers, sisters
  return_fire: return fire, returns fire, returned fire, counterattack, counterattacks,
    counter attack, retaliate, retaliates, return shot, return die, return roll, answers, answered,
    replies, replied, counterattacked, retaliated, retaliating, returning fire, counter attacks
  room: room, space, enough room, enough space
  s: "'s, '"
  sail: sail, swim
  same: same, very same
  says: says, said, say, thinks, think, reckons, reckon, claims, insists, asks, is asking,
    wants to know, swears, told me
  seize: take, takes, capture, captures, seize, seizes, claim, claims
  send: send, sends, sent, sending, use, uses
  short: short, missing, short by
  show: show, show me, draw, see, give me, any
  single: single, lone, one
  so: so, but, question, suppose, assuming, if, when, then, while, because, since, or not, right,
    ok, okay, hey, hi, wait, well, what if, say, ok so, so like, like, now then, sorry, hello, help,
    wondering, supposing, assume, imagine, pretend, given, given that, whereas, although, or no,
    or what, calculate, meanwhile, whether, referee, ref, dispute, yeah, oh, about
  something: something, anything, someone, target, things, stuff, a target, an enemy, anybody,
    somebody, anyone, enemies, targets, a thing, thing
  stack: stack, share, shares, sharing, stacked, stacking
  stand: standing, sitting, stood, stands, sits, sat, parked, hiding, hides, located
  start: start, starts, started, starting, begin, begins, began, start off, starts off, started off,
    start out, started out, starts out
  still: still
  take: take, takes, took, taken, taking, suffered, suffer, suffers, receive, received, absorb,
    soak, withstand, handle, sustained, sustain
  test: test, check, tests, checks, save, saving throw
  that: that, this
  there: there, there is, there are, there's, here, theres
  they: they, them
  tie: tie, tied, draw, level, drawn, equal
  time: time
  times: x, ×, *
  together: together, at once, at the same time, in total, altogether, total, all together, in all,
    combined, overall, all in, between them, all told, jointly, total of, all up
  too: too
  total: new total, running total, total now
  turns: turns, rounds, goes
  twice: double, pair of
  unhurt: undamaged, unhurt, unharmed, fresh, healthy
  up: up
  want: want to, wants to, wanna, would like to, like to, will, going to, gonna, try to, tries to,
    trying to, tried to
  what: what, whats, which, wat, wot, wht, what're
  where: where
  which: which, that, who, thats, wich
  who: who, whos, whose, which side, which player, which of us, which one of us
  why: why, how, when, explain
  win: win, wins, won, winning, beat him, beat her
  winning: winning, losing
  wish: want, wants, wanted, would like, fancy, i'd like
  work: work, worked, succeed, succeeds, works, success, successful
  would: would
  zero: zero, 0
