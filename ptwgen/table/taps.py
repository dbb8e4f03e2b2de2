"""Putting what a page sent to a tracked game."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import chain, repeat
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Raw, Struct
from msgspec.structs import replace

from ptwgen.core.dice import Dice, TooFewDice
from ptwgen.core.errors import InputError
from ptwgen.core.messages import _, sentence, to_json
from ptwgen.core.ruling import Refusal, Ruling, if_allowed
from ptwgen.table import typed_box
from ptwgen.table.answers import Answer, answer, wanted
from ptwgen.table.messages import from_json
from ptwgen.table.rulings import check_stops
from ptwgen.tracked import Stale, TrackedGame, commands, looking
from ptwgen.tracked.commands import Computer, OwnCommand

MAX_EDITS = 500
_MISSED_SHOWN = 3

Edits = Annotated[list[Raw], Meta(max_length=MAX_EDITS)]
Id = Annotated[str, Meta(max_length=64, pattern=r"^[\w-]*$")]


class Pointed(Struct, forbid_unknown_fields=True):
    """A tap on a cell that has no mark, with these tokens or this unit in hand."""

    cell: Annotated[str, Meta(max_length=20)]
    enemy: bool = False
    tokens: list[int] = []
    unit: str | None = None


class Correction(Struct, forbid_unknown_fields=True):
    edits: Edits = []
    computer: Computer | None = None


class Tap(Struct, forbid_unknown_fields=True):
    """One of `line`, `command`, `pointed` and `correction`."""

    seen: int  # The revision that the player was looking at,
    step: str | None = None  # and the turn and step that they meant it for.
    id: Id = ""  # A repeat of one that was done is answered as done.
    ask: bool = False
    line: Annotated[str, Meta(max_length=4000)] = ""
    command: Raw = Raw()
    pointed: Pointed | None = None
    correction: Correction | None = None


class Judged(NamedTuple):
    state: Any  # After those that were allowed.
    allowed: list[tuple[str, Ruling[Any]]]
    refused: dict[int, Answer]  # By place in the list.
    edits: list[Raw]  # With their tokens' ids as they are now.
    made: list[list[int]]  # The ids that each gave to new tokens.
    renumbered: dict[int, int]  # Those ids, by what they were. 0 if it is no longer made.


class _Kind(Struct):
    do: str


class _Names(Struct):
    """The fields by which edits name tokens."""

    token: int = 0
    carrier: int = 0
    tokens: list[int] = []


def rule_on(game: TrackedGame, tap: Tap) -> Answer | None:
    """None if it was done. With `ask`, or too few real dice, nothing is."""
    if tap.id in game.history.ids:
        return None
    try:
        if tap.command or tap.pointed or tap.correction or tap.ask:
            _check_moment(game, tap)
            return _correct(game, tap.correction, tap) if tap.correction else _tapped(game, tap)
        before = game.revision
        ruling = typed_box.answer_to(game, tap.line, partial(_typed, game, tap))
        return answer(ruling, game.board) if game.revision == before else None
    except Stale:
        return _too_late(game, tap.seen)
    except Refusal as refusal:
        return answer(refusal.ruling, game.board)
    except TooFewDice as short:
        return replace(preview(game, _parsed(game, _line_of(game, tap))), wanted=wanted(short))


def judged(game: TrackedGame, edits: Sequence[Raw], made: Sequence[list[int]] = ()) -> Judged:
    """Each edit after those before it. One that is refused is passed over.

    `made` is from the last try. If another device has since taken those ids, the edits that name
    them follow their tokens.
    """
    board, rules, state, app = game.board, game.rules, game.state, game.rules.app
    tried = Judged(state, [], {}, [], [], {})
    for place, edit in enumerate(edits):
        edit, new = _renumbered(edit, tried.renumbered), []
        try:
            line = _spelled(game, state, edit)
            command = rules.language.parse(board, state, line)
            ruling = if_allowed(rules.referee.decide(board, state, command, Dice(real=())))
        except Refusal as refusal:
            tried.refused[place] = answer(refusal.ruling, board)
        except InputError as error:
            tried.refused[place] = Answer(False, f"{sentence(error.faults[0].cause).rstrip('.')}.")
        else:
            state, new = rules.after(board, state, ruling.events), app.added(ruling.events)
            tried.allowed.append((line, ruling))
        tried.edits.append(edit)
        tried.made.append(new)
        was = made[place] if place < len(made) else []
        tried.renumbered.update(zip(was, chain(new, repeat(0)), strict=False))
    return tried._replace(state=state)


def _renumbered(edit: Raw, ids: Mapping[int, int]) -> Raw:
    names = from_json(bytes(edit), _Names)
    now = {
        "token": names.token and ids.get(names.token, names.token),
        "carrier": names.carrier and ids.get(names.carrier, names.carrier),
        "tokens": [ids.get(id, id) for id in names.tokens],
    }
    fields = from_json(bytes(edit), dict[str, Any])
    return Raw(to_json({key: now.get(key, value) for key, value in fields.items()}))


def preview(game: TrackedGame, command: Any) -> Answer:
    """The ruling and the odds, and the real dice that doing it would take."""
    found = answer(game.referee.ask(game.board, game.state, command), game.board)
    try:
        game.referee.decide(game.board, game.state, command, Dice(real=()))
    except TooFewDice as short:
        found.wanted = wanted(short)
    return replace(found, command=command)


def _tapped(game: TrackedGame, tap: Tap) -> Answer | None:
    if own := _own_command(game, tap):
        if tap.ask:
            return Answer(True, commands.entry_for(game.board, game.history, own).verdict)
        game.manage(own, tap.id)
        return None
    line = _line_of(game, tap)
    if tap.ask:
        return preview(game, _parsed(game, line))
    game.do(_parsed(game, line), line, tap.id)
    return None


def _typed(game: TrackedGame, tap: Tap, line: str) -> Ruling[Any]:
    """A line that only looks at the game may be sent at any moment."""
    word, rest = looking.first_word(line)
    if word in looking.WORDS:
        return looking.look(game, word, rest)
    _check_moment(game, tap)
    if own := commands.parse(game.board, word, rest):
        return game.manage(own, tap.id)
    return game.do(_parsed(game, line), line.strip(), tap.id)


def _check_moment(game: TrackedGame, tap: Tap) -> None:
    if tap.seen != game.revision or tap.step not in (None, game.step):
        raise Stale("")


def _line_of(game: TrackedGame, tap: Tap) -> str:
    if tap.command:
        return _spelled(game, game.state, tap.command)
    return _line_for(game, tap.pointed) if tap.pointed else tap.line


def _parsed(game: TrackedGame, line: str) -> Any:
    if game.computer_to_play:
        raise Refusal(_("It is the computer's turn."), kind="not-now")
    check_stops(line)
    return game.rules.language.parse(game.board, game.state, line)


def _correct(game: TrackedGame, correction: Correction, tap: Tap) -> Answer | None:
    allowed, refused = judged(game, correction.edits)[1:3]
    if refused:
        return next(iter(refused.values()))
    if tap.ask:
        return Answer(True, _("Allowed."), [ruling.verdict for _line, ruling in allowed])
    if not (allowed or correction.computer):
        return Answer(False, _("There is nothing to correct."))
    game.correct(allowed, correction.computer, tap.id)
    return None


def _own_command(game: TrackedGame, tap: Tap) -> OwnCommand | None:
    if not tap.command:
        return commands.parse(game.board, *looking.first_word(tap.line))
    if from_json(bytes(tap.command), _Kind).do in commands.KINDS:
        own: OwnCommand = from_json(bytes(tap.command), OwnCommand)  # type: ignore[arg-type]
        return own
    return None


def _spelled(game: TrackedGame, state: Any, data: Raw) -> str:
    """Parsing this line checks the command as if it had been typed."""
    command = from_json(bytes(data), game.referee.Command)
    try:
        return game.rules.language.spell(game.board, state, command)
    except (ValueError, OverflowError):
        raise InputError(_("that names a place far outside any map")) from None


def _line_for(game: TrackedGame, it: Pointed) -> str:
    options = game.rules.app.options(game.board, game.state, it.tokens, it.unit)
    if not (around := options.at_enemy if it.enemy else options.elsewhere):
        raise Refusal(_("There is nothing to do there now."), kind="not-now")
    return f"{around[0]} {it.cell} {around[1]}".strip()


def _too_late(game: TrackedGame, seen: int) -> Answer:
    first = max(min(seen, game.revision - 1), game.revision - _MISSED_SHOWN, 0)
    verdict = _("Not done: someone else got there first. Look again, then repeat it.")
    if seen == game.revision:
        verdict = _("Not done: that was meant for an earlier step. Look again, then repeat it.")
    return Answer(False, verdict, [it.verdict for it in game.history.entries[first:]], kind="stale")
