"""A printed page: its margins, heading and footer."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import accumulate

from msgspec import Struct, structs

from ptwgen.core.messages import _
from ptwgen.printing import text
from ptwgen.printing.drawing.paths import line, polygon
from ptwgen.printing.drawing.shapes import Box, Drawing, Group, Path, Pen, Point, Rect, Shape, Text
from ptwgen.printing.sheets.paper import Paper
from ptwgen.printing.theme import Theme

# Home printers cannot reach the outer 6.35 mm. The rest is for the width of a line on the edge.
MARGIN = 6.35 + 0.4
FOOTER = 5.0
_FOOTER_SIZE = 7
_HEADING = 14.0


class Page(Struct, frozen=True):
    drawing: Drawing
    title: str
    note: str = ""  # A hint for the footer.
    bookmark: str = ""
    tiled: tuple[int, int] = (1, 1)  # Sheets across and down in the picture that it is part of.
    back: Drawing | None = None  # As seen when the sheet is turned over from left to right.
    cuts: Callable[[], Sequence[Path]] = list  # For a cutting machine.
    essential: bool = True  # Whether a game needs it.
    prose: bool = False  # Nothing is cut from it, so the next page may go on its back.

    def odd_size(self, paper: Paper) -> str:
        """Its size in words, if it is not this paper's."""
        width, height = self.drawing.width, self.drawing.height
        usual = {width, height} == {paper.width, paper.height}
        return "" if usual else f"{width:g} × {height:g} mm"


class PageSetup(Struct, frozen=True):
    """What every page of one kit has in common."""

    paper: Paper
    theme: Theme
    name: str
    bleed: float = 0
    duplex: bool = False
    back_offset: Point = (0, 0)

    @property
    def area(self) -> Box:
        """Where a page's own ink may go."""
        _, width, height = self.paper
        return Box(0, 0, width, height - FOOTER).inset(MARGIN)

    def turned(self) -> "PageSetup":
        name, width, height = self.paper
        return structs.replace(self, paper=Paper(name, height, width))

    def page(self, title: str, shapes: Sequence[Shape], note: str = "", bookmark: str = "") -> Page:
        return Page(Drawing(self.paper.width, self.paper.height, shapes), title, note, bookmark)


def heading(setup: PageSetup, title: str, subtitle: str = "") -> tuple[list[Shape], Box]:
    """A band across the top of the page, and the room that is left under it."""
    theme, area = setup.theme, setup.area
    band = Box(area.x, area.y, area.width, _HEADING)
    shapes = banner(band, theme)
    words = band.inset(5, 2)
    taken = min(text.width(title, 20, "title"), words.width * 0.6)
    shapes += text.fit(title, words._replace(width=taken), 20, theme.on_accent, "title", "start")
    rest = Box(words.x + taken + 6, words.y, words.width - taken - 22, words.height)
    shapes += text.fit(subtitle, rest, 11, theme.on_accent, anchor="end")
    return shapes, Box(area.x, band.bottom + 4, area.width, area.bottom - band.bottom - 4)


def headed(picture: Drawing, title: str, subtitle: str, theme: Theme) -> Drawing:
    """A picture on a page of its own size, under a heading."""
    band = Box(MARGIN, MARGIN, max(picture.width, 130), 20)
    words = Box(band.x + 5, band.y + 1, band.width - 24, 11)
    under = words._replace(y=words.bottom, height=7)
    shapes = [
        *banner(band, theme),
        *text.fit(title, words, 20, theme.on_accent, "title", "start"),
        *text.fit(subtitle, under, 11, theme.on_accent, anchor="start"),
        Group(picture.shapes, band.centre[0] - picture.width / 2, band.bottom + 3),
    ]
    return Drawing(band.right + MARGIN, band.bottom + 3 + picture.height + MARGIN, shapes)


def banner(band: Box, theme: Theme) -> list[Shape]:
    """The ground of a heading, which ends in a stripe for each side."""
    shapes: list[Shape] = [Rect(*band, theme.accent)]
    pitch = 10 / len(theme.sides)
    lean, stripe = band.height * 0.36, pitch * (0.64 if theme.solid else 0.24)
    for n, side in enumerate(theme.sides):
        x = band.right - 11.5 + n * pitch
        top = [(x, band.y), (x + stripe, band.y)]
        foot = [(x + stripe - lean, band.bottom), (x - lean, band.bottom)]
        shapes.append(polygon([*top, *foot], side.main))
    if not theme.solid:
        shapes.append(line(band.x, band.bottom, band.right, band.bottom, Pen(theme.ink, 0.5)))
    return shapes


def with_footers(pages: Sequence[Page], setup: PageSetup) -> list[Page]:
    """The pages of one part, each saying which kit it is from and which sheet it is."""
    totals = Counter(page.title for page in pages)
    seen: Counter[str] = Counter()
    finished = []
    for page in pages:
        seen[page.title] += 1
        label, total = page.title, totals[page.title]
        if total > 1:
            label = _("{part} {number} of {total}", part=label, number=seen[label], total=total)
        drawing = page.drawing.plus(*_footer(page, label, setup))
        finished.append(structs.replace(page, drawing=drawing))
    return finished


def _footer(page: Page, label: str, setup: PageSetup) -> list[Shape]:
    left, right = MARGIN, page.drawing.width - MARGIN
    y, color = page.drawing.height - MARGIN - 0.8, setup.theme.muted
    shapes: list[Shape] = [Text(right, y, label, _FOOTER_SIZE, color, "bold", "end")]
    room = right - left - text.width(label, _FOOTER_SIZE, "bold") - 4
    # The footer only repeats what the cover says in full, so it gives way when space is short.
    both = [setup.name, f"  ·  {page.note}"] if page.note else [setup.name]
    for parts in (both, [setup.name], [page.note]):
        for size in (_FOOTER_SIZE, text.MIN_SIZE):
            # Each is set by itself, since a name may read from the right.
            *xs, end = accumulate((text.width(part, size) for part in parts), initial=left)
            if all(parts) and end - left <= room:
                said = (Text(x, y, part, size, color) for x, part in zip(xs, parts, strict=True))
                return [*said, *shapes]
    return shapes
