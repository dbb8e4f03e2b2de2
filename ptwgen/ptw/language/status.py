"""The whole position, in words and as JSON."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Any

from ptwgen.core.messages import N_, _, count_of, join, listed, named
from ptwgen.core.ruling import Ruling, because
from ptwgen.core.sides import Side
from ptwgen.core.victory import has_won
from ptwgen.ptw.model.map import Map
from ptwgen.ptw.model.squares import span
from ptwgen.ptw.model.state import State, Token, grid, movement_left
from ptwgen.ptw.rules import referee
from ptwgen.ptw.rules.funds import holdings, income
from ptwgen.ptw.rules.turn import PHASE_NAMES
from ptwgen.reading.standing import side_lines, standing

_PHASES = {
    "mobilize": N_("mobilize"),
    "move": N_("move"),
    "attack": N_("attack"),
    "second-move": N_("second-move"),
}


def prompt(board: Map, state: State) -> str:
    if state.winner:
        return has_won(board, board.team[state.winner])
    side, phase = board.named(state.active), _(_PHASES[state.phase])
    when = _("{side}, round {round}, {phase}", side=side, round=state.round, phase=phase)
    if state.phase != "mobilize":
        return when
    return _("{when}, {funds} funds", when=when, funds=state.funds[state.active])


def status(board: Map, state: State) -> Ruling[Any]:
    blanks = {"phase": _(PHASE_NAMES[state.phase]), "side": board.named(state.active)}
    verdict = _("Round {round}: {phase} phase for {side}.", round=state.round, **blanks)
    if state.winner:
        verdict = _("{Result}, in round {round}.", result=prompt(board, state), round=state.round)
    out, goals = referee.out(board, state), referee.progress(board, state)
    reasons = list(side_lines(board, state, partial(_camp, board, state)))
    if unheld := listed(named(name) for name, side in state.control.items() if side is None):
        reasons.append(because(_("Nobody controls {locations}.", locations=unheld)))
    reasons += [because(progress.text, progress.goal.rule) for progress in goals]
    facts = standing(board, state, out, goals) | {
        "phase": state.phase,
        "funds": dict(state.funds),
        "base_damage": dict(state.base_damage),
        "control": dict(state.control),
        "grid": grid(board, state),
        "reserves": {side: list(units) for side, units in state.reserves.items()},
        "tokens": [_entry(board, state.tokens[id]) for id in sorted(state.tokens)],
    }
    return Ruling(True, verdict, tuple(reasons), facts=facts)


def _entry(board: Map, token: Token) -> dict[str, Any]:
    return {
        "id": token.tag,
        "side": token.side,
        "unit": token.unit,
        "at": [str(square) for square in token.squares],
        "aboard": f"#{token.aboard}" if token.aboard else None,
        "damage": token.damage,
        "movement_left": movement_left(board, token),
        "attacked": token.attacked,
    }


def _camp(board: Map, state: State, side: Side, title: str) -> Iterator[str]:
    damage, health = state.base_damage[side], board.house_rules.base_health
    pay = income(board, state.control, side)
    blanks = {
        "funds": state.funds[side],
        "base": _("base damage {damage} of {health}", damage=damage, health=health),
        "income": _("income {income}", income=pay),
    }
    if held := listed(named(location.name) for location in holdings(board, state.control, side)):
        blanks["income"] = _("income {income} from {locations}", income=pay, locations=held)
    yield _("{Side}: {funds} funds, {base}, {income}.", side=title, **blanks)
    # Tokens that differ only by id share a line.
    groups: dict[str, list[str]] = {}
    for token in sorted(state.tokens.values(), key=lambda token: (token.squares, token.id)):
        if token.side == side:
            groups.setdefault(_describe(board, token), []).append(token.tag)
    yield from (f"  {' '.join(tags)} {text}" for text, tags in groups.items())
    if waiting := listed(count_of(n, unit) for unit, n in Counter(state.reserves[side]).items()):
        yield "  " + _("In reserves: {units}", units=waiting)


def _describe(board: Map, token: Token) -> str:
    name, health = named(token.unit), board.unit[token.unit].health
    if token.aboard:
        parts = [_("{unit} aboard #{id}", unit=name, id=token.aboard)]
    else:
        parts = [_("{unit} on {squares}", unit=name, squares=span(token.squares))]
    if token.damage:
        parts.append(_("damage {damage} of {health}", damage=token.damage, health=health))
    if token.spent:
        parts.append(_("{left} movement left", left=movement_left(board, token)))
    if token.attacked:
        parts.append(_("has attacked"))
    return join(parts, ", ")
