"""From the query of a one-line attack to a combat that could really happen."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from ptwgen.core.abilities import Ability
from ptwgen.core.errors import InputError
from ptwgen.core.messages import N_, _, join, listed, named
from ptwgen.core.ruling import Reason, Refusal, because
from ptwgen.core.sides import Side
from ptwgen.ptw.language import supposing
from ptwgen.ptw.language.supposing import check_army, stance_in
from ptwgen.ptw.model.map import Map, Placement, Square
from ptwgen.ptw.model.squares import covered, distance
from ptwgen.ptw.model.units import ROOM, Unit
from ptwgen.ptw.rules.combat import Attacker, Combat, Target, can_hit
from ptwgen.ptw.rules.firing import attacks
from ptwgen.ptw.rules.ground import IN_THE_OPEN, Stance, abilities_of, gifts_of, with_gifts
from ptwgen.reading.faults import MAX_COUNT, ImpossibleError
from ptwgen.reading.questions import Asked, Party

_OTHER_BASE = N_(
    "The base of {side} on {square} is in range too. The referee had to choose; for that one, say "
    "'vs {id} base'."
)
_NO_SHARING = N_(
    "distance 0 means the same square, and {tokens} cannot share one with this enemy: {target}"
)


class _Group(NamedTuple):
    """A party, with its words looked up."""

    said: Party
    unit: Unit | None  # None for a base.
    many: int
    side: Side | None
    square: Square | None
    stance: Stance
    taken: int

    @property
    def squares(self) -> tuple[Square, ...]:
        if self.square is None:
            return ()
        return covered(self.unit, self.square) if self.unit else (self.square,)


def line_up(asked: Asked[Map]) -> tuple[Combat, list[Reason]]:
    """The combat, and a line for any choice that the referee had to make."""
    board, query, fields = supposing.board_of(asked), asked.query, asked.fields
    assert query.against  # Every question that lines up a combat needs it.
    *ours, target = (_group(board, asked, party) for party in (*query.units, query.against))
    ours = [_with_allies(asked, group, ours) for group in ours]
    target = _with_allies(asked, target, [target])
    if (total := sum(group.many for group in ours)) > MAX_COUNT:
        counts = {"total": f"{total:,}", "limit": f"{MAX_COUNT:,}"}
        raise ImpossibleError(_("that is {total} attackers, and the limit is {limit}", **counts))
    units = [group.unit for group in ours if group.unit]
    if len(units) < len(ours):
        raise InputError(_("a base never attacks; put it after 'vs'"))
    side = supposing.side_of(board, [fields.get("side"), *(group.side for group in ours)], units)
    notes: list[Reason] = []
    if target.unit is None:
        target, notes = _which_base(board, asked.board is not None, side, ours, target)
    if ours[1:] and any(group.unit and gifts_of(group.unit) and not group.square for group in ours):
        text = _("No attacker is taken to be beside another, unless you say so with 'beside'.")
        notes.append(because(text))
    _check_sides(board, side, units, target)
    gaps = [_distance(group, target, fields.get("range")) for group in ours]
    _check_room(board, side, ours, gaps, target)
    attackers: list[Attacker] = []
    for group, unit, gap in zip(ours, units, gaps, strict=True):
        _check_standing(named(unit.name), group.taken, unit.health)
        for _n in range(group.many):
            name = join([named(unit.name), f"#{len(attackers) + 1}" if total > 1 else ""])
            attackers.append(Attacker(name, unit, gap, group.taken, stance=group.stance))
    if fields.get("moved"):
        _check_moved(attackers)
    taken = fields.get("damage", target.taken)
    if target.taken not in (0, taken):
        raise ImpossibleError(_("{flag} is given twice.", flag="--damage"))
    ours_is_hit = query.against.owner == "my" or query.units[0].owner == "their"
    fight = Combat(tuple(attackers), _target(board, target._replace(taken=taken), ours_is_hit))
    beside = _bystanders(board, asked, query.against, fight)
    return fight._replace(target=replace(fight.target, bystanders=beside)), notes


def _check_moved(attackers: Sequence[Attacker]) -> None:
    from ptwgen.ptw.rules.standing import held_by_moving

    for attacker in attackers:
        if reason := held_by_moving(attacker.name, abilities_of(*attacker.fighter)):
            raise Refusal(reason.text, because("", *reason.rules))


def _group(board: Map, asked: Asked[Map], party: Party) -> _Group:
    unit = asked.unit(party) if party.unit else None
    square = board.square(party.at) if isinstance(party.at, str) else None
    if party.terrain and not unit:
        raise ImpossibleError(_("Terrain does nothing to a base."))
    footing = stance_in(board, unit, square, party.terrain) if unit else IN_THE_OPEN
    taken = supposing.damage_on(party, unit.health if unit else board.house_rules.base_health)
    return _Group(party, unit, party.count, party.side, square, footing, taken)


def _gifts(asked: Asked[Map], *names: str) -> list[Ability]:
    return [gift for name in names for gift in gifts_of(asked.unit(Party(name)))]


def _with_allies(asked: Asked[Map], group: _Group, allies: Sequence[_Group]) -> _Group:
    """The group, with what the allies beside it give. It is among `allies` itself."""
    for name in group.said.beside:
        if not _gifts(asked, name):
            raise ImpossibleError(_("{unit} gives nothing to those beside it.", unit=named(name)))
    gifts = _gifts(asked, *group.said.beside, *group.said.sharing)
    for other in allies if group.square else ():
        near = other.square and distance(group.squares, other.squares) <= 1
        if near and other.unit and (other is not group or group.many > 1):
            gifts += gifts_of(other.unit, other.stance)
    return group._replace(stance=with_gifts(group.stance, gifts))


def _bystanders(board: Map, asked: Asked[Map], aim: Party, fight: Combat) -> tuple[Target, ...]:
    """The others on the target's square, which only splash or a gift makes part of the combat."""
    names = [*[aim.unit] * (min(aim.count, MAX_COUNT) - 1), *aim.sharing]
    units = [asked.unit(Party(name)) for name in names if aim.unit]
    splash = any(it.splash for it in attacks(fight).values())
    if aim.count < 1 or (names and not (units and (splash or any(map(gifts_of, units))))):
        raise ImpossibleError(_("An attack has one target."))
    if not (units and fight.target.unit):
        return ()
    everyone = [fight.target.unit, *units]
    if sum(ROOM[it.size] for it in everyone) > ROOM["medium"]:
        raise ImpossibleError(_("They do not fit on one square."))
    square = board.square(aim.at) if isinstance(aim.at, str) else None
    found = []
    for at, unit in enumerate(units, 1):
        others = [other.name for other in everyone[:at] + everyone[at + 1 :]]
        gifts = _gifts(asked, *others, *aim.beside)
        footing = with_gifts(stance_in(board, unit, square, aim.terrain), gifts)
        name = join([named(unit.name), f"#{at + 1}"])
        found.append(Target(name, unit, unit.health, stance=footing))
    return tuple(found)


def _which_base(
    board: Map, on_map: bool, side: Side | None, ours: Sequence[_Group], base: _Group
) -> tuple[_Group, list[Reason]]:
    """The base that was named, or else the nearest that could be meant."""
    if on_map and base.square:
        owner = board.bases.get(base.square)
        if owner is None or base.side not in (None, owner):
            where = listed(
                _("that of {side} is on {square}", side=named(it.name), square=it.base)
                for it in board.sides
            )
            text = _("that base is not on {square}: {where}", square=base.square, where=where)
            raise ImpossibleError(text)
        return base._replace(side=owner), []
    owners = [base.side] if base.side else list(board.enemies[side] if side else board.turn_order)
    placed = [it for it in ours if it.square]
    if not (on_map and placed):
        return base._replace(side=None if owners[1:] else owners[0]), []

    def gap(group: _Group, owner: Side) -> int:
        return distance(group.squares, [board.camp(owner).base])

    def in_range(owner: Side) -> bool:
        return all(g.unit and can_hit(g.unit, None, gap(g, owner), g.stance) for g in placed)

    within = list(filter(in_range, owners))
    owner, *others = sorted(within or owners, key=lambda side: sum(gap(g, side) for g in placed))
    notes = [
        because(_(_OTHER_BASE, side=board.named(other), square=board.camp(other).base, id=other))
        for other in (others if within else ())
    ]
    return base._replace(side=owner, square=board.camp(owner).base), notes


def _check_sides(board: Map, side: Side | None, units: Sequence[Unit], target: _Group) -> None:
    for owner, unit in [*((side, unit) for unit in units), (target.side, target.unit)]:
        if owner and unit:
            check_army(board, owner, unit.name)
    if side and target.side == side:
        text = _("{Side} cannot attack its own side.", side=board.named(side))
        raise Refusal(text, because("", "attack"))
    if side and target.side and board.allied(side, target.side):
        names = {"side": board.named(side), "other_side": board.named(target.side)}
        raise Refusal(_("{Side} and {other_side} are allies.", **names), because("", "sides.team"))


def _distance(group: _Group, target: _Group, flag: int | None) -> int:
    if (at := group.square) and not target.square:
        text = _("an attacker is on {square}, so give the target's too, as in tank@C4", square=at)
        raise InputError(text)
    measured = distance(group.squares, target.squares) if at else None
    given = {gap for gap in (measured, group.said.at, target.said.at, flag) if isinstance(gap, int)}
    if len(given) > 1:
        gaps = listed(sorted(given))
        raise InputError(_("the distance is given as {numbers}; give it only once", numbers=gaps))
    return given.pop() if given else 1


def _check_room(
    board: Map, side: Side | None, ours: Sequence[_Group], gaps: Sequence[int], target: _Group
) -> None:
    """Every token must be able to stand where it is said to, all at once."""
    if target.unit is None and 0 in gaps:
        raise ImpossibleError(_("no token can be on a base's square, so it is at least 1 away"))
    if target.square:
        from ptwgen.ptw.model.state import blank

        foes = board.enemies[target.side] if target.side else board.turn_order
        side = side or _a_side_for(board, ours[0].unit, foes)
        foe = target.side or _a_side_for(board, target.unit, board.enemies[side])
        state = blank(board)
        for owner, group in [(foe, target), *((side, group) for group in ours)]:
            if group.unit and group.square:
                for token in [Placement(owner, group.unit.name, group.square)] * group.many:
                    state = supposing.with_token(board, state, token, state.last_id + 1)
    if target.unit:
        near = [group for group, gap in zip(ours, gaps, strict=True) if not gap]
        _check_sharing(board, near, target.unit)


def _a_side_for(board: Map, unit: Unit | None, sides: Sequence[Side]) -> Side:
    able = (it for it in (*sides, *board.turn_order) if not unit or board.may_field(it, unit.name))
    return next(able)


def _check_sharing(board: Map, near: Sequence[_Group], target: Unit) -> None:
    """Attackers at distance 0 must fit on the target's squares, on the surface or above it."""
    for flying in (False, True):
        sharing = [(it.many, it.unit) for it in near if it.unit and it.unit.flies == flying]
        room = max(ROOM[target.size], ROOM["medium"])
        if target.flies == flying:
            room -= ROOM[target.size] if board.house_rules.mixed_squares else room
        if sum(many * min(ROOM[unit.size], ROOM["medium"]) for many, unit in sharing) > room:
            who = listed(join([many, named(unit.name)]) for many, unit in sharing)
            raise ImpossibleError(_(_NO_SHARING, tokens=who, target=named(target.name)))


def _target(board: Map, group: _Group, ours: bool) -> Target:
    owner, unit = group.side and board.named(group.side), group.unit
    if unit and owner:
        name = join([owner, named(unit.name)])
    elif unit:
        name = _(N_("defending {unit}") if ours else N_("enemy {unit}"), unit=named(unit.name))
    elif owner and group.square:
        name = _("the base of {side} on {square}", side=owner, square=group.square)
    else:
        name = _("the base of {side}", side=owner) if owner else _("the base")
    health = unit.health if unit else board.house_rules.base_health
    _check_standing(name, group.taken, health)
    return Target(name, unit, health, group.taken, stance=group.stance)


def _check_standing(name: str, taken: int, health: int) -> None:
    if taken >= health:
        blanks = {"target": name, "most": health - 1, "taken": taken}
        text = _("{target} can have from 0 to {most} damage and stand, not {taken}", **blanks)
        raise ImpossibleError(text)
