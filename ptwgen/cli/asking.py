"""Answering one line given to `ptwgen referee`, from the shell or at its prompt."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property, partial
from itertools import dropwhile, takewhile
from typing import Any, NamedTuple

import click
from msgspec.structs import replace

from ptwgen import catalog
from ptwgen.cli.ruling_flags import any_flags, command_for, rule_command
from ptwgen.core import bundled
from ptwgen.core.dice import Dice
from ptwgen.core.errors import InputError, quoted
from ptwgen.core.messages import _, named
from ptwgen.core.rulebook import MapRules
from ptwgen.core.ruling import Reason, Refusal, Ruling, because
from ptwgen.core.words import fold, split, typed
from ptwgen.files.sources import SourceFiles
from ptwgen.game import AnyGame
from ptwgen.reading.faults import UnreadError
from ptwgen.reading.interface import shown_form
from ptwgen.reading.lexicon import as_command
from ptwgen.reading.queries import read_query, vagueness, with_reading
from ptwgen.reading.questions import Asked, Query, Question, vocabulary, vocabulary_without_map
from ptwgen.reading.tokens import Line, Piece, mended

# The flags that are taken as given for a game's rulings, or with None for either game's.
Given = Callable[[AnyGame | None], Sequence[str]]


class Answer(NamedTuple):
    ruling: Ruling[Any]
    book: MapRules
    as_json: bool
    picture: Sequence[str] = ()
    query: Query = Query(kind="")
    again: "Callable[[Query], Answer] | None" = None  # Answers it with more dice or choices.


class _Setting(NamedTuple):
    """The flags that say what is being played."""

    map_ref: str | None
    units: tuple[str, ...]
    house: tuple[str, ...]
    locations: tuple[str, ...]


class _Table(NamedTuple):
    """One thing that the line may be about: a game, with a map or only with units."""

    game: AnyGame
    asked: Asked[Any]
    is_default: bool = False


class Asking:
    """One line. It is read with the names of each table in turn, until one gives it a meaning."""

    def __init__(self, args: Sequence[str], given: Given, preferred: AnyGame | None = None) -> None:
        self.args, self.given = tidied(args), given
        self.map_in_words = "--map" in self.args and "--map" not in " ".join(args).split()
        self.setting, self.flags = self._flags(None)
        self.text = as_command(" ".join(self.flags.pop("words")), [*catalog.questions(), "rule"])
        self.as_json, self.seed = self.flags.pop("as_json", False), self.flags.pop("seed", None)
        self.flag_args = list(dropwhile(lambda arg: not arg.startswith("--"), self.args))
        self.names: list[str] = []  # Those of the table that came nearest to reading the line.
        self.word = self.text.lower().partition(" ")[0]
        self.named = catalog.questions().get(self.word)
        first = self.named[0] if self.named and self.named[1].map != "any" else preferred
        self.games = sorted(catalog.GAMES.values(), key=lambda game: game is not first)
        if self.flags.pop("help", False):
            command = command_for(self.named[1]) if self.named else rule_command()
            command.make_context(self.word, ["--help"], parent=click.get_current_context().parent)

    def answer(self) -> Answer:
        if self.word in ("rule", "rules"):
            self.text = self.text.partition(" ")[2]
            if not re.search("[0-9]", self.text):
                return self._look_up()
        failures: list[tuple[InputError, Line]] = []
        for table in self._tables():
            board = table.asked.board
            known = vocabulary_without_map(table.asked.units, table.game.map_type.letters)
            line = Line(self.text, vocabulary(board) if board else known)
            try:
                question, query = read_query(line, table.game.questions, self.flags)
            except InputError as failure:
                failures.append((failure, line))
                continue
            only_terrain = query.ground and not (board or query.units or line.has("hazard", "mega"))
            if only_terrain and any(not earlier.unknown for _failure, earlier in failures):
                break  # "Can I cross a lake?" may be about a game that has lakes but no roll.
            if board or question.map != "default":
                return self._judged(table, question, query)
            return self._judged(self._default(table.game, table.asked.units), question, query)
        error, line = min(failures, key=lambda it: (len(it[1].unknown), vagueness(it[0])))
        self.names = line.known.in_both(
            typed(it) for kind in line.known.things.values() for it in kind
        )
        return self._unread(line, error)

    def _unread(self, line: Line, error: InputError) -> Answer:
        """A line that no table reads may ask about a rule, or have a slip in it."""
        from ptwgen.reading.rule_questions import rule_for

        if self.word in ("rule", "rules"):
            return self._look_up()
        refusal = error
        if not self.flags:
            try:
                return self._rule(rule_for(line, error, lambda: self._book))
            except InputError as nearest:
                refusal = nearest
        if slips := mended(line):
            with suppress(UnreadError):
                return self._without(slips)
        if self.named and self.setting.map_ref and not self.given(None):
            catalog.question_for(self.word, self._board(self.setting))
        if isinstance(error, UnreadError) and self.named:
            raise error.showing(f"{self.word} {shown_form(self.named[1].form)}")
        raise refusal

    def _without(self, slips: dict[Piece, str]) -> Answer:
        """The answer to the line with its typing slips mended, saying that they were."""
        notes: list[Reason] = []
        for slip, word in reversed(slips.items()):
            given = quoted(self.text[slip.start : slip.end])
            notes.insert(
                0, because(_("{typed} is read as {word}.", typed=given, word=quoted(word)))
            )
            self.text = self.text[: slip.start] + word + self.text[slip.end :]
        found = self.answer()
        reasons = (*dict.fromkeys(notes), *found.ruling.reasons)
        return found._replace(ruling=replace(found.ruling, reasons=reasons))

    def _flags(self, game: AnyGame | None) -> tuple[_Setting, dict[str, Any]]:
        args = [*self.given(game), *self.args]
        flags = any_flags().make_context("ptwgen referee", args).params
        setting = _Setting(*(flags.pop(name) for name in _Setting._fields))
        said = {name: it for name, it in flags.items() if it is not None and it is not False}
        return setting, {name: it for name, it in said.items() if it != () or name == "words"}

    def _tables(self) -> Iterator[_Table]:
        """The cheapest to load come first."""
        own_map = any(arg.partition("=")[0] == "--map" for arg in self.args)
        if own_map:
            asked = Asked.on(board := self._board(self.setting))
            yield _Table(catalog.game_of(board), asked)
            if self.named and self.named[1].map == "any":  # A bare roll of the other game.
                units = catalog.load_units((), self.named[0].id)
                yield _Table(self.named[0], replace(asked, board=None, units=units))
            return
        bare, errors = [], []
        for game in self.games:
            setting = self._flags(game)[0]
            try:
                asked = self._load(setting, game)
            except InputError as error:
                errors.append(error)  # Its --units may be the other game's.
                continue
            if asked.board is None:
                bare.append((game, setting))
            yield _Table(game, asked)
        if len(errors) == len(self.games):
            raise errors[0]
        for game, setting in bare:
            sets = (*catalog.bundled_unit_sets(game.id), *setting.units)
            yield _Table(game, asked := self._load(setting._replace(units=sets), game))
            if any(it.map == "default" for it in game.questions):
                yield self._default(game, asked.units)

    def _default(self, game: AnyGame, units: Sequence[Any]) -> _Table:
        board = self._board(self._flags(game)[0])
        units = tuple({it.name: it for it in (*units, *board.units)}.values())
        return _Table(game, Asked.on(replace(board, units=units)), True)

    def _board(self, setting: _Setting) -> catalog.AnyMap:
        ref, units, house, locations = setting
        sources = SourceFiles(pictures=False)
        return catalog.load_map(ref or bundled.DEFAULT_MAP, units, house, sources, locations)

    def _load(self, setting: _Setting, game: AnyGame | None) -> Asked[Any]:
        ref, units, house, locations = setting
        if ref or (locations and self.named and self.named[1].map == "default"):
            return Asked.on(self._board(setting))
        if locations:
            raise InputError(_("--location moves an overlay of a map, so it needs --map"))
        known = catalog.load_units(units, game.id) if game else ()
        return Asked(None, known, catalog.load_house(house))

    @cached_property
    def _book(self) -> MapRules:
        asked = self._load(self.setting, None)
        return catalog.rules_on(asked.board, asked.house)

    def _look_up(self) -> Answer:
        from ptwgen.reading.rule_questions import look_up

        return self._rule(look_up(self.text, self._book))

    def _rule(self, ruling: Ruling[Any]) -> Answer:
        words = re.sub(r"[^\w.=\- ]", " ", self.text.replace("'", "")).split()
        facts = ruling.facts | {"read_as": " ".join(["rule", *words, *self._more()])}
        return Answer(replace(ruling, facts=facts), self._book, self.as_json)

    def _more(self) -> list[str]:
        """The flags, beside --map and --units, that a ruling depends on."""
        setting = self.setting
        places = (f'--location "{it}"' for it in setting.locations)
        said = [f"--map {typed(setting.map_ref or '')}"] if self.map_in_words else []
        return [*said, *(f"--house {it}" for it in setting.house), *places]

    def _judged(self, table: _Table, question: Question, query: Query) -> Answer:
        asked = table.asked.about(query, Dice(query.rolls, self.seed))
        try:
            ruling = question.judge(asked)
        except Refusal as refusal:
            ruling = refusal.ruling
        if table.is_default and asked.board:
            # Players who forgot --map must not take the answer to be about their own board.
            text = _("This is on {map}; --map picks another.", map=named(asked.board.name))
            ruling = replace(ruling, reasons=(*ruling.reasons, because(text)))
        ruling = with_reading(question, asked, ruling, self._more())
        book = catalog.rules_on(asked.board, asked.house)
        if question.scene and not self.as_json:
            picture = table.game.terminal.draw_scene(asked.board, question.scene(asked))
            return Answer(ruling, book, False, picture)
        return Answer(ruling, book, self.as_json, (), query, partial(self._judged, table, question))


def tidied(args: Sequence[str]) -> list[str]:
    """The arguments as click needs them, with "--rolls 3 4 6" and "on mill-crossing" as flags."""
    rest = [*split(args[0]), *args[1:]][::-1] if args else []
    found: list[str] = []
    while rest:
        arg = rest.pop()
        if (
            arg.lower() in ("--rolls", "--roll", "--dice")
            and rest
            and (arg != "--dice" or "/" not in rest[-1])
        ):
            run = [rest.pop(), *takewhile(re.compile("([0-9,]+|and)$").match, reversed(rest))]
            # A number just before a word is a count: "--rolls 5,4,2 2 tanks vs tank".
            counts = len(run) <= len(rest) and not rest[-len(run)].startswith("--")
            run = run[:-1] if counts and run[1:] else run
            del rest[len(rest) - len(run) + 1 :]
            found += ["--rolls", ",".join(it for it in run if it != "and")]
        elif arg.lower() in ("on", "in", "map") and "--map" not in args and (size := _map_at(rest)):
            rest[:0] = [" ".join(rest.pop() for _n in range(size)).rstrip("?,."), "--map"]
        else:
            found.append("to" if re.fullmatch("-+>", arg) else arg)
    return found


def _map_at(rest: Sequence[str]) -> int:
    names = ((n, " ".join(rest[: -n - 1 : -1]).rstrip("?,.")) for n in (1, 2) if rest[n - 1 :])
    return next((size for size, name in names if fold(name) in _maps()), 0)


@cache
def _maps() -> set[str]:
    return set(map(fold, bundled.names(bundled.MAPS)))
