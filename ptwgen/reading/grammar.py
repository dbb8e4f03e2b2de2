"""The grammar of both games: every shape that a line may have.

A Rule has a capital. UNIT, UNITS (a plural), SIDE, TERRAIN, LOCATION, NUM, FACES ("sixes"), CELL
and ID come from the tokenizer. Any other word is a keyword of content/words/english.yaml.

    a | b   a?   a*   a+   (a b)    as in a regular expression
    !a   !!a  a does not come next; a does come next
    a ... b   a, and somewhere later b
    key:a     capture a under this key
    key=word  capture this word
    a^what    if the line stops before a, ask for it as matcher.LACKS says
"""

from ptwgen.reading import doubts, topics

_SHARED = """
And = comma | comma? and
Person = owner:my | owner:their | owner:your
Whose = (Person | side:SIDE) (s | !s)
Who = who:Whose !Noun !((location | LOCATION) !(Count | Unit | it | is? worth))
Noun = Count? epithet? (SIDE | adjacent | mega | overhang)? (Unit | base | token)
Owned = Whose | Person side:SIDE
Count = count:NUM (times | of)? | count=2 (both of? | pair)
Unit = (unit:UNIT | unit:UNITS plural=yes) (token | !token)
Tiles = at:CELL (plus at:CELL)*
Dice = Faces ((And | minus)? Faces)*
Faces = !(single NUM) die:NUM | (many:NUM | many=2 twice) die:FACES | many=2 twice die:NUM
Pool = die:NUM (comma? die:NUM)* | minus
Hand = offense:Pool slash defense:Pool
Shoot = shoot ranged=yes
Strike = attack | Shoot | kill | hit
Choices = step:Step (comma step:Step)*
Step = do:order target:NUM | do:pass | do:reroll Die | do:bonus Die (plus amount:NUM)?
Held = (location:LOCATION equals)? (side:SIDE | none)
"""

# What changes a game: one command a line, and nothing beside it.
_COMMANDS = """
Command = (opening comma?)* (Who is? want? !Token)? Act comma* | verb:edit Edit
Act = (verb:buy | verb=buy get | verb:deploy | verb:place) order:Order^unit (And order:Order)*
  | Move Rolls? | Attack Extras | verb:hit token:Token^token
  | verb:load (token:Token^token (on | to)? | token:Kind (on | to)) target:Token^place
  | verb:unload (token:Token^token | token:Kind) (on | to)? stop:Spot^goal | verb:next phase?
  | verb=next (end | move to next) my? phase | verb:end (of? Who? turn)? | verb=end next turn
  | verb:resign | verb:pass (my | it)? dice?
  | verb:order token:Token^token ((And | so)? token:Token)* already? | verb=roll roll dice?
  | verb=roll roll Hands | verb:reroll my? Die (to | and? Rolled)? Dice?
  | verb:bonus (on | to)? my? Die (plus amount:NUM)? | verb:withdraw token:Token^token
Order = Count? Owned? Count? (Unit | id:ID) (from reserves)? (and place (it | their))? (at | on |
      to)? Tiles^place Rolls?
Hands = hand:Hand (vs | and | comma vs)? hand:Hand
Die = (pool:offense | pool:defense)? dice? face:NUM | named:CELL

Spot = Tiles | at:sky | at:reserves | at:lost
At = at | on | from
Some = (every=yes all)? Count? Owned? Count?
Kind = Some Unit | Some every=yes token | every=yes everything
Token = Some Unit !(At? Spot) | Some Unit At? Spot | Some Tiles Unit !(At? Spot)
  | Some (token? At)? Spot
  | every=yes (everything (At? Spot | !(At? Spot)) | all my? token !(At? Spot))
  | Some Unit? from? id:ID (comma id:ID)* !(comma ID)
Begun = token:Token REST
Tokens = token:Token (And? token:Token)*
Aim = target:Token | target:(Whose? base=yes base (of Whose)? (At? Tiles)?)
Way = way:N | way:NE | way:SE | way:S | way:SW | way:NW
Stop = stop:Spot | stop:(location:LOCATION) | stop:Way
Path = ((to | via)? stop:Tiles)* up? to? Stop^goal (via late:Tiles)* (from start:Spot)?
Move = verb=move (move token:Token^token Path | token:Token move? Path | move token:Kind stop:Spot)
  | verb=move (fly token:Token | token:Token fly) (Path | up? stop:(at=sky))
  | verb:land (token:Token | token:Kind) (on | to)? stop:Tiles^goal
  | token:Token verb:land (on | to)? stop:Tiles
Attack = verb=attack ( (attack | Shoot | kill) (at | on)? Aim^aim (with | from) Tokens^token |
      (attack | Shoot | kill) at? Aim lacks=attackers | hit Aim with Tokens | (attack | Shoot) at?
      target:Kind from Tokens | Tokens (Strike at? | vs) Aim^aim | (attack | Shoot | combat) with?
      Tokens (vs | at) Aim | (attack | Shoot) token:Token (!At Aim | to? stop:Way) paired=yes |
      token:Token attack stop:Way | (attack | Shoot) token:Kind target:Tiles paired=yes )
      (ranged=yes ranged)?
Extras = Rolls? (comma? hit shield:Token Rolls?)?
Rolls = (And? throw:((Whose | with)? Rolled Dice^number (slash Dice)* (back=yes back)?))+

Amount = (sign:plus | sign:minus)? amount:NUM^number
Side = side:SIDE^side
SideOrNone = Side | none
Edit = what:funds Side Amount | what:progress Side amount:NUM^number (goal goal:NUM)?
  | what:base Side base? Amount | damage Side what:base Amount
  | what:base Side (at | on | to)? stop:Tiles
  | what:add Side Count? Unit^unit (at | on | to)? stop:Spot^place | what:remove token:Token^token
  | what:move (token:Token^token | token:Kind) to? stop:Spot^goal
  | what:load token:Token^token target:Token^token
  | (what:damage | what:spent) token:Token^token Amount
  | what:attacked token:Token^token (answer:yes | answer:no)
  | what:control location:LOCATION^location SideOrNone
  | what:reserves Side amount:NUM^number Unit^unit
  | what:terrain stop:Tiles^place (terrain:TERRAIN | terrain:tunnel | none)
  | what:phase (phase:mobilize | phase:move | phase:attack | phase:second_move) | what:side Side
  | what:round amount:NUM^number | what:winner SideOrNone
"""

# What else is said during a game.
_TALK = """
Talk = (opening comma?)* (Look query? | Undo | verb:done (with? (my? turn | buy | move | attack))?)
      comma*
  | Can rest:REST verb=can | (what is?)? my? odds (of | for | which | so)? rest:REST verb=ask
Look = verb=status (who s? | what) (turn | phase | round) (is it)? | verb=status who is? win
  | verb=status how_many funds (do | has) Whose has left?
  | verb=status (show | what is?)? my? (status | funds) | verb=hint what (do | can) my do next?
  | verb=hint show? hint | verb=board show? board
  | verb=where where can (my move with? token:Token | token:Token move) to?
Undo = verb=undo (undo (it | my? last? (move | turn | attack))? | take it back)
"""

GRAMMAR = _SHARED + topics.SHAPES + doubts.SHAPES + _COMMANDS + _TALK
