"""Finds every way in which a rule of the grammar takes a whole line."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property, partial
from typing import Any, NamedTuple

from ptwgen.core.errors import nearest, quoted
from ptwgen.core.messages import N_, _, listed
from ptwgen.core.words import typed
from ptwgen.reading.faults import FollowUp, UnreadError
from ptwgen.reading.grammar import GRAMMAR
from ptwgen.reading.lexicon import word_for, words
from ptwgen.reading.tokens import Line

_MOST_STEPS = 60_000
_ITEM = re.compile(r"(!*)(\w+[:=])?(\w+|\.+|\S)(?:\^(\w+))?([?*+]?)")
_Marks = tuple[str, str, str, str, str]  # An item's five parts: !, key:, word, ^what and ?.

# What a line may lack: the question to put, and the keyword that goes before its answer.
LACKS = {
    "unit": (N_("Which unit?"), ""),
    "token": (N_("Which token?"), ""),
    "target": (N_("What is the target?"), "vs"),
    "aim": (N_("What is the target?"), ""),
    "attackers": (N_("Who attacks?"), "with"),
    "start": (N_("Where does it start?"), "from"),
    "goal": (N_("Where to?"), "to"),
    "place": (N_("Where?"), ""),
    "side": (N_("Which side?"), ""),
    "number": (N_("What is the number?"), ""),
    "dice": (N_("What did the dice show?"), "roll"),
    "counts": (N_("How many tokens has each side, as in 3:1?"), ""),
    "location": (N_("Which location?"), ""),
}


class Said(tuple[tuple[str, Any], ...]):
    """What a rule captured, in order. `span` is where it stands in the line's text."""

    span = 0, 0

    def all(self, *keys: str) -> list[Any]:
        return [value for key, value in self if key in keys]

    def one(self, key: str) -> Any:
        """None if it was not said. Saying it in two ways leaves the line with no meaning."""
        first, *others = dict.fromkeys(self.all(key)) or [None]
        if others:
            raise UnreadError(_("That line says two things where only one can hold."))
        return first


# Where each match ends, and its captures.
_Found = Iterable[tuple[int, tuple[tuple[str, Any], ...]]]
_Match = Callable[["_Parse", int], _Found]


class _Parse:
    def __init__(self, line: Line) -> None:
        self.line = line
        self.memo: dict[tuple[str, int], _Found] = {}
        self.furthest = self.steps = self.peeking = 0
        self.lacks = ""

    def then(self, found: _Found, match: _Match) -> _Found:
        if match is _skip:  # Only the earliest end matters, and no capture does.
            return _skip(self, min(at for at, _said in found))
        longer = {(end, said + more): 0 for at, said in found for end, more in match(self, at)}
        self.steps += len(longer)
        if self.steps > _MOST_STEPS:
            raise UnreadError(_("That line can be read in too many ways. Make it shorter."))
        return longer


def parses(rule: str, line: Line) -> list[Said]:
    """At least one, or an UnreadError that says how far the line was understood."""
    parse = _Parse(line)
    if not line.unknown:
        ends = _rule(rule).match(parse, 0)
        if found := [Said(said) for at, said in ends if "END" in line.tokens[at]]:
            return list(dict.fromkeys(found))
    raise _unknown_words(line) if line.unknown else _stuck(parse)


def finds(patterns: str, line: Line) -> bool:
    """Whether any of these patterns, each on a line of its own, is somewhere in the line."""
    return any(_any_of(pattern, _Parse(line), 0) for pattern in _searches(patterns))


@cache
def _searches(patterns: str) -> list[list["_Option"]]:
    rows = re.sub("#.*", "", patterns).splitlines()
    return [_shape(f"... {row}") for row in rows if row]


def lacking(what: str, line: str) -> UnreadError:
    question, link = LACKS[what]
    follow_up = FollowUp(_(question), f"{line} {word_for(link)}" if link else line)
    return UnreadError(_("Something is missing. {question}", question=_(question)), follow_up)


def _unknown_words(line: Line) -> UnreadError:
    first, names = line.unknown[0], line.known.things.values()
    unknown = dict.fromkeys(quoted(line.text[it.start : it.end]) for it in line.unknown[:8])
    cause = _("The referee does not understand {words}.", words=listed(unknown, "or"))
    options = [
        *map(word_for, words()["commands"]),
        *(typed(it) for kind in names for it in kind),
    ]
    if len(unknown) == 1 and (
        near := nearest(first.text, line.known.in_both([*options, *line.known.sides]), 0.65)
    ):
        cause = _("{cause} Did you mean {word}?", cause=cause, word=quoted(near))
    question = _("{word} is not understood. What should it be?", word=next(iter(unknown)))
    follow_up = FollowUp(question, line.text[: first.start], line.text[first.end :])
    return UnreadError(cause, follow_up, unknown=len(line.unknown))


def _stuck(parse: _Parse) -> UnreadError:
    line = parse.line
    if parse.lacks:
        return lacking(parse.lacks, line.text)
    if "END" in line.tokens[parse.furthest]:
        return UnreadError(_("{line} is not a whole question or command.", line=quoted(line.text)))
    start, rest = (
        (it := line.text)[: line.offset(parse.furthest)],
        it[line.offset(parse.furthest) :],
    )
    if not parse.furthest:
        return UnreadError(_("The referee does not understand {words}.", words=quoted(rest)))
    cause = _(
        "The referee understands {start}, but not {rest} after it.",
        start=quoted(start),
        rest=quoted(rest),
    )
    question = _("{word} is not understood. What should it be?", word=quoted(rest))
    return UnreadError(cause, FollowUp(question, start))


@cache
def rules() -> dict[str, str]:
    parts = re.split(r"^(\w+) =", re.sub("#.*", "", GRAMMAR), flags=re.MULTILINE)
    return dict(zip(parts[1::2], parts[2::2], strict=True))


def _shape(text: str) -> list["_Option"]:
    return _options(iter(_ITEM.findall(f"{text})")))[0]


def _options(rest: Iterator[_Marks]) -> tuple[list["_Option"], _Marks]:
    """As far as the bracket that closes them, and that bracket's marks."""
    options = [_Option()]
    while (marks := next(rest))[2] != ")":
        if marks[2] == "|":
            options.append(_Option())
        else:
            options[-1].append(_Item(marks, rest))
    return options, marks


@cache
def _rule(name: str) -> "_Rule":
    options = _shape(rules()[name])

    def remembered(parse: _Parse, at: int) -> _Found:
        if (name, at) not in parse.memo:
            parse.memo[name, at] = dict.fromkeys(_any_of(options, parse, at))
        return parse.memo[name, at]

    return _Rule(remembered, _openers(options))


class _Rule(NamedTuple):
    match: _Match
    openers: set[str]


def _any_of(options: list["_Option"], parse: _Parse, at: int) -> _Found:
    every: list[Any] = []
    here = parse.line.tokens[at]
    for option in options:
        # At the end of a line each is tried, as it may say what is lacking.
        if option.openers.isdisjoint(here) and "" not in option.openers and "END" not in here:
            continue
        found = option[0].match(parse, at) if option else [(at, ())]
        for item in option[1:]:
            if not found:
                break
            found = parse.then(found, item.match)
        every += found
    return every


def _openers(options: list["_Option"]) -> set[str]:
    return set().union(*(option.openers for option in options))


class _Option(list["_Item"]):
    @cached_property
    def openers(self) -> set[str]:
        """The tags that it can start with. "" is among them if it can start anywhere."""
        found: set[str] = set()
        for item in self:
            if item.word in ("...", "REST"):
                break
            if not (item.nots or item.key.endswith("=")):
                found |= (tags := item.openers()) - {""}
                if "" not in tags and item.repeat not in ("?", "*"):
                    return found
        return {*found, ""}


class _Item:
    """A word or a bracket of the grammar, with its marks. Few are reached, and so compiled."""

    def __init__(self, marks: _Marks, rest: Iterator[_Marks]) -> None:
        self.nots, self.key, self.word = marks[:3]
        if self.word == "(":
            self.options, marks = _options(rest)
        self.lack, self.repeat = marks[3:]

    def openers(self) -> set[str]:
        if self.word == "(":
            return _openers(self.options)
        return _rule(self.word).openers if self.word in rules() else {self.word}

    @cached_property
    def match(self) -> _Match:
        key, word = self.key[:-1], self.word
        if self.key.endswith("="):
            constant = ((key, int(word) if word.isdigit() else word),)
            return lambda parse, at: [(at, constant)]
        if word == "...":
            return _skip
        if word == "(":
            match = _nested(key, partial(_any_of, self.options))
        else:
            match = _nested(key, _rule(word).match) if word in rules() else _terminal(key, word)
        match = _needed(match, self.lack) if self.lack else match
        match = _repeated(match, self.repeat) if self.repeat else match
        for _not in self.nots:
            match = _unless(match)
        return match


def _skip(parse: _Parse, at: int) -> _Found:
    return [(end, ()) for end in range(at, len(parse.line.tokens))]


def _terminal(key: str, tag: str) -> _Match:
    def match(parse: _Parse, at: int) -> _Found:
        if tag == "REST":
            rest = parse.line.text[parse.line.offset(at) :]
            return [(len(parse.line.pieces), ((key, rest),) if key else ())]
        if not (tokens := parse.line.tokens[at].get(tag)):
            return ()
        if not parse.peeking:
            parse.furthest = max(parse.furthest, tokens[-1].end)
        return [(it.end, ((key, it.value),) if key else ()) for it in tokens]

    return match


def _nested(key: str, inner: _Match) -> _Match:
    def match(parse: _Parse, at: int) -> _Found:
        found = []
        for end, captures in inner(parse, at):
            said, pieces = Said(captures), parse.line.pieces
            said.span = pieces[at - 1].end if at else 0, pieces[end - 1].end if end else 0
            found.append((end, ((key, said),)))
        return found

    return match if key else inner


def _unless(inner: _Match) -> _Match:
    def match(parse: _Parse, at: int) -> _Found:
        parse.peeking += 1
        found = inner(parse, at)
        parse.peeking -= 1
        return () if found else [(at, ())]

    return match


def _needed(inner: _Match, what: str) -> _Match:
    def match(parse: _Parse, at: int) -> _Found:
        if "END" in parse.line.tokens[at]:
            parse.lacks = parse.lacks or what
        return inner(parse, at)

    return match


def _repeated(inner: _Match, how: str) -> _Match:
    def match(parse: _Parse, at: int) -> _Found:
        found: dict[Any, None] = {} if how == "+" else {(at, ()): None}
        last = inner(parse, at)
        while last := [it for it in last if it not in found]:
            found |= dict.fromkeys(last)
            last = () if how == "?" else parse.then(last, inner)
        return found

    return match
