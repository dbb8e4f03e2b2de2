# What players call the bundled units. A unit that really has one of these names comes first.
Infantry: soldier troop trooper man guy grunt infantryman inf squad dude footman
Artillery: arty cannon gun howitzer
Fighter: plane jet
Boat: ship gunboat
Submarine: sub
Troop Transport: ferry transport
Reed Witch: wizard mage
# And the built-in terrains.
forest: wood tree woodland
lake: water
water: lake river pond sea
hills: hill highland
village: township
tunnel: complex dungeon
field: grass plain
open ground: open field grass plain
