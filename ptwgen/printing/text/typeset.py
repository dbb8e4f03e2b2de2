"""The blocks that a page of text is made of: headings, paragraphs, figures and tables."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from msgspec import structs

from ptwgen.core.messages import listed
from ptwgen.printing import text
from ptwgen.printing.drawing.paths import line
from ptwgen.printing.drawing.shapes import (
    PT,
    Color,
    Drawing,
    Font,
    Group,
    Pen,
    Rect,
    Shape,
    Text,
    Use,
)
from ptwgen.printing.text.blocks import GUTTER, Block, in_rows, stack
from ptwgen.printing.theme import Theme

USUAL_SIZE, LEAST_SIZE = 9, 8  # Points. No rule is set smaller, for young readers.

_RUN = 12  # Items of a list to a paragraph.
_BESIDE = 2.5  # Between a picture and its words.
_LEADING = 1.27
_WIDE = 170  # Millimetres. A narrower page, such as a booklet's, has fewer columns.
_BASELINE = 0.96  # From the top of a line, as a share of the type size.


class Style(NamedTuple):
    """A column, and the size of its ordinary type."""

    theme: Theme
    width: float
    size: float

    @property
    def leading(self) -> float:
        return self.size * PT * _LEADING

    @property
    def baseline(self) -> float:
        return self.size * PT * _BASELINE

    @property
    def wide(self) -> bool:
        return self.width > _WIDE

    def narrowed(self, width: float) -> "Style":
        return self._replace(width=width)

    def aside(self, by: float = 0.5) -> "Style":
        """Smaller type for hints and examples, which are still read as the rules are."""
        return self._replace(size=max(LEAST_SIZE, self.size - by))

    def smaller(self, by: float = 1) -> "Style":
        return self._replace(size=max(text.MIN_SIZE + 0.5, self.size - by))


def paragraph(
    words: str, style: Style, lead: str = "", color: Color | None = None, font: Font = "regular"
) -> Block:
    """Wrapped text, which may open with a few words in bold."""
    ink, words, lead = style.theme.ink, words.strip(), lead.strip()
    leads = text.wrap(lead, style.width, style.size, "bold") if lead else []
    runs: list[tuple[float, int, str, Font]] = [(0, n, row, "bold") for n, row in enumerate(leads)]
    if leads and words:
        indent = text.width(f"{leads[-1]} ", style.size, "bold")
        if indent + text.width(words.split()[0], style.size, font) <= style.width:
            first = text.wrap(words, style.width - indent, style.size, font)[0]
            runs.append((indent, len(leads) - 1, first, font))
            words = words.removeprefix(first).strip()
    rows = text.wrap(words, style.width, style.size, font) if words else []
    runs += [(0, n, row, font) for n, row in enumerate(rows, len(leads))]
    shapes = [
        Text(x, style.baseline + n * style.leading, row, style.size, color or ink, face)
        for x, n, row, face in runs
    ]
    return Block((len(leads) + len(rows)) * style.leading, shapes, style.leading * 0.35)


def bullet(words: str, style: Style) -> Block:
    """One point of a list."""
    indent = style.size * PT * 0.8
    point = paragraph(words, style.narrowed(style.width - indent))
    dot = Text(0, style.baseline, "•", style.size, style.theme.muted)
    return Block(point.height, [dot, Group(point.shapes, indent)], style.leading * 0.1)


def paragraphs(items: Sequence[str], style: Style, lead: str) -> list[Block]:
    """A list of these, in short runs so that a long one can cross columns."""
    items = [*items[:-2], listed(items[-2:])]
    runs = [", ".join(items[n : n + _RUN]) + "," for n in range(0, len(items), _RUN)]
    runs[-1] = runs[-1][:-1] + "."
    return [paragraph(run, style, "" if n else lead) for n, run in enumerate(runs)]


def section(title: str, style: Style, hint: str = "") -> Block:
    """A heading with a line under it. A hint goes at its right, or under it if there is no room."""
    theme, small = style.theme, style.aside(1)
    color = theme.accent if theme.solid else theme.ink
    size = min(style.size * 1.35, style.width / max(text.width(title, 1, "title"), 1e-6))
    baseline = text.cap_height(size)
    height = baseline + style.leading * 0.4
    shapes: list[Shape] = [
        Text(0, baseline, title, size, color, "title"),
        line(0, height, style.width, height, Pen(color, 0.4, round=False)),
    ]
    heading = Block(height + 0.2, shapes, style.leading * 0.95, leads=True)
    if not hint:
        return heading
    if text.width(title, size, "title") + text.width(hint, small.size) + 3 > style.width:
        return stack([heading, paragraph(hint, small, color=theme.muted)._replace(leads=True)])
    aside = Text(style.width, baseline, hint, small.size, theme.muted, anchor="end")
    return heading._replace(shapes=[*shapes, aside])


def panel(inside: Block, style: Style, pad: float, fill: Color, pen: Pen | None) -> Block:
    """A box as wide as the column. What goes inside must be narrower by twice the padding."""
    height = inside.height + 2 * pad
    ground = Rect(0, 0, style.width, height, fill, pen, radius=1.6)
    return Block(height, [ground, Group(inside.shapes, pad, pad)], style.leading * 0.6)


def figure(picture: Drawing, caption: str, style: Style, lead: str) -> Block:
    """A picture with words under it, or beside it if the picture is narrow."""
    theme, pad = style.theme, 2.0
    inner = style.narrowed(style.width - 2 * pad).aside(1)
    if picture.width < inner.width * 0.58:
        inside = pictured(picture, paragraph(caption, beside(picture, inner), lead))
    else:
        shown = Block(picture.height, [Group(picture.shapes, (inner.width - picture.width) / 2)])
        inside = stack([shown, paragraph(caption, inner, lead)._replace(gap=2)])
    return panel(inside, style, pad, theme.panel, None if theme.solid else Pen(theme.rule))


def beside(picture: Drawing, style: Style) -> Style:
    """The column that is left to the right of a picture."""
    return style.narrowed(style.width - picture.width - _BESIDE)


def pictured(picture: Drawing, words: Block) -> Block:
    """A picture, and words that were set `beside` it, level with each other."""
    height = max(picture.height, words.height)
    shapes = [
        Group(picture.shapes, 0, (height - picture.height) / 2),
        Group(words.shapes, picture.width + _BESIDE, (height - words.height) / 2),
    ]
    return Block(height, shapes, max(words.gap, 1.5))


def key(entries: Sequence[tuple[Drawing, str, str]], style: Style) -> list[Block]:
    """Pictures, each with a name and a note: in one row if they fit, or else in a grid."""
    small = style.smaller()
    widths = [
        picture.width
        + _BESIDE
        + 1.5
        + max(text.width(name, style.size, "bold"), text.width(note, small.size))
        for picture, name, note in entries
    ]
    spare = (style.width - sum(widths)) / len(widths)
    across = len(widths) if spare >= 0 else max(3, int(style.width // max(widths)))
    widths = [width + spare if spare >= 0 else style.width / across for width in widths]
    cells = []
    for (picture, name, note), width in zip(entries, widths, strict=True):
        room = beside(picture, style.narrowed(width - 1))
        under = paragraph(note, room.smaller(), color=style.theme.muted)._replace(gap=0)
        cells.append(pictured(picture, stack([paragraph("", room, name), under])))
    return in_rows(cells, widths[:across])


class Column(NamedTuple):
    heading: str | Drawing
    width: float = 0  # Columns with no width hold words, and share what the others leave.
    font: Font = "regular"


Cell = str | Drawing
Row = Sequence[Cell]
_BETWEEN = Column("", GUTTER)


def table(columns: Sequence[Column], rows: Iterable[Row], style: Style) -> list[Block]:
    """A block for each row. Words wrap, and the headings return after a break."""
    theme = style.theme
    columns = [_widened(column, style.smaller(1.5)) for column in columns]
    loose = sum(not column.width for column in columns)
    share = (style.width - sum(column.width for column in columns)) / (loose or 1)
    headings = [it if it is _BETWEEN else it._replace(font="bold") for it in columns]
    header = _row(headings, share, [c.heading for c in columns], style.smaller(1.5), theme.muted)
    blocks = [header._replace(gap=1, leads=True)]
    for number, cells in enumerate(rows):
        row = _row(columns, share, cells, style, theme.ink, theme.solid and number % 2 == 0)
        blocks.append(row._replace(header=header))
    return blocks


def _widened(column: Column, style: Style) -> Column:
    """With room for the longest word of its heading."""
    if not (column.width and column.heading and isinstance(column.heading, str)):
        return column
    longest = max(text.width(word, style.size, "bold") for word in column.heading.split())
    return column._replace(width=max(column.width, min(longest + 1.6, 2 * column.width)))


def twin_table(
    columns: Sequence[Column], pairs: Iterable[tuple[Row | None, Row | None]], style: Style
) -> list[Block]:
    """Two tables with the same columns, side by side and row for row."""
    blank = [""] * len(columns)
    rows = ([*(left or blank), "", *(right or blank)] for left, right in pairs)
    return table([*columns, _BETWEEN, *columns], rows, style)


def _row(
    columns: Sequence[Column],
    share: float,
    cells: Row,
    style: Style,
    color: Color,
    shaded: bool = False,
) -> Block:
    widths = [column.width or share for column in columns]
    filled = [
        _cell(cell, column, style.narrowed(width), color)
        for cell, column, width in zip(cells, columns, widths, strict=True)
    ]
    height = max(block.height for block in filled) + 1.2
    edges = list(accumulate(widths, initial=0.0))
    breaks = [n for n, column in enumerate(columns) if column is _BETWEEN]
    shapes: list[Shape] = []
    for first, last in zip([0, *(n + 1 for n in breaks)], [*breaks, -1], strict=True):
        left, right = edges[first], edges[last]
        shapes += [Rect(left, 0, right - left, height, style.theme.panel)] * shaded
        shapes.append(line(left, height, right, height, Pen(style.theme.rule, 0.15, round=False)))
    for block, x in zip(filled, edges, strict=False):
        shapes += (_moved(shape, x, (height - block.height) / 2) for shape in block.shapes)
    return Block(height, shapes)


def _cell(cell: Cell, column: Column, style: Style, color: Color) -> Block:
    if isinstance(cell, Drawing):
        return Block(cell.height, [Use(cell, (style.width - cell.width) / 2)])
    rows = text.wrap(cell, style.width - 1.5, style.size, column.font) if cell else []
    x = style.width / 2 if column.width else 1
    shapes = [
        Text(
            *(x, style.baseline + n * style.leading, row, style.size, color, column.font),
            anchor="middle" if column.width else "start",
        )
        for n, row in enumerate(rows)
    ]
    return Block(len(rows) * style.leading, shapes)


def _moved(shape: Shape, x: float, y: float) -> Shape:
    """Text is moved without a group, since a long table has thousands of cells."""
    if isinstance(shape, Text):
        return structs.replace(shape, x=shape.x + x, y=shape.y + y)
    return Group([shape], x, y)
