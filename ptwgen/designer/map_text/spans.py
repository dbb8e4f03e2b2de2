"""Where each value of a YAML file starts and ends, and where its comments lie."""

import re
from collections.abc import Iterator
from itertools import accumulate
from typing import Any, Literal

import yaml
from msgspec import Struct

from ptwgen.files.yaml_file import HASH, as_meant


class Span(Struct):
    """A group's children are its keys and values in turn."""

    kind: Literal["text", "alias", "list", "group"]
    start: int
    end: int
    style: str = ""  # "flow" for [...] and {...}; "|", ">" or a quote for a text.
    anchor: str | None = None
    children: list["Span"] = []

    @property
    def is_block(self) -> bool:
        return self.kind in ("list", "group") and self.style != "flow"

    def leaves(self) -> Iterator["Span"]:
        if self.kind == "text":
            yield self
        for child in self.children:
            yield from child.leaves()


class Layout:
    """A file that `read_yaml` has accepted. `text` is the file as the parser sees it."""

    def __init__(self, text: str) -> None:
        for width in (2, 4, 8):
            self.lines = [as_meant(line) for line in text.expandtabs(width).split("\n")]
            try:
                self._parse()
                return
            except yaml.YAMLError:
                continue
        raise ValueError("this text was not read as YAML first")

    def _parse(self) -> None:
        self.text = "\n".join(self.lines)
        self._starts = [0, *accumulate(len(line) + 1 for line in self.lines)]
        events = yaml.parse(self.text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        roots = [self._span(e, events) for e in events if isinstance(e, yaml.NodeEvent)]
        self.root = next(root for root in roots if root.kind == "group")

    def _span(self, event: Any, events: Iterator[Any]) -> Span:
        start, end = self._offset(event.start_mark), self._offset(event.end_mark)
        if isinstance(event, yaml.AliasEvent):
            return Span("alias", start, end)
        if isinstance(event, yaml.ScalarEvent):
            end = start + len(self.text[start:end].rstrip())
            return Span("text", start, end, event.style or "", event.anchor)
        children = []
        while not isinstance(last := next(events), yaml.CollectionEndEvent):
            children.append(self._span(last, events))
        end = self._offset(last.end_mark) if event.flow_style else children[-1].end
        kind: Any = "list" if isinstance(event, yaml.SequenceStartEvent) else "group"
        return Span(kind, start, end, "flow" if event.flow_style else "", event.anchor, children)

    def _offset(self, mark: Any) -> int:
        return min(len(self.text), int(self._starts[mark.line] + mark.column))

    def line_start(self, at: int) -> int:
        return self.text.rfind("\n", 0, at) + 1

    def line_end(self, at: int) -> int:
        found = self.text.find("\n", at)
        return len(self.text) if found < 0 else found

    def column(self, at: int) -> int:
        return at - self.line_start(at)

    def comments(self, within: Span, start: int, end: int) -> list[str]:
        """Those from `start` to `end`, a stretch that holds no values but those of `within`."""
        gaps = []
        for leaf in within.leaves():
            # The first line of a block of text may have a comment too.
            blocked = leaf.style in ("|", ">")
            gaps.append(self.text[start : self.line_end(leaf.start) if blocked else leaf.start])
            start = leaf.end
        return re.findall("#.*", "\n".join([*gaps, self.text[start:end]]))


def as_typed(text: str) -> str:
    """Part of a Layout's text, fit to go back in the file."""
    return text.replace(HASH, "#")
