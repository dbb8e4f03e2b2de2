"""What a token on the board has from where it stands, and from the tokens beside it."""

from collections.abc import Iterable

from ptwgen.core.abilities import Ability
from ptwgen.core.messages import _
from ptwgen.core.ruling import Reason, because
from ptwgen.ptw.model.map import Map, Square
from ptwgen.ptw.model.squares import covered, distance
from ptwgen.ptw.model.state import State, Token, movement_left
from ptwgen.ptw.model.terrain import Cost
from ptwgen.ptw.rules.ground import (
    Ground,
    Stance,
    abilities_of,
    gifts_of,
    ground,
    stance,
    with_gifts,
)

NEAR = 1  # How far an ability reaches, to allies or to a base.


def givers(board: Map, state: State, token: Token) -> list[tuple[Token, tuple[Ability, ...]]]:
    """The other friendly tokens on the board that have abilities for allies, with those."""
    if not any(ability.for_allies for ability in board.abilities_in_play):
        return []
    found = []
    for other in state.tokens.values():
        if other.squares and other.id != token.id and board.allied(other.side, token.side):
            unit = board.unit[other.unit]
            if gifts := gifts_of(unit, stance(board, unit, other.square, state.flipped)):
                found.append((other, gifts))
    return found


def stance_of(board: Map, state: State, token: Token) -> Stance:
    here = stance(board, board.unit[token.unit], token.square, state.flipped)
    for giver, gifts in givers(board, state, token) if board.abilities_in_play else ():
        if distance(giver.squares, token.squares) <= NEAR:
            here = with_gifts(here, gifts)
    return here


def abilities_now(board: Map, state: State, token: Token) -> tuple[Ability, ...]:
    """A passenger has none in force."""
    if not (board.abilities_in_play and token.squares):
        return ()
    return abilities_of(board.unit[token.unit], stance_of(board, state, token))


def repairs(board: Map, state: State, token: Token) -> int:
    """The damage that it takes off its own base in a Funds phase."""
    if distance(token.squares, [board.camp(token.side).base]) > NEAR:
        return 0
    return sum(ability.repair for ability in abilities_now(board, state, token))


def _move_or_fire(abilities: Iterable[Ability]) -> Ability | None:
    return next((it for it in abilities if it.move_or_fire), None)


def cannot_fire(board: Map, state: State, token: Token) -> Reason | None:
    """Why it cannot attack anything this turn."""
    if token.attacked:
        return because(_("{token} has no attack left this turn.", token=str(token)), "attack.once")
    return held_by_moving(str(token), abilities_now(board, state, token)) if token.spent else None


def held_by_moving(name: str, abilities: Iterable[Ability]) -> Reason | None:
    """Why a token that has moved this turn cannot attack, if it cannot."""
    if ability := _move_or_fire(abilities):
        text = _(
            "{token} has moved this turn, and has {ability}.", token=name, ability=ability.label
        )
        return because(text, *ability.rules)
    return None


def cannot_move(board: Map, state: State, token: Token) -> Reason | None:
    """Why it cannot use the movement that it has left."""
    if token.attacked and (ability := _move_or_fire(abilities_now(board, state, token))):
        text = _(
            "{token} has attacked this turn, and has {ability}.",
            token=str(token),
            ability=ability.label,
        )
        return because(text, *ability.rules)
    return None


def usable_movement(board: Map, state: State, token: Token) -> Cost:
    return 0 if cannot_move(board, state, token) else movement_left(board, token)


def ground_for(board: Map, state: State, token: Token) -> Ground:
    """The map as this token meets it now: an ally may ease the steps that start beside it."""
    unit = board.unit[token.unit]
    usual = ground(board, unit, state.flipped)
    if not board.abilities_in_play:
        return usual
    guides: dict[Square, tuple[Ability, ...]] = {}
    for giver, gifts in givers(board, state, token):
        if eases := tuple(ability for ability in gifts if "terrain" in ability.ignores):
            row, col = giver.square
            for at in (Square(row + r, col + c) for r in range(-2, 3) for c in range(-2, 3)):
                if distance(covered(unit, at), giver.squares) <= NEAR:
                    guides[at] = guides.get(at, ()) + eases
    return Ground(board, unit, state.flipped, guides) if guides else usual
