"""Users' YAML, read into nodes with their places."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from ptwgen.core.errors import Fault, Faults, InputError, Place, quoted
from ptwgen.core.words import fold
from ptwgen.files.nodes import Items, Keys, Node, Text, is_blank

MAX_DEPTH = 32
MAX_EXPANDED = 2_000_000  # Characters, once every alias is written out.

# Stands in for a "#" that is part of a value, so that YAML does not take it for a comment.
HASH = "\U0010fffd"
_COLOR = re.compile(r"(: +)#(?=(?:[0-9a-fA-F]{3}){1,2} *(?:$|[,}]| #))")
_NUMBERED = re.compile(r"(?i)(\b(?:name|text|description) *: +[^\s#\"'|>][^#,:]{0,200} )#(?=\d)")
_QUOTES = re.compile(
    r""""(?:[^"\\]|\\.)*"?|"""
    r"(?P<lead>: +|^ *- +|[\[,] *)(?:[“„”](?P<double>[^“”]*)[”“]|‘(?P<single>[^‘]{0,200}?)’)"
    r"(?= *(?:$|[,\]}]| #))"
)
# PyYAML's errors have no codes. If its words change, a fault loses only its advice.
_ADVICE = {
    "mapping values are not allowed": "check the indentation, and quote any value with a colon",
    "find expected ':'": "a key needs a colon and a space after it",
    "expected key": "check the indentation, and that any quotes wrap the whole value",
    "expected <block end>": "check the indentation, and that any quotes wrap the whole value",
    "expected '-'": "check the indentation of this list",
    "expected ',' or '}'": "a comma or the closing } is missing",
    "expected ',' or ']'": "a comma or the closing ] is missing",
    "end of stream": "a closing quote is missing",
    "cannot start any token": "put this value in quotes",
    "nesting depth": f"the limit is {MAX_DEPTH} levels",
    "escape": "between double quotes, write / or \\\\ for a backslash",
}


def read_yaml(text: str, file: str, faults: Faults) -> Node:
    """The file's one document. A fault that stops the reading is raised, and the rest noted."""
    failures = []
    typed = text.split("\n")
    # YAML forbids tabs. They stand for whichever of the usual widths makes the file line up.
    for width in (2, 4, 8) if "\t" in text else (2,):
        noted = Faults()
        try:
            root = _compose(text.expandtabs(width), file, noted)
        except yaml.MarkedYAMLError as error:
            failures.append(_syntax_fault(error, file, typed))
        except InputError as error:
            failures += error.faults
        else:
            faults.found += noted.found
            return root
    raise InputError([max(failures, key=lambda fault: fault.place or Place(""))])


def _compose(text: str, file: str, faults: Faults) -> Node:
    lines = [as_meant(line) for line in text.split("\n")]
    # Events come from a loop, so the C parser is safe at any depth; its composer is not.
    events = yaml.parse("\n".join(lines), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return _Composer(events, lines, file, faults).document()


def as_meant(line: str) -> str:
    """Undo what word processors do to a line, and YAML's two surprises with "#"."""
    if "#" in line:
        line = _NUMBERED.sub(rf"\1{HASH}", _COLOR.sub(rf"\1{HASH}", line))
    return line if line.isascii() else _QUOTES.sub(_straighten, line)


def _straighten(found: re.Match[str]) -> str:
    inner = found["double"] if found["double"] is not None else found["single"]
    in_prose = (found["lead"] or "").startswith(",") and not re.search(r"[\[{]", found.string)
    if inner is None or in_prose:
        return found[0]
    return found["lead"] + "'" + inner.replace("'", "''") + "'"


def _syntax_fault(error: yaml.MarkedYAMLError, file: str, lines: list[str]) -> Fault:
    problem = error.problem or "this cannot be read"
    mark = error.problem_mark
    # Something left open is noticed later on, but has to be mended where it began.
    if error.context_mark and re.search("flow|quoted|simple key", error.context or ""):
        mark = error.context_mark
    advice = next((f"; {text}" for clue, text in _ADVICE.items() if clue in problem), "")
    place = Place(file, min(mark.line + 1, len(lines)), mark.column + 1) if mark else Place(file)
    if "\t" in lines[place.line - 1]:
        advice += "; this line has tabs, so try spaces"
    return Fault(f"not valid YAML ({problem}){advice}", place)


class _Composer:
    def __init__(self, events: Iterator[Any], lines: list[str], file: str, faults: Faults) -> None:
        self.events = events
        self.lines = lines
        self.file = file
        self.faults = faults
        self.anchors: dict[str, tuple[Node, int, int]] = {}  # With its size and its depth.
        self.size = 0
        self.deepest = 0

    def document(self) -> Node:
        nodes = (self.node(e, 0) for e in self.events if isinstance(e, yaml.NodeEvent))
        documents = (node for node in nodes if not is_blank(node))
        first, second = next(documents, None), next(documents, None)
        if first is None:
            raise InputError("the file is empty", Place(self.file, 1, 1))
        if second is not None:
            cause = "a second document starts here, after ---; keep one to a file"
            raise InputError(cause, second.place)
        return first

    def node(self, event: Any, depth: int) -> Node:
        place = Place(self.file, event.start_mark.line + 1, event.start_mark.column + 1)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                cause = f"no &{event.anchor} comes before this; quote a text that starts with *"
                raise InputError(cause, place)
            node, size, height = self.anchors[str(event.anchor)]
            self.grow(size, depth + height, place)
            return node
        size_before, deepest_outside, self.deepest = self.size, self.deepest, depth
        if isinstance(event, yaml.ScalarEvent):
            self.grow(len(event.value) + 1, depth, place)
            node = self.text(event, place)
        else:
            self.grow(1, depth + 1, place)
            children = list(self.children(depth + 1))
            is_list = isinstance(event, yaml.SequenceStartEvent)
            node = Items(children, place) if is_list else self.keys(children, place)
        if event.anchor:
            self.anchors[event.anchor] = node, self.size - size_before, self.deepest - depth
        self.deepest = max(self.deepest, deepest_outside)
        return node

    def children(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield self.node(event, depth)

    def grow(self, size: int, depth: int, place: Place) -> None:
        self.size += size
        self.deepest = max(self.deepest, depth)
        if depth > MAX_DEPTH:
            raise InputError(f"this is nested too deeply; the limit is {MAX_DEPTH} levels", place)
        if self.size > MAX_EXPANDED:
            cause = f"aliases repeat too much; the limit is {MAX_EXPANDED:,} characters in all"
            raise InputError(cause, place)

    def text(self, event: Any, place: Place) -> Text:
        start, end = event.start_mark, event.end_mark
        lines = []
        if end.line > start.line and event.style not in ("'", '"'):
            for row in range(start.line + bool(event.style), min(end.line + 1, len(self.lines))):
                line = self.lines[row][: end.column if row == end.line else None]
                words = line[start.column if row == start.line else 0 :].lstrip()
                if words and not words.startswith("#"):
                    lines.append(Text(words, Place(self.file, row + 1, len(line) - len(words) + 1)))
        return Text(event.value.replace(HASH, "#"), place, bool(event.style), tuple(lines))

    def keys(self, children: list[Node], place: Place) -> Keys:
        own: dict[str, tuple[Text, Node]] = {}
        merged: dict[str, tuple[Text, Node]] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Text):
                self.faults.add("a key must be a word, not a list or a group", key.place)
            elif key.text == "<<":
                merged = self.merged(value) | merged
            elif (first := own.setdefault(fold(key.text), (key, value))[0]) is not key:
                lines = f"on line {first.place.line} and on line {key.place.line}"
                self.faults.add(f"{quoted(key.text)} is given twice, {lines}; keep one", key.place)
        return Keys(list((merged | own).values()), place)

    def merged(self, value: Node) -> dict[str, tuple[Text, Node]]:
        pairs: dict[str, tuple[Text, Node]] = {}
        for group in reversed(value.items) if isinstance(value, Items) else [value]:
            if not isinstance(group, Keys):
                raise InputError("<< can only merge in a group of keys", group.place)
            pairs |= {fold(pair[0].text): pair for pair in group.pairs}
        return pairs
