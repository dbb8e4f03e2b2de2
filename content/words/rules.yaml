# The ways in which players ask for each rule. They are model-written, and never shown.
# `words` are phrases parted by commas, whose words may come in any order. Those of `questions` must
# come in this order, as who does what to whom matters. "Over/past" stands for either word.
# Declare only what the rule's text answers: a question that is declared is answered as sure.

victory:
  words: win, lose, end of the game, goal, base health, base damage, 50, 51, object of the game, aim
    of the game, point of the game, win condition, base fall, base destroy win/lose, how many
    damage/hits base, base health/damage keep/add, win game, base destroy, base destroy one turn,
    how many base destroy, point game win, base add/keep/track/record damage/attack, base
    destroy/fall win/lose/end, win destroy base, base how-many health/damage/attack destroy/take,
    game end win/when, base damage 50/51, win enemy destroy all token
  questions: How do I win? When does the game end? When is the game over? How much damage destroys a
    base? How much health does a base have? How do I destroy the enemy base? What if my base falls?
    What if my base is destroyed? Do I lose/win if a base falls and tokens are left/alive? Does
    damage on a base keep/stay/add? Does base damage carry over to the next turn? Do I lose if all
    my tokens are destroyed? How many hits does a base take? Do I play on after my base fell? Must I
    destroy the base all in one turn? How much more damage before the base is destroyed? Does damage
    to a base add up over several turns? Do I win by destroying all enemy tokens?

base:
  words: base, base square, home, stand/place top base, base large/size, through base, base how many
    squares, token stand base, token through base square, stand friend base, base retaliate/defend
    attacker/token/attack, through/over friend base square, base shortcut through, base block/stop
    token move, token place/stand base guard/protect
  questions: Does a base retaliate/attack/defend/roll? Do I get return fire from a base? Can I
    stand/move/place on top of a base? Can I stand/place/enter a base? Can I move through/over/past
    my own base? Can I move through/over/past a base? Can a token go through a base? Can I move my
    base? Can a base move? How many squares does a base take up? How large is a base? What size is a
    base? Does a base block movement? Can a token guard a base by standing on it? Can I stand on my
    own base?

turn:
  words: turn order, phases, sequence, order of play, order phase, steps of a turn, parts of a turn,
    phase next/first/last/after/before, buy before/after move/attack, turn all order/phase, attack
    first buy after, buy middle attack/move, buy late/later after move/attack, turn end after
    second-move, enemy turn after second-move, phase how-many/list/five, move attack same turn
    token, move first attack after, attack before/first move, buy attack first after/before/order,
    buy move before/after/order, second-move attack after again/token
  questions: What can I do on my turn? How does a turn go? What order do things happen in? Can I
    attack before moving? Can I attack first and then move? Can I buy after moving/attacking? Do I
    buy before I move/attack? Do I move before/after I buy? Do I move before I attack? Can I move
    and then attack in the same turn? Can I attack after moving? Can I attack after the second move?
    Can I go back and buy more after attacking? Can I attack/move and then buy? When do I buy? Which
    phase comes first/next/last? What comes after/before buying/moving/attacking/funds? What is
    after/before buying/funds? How do I end my turn? How many phases are there? Can I buy in the
    middle/end of my turn? Can I skip a phase? Do I buy first or move first? Do I move first or
    buy/attack first? Do I attack first or move first? Can I go back and buy? Does moving stop a
    token attacking that turn? Can I buy on the enemy turn? What comes after buying?

turn.start:
  words: go first, first turn, set-up, setup, starting money, funds/income first turn, start funds,
    funds phase skip first turn, who start game/side, side go-first, go-first who choose, start
    funds how-many/not/zero, funds start game, income/pay first turn/round start, who first
    turn/round, colour/color start
  questions: Who goes first? Who starts? Who has the first turn? Who takes the first turn? Which
    side starts? Does red or blue start? How do we decide who goes first? How much money do we start
    with? Do we start with any money? Do I collect/pay/funds on the very first turn? Is there a
    funds phase on the first turn? How do we start the game? Which of us starts? Do we start broke?

damage.reset:
  words: heal, wounded, damage next/last turn, damage keep/stay/last/permanent, heal turn, health
    back, heal base, token heal, damage heal, damage mark/rub/erase/remove turn, enemy token heal
    turn start, damage last turn destroy not, artillery/token damage last turn, heal/damage token
    end/start/between/next turn, heal when control/each/all turn, base heal again/token/turn, token
    heal after/again/back turn, damage chip/wear/add over several turns token, damage
    gone/disappear/vanish/move next/end turn, token survive damage keep/stand/heal, damage
    keep/stand next/between turn token, health back/all next/start turn
  questions: Does damage keep/stay/last/persist to the next turn? Does damage
    keep/stay/last/persist? Do tokens heal between turns? When do tokens heal? Can I repair my base?
    Does a base heal? When does damage come off? When does damage go away? Is damage
    permanent/removed/cleared? Is a token damaged next turn? Does a damaged token start the next
    turn damaged? Does a token get its health back? Must we track/remember/write/mark/record down
    damage? Is a token that I damaged last turn, and did not destroy, still damaged? Can I finish a
    damaged token next turn? Does a token that survived heal at the end/start of a turn? Is a token
    that was damaged last turn still damaged? When does a damaged token heal? Is a token still
    damaged/wounded? Can I chip away at a token over several turns? Do I have to destroy a token in
    one turn?

size:
  words: stacking, capacity, room, fit, pile, token size, how many token square
    fit/stand/move/stack/place, share square, how many fit, friend same square, token stack,
    how-many token squeeze/fit/stand/place/stack/share one/same square, token share/same square
    friend, small medium large size, size token matter/count, several token one/same square
    stand/move/place/fit/together, small medium share square, token enter/stand square friend token
    occupied, stack limit square
  questions: How many tokens fit/stand/go/share/stack in a square? How many tokens can be in one
    square? How many small/medium tokens fit/stand/go in a square? Can two tokens share/stand/fit a
    square together? Can tokens share a square? Can I place/stack several tokens on the same square?
    Can several tokens be on one square? Can tokens be on the same square? Can a token stand/move in
    the same square as my own token? What is the difference between small and medium? How much room
    does a small/medium/large token need? Can a token stand on top of another? Can a small token be
    in the same square as a medium token? Can a small token stand/move in the same square as a
    medium token? Can a medium token be in the same square as a small/medium token? Can a medium
    token stand/move in the same square as a small/medium token? How many tokens go in a square? Can
    a small token share with a medium token? Can a token stand in the same square as a medium/small
    token? Can a token share a square with a token on the same side?

size.large:
  words: 2x2, four squares, footprint, large how many squares, large square say, large square
    call/name, large token square name/call/quote/position/coordinate, large token
    shape/size/footprint/cover/block, large token corner top left
  questions: How many squares does a large/mega token take/cover? Which square is a large token on?
    Which square do I say out for where a large token is? Which square do I name/call out for where
    a large token is? What shape is a large token? How large is a large token? Does a large token go
    in a line or a block?

size.mixed:
  words: mixed squares, zone of control, enemy share square, enemy same square stand/enter/share,
    side small one square, token share square enemy, side token one square, small token enemy
    past/through block, small enemy small share/same/together square, enemy token same square
    move/stand/enter/together, enemy token one square together/share/mix
  questions: Can I share a square with an enemy? Can I be in the same square as the enemy? Can I
    stand/move in the same square as the enemy? Can a token be in the same square as an enemy? Can a
    small token move/enter/stand in a square with an enemy small token? Can a small token slip
    past/through an enemy small token? Can small tokens of both sides be on one square together? Can
    I enter an enemy square? Can enemies be in the same square? Can enemies stand in the same
    square? Can a token share a square with an enemy token? Can my tokens go in the same square as
    enemy tokens? Can a small token walk past an enemy small token?

location:
  words: location, grey border, value, overlay, location number, location number mean, location
    number middle/map, grey edge/line/box/area square/map, location edge/grey/square part/belong,
    location worth/value how-many
  questions: What is a location? What do the numbers on the map mean? What is the number in the
    middle of a location? Which squares are part of a location? What are the grey
    borders/lines/boxes/areas for? How much is a location worth? Where does a location start/end?

control:
  words: capture, majority, outnumber, contest, contested location, control location, take location,
    location most/majority/more token, location count more/double, token enough control location,
    one token control empty location, token worth/count extra/double/same control, location control
    must how-many/extra/most/majority, location control/take enemy outnumber/extra/back, location
    make control, location enter/stand control/take token, who control location most/extra/both
  questions: How do I control/take/steal a location? Who controls/takes a location? Who gets the
    location? How is a location controlled/taken? Does a medium/large token count for more than a
    small one? Do costly/large/medium tokens count more/double for a location? Do I need more/most
    tokens to control/take a location? How many tokens do I need to control/take a location? Is it
    the most tokens that gets a location? Must I cover/fill every square of a location to take it?
    Can a token control/take a location? Is one token enough to take an empty location? Can I take a
    location back/off/away from the enemy? What if we both have tokens in a location? How do I make
    a location mine?

control.keep:
  words: tie, tie location, empty location, lose location, keep location, leave location, leave
    location keep/lose/control, when check/count location control, location large
    both/several/half/other count, tie location control, leave/keep guard/token behind keep
    location, tie token location who, location keep/stand empty/not/last token, location when
    check/count who, location lose leave/empty/all token move, tie location who/keep/control,
    location large straddle/touch/adjacent several/both count, location immediately
    control/take/enter, location change hands/control when, location guard/garrison must leave/keep
    token
  questions: What happens on a tie? Who gets a location on a tie? Who controls a location on a tie?
    Who controls a location if we both have the same number of tokens? Do I keep/lose/control a
    location after I leave it? If I leave a location, do I lose/keep/control it? If I move all my
    tokens out of a location, do I lose it? Must I leave/keep a token in to keep/control a location?
    Must I leave/keep a token behind to keep/control a location? Must I leave a token behind? Must I
    stand in a location to keep it? When is control checked/counted? When do we check/count who
    controls a location? When does a location change hands? Do I control a location
    immediately/moment when I enter it, or must I wait? Is a location mine immediately/moment? Do I
    get income from a location with no tokens left in it? Does a large token count in several/both
    locations? Nobody is in a location that I had last, so does it stay mine?

funds:
  words: funds, income, leftover money, funds phase, keep money, leftover funds lose/keep, funds
    next turn keep, income location, pay location, spend all funds, income every/all location
    control, extra funds, funds not spend keep/lose/back/move, funds keep/save later/next
    turn/token, income/pay each/all/several location best/control/turn, funds/income depend/come
    number location, income/funds when/how-many each turn, location control income/pay why/funds,
    funds add location number, funds leftover end turn, keep token next turn spend
  questions: How do I get more money? How do I make more money? Where does money come from? When do
    I get money/income? Can I keep money for later/next? Do I lose leftover money? Is leftover money
    lost? Must I spend all my money? Do I keep money that I did not spend? If I do not spend all my
    money, do I keep it? Does a location pay once or every turn? Do I get income/money for my
    locations every turn? How much money/income do I get each turn? When does a location pay? Do I
    get income on the enemy turn? Must I spend it all? Can I keep/save for a token? What is the
    point of holding locations? Why would I want a location? What are locations good for?

mobilize:
  words: buy, build line, deploy, cost, afford, mobilize phase, where new token, where buy, where
    place, place/buy behind line, how many buy, new/buy token adjacent base, place token middle map,
    pay token where move/place, line end/side/through map, line behind place/buy/token, place new
    token where/anywhere/behind/line, buy how-many token turn/afford, buy token pay cost, buy
    same/several type turn, buy same/several token/kind turn, place token room/full line
  questions: Where do new tokens go/start/appear/enter? Where do I place what I buy? Where do I
    place new tokens? Where do tokens go/start when I buy them? Where can I buy? How do I buy
    new/more tokens? How do I get more tokens? How many tokens can I buy each turn? Can I buy
    several tokens in a turn? What is the build line for? Must new tokens go/start next to my base?
    Can I place/buy a new token anywhere/behind/past/front/beyond the line? Can I place a new token
    anywhere? Must new tokens be next to my base? Is there a limit to the size of my army? Must
    bought/new tokens be right next to my base? Must bought/new tokens go/start right next to my
    base? What is the line across the map for? Where does a token go when I have paid for it? Can I
    place a new token in a forest?

mobilize.ready:
  words: summoning sickness, new wait, buy wait, new/buy move/attack immediately, new/buy
    move/attack same turn, new/buy lake place/start, large overhang line place, new token stand/sit
    out turn, new token move/attack, new token wait turn attack/move, new/buy token move/attack
    immediately/turn, new token attack/move buy turn, large all/footprint/part behind line, new
    token place lake behind/line/square, new token wait/rest/ready next turn, place token
    move/attack immediately
  questions: Can a token move/attack on the turn that I buy/place it? Can a new token move/attack
    immediately? Can a new token move/attack this turn? Can a token that I bought move/attack? Can I
    move/attack/use a token the turn I buy/place it? Can I move/attack with a new token? Can I buy a
    token and move/attack/use it in the same turn? Can a token move/attack right after I buy it?
    Must a new token wait until the next turn before it moves/attacks? Must a new token wait? Can I
    place/start/buy a new token in a lake? Can a large token be placed overhanging the line? Can I
    move and attack with something new? Can I use/move/attack a token the same turn I buy it?

move:
  words: move, movement, backwards, sideways, move diagonally, move phase, diagonal cost, diagonal
    step count, use all movement, change direction, move straight line, how far move, move stop
    short/early/sooner, zigzag straight line, must use/use-up/spend all movement, token stand where
    not/must move, token corner/direction/turn middle move, movement diagonal cost/count/step, move
    each/all token turn/must, move less/fewer/short movement/square, diagonal straight move
    same/cost, move backwards/sideways/direction token, how-far token move turn
  questions: How far can I move? Can I move diagonally/backwards/sideways? Must I use all my
    movement? Must I move all the way? Must I move? Must I move all my tokens every turn? Can I move
    less/part than my movement? Can I move all/several my tokens? How many tokens can I move? Does a
    diagonal step cost more/double than a straight one? Does a diagonal count/cost as one? Can I
    change direction halfway/during/middle through a move? Must I move in a straight line? Can I
    move in any direction? Can I zigzag? Can a token stay where it is and not move? Must I move all
    the way, or can I stop short? Can a token just stay where it is? Must a token move? Do I roll to
    move? Can I attack without moving?

move.fit:
  words: squeeze, block movement, move through token, through/past token/friend square, through
    full/occupied square, friend block move/through, hop token/friend, all/full square through
    not/without stand token, through square room/fit not, friend block way/path through/past, medium
    token through/past/hop friend/enemy, enemy block/wall path/road through
  questions: Can I move through/over/past other tokens? Can I move through/over/past my own tokens?
    Can I move through/over/past enemy tokens? Can I go through a token? Can I go through a
    friend/enemy? Can I hop over a token/friend/enemy? Can friendly tokens pass through each other?
    Can I go through a full/occupied square without stopping? Can I go through a square with a
    token/enemy/friend on it? Do tokens/friends/enemies block my move/path? What if a
    token/friend/enemy is in the way of my move?

move.diagonal:
  words: cut corner, corner, diagonal gap, diagonal between, lake/token touch corner through, corner
    cut past block, between several lake/token corner adjacent/past, diagonal line/wall past/through
    hole, corner cut lake/token/block/past, both side square block diagonal/corner
  questions: Can I cut a corner? Can I move/squeeze/slip diagonally between two lakes/tokens? Can I
    squeeze/slip between two tokens/lakes? Can I cut the corner of a lake? Can I move diagonally
    past/around a lake/token/corner? Can I slip through a diagonal gap when tokens touch corner to
    corner? Can I move diagonally when both sides are blocked?

lake:
  words: lake, swim, wade, drown, go around a lake, through/enter lake, lake stop through, lake
    through not/without stop, lake square, token not enter/move/through lake, lake corner/edge
    through token, lake wade/swim/ford/float token, lake impassable/block, lake go around
  questions: Can I cross/enter/stand a lake? Can a token cross/enter/stand/move a lake? Can I move
    on water? Can I move through/over water? Can a token hop over a lake? Can a token swim? Can I
    cross a lake if I do not stop in it? Do lakes block movement? What do lakes do? Can a token go
    in a lake?

forest:
  words: forest, rough ground, forest slow, forest cost, forest small slow, forest
    enter/leave/through cost, forest double, forest movement, forest enter/through, token half speed
    forest, token forest slow, forest slow all/token/small/medium, forest movement
    cost/double/half/extra, forest enter free/extra/cost, forest cover/protect/hide/defence token,
    forest small ignore/affect/slow
  questions: Can I move through a forest? Can a token enter/cross a forest? What does a forest cost?
    Does it cost extra/double to enter/leave/cross a forest? Is it entering or leaving a forest that
    costs double movement? Do forests slow small tokens? Is a small token slowed by a forest? Does a
    forest give cover/protection? What do forests do to tokens? How much movement does a forest
    take/use/cost? Does a forest affect/halve movement? Why can a small token leave a forest at full
    speed? How do I move in a forest? Can I stop in a forest?

forest.step:
  words: edge of a forest, forest whole move double, forest large corner/half/part count, forest
    whole move double step, leave forest leftover/rest move double, large/mega corner/part forest
    slow/count, forest start all move double/cost, forest double each step/first
  questions: Does the whole move cost double, or only one step? If I start in a forest, is the whole
    move doubled, or only the steps that start there? Is a large token in a forest if only one
    part/corner/half of it is? Does each step in a forest cost double?

forest.stuck:
  words: stuck, trapped, artillery stuck forest, artillery stuck, artillery forest leave/enter/move,
    artillery forest stuck, stuck forest attack, artillery forest leave enter, artillery token enter
    forest, artillery forest not leave/move, artillery place/enter forest bad/stuck, artillery enter
    forest leave not, stuck forest token attack/artillery
  questions: Can artillery leave a forest? How does artillery get out of a forest? Can artillery
    enter a forest? Can artillery that entered a forest leave it again? Can artillery move in a
    forest? Can a token that is stuck in a forest attack? Is artillery stuck in a forest for good?
    Is artillery stuck in a forest forever good? Why can artillery not leave a forest? Why can not
    artillery leave a forest? Can artillery enter a forest and move/attack?

range:
  words: range, sight, reach, measure, obstacle, range diagonal, count range, measure range, attack
    block, sight forest/lake/token, attack forest/lake between, attack block forest/lake/friend,
    sight attack, how far attack, range large, attack adjacent must, token sight, hide behind
    base/forest/token/lake, measure large part/square, attack same square, how-far attack
    check/count, range diagonal count/measure/square, measure attack diagonal, range through/around
    lake count, how-far count around/through lake, artillery attack over sight, hide behind
    token/base/forest be-attacked/attack, range/measure large nearest/middle square, attack
    over/through/past friend/enemy/token/forest/lake/base block, artillery attack adjacent/close,
    range count/measure square/step, attack token behind friend/enemy/forest/lake, attack range must
  questions: Can I shoot over/through/past a lake/forest/token/friend/enemy/base? Can I shoot
    over/through/past? Can I shoot over/through my own tokens? Can I shoot into a forest? Can I
    shoot out-of a forest? Can I shoot a token that is in a forest? Can I shoot a token that is
    behind a forest? Can I shoot diagonally/backwards/sideways? Must I shoot in a straight line? Can
    I shoot around a corner? How far can I shoot? Does anything block a shot? Does a
    forest/lake/token/friend/base block a shot/sight? Can I shoot if a forest/lake/token/friend is
    in-the-way/between? Must I see a target to shoot it? Can I not shoot what I cannot see? Can
    artillery hit the next square? Can I shoot an adjacent token? Can I shoot a token in the same
    square? Can I shoot in my own square? Must I be adjacent to attack? Which square of a large
    token do I measure to? Which square do I measure to for a large token? Is a token close enough
    to shoot? Can a token in a forest be attacked?

attack:
  words: attack, damage, modifier, health, defence, gang up, focus fire, attack phase, several
    attack together, several attack target, modifier add/subtract, damage health
    equal/match/beat/exceed, how many dice attack, gang up target, roll one each several, modifier
    add off, token destroy health, gang up several target, damage same health destroy, all/several
    token gang one/same, several attack one target roll each/between, modifier roll subtract/add
    attacker/defender/target, modifier low/less/higher good/better, health damage destroy
    tie/reach/same, attack roll damage check, token attack base small/medium/artillery, attack add
    damage/roll together several, attack must token range choose
  questions: How does combat work? Can several tokens attack one/same target/token/enemy? Can
    several tokens attack together? Can I attack with several/all tokens? Can I add/combine the
    attacks/damage/dice of several tokens? How much damage do I do? How do I check damage? How is
    damage checked? What do I need to roll? When is a token destroyed? How do I destroy a token? How
    many dice do I roll? Do I roll a die for each token? Do I add/subtract the modifier? Is the
    modifier added/subtracted? Whose modifier do I use/subtract? Must damage
    beat/exceed/match/equal/reach the health? Is a token destroyed if damage equals its health? Can
    a token attack a base? How do I attack a base? Can I attack my own token? Do we roll one die for
    the whole group, or one each? What do we roll in a battle? What does health mean? What do I roll
    to attack? Can I gang up on a token?

attack.floor:
  words: negative damage, miss, zero, below zero, minimum damage, negative, zero damage, roll less
    modifier, roll/damage below zero, negative roll, damage negative, bad/low roll subtract other
    damage, damage move negative, roll less subtract/modifier, roll bad/less negative/minus/subtract
    damage/heal/cancel, negative damage cancel/heal other attack, roll less subtract heal token,
    zero damage roll/modifier
  questions: Can damage be negative? What if I roll less than the modifier? What if the modifier is
    higher/bigger than my roll? What if I roll a 1? What if I roll a one? Does a bad/low roll
    subtract from the other dice? Does a negative/low roll heal/reduce/cancel the target/total?

attack.once:
  words: second attack, two targets, split fire, split attack, how many attacks, attack several
    targets, token attack twice same turn, attack again after miss/destroy token, token attack
    several target/enemy turn/split, attack how-many times turn, token attack again second-move
  questions: Can a token/aircraft/ship attack twice/again? Can I attack twice/again with the same
    token in one turn? Can I attack twice/again? How many attacks does each token get? How many
    times can a token attack? Can a token attack several/different targets/enemies? Can a token
    attack only once? Can I split an attack between two targets? Can I re-roll a miss? Can a token
    that missed try again/another? Can a token that missed attack/go again/another? Can I re-roll?
    Does return fire use up my attack for my own turn? Can a token that retaliated attack on my
    turn? Can I attack on the enemy turn?

return-fire:
  words: retaliate, defender, retaliate destroy, retaliate range, retaliate modifier, retaliate who
    choose, retaliate how many dice, several attack together retaliate once/each, token retaliate,
    destroy token retaliate/roll attacker, retaliate far/range/reach token not/outside, retaliate
    ordinary/skip modifier defender roll, retaliate who/defender choose target/token/attacker,
    several attack retaliate one roll/each/once attacker, both token destroy together attack,
    defender retaliate once each attacker one roll, retaliate must/automatic
  questions: Does a destroyed token retaliate/roll? Can a token retaliate if it is destroyed? Can a
    token retaliate after it is destroyed? If I destroy a token, does it retaliate/roll? Does the
    defender roll/retaliate? Who takes the return fire? Who chooses which attacker/token takes the
    return fire? Who chooses which token gets hit by return fire when several attack together? Which
    attacker/token does the return fire hit? Can a token retaliate if I am out-of/outside/beyond
    range? Must the attacker be in range for return fire? Can both tokens be destroyed? Can tokens
    destroy each other? Does the modifier apply for return fire? Does the modifier count/subtract
    for return fire? Does return fire use the modifier? Does the modifier come off when firing back?
    Does a token retaliate at each/all attacker, or only once? How many dice does the defender roll?
    Can a token that is attacked retaliate/defend? Can return fire destroy/damage my attacker/token?
    Is return fire automatic? Does a token that is attacked get to do anything? Can my own token get
    damaged/destroyed when attacking? When I attack, can my own token get damaged/destroyed? When
    several attack together, who chooses which one gets hit by the return fire? Does a dead token
    get to shoot? Can both tokens be destroyed at the same time? If I attack, can my own token get
    damaged/destroyed?

return-fire.each:
  words: every time, excess damage, spill over, overkill, retaliate twice, retaliate how many times,
    retaliate extra/leftover/excess spill/keep/pass, retaliate destroy extra spill, be-attacked
    twice retaliate, look/sight retaliate roll before choose, retaliate attack again, retaliate
    overkill spill next, retaliate once turn attack again other, retaliate extra enough destroy
    leftover/rest next, retaliate each/several/twice be-attacked/time, retaliate damage
    spill/leftover/spread other/next token, retaliate roll sight/look first/before choose
  questions: How many times can a token retaliate? Can a token retaliate twice/again/once in one
    turn? Does a token retaliate each time it is attacked? Can a token be attacked twice/again? Can
    I attack the same token twice/again with another token? Does extra/leftover damage
    pass/spill/keep/go to another token? Can I see the return fire roll before I choose who takes
    it? Do I choose who is hit before/after the return fire roll? Can return fire be split/spread?

second-move:
  words: second move, retreat, hit and run, leftover movement, split move, split movement, keep
    movement, second move movement, second move attack not, attack retreat, movement leftover attack
    move, all movement again after attack, leftover movement use after attack, second-move
    refill/heal/leftover/all movement, second-move phase/why, second-move after attack token, attack
    after move again leftover, attack retreat/leave/backwards same turn, move attack split/before
    after, second-move how-far/must
  questions: Can I move after attacking? Can I move, shoot and move again/back? Can I move
    twice/again? Can I move before and after attacking? Do I get my full movement again in the
    second move? How far can I go in the second move? Can a token that did not attack use the second
    move? Can I use leftover movement after attacking? Can I keep movement for later/after? Can I
    move before I shoot and the rest after? Can a token attack and then
    move/retreat/leave/backwards?

square.tunnel:
  words: tunnel, drill, driller, mega, wasteland, smash tunnel, tunnel roll, mega tunnel roll fail
    turn/token, mega tunnel enter/smash roll/must, mega fail roll end/lose turn, tunnel
    affect/slow/block ordinary/token, wasteland affect/slow/block ordinary/token/move, mega smash
    tunnel token/enemy destroy/reserves, tunnel become/change wasteland
  questions: What do I need to roll to enter/smash a tunnel? How does a mega enter/smash a tunnel?
    Must a mega roll to enter a tunnel? What if the tunnel roll fails? If a mega fails its roll, is
    my whole turn over? Can an ordinary token enter/cross/use a tunnel? Can a token enter/cross a
    tunnel? What happens to tokens in a tunnel when a mega smashes it? Does wasteland/tunnel slow
    tokens? Can a token enter/cross wasteland? Can an ordinary token go in a tunnel?

square.reserves:
  words: reserves, redeploy, sent home, reserves pay/cost/free, reserves back, mega send reserves
    pay back, reserves back send/smash/bring token, reserves when/where/phase back/bring/place,
    reserves destroy/lose/gone, pay again token send reserves
  questions: How do I bring a token back from reserves? When/phase do tokens come back from
    reserves? Must I pay to bring a token back from reserves? Do reserves cost anything? Where do I
    place tokens from reserves? Are reserves gone for good?

square.tunnel.place:
  words: mega place/buy/unload/start tunnel immediately/new
  questions: Can I place/buy/unload/start a mega on a tunnel? Can a new mega be placed straight on a
    tunnel? Can a mega start on a tunnel?

sea:
  words: ship, shore, ashore, where place/buy ship, where place buy ship, ship shore/land
    move/enter, ship count/control location, ship forest/terrain move/enter, ship stand/must lake
  questions: Where do I buy/place a ship? Where does a new ship go/start? Can a ship go/enter on
    land/shore? Can a ship leave/cross/enter a lake? Must a ship stay on a lake? Where can a ship
    move? Can a ship control/take a location? Does a ship count for taking a location?

air:
  words: aircraft, fly, flying, aircraft control/count location/shore stand/over, aircraft
    over/through base/lake/token/enemy fly/move, aircraft share/same square token, aircraft how-many
    square, aircraft land must, how-many aircraft square together
  questions: Can aircraft control/take a location? Do aircraft count for taking a location? Can
    aircraft fly/move over/through/past lakes/tokens/forests/enemies/bases? Can aircraft cross a
    lake? Do aircraft have to land? Can aircraft share/stand on the same square as a token? How many
    aircraft fit/share/stack in a square? How do aircraft move? Do tokens block aircraft? Can
    aircraft stop above/over a token?

air.airstrip:
  words: airstrip, runway, airfield, airport, token airstrip move/stand/enter, token airstrip
    over/through/move/stand, aircraft buy/place/start airstrip/where, airstrip location control buy
  questions: Where do I buy/place aircraft? Where does a new aircraft go/start? Do I need an
    airstrip to buy aircraft? Can a token stand/enter/cross on an airstrip? Can I buy aircraft on an
    airstrip in a location that I control? Can I buy aircraft without an airstrip?

air.deck:
  words: aircraft carrier, launch, flattop buy/place/launch aircraft/airstrip
  questions: Can I buy/place aircraft on a carrier/aircraft-carrier? Does an aircraft carrier count
    as an airstrip? Can I buy aircraft on an aircraft carrier anywhere out at sea?

targets:
  words: shoot down, domain, aircraft not retaliate/attack aircraft, base land target, token target
    restrict/land/air
  questions: Can a token/ship shoot aircraft? Can aircraft shoot/retaliate at other aircraft? Can a
    submarine/ship/aircraft shoot at land/base? Can aircraft shoot a ship/token? Can a ship shoot a
    token? Who can shoot aircraft? Can a token retaliate at aircraft? Is a base a land target? Can a
    medium/small token shoot a ship? Can aircraft retaliate at aircraft?

submerged:
  words: submerged, dive, not attack submerged far/over/range, submerged be-attacked
    adjacent/range/how-far, attack submerged adjacent/how-far/range, retaliate submerged
    adjacent/range
  questions: How do I attack a submarine? Can a token/ship/aircraft attack a submarine from far
    away? How close must I be to hit a submarine? Can I retaliate at a submarine? Can a submarine be
    attacked from range/distance?

carry:
  words: transport, passenger, transport room, transport how many, transport carry, loaded transport
    ride other transport, how-many fit/room/token/passenger transport, transport loaded carry
    other/large, transport room medium/small/large take, passenger room/square medium/small/large
    take
  questions: How many tokens/passengers fit/go on a transport/ship? How many tokens can a
    transport/ship carry/hold/take? Can a transport carry/take a token/transport? How much room does
    a token take on a transport? Can a loaded transport be carried by another transport? Can a
    transport with passengers/tokens be loaded on another transport?

carry.load:
  words: embark, board transport, embark movement/cost/step/free, embark adjacent/shore/square,
    embark second-move/phase/when
  questions: How do I get on a transport/ship? How does a token embark/board/enter a transport/ship?
    Does boarding/loading cost/use movement? Does a transport/ship use movement to pick up
    passengers? Does picking up passengers use a ship's movement? When can a token embark? Must a
    token be adjacent to embark?

carry.unload:
  words: unload, unload attack/move after/same turn, unload movement/cost/step, unload
    shore/adjacent/where square
  questions: How do I get off a transport/ship? How does a token unload/leave a transport/ship? Can
    passengers/tokens attack/move after unloading from a transport/ship? Can passengers/tokens
    attack/move after unloading? Can a token attack/move in the turn that it unloads? Does unloading
    cost/use movement? Where can I unload?

carry.aboard:
  words: sink, riding, aboard, passenger attack/retaliate/be-attacked, transport/ship sink
    token/passenger, passenger location control/count, transport/ship sink/destroy token/passenger
    drown/destroy/lose/survive, passenger/aboard location count/control
  questions: What happens to passengers/tokens when a transport/ship is destroyed/sunk? If a
    transport/ship is destroyed/sunk, are its passengers/tokens lost/destroyed? If I sink/destroy a
    transport, what happens to the passengers/tokens? Can passengers attack/retaliate/be-attacked?
    Can a token attack/retaliate/be-attacked while on a transport/ship? Can a token
    attack/retaliate/be-attacked while aboard a transport/ship? Can a token on a transport
    attack/be-attacked? Can I attack passengers? Do passengers count toward controlling a location?
    Do passengers count for a location? Do tokens on a transport count for a location? Can troops
    attack/retaliate/be-attacked while they are on a transport/ship?

terrain.move:
  words: road, swamp, snow, mud, movement cost, half, road cost, terrain cost, road/terrain cost
    square leave/enter, road/swamp/terrain step cost leave/enter/start square, road/swamp
    fast/faster/slow/cheap move/token
  questions: What does it cost to move on this terrain? Are roads faster/cheaper? Does this terrain
    slow a token? Do I pay the cost of the square that I enter/leave/start? Which square's cost do I
    pay/use? Do I get the cheap cost for stepping onto a road or off it? How much movement does
    terrain take/use?

terrain.closed:
  words: wall, cliff, bridge, impassable, barred, closed, closed terrain, closed terrain
    through/enter/place not/without/stand token, closed medium/small/large token/terrain through
    stand not/without
  questions: Can I enter/cross this terrain? Can a token enter/cross this terrain? Can I go through
    closed terrain if I do not stop? Can I place a token on closed terrain? What does closed to
    small/medium/large mean?

terrain.cover:
  words: cover, protection, shelter, hide, defence bonus, cover each roll add/subtract, cover base
    help, cover retaliate, cover zero/negative/less, cover attacker/defender/square count/use
  questions: Does this terrain give cover? Does cover apply against return fire? Does cover
    count/help against return fire? Does a base get cover? Does cover reduce/subtract/lower
    damage/roll? Does cover count for each die?

terrain.range:
  words: hill, height, range bonus, high ground, hill range retaliate, hill extra range, hill range,
    hill stand reach/range/further, hill attack further/range, low terrain range
  questions: Can I shoot further from a hill? Does a hill add/give extra range? What does standing
    on a hill do? Does the extra range of a hill count for return fire?

terrain.air:
  words: aircraft slow/affect/cover terrain/forest
  questions: Does terrain/forest/hill affect/slow aircraft? Are aircraft slowed/affected by
    terrain/forest? Do aircraft get cover from the terrain under them? Do aircraft get cover? Do
    aircraft get extra range from a hill?

ability.damage:
  words: anti-air, flak, damage bonus, extra damage retaliate ability, anti-air
    retaliate/aircraft/damage/roll
  questions: Does a damage bonus count for return fire? Is extra damage from an ability added to
    return fire? Is extra damage added to each die?

ability.armour:
  words: armour, armour each die, armour off die total, armour cover, token armour, armour
    roll/damage each/subtract/add, armour retaliate/zero/negative
  questions: Do armour and cover add/stack? Do cover and armour add/stack? Does armour count against
    each die? Does armour reduce/subtract damage? Does armour count/help against return fire? Can
    armour make damage negative?

ability.min-range:
  words: min range, too close, mortar, dead zone, min-range adjacent attack/retaliate, min-range
    close/adjacent retaliate/attack token
  questions: Can a mortar fire at the next square? Can a mortar/min-range attack/retaliate at an
    adjacent token? Can a token with min range retaliate?

ability.first-strike:
  words: first strike, sniper, first-strike both, first-strike who roll first, first-strike destroy
    roll/retaliate, first-strike defender, first-strike both side check, first-strike
    attacker/defender/retaliate/be-attacked
  questions: What if both tokens have first strike? Does first strike work when
    defending/be-attacked? Does a token destroyed by first strike retaliate/roll? If first strike
    destroys a token, does it retaliate/roll? Who rolls first with first strike?

ability.splash:
  words: splash, area damage, splash retaliate, splash friend, splash caught/catch other token
    retaliate, splash friend/ally damage/attack, splash enemy/all/each same square/token
  questions: Does splash damage/hit my own tokens? Do tokens hit by splash retaliate? Do splashed
    tokens retaliate? Does splash hit all/each tokens in the square? Does splash hit adjacent
    squares?

ability.move-or-fire:
  words: move or fire, set up gun, move-or-fire retaliate attack move, move-or-fire retaliate,
    move-or-fire attack second-move, move-or-fire move turn attack, move-or-fire retaliate after
    move
  questions: Does move or fire stop return fire? Can a move-or-fire token retaliate when it is
    attacked? Can a move-or-fire token move after attacking? Can a move-or-fire token attack after
    moving? Can a move-or-fire token move and attack in the same turn?

ability.ignores:
  words: marksman, all-terrain, all-terrain closed terrain, all-terrain enter/move/through
    closed/lake/forest, marksman armour/cover, marksman ignore/subtract cover/armour, all-terrain
    cost/slow/step/movement
  questions: Does a marksman ignore armour/cover? Can an all-terrain token enter/cross closed
    terrain? Can an all-terrain token enter/cross a lake? Does a forest slow an all-terrain token?
    Does all-terrain ignore forests?

ability.allies:
  words: leader, medic, aura, leader bonus, leader/medic boost/help/protect/affect, leader/medic
    friend bonus, leader/medic stack/add, medic/leader adjacent/how-far help/must, medic/leader
    several same stack/add, medic heal/armour
  questions: Do several leaders/medics add/stack? Does a medic protect/help itself? Does a leader
    get its own bonus? How far does a leader/medic reach? Must a token be adjacent to a
    leader/medic?

ability.repair:
  words: engineer, repair, repair base engineer when/where/adjacent/phase
  questions: Can an engineer repair an ally's base? How does an engineer repair a base? When does
    repair happen? Can an engineer repair a token?

ability.control:
  words: garrison, garrison count location/token/several/double
  questions: How much does a garrison count for? Does a garrison count as several/more tokens in a
    location?

location.build:
  words: factory, barracks, outpost, depot, buy location enemy stand control, depot/barracks/factory
    buy/place token/enemy/aircraft
  questions: Can I buy/place new tokens in a location that I control? Can I buy in a location/depot
    while an enemy is standing in it?

sides.control:
  words: three-way tie, ally location, ally location token add/together/count/control/who
  questions: Do allies add their tokens together in a location? Which ally gets the location? Which
    ally controls the location? Do my ally's tokens count for a location? Who gets a location that
    my ally and I both have tokens in?

goal.hold:
  words: king of the hill, scenario, mission, lose location count heal/start/again turn
  questions: How long must I hold the locations to win? If I lose a location, does my count start
    over/again? Does the count reset/restart if I lose a location? Must I hold the locations in a
    row?

mobilize.example:
  words: 140, mistake, misprint, example buy, example cost, old/original buy example wrong,
    old/original buy example add/afford, example buy token not afford mistake
  questions: Do 3 tanks and 5 infantry cost 100? Is the example in the original rules a mistake, as
    it buys tokens that it cannot afford?

move.example:
  words: mistake, misprint, example move, example token move one square, example token how many,
    example token move less why
  questions: Does infantry move 1 or 2? Why does infantry move a single square in the original
    example?

sides:
  words: three players, four players, multiplayer, order play three/four, order turn three/four
    side, turn order four/three
  questions: Who plays/goes next? What is a round? What order do we play/go in with three/four
    players? What order do three/four of us play in?

sides.army:
  words: faction, exclusive
  questions: Can I use/buy the enemy side's units? Can I use the enemy units? Can both sides buy/use
    the same units? Can one side buy/use the other side's units? Can one side buy these tokens?

sides.team:
  words: ally, friendly fire, two against two, ally attack/damage token/base, ally funds
    share/give/lend/add, ally win/lose together/both/side
  questions: Can I attack/damage my ally? Can I attack my ally's token/base? Can allies share/pool
    money? Can I give/lend/pass money to my ally? Can I give/lend my ally money? Can I move/use my
    ally's tokens/money? Do we win together? If my ally wins, do I win? How do we play in teams?

sides.out:
  words: resign, knocked out, knocked-out token/location stand/leave/map, resign location/token,
    side base fall/destroy token/location four/three, resign side token/location/funds, resign who
    location
  questions: What happens to my tokens when I am out? What happens to the tokens/locations of a side
    that is knocked out? What happens to the tokens/locations of a side that resigns? If a side is
    knocked out, do its tokens stay on the board?

goal.survive:
  words: survive, scenario, mission, win last/survive end, survive goal/location/win round/end
  questions: How long must I survive? Must I last/survive to the start/end of the final/last round?

goal.escort:
  words: escort, convoy, deliver, scenario, mission, escort goal carry/transport, carry goal win,
    reach/arrive goal
  questions: Where must the escorted unit go? Does it count if the escorted unit is carried to the
    goal in a transport? Do I win as soon as the escorted unit reaches the goal?

goal.destroy:
  words: assassinate, hunt, scenario, mission, end game immediately token destroy goal
  questions: What if we both meet a goal at once? Do I win immediately when the hunted/target unit
    is destroyed?

reinforce:
  words: reinforcements, reinforcements room arrive/not, reinforcements pay/cost/free,
    reinforcements arrive when/where/round, reinforcements square all/block/occupied/room
  questions: When/where do reinforcements arrive/come/appear? What if their square is full? What if
    there is no room for my reinforcements? Do reinforcements cost anything? Are reinforcements
    free? Must I pay for reinforcements?

buyable:
  words: unbuyable, cannot be bought, buy unbuyable, side buy other unbuyable
  questions: Why can this unit not be bought? Why can I not buy this unit? Why can't I buy this
    unit?

hex.turn:
  words: action, stacking, go first, open tile, turn order, move attack same/one turn, how many
    units move turn, share tile, several same tile, deploy/reserve use-up/take turn/action, bring
    reserve use-up all turn, move all/several token one turn, move attack both/same turn, token
    several share/same/one tile stand
  questions: Who goes first? Who starts? What can I do on my turn? How does a turn go? Can I move
    and attack in the same turn? Can I move/attack after moving/attacking/deploying? Can I attack
    and then move? Can I deploy and then move/attack? Can a unit move/attack on the turn that I
    deploy it? Can several units be on a tile? Can several units share/stand on a tile? Can units
    share a tile? Can units be on the same tile? How many units can I move each turn? Can I move
    several/all units in a turn? How many things do I get? How many actions do I get? How many units
    fit on a tile? Can I attack twice? Can I move twice? Can I move and then attack? How many units
    can I move? Can I do several things in a turn? Do I move all my units or just one? Can I attack
    after landing?

hex.move:
  words: move, movement, hop, hop straight line, hop twice, how far move, several hop
    row/chain/checkers, hop over friend/enemy token, hop land/down where/anywhere tile, token move
    how-far/how-many tile, hop step both/same turn
  questions: How far can I move? How far can an ordinary unit move? How many tiles can a unit move?
    Can I hop over my own unit? Can I hop over an enemy/token? Can I hop a friend/enemy? Can I move
    through other/friendly/enemy units? Can I move and hop in the same turn? Can I hop twice/again?
    Can I hop over several friends/units? Can I chain hops? Must a hop be in a straight line? Is a
    hop like checkers? Where do I land after a hop? Can I move backwards? Can I move in any
    direction? How do my units move? Do I roll to move?

hex.swift:
  words: swift, fast, extra steps, swift extra step/move attack, swift roll water/hazard
    through/each, swift hop/how-far/how-many
  questions: What does swift do? How far does a swift unit move? Does a swift unit get its extra
    steps when it assaults? Can a swift unit move and attack? Does a swift unit roll for each
    hazard/water? Can a swift unit hop twice?

hex.flying:
  words: flying, fly over, flying ability, flying feature/enemy block attack, flying hop enemy,
    flying hole/feature attack/be-attacked block
  questions: What does flying do? Can a flying unit hop over an enemy? Do features/enemies/holes
    block a shot by a flying unit? Can a flying unit shoot over/past/through an enemy/feature?

hex.deploy:
  words: base, reserves, deploy, buy, deploy reserve, stand friend base, mega deploy base adjacent,
    bring/place leftover/reserves/new token map, token leftover/left off map come, reserves
    enter/come/place base adjacent/where, base stand/enter/through/attack token/enemy
  questions: Where do new units come in? Where do reserves come/enter/go? Where can I deploy a
    unit/mega? Can I stand/enter/move on a base? Can I attack a base? How do I bring in a reserve?
    How do I get a unit out of reserves onto the map? Do I roll for a hazard/water if I deploy on
    it? Do I roll if I deploy on water/hazard? How do I deploy a mega? Must a whole mega touch my
    base when I deploy it? Must I deploy next to my base?

hex.victory:
  words: win, lose, end of the game, stalemate, goal, object of the game, aim of the game, last
    destroy together win, last several destroy each other win, not move/act/attack turn lose/beat,
    enemy all destroy win, tie game end
  questions: How do I win? When does the game end? When is the game over? What if I cannot move?
    What if I cannot move, assault or deploy? Can the game end in a draw? Who wins if our last units
    destroy each other at once? What if both last units are destroyed? Must I destroy all enemy
    units to win? Do I lose if I have no units left? What if there is nothing that I can do on my
    turn?

hex.waiting:
  words: wait reinforcements, late, reinforcements not come/arrive lose/out/dead, not token
    reinforcements lose, not act/move reinforcements due/come beat/lose
  questions: Do I lose if my reinforcements have not arrived/come? Am I out if all my units are dead
    but reinforcements are coming? Can I skip a turn?

hex.assault:
  words: attack, melee, close assault, offence, defence, tie, compare dice, damage, retaliate,
    offence defence, close attack win move/enter/advance tile, defence roll out tie, leave defence
    roll tie one, both destroy same fight, offence defence compare/match/pair/line roll, roll tie
    who win/attacker/defender, higher roll compare/win/first, both destroy same/together attack,
    melee win move/enter/advance tile, offence roll extra/leftover defence
  questions: How does combat work? Who wins a tie/fight? What if the dice are the same? What if all
    the dice tie? Does a dead unit retaliate? Does the defender retaliate/roll? Can both units
    die/destroy in the same fight? Can units destroy each other? Do I advance/move after winning?
    After winning a close assault, do I move/enter/advance onto the tile? Do I take/enter the tile
    after I win/destroy? Do we add the dice, or compare them one by one? What if I have
    more/leftover/extra dice than the enemy? What if the enemy has no defence dice left to match?
    How many dice do I roll? Do we roll together? Which dice do we compare/match? When is a unit
    destroyed? Can we both die in the same fight?

hex.reroll:
  words: re-roll, support, terrain advantage, favoured terrain, help, cover, favour terrain stand,
    re-roll who first, re-roll stop/end when, support give/count/take, re-roll when/who
    first/declare/choose/attacker/defender, adjacent friend/token help/support attack/keep, terrain
    stand good/favour/advantage, re-roll same roll twice/again, re-roll offence/defence roll choose,
    re-roll pass again/after/later, support friend adjacent/how-many/each, friend adjacent attack
    help
  questions: How many re-rolls do I get? How do I get re-rolls? Who re-rolls first, the attacker or
    the defender? Can I re-roll the same die twice/again? Can I re-roll the enemy's dice? Can I make
    the enemy re-roll? Must I use all my re-rolls? Must I re-roll? Does the defender get
    re-rolls/support? Do adjacent friends help/support? Do I get a re-roll for each adjacent friend?
    What does a forest/village/hill do? What does an ordinary unit get for standing on favoured
    terrain? Can I re-roll after I pass? Must I keep a re-roll that is worse? When am I allowed a
    re-roll? When do I get a re-roll?

hex.bonus:
  words: bonus, offense bonus, defense bonus, add to a die, bonus use-up game/fight, bonus spend/use
    before/after re-roll, bonus roll past/higher/top/over six/face, bonus each/next attack
    again/once, bonus same several stack/add
  questions: What does a bonus do? When do I spend/use a bonus? Can a bonus take/push a die
    above/past/over 6/six? Do bonuses go/come before or after re-rolls? Is a bonus used up for the
    whole game once I spend it? Can I use a bonus again/twice/once in every fight? Do several
    bonuses stack/add? Who spends a bonus first?

hex.range:
  words: range, sight, attack block, how far attack, retaliate range/reach, archer move/advance
    after win attack, ranged attack token, attack how-far/range retaliate/damage back, attack
    through/over hole not/where tile, range/archer attack must move after, attack path block
    enemy/friend/hole/feature, attack range stand/move where, archer move/advance after attack
  questions: Can I shoot over/through/past a lake/forest/hill/token/friend/enemy/hole? Can I shoot
    over/through/past my own units? Can I shoot over/through/past? How far can I shoot? Does
    anything block a shot? Does a friend/enemy/hole/forest/lake/token block a shot/sight? Can I
    shoot if a friend/enemy/token is in-the-way/between? Can the target retaliate at range? Does a
    unit that is shot from further than it can reach roll offense dice? Can a unit retaliate if it
    cannot reach? Can a unit retaliate out-of/outside/beyond its range? Do I move/enter/advance onto
    the tile after a ranged attack? Must I shoot in a straight line? After winning with a shot, does
    my archer move/enter onto the tile? How do I shoot at range? Must my archer move after it
    shoots?

hex.hazard:
  words: hazard, water, swim, drown, dangerous, hazard roll, water/hazard roll, water/hazard roll
    enter/leave, token drown, token swim, token must roll move/enter water, water favour roll
    not/must, water roll fail destroy/drown
  questions: Can I enter/cross water? Can I move into water? Must a unit roll to enter water? Do I
    roll for water/hazard? What if a unit enters water? Do I roll to leave water? What if I fail a
    hazard roll? Does a unit that favours water roll? Do I roll for a hazard to close-assault a unit
    standing in water? Do I roll to attack a unit in water?

hex.tunnel:
  words: rubble, underground, wasteland, tunnel ordinary size, token must roll enter tunnel
  questions: Can an ordinary unit enter/cross a tunnel? Can a unit enter/cross a tunnel/wasteland?
    Must an ordinary unit roll to enter a tunnel? Must a token roll to enter a tunnel? What does
    wasteland do to an ordinary unit? Can a token go in a tunnel? Can a small token go in a tunnel?

hex.feature:
  words: feature, raised tile, control, highland, flag, control feature, tile flag edge/thick/heavy,
    feature stand/leave control/keep, feature block/through/over attack
  questions: What is a feature? Who controls a feature? How do I control/take a feature? Can I shoot
    over/through/past a feature? Does a feature block a shot/sight? Do I keep/control/lose a feature
    after I leave it? What are the tiles with a flag and a thick rim?

hex.feature.deploy:
  words: reserves/deploy adjacent feature/location stand/control
  questions: Can I deploy beside a feature? Can I deploy/bring a reserve in next to a feature that I
    control? Can reserves come/enter next to a feature?

hex.feature.withdraw:
  words: withdraw, withdraw token/reserve/back, back reserve adjacent feature control, withdraw back
    reserve, pull/retreat/send/return token back reserves, withdraw use-up/take/cost turn/action,
    withdraw base/feature adjacent
  questions: How do I withdraw? Can a unit go back to reserves? Can I send/put/return/take a unit
    back to reserves? Can I withdraw from beside a feature/base? Where can I withdraw from?

hex.feature.victory:
  words: all features, win features
  questions: Do I win if I hold every/all feature? What if I control all/every the features? How
    many features do I need to win?

mega:
  words: mega, large unit, multi-hex, how many hexes mega
  questions: What is a Mega Unit? How far does a Mega Unit move? How many steps/tiles does a mega
    get? How many steps/tiles does a mega move/take?

mega.slide:
  words: rotate, facing, forward, direction, mega rotate, mega rotate/facing/direction move/token
  questions: Can a mega turn? Can a mega hop? Can a mega hop over a friend/enemy/token? How does a
    mega move? Can a mega move backwards/sideways? Which way is forward for a mega? Which direction
    can a mega move? Does a mega have a front/facing? Can a mega hop over people?

mega.overhang:
  words: overhang, off the map, mega overhang how-many/one hex must
  questions: Can a mega overhang the edge/hole/map? Can part of a mega be off/over the
    map/edge/hole? Can a mega go off/over the edge/map/hole? Can a mega attack while it overhangs?
    Does an overhanging mega get offense/defence dice? Does an overhanging mega roll offense/defence
    dice? Can an overhanging mega attack/retaliate? How much of a mega can overhang? Can a mega
    attack while part of it overhangs a hole/edge/map?

mega.overhang.when:
  words: overhang edge support, overhang support, mega hex/part overhang edge be-attacked
  questions: Is overhang judged before or after the step? Is overhang judged before or after an
    assault? Can an overhanging hex be attacked? Can I attack/hop the part of a mega that overhangs
    the edge? Can I attack/hop an overhanging hex/part? Does an overhanging hex/part give support?
    Can I attack/hop the part of a mega that overhangs?

mega.hop:
  words: where land/down hop friend mega, token hop mega where land
  questions: Can I hop over a mega? Can a friend/token hop over my own mega? Where can a unit land
    after hopping a mega? Where do I come down when I hop a mega? Can I hop a mega? Can a mega be
    hopped?

mega.tunnel:
  words: tunnel, tunnel roll, smash, flip, smash tunnel, token tunnel smash destroy/reserves/back,
    mega tunnel fail turn/end/attack
  questions: What do I need to roll to smash a tunnel? Must a mega roll to enter a tunnel? How does
    a mega enter/smash a tunnel? What if the tunnel roll fails? If a mega fails its tunnel roll, can
    I do something else? What if a mega fails to smash a tunnel? What happens to a unit in a tunnel
    that a mega smashes? Is a smashed tunnel wasteland forever/permanently?

mega.tunnel.several:
  words: two tunnels, mega several tunnel roll first/each/order, first tunnel fail second smash
    back, second tunnel roll fail first stand/keep smash, order roll mega several tunnel
  questions: Do I roll for each tunnel? What if a mega enters several tunnels at once? If I smash
    the first tunnel and fail the second, does the first flip back? In which order do I roll for
    tunnels?

mega.hazard:
  words: dry foot, mega water/hazard roll, mega water/hazard foot/half/part, mega one hex/foot
    shore/dry roll water
  questions: Does a mega roll for water/hazard? Can a mega drown/swim? Can a mega enter/cross/stand
    water? Does a mega roll with one foot/hex/half/part in water and one on dry land? Must a mega
    that is half/partly in water roll?

mega.hazard.when:
  words: overhang hazard/dry foot/count, mega water/hazard check look where end, wade/hazard check
    look mega where end/stand
  questions: Is a mega's hazard judged before or after the step? Does an overhanging hex count as a
    dry foot? Does an overhanging hex count for a hazard? For a mega's hazard test, do we look at
    where it is or where it ends up? Does a hex that hangs over nothing count as a dry foot?

mega.assault:
  words: order of fights, mega enter several enemy together who choose first attack, mega enter
    several enemy who set/choose order attack, mega defender/enemy fall/destroy support next attack
  questions: Can a mega attack several units/enemies at once? What if a mega enters/hits/moves
    several enemies? Who picks the order of the fights? Who picks which enemy a mega fights first?
    When a mega fights several units in a row, does a defeated one give support?

mega.opponents:
  words: several opponents, mega several sides who choose order attack, mega enter several side who
    choose order, mega enter token both enemy together who choose order, mega token other/several
    side who choose order attack
  questions: Who picks the order when a mega attacks two players? Who picks the order of the fights
    when a mega runs into units of several different players?

mega.advance:
  words: advance, follow up, mega beat/destroy one other survive move/advance/forward, mega beat
    blocker other survive, mega advance/move defender/enemy one survive
  questions: Does a mega move/advance/enter after it wins? What if a mega beats/destroys only one of
    them? Does a mega move forward if it beats one enemy and the other survives? If a mega is
    destroyed in the first fight, do we do the second/other/rest?

mega.reroll:
  questions: How many re-rolls does a mega get? Does a mega get extra re-rolls for being large? Does
    a mega get its size re-rolls against another mega? Does a mega get re-rolls?

mega.terrain:
  words: mega one favour terrain enough
  questions: Does a mega get terrain advantage? Must all of a mega be on favoured terrain to get the
    advantage? What does a mega get for standing on favoured terrain?

mega.terrain.each:
  words: mega advantage twice/double foot/hill, mega both terrain/favour advantage twice, terrain
    advantage stack/add each favour tile mega
  questions: How many times does a mega get terrain advantage? Does a mega get terrain advantage
    twice/double? Does terrain advantage count twice/double for both feet of a mega? Does a mega get
    a re-roll for each favoured tile?

mega.range:
  words: extra range, mega range, mega attack further/far/easier, range bonus/extra attack mega
  questions: How far can a mega shoot? Does a mega shoot further? Does a mega get extra range? Is a
    mega easier to hit? Can a mega be shot from further away? Can I shoot a mega from further away?
    Do I get extra range against a mega?

sky:
  words: sky, fly, flier, air, wings, how many sky, sky adjacent, sky room/all flier, flier fly
    anywhere, sky move/enter action
  questions: Who can go/enter/fly to the Sky? Which units can fly? How many units be in the Sky? How
    many units fit/go in the Sky? Is everyone in the Sky adjacent to each other? Does going to the
    Sky use my move/turn/action? Can a flier take off from anywhere? Can an ordinary unit go to the
    Sky? Do friends in the Sky give support? How does a flier go/fly/enter up to the Sky? How do I
    get a flier to the Sky? What is the Sky tile?

sky.assault:
  words: shoot down, dive, dogfight, token sky attack terrain/map, archer/range attack flier sky
  questions: Can I attack from the Sky? Can I shoot at a flier/token in the Sky? Can a flier/token
    in the Sky attack a unit on the ground/map? Can a unit on the ground/map attack a unit in the
    Sky? Can a flier in the Sky attack/be-attacked? Can fliers fight each other when both are in the
    Sky? Who can attack the Sky? Can a melee unit attack the Sky? Can a flier attack the ground from
    the Sky?

sky.reach:
  words: flier be-attacked offence roll short range, flier sky retaliate, melee flier offence roll
    be-attacked/attack sky
  questions: Does a flier/token in the Sky retaliate? Does a flier retaliate from the Sky? Does a
    flier's range matter when it retaliates from the Sky? If a unit shoots a flier in the Sky, does
    it retaliate?

sky.landing:
  words: land, descend, down from the sky, landing roll, come down, flier land, landing fail, flier
    come down, flier down sky, flier back down, land roll fail, land where/anywhere tile flier, land
    roll must, bring flier back down
  questions: How do I land? Where can a flier land? How does a flier get down from the Sky? How does
    a flier come down from the Sky? What if I fail the landing roll? What if the landing fails? Must
    a flier roll to land? Can a flier land anywhere? Must a flier land/come on the same tile that it
    took off from? What do I need to roll to land? How does a flier leave the Sky? Can I land on an
    enemy/friend/token?

sky.landing.risk:
  words: crash, land water/hazard roll, land water/hazard, flier down/land water/hazard, flier come
    down water/hazard
  questions: What if I land in water/hazard? Does a flier that lands/came/down in water roll for
    drowning? What if a mega lands on a tunnel? What if a flying mega lands on a tunnel and fails to
    smash it?

hex.random:
  words: scatter, blown off course, drift, random move, random, random move roll
  questions: Where does a flier go/land when it is blown off course? How do we check a random move?
    How do we number the tiles for a random move?
