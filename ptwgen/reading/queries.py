"""A line and its flags become one query that a question can answer, and then a ruling."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec import structs

from ptwgen.core.dice import parse_rolls
from ptwgen.core.errors import InputError, quoted
from ptwgen.core.messages import _, named
from ptwgen.core.ruling import Choice, Ruling, because, hint
from ptwgen.core.sides import RED_AND_BLUE, Side
from ptwgen.reading.faults import ImpossibleError, UnreadError, whole
from ptwgen.reading.matcher import Said, lacking, parses
from ptwgen.reading.meaning import meaning
from ptwgen.reading.parties import NoUseError, party, sketch
from ptwgen.reading.questions import Asked, Hand, Parts, Party, Query, Question, Step
from ptwgen.reading.short_form import short_form
from ptwgen.reading.tokens import Line, Vocabulary

_HOW_MUCH = "how_many", "how_far", "how_high", "how_fast", "how_dear", "figure"
ASKING = "can", "do", "what", "why", "who", "where", "happens", "whether", *_HOW_MUCH
# Flags that spell parts of a Query.
AS_PARTS = ("tokens", "held", "rerolls", "dice", "enemy_dice", "ask", "choices")
_LACKS = {"units": "unit", "against": "target", "counts": "counts", "locations": "location"}


def read_query(
    line: Line,
    questions: Sequence[Question],
    flags: Mapping[str, Any],
    you: Side | None = None,
    in_position: Callable[[Query], Query] = lambda query: query,
) -> tuple[Question, Query]:
    """The line's one meaning. With none or several, an UnreadError.

    During a game, `you` are the side to act, and `in_position` adds what the line leaves unsaid.
    """
    by_kind = {kind: it for it in questions for kind in (*it.also, it.word)}
    found: dict[str, tuple[Question, Query]] = {}
    errors: list[InputError] = []
    for said in parses("Question", line):
        try:
            if flags.get("rolls") and not said.all("throw") and _takes_dice(said):
                dice = Said(("die", it) for it in parse_rolls(flags["rolls"]))
                said = Said([*said, ("throw", dice)])
            query = meaning(said, line, you, line.has("query") and not flags.get("rolls"))
            if query.kind not in by_kind:
                raise NoUseError
            question = by_kind[query.kind]
            query = in_position(_with_flags(question, query, flags, line.known))
            _check(question, query, line.text)
        except InputError as error:
            errors.append(error)
        else:
            # A run of dice after a name may be all the dice, and not only that unit's.
            if (key := short_form(question, query)) not in found or query.thrown is None:
                found[key] = question, query
    if not found:
        raise min(errors, key=vagueness)
    if len(found) > 1:
        lines = list(found)[:4]
        cause = _("That could mean more than one thing: {lines}.", lines="; ".join(lines))
        raise UnreadError(cause, choices=tuple(Choice(it, it) for it in lines))
    return next(iter(found.values()))


def _takes_dice(said: Said) -> bool:
    """Whether what a line asks depends on there being dice."""
    return bool(said.all("fate") or set(said.all("cue")) & {"happens", "does", "can", "dead"})


def vagueness(error: InputError) -> int:
    """Of the faults in several readings of a line, the most exact is the likeliest to help."""
    if isinstance(error, UnreadError):
        return 3 if isinstance(error, NoUseError) else 1 if error.follow_up else 2
    return 0


def is_question(line: Line) -> bool:
    return line.starts("is", *ASKING) or line.has("query")


def _with_flags(
    question: Question, query: Query, flags: Mapping[str, Any], known: Vocabulary
) -> Query:
    declared = {it.name: it for it in question.fields}
    for name in flags.keys() - {*declared, "rolls", "answer"}:
        raise InputError(
            _(
                "{question} has no option --{option}",
                question=question.word,
                option=name.replace("_", "-"),
            )
        )
    parts = _parts(query, flags, known)
    fields = {name: it for name, it in flags.items() if name in declared and name not in AS_PARTS}
    for name, text in fields.items():
        if declared[name].kind == "text" and declared[name].metavar in ("SIDE", "UNIT", "TERRAIN"):
            rule = declared[name].metavar.title()
            fields[name] = parses(rule, Line(text, known))[0].one(rule.lower())
    for name, value in query.fields.items():
        if name not in declared and name != "ranged":  # In PTW, to shoot is just to attack.
            raise NoUseError
        if field := declared.get(name):
            if field.kind == "number" and value % 1 != field.step:
                value = whole(value, field.least, field.most)
            if fields.setdefault(name, value) != value:
                raise ImpossibleError(_("{flag} is given twice.", flag=field.flag))
    asks = flags.get("answer", query.asks)
    return structs.replace(query, kind=question.word, fields=fields, asks=asks, **parts)


def _parts(query: Query, flags: Mapping[str, Any], known: Vocabulary) -> dict[str, Any]:
    held = dict(_held(Line(it, known)) for it in flags.get("held", ()))
    parts: dict[str, Any] = {
        "others": tuple(_token(Line(it, known)) for it in flags.get("tokens", ())),
        "holders": query.holders | held,
        "support": _rerolls(flags["rerolls"]) if "rerolls" in flags else (),
    }
    if "dice" in flags or "enemy_dice" in flags:
        parts["hands"] = _hand(flags.get("dice")), _hand(flags.get("enemy_dice"))
    if "choices" in flags:
        parts["steps"] = read_steps(Line(flags["choices"], known))
    elif "ask" in flags:
        parts["steps"] = ()
    if "rolls" in flags:
        parts["rolls"] = parse_rolls(flags["rolls"])
    if any(
        getattr(query, it) not in (None, (), parts[it]) for it in parts.keys() & {"rolls", "hands"}
    ):
        raise ImpossibleError(_("The dice are given twice."))
    return parts


def read_steps(line: Line) -> tuple[Step, ...]:
    return tuple(map(_step, parses("Choices", line)[0].all("step")))


def _step(said: Said) -> Step:
    pool, face = said.one("pool"), said.one("face")
    if name := said.one("named"):
        pool, face = {"O": "offense", "D": "defense"}.get(name[0]), name[1:]
    if face is not None and not (pool and str(face).isdigit()):
        raise UnreadError(_("Name a die by its kind and what it shows, as in o3 or d5."))
    numbers = {key: whole(said.one(key)) for key in ("target", "amount") if said.all(key)}
    face = None if face is None else whole(int(face), 1, 6)
    return Step(said.one("do"), pool=pool, face=face, **numbers)


def _token(line: Line) -> Party:
    found = party(sketch(parses("Party", line)[0]))
    if not (found.side and found.unit and isinstance(found.at, str)):
        raise InputError(_("{word} needs a side, a unit and a square", word=quoted(line.text)))
    return found


def _held(line: Line) -> tuple[str, Side | None]:
    said = parses("Held", line)[0]
    return said.one("location") or "", said.one("side")


def _rerolls(text: str) -> tuple[int, ...]:
    if not (found := re.fullmatch(r"\s*([0-9]{1,2})\s*(?:[:,/ ]\s*([0-9]{1,2})\s*)?", text)):
        raise InputError(_("{word} is not two counts of re-rolls, such as 2:1", word=quoted(text)))
    return tuple(int(count or 0) for count in found.groups())


def _hand(text: str | None) -> Hand:
    if text is None or text.count("/") != 1:
        raise InputError(_("give both sides' dice, as in: --dice 6,1/3,1 --enemy-dice 3/4,2"))
    pools = (re.findall(r"[^\s,]+", re.sub(r"^\s*[-–0]\s*$", "", it)) for it in text.split("/"))
    return Hand(*(tuple(None if it == "?" else parse_rolls(it)[0] for it in p) for p in pools))


def _check(question: Question, query: Query, line: str) -> None:
    """The question must have a use for all that was said, and have all that it needs."""
    given = {key for key in Parts.__struct_fields__ if getattr(query, key)}
    told = [*query.units, *filter(None, [query.against]), *query.co_defenders]
    for key in Party.__struct_fields__[1:]:
        given.update(key for it in told if getattr(it, key) != getattr(Party(), key))
    given.update("base" for it in query.units if it.unit is None)
    given.update(["several"] if query.units[1:] else [])
    if given - {*question.takes.split(), "owner", "side"}:
        raise NoUseError
    if query.asks not in ("", *question.answers.split()):
        raise NoUseError
    for part in question.needs.split():
        if part == "path" and len(query.path) < 2:
            raise lacking("goal" if query.path else "start", line)
        if not getattr(query, part):
            raise lacking("attackers" if query.against else _LACKS[part], line)


def with_reading(
    question: Question, asked: Asked[Any], ruling: Ruling[Any], more: Sequence[str] = ()
) -> Ruling[Any]:
    """The ruling, with how it read the question. `more` are flags that it also depends on."""
    query, shown = asked.query, iter(asked.dice.shown)
    hands = [
        Hand(*(tuple(face or next(shown, None) for face in it) for it in structs.astuple(hand)))
        for hand in query.hands
    ]
    query = structs.replace(query, hands=tuple(hands), rolls=query.rolls or tuple(shown))
    if query.asks == "outcome" and ruling.facts.get("attacker_destroyed") is not None:
        query = structs.replace(query, asks="")  # Every die was given, so it goes without saying.
    sides = asked.board.turn_order if asked.board else RED_AND_BLUE
    read_as = " ".join([short_form(question, query, sides), *more])
    notes = [hint(_("Read as: {line}", line=read_as))]
    if query.you:
        name = named(asked.board.name_of(query.you)) if asked.board else query.you
        notes.insert(0, because(_("You are taken to be {side}.", side=named(name))))
    facts = ruling.facts | {"read_as": read_as}
    return structs.replace(ruling, reasons=(*ruling.reasons, *notes), facts=facts)
