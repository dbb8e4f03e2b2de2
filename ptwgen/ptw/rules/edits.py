"""Corrections that make the record match the table. They obey no rule but that tokens must fit."""

from collections.abc import Callable

from ptwgen.core.errors import InputError, quoted, suggest
from ptwgen.core.ruling import Refusal, Ruling, because
from ptwgen.core.sides import SIDES, Side, enemy, parse_side
from ptwgen.core.words import find, fold, listed
from ptwgen.ptw.language.phrases import MAX_COUNT, number
from ptwgen.ptw.language.picking import Line, Mention, alike, mentioned
from ptwgen.ptw.model import events as e
from ptwgen.ptw.model.apply import apply
from ptwgen.ptw.model.commands import COMMANDS, Edit
from ptwgen.ptw.model.map import Map
from ptwgen.ptw.model.state import PHASES, State, Token
from ptwgen.ptw.rules.carry import no_berth
from ptwgen.ptw.rules.mobilize import no_place
from ptwgen.ptw.rules.room import newcomer, obstacle
from ptwgen.ptw.rules.setup import read_placements
from ptwgen.ptw.rules.turn import PHASE_NAMES, on_board

Change = tuple[str, list[e.Event]]


def edit(board: Map, state: State, command: Edit) -> Ruling[e.Event]:
    what = command.words[0].casefold() if command.words else ""
    if what not in EDITS:
        lead = f"there is no edit called {quoted(what)}" if what else "say what to edit"
        raise InputError(f"{lead}{suggest(what, EDITS)}")
    usage = next(it.form for it in COMMANDS if it.form.startswith(f"edit {what} "))
    line = Line(board, ["edit", *command.words], usage, start=2)
    text, events = EDITS[what](state, line)
    line.finish()
    return Ruling(True, f"Edit: {text}.", events=tuple(events))


def _side(line: Line) -> Side:
    return parse_side(line.word("a side"))


def _amount(line: Line, what: str, now: int) -> int:
    """A number, or with a sign a change to the present one."""
    word = line.word("a number")
    if not word.startswith(("+", "-")):
        return number(word, what)
    change = number(word[1:], f"a change to {what}")
    return number(str(now + change if word[0] == "+" else now - change), what)


def _option(line: Line, what: str, *options: str) -> str:
    word = fold(line.word(what)).replace("_", "-")
    if word not in options:
        raise InputError(f"{quoted(word)} is not {what}{suggest(word, options)}")
    return word


def _mention(line: Line, then: int) -> tuple[Mention, Side | None]:
    side = line.skip(*SIDES)
    return line.mention(then), parse_side(side) if side else None


def _tokens(state: State, line: Line, then: int = 0) -> list[Token]:
    mention, side = _mention(line, then)
    tokens = mentioned(state, mention, side)
    return tokens if mention.ids else alike(line, mention, tokens)[: mention.many or 1]


def _token(state: State, line: Line, then: int = 1) -> Token:
    token, *others = _tokens(state, line, then)
    if others:
        raise line.misused("name one token")
    return token


def _funds(state: State, line: Line) -> Change:
    side = _side(line)
    amount = _amount(line, "funds", state.funds[side])
    return f"{side}'s funds go from {state.funds[side]} to {amount}", [e.FundsSet(side, amount)]


def _base(state: State, line: Line) -> Change:
    side = _side(line)
    damage = _amount(line, "damage", state.base_damage[side])
    text = f"the damage on {side}'s base goes from {state.base_damage[side]} to {damage}"
    taken, health = state.base_damage | {side: damage}, line.board.house_rules.base_health
    winners = [enemy(it) for it in SIDES if taken[it] >= health]
    if len(winners) > 1:
        why = because("The game ends when the first one does.", "victory")
        raise Refusal("Both bases cannot have fallen.", why)
    events: list[e.Event] = [e.BaseDamageSet(side, damage)]
    if (winner := next(iter(winners), None)) != state.winner:
        text += f", so {winner} wins" if winner else ", so the game goes on"
        events.append(e.Won(winner))
    return text, events


def _add(state: State, line: Line) -> Change:
    board = line.board
    placements = read_placements(line.rest, board)
    line.at = len(line.words)
    side, unit, square = placements[0].side, board.unit[placements[0].unit], placements[0].square
    events: list[e.Event] = []
    tags = []
    for _ in placements:
        if reason := obstacle(board, state, newcomer(side, unit), square):
            raise no_place(unit, square, reason, len(events), len(placements))
        events.append(e.Placed(state.last_id + 1, side, unit.name, square, "edit"))
        state = apply(board, state, events[-1])
        tags.append(f"#{state.last_id}")
    return f"added {side} {unit.name} {listed(tags)} on {square}", events


def _named(tokens: list[Token]) -> str:
    return listed(f"{token.side} {token}" for token in tokens)


def _remove(state: State, line: Line) -> Change:
    tokens = _tokens(state, line)
    tokens += [rider for it in tokens for rider in state.passengers(it) if rider not in tokens]
    return f"removed {_named(tokens)}", [e.Removed(tuple(token.id for token in tokens))]


def _move(state: State, line: Line) -> Change:
    tokens = _tokens(state, line, then=1)
    square = line.square()
    events: list[e.Event] = []
    for token in tokens:
        if reason := obstacle(line.board, state, token, square):
            raise Refusal(f"{token} cannot be put on {square}.", reason)
        events.append(e.TokenSet(token.id, square=square))
        state = apply(line.board, state, events[-1])
    return f"put {_named(tokens)} on {square}", events


def _load(state: State, line: Line) -> Change:
    token, carrier = _token(state, line), _token(state, line, then=0)
    if reason := no_berth(line.board, state, token, carrier):
        raise Refusal(f"{token} cannot be put aboard {carrier}.", reason)
    return f"put {_named([token])} aboard {carrier}", [e.Boarded(token.id, carrier.id, 0)]


def _damage(state: State, line: Line) -> Change:
    if len(line.rest) == 3 and line.rest[1].casefold() == "base":
        del line.words[line.at + 1]  # "edit damage red base 12" can only mean one thing.
        return _base(state, line)
    token = on_board(_token(state, line))
    damage, health = _amount(line, "damage", token.damage), line.board.unit[token.unit].health
    if damage >= health:
        how = because(f"To take it off the board, use 'edit remove {token.tag}'.", "attack")
        raise Refusal(f"{token} has {health} health, so {damage} damage would destroy it.", how)
    return f"{_named([token])} has {damage} damage", [e.TokenSet(token.id, damage=damage)]


def _spent(state: State, line: Line) -> Change:
    token = _token(state, line)
    movement = line.board.unit[token.unit].movement
    spent = number(line.word("a number"), f"the movement used by {token}", 0, movement)
    text = f"{_named([token])} has used {spent} of its {movement} movement"
    return text, [e.TokenSet(token.id, spent=spent)]


def _attacked(state: State, line: Line) -> Change:
    token = _token(state, line)
    attacked = _option(line, "an answer", "yes", "no") == "yes"
    text = f"{_named([token])} has {'' if attacked else 'not '}attacked this turn"
    return text, [e.TokenSet(token.id, attacked=attacked)]


def _control(state: State, line: Line) -> Change:
    if len(line.rest) < 2:
        raise line.misused("name a location and a side")
    name = find(" ".join(line.rest[:-1]), line.board.locations, "location").name
    line.at = len(line.words) - 1
    side = None if line.skip("none", "nobody") else _side(line)
    return f"{side or 'nobody'} controls {name}", [e.ControlChanged(name, side)]


def _reserves(state: State, line: Line) -> Change:
    side = _side(line)
    count = number(line.word("a number"), "the number in reserves", 0, MAX_COUNT)
    name = find(line.word("a unit"), line.board.units).name
    units = (*(unit for unit in state.reserves[side] if unit != name), *[name] * count)
    return f"{side} has {count} {name} in reserves", [e.ReservesSet(side, units)]


def _terrain(state: State, line: Line) -> Change:
    square = line.square()
    kind = _option(line, "a side of a tunnel square", "tunnel", "wasteland")
    if line.board.terrain[square] != "tunnel":
        why = because("Only tunnel squares change during a game.", "square.tunnel")
        raise Refusal(f"{square} is not a tunnel on this map.", why)
    return f"{square} is now {kind}", [e.TunnelSet(square, kind == "wasteland")]


def _phase(state: State, line: Line) -> Change:
    line.words[line.at :] = ["-".join(line.rest)] if line.rest else []
    phase = PHASES[PHASES.index(_option(line, "a phase", *PHASES))]
    return f"it is {state.active}'s {PHASE_NAMES[phase]} phase", [e.PhaseBegan(phase)]


def _active(state: State, line: Line) -> Change:
    side = _side(line)
    return f"it is {side}'s {PHASE_NAMES[state.phase]} phase", [e.TurnSet(side, state.round)]


def _round(state: State, line: Line) -> Change:
    round = number(line.word("a number"), "the round", 1, 9999)
    return f"it is round {round}", [e.TurnSet(state.active, round)]


EDITS: dict[str, Callable[[State, Line], Change]] = {
    "funds": _funds,
    "add": _add,
    "remove": _remove,
    "move": _move,
    "load": _load,
    "damage": _damage,
    "spent": _spent,
    "attacked": _attacked,
    "base": _base,
    "control": _control,
    "reserves": _reserves,
    "terrain": _terrain,
    "phase": _phase,
    "side": _active,
    "round": _round,
}
