"""The units of a one-line assault, whether they are named or given as their dice."""

from typing import NamedTuple

from msgspec.structs import replace

from ptwgen.core import abilities
from ptwgen.core.errors import InputError, quoted
from ptwgen.core.messages import _, listed, named
from ptwgen.core.sides import Side
from ptwgen.core.words import fold
from ptwgen.pocket.language.supposing import terrain_of
from ptwgen.pocket.model.hexes import LARGEST_BASE, Hexes, joined, parse_joined, parse_shape
from ptwgen.pocket.model.map import Map, Tile
from ptwgen.pocket.model.units import MOST_BONUS, MOST_DICE, MOST_RANGE, Unit, free_name
from ptwgen.reading import questions
from ptwgen.reading.faults import ImpossibleError
from ptwgen.reading.questions import Asked

_ROLES = {"attacker": (True, False), "defender": (False, True), "both": (True, True)}
_MOST_BONUSES = 3  # Of one kind. Exact odds try each on each die.


class Party(NamedTuple):
    unit: Unit
    side: Side | None
    sky: bool
    hexes: Hexes
    terrain: str | None
    overhangs: bool
    allies: int
    tiles: int  # How many of that terrain it covers.
    favoured: int  # As its owner counted them, where no terrain is named.

    @property
    def ground(self) -> str | None:
        return "sky" if self.sky else self.terrain


def fighting(asked: Asked[Map]) -> list[Party]:
    """The attacker, and then each defender."""
    query, role = asked.query, fold(asked.fields.get("overhang", ""))
    if role and role not in _ROLES:
        roles, word = listed(_ROLES, "or"), quoted(role)
        raise InputError(_("--overhang takes {roles}, not {word}.", roles=roles, word=word))
    if not query.against or [said.count for said in query.units] != [1]:
        raise InputError(_("One unit attacks. Its allies give support, as in: with 2 support."))
    defenders = query.against, *query.co_defenders
    if not 0 < sum(said.count for said in defenders) <= LARGEST_BASE:
        raise ImpossibleError(_("A step meets {most} defenders at most.", most=LARGEST_BASE))
    everyone = *query.units, *defenders
    on_tiles = any(isinstance(said.at, str) and said.at != "sky" for said in everyone)
    if on_tiles and any(said.dice or said.bonuses for said in everyone):
        text = _("Tiles are for the map's own units. Give a distance instead, as in 3/2@2.")
        raise ImpossibleError(text)
    ours, theirs = _ROLES.get(role, (False, False))
    return [
        party_of(asked, query.units[0], ours),
        *(party_of(asked, said, theirs) for said in defenders for _n in range(said.count)),
    ]


def is_hard_case(asked: Asked[Map]) -> bool:
    """Whether there is more to it than one fight."""
    attacker, first, *others = fighting(asked)
    if others or any(asked.fields.get(key) for key in ("tunnels", "hazard", "apart")):
        return True
    tramples = attacker.unit.mega and not first.unit.mega
    return tramples and is_close(asked) and in_tunnel(asked, first)


def is_close(asked: Asked[Map]) -> bool:
    """Whether the units are side by side, with no place named."""
    query = asked.query
    places = {said.at for said in (*query.units, query.against, *query.co_defenders) if said}
    return places <= {None, 1} and not asked.fields.get("ranged")


def in_tunnel(asked: Asked[Map], party: Party) -> bool:
    return bool(party.terrain and terrain_of(asked.board, party.terrain).flips_to)


def party_of(asked: Asked[Map], said: questions.Party, overhangs: bool = False) -> Party:
    unit = _with_bonuses(_typed(said, *said.dice) if said.dice else _named(asked, said), said)
    sky, overhangs, name = said.at == "sky", overhangs or said.overhangs, named(unit.name)
    hexes = parse_joined(said.at) if isinstance(said.at, str) and not sky else ()
    if overhangs and (sky or not unit.mega):
        raise InputError(_("{Unit} cannot overhang; only a Mega Unit on the map can.", unit=name))
    if said.terrain and (sky or hexes):
        raise ImpossibleError(_("Give its place or its terrain, but not both."))
    tiles, size = 1 if said.tiles is None else said.tiles, unit.size
    unsure = said.terrain and said.tiles is None and size > 1 and "rerolls" in asked.query.asks
    if unsure or not 0 < tiles <= size:
        text = _("Say how many of its {size} tiles are that terrain, as in: on 1 hills.", size=size)
        raise ImpossibleError(text)
    if said.favoured and (sky or hexes or (said.terrain and not said.dice)):
        text = _("The referee counts the favoured tiles of {unit} from where it is.", unit=name)
        raise ImpossibleError(text)
    if said.favoured > size - overhangs:
        blanks = {"unit": name, "count": said.favoured}
        raise ImpossibleError(_("{Unit} stands on too few tiles to favour {count}.", **blanks))
    # A straight base has the most neighbours, and in a close assault one of them is the enemy.
    room = 2 * size + 4 - bool(asked.query.against and is_close(asked))
    if said.support > room and not sky:
        text = _("{Unit} has room for at most {most} allies beside it.", unit=name, most=room)
        raise ImpossibleError(text)
    return Party(
        unit, said.side, sky, hexes, said.terrain, overhangs, said.support, tiles, said.favoured
    )


def _named(asked: Asked[Map], said: questions.Party) -> Unit:
    unit: Unit = asked.unit(said)
    if said.size not in (None, unit.size) or said.range not in (None, unit.range):
        text = _(
            "{Unit} has size {size} and range {range}. For another unit, give its dice, as in 3/2.",
            unit=named(unit.name),
            size=unit.size,
            range=unit.range,
        )
        raise ImpossibleError(text)
    return unit


def _typed(said: questions.Party, offense: int, defense: int) -> Unit:
    """Only the size of its base is known, so that is straight."""
    if max(offense, defense) > MOST_DICE:
        raise ImpossibleError(_("A unit has at most {most} dice of each kind.", most=MOST_DICE))
    size, reach = said.size, 1 if said.range is None else said.range
    if size is not None and not 0 < size <= LARGEST_BASE:
        raise ImpossibleError(_("A base has from 1 to {most} hexes.", most=LARGEST_BASE))
    if not 0 < reach <= MOST_RANGE:
        raise ImpossibleError(_("A unit's range is from 1 to {most}.", most=MOST_RANGE))
    shape = parse_shape(joined(tuple(Tile(row, 0) for row in range(size or 1))))
    terrain = ("sky",) if said.at == "sky" else ()
    return Unit(said.unit or f"{offense}/{defense}", 0, offense, defense, reach, terrain, shape)


def _with_bonuses(unit: Unit, said: questions.Party) -> Unit:
    """Each has a name of its own, since two abilities of one name do not add up."""
    held, pools = list(unit.abilities), [pool for pool, _amount in said.bonuses]
    for pool, amount in said.bonuses:
        effect = f"{pool}_bonus"
        if not 0 < amount <= MOST_BONUS:
            raise ImpossibleError(_("A bonus is from 1 to {most}.", most=MOST_BONUS))
        if pools.count(pool) > _MOST_BONUSES:
            raise ImpossibleError(_("Give at most {most} bonuses of a kind.", most=_MOST_BONUSES))
        if not getattr(unit, pool):
            text = _("{Unit} has no die for that bonus to add to.", unit=named(unit.name))
            raise ImpossibleError(text)
        bonus = next(it for it in abilities.bundled("pocket-tactics") if effect in it.effects)
        name = free_name(bonus.name, [ability.name for ability in held])
        held.append(replace(bonus.with_number(amount), name=name))
    return replace(unit, abilities=tuple(held))
