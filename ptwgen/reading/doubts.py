"""Wordings that a topic's clauses would take, though they may mean something else.

Each line is a pattern in the notation of grammar.py. If it is found anywhere in what was typed,
that is not read as a question on the topic. tests/fixtures/questions.txt has a line for each.
"""

SHAPES = """
Opens = START | comma | query | so | and
Closes = END | comma | query
Does = move | fly | Strike | buy | afford | fit | get | stack | carry | take | deal | reroll
Holds = !had has NUM
"""

_ANY = """
# What went before, what is all that can be done, and what must be.
(how_many | what) (funds | damage | health)? did Subject (has !to | start | roll)
((can | do) Subject | can) only (Does | place)
can ... NUM tile? most
Opens do Subject need to? (move | fly | Strike | reroll)
# A yes or no, to which the answer would be a figure.
Opens do Subject has (health | range) (left | Closes)
"""

# Whether a sum of money is from before a payment or after it.
_PURSE = """
(paid | !has get | collect | plus) NUM ... Holds
want get NUM
Holds (funds? now ... (paid | bought | collect | get) | ... (already paid | after my paid))
"""

DOUBTS = {
    "Fight": f"""{_ANY}
# Whether damage is from before the dice or from them.
Rolled NUM ... (And | so | do) Ref? (take | did | !had has) NUM (damage | health) !already
Rolled NUM ... (And | so) Ref is (on | at | down_to) NUM
did NUM damage to !(... (Rolled | odds | need | can))
Unit is !dead hurt (And | so)
# Whether a number is a die, and whether it is another one.
(Unit is on NUM | UNITS NUM !!Closes) !Measure
Unit on NUM !Measure ... Rolled
Rolled NUM ... (do | is) NUM (Verb | enough | deal)
# Who has the friends, the dice, the range or the damage.
Strike Bare with Friends !(... vs)
Back (Party | it)? from (CELL | TERRAIN | sky)
defense dice? of? Dice (kill | win)
Opens defense Dice vs ... (kill | win)
Rolled Dice (And | so)+ Rolled Dice
(is my | (from Party | CELL ... CELL) ... is it) on range !of
from Party ... can it is (fired | hurt)
(Back | defense vs | fired by) ... (do it (need | deal) | Kit do it)
fired by Bare on TERRAIN
take on NUM
damage (do | can) Subject !take get !via
Person Rolled NUM ... Person Rolled NUM ... (mark | (do | is) that (kill | hit | Closes))
odds ... Strike back Closes
# Whether it is one of the attackers or all of them.
NUM Unit ... ((both | all) (of they | Party)? (dead | alive) | back at? (all | both | each))
damage do each
# It may move first.
(can ... NUM (tile | away) | NUM (tile | away) ... can) ... each_turn
what !reach range ... need
START need Subject Strike
# Whose claim is asked about, and how much of it.
my says ... claim
is my so Closes
only hurt
""",
    "Purchase": f"""{_ANY}{_PURSE}
bought ... (Holds | paid NUM | again)
paid NUM ... bought
(bought | paid NUM) ... (can | how_many) ... with Who? NUM
has NUM ... paid NUM funds? (for | on) Force
(can | how_many) ... (Unit | buy) and has NUM
# Whether two purchases add up.
(wish | get) Force ... (can | how_many) ... Unit
can ... Unit ... can ... Unit
!(one of) (NUM | Unit ...) Unit ... each
each (buy | get | wish)
""",
    "Figure": f"""{_ANY}
# Whether it is the same turn, and the same token.
spent ... (any_turn | (more | another | epithet) Unit)
fired ... can Subject Strike
(leave | out_of) TERRAIN (And | so)+ move
move ... move again
can Subject Strike ... second_move
# Whether the number is a distance, and whether that is to move or to shoot.
Strike NUM (token | something | their | each_turn | tile? together)
can Subject reach NUM
melee
(says Subject | s) (move | Strike) NUM
Strike something? NUM ... after move
NUM tile? via TERRAIN tile
# Whose dice, and what kind of move.
dice ... to attack Party
roll to move
how_many movement do Subject need to move NUM
Opens can Subject (fly | sail) Closes
""",
    "Health": f"""{_ANY}
# Whether a bare number is a die, damage or health.
a NUM !damage
NUM damage left
take NUM damage? to kill
(still (on | at) NUM | (on | at) zero | Unit is? (on | at) NUM) !(damage | health)
# Whether a blow is counted already, and whose it is.
NUM damage? after Subject? (deal | take)
Unit ... (another | more | single) Unit
(deal | hit) ... NUM ... and take NUM
NUM damage ... (most | start | together | !that epithet)
is Subject winning
""",
    "Fit": f"""{_ANY}
# Whether they are there already, or are to come.
room on one? (tile | Bare) (with | which? has) Force Closes
can my move via
move via same
(there Force | Force on) ... (how_many ... together | can (my has | all) Force)
how_many Unit and Unit
my has Force (comma | so) ... Unit
# Whether it is about a square at all.
(place | has | add | move) Force together
(stack Force? on | move (on | to)+ my?) Unit
Unit take Force
can Subject fill
is ... NUM Unit (per | most)
is there Closes
(do | can) Subject stack Closes
""",
    "Trip": f"""{_ANY}
# Whether what was spent is this very move, and whether another is to follow.
spent ... any_turn
Spent (from CELL | to (move | CELL))
CELL ... CELL ... can Subject move again? Closes
how_many turns
""",
    "Test": f"""{_ANY}
how_many (dice | roll | test)
Rolled NUM ... (can Subject move | Opens do Subject (still land | move) Closes)
my Unit ... he Rolled NUM
odds ... (dead ... (tunnel | land) | NUM tunnel)
# Whether it enters the terrain, and how much of it.
TERRAIN tile? (move | enter | to) to? TERRAIN
(already on | hop via?) TERRAIN
is on (TERRAIN | tunnel) !(... (Rolled | with) NUM)
NUM tile Unit
Unit with NUM tile !on
move NUM tile
""",
    "Holding": f"""{_ANY}{_PURSE}
# Whether someone holds it, or only says so or means to.
says (Whose control | (it | LOCATION) is Whose)
seize (Sites | it | Place) with NUM
had (LOCATION | NUM) ... now
their (has | control) ... would my get
# Whose the first number is.
NUM (colon | vs | to) NUM (for | to) Whose
(my is? playing? SIDE ... | Whose is) NUM (vs | to) NUM
# Whether the pay is counted already, and when it comes.
collect NUM (from | for)
already collect
NUM funds? after
do Subject get (!each_turn it | funds) !any_turn each_turn
get on their turn
who control ... last_turn
Whose pay to
single? location worth NUM and NUM funds
""",
}
