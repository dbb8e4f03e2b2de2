"""What each key of a file may hold. One description both reads the file and gives its JSON Schema.

A fault in one value is noted and the rest is still read, so that one run reports them all.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from ptwgen.core.errors import UNPRINTABLE, Faults, InputError, Place, nearest, quoted, suggest
from ptwgen.core.words import fold, listed
from ptwgen.files.color_names import hex_code
from ptwgen.files.nodes import Keys, Node, Text, is_blank, listed_in

T = TypeVar("T")
U = TypeVar("U")

UNHINTED = "?"  # In `misspelt`, for a key that was not looked into, as there were faults enough.
# These two are slow to compile, and plain digits need neither.
_WHOLE = (
    r"(?i)[$€£]? *([+-]? *(?:[1-9]\d{0,2}(?:[, '’_]\d{3})+|\d{1,18}))(?:[.,]00?)? *"
    r"(?:[$€£]|squares?|tiles?|hex(?:es)?|di(?:c?e))?"
)
_SCIENTIFIC = r"(?i)-?\d(\.\d+)?e\+\d\d"
_FLAGS = dict.fromkeys(("true", "yes", "on", "y", "1"), True)
_FLAGS |= dict.fromkeys(("false", "no", "off", "n", "0"), False)


class Kind(NamedTuple, Generic[T]):
    """`read` takes a node, the name to call it in a message, and the faults so far."""

    read: Callable[[Node, str, Faults], T]
    schema: dict[str, Any]

    def then(self, convert: Callable[[T], U]) -> "Kind[U]":
        """This kind, passed through a function that may raise InputError."""
        return Kind(lambda node, what, faults: convert(self.read(node, what, faults)), self.schema)


class At(NamedTuple, Generic[T]):
    value: T
    place: Place


class Key(NamedTuple):
    kind: Kind[Any]
    help: str = ""
    required: bool = False
    also: tuple[str, ...] = ()  # Other spellings.


class Fields(dict[str, Any]):
    """The keys that were read well. It is `whole` if no required key is missing or faulty."""

    def __init__(self, place: Place) -> None:
        super().__init__()
        self.place = place
        self.places: dict[str, Place] = {}
        self.whole = True
        self.faulty: set[str] = set()
        self.misspelt: set[str] = set()  # The keys that unknown ones were probably meant to be.

    def at(self, key: str) -> Place:
        return self.places.get(key, self.place)


def single(node: Node, what: str) -> str:
    if not isinstance(node, Text):
        raise InputError(f"{what} must be a single value; quote it if it has brackets or a colon")
    if node.fault:
        raise InputError(f"{what} is {node.fault}")
    if found := UNPRINTABLE.search(node.text):
        raise InputError(f"{what} has the control character U+{ord(found[0]):04X} in it")
    return node.text.strip()


def text(longest: int = 100, lines: bool = False) -> Kind[str]:
    """Words on one line, or with their line breaks kept. A cell may spell one as in code."""

    def read(node: Node, what: str, faults: Faults) -> str:
        given = single(node, what)
        parts = re.split(r"\n|\\n", given) if lines else [given]
        words = "\n".join(" ".join(part.split()) for part in parts)
        if len(words) > longest:
            raise InputError(f"{what} has {len(words):,} characters; the limit is {longest:,}")
        return words

    return Kind(read, {"type": ["string", "number", "boolean"], "maxLength": longest})


def whole(least: int, most: int) -> Kind[int]:
    def read(node: Node, what: str, faults: Faults) -> int:
        given = single(node, what)
        if given.isdecimal() and len(given) <= 18 and least <= int(given) <= most:
            return int(given)
        plain = f"{float(given):.12g}" if re.fullmatch(_SCIENTIFIC, given) else given
        found = re.fullmatch(_WHOLE, plain.replace("−", "-").replace("–", "-"))
        if found and least <= (number := int(re.sub(r"[^\d-]", "", found[1]))) <= most:
            return number
        wanted = f"a whole number from {least:,} to {most:,}"
        raise InputError(f"{what} must be {wanted}, not {quoted(given)}")

    return Kind(read, {"type": "integer", "minimum": least, "maximum": most})


def number(least: float, most: float) -> Kind[float]:
    def read(node: Node, what: str, faults: Faults) -> float:
        given = single(node, what).replace(",", ".")
        if re.fullmatch(r"-?(\d+\.?\d*|\.\d+)", given) and least <= float(given) <= most:
            return float(given)
        raise InputError(f"{what} must be a number from {least:g} to {most:g}, not {quoted(given)}")

    return Kind(read, {"type": "number", "minimum": least, "maximum": most})


def flag() -> Kind[bool]:
    def read(node: Node, what: str, faults: Faults) -> bool:
        if (given := single(node, what)).lower() not in _FLAGS:
            raise InputError(f"{what} must be true or false, not {quoted(given)}")
        return _FLAGS[given.lower()]

    return Kind(read, {"type": "boolean"})


def choice(options: Iterable[str], also: Mapping[str, Any] | None = None) -> Kind[Any]:
    """One of these words. `also` maps other words to what they mean."""
    names = list(options)
    known = {fold(name): name for name in names} | dict(also or {})

    def read(node: Node, what: str, faults: Faults) -> Any:
        given = single(node, what)
        if (word := fold(given.removesuffix("."))) not in known:
            raise InputError(f"{what} must be {listed(names, 'or')}, not {quoted(given)}")
        return known[word]

    return Kind(read, {"enum": names})


def color() -> Kind[str]:
    """A CSS colour name or a hex code, as "#rrggbb"."""

    def read(node: Node, what: str, faults: Faults) -> str:
        given = single(node, what)
        name = fold(given).replace("_", "")
        if found := hex_code(name) or hex_code(f"#{name}"):
            return found
        raise InputError(f'{what} must be a colour such as tan or "#c2a878", not {quoted(given)}')

    return Kind(read, {"type": "string"})


def raw(schema: dict[str, Any]) -> Kind[Node]:
    """The node itself, for a value that can only be read in the light of others."""
    return Kind(lambda node, what, faults: node, schema)


def list_of(kind: Kind[T], commas: bool = False) -> Kind[list[At[T]]]:
    """Whatever `listed_in` takes for a list. Faulty items are left out."""

    def read(node: Node, what: str, faults: Faults) -> list[At[T]]:
        values = []
        for item in listed_in(node, commas):
            if not is_blank(item):
                with faults.at(item.place):
                    values.append(At(kind.read(item, what, faults), item.place))
        return values

    return Kind(read, {"anyOf": [{"type": "array", "items": kind.schema}, kind.schema]})


def values_of(kind: Kind[T]) -> Kind[tuple[T, ...]]:
    """A list of words, each once, without their places."""
    return list_of(kind, commas=True).then(lambda found: tuple(dict.fromkeys(v for v, _ in found)))


def fields(keys: Mapping[str, Key]) -> Kind[Fields]:
    """A group of keys. An optional key that is left blank counts as absent."""
    spellings = {word: name for name, key in keys.items() for word in (name, *key.also)}

    def read(node: Node, what: str, faults: Faults) -> Fields:
        if not isinstance(node, Keys):
            needed = [name for name, key in keys.items() if key.required] or list(keys)[:2]
            raise InputError(f"{what} must be a group of keys, such as {listed(needed)}")
        record = Fields(node.place)
        for word, value in node.pairs:
            name = spellings.get(fold(word.text))
            if name is None:
                meant, hint = (UNHINTED, "") if faults.full else _hint(word, value, keys)
                faults.add(f"unknown key {quoted(word.text)}{hint}", word.place)
                record.misspelt.add(meant)
            elif name in record.places:
                faults.add(f"{quoted(word.text)} means {name}, which is already given", word.place)
            else:
                _read_key(record, name, keys[name], value, faults)
        for name in (name for name, key in keys.items() if key.required and name not in record):
            record.whole = False
            if name not in record.places and not record.misspelt & {name, UNHINTED}:
                faults.add(f"{name} is missing from {what}", node.place)
        return record

    described = {name: {"description": key.help} | key.kind.schema for name, key in keys.items()}
    required = [name for name, key in keys.items() if key.required]
    group = {"properties": described, "required": required, "additionalProperties": False}
    return Kind(read, {"type": "object"} | group)


def _read_key(record: Fields, name: str, key: Key, value: Node, faults: Faults) -> None:
    record.places[name] = value.place
    before = len(faults)
    if isinstance(value, Text) and key.required and not value.text.strip():
        faults.add(f"{name} is empty", value.place)
    elif key.required or not is_blank(value):
        with faults.at(value.place):
            record[name] = key.kind.read(value, name, faults)
    if len(faults) > before:
        record.faulty.add(name)


def _hint(word: Text, value: Node, keys: Mapping[str, Key]) -> tuple[str, str]:
    """The key that an unknown one was probably meant to be, and the end of a message about it."""
    before_colon = fold(word.text.partition(":")[0])
    if ":" in word.text and before_colon in keys:
        return before_colon, f"; put a space after the colon. Is this '{before_colon}'?"
    meant, hint = nearest(fold(word.text), keys), suggest(fold(word.text), keys)
    if not meant and isinstance(value, Text) and not value.text:
        hint += "; if it belongs to the value before the comma, quote that whole value"
    return meant, hint
