"""What each tap on a PTW board would mean."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from ptwgen.core.errors import InputError
from ptwgen.core.messages import N_, _, decimal, named
from ptwgen.core.words import find, typed
from ptwgen.ptw.language.spelling import spell
from ptwgen.ptw.model.commands import Aim, Attack, Buy, Command, Deploy, Load, Move, Unload
from ptwgen.ptw.model.map import Map, Square
from ptwgen.ptw.model.squares import covered, span
from ptwgen.ptw.model.state import State, Token
from ptwgen.ptw.model.units import Unit
from ptwgen.ptw.rules import attack, carry, mobilize
from ptwgen.ptw.rules.ground import stuck_warning
from ptwgen.ptw.rules.odds import odds
from ptwgen.ptw.rules.routes import reach
from ptwgen.views.chances import percent
from ptwgen.views.interface import Mark, Offer, Options

_HINTS = {
    "mobilize": N_("Pick a unit to buy, then tap where it goes."),
    "move": N_("Tap a token to see where it can go."),
    "attack": N_("Tap a marked target, or a token to see what it can hit."),
    "second-move": N_("Tap a token to spend the movement that it has left."),
}


def options(board: Map, state: State, ids: Sequence[int], unit: str | None) -> Options:
    """For the chosen tokens, or a unit to be placed, or neither."""
    if state.winner:
        return Options("")
    if unit:
        return _placing(board, state, unit)
    if not state.tokens.keys() >= set(ids):
        raise InputError(_("That token is no longer in play."))
    tokens = [state.tokens[id] for id in dict.fromkeys(ids)]
    if not tokens:
        if state.phase != "attack":
            return Options(_(_HINTS[state.phase]))
        marks = _attacks(board, state, state.army(state.active))
        return Options(_(_HINTS["attack"]) if marks else _("Nothing is left to attack."), marks)
    if len({(it.side, it.aboard) for it in tokens}) > 1:
        raise InputError(_("Choose tokens of one side that stand together."))
    if tokens[0].side != state.active:
        theirs = replace(state, active=tokens[0].side, phase="move")
        hint = _(
            "This is what {side} could reach and hit from here.", side=board.named(tokens[0].side)
        )
        return Options(hint, options(board, theirs, ids, None).marks)
    return (_unloading if tokens[0].aboard else _acting)(board, state, tokens)


def _placing(board: Map, state: State, name: str) -> Options:
    unit = board.unit.get(name) or find(name, board.units)
    command = Deploy if unit.name in state.reserves[state.active] else Buy
    marks = [
        _stop(board, unit, at, _("Put it on {square}", square=str(at)), command(unit.name, at))
        for at in mobilize.places(board, state, state.active, unit)
    ]
    hint = _where_to(unit) if marks else _("There is nowhere to put it.")
    why = f"{command.__name__.lower()} {typed(unit.name)}", ""
    return Options(hint, marks, elsewhere=why, at_enemy=why)


def _acting(board: Map, state: State, tokens: list[Token]) -> Options:
    tags = ",".join(token.tag for token in tokens)
    shoot, move = ("attack", f"with {tags}"), (f"move {tags}", "")
    attacks = [] if state.phase == "second-move" else _attacks(board, state, tokens)
    if state.phase == "attack":
        hint: str = _("Tap a marked target.") if attacks else _("It can hit nothing now.")
        return Options(hint, attacks, elsewhere=shoot, at_enemy=shoot)
    moves = _moves(board, state, tokens)
    hint = _where_to(board.unit[tokens[0].unit])
    if state.phase == "mobilize":
        hint = _("It can go to these squares in the Move phase.")
    elif not moves:
        hint = _("It cannot move. Tap a square to ask why not.")
    boarding = [] if state.phase == "mobilize" else _boarding(board, state, tokens)
    offers = [mark.offer for mark in boarding]
    return Options(hint, [*moves, *boarding, *attacks], offers, move, move)


def _boarding(board: Map, state: State, tokens: list[Token]) -> list[Mark]:
    ids = tuple(token.id for token in tokens)
    ships = [carry.carriers(board, state, token) for token in tokens]

    def mark(ship: Token) -> Mark:
        label = _("Board {unit} #{id} on {squares}", **token_blanks(ship))
        cells = names(at for at in ship.squares if at not in tokens[0].squares)
        return Mark("go", cells, offer_of(label, Load(ids, ship.id)))

    return [mark(ship) for ship in ships[0] if all(ship in others for others in ships)]


def _moves(board: Map, state: State, tokens: list[Token]) -> list[Mark]:
    ids, unit = tuple(token.id for token in tokens), board.unit[tokens[0].unit]
    reaches, marks = [reach(board, state, token) for token in tokens], []
    for at in reaches[0]:
        if at != tokens[0].square and all(at in costs for costs in reaches):
            label, cost = _("Move to {square}", square=str(at)), max(costs[at] for costs in reaches)
            marks.append(_stop(board, unit, at, label, Move(ids, at), str(cost)))
    return marks


def _unloading(board: Map, state: State, tokens: list[Token]) -> Options:
    ids = tuple(token.id for token in tokens)
    places = set.intersection(*(set(carry.landings(board, state, token)) for token in tokens))
    marks = [
        Mark("go", [str(at)], offer_of(_("Get off at {square}", square=str(at)), Unload(ids, at)))
        for at in sorted(places)
    ]
    why = f"unload {','.join(token.tag for token in tokens)}", ""
    hint = _("Tap where it gets off.")
    if not marks:
        hint = _("It cannot get off here. Tap a square to ask why.")
    return Options(hint, marks, elsewhere=why, at_enemy=why)


def _attacks(board: Map, state: State, tokens: list[Token]) -> list[Mark]:
    """Each target of these tokens, with the odds if all of them that can will fire."""
    firing: dict[Aim, list[int]] = {}
    for token in tokens:
        for target in attack.targets(board, state, token):
            firing.setdefault(target, []).append(token.id)
    # Identical tokens on one square get one mark between them.
    unlike = {_likeness(board, state, target): target for target in reversed(firing)}
    return [_attack(board, state, target, firing[target]) for target in reversed(unlike.values())]


def _likeness(board: Map, state: State, target: Aim) -> object:
    if isinstance(target, str) or board.unit[state.tokens[target].unit].carries:
        return target
    return replace(state.tokens[target], id=0)


def _attack(board: Map, state: State, target: Aim, ids: list[int]) -> Mark:
    is_base = isinstance(target, str)
    cells = names(attack.mark(board, state, target)[1])
    command = Attack(target, tuple(ids))
    chances = odds(attack.line_up(board, state, command))
    # A base seldom falls in one go, so the damage to expect says more.
    shelling = is_base and not chances.destroy
    tag = decimal(f"−{float(chances.average):.1f}") if shelling else percent(chances.destroy)
    line = f"attack {target} base with" if is_base else f"attack #{target} with"
    offer = Offer(
        _("Attack {target}", target=attack.target_name(board, state, target)), line, True, command
    )
    able = [token.id for token in attack.attackers(board, state, state.active, target)]
    return Mark("attack", cells, offer, tag, cells, ids, able)


def offer_of(label: str, command: Command, confirm: bool = False) -> Offer:
    return Offer(label, spell(command), confirm, command)


def _stop(board: Map, unit: Unit, at: Square, label: str, command: Command, tag: str = "") -> Mark:
    """A square that a token can be put on, or moved to."""
    # A large token covers more than was tapped and may roll; a warning is best heard first.
    confirm = unit.size == "large" or bool(stuck_warning(board, unit, at))
    return Mark("go", [str(at)], offer_of(label, command, confirm), tag, names(covered(unit, at)))


def token_blanks(token: Token) -> dict[str, object]:
    """For a label that says which token it means."""
    return {"unit": named(token.unit), "id": token.id, "squares": span(token.squares)}


def _where_to(unit: Unit) -> str:
    if unit.size == "large":
        return _("Tap a marked square for its top left corner, or another to ask why not.")
    return _("Tap a marked square, or another to ask why not.")


def names(squares: Iterable[Square]) -> list[str]:
    return [str(square) for square in squares]
