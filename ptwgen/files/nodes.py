"""What a YAML file or a table holds: texts, lists and keys, each with its place."""

import re
from collections.abc import Iterator

from msgspec import Struct

from ptwgen.core.errors import Place
from ptwgen.core.words import fold


class Text(Struct, frozen=True):
    """Any single value. `No` and `010` stay as typed, until a schema says what they are."""

    text: str
    place: Place
    quoted: bool = False
    lines: tuple["Text", ...] = ()  # Its lines as they stand in the file, if it has several.
    fault: str = ""  # What a spreadsheet's cell holds in place of a value. It is a fault if read.

    @property
    def blank(self) -> bool:
        return not self.text.strip() or (not self.quoted and self.text in ("~", "null", "NULL"))


class Items(Struct, frozen=True):
    items: list["Node"]
    place: Place


class Keys(Struct, frozen=True):
    pairs: list[tuple[Text, "Node"]]
    place: Place

    def get(self, key: str) -> "Node | None":
        return next((value for name, value in self.pairs if fold(name.text) == key), None)


Node = Text | Items | Keys


def is_blank(node: Node) -> bool:
    return isinstance(node, Text) and node.blank


def listed_in(node: Node | None, commas: bool = False) -> list[Node]:
    """A file may give one item alone in place of a list. With `commas`, "a, b" is a list too."""
    if commas and isinstance(node, Text):
        parts = re.split(r"[,;\n]", node.text)
        return [Text(part.strip(), node.place, fault=node.fault) for part in parts]
    return list(node.items) if isinstance(node, Items) else [node] if node else []


def texts(node: Node) -> Iterator[Text]:
    """Every single value under this node."""
    if isinstance(node, Text):
        yield node
        return
    for child in node.items if isinstance(node, Items) else (value for _, value in node.pairs):
        yield from texts(child)


def follow(node: Node, *path: str | int) -> Place:
    """The place of what lies at this path of keys and indexes, or as near to it as exists."""
    for step in path:
        child: Node | None = None
        if isinstance(node, Keys) and isinstance(step, str):
            child = node.get(step)
        elif not isinstance(node, Keys) and isinstance(step, int):
            children = node.items if isinstance(node, Items) else node.lines
            child = children[step] if step < len(children) else None
        if child is None:
            break
        node = child
    return node.place
