"""Whether a token fits on a square among the tokens that are there already."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from ptwgen.core.board import Board
from ptwgen.core.messages import _, listed, named, plural_of
from ptwgen.core.ruling import Reason, because
from ptwgen.core.sides import Side
from ptwgen.ptw.model.map import Map, Square
from ptwgen.ptw.model.squares import covered
from ptwgen.ptw.model.state import State, Token, is_tunnel
from ptwgen.ptw.model.units import ROOM, Unit
from ptwgen.ptw.rules.ground import bad_ground

SQUARE_ROOM = ROOM["medium"]


def newcomer(side: Side, unit: Unit) -> Token:
    """A token that is not on the board yet, for asking where it could go."""
    return Token(0, side, unit.name, ())


def crowd(
    board: Map, state: State, token: Token, square: Square, digging: bool = False
) -> list[Token]:
    """The tokens that keep this one from standing here: none, if it fits.

    `digging` is for a Mega Unit's step, which enemies in tunnels do not block.
    """
    unit = board.unit[token.unit]
    squares = covered(unit, square)
    for part in squares:
        if part not in state.ids_on:
            continue
        others = [
            other
            for other in state.on(part)
            if other.id != token.id and board.unit[other.unit].flies == unit.flies
        ]
        if digging:
            tunnels = {s for s in squares if is_tunnel(board, state, s)}
            allies = board.team[token.side]
            others = [o for o in others if o.side in allies or tunnels.isdisjoint(o.squares)]
        if others and (_overfull(board, unit, others) or _unwelcome(board, token, others)):
            return others
    return []


def _overfull(board: Map, unit: Unit, others: list[Token]) -> bool:
    taken = sum([ROOM[board.unit[other.unit].size] for other in others])
    return taken + ROOM[unit.size] > SQUARE_ROOM


def _unwelcome(board: Map, token: Token, others: list[Token]) -> bool:
    if board.house_rules.mixed_squares:
        return False
    return not all(board.allied(token.side, other.side) for other in others)


def obstacle(
    board: Map, state: State, token: Token, square: Square, digging: bool = False
) -> Reason | None:
    """Why this token cannot stand here, however it might get here."""
    unit = board.unit[token.unit]
    if reason := bad_ground(board, unit, square, state.flipped):
        return reason
    others = crowd(board, state, token, square, digging)
    if not others:
        return None
    part = next(s for s in covered(unit, square) if all(s in o.squares for o in others))
    blanks = {"square": part, "tokens": tally(board, others)}
    if not _overfull(board, unit, others):
        text = _("{Square} holds {tokens}, and enemies may not share a square.", **blanks)
        return because(text, "size.mixed")
    blanks |= {"unit": named(unit.name), "size": _(unit.size)}
    text = _("{Square} holds {tokens}, which leaves no room for {unit} ({size}).", **blanks)
    return because(text, "size", *trait_rules(unit))


def trait_rules(unit: Unit) -> list[str]:
    """The rules that set this unit apart, wherever it stands or moves."""
    traits = {"size.large": unit.size == "large", "air": unit.flies}
    return [rule for rule, applies in traits.items() if applies]


def tally(board: Board, tokens: Iterable[Token], last: Literal["and", "or"] = "and") -> str:
    """Tokens by kind: "2 red Infantry and 1 blue Tank"."""
    counts = Counter((board.named(token.side), token.unit) for token in tokens)
    kinds = (
        _("{number} {side} {unit}", number=count, side=side, unit=plural_of(unit, count))
        for (side, unit), count in counts.items()
    )
    return listed(kinds, last)


def in_tunnel(board: Map, state: State, unit: Unit, square: Square) -> Reason | None:
    """Why a Mega Unit cannot simply be set down here."""
    for part in covered(unit, square) if unit.digs else ():
        if is_tunnel(board, state, part):
            terrain = named(board.terrain_name(part))
            text = _(
                "{square} is {terrain}, which it must break into.", square=part, terrain=terrain
            )
            return because(text, "square.tunnel.place")
    return None
