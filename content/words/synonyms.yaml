# For the rule search. Words that belong to one rule are kept with that rule, in content/rules.
# Hyphens join the words of one phrase. A word stands for all that have its stem, unless it is idle.

# On each line, every word counts as the first.
same:
  # Things.
  - token foot-soldier unit piece counter guy figure figurine troop soldier army man men dude model
    miniature somebody someone anybody anyone somebody-who someone-who ones-who guy-who token-who
    someone-whos somebody-whos guy-whos people person vehicle army-guy army-men fella chap
  - artillery cannon gun arty howitzer
  - aircraft plane airplane aeroplane jet air-unit helicopter
  - ship boat naval navy gunboat sea-unit
  - submerged submarine sub underwater under-water
  - transport carrier ferry troop-transport transport-ship barge landing-craft
  - flattop aircraft-carrier flight-deck
  - passenger cargo rider
  - mega giant mega-unit big-guy megaunit mega-units multi-hex
  - large big huge bigger larger
  - small little tiny smaller
  - ordinary normal regular one-hex-unit single-hex plain non-mega basic
  - flier flyer bird
  - fly flew flown
  - flying
  - base hq headquarters home-base hq-square
  - location town city objective
  - funds money cash gold coin credit dollar
  - square space tile hex cell spot hexagon
  - forest wood tree woodland
  - lake water pond river sea ocean blue-square stream
  - tunnel dungeon cave
  - terrain ground
  - map board
  - line build-line start-line starting-line deployment-zone
  - reinforcement backup
  - roll die dice throw thrown threw
  - reroll re-roll roll-again rethrow re-throw
  - modifier damage-modifier mod damage-modifiers number-you-take-away
  - health hp life hit-points hitpoints health-points
  - movement speed movement-points move-points
  - offence offense attack-dice attack-die
  - defence defense defence-dice defense-dice
  - armour armor armoured armored
  - favour favor favourite favorite preferred home-terrain
  - hole gap void chasm empty-space missing-tile
  - edge border rim outline boundary
  - grey gray
  - phase stage
  - turn my-go your-go his-go her-go last-go next-go
  - side player team army-of red blue
  - enemy opponent foe opposing his her hers their theirs other-player other-side other-team baddie
    baddy bad-guy hostile rival
  - friend friendly my-own your-own our-own its-own his-own her-own their-own my-other buddy
  - ally allied teammate team-mate partner alliance
  # Deeds.
  - attack shoot shot fire fight fought assault combat battle hit strike blast shell bomb bombard
    lob arrow zap whack blow-at open-fire
  - be-attacked being-attacked been-attacked get-attacked got-attacked is-attacked are-attacked
    was-attacked be-shot being-shot been-shot get-shot got-shot is-shot was-shot be-hit get-hit
    got-hit is-hit was-hit be-assaulted be-targeted be-fired get-targeted be-damaged
  - attacker shooter attacking-player
  - defender defend defending-player
  - retaliate shoot-back fire-back hit-back fight-back attack-back shot-back strike-back return-fire
    counterattack counter-attack roll-back counter-fire shoot-me-back hit-me-back return-shot
    hurt-me-back hit-it-back shoot-it-back fire-in-return fires-in-return answer-back reply respond
    get-a-shot-back defensive-fire returned-fire returning-fire retaliation
  - destroy wreck demolish kill dead death defeat eliminate died dies dying killed wipe-out
    wiped-out blow-up blown-up blew-up knock-down take-out knock-out-a finish-off blown-away perish
  - damage ding dent scratch hurt wound harm injure injury dmg
  - heal get-better recover regenerate reset full-health wear-off all-better get-well healthy
    refresh restore
  - move go goes going went walk drive drove driven travel run ran march step sail head slide
    drive-off move-up move-about roam advance-up
  - enter run-into ran-into bump-into crash-into go-into move-into walk-into drive-into step-into
    get-into goes-into went-into drove-into go-onto move-onto step-onto walk-onto slide-into
    slide-onto walk-in step-in move-in ram went-in go-inside
  - leave exit out-of get-out go-out move-out come-out drive-out walk-out run-out back-out escape
    walk-off move-off step-off walk-away move-away vacate abandon
  - through cut-through cut-across thru across cross pass-through go-through move-through
    walk-through drive-through go-across drive-across move-across walk-across drive-over pass-over
  - past pass slip sneak
  - hop jump leap leapfrog vault
  - stand stop park sit stay stood remain end-on end-up standing-still stay-put stay-still hover sat
    halt
  - buy bought purchase recruit hire build built shop mobilize mobilise mobilization
  - place put spawn deploy deployment set-down put-down set-up-a plonk drop-in
  - control grab capture own owner hold held claim occupy conquer seize ownership take-over belong
    holding seize-control taken-over
  - win won victory winner
  - lose lost loser
  - tie tied equal is-level was-level are-level draw same-number same-amount
  - start begin began begin-with start-with start-off kick-off
  - go-first start-first play-first first-player starting-player go-second goes-second goes-first
    first-move first-go gets-to-start always-first is-first goes-1st
  - end finish game-over
  - choose pick decide chose chosen choice select
  - spend spent
  - leftover left-over unspent unused remaining spare rest-of have-left had-left has-left
    have-remaining is-left whats-left left-overs excess surplus
  - keep kept save retain carry-over carry-forward roll-over bank
  - pay paid payout paying
  - income earn collect get-paid got-paid payday get-money get-funds get-cash revenue wages
  - cost price expensive
  - subtract take-away take-off minus deduct take-it-off take-it-away come-off knock-off taken-off
    taken-away reduce
  - add plus sum total add-up combine combined added-up running-total cumulative accumulate pool
  - slow slow-down penalty
  - block obstruct in-the-way in-my-way in-its-way
  - rotate spin pivot turn-around turn-round swivel
  - overhang poke poke-over hang hung stick-out hang-off hang-over hang-out poke-out dangle
    stick-out-over stick-over stick-off sticking-over hanging-over jut
  - smash break broken broke-into collapse cave-in dig break-into
  - fail flub botch fluff failure unsuccessful mess-up messed-up blow-it
  - withdraw withdrawal pull-out recall
  - retreat pull-back fall-back run-away back-off back-away
  - resign surrender concede give-up quit forfeit
  - embark get-on get-onto load climb-on pick-up
  - unload get-off disembark drop-off got-off
  - sink sank sunk
  - repair fix mend patch patch-up
  - first-strike strike-first
  - move-or-fire
  - min-range minimum-range
  - second-move second-movement 2nd-move
  - sight line-of-sight los see seen visible line-of-fire clear-shot clear-line view
  - count matter
  - use-up cost-my take-my
  - check judge determine work-out figure-out calculate resolve count-up tally
  # How, when and how many.
  - not no never dont didnt doesnt cant cannot isnt arent wasnt wont havent hasnt couldnt none
    nothing nobody neither nor no-one no-longer not-any-more
  - must have-to has-to had-to need require forced supposed-to got-to gotta
  - who whos whose whom
  - how-many how-much how-often maximum max limit-on limit-to
  - how-far distance how-close how-near what-distance close-enough near-enough
  - further farther longer
  - adjacent next-to beside neighbour neighbor touch right-next-to alongside right-beside right-by
    side-by-side close-to near nearby touching point-blank
  - diagonal diagonally
  - backwards backward reverse
  - twice two-times more-than-once multiple-times both-times several-times second-time two-shots
    double-attack repeatedly
  - several multiple many more-than-one two bunch group lots loads few couple pile-of lot-of
    stack-of all-my
  - each every per
  - all whole entire everything everyone everybody full
  - once one-time
  - when at-what-point
  - why how-come why-cant why-isnt why-doesnt why-wont why-not
  - immediately the-moment right-away straight-away straightaway instantly as-soon-as directly
    at-once-after instant right-after straight-after
  - together at-once at-the-same-time simultaneous simultaneously
  - extra more additional
  - other another else different
  - new newly fresh freshly just-bought just-placed just-built
  - less lower smaller-than fewer below low
  - higher highest greater above
  - around round-the
  - six sixes
  - until till
  - after afterwards once-ive following then-after
  - before beforehand prior
  - middle centre center halfway midway partway mid
  - nearest closest
  - shore beach coast ashore island dry-land
  - airstrip runway airfield airport
  - anti-air antiair flak aa
  - sky in-the-air up-there
  - melee close-assault close-combat hand-to-hand melee-only
  - help benefit boost assist
  - affect effect hinder
  - empty vacant unoccupied deserted
  - example old-rules original-rules original-example
  - mistake misprint typo error
  - stuck trapped stranded
  - survive outlast hold-out alive survivor
  - order sequence
  - skip miss-out omit
  - friendly-fire
  - hit-and-run shoot-and-scoot
  - be-hopped be-jumped get-hopped
  - options what-can-i-do what-can-you-do what-can-we-do what-do-i-do what-do-you-do
  - goal aim trying-to-do object-of-the-game point-of-the-game
  - all-terrain
  - arrive turns-up show-up turn-up appear
  - far far-away
  - take took taken
  - give gave given
  - make made
  - come came
  - fall fell fallen
  - foot feet
  - bring brought
  - send sent
  - lend loan borrow

# These say nothing about which rule is meant.
idle: >-
  a able about according actual actually allow allowed already also always am an and any any-more
  anymore anything anyway anyways apparently applied applies apply are argue arguing arguments as
  as-well ask asking at at-all at-least aunt basically be because been being bit bits bother
  bothering brother but by can card cards cheat cheating child children claimed claims clarify
  come-on complaining confused correct could cousin crying cuz d dad daddy dads daughter deal define
  definition describe did disagree dispute do does doing done dont-get dont-know dont-understand
  easy effectively either erm etc even eventually ever exactly exist explain fact fair father
  finally fine first-of-all for forget forgot forgotten from funny genuinely get gets getting gonna
  gosh got gotten gran grandad granddad granddaughter grandma grandpa grandson granny guess had
  happen happened happens has have having he hello help-me here herself hes hey hi him himself hmm
  honestly how huh husband i i-mean id idea idk if ill im in in-general inside insists instead into
  is is-that-right it its itself ive just keyword kid kids kind-of kinda know legal let lets
  lets-say like literally ll lol m making-it-up making-that-up mate maths may maybe me mean meaning
  means meant mention mentioned might mine mom mommy mother mum mummy mums my myself nan nana nephew
  niece normally not-sure noticed now obviously of officially oh ok okay on ones only onto or
  or-what our ours perhaps permitted please pleease pls plz pocket-tactics possible
  practical-tactical-warfare presumably pretty printed probably procedure properly ptw purpose
  question quick quickly quite rather re read real really reckon reckons refresher remember-how
  remind right rule rulebook rulebooks rules s said say say-so saying says seem seems seriously
  settle shall she shes should shown shows silly simple simply sister situation so so-far some
  somehow something son sorry sort-of special specifically still stuff stupid such suppose supposed
  sure surely swears t technically tell term than thank thanks that thats the them themselves then
  there theres these they theyre thing things think thinks this those though thought thx to told too
  totally toward towards true truly try trying type u ugh uh um uncle understand unfair unsure up us
  usually valid ve very wanna want wanted wants was wat we well were weve what whatever whats
  whenever whether which while whilst who-is-right whos-right wife will with wonder wondering word
  words work works would written wrong wrote yeah yep yes yet you your youre yours yup

# Any rule has a use for these, and they are too common to find one by themselves.
weak: why once off token small medium artillery square enemy turn round game map when one other each
  all must use take give make count same way down out come wait away both part number enough good
  play anywhere straight

# A rule has a use for these only as part of a whole phrase that it declares.
negations: not without

# With no map, these tell the game, as the names of its bundled units do. Those after the
# semicolon only suggest it.
ptw: ptw warfare; lake square phase buy bought money funds
pocket-tactics: pocket hex; hop tile assault reroll re-roll dungeon
