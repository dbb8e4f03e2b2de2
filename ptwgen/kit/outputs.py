"""A laid-out kit as files: their names, their bytes, and which earlier ones they supersede."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from ptwgen.printing.shapes import Drawing
from ptwgen.printing.sheets.page import Page
from ptwgen.printing.writers import pdf, png

WHOLE = "kit"
COVER = "cover"
PART_NAMES = (WHOLE, COVER, "board", "overlays", "tiles", "tokens", "cards", "scoresheet", "rules")

# Told what is being done, how many are done, and how many there are.
Progress = Callable[[str, int, int], None]

_NAME = re.compile(r"([a-z]+)(?:\.(pdf)|-[0-9]+\.(svg|png))")


class Section(NamedTuple):
    title: str
    pages: Sequence[Page]


def files(
    name: str,
    sections: Mapping[str, Section],
    wanted: Collection[str],
    formats: Collection[str],
    progress: Progress,
) -> Iterator[tuple[str, bytes]]:
    """A PDF for each wanted part, and an SVG or PNG for each of its pages."""
    pages = {
        f"{part}-{number:0{len(str(len(section.pages)))}}": (part, page.drawing)
        for part, section in sections.items()
        if part in wanted or WHOLE in wanted
        for number, page in enumerate(section.pages, 1)
    }

    def drawings(doing: str) -> Iterator[Drawing]:
        for done, (_, drawing) in enumerate(pages.values()):
            progress(doing, done, len(pages))
            yield drawing

    painted = pdf.paint(drawings("Drawing pages")) if {"pdf", "png"} & set(formats) else []
    if "pdf" in formats:
        for part in (part for part in (WHOLE, *sections) if part in wanted):
            owners = zip(pages.values(), painted, strict=True)
            own = [page for (owner, _), page in owners if part in (owner, WHOLE)]
            if part == WHOLE:
                yield "kit.pdf", pdf.bind(own, name, _contents(sections))
            else:
                title, laid_out = sections[part]
                yield f"{part}.pdf", pdf.bind(own, f"{name}: {title}", _bookmarks(laid_out, 0))
    if "svg" in formats:
        from ptwgen.printing.writers.svg import svg_text

        for stem, drawing in zip(pages, drawings("Writing SVG"), strict=True):
            yield f"{stem}.svg", svg_text(drawing).encode()
    if "png" in formats:
        for stem, page, _ in zip(pages, painted, drawings("Writing PNG"), strict=True):
            yield f"{stem}.png", png.rendered(pdf.bind([page], name))


def supersedes(name: str, parts: Collection[str], formats: Collection[str]) -> bool:
    """Whether a build of these parts takes the place of an earlier file of this name."""
    found = _NAME.fullmatch(name)
    if not found or (kind := found[2] or found[3]) not in formats:
        return False
    # As pictures, the whole kit is the pages of every part.
    return found[1] in parts or (WHOLE in parts and kind != "pdf" and found[1] in PART_NAMES)


def _contents(sections: Mapping[str, Section]) -> list[pdf.Bookmark]:
    marks, first = [], 0
    for title, pages in sections.values():
        marks.append(pdf.Bookmark(title, first, _bookmarks(pages, first)))
        first += len(pages)
    return marks


def _bookmarks(pages: Sequence[Page], first: int) -> list[pdf.Bookmark]:
    return [pdf.Bookmark(page.bookmark, n) for n, page in enumerate(pages, first) if page.bookmark]
