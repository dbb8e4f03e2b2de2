"""The part of the grammar that reads questions, in the notation of grammar.py.

A question is about one topic. It is that topic's short form, if it starts with one, and then the
topic's clauses in any order. A joining word may stand between them, but only where no clause
starts. Facts are captured under their own keys, and the words that ask as cues.
"""

_PARTIES = """
Aside = (my is? playing? | as) you:SIDE !Noun | (my | their | SIDE) says | aside
  | too !!(comma | query | END | with | on)
Me = my !Noun | !(my !Noun)
Pause = comma | and | query | colon | minus | !(why (do | can | is)) so | !before already | want
  | intend | is !(NUM | fired) | !who which !Rolled | it | together
Subject = Party | it | there | token | LOCATION | role:attacker | role:defender | mega | anyone
  | Whose
Inverted = (do | has | is) !!Subject
Can = cue=can (can | is? it? able | is it (legal | ok) | (legal | ok) !!(query | END) | is legal)
Asking = Can | cue=does Inverted | cue:what | cue:how_many
Left = cue=left (left | more | again | afterwards)

Bare = (Count Owned? | Owned Count?)? (each | !another more | count=1 single)? (damage=0 (unhurt |
      full health))? epithet? (mega | overhangs=yes overhang | at=1 adjacent)? side:SIDE? Unit
      Times?
  | Whose? (mega | overhangs=yes overhang)? dice:(count:NUM slash count:NUM) token?
  | Whose? another Unit | Base
Base = Whose? base=yes base (of Whose)?
Times = times count:NUM | count:TIMES
Wounded = Base Is (at | on | up to) !zero damage:NUM !Measure
Party = Bare Detail* | Wounded | Whose? Tiles Unit
Force = force:(unit:Party (And? unit:Party)*)
Ref = Party | !they Whose !Noun | it=yes It | role:attacker | role:defender | Whose? mega? token
  | Whose? mega !Unit | role=several they
Lone = Party | Whose !Noun | It | Whose? token
It = !already !each_turn it !Noun
Detail = Is? (at | on | from)? !TIMES Tiles | at_sign at:NUM | Is? (at_sign | up? on | from) at:sky
  | Is? Footing | Is? overhangs=yes overhang | Is? Apart
  | (with | and | which? Has) (Wounds | Friends) | Is? (on | at | down_to) Wounds | Is? alone
  | comma and? with? Friends | with one? beside:UNIT adjacent
  | which has? already? moved=yes spent !NUM | comma Detail comma
  | Is? beside my? beside:UNIT !(And? Strike It) | Is? sharing sharing:UNIT | comma? Trait
  | (with | which? Has) (Friends And?)? Owns (And? (Owns | Friends))*
Footing = (up | out)? (on | from) Covered? epithet? terrain:TERRAIN tile?
  | (with | has) Covered (of it)? tile on terrain:TERRAIN
Terrain = terrain:TERRAIN
Covered = tiles:NUM | tiles=2 both
Trait = size of? size:NUM tile? | on? favoured:NUM favoured (tile | terrain)?
  | bonuses:(Which bonus of? plus? amount:NUM | plus amount:NUM Which bonus?)
Owns = Trait | (base of?)? size:NUM tile | range of? range:NUM
Which = pool:offense | pool:defense
Is = which? is stand? | stand
# Health that was lost is not health that is left.
Has = already? (has | has? already? take !(already? NUM (health | left))) already?
Wounds = damage:NUM damage (on it)? already* | damage damage:NUM | full health damage=0
  | health:NUM (health (left | !left) | left) | damage=0 no damage | hit by damage:NUM
Friends = (support:NUM | support=1 !friends | support=0 no) support (adjacent | !adjacent)
  | support=0 none adjacent
Apart = (at | from | on)? range of? at:NUM tile? | from at:NUM !(Unit | tile | away)
  | (at | from)? at:NUM (open? tile diagonal? (away | !away) | away | range) diagonal?
  | (at | on | from)? at=1 adjacent !Unit
State = state:(by:Bare (with | on | at) Wounds) !!comma
  | state:(by:Base !at_sign (on | at) (Wounds | !zero damage:NUM !Measure))
  | state:((there | (my | their) is (at | on))? damage:NUM damage (on | to) by:Party)
  | state:(by:Ref ((Has | is already?) Wounds | is already? (at | on | up to | down_to) Wounds | has
      Friends | is Detail !(from Party)))
  | state:(by:(Base | it=yes it) (Has | damage? is already? (at | on | up to)?) !zero damage:NUM
      !Measure)

Rolled = has? (roll (of | is | colon)? | !take get !(NUM (damage | Unit !Rolled)))
Measure = Unit | damage | open? tile | away | health | support | slash | more | left | range
  | of Whose | TERRAIN
Cast = (aside | epithet)? Dice !((And | minus)? NUM !Measure) !(damage | dice) (on dice)?
Loose = !(one hit) Cast !(Measure | attack | shoot | roll | turn | turns)
Pools = Hand | Pooled And? Pooled
Pooled = offense dice? (is | of | colon | with | Rolled)? offense:Dice
  | offense:Dice (for | on)? offense | defense dice? (is | of | colon | with | Rolled)? defense:Dice
  | defense:Dice (for | on)? defense
Sure = !attack !!offense hexes=yes | !(!attack offense)
# One kind of a unit's dice, to be set against the other kind of its enemy's.
Half = ((Rolled | single)? Sure Which dice? (is | of | colon | with | Rolled)? Cast | Rolled Cast
      ((for | on) Sure Which | Sure Which !!(And | vs | query | END))) !(And? Pooled | Measure)
"""

_FIGHT = """
Fought = !!(!attack combat | assault | odds) topic=Fight AboutFight END
FightForm = cue:combat | cue:assault | cue:need cue=what | cue:damage cue=what |
# A list of units is one clause, or each way to split it would be a parse.
WholeForce = Force !(And? !Told Party)
Fight = Told | !Told (WholeForce | !they Who (has !!Party)? | who:(role=several they)) | Onslaught
  | FightAsked | Origin | once | clear | throw:Unowned | (vs | with)? throw:Half
  | vs throw:(by:Ref s? Half) | (with | colon) throw:Pools | Underfoot
  | (it | their | my)? is? apart:Apart | after moved=yes move !(NUM | Party | Footing)
  | throw:Dice vs throw:(Loose back=yes) | (with | !inside on) throw:(Loose (for by:Party)?)
  | throw:(Loose ((for | with) by:Party)?) !vs
FightJoin = (with | by | for | from | of) !!Party
  | (to | of) !!(Verb | roll | get | deal | lose | win) | both | all | each | on dice
  | !take get !NUM | at all | (with | on) !!roll | send !!Party | where | let
  | is !!(Dice (with | for | from) Party) | get via | each_turn !!(query | END)
  | first !!(with | comma)

Verb = verb:attack | verb=attack (Shoot | range) | verb:kill | verb=kill win vs | verb:hit
  | verb=hit deal (any? damage | something) (at all)? to?
Target = (at | on)? same? against:(Aimed | it=yes (It | him) | !him Whose !Noun | role:defender)
      throw:(which Rolled Cast back=yes)?
# In "attacks a tank from the forest", it is the attacker that is in the forest.
Aimed = Bare (!from Detail)* | Wounded | Whose? Tiles Unit
Origin = state:(by:(role=attacker) (from Tiles | (from | out_of) (at:sky | terrain:TERRAIN tile?)))
Onslaught = (Verb | vs | !!at | verb=kill ((to | of) !kill get | get !!(It | him)) | deal to) Target
      Foes? off? !Stray
  | cue=on !!on Target | cue=it it !!Verb | !damage !hurt Verb !(Target | back | by)
Stray = And? !Told Force !(is? want? (Verb | need))
Foes = (comma Foe)* comma? and Foe (comma? and Foe)*
Foe = foe:(Bare !(is | Rolled | Hand) Detail*)
Underfoot = (with | to)? tunnels:NUM empty? tunnel tile? !test
  | (with | to | on) all? hazard=yes hazard tile?
Back = (shoot | attack | hit | deal damage?) (it | my | their)? back | return_fire

Told = State | throw:Thrown (!!on Target)? | fate:Fate | Facing | everyone:Together
  | against:Ref passive=yes fate:(dead asks=destroyed) to Force
  | against:Ref And? passive=yes ((is | get)? is? verb=attack fired at? (!!by | by Force) | (is |
      get) is? verb=attack fired at? !Target | defense (vs | from) passive=defends)
  | against:Ref can? (get to)? cue=back Back !(with | and? Rolled) ((at | vs) Force | with
      against:Party)?
  | against:Ref passive=yes fate:(alive asks=survives) !!(Party | NUM)
  | against:Ref passive=yes verb=attack take hit from Force | attacker is Force
  | defender is against:Party
Facing = Force Near against:Party | against:Party Near Force turned=yes
  | Who has Force Pause* against:(Whose has Bare)
  | against:(Whose has Bare) Pause* Who has Force turned=yes
Near = is stand? (apart:Apart (from | of) | apart:(at=1) beside)
Thrown = by:Ref which? Unowned | !(Whose NUM slash NUM vs) by:Ref (has | colon | s)? Pools
  | by:Ref s Loose | by:Whose is Loose !!(comma | and | END)
  | by:(role:attacker | role:defender | Whose) colon? Loose | by:Ref comma Unowned !!comma
  | by:Ref s? has? Half | by:Ref s? Pooled And? by:Whose Pooled
  | by:Party Loose !!(comma | and | query | END)
Unowned = s? Rolled (Cast | Pools) rolled=yes (back=yes Reply)? ((with | for) by:Party)?
  | (Back | defense) back=yes (with | and? Rolled) Cast !(And? Pooled)
  | (take | get)? return_fire back=yes (is | of)? Rolled? Cast
Reply = back | (to | for)? Back | (on | for) return_fire | (to | for | on)? defense !Dice
Together = (sides=yes my both | their? (both | all | each)) Rolled (die:NUM | die:FACES)

Fate = (!(he !Noun) by:Ref | he !Noun by:(role=defender owner=their)) (is | get)? ((dead | out !of)
      asks=destroyed | alive asks=survives) !Party
  | by:Ref !Verb (take | lose) !(NUM | Ref | to | hit) asks=damage
  | (by:Whose | to | of) lose by:Ref asks=destroyed | by:Whose lose !Ref asks=destroyed
  | by:(Ref role=attacker) (is | get)? dead (by | from | to) return_fire asks=destroyed
  | return_fire kill by:(Ref role=attacker) asks=destroyed
  | (is by:Ref | by:Ref (is | get)) !dead hurt !(Subject | by | for | from | back | at) asks=harmed
  | by:Ref can? deal !(Subject | NUM | any? damage | something | back | Strike) asks=dealt
FightAsked = Can
  | cue=does (!claim Inverted | (do | is) !!(Dice ((with | for | from) Force)? (Verb | deal |
      enough)))
  | cue=happens (happens (to (they | It | him))? | (who s? | what s? | Inverted? anyone) (is | get |
      do)? (dead | alive | win | lose | left | kill who))
  | cue=old last_turn | cue:need | cue=win win !vs
  | cue=odds (why good is my? | why)? odds (do (Who | Force) has | of time)?
  | cue=what (what !(dice | s? (is | get)? dead) | how_high | how_many !(Party | roll))
  | cue=what cue=need least | cue=roll (number | roll !Faces)
  | cue=damage ((what | how_many) is? damage | s? damage !!(query | END)) cue=what
  | cue=damage cue=total ((what | how_many) is?)? together damage cue=what
  | cue=damage cue=total cue=what comma together !!(query | END) | cue=does claim
  | cue=does verb=hit any damage (at all)? !!(query | END)
  | fate:((how_many health (do | has) by:Ref has? left? | (how_many)? health (is? left)) asks=left)
  | fate:((how_many damage? (do by:Ref has !to | is on by:Ref) | what is? by:Ref (on | at | up to)
      !!(query | END) | what is damage up to | (what is)? total) asks=total)
  | cue=damage (what is)? most damage cue=what throw:(die=6) | cue=damage deal !(Subject | NUM)
  | fate:(comma dead !!(query | so | END) asks=destroyed) | fate:(over by:(base=yes) asks=destroyed)
  | fate:(enough !(((with | for | from) Force)? to) asks=destroyed) cue=enough
  | cue=does enough !!(to | with | for | from) | cue=can against:Ref on range verb=attack
  | cue=can comma on range !!(query | END) | cue=dice fate:(how_many Kit Holder?)
  | fate:(do !they killer:Whose kill by:(Party | Whose !Noun | It) asks=lost)
  | cue=what cue=sum (how_many !!(is it | together | END | query) | add_up)
  | cue=both fate:((is? they)? by:(role=attacker) both dead asks=destroyed) fate:(asks=destroyed)
Holder = do (by:Ref (get | has | roll) | by:(Ref role=defender) (get to)? (get | roll) back)
  | for by:Ref
Kit = reroll asks=rerolls | offense dice asks=offense | defense dice asks=defense
"""

_OTHERS = """
PurchaseForm = cue=buying buy | cue=buy afford wanted:(force:(unit:Party)) Ordered | cue:cost
Purchase = Who | (one of each colon?)? Force !(And? Party)
  | wanted:(how_many more? Force | most (number of)? Force) | Purse
  | !(has Party | how_many !a Unit) Asking | cue=left (left | how_many funds? do Who has !NUM)
  | cue:what do Who has !!left | cue:more | cue:need | cue:short
  | cue=cost (cost | pay !(with | enough) | how_dear) Me | cue=enough pay enough
  | cue=cost (what is?)? together !!(for | of | Party) | cue=cost comma together !!(query | END)
  | cue:get !(NUM !Unit) Ordered
  | (cue=buy !bought (buy | afford | wish) Me | cue=bought (bought | after buy?)) Ordered
  | cue:enough | cue=left leave Me | cue=enough (fill | work)
PurchaseJoin = of | for | to | with | funds | each | all | has !!(enough | bought) | their | equals
  | first | again !!(query | END) | (my | their)? start funds
Money = funds? funds:NUM !(Unit | on (LOCATION | Place) | more | of Whose | location | token | tile
      | damage | (colon | vs | to) NUM) (funds | !funds)
Purse = (has | is? on | funds (is | of | colon)? | from | for price=yes) Money Spare
  | (had | start with | out_of | pay? with) Who? Money before=yes Spare | cue=paid paid Money !!for
  | has? Money before=yes !!(comma after my? buy) | (is | do) Money Spare
  | Money !!(is? enough | buy | get) | funds? funds:NUM (funds Spare | left after=yes)
  | funds funds:NUM | (plus | get | has) gain:NUM more funds? !Unit
  | (plus | get another | collect) gain:NUM funds? !(Unit | more)
  | paid loss:NUM funds? (!(Unit | of | out_of) | (of | out_of) Who? Money before=yes)
Ordered = ordered=yes Force | !Party
Spare = left after=yes | !left

FigureForm =
Figure = about:Lone (s | !s) !(Is? Footing)
  | state:(stand? Footing | (with | has)? Friends | on at:sky) | !(how_many tile did) Asking | Left
  | cue=far (how_far | how_many more? tile away?) !did
  | cue=movement (movement | move range | how_fast) | cue=far cue=shoot range
  | cue=turns how_many turns | cue=move (move | fly | get !!(via | out_of | out)) Steps?
  | cue=move ((cross | fill) !!(NUM open? tile) | move cue:out) Steps
  | cue=legal (is (it | my | their))? (legal | ok) !!(query | END) | cue=move take range:NUM tile
  | cue=move move about:Lone Steps | Spent | Crossing | attacked=yes Fired
  | cue=shoot (attack | shoot | hit | reach) (at? Far | !(at? (Ref | Far)))
  | cue=shoot is Far (on | of)? range cue=can
  | cue=dice (dice | (number of)? Kit | occasions can about:Lone reroll asks=rerolls)
  | cue=dice (offense asks=offense | defense asks=defense) with? | cue=cost (cost | send)
  | cue=far range !!(Lone can? move) | alone | moved=yes after move !NUM
FigureJoin = (with | for | of | on) !!Subject
  | to !!(move | fly | Strike | get | leave | cross | fill) | most | has | (get | take) !Strike | do
  | each_turn | need | roll | from !!END | any | for | on !!(offense | defense) | on? second_move
  | adjacent | clear
Steps = more? range:NUM more? (open? tile | movement)? more? diagonal? Then?
Then = attacked=yes (And | so)+ it? (attack | shoot) !(Far | Ref)
Fired = ((after | before) it? (attack | shoot) | fired) !(Far | Party)
Far = (something | token)? which? is? (from | at)? (range of?)? range:NUM !Unit tile? away?
      diagonal?
Spent = (spent | after (move | with)) about:Lone? spent:NUM (open? cue:tile diagonal? | (of it)?
      movement)? plain? Then?
  | after spent:NUM | spent:NUM movement? spent
Crossing = ((via | all | cue=move cross) all? | cue=inside on) through:TERRAIN tile?
  | cue=onto to through:TERRAIN tile? | (out_of | from | leave | start on) leaving:TERRAIN tile?
  | cue:out

HealthForm = cue:health
Health = State | Blow
  | !State !Blow (about:(!(Whose !Noun) Lone) !((can | need to)? Strike Ref | can? deal !Subject) (s
      | !s) | foe:Whose !!(can? (win | need | kill Ref))) | Asking | Left | cue:health
  | cue=damage (damage | hit) !Ref | cue:take !NUM | cue:need !NUM | cue:has | cue:alive
  | cue=dead (dead | kill (about:Ref off? | !Ref)) | cue=dead (over | win) about:(base=yes)
  | cue=dead about:(Whose base=yes) lose !Ref | cue=dead Whose lose about:Party | cue=old last_turn
HealthJoin = of | for | to | on | with !Party | before | enough | deal !NUM | start with | most
  | get
Blow = blow:(about:Ref? has? already? (take | (get | is) hit for) Amounts taken=yes)
  | blow:(foe:(Whose !Noun)? has? already? (deal dealer=yes | hit about:Ref for) Amounts ((to | on)
      about:Ref)?)
  | blow:(after take? Amounts sole=yes)
  | cue=alive blow:((can | do) about:Ref (take | alive) Amounts)
  | blow:((did dealer=yes | !did do | is | (at | with | on)? sole=yes) dealt:NUM damage)
  | blow:(dealt:NUM more damage?)
  | blow:((do | is) dealt:NUM !!((enough to)? kill Base) | (at | on | with) dealt:NUM sole=yes
      !Measure)
  | blow:(And dealt:NUM damage? !!(already | last_turn) !damage)
  | blow:(foe:(Whose !Noun) is? (on | has) dealt:NUM damage? (on | to) about:Base sole=yes)
Amounts = Dealt ((And | so)+ Dealt)* !((And | so)+ more? NUM)
Dealt = more? dealt:NUM more? !Unit (damage more? | !damage)

FitForm = cue=form fit !!Party
Fit = Who | Force !(And? Party) | wanted:((how_many | most (number of)?) Force) | Asking
  | cue=can room | cue=more how_many more (wanted:(Force) | !Party) | cue=squares how_many tile
  | cue=fill (need | fill)
  | cue=square ((on | to | per | fit | has) one? tile | via (same tile | it) | fit !!with | (fit on?
      | get on) !!(query | END) | cue=can same tile !!(query | END | ok | legal) | stack (one?
      tile)? | together | move? there !!(query | END | with))
  | !!(fit | move | place | add) (fit | move | place | add) !!(on | to | via | together | Party |
      NUM | another | query | END)
  | (on | to) carrier:Bare | carrier:Bare can? carry | carrier:Bare has Force (on (it | board) | on)
  | cue=square (on | to | via | fit)? one? tile (with | which? already? has already?) Force (on it |
      !on)
  | joined:(count:NUM (more !Unit | of Whose !Noun) | count=1 another (one | token | !Unit))
FitJoin = with | as | for | has | both | all | there | at once | on it | to | most | with they
  | get !!on | on !!there | least | is !!there

TripForm = cue=form move
Trip = about:Bare | about:(Whose !Noun) | (from | on | at_sign | start on) start:CELL | cell:CELL
  | (to | (wish | place) it on | end on) stop:CELL | via late:CELL (And late:CELL)* | Spent | Asking
  | cue:left | cue=cost (cost | need | take | pay) | cue:movement
TripJoin = move | fly | get | reach | spent !NUM | for | of | to | with | has | each_turn | wish
  | do

TestForm = (kind:hazard | kind:sky | kind=sky land | kind:tunnel) cue=form
Test = about:(Bare | !he Whose !Noun | Whose? (mega? token | mega !Unit | flier))
  | throw:(Rolled Cast)
  | throw:((hazard Rolled Cast | Rolled Cast (for | on) hazard dice?) hazard=yes) kind=hazard
  | their made (my | their) roll | (with | on | do | is)? throw:Loose | kind:hazard tile?
  | kind=hazard Grounds
  | kind=hazard ground:(Count (tile of about:Bare | about:Bare s? tile) (is | end up | move)? on
      terrain:TERRAIN)
  | tiles:NUM? kind:tunnel tile? | tiles:NUM tile !(on | of | is? open)
  | occupied=yes (occupied | with their UNIT on it)
  | occupied=yes kind=tunnel (there their? | their) UNIT is? on tunnel | open:NUM open tile?
  | open:NUM tile is? open | kind=sky (sky? land on_target? | (from | out_of) sky)
  | !(is it alive | alive) Asking | cue=does is it !!alive | cue=what (how_high | least)
  | cue=happens (happens | where) | cue:need | cue=odds why? odds
  | cue=roll (roll !Faces | test | number) | cue:dead | cue=alive alive (cue=does !!query | !query)
  | cue=ends Whose? turn (end | over) | cue=ends lose Whose? turn | cue=dead lose !(Whose? turn)
  | cue=enter (enter | dig | move !Loose | get !NUM | pass | work | cue=does enough | fly | place)
      via?
TestJoin = he | on | to | for | with | of | via | has | on_target | stand | dice
  | (tile | where) which? (my | it | he) chose | end up | first | at once
Grounds = ground:Ground (And? on? ground:Ground)* !(And? on? Ground)
Ground = (Count | count=1 (half | a !!(TERRAIN? tile)) | !(a TERRAIN? tile)) (tile (on | of)? | on)?
      !tunnel terrain:TERRAIN tile?

HoldingForm = cue=form (cue:control (tally:(count:NUM (And? count:NUM)+))? | cue=income funds |
      cue=pay worth)
Holding = Sited | !Sited (location:LOCATION s? | Who | Purse) | Who Purse | Whether
  | !(Whether | (how_many funds? | what) do Who has) Asking | cue=place (Place | there)
  | cue=get win !!(it | Place | LOCATION) | cue=whom who | cue=happens (happens | who win)
  | cue:control | cue=pay (worth | funds | collect) Me | cue:get !NUM | cue=need need | cue:more
  | cue=total (how_many funds? | what) (do Who has | can Who pay) | cue:need cue=more to bring
  | to cue:get Seized | all=yes all of? location (on board)? | cue=pay they worth
  | value:((count:NUM? location | count:NUM !!worth) (which? is)? (worth | of) each? Values)
  | value:(Values location)
Whether = cue=does ((do | can) Who (cue=control (control | take) | !collect cue:get Seized? |
      cue:lose (it | location:LOCATION)) | cue=control (is (it | Place | location:LOCATION) Who | do
      Who has (it | location:LOCATION)))
Seized = (it | Place | location:LOCATION) (from | off) held:Keeper
HoldingJoin = for | from | of | on | with | to | each_turn | their | after | has | off their | is
  | token | where | last_turn | already | others | after? (my | their)? funds phase
  | via !!(Place | LOCATION)
Values = worth:NUM funds? (And worth:NUM funds?)* (each=yes each | !each)
Sited = held:(Whose (Place | location:LOCATION)) !(Count | Unit | it | is? worth)
  | site:(location:LOCATION (equals | colon | has)? Tallies)
  | site:(there? Tallies is? stand? (on | via) location:LOCATION) | Tallies
  | held:(Keeper already? has? (control | has | take) (Sites | it | Place | all=yes all of? location
      (on board)?) (with Troops (And? Troops)*)?) ((from | off) their !Noun)?
  | held:((it | Place | Sites)? is? already? (control by | is) Keeper !NUM)
  | held:(location:LOCATION equals? Keeper !(NUM | has | control))
  | held:(Keeper has? control already? !!(comma | query | END | so | and))
Place = one? location !(which? is? worth)
Keeper = Whose !Noun | nobody=yes none
Tallies = tie? tally:(count:NUM ((colon | vs | to) count:NUM)+)
  | tally:Tally ((And | vs | to)? tally:Tally)*
  | (((my | their | SIDE and SIDE)? (both | each) has | is? tie at) Each each? | (my has)? Each
      each)
  | each=0 (Whose? has? (spent | move) (everything | all)? out (of it)? Pause*)? (none is? (on it |
      there) | it is empty)
Each = each:NUM (token | each_unit:Unit)?
Tally = Troops (And? Troops)* of Whose !Noun
  | Whose (has | move on | place | colon)? (Troops (And? Troops)* | count=0 (none | no token))
  | count:NUM side:SIDE token? | troops:(Count Whose Unit)
Troops = troops:(count:NUM token? !(Unit | funds | left | location) | Count? Unit)
Sites = location:LOCATION (And? location:LOCATION)* !(And? LOCATION)
"""

# For each topic: the kind of query, what it asks, and the cues and facts that say so. The first row
# that fits decides. "a|b" is one or both, "a?" may be there, and so may those of the row "any".
ASKS = {
    "Purchase": """
      any: funds? does? buy? bought?
      afford: wanted buy|funds can? get? left? enough? what?
      afford: wanted can get what?
      buy short: how_many more need get?
      buy short: short how_many|what
      buy left: left how_many? what? get? buying?
      buy: left can|cost|enough how_many|what get?
      cost: cost how_many? what? need? get?
      cost: how_many|what need get?
      buy allowed: can|enough buy|bought|get|funds buying? need?
      buy allowed: enough paid
      buy: buying
      cost: how_many
      buy allowed: buy|bought funds get?""",
    "Figure": """
      any: does? can?
      movement cost: how_many|what cost leaving|out move? movement? onto? through?
      movement turns: turns move range through? inside?
      movement left: left far|movement|move|spent how_many|what|far|movement range? attacked? tile?
      movement left: left how_many|far leaving|out range|tile move? movement? spent? onto? through?
      movement allowed: can|does move range left? spent? tile? attacked? through? inside? movement?
      movement allowed: can move left? spent? tile? attacked? through?
      movement allowed: can move leaving|out range? onto? through? attacked?
      movement allowed: does movement left spent? tile? attacked?
      movement left: far|how_many move spent|range attacked? tile? movement?
      movement: far|how_many|what|movement move|movement attacked? through? inside? leaving? out?
      movement allowed: legal spent tile?
      range allowed: can|does shoot range|moved
      range: far shoot what?
      dice: dice what? how_many?""",
    "Health": """
      any: does? blow? old? state?
      health left: left how_many|what|health health|damage|dead|take|need|blow|state can? has?
      health left: how_many damage? dead take? need? can?
      health left: how_many damage take can|need
      health: health how_many? what? has?
      health taken: how_many damage|take has take?
      health destroyed: dead has?
      health survives: alive can?""",
    "Fit": """
      any: does? can?
      fit squares: squares fill
      fit more: more square|carrier wanted?
      fit: wanted square|carrier what?
      fit allowed: can|does square|carrier
      fit: form square? carrier?""",
    "Trip": """
      any: form? spent? tile?
      move left: left how_many|what movement? does?
      move: can how_many|what cost|movement|left does?
      move cost: how_many|what|cost cost|movement does?
      move allowed: can|does
      move:""",
    "Test": """
      any: form? enter?
      test need: what|how_many need|roll does? alive? can?
      test odds: odds what? does? alive? dead? can?
      test ends: ends throw does? roll?
      test destroyed: dead throw does? roll?
      test survives: alive throw does|can roll?
      test: throw happens what? does? roll?
      test succeeds: throw does|can roll?
      test: throw roll?
      test tested: does roll need?
      test odds: does|can enter|dead|alive
      test: roll?""",
    "Holding": """
      any: does? form? control? value? place?
      control more: how_many more need get?
      control need: how_many need get?
      control: whom|happens get? pay?
      worth total: total funds get? pay?
      funds income: how_many|what pay? get? can?
      control loses: can|does lose
      control controls: can|does control|get pay?
      worth: pay
      funds: income
      control:""",
}

_LINES = " | ".join(f"topic={topic} About{topic}" for topic in ("Fight", *ASKS))
_ABOUT = "".join(
    f"About{topic} = ({topic}Form | !{topic}Form)"
    f" (Aside | !Aside ({topic} | !{topic} (Pause | {topic}Join)))*\n"
    for topic in ("Fight", *ASKS)
)
_QUESTION = f"Question = Fought | !Fought ({_LINES})\n"
SHAPES = f"{_QUESTION}{_ABOUT}{_PARTIES}{_FIGHT}{_OTHERS}"
