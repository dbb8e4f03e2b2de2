# For the rule search. Words that belong to one rule are kept with that rule, in content/rules.
# Hyphens join the words of one phrase. A word stands for all that have its stem, unless it is idle.

# On each line, every word counts as the first.
same:
  # Things.
  - token foot-soldier unit piece counter guy figure figurine troop soldier army man men dude model miniature
    somebody someone anybody anyone somebody-who someone-who ones-who guy-who token-who someone-whos somebody-whos guy-whos
  - artillery cannon gun arty howitzer
  - aircraft plane airplane aeroplane jet air-unit helicopter
  - ship boat naval navy gunboat sea-unit
  - submerged submarine sub underwater under-water
  - transport carrier ferry troop-transport transport-ship
  - flattop aircraft-carrier flight-deck
  - passenger cargo rider
  - mega giant mega-unit big-guy megaunit
  - large big huge bigger larger
  - small little tiny smaller
  - ordinary normal regular one-hex single-hex plain non-mega basic
  - flier flyer bird
  - fly flew flown
  - flying
  - base hq headquarters home-base
  - location town city objective
  - funds money cash gold coin credit dollar
  - square space tile hex cell spot hexagon
  - forest wood tree woodland
  - lake water pond river sea ocean
  - tunnel dungeon cave
  - terrain ground
  - map board
  - line build-line start-line starting-line deployment-zone
  - reinforcement backup
  - roll die dice throw thrown threw
  - reroll re-roll roll-again rethrow re-throw
  - modifier damage-modifier mod
  - health hp life hit-points hitpoints health-points
  - movement speed movement-points move-points
  - offence offense attack-dice attack-die
  - defence defense defence-dice defense-dice
  - armour armor armoured armored
  - favour favor favourite favorite preferred home-terrain
  - hole gap void
  - edge border rim outline boundary
  - grey gray
  - phase stage
  - turn my-go your-go his-go her-go last-go next-go
  - side player team army-of red blue people person colour color
  - enemy opponent foe opposing his her hers their theirs other-player other-side other-team
  - friend friendly my-own your-own our-own its-own his-own her-own their-own my-other buddy
  - ally allied teammate team-mate partner alliance
  # Deeds.
  - attack shoot shot fire fight fought assault combat battle hit strike blast
  - be-attacked being-attacked been-attacked get-attacked got-attacked is-attacked are-attacked
    was-attacked be-shot being-shot been-shot get-shot got-shot is-shot was-shot be-hit get-hit
    got-hit is-hit was-hit be-assaulted be-targeted be-fired
  - attacker shooter attacking-player
  - defender defend defending-player
  - retaliate shoot-back fire-back hit-back fight-back attack-back shot-back strike-back return-fire
    counterattack counter-attack roll-back counter-fire shoot-me-back hit-me-back return-shot
  - destroy wreck demolish kill dead death defeat eliminate died dies dying killed wipe-out wiped-out blow-up
    blown-up blew-up knock-down take-out
  - damage ding dent scratch hurt wound harm injure injury dmg
  - heal get-better recover regenerate reset full-health wear-off
  - move go gone goes going went walk drive drove driven travel run ran march step sail head
  - enter run-into ran-into bump-into crash-into go-into move-into walk-into drive-into step-into get-into goes-into went-into
    drove-into go-onto move-onto step-onto walk-onto
  - leave exit out-of get-out go-out move-out come-out drive-out walk-out run-out back-out escape
    walk-off move-off step-off walk-away move-away vacate abandon
  - through cut-through cut-across thru across cross pass-through go-through move-through walk-through drive-through
    go-across drive-across move-across walk-across
  - past pass slip sneak
  - hop jump leap leapfrog vault
  - stand stop park sit stay stood remain end-on end-up
  - buy bought purchase recruit hire build built shop mobilize mobilise mobilization
  - place put spawn deploy deployment
  - control grab capture own owner hold held claim occupy conquer seize ownership take-over belong
  - win won victory winner
  - lose lost loser
  - tie tied equal is-level was-level are-level draw same-number same-amount
  - start begin began
  - go-first start-first play-first first-player starting-player go-second goes-second goes-first first-move
  - end finish game-over
  - choose pick decide chose chosen choice select
  - spend spent
  - leftover left-over unspent unused remaining spare rest-of have-left had-left has-left
  - keep kept save retain carry-over carry-forward roll-over bank
  - pay paid payout
  - income earn collect get-paid got-paid payday
  - cost price expensive
  - subtract take-away take-off minus deduct
  - add plus sum total add-up combine
  - slow slow-down penalty
  - block obstruct in-the-way in-my-way in-its-way
  - rotate spin pivot turn-around turn-round swivel
  - overhang poke poke-over hang hung stick-out hang-off hang-over hang-out poke-out dangle stick-out-over stick-over
  - smash break broke broken collapse cave-in dig break-into
  - fail flub botch fluff failure unsuccessful
  - withdraw withdrawal
  - retreat pull-back fall-back run-away back-off back-away
  - resign surrender concede give-up quit forfeit
  - embark get-on get-onto load climb-on pick-up
  - unload get-off disembark drop-off got-off
  - sink sank sunk
  - repair fix mend
  - first-strike strike-first
  - move-or-fire
  - min-range minimum-range
  - second-move second-movement 2nd-move
  - sight line-of-sight los see seen visible
  - count matter
  - use-up cost-my take-my
  - check judge determine work-out figure-out calculate
  # How, when and how many.
  - not no never dont didnt doesnt cant cannot isnt arent wasnt wont havent hasnt couldnt none
    nothing without nobody
  - must have-to has-to had-to need require forced supposed-to got-to gotta
  - who whos whose whom
  - how-many how-much how-often maximum max limit-on limit-to
  - how-far distance how-close
  - further farther longer
  - adjacent next-to beside neighbour neighbor touch right-next-to alongside
  - diagonal diagonally
  - backwards backward reverse
  - twice two-times more-than-once multiple-times both-times several-times second-time
  - several multiple many more-than-one two bunch group lots loads
  - each every per
  - all whole entire everything everyone everybody full
  - once one-time
  - immediately the-moment right-away straight-away straightaway instantly as-soon-as
  - together at-once at-the-same-time simultaneous simultaneously
  - extra more additional
  - other another else different
  - new newly fresh freshly just-bought just-placed just-built
  - less lower smaller-than fewer below low
  - higher highest greater above
  - around round-the
  - six sixes
  - friendly-fire
  - options what-can-i-do what-can-you-do what-can-we-do what-do-i-do what-do-you-do
  - goal aim trying-to-do object-of point-of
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
  a about actual actually again-please allow allowed already also always am an and any anything anyway
  anyways are argue arguing as ask asking at basically be because been being but by can cheat
  cheating come-on confused correct could cuz d did do does doing done either even ever exactly
  explain fair fine for from get gets getting gonna got guess had happen happened happens has have
  having he hello help-me here hey hi him hmm how i id if ill im in insists inside instead into is it
  its itself ive just kind-of legal let lets like ll m may maybe me mean meaning means might mine my
  myself now of oh ok okay on ones only onto or our ours please pls possible question quick re real really himself herself themselves meant so-far know idea special
  reckon reckons remind right rule rules s said say saying says shall she should simply so some
  something sort-of still stuff such supposed sure t tell than thanks that thats the them then there
  theres these they theyre thing things think thinks this those though thought to too true try trying
  u um up us ve very wanna want wanted wants was wat we well were weve what whats whether which while
  whilst will with wondering work works would wrong yes yet you youre your yours able as-well at-all
  who-is-right whos-right hes shes normally usually
  dad mum mom mums dads son daughter brother sister kid kids wife husband grandpa grandma uncle aunt
  cousin ptw practical-tactical-warfare pocket-tactics

# Any rule has a use for these, and they are too common to find one by themselves.
weak: token small medium artillery square enemy turn round game map when one other each all must use take give make
  count same way down out come wait away both part number enough good play anywhere straight

# A rule's text gives it no use for these: it must declare a question that has them.
negations: not

# With no map, these tell the game, as the names of its bundled units do.
ptw: ptw warfare lake square phase buy bought money funds
pocket-tactics: pocket hex tile assault reroll re-roll dungeon
