"""A laid-out kit as files: their names, their bytes, and which earlier ones they supersede."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from typing import TypeVar

from ptwgen.core.messages import _
from ptwgen.kit.job import Files, Job
from ptwgen.kit.layout import PART_NAMES, WHOLE, Kit, Section
from ptwgen.printing.drawing.shapes import Drawing
from ptwgen.printing.sheets.duplex import BLANK
from ptwgen.printing.writers import pdf, png
from ptwgen.printing.writers.pdf_content import Painter

_NAME = re.compile(r"(?P<part>[a-z]+)(?:\.pdf|-[0-9]+(?:\.svg|\.png|-cut\.svg))")

T = TypeVar("T")


def files(job: Job, kit: Kit, wanted: Collection[str], formats: Collection[str]) -> Files:
    """A PDF for each wanted part, and an SVG, a PNG or the cut lines for each of its pages."""

    def counting(doing: str, things: Collection[T]) -> Iterator[T]:
        for done, thing in enumerate(things):
            job.progress(doing, done, len(things))
            yield thing

    books = {WHOLE: kit.whole} | {part: [section] for part, section in kit.parts.items()}
    books = {part: book for part, book in books.items() if part in wanted and "pdf" in formats}
    pictures = {
        f"{part}-{number:0{len(str(len(section.pages)))}}": page
        for part, section in kit.parts.items()
        if part in wanted or WHOLE in wanted
        for number, page in enumerate((p for p in section.pages if p.title != BLANK), 1)
    }
    # kit.pdf comes first, so that its bytes do not depend on what else is wanted.
    painted, name = cache(Painter().page), job.setup.name
    for part, book in books.items():
        pages = [page.drawing for section in book for page in section.pages]
        contents = list(map(painted, counting(_("Writing {file}", file=f"{part}.pdf"), pages)))
        title = name if part == WHOLE else f"{name}: {book[0].title}"
        yield f"{part}.pdf", pdf.bind(contents, title, _bookmarks(book, headed=part == WHOLE))
    if "svg" in formats or "cut" in formats:
        from ptwgen.printing.writers.svg import svg_text
    if "svg" in formats:
        for stem, page in counting(_("Writing SVG"), pictures.items()):
            yield f"{stem}.svg", svg_text(page.drawing, cuts=page.cuts()).encode()
    if "cut" in formats:
        for stem, page in counting(_("Writing cut lines"), pictures.items()):
            if cuts := page.cuts():
                blank = Drawing(page.drawing.width, page.drawing.height, [])
                yield f"{stem}-cut.svg", svg_text(blank, embed_fonts=False, cuts=cuts).encode()
    if "png" in formats:
        for stem, page in counting(_("Writing PNG"), pictures.items()):
            yield (
                f"{stem}.png",
                png.rendered(pdf.bind([painted(page.drawing)], name), job.options.dpi),
            )


def format_of(name: str) -> str:
    return "cut" if name.endswith("-cut.svg") else name.rpartition(".")[2]


def supersedes(name: str, parts: Collection[str], formats: Collection[str]) -> bool:
    """Whether a build of these parts takes the place of an earlier file of this name."""
    found = _NAME.fullmatch(name)
    if not found or (kind := format_of(name)) not in formats:
        return False
    # As pictures, the whole kit is the pages of every part.
    return found["part"] in parts or (
        WHOLE in parts and kind != "pdf" and found["part"] in PART_NAMES
    )


def _bookmarks(sections: Sequence[Section], headed: bool) -> list[pdf.Bookmark]:
    """Those of the pages, which go under one for each section if they are `headed`."""
    marks, first = [], 0
    for title, pages in sections:
        marks += [pdf.Bookmark(title, first)] if headed else []
        for number, page in enumerate(pages, first):
            marks += [pdf.Bookmark(page.bookmark, number, int(headed))] if page.bookmark else []
        first += len(pages)
    return marks
