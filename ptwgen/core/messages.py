"""What players read: whole sentences with named blanks, in the language that is being spoken.

A message is text, and also keeps its English pattern and its blanks, so that it can be saved as
data and said again in another language.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache, wraps
from typing import Any, Literal, NamedTuple, ParamSpec, TypeVar

import msgspec

P = ParamSpec("P")
R = TypeVar("R")

BLANK = re.compile(r"\{(\w+)\}")
NAME, COUNTED = "name", "counted name"  # The contexts of what a map's author wrote.
OWN_PLURALS = ("infantry", "artillery", "cavalry")
_LONGEST_PATTERN, _LONGEST_SAVED = 2_000, 20_000


class Pattern(NamedTuple):
    """With a plural, the blank `count` chooses between the two."""

    english: str
    plural: str = ""
    context: str = ""

    @property
    def key(self) -> str:
        """In a catalogue. A name is found however it is capitalised."""
        if self.context in (NAME, COUNTED):
            return f"{self.context}\x04{self.english.strip().lower()}"
        return f"{self.context}\x04{self.english}" if self.context else self.english


class Language(msgspec.Struct, frozen=True, eq=False):
    """A catalogue. It is only data, so it can be sent to a worker or a page."""

    code: str
    texts: dict[str, tuple[str, ...]] = {}  # By a pattern's key: one, or one for each plural form.
    forms: tuple[int, ...] = ()  # The plural form of 0 to 199. Later hundreds are like the second.
    on_pages: tuple[str, ...] = ()  # The keys that the app's scripts need.

    def text(self, pattern: Pattern, count: int = 1) -> str | None:
        if not (self.texts and (found := self.texts.get(pattern.key))):
            return None
        count = abs(int(count))
        return found[self.forms[min(count, 100 + count % 100)] if len(found) > 1 else 0]


class Message(str):
    """Adding to, slicing or formatting one gives plain text, which stays in its language."""

    pattern: Pattern
    blanks: dict[str, Any]


ENGLISH = Language("en")
_WITH_CAPITAL = Pattern("{Text}")
_spoken: ContextVar[Language] = ContextVar("spoken", default=ENGLISH)
spoken = _spoken.get


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """For this thread alone. A new thread speaks English."""
    token = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(token)


def cache_by_language(function: Callable[P, R]) -> Callable[P, R]:
    """As `functools.cache`, for a function whose result has messages in it."""

    @lru_cache(maxsize=1024)
    def cached(language: Language, /, *args: Any, **keys: Any) -> R:
        return function(*args, **keys)

    @wraps(function)
    def call(*args: P.args, **keys: P.kwargs) -> R:
        return cached(spoken(), *args, **keys)  # type: ignore[arg-type]

    return call


def say(pattern: Pattern, blanks: dict[str, Any]) -> Message:
    """A translation is only text: its blanks are filled by name, and never by `str.format`."""
    language, count = spoken(), blanks["count"] if pattern.plural else 1
    text = language.text(pattern, count)
    if pattern.context in (NAME, COUNTED):
        if text is None:
            text = pattern.plural if count != 1 and language is ENGLISH else pattern.english
        elif pattern.english[:1].isupper():
            text = _capital(text)
    else:
        text = text or (pattern.english if count == 1 else pattern.plural)
        if blanks:
            parts = list(_split(text))
            parts[1::2] = [_filled(name, blanks) for name in parts[1::2]]
            text = "".join(parts)
    message = Message(text)
    message.pattern, message.blanks = pattern, blanks
    return message


_split = lru_cache(maxsize=4096)(BLANK.split)  # Words and blanks, by turns.


def _filled(name: str, blanks: dict[str, Any]) -> str:
    """A blank written as {Token} is the blank `token`, with a capital to start a sentence."""
    if name not in blanks and name.lower() in blanks:
        return _capital(str(blanks[name.lower()]))
    return str(blanks.get(name, f"{{{name}}}"))


def _capital(text: str) -> str:
    start = len(text) - len(text.lstrip("¿¡"))
    return text[: start + 1].upper() + text[start + 1 :]


def _(english: str, /, **blanks: object) -> Message:
    return say(Pattern(english), blanks)


def ngettext(one: str, several: str, count: int, /, **blanks: object) -> Message:
    """The number fills the blank `count`."""
    return say(Pattern(one, several), {"count": count, **blanks})


def pgettext(context: str, english: str, /, **blanks: object) -> Message:
    """For a short label that could be translated in several ways."""
    return say(Pattern(english, context=context), blanks)


def N_(english: str, /) -> str:
    """Marks a constant for the catalogues. Pass it to `_` when it is said."""
    return english


def named(name: str) -> Message:
    """A name, description or special rule from a map. Only bundled ones have translations."""
    if not isinstance(name, Message):
        return _named(name, spoken())
    return sentence(named(name.blanks["text"])) if name.pattern == _WITH_CAPITAL else name


@lru_cache(maxsize=4096)
def _named(name: str, language: Language) -> Message:
    """Most of a game's messages are its few names."""
    return say(Pattern(name, context=NAME), {})


def plural(noun: str) -> str:
    """In English."""
    if noun == "die":
        return "dice"
    if re.search("[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    if re.search("(?<!hu)man$", noun):
        return noun[:-3] + "men"
    return noun + ("es" if noun.endswith(("s", "x", "z", "ch", "sh")) else "s")


def plural_of(name: str, count: int = 2) -> Message:
    """A unit's name, for so many of it. Outside English, a user's own name stays as it is."""
    several = name if name.lower().endswith(OWN_PLURALS) else plural(name)
    return say(Pattern(name, several, COUNTED), {"count": count})


def count_of(count: int, name: str) -> Message:
    """So many of a unit: 3 Tanks."""
    return _("{count} {units}", count=count, units=plural_of(name, count))


def join(parts: Iterable[object], between: str = " ") -> Message:
    """Whole sentences, or a list's items, one after another. Empty ones are left out."""
    kept = [part for part in parts if part != ""]
    message = Message(between.join(map(str, kept)))
    message.pattern, names = _joining(len(kept), between)
    message.blanks = dict(zip(names, kept, strict=True))
    return message


@lru_cache(maxsize=256)
def _joining(count: int, between: str) -> tuple[Pattern, list[str]]:
    """Its pattern is only blanks, so it is the same in every language."""
    names = [str(n) for n in range(count)]
    return Pattern(between.join(f"{{{name}}}" for name in names)), names


def listed(items: Iterable[object], last: Literal["and", "or"] = "and") -> Message:
    """A, B and C. `words.listed` is for the designer's side, which stays English."""
    every = list(items)
    if len(every) == 1 and isinstance(every[0], Message):
        return every[0]
    if len(every) < 2:
        return join(every)
    others = join(every[:-1], ", ")
    if last == "or":
        return _("{others} or {last}", others=others, last=every[-1])
    return _("{others} and {last}", others=others, last=every[-1])


def sentence(text: str) -> Message:
    """With a capital, for a name or a phrase that stands alone."""
    return say(_WITH_CAPITAL, {"text": text})


def decimal(figure: str) -> Message:
    """A figure such as 12.5 or 12.5%, with the language's decimal mark."""
    whole, point, fraction = figure.partition(".")
    if not point:
        return join([figure])
    return pgettext("decimal number", "{whole}.{fraction}", whole=whole, fraction=fraction)


class Saved(msgspec.Struct, array_like=True, omit_defaults=True):
    """A message as data."""

    english: str
    blanks: "dict[str, Saved | str | int]" = {}
    context: str = ""
    plural: str = ""


def saved(text: object) -> Saved | str | int:
    if not isinstance(text, Message):
        return text if type(text) is int else str(text)
    english, plural, context = text.pattern
    blanks = {name: saved(blank) for name, blank in text.blanks.items()}
    return Saved(str.__str__(english), blanks, context, str.__str__(plural))


def restored(data: Saved | str | int) -> str:
    """In the language being spoken. Raises ValueError for data that we could not have written."""
    if not isinstance(data, Saved):
        return str(data)
    blanks = {name: it if type(it) is int else restored(it) for name, it in data.blanks.items()}
    if data.plural and type(blanks.get("count")) is not int:
        raise ValueError("a plural with no count")
    # Blanks that repeat blanks could otherwise fill the memory.
    if len(data.english + data.plural) <= _LONGEST_PATTERN:
        message = say(Pattern(data.english, data.plural, data.context), blanks)
        if len(message) <= _LONGEST_SAVED:
            return message
    raise ValueError("too long")


def again(text: str) -> str:
    """A message that was made in any language, in the one being spoken."""
    if not isinstance(text, Message):
        return text
    return say(text.pattern, {name: again(blank) for name, blank in text.blanks.items()})


def in_english(text: str) -> str:
    with speaking(ENGLISH):
        return str.__str__(again(text))


def _plain(value: object) -> str:
    if isinstance(value, Message):
        return str.__str__(value)
    raise NotImplementedError(type(value))


# msgspec refuses subclasses of str unless it is told what they are.
to_json = msgspec.json.Encoder(enc_hook=_plain).encode
to_english_json = msgspec.json.Encoder(enc_hook=lambda it: _plain(it) and in_english(it)).encode
