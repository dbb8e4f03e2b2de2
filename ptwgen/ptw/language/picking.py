"""Working out which tokens a player means."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ptwgen.core.cells import is_cell
from ptwgen.core.errors import InputError, quoted
from ptwgen.core.ruling import Choice, Refusal, hint
from ptwgen.core.sides import Side
from ptwgen.core.words import find, listed, typed
from ptwgen.ptw.language.phrases import count, is_number, names_unit
from ptwgen.ptw.language.spelling import line_of
from ptwgen.ptw.model.map import Map, Square
from ptwgen.ptw.model.state import State, Token
from ptwgen.ptw.rules.room import tally
from ptwgen.ptw.rules.turn import existing


class Mention(NamedTuple):
    """Tokens as a player named them: by ids, or by square and perhaps by unit."""

    start: int  # These two are where it stands among the line's words.
    end: int
    many: int | None = None
    ids: tuple[int, ...] = ()
    square: Square | None = None
    unit: str | None = None


class Line:
    """A command's words, read from left to right."""

    def __init__(self, board: Map, words: Sequence[str], usage: str, start: int = 1) -> None:
        self.board = board
        self.words = list(words)
        self.usage = usage
        self.at = start

    @property
    def rest(self) -> list[str]:
        return self.words[self.at :]

    def misused(self, cause: str) -> InputError:
        return InputError(f"{cause}; write: {self.usage}")

    def word(self, what: str) -> str:
        if not self.rest:
            raise self.misused(f"{what} is missing")
        self.at += 1
        return self.words[self.at - 1]

    def skip(self, *options: str) -> str | None:
        """Take the next word if it is one of these."""
        if self.rest and self.rest[0].casefold() in options:
            return self.word("").casefold()
        return None

    def side(self) -> Side | None:
        """Take the next words if they name a side."""
        side, rest = self.board.leading_side(self.rest)
        self.at = len(self.words) - len(rest)
        return side

    def before(self, *stops: str) -> bool:
        """Whether there is a next word, and it is none of these."""
        return bool(self.rest) and self.rest[0].casefold() not in stops

    def square(self) -> Square:
        if len(self.rest) > 1:
            self.skip("to", "via", "at", "on")
        return self.board.square(self.word("a square"))

    def finish(self) -> None:
        if self.rest:
            raise self.misused(f"{quoted(' '.join(self.rest))} is not expected here")

    def mention(self, then: int = 0) -> Mention:
        """Reads [N] #ID[,#ID...], [N] [UNIT] SQUARE or [N] UNIT@SQUARE.

        At least `then` words must follow, which tells a unit called T34 from the square.
        """
        start = self.at
        counted = len(self.rest) > then + 1 and is_number(self.rest[0])
        many = count(self.word("")) if counted else None
        word = self.word("a token's square or id")
        if word.startswith("#") and "@" not in word and not names_unit(self.board, word):
            return Mention(start, self.at, many, _ids(word))
        name, _, place = word.rpartition("@")
        if is_number(word):
            raise self.misused(f"{quoted(word)} needs a square after it, or a # before it")
        more = self.before("with", "rolls", "hit")
        exact = names_unit(self.board, word) and len(self.rest) > then
        if more and (exact or not (name or is_cell(word))):
            name, place = word, ""
        unit = find(name, self.board.units).name if name else None
        if not place and len(self.rest) > 1:
            self.skip("from")
        square = self.board.square(place) if place else self.square()
        return Mention(start, self.at, many, (), square, unit)

    def unit_alone(self, state: State) -> Mention | None:
        """Reads "[N] UNIT" if "to" is next, for the active side's tokens wherever they stand."""
        start, size = self.at, 1 + bool(self.rest and is_number(self.rest[0]))
        if [word.casefold() for word in self.rest[size : size + 1]] != ["to"]:
            return None
        word = self.rest[size - 1]
        if is_cell(word) or "@" in word or word.startswith("#"):
            return None
        many = count(self.word("")) if size > 1 else None
        unit = find(self.word(""), self.board.units).name
        tokens = {it.square: it for it in state.army(state.active) if it.unit == unit}
        if not tokens:
            raise Refusal(f"{state.active.title()} has no {unit} on the board.")
        places = {at: Mention(start, self.at, many, (), at, unit) for at in sorted(tokens)}
        if len(places) > 1:
            choices = tuple(
                Choice(f"{unit} on {at}", self.reworded(it, [tokens[at]], with_side=False))
                for at, it in places.items()
            )
            raise Refusal(f"Which {unit} do you mean?", choices=choices)
        return next(iter(places.values()))

    def reworded(self, mention: Mention, kind: Sequence[Token], with_side: bool) -> str:
        """This line, naming that kind of token."""
        tags = ",".join(token.tag for token in kind)
        place = f"{typed(kind[0].unit)}@{mention.square}" if mention.square else tags
        named = [*[kind[0].side] * with_side, *[str(mention.many)] * bool(mention.many), place]
        before, after = self.words[: mention.start], self.words[mention.end :]
        return " ".join(part for part in (line_of(before), *named, line_of(after)) if part)


def _ids(word: str) -> tuple[int, ...]:
    if not re.fullmatch(r"#[0-9]{1,9}(,#?[0-9]{1,9})*", word):
        raise InputError(f"{quoted(word)} is not a token's id; 'status' shows them, as #3")
    return tuple(dict.fromkeys(map(int, re.findall("[0-9]+", word))))


def mentioned(state: State, mention: Mention, sides: Sequence[Side] | None) -> list[Token]:
    """Every token that fits the mention. A square stands only for the tokens of `sides`."""
    if mention.square is None:
        return [existing(state, id) for id in mention.ids]
    there = state.on(mention.square)
    theirs = [it for it in there if sides is None or it.side in sides]
    found = [it for it in theirs if mention.unit in (None, it.unit)]
    if not found:
        wanted = " ".join(filter(None, (listed(sides or (), "or"), mention.unit or "token")))
        holds = f" It holds {tally(there)}." if there else ""
        aboard = any(it.unit == mention.unit for ship in there for it in state.passengers(ship))
        how = [hint("A passenger gets off with 'unload'.", "carry.aboard")] if aboard else []
        raise Refusal(f"There is no {wanted} on {mention.square}.{holds}", *how)
    return found


def alike(line: Line, mention: Mention, tokens: Sequence[Token]) -> list[Token]:
    """The tokens, if they are enough and all of a kind; if not, the player must choose."""
    kinds: dict[tuple[Side, str], list[Token]] = {}
    for token in tokens:
        kinds.setdefault((token.side, token.unit), []).append(token)
    if len(kinds) > 1:
        both = len({side for side, _ in kinds}) > 1 and bool(mention.square)
        choices = tuple(
            Choice(
                f"{side} {unit} {listed(token.tag for token in kind)}",
                line.reworded(mention, kind, both),
            )
            for (side, unit), kind in kinds.items()
        )
        names = "That could be" if mention.square else "Take one kind at a time:"
        raise Refusal(f"Which do you mean? {names} {tally(tokens, 'or')}.", choices=choices)
    if mention.many and mention.many > len(tokens):
        raise Refusal(f"You named {mention.many}, but there is only {tally(tokens)}.")
    return list(tokens)


def how_many(mention: Mention, tokens: Sequence[Token]) -> int | None:
    """A command's `count`: ids stand for all those tokens, and a square for one."""
    wanted = mention.many or len(mention.ids) or 1
    return wanted if wanted < len(tokens) else None
