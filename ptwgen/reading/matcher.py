"""Finds every way in which a rule of the grammar takes a whole line."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from ptwgen.core.errors import nearest, quoted
from ptwgen.core.messages import N_, _, listed
from ptwgen.core.words import typed
from ptwgen.reading.faults import FollowUp, UnreadError
from ptwgen.reading.grammar import GRAMMAR
from ptwgen.reading.lexicon import word_for, words
from ptwgen.reading.tokens import Line

_MOST_STEPS = 60_000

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


_Found = Iterable[
    tuple[int, tuple[tuple[str, Any], ...]]
]  # Where each match ends, and its captures.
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
        found = [Said(said) for at, said in _rule(rule)(parse, 0) if "END" in line.tokens[at]]
        if found:
            return list(dict.fromkeys(found))
    raise _unknown_words(line) if line.unknown else _stuck(parse)


def finds(patterns: str, line: Line) -> bool:
    """Whether any of these patterns, each on a line of its own, is somewhere in the line."""
    return any(pattern(_Parse(line), 0) for pattern in _searches(patterns))


@cache
def _searches(patterns: str) -> list[_Match]:
    rows = re.sub("#.*", "", patterns).splitlines()
    return [_compiled(f"... {row}") for row in rows if row]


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


def _compiled(shape: str) -> _Match:
    return _choice(re.findall(r"\w+[:=]?|\^\w+|\.+|\S", shape)[::-1])


@cache
def _rule(name: str) -> _Match:
    """Each is compiled when it is first tried."""
    match = _compiled(rules()[name])

    def remembered(parse: _Parse, at: int) -> _Found:
        if (name, at) not in parse.memo:
            parse.memo[name, at] = dict.fromkeys(match(parse, at))
        return parse.memo[name, at]

    return remembered


def _choice(words: list[str]) -> _Match:
    """Takes its words off the end of the list, as far as the bracket that closes it.

    Most options fail at their first item, so an item too is compiled only when it is reached.
    """
    # For each option: by how many of its words are left, the next item and what that leaves.
    options: list[tuple[dict[int, tuple[_Match, int]], list[str]]] = []
    depth, end = 0, len(words)
    for at in range(end - 1, -2, -1):
        word = words[at] if at >= 0 else ")"
        if not depth and word in "|)":
            options.append(({}, words[at + 1 : end]))
            end = at
            if word == ")":
                break
        depth += (word == "(") - (word == ")")
    del words[end + 1 :]

    def match(parse: _Parse, at: int) -> _Found:
        every: list[Any] = []
        for steps, option in options:
            found: _Found = [(at, ())]
            left = len(option)
            while found and left:
                if left not in steps:
                    rest = option[:left]
                    steps[left] = _item(rest), len(rest)
                first, (step, left) = left == len(option), steps[left]
                found = step(parse, at) if first else parse.then(found, step)
            every += found
        return every

    return match


def _item(words: list[str]) -> _Match:
    word = words.pop()
    if word.endswith("="):
        value = words.pop()
        constant = ((word[:-1], int(value) if value.isdigit() else value),)
        return lambda parse, at: [(at, constant)]
    if word == "...":
        return _skip
    if word == "!":
        return _unless(_item(words))
    key, word = (word[:-1], words.pop()) if word.endswith(":") else ("", word)
    if word == "(":
        match = _nested(key, _choice(words))
        words.pop()
    elif word in rules():
        match = _nested(key, lambda parse, at: _rule(word)(parse, at))
    else:
        match = _terminal(key, word)
    if words and words[-1].startswith("^"):
        match = _needed(match, words.pop()[1:])
    return _repeated(match, words.pop()) if words and words[-1] in "?*+" else match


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
