"""A PTW game as its page shows it, and what each tap on the board would mean."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from ptwgen.core.chances import percent
from ptwgen.core.errors import InputError
from ptwgen.core.sides import SIDES
from ptwgen.core.views import Mark, Offer, Options, Piece
from ptwgen.core.words import find, typed
from ptwgen.ptw.artwork.board import SQUARE
from ptwgen.ptw.artwork.chits import chit_width
from ptwgen.ptw.artwork.position import slot
from ptwgen.ptw.language.spelling import spell
from ptwgen.ptw.model import events
from ptwgen.ptw.model.apply import before_return_fire
from ptwgen.ptw.model.commands import Aim, Attack, Buy, Deploy, Hit, Load, Move, Unload
from ptwgen.ptw.model.map import Map, Square
from ptwgen.ptw.model.squares import covered, span
from ptwgen.ptw.model.state import State, Token, movement_left
from ptwgen.ptw.model.units import Unit
from ptwgen.ptw.rules import attack, carry, mobilize
from ptwgen.ptw.rules.funds import income
from ptwgen.ptw.rules.ground import stuck_warning
from ptwgen.ptw.rules.odds import odds
from ptwgen.ptw.rules.routes import reach
from ptwgen.ptw.rules.turn import PHASE_NAMES

_HINTS = {
    "mobilize": "Pick a unit to buy, then tap where it goes.",
    "move": "Tap a token to see where it can go.",
    "attack": "Tap a marked target, or a token to see what it can hit.",
    "second-move": "Tap a token to spend the movement that it has left.",
}


def position(board: Map, state: State) -> dict[str, Any]:
    return {
        "active": state.active,
        "over": state.winner is not None,
        "winner": state.winner,
        "round": state.round,
        "phase": state.phase,
        "phases": PHASE_NAMES,
        "funds": state.funds,
        "income": {side: income(board, state.control, side) for side in SIDES},
        "base_damage": state.base_damage,
        "control": state.control,
        "reserves": state.reserves,
        "tokens": pieces(board, state),
        "offers": list(_other_victims(state)),
    }


def art_key(state: State) -> object:
    """All that the picture of the board depends on."""
    return state.flipped, tuple(state.control.values())


def pieces(board: Map, state: State) -> list[Piece]:
    # Large tokens go down first, so that whatever shares their squares shows on top.
    tokens = sorted(state.tokens.values(), key=lambda token: -len(token.squares))
    return [_piece(board, state, token) for token in tokens]


def touched(happened: Iterable[events.Event]) -> list[str]:
    """The squares where these events took place."""
    squares: list[Square] = []
    for event in happened:
        if isinstance(event, events.Moved):
            squares += event.path
        elif isinstance(event, events.Attacked | events.Placed):
            squares.append(event.square)
    return _names(squares)


def options(board: Map, state: State, ids: Sequence[int], unit: str | None) -> Options:
    """For the chosen tokens, or a unit to be placed, or neither."""
    if state.winner:
        return Options("")
    if unit:
        return _placing(board, state, unit)
    if not state.tokens.keys() >= set(ids):
        raise InputError("that token is no longer in play")
    tokens = [state.tokens[id] for id in dict.fromkeys(ids)]
    if not tokens:
        if state.phase != "attack":
            return Options(_HINTS[state.phase])
        marks = _attacks(board, state, state.army(state.active))
        return Options(_HINTS["attack"] if marks else "Nothing is left to attack.", marks)
    if len({(it.side, it.aboard) for it in tokens}) > 1:
        raise InputError("choose tokens of one side that stand together")
    if tokens[0].side != state.active:
        theirs = replace(state, active=tokens[0].side, phase="move")
        hint = f"What {tokens[0].side} could reach and hit from here."
        return Options(hint, options(board, theirs, ids, None).marks)
    return (_unloading if tokens[0].aboard else _acting)(board, state, tokens)


def _piece(board: Map, state: State, token: Token) -> Piece:
    unit, left = board.unit[token.unit], movement_left(board, token)
    box = None
    if token.squares:
        room = slot(token, board, state)
        size = min(chit_width(unit.size, SQUARE), room.width - 0.8)
        box = (room.centre[0] - size / 2, room.centre[1] - size / 2, size)
    notes = [f"aboard #{token.aboard}"] if token.aboard else []
    notes += [f"{left} of {unit.movement} movement left"]
    notes += [f"damage {token.damage} of {unit.health}"] * bool(token.damage)
    notes += ["has attacked"] * token.attacked
    idle = token.attacked if state.phase == "attack" else bool(token.spent) and not left
    return Piece(
        token.id,
        token.side,
        token.unit,
        _names(state.tokens[token.aboard].squares if token.aboard else token.squares),
        ", ".join(notes),
        idle,
        box,
        token.damage,
        token.spent,
        token.attacked,
        token.aboard,
        len(state.passengers(token)) if unit.carries else 0,
    )


def _other_victims(state: State) -> Iterator[Offer]:
    """The attackers that could take the return fire in place of the one that did."""
    if (shot := state.shot) and shot.damage:
        tokens = before_return_fire(state).tokens
        for id in shot.exposed:
            if id != shot.before[0].id:
                label = f"Give the hit to {tokens[id]} on {span(tokens[id].squares)}"
                yield Offer(label, spell(Hit(id)))


def _placing(board: Map, state: State, name: str) -> Options:
    unit = board.unit.get(name) or find(name, board.units)
    command = Deploy if unit.name in state.reserves[state.active] else Buy
    marks = [
        Mark(
            "go",
            [str(at)],
            Offer(f"Put it on {at}", spell(command(unit.name, at)), _needs_a_look(board, unit, at)),
            covers=_names(covered(unit, at)),
        )
        for at in mobilize.places(board, state, state.active, unit)
    ]
    hint = f"Tap a marked square{_corner(unit.size)}." if marks else "There is nowhere to put it."
    why = f"{command.__name__.lower()} {typed(unit.name)}", ""
    return Options(hint, marks, elsewhere=why, at_enemy=why)


def _acting(board: Map, state: State, tokens: list[Token]) -> Options:
    tags = ",".join(token.tag for token in tokens)
    shoot, move = ("attack", f"with {tags}"), (f"move {tags}", "")
    attacks = [] if state.phase == "second-move" else _attacks(board, state, tokens)
    if state.phase == "attack":
        hint = "Tap a marked target." if attacks else "It can hit nothing now."
        return Options(hint, attacks, elsewhere=shoot, at_enemy=shoot)
    moves = _moves(board, state, tokens)
    hint = (
        f"Tap a marked square{_corner(board.unit[tokens[0].unit].size)}, or another to ask why not."
    )
    if state.phase == "mobilize":
        hint = "It can go to these squares in the Move phase."
    elif not moves:
        hint = "It cannot move. Tap a square to ask why not."
    boarding = [] if state.phase == "mobilize" else _boarding(board, state, tokens)
    offers = [mark.offer for mark in boarding]
    return Options(hint, [*moves, *boarding, *attacks], offers, move, move)


def _boarding(board: Map, state: State, tokens: list[Token]) -> list[Mark]:
    ids = tuple(token.id for token in tokens)
    ships = [carry.carriers(board, state, token) for token in tokens]
    return [
        Mark(
            "go",
            _names(at for at in ship.squares if at not in tokens[0].squares),
            Offer(f"Board {ship} on {span(ship.squares)}", spell(Load(ids, ship.id))),
        )
        for ship in ships[0]
        if all(ship in others for others in ships)
    ]


def _moves(board: Map, state: State, tokens: list[Token]) -> list[Mark]:
    ids, unit = tuple(token.id for token in tokens), board.unit[tokens[0].unit]
    reaches = [reach(board, state, token) for token in tokens]
    return [
        Mark(
            "go",
            [str(at)],
            Offer(f"Move to {at}", spell(Move(ids, at)), _needs_a_look(board, unit, at)),
            str(max(costs[at] for costs in reaches)),
            _names(covered(unit, at)),
        )
        for at in reaches[0]
        if at != tokens[0].square and all(at in costs for costs in reaches)
    ]


def _unloading(board: Map, state: State, tokens: list[Token]) -> Options:
    ids = tuple(token.id for token in tokens)
    places = set.intersection(*(set(carry.landings(board, state, token)) for token in tokens))
    marks = [
        Mark("go", [str(at)], Offer(f"Get off at {at}", spell(Unload(ids, at))))
        for at in sorted(places)
    ]
    why = f"unload {','.join(token.tag for token in tokens)}", ""
    hint = "Tap where it gets off." if marks else "It cannot get off here. Tap a square to ask why."
    return Options(hint, marks, elsewhere=why, at_enemy=why)


def _attacks(board: Map, state: State, tokens: list[Token]) -> list[Mark]:
    """Each target of these tokens, with the odds if all of them that can will fire."""
    firing: dict[Aim, list[int]] = {}
    for token in tokens:
        for target in () if token.attacked else attack.targets(board, state, token):
            firing.setdefault(target, []).append(token.id)
    # Of like tokens on one square, one stands for all.
    unlike = {_likeness(board, state, target): target for target in reversed(firing)}
    return [_attack(board, state, target, firing[target]) for target in reversed(unlike.values())]


def _likeness(board: Map, state: State, target: Aim) -> object:
    if isinstance(target, str) or board.unit[state.tokens[target].unit].carries:
        return target
    return replace(state.tokens[target], id=0)


def _attack(board: Map, state: State, target: Aim, ids: list[int]) -> Mark:
    is_base = isinstance(target, str)
    cells = _names(attack.mark(board, state, target)[1])
    chances = odds(attack.line_up(board, state, Attack(target, tuple(ids))))
    # A base seldom falls in one go, so the damage to expect says more.
    shelling = is_base and not chances.destroy
    tag = f"−{float(chances.average):.1f}" if shelling else percent(chances.destroy)
    line = f"attack {target} base with" if is_base else f"attack #{target} with"
    offer = Offer(f"Attack {attack.target_name(board, state, target)}", line, confirm=True)
    able = [token.id for token in attack.attackers(board, state, state.active, target)]
    return Mark("attack", cells, offer, tag, cells, ids, able)


def _needs_a_look(board: Map, unit: Unit, at: Square) -> bool:
    """A large token covers more than was tapped and may roll; a warning is best heard first."""
    return unit.size == "large" or bool(stuck_warning(board, unit, at))


def _corner(size: str) -> str:
    return " for its top left corner" if size == "large" else ""


def _names(squares: Iterable[Square]) -> list[str]:
    return [str(square) for square in squares]
