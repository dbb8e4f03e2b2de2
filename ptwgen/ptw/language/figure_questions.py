"""The one-line rulings on a unit's own figures: how far, how much more, how many."""

from itertools import count
from math import ceil, inf
from typing import Any

from ptwgen.core.messages import _, named
from ptwgen.core.ruling import Ruling, because
from ptwgen.core.words import find
from ptwgen.ptw.language.supposing import board_of, damage_on, spent_by, stance_in
from ptwgen.ptw.model.apply import apply
from ptwgen.ptw.model.events import Placed
from ptwgen.ptw.model.map import Map, Square
from ptwgen.ptw.model.state import blank
from ptwgen.ptw.model.terrain import exact
from ptwgen.ptw.model.units import ROOM, Unit
from ptwgen.ptw.rules.combat import can_hit
from ptwgen.ptw.rules.ground import abilities_of, effect
from ptwgen.ptw.rules.room import crowd, newcomer, trait_rules
from ptwgen.reading.faults import ImpossibleError, UnreadError
from ptwgen.reading.questions import Asked, answer_of


def _step_cost(board: Map, unit: Unit, name: str) -> float:
    """Infinite in terrain that is closed to it."""
    terrain = find(name, board.terrains.values(), "terrain")
    if terrain.like == "tunnel":
        raise ImpossibleError(_("Name the squares of that move."))
    here = effect(terrain, unit)
    return inf if here.closed else here.cost


def movement(asked: Asked[Map]) -> Ruling[Any]:
    """Its first step may be `leaving` one terrain, and the rest `through` another."""
    board, unit, fields = board_of(asked), asked.unit(asked.query.units[0]), asked.fields
    spent, name, house = spent_by(asked, unit), named(unit.name), board.house_rules
    left, steps = exact(unit.movement - spent), fields.get("range")
    verdict = _("{unit} has {movement} movement.", unit=name, movement=unit.movement)
    why = [because(_("A step costs 1, unless its terrain says otherwise."), "move")]
    costs = {
        it: _step_cost(board, unit, fields[it]) for it in ("leaving", "through") if it in fields
    }
    for key, cost in costs.items():
        blanks = {"terrain": named(fields[key]), "unit": name, "cost": cost}
        text = _("A step from {terrain} costs {unit} {cost}.", **blanks)
        text = _("{unit} cannot enter {terrain}.", **blanks) if cost == inf else text
        why.append(because(text, "terrain.move"))
    if "leaving" in costs and (unit.size == "large" or costs["leaving"] == inf):
        raise ImpossibleError(_("Name the squares of that move."))
    first = costs.get("leaving", costs.get("through", 1))
    later = first if house.forest == "whole-move" else costs.get("through", 1)
    if fields.get("attacked") and any(it.move_or_fire for it in abilities_of(unit)):
        left = 0
        why = [because(_("Cannot both move and attack in one turn."), "ability.move-or-fire")]
    most = 0 if first > left or later == inf else 1 + int((left - first) // later)
    most = max(most, int(house.always_one_step and not spent and left > 0 and later < inf))
    if asked.query.asks == "cost":
        return answer_of(first, verdict, *why)
    if asked.query.asks == "left" and steps:
        if steps > most:
            raise ImpossibleError(_("It can take only {count} steps there.", count=most))
        spent, steps = exact(spent + min(left, first + later * (steps - 1))), None
        costs, left = {}, exact(unit.movement - spent)
    if spent:
        blanks = {"spent": spent, "left": left}
        verdict = _("{verdict} After {spent}, {left} is left.", verdict=verdict, **blanks)
    if asked.query.asks == "turns" and steps is not None:
        if not most or spent or "leaving" in costs:
            raise ImpossibleError(_("It can take only {count} steps there.", count=most))
        return answer_of(ceil(steps / most), verdict, *why)
    if steps is None:
        return answer_of(most if costs else left, verdict, *why)
    return answer_of(steps <= most, verdict, *why, allowed=steps <= most)


def reach(asked: Asked[Map]) -> Ruling[Any]:
    board, (party,) = board_of(asked), asked.query.units
    unit = asked.unit(party)
    stance = stance_in(board, unit, None, party.terrain)

    def hits(distance: int) -> bool:
        return any(can_hit(unit, it, distance, stance) for it in (None, *board.units))

    near = [it for it in range(unit.range + max(stance.range, 0) + 1) if hits(it)] or [0]
    verdict = _("{unit} has range {most}.", unit=named(unit.name), most=near[-1])
    if near[0] > 1:
        verdict = _("{verdict} It cannot fire closer than {least}.", verdict=verdict, least=near[0])
    why = because("", "range", *(["ability.min-range"] if near[0] > 1 else []))
    if "moved" in asked.fields and any(it.move_or_fire for it in abilities_of(unit, stance)):
        verdict = _("Cannot both move and attack in one turn.")
        return answer_of(False, verdict, because("", "ability.move-or-fire"), allowed=False)
    if "range" not in asked.fields:
        return answer_of(near[-1] > 0 if "moved" in asked.fields else near[-1], verdict, why)
    able = hits(asked.fields["range"])
    return answer_of(able, verdict, why, allowed=able)


def health(asked: Asked[Map]) -> Ruling[Any]:
    (party,) = asked.query.units
    full = asked.unit(party).health if party.unit else board_of(asked).house_rules.base_health
    if asked.query.asks not in ("", "left") and party.damage is party.health is None:
        raise UnreadError(_("Say how much damage it has taken."))
    taken = damage_on(party, full)
    left = max(0, full - taken)
    verdict = _("A base falls at {health} damage.", health=full)
    if party.unit:
        verdict = _("{unit} is destroyed at {health} damage.", unit=named(party.unit), health=full)
    if taken:
        text = _("It has taken {taken}, which leaves {left}.", taken=taken, left=left)
        verdict = _("{verdict} {more}", verdict=verdict, more=text)
    answers = {"destroyed": not left, "survives": bool(left), "taken": taken}
    answer = answers.get(asked.query.asks, left)
    return answer_of(answer, verdict, because("", "attack" if party.unit else "victory"))


def fit(asked: Asked[Map]) -> Ruling[Any]:
    """Unless it is asked whether they all fit, the last unit is the one that is counted."""
    if "carrier" in asked.fields:
        return _aboard(asked)
    board, parties, asks = board_of(asked), asked.query.units, asked.query.asks
    first, second = board.turn_order[0], board.enemies[board.turn_order[0]][0]
    sides = [it.side or (second if it.owner in ("their", "your") else first) for it in parties]

    def room_for(unit: Unit, side: str, state: Any, most: int) -> tuple[int, Any]:
        for placed in count():
            if placed == most or crowd(board, state, newcomer(side, unit), Square(0, 0)):
                break
            event = Placed(state.last_id + 1, side, unit.name, Square(0, 0), "setup")
            state = apply(board, state, event)
        return placed, state

    state, fits, lines, rules = blank(board), True, [], ["size"]
    for party, side in zip(parties, sides, strict=True):
        unit = asked.unit(party)
        alone, more = (room_for(unit, side, it, 99)[0] for it in (blank(board), state))
        more *= fits
        name = named(unit.name)
        lines.append(_("A square has room for {count} of {unit}.", count=alone, unit=name))
        placed, state = room_for(unit, side, state, party.count)
        fits = fits and placed == party.count
        rules += trait_rules(unit)
    why = because("", *rules, *(["size.mixed"] if len(set(sides)) > 1 else []))
    if asks == "squares":
        units = [(it.count, asked.unit(it)) for it in parties]
        if len(set(sides)) > 1 or len({it.flies for _count, it in units}) > 1:
            raise ImpossibleError(_("Ask about one kind of token."))
        squares = ceil(sum(many * ROOM[it.size] for many, it in units) / ROOM["medium"])
        return answer_of(squares, _("That is the fewest squares that will do."), why)
    if asks != "allowed":
        return answer_of(more, lines[-1], why)
    if not parties[1:]:
        return answer_of(fits, lines[0], why, allowed=fits)
    verdict = _("They fit on one square.") if fits else _("They do not fit on one square.")
    return answer_of(fits, verdict, *map(because, lines), why, allowed=fits)


def _aboard(asked: Asked[Map]) -> Ruling[Any]:
    carrier, parties = find(asked.fields["carrier"], asked.units), asked.query.units
    if asked.query.asks == "squares" or any(it.side or it.owner == "their" for it in parties):
        raise ImpossibleError(_("A carrier takes only tokens of its own side."))
    room = carrier.carries
    for party in parties:
        unit = asked.unit(party)
        size = ROOM[unit.size] if unit.domain in carrier.passengers else carrier.carries + 1
        more, room = max(0, room // size), room - party.count * size
    names = {"carrier": named(carrier.name), "unit": named(unit.name)}
    verdict = _("{carrier} has room for {count} of {unit}.", count=carrier.carries // size, **names)
    if asked.query.asks == "allowed":
        return answer_of(room >= 0, verdict, because("", "carry"), allowed=room >= 0)
    return answer_of(more, verdict, because("", "carry"))
