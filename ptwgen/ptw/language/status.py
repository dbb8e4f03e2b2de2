"""The whole position, in words and as JSON."""

from collections import Counter
from typing import Any

from ptwgen.core.ruling import Ruling, because
from ptwgen.core.sides import SIDES, Side
from ptwgen.core.words import listed
from ptwgen.ptw.model.map import Map
from ptwgen.ptw.model.squares import span
from ptwgen.ptw.model.state import State, Token, grid, movement_left
from ptwgen.ptw.rules.funds import holdings, income
from ptwgen.ptw.rules.turn import PHASE_NAMES


def prompt(board: Map, state: State) -> str:
    if state.winner:
        return f"{state.winner} has won"
    funds = f", {state.funds[state.active]} funds" if state.phase == "mobilize" else ""
    return f"{state.active}, round {state.round}, {state.phase}{funds}"


def status(board: Map, state: State) -> Ruling[Any]:
    if state.winner:
        verdict = f"{state.winner.title()} has won, in round {state.round}."
    else:
        verdict = f"Round {state.round}: {state.active}'s {PHASE_NAMES[state.phase]} phase."
    lines = [line for side in SIDES for line in _camp(board, state, side)]
    if unheld := [name for name, side in state.control.items() if side is None]:
        lines.append(f"Nobody controls {listed(unheld)}.")
    facts = {
        "active": state.active,
        "winner": state.winner,
        "round": state.round,
        "phase": state.phase,
        "funds": dict(state.funds),
        "base_damage": dict(state.base_damage),
        "control": dict(state.control),
        "grid": grid(board, state),
        "reserves": {side: list(units) for side, units in state.reserves.items()},
        "tokens": [_entry(board, state.tokens[id]) for id in sorted(state.tokens)],
    }
    return Ruling(True, verdict, tuple(map(because, lines)), facts=facts)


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


def _camp(board: Map, state: State, side: Side) -> list[str]:
    base = f"base damage {state.base_damage[side]} of {board.house_rules.base_health}"
    held = listed(location.name for location in holdings(board, state.control, side))
    earns = f"income {income(board, state.control, side)}" + f" from {held}" * bool(held)
    lines = [f"{side.title()}: {state.funds[side]} funds, {base}, {earns}."]
    # Tokens that differ only by id share a line.
    groups: dict[str, list[str]] = {}
    for token in sorted(state.tokens.values(), key=lambda token: (token.squares, token.id)):
        if token.side == side:
            groups.setdefault(_describe(board, token), []).append(token.tag)
    lines += [f"  {' '.join(tags)} {text}" for text, tags in groups.items()]
    if waiting := Counter(state.reserves[side]):
        lines.append(f"  In reserves: {listed(f'{n} {unit}' for unit, n in waiting.items())}")
    return lines


def _describe(board: Map, token: Token) -> str:
    where = f"aboard #{token.aboard}" if token.aboard else f"on {span(token.squares)}"
    parts = [f"{token.unit} {where}"]
    if token.damage:
        parts.append(f"damage {token.damage} of {board.unit[token.unit].health}")
    if token.spent:
        parts.append(f"{movement_left(board, token)} movement left")
    if token.attacked:
        parts.append("has attacked")
    return ", ".join(parts)
