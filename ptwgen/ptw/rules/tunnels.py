"""A Mega Unit's move through tunnel squares."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from ptwgen.core.dice import Dice
from ptwgen.core.messages import _, join, listed, ngettext
from ptwgen.core.ruling import Ruling, because
from ptwgen.core.tunnel import BREAKS_THROUGH, chance_to_break_through, roll_for_tunnels
from ptwgen.ptw.model.apply import after, apply
from ptwgen.ptw.model.events import Dug, Event, Moved, TokenSet
from ptwgen.ptw.model.map import Map, Square
from ptwgen.ptw.model.squares import covered, span
from ptwgen.ptw.model.state import State, Token
from ptwgen.ptw.model.terrain import exact
from ptwgen.ptw.rules import dice_keys, victory
from ptwgen.ptw.rules.odds import in_words
from ptwgen.ptw.rules.room import tally
from ptwgen.ptw.rules.routes import caught, step_costs, tunnels_entered
from ptwgen.ptw.rules.turn import end_turn

Path = Sequence[Square]


def _digs(board: Map, state: State, token: Token, path: Path) -> Iterator[tuple[int, list[Square]]]:
    """Each step, by index, that enters tunnels which no earlier step will have flipped."""
    unit, flipped = board.unit[token.unit], set[Square]()
    for step, (here, there) in enumerate(pairwise(path) if unit.digs else ()):
        entered = [s for s in tunnels_entered(board, state, unit, here, there) if s not in flipped]
        flipped.update(entered)
        if entered:
            yield step, entered


def tunnels_on(board: Map, state: State, token: Token, path: Path) -> list[Square]:
    """The squares that this token must roll for along a path."""
    return [square for _, entered in _digs(board, state, token, path) for square in entered]


def forecast(
    board: Map, state: State, token: Token, path: Path, move: Ruling[Event]
) -> Ruling[Event]:
    """The ruling on a move, with the rolls that it needs and their odds."""
    squares = tunnels_on(board, state, token, path)
    per_move = board.house_rules.tunnel_roll == "per-move"
    dice = len(list(_digs(board, state, token, path))) if per_move else len(squares)
    text = ngettext(
        "It must first roll {breaks_through} or more on {count} die, for the tunnel at {squares}."
        " Chance to get through: {chance}.",
        "It must first roll {breaks_through} or more on {count} dice, for the tunnel at "
        "{squares}. Chance to get through: {chance}.",
        dice,
        breaks_through=BREAKS_THROUGH,
        squares=listed(squares),
        chance=in_words(chance_to_break_through(dice)),
    )
    rules = ["square.tunnel", "mega.tunnel.several"] if squares[1:] else ["square.tunnel"]
    verdict = join([move.verdict, _("But first it must break into the tunnel.")])
    return replace(move, verdict=verdict, reasons=(*move.reasons, because(text, *rules)), events=())


def dig(
    board: Map, state: State, token: Token, path: Path, move: Ruling[Event], dice: Dice
) -> Ruling[Event]:
    """The ruling on a move, once its tunnels have been rolled for."""
    costs = step_costs(board, token, path, state)
    per_move = board.house_rules.tunnel_roll == "per-move"
    events: list[Event] = []
    reasons = [*move.reasons, because("", "square.tunnel")]
    now, stop, rolls = state, len(costs), list[int]()
    for step, entered in _digs(board, state, token, path):
        key = dice_keys.tunnel(state.turn, (token.unit, token.id))
        rolled = roll_for_tunnels([str(square) for square in entered], dice, per_move, key)
        flipped = tuple(entered[: rolled.flipped])
        routed = caught(board, now, token, flipped)
        events.append(Dug(token.id, rolled.rolls, flipped, tuple(it.id for it in routed)))
        now = apply(board, now, events[-1])
        rolls += rolled.rolls
        reasons += rolled.reasons
        if routed:
            text = _("Sent to reserves: {tokens}.", tokens=tally(board, routed))
            reasons.append(because(text, "square.reserves"))
        if not rolled.enters:
            stop = step
            break
    walked = tuple(path[: stop + 1])
    if stop:
        events.append(Moved(token.id, walked, exact(sum(costs[:stop]))))
    facts = {"cost": exact(sum(costs[:stop])), "path": [str(s) for s in walked], "rolls": rolls}
    ruling = Ruling(True, move.verdict, tuple(reasons), tuple(events), facts)
    return ruling if stop == len(costs) else _halted(board, state, token, walked[-1], ruling)


def _halted(
    board: Map, state: State, token: Token, square: Square, so_far: Ruling[Event]
) -> Ruling[Event]:
    unit = board.unit[token.unit]
    fails = _(
        "{Token} fails to break through, and stops on {squares}.",
        token=str(token),
        squares=span(covered(unit, square)),
    )
    if board.house_rules.failed_tunnel == "token":
        done = TokenSet(token.id, spent=unit.movement, attacked=True)
        verdict = join([fails, _("It can do no more this turn.")])
        return replace(so_far, verdict=verdict, events=(*so_far.events, done))
    so_far = victory.with_goals(board, state, replace(so_far, verdict=fails))
    if after(board, state, so_far.events).winner:
        return so_far
    turn = end_turn(board, after(board, state, so_far.events))
    return replace(
        so_far,
        verdict=join([fails, _("The turn of {side} ends.", side=board.named(token.side))]),
        reasons=(*so_far.reasons, because(turn.verdict), *turn.reasons),
        events=(*so_far.events, *turn.events),
    )
