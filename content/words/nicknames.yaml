# What players call the bundled units. A unit that really has one of these names comes first.
Infantry: soldier troop troops trooper man guy grunt infantryman
Tank: armor armour
Artillery: arty cannon gun howitzer
Fighter: plane jet
Boat: ship gunboat
Troop Transport: ferry
Reed Witch: wizard mage
