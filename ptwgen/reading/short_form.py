"""A query written out as the manual writes it, so that it is read the same way again."""

from collections.abc import Iterable, Iterator, Sequence

from ptwgen.core.sides import Side
from ptwgen.core.words import typed
from ptwgen.reading.lexicon import word_for
from ptwgen.reading.questions import Party, Query, Question, Step


def short_form(question: Question, query: Query, sides: Sequence[Side] = ()) -> str:
    return " ".join([*_words(question, query, sides), *_flags(question, query)])


def _words(question: Question, query: Query, sides: Sequence[Side]) -> Iterator[str]:
    yield word_for(question.word)
    if query.counts or query.holders:
        yield from (_named(name, _tally(query, name, sides)) for name in query.counts)
    else:
        yield from map(_party, query.units)
    if query.against:
        yield from (word_for("vs"), _party(query.against))
    for defender in query.co_defenders:
        yield from (word_for("and"), _party(defender))
    yield from (*query.path, *map(typed, query.locations))
    if query.ground:
        yield from (word_for("on"), *map(typed, query.ground))
    if query.you:
        yield f"as {typed(query.you)}"


def _tally(query: Query, location: str, sides: Sequence[Side]) -> str:
    """Given the sides, it has the units that were named there, as one may not count as 1."""
    there = [it for it in query.units if (it.at or "") == location]
    if not (sides and there):
        return ":".join(map(str, query.counts[location]))
    words = []
    for side, count in zip(sides, query.counts[location], strict=True):
        own = [it for it in there if it.side == side]
        rest = count - sum(it.count for it in own)
        words += [typed(side), *(f"{it.count} {typed(it.unit or '')}" for it in own)]
        words += [f"{rest} {word_for('token')}"] if rest or not own else []
    return " ".join(words)


def _flags(question: Question, query: Query) -> Iterator[str]:
    for field in question.fields:
        if (value := query.fields.get(field.name)) is True:
            yield field.flag
        elif value is not None:
            yield f"{field.flag} {typed(value) if isinstance(value, str) else value}"
    for name, side in query.holders.items():
        yield f"--held {_named(name, typed(side or word_for('none')))}"
    for other in query.others:
        words = _party(other).replace('"', "")
        yield f'--token "{words}"'
    if query.support:
        yield f"--rerolls {':'.join(map(str, query.support))}"
    for flag, hand in zip(("--dice", "--enemy-dice"), query.hands, strict=False):
        yield f"{flag} {_dice(hand.offense)}/{_dice(hand.defense)}"
    if query.steps is not None:
        yield f'--choices "{", ".join(map(step_form, query.steps))}"' if query.steps else "--ask"
    if query.rolls:
        yield f"--rolls {_dice(query.rolls)}"
    if query.asks:
        yield f"--answer {query.asks}"


def step_form(step: Step) -> str:
    die = step.pool and f"{step.pool[0]}{step.face}"
    words = word_for(step.do), step.target, die, step.amount and f"+{step.amount}"
    return " ".join(str(word) for word in words if word is not None)


def _party(party: Party) -> str:
    name = typed(party.unit) if party.unit else word_for("base")
    name = "/".join(map(str, party.dice)) if party.dice else name
    words = [
        party.owner and word_for(party.owner),
        party.side and typed(party.side),
        str(party.count) if party.count != 1 else "",
        word_for("overhang") if party.overhangs else "",
        name if party.at is None else f"{name}@{party.at}",
        party.terrain and word_for("on"),
        "" if party.tiles is None else str(party.tiles),
        party.terrain and typed(party.terrain),
    ]
    for key in ("size", "range"):
        if (number := getattr(party, key)) is not None:
            words.append(f"{word_for('with')} {word_for(key)} {number}")
    for pool, amount in party.bonuses:
        words.append(f"{word_for('with')} {word_for(pool)} {word_for('bonus')} {amount}")
    for key in ("damage", "health", "support", "favoured"):
        if (number := getattr(party, key)) != getattr(Party(), key):
            words.append(f"{word_for('with')} {number} {word_for(key)}")
    words += [
        f"{word_for(key)} {typed(it)}"
        for key in ("beside", "sharing")
        for it in getattr(party, key)
    ]
    return " ".join(filter(None, words))


def _named(location: str, value: str) -> str:
    return f"{typed(location)}={value}" if location else value


def _dice(faces: Iterable[int | None]) -> str:
    return ",".join(str(face or "?") for face in faces) or "-"
