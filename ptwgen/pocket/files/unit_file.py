"""How Pocket-Tactics units are written in a file or a table."""

from ptwgen.files import schema
from ptwgen.files.schema import Key
from ptwgen.files.unit_sets import BUYABLE, COST, NAME, PRINTING, UnitFormat
from ptwgen.pocket.model.hexes import SIZES
from ptwgen.pocket.model.map import FACTIONS, LETTERS
from ptwgen.pocket.model.units import Unit

_DICE = schema.whole(0, 12)
_TERRAIN = schema.choice(
    (*LETTERS.values(), "sky"),
    {f"{kind}s": kind for kind in LETTERS.values()} | {"hill": "hills", "lake": "water"},
)

KEYS = {
    "name": NAME,
    "cost": COST,
    "offense": Key(_DICE, "Dice that it strikes with.", True, ("offence",)),
    "defense": Key(_DICE, "Dice that it defends with.", True, ("defence",)),
    "range": Key(schema.whole(1, 99), "How far it assaults, in tiles; 1 when absent."),
    "terrain": Key(
        schema.values_of(_TERRAIN), "What it favours; sky makes it a flier.", also=("terrains",)
    ),
    "shape": Key(schema.choice(SIZES), "Its base; anything but single is a Mega Unit."),
    **PRINTING,
    "buyable": BUYABLE,
}

UNITS = UnitFormat("pocket-tactics", KEYS, Unit, default_sets=FACTIONS)
