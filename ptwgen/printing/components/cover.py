"""The first page of a kit: the map, what is in the kit, and how to put it together."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from msgspec import structs

from ptwgen.core.board import Board
from ptwgen.core.messages import Message, _, named, ngettext, pgettext
from ptwgen.core.sides import Side
from ptwgen.printing import text
from ptwgen.printing.art.icons import unit_art
from ptwgen.printing.art.looks import Look, looks
from ptwgen.printing.components.cover_steps import steps
from ptwgen.printing.drawing.colors import WHITE, mix
from ptwgen.printing.drawing.paths import line, polygon
from ptwgen.printing.drawing.shapes import Box, Drawing, Group, Pen, Rect, Shape, Text, Use
from ptwgen.printing.liveries import Livery
from ptwgen.printing.sheets.page import Page, PageSetup
from ptwgen.printing.sheets.tiling import ruler
from ptwgen.printing.theme import Theme

SWATCH = 7.0
_BANNER = 40.0
_COLUMN = 64.0
_GUTTER = 7.0


class ContentsLine(NamedTuple):
    title: str
    detail: str
    pages: Mapping[int, bool]  # By number, whether each is essential.


class Cover(NamedTuple):
    """What a game has to say on its cover."""

    game: str
    emblems: Mapping[Side, Look]
    picture: Callable[[Box], Drawing]  # The map, to fit this room.
    key: Mapping[str, Drawing]  # Terrain samples, SWATCH high.
    needs: str
    cutting: Sequence[str]  # Sentences.
    playing: Sequence[str]


def cover_page(
    board: Board,
    cover: Cover,
    parts: Sequence[ContentsLine],
    sheet: Page,
    setup: PageSetup,
    link: str = "",
) -> Page:
    """`sheet` is the board's first page."""
    area, theme = setup.area, setup.theme
    panel, back, height = steps(_instructions(board, cover, sheet, setup), link, setup)
    body = Box(area.x, area.y + _BANNER + 5, area.width, area.height - _BANNER - height - 17)
    left = body._replace(width=body.width - _COLUMN - _GUTTER)
    shapes = _banner(board, cover, Box(area.x, area.y, area.width, _BANNER), theme)
    if board.art:
        art = left._replace(height=left.height * 0.42)
        shapes += unit_art(Look(board.art, ""), art, theme.art_ink, WHITE)
        left = left._replace(y=art.bottom + 4, height=left.height - art.height - 4)
    key_height = len(_key_rows(cover.key, left.width)) * (SWATCH + 1.5) + 3
    picture = cover.picture(left._replace(height=max(20, left.height - key_height)).inset(1))
    edge = left.centre[0] - picture.width / 2
    key = Box(edge - 1, left.y + picture.height + 5, left.right - edge, key_height)
    if len(_key_rows(cover.key, key.width)) > len(_key_rows(cover.key, left.width)):
        key = left._replace(y=key.y)
    under, units = key.y + key_height, {named(name): it for name, it in looks(board.units).items()}
    column = body._replace(x=body.right - _COLUMN, width=_COLUMN)
    gallery = _gallery(units, left._replace(y=under, height=body.bottom - under), theme)
    listing, rest = _column(named(board.description), cover.needs, parts, column, theme)
    if sheet.tiled != (1, 1) and rest.height > 18:
        listing += _title(_("The board's sheets"), rest.x, rest.y, rest.width, theme)
        listing += _sheet_plan(
            *sheet.tiled, Box(rest.x, rest.y + 9, rest.width, rest.height - 10), theme
        )
    elif not gallery:
        gallery = _gallery(units, rest, theme)
    shapes += [
        Group(picture.shapes, edge, left.y + 1),
        *_key(cover.key, key, theme),
        *gallery,
        *listing,
        *panel,
        *ruler(setup),
    ]
    page = setup.page(pgettext("page", "Cover"), shapes, _("An unofficial kit, made with ptwgen"))
    return structs.replace(page, back=back)


def emblem(cover: Cover, side: Livery, box: Box, theme: Theme) -> list[Shape]:
    """One of the side's units, to stand on its main colour, or on white in low ink."""
    ink, ground = (WHITE, side.main) if theme.solid else (side.main, WHITE)
    return unit_art(cover.emblems[side.side], box, ink, ground)


def byline(board: Board) -> str:
    return _("By {author}", author=board.author) if board.author else ""


def _instructions(
    board: Board, cover: Cover, sheet: Page, setup: PageSetup
) -> list[tuple[str, str]]:
    paper = setup.paper.name
    printing = [
        _("Print on {paper}, both sides, flipping on the long edge.", paper=paper)
        if setup.duplex
        else _("Print on {paper}, one side only.", paper=paper),
        _("Choose 100% or Actual size, never Fit to page, and check the ruler below."),
        _("Thin card is best for the pieces."),
    ]
    first = setup.theme.side(board.turn_order[0]).name
    start = _("Read the rulebook's first page, and start. First to play: {side}.", side=first)
    return [
        (pgettext("step", "Print"), " ".join(printing)),
        _board_step(sheet, setup),
        (pgettext("step", "Cut"), " ".join(cover.cutting)),
        (pgettext("step", "Play"), " ".join([start, *cover.playing])),
    ]


def _board_step(sheet: Page, setup: PageSetup) -> tuple[str, str]:
    if size := sheet.odd_size(setup.paper):
        return pgettext("step", "Poster"), _(
            "Page {page} is {size}. Take it to a print shop, and ask for it at 100%.",
            page=3 if setup.duplex else 2,
            size=size,
        )
    if sheet.tiled == (1, 1):
        return pgettext("step", "Trim"), _(
            "The board is one piece. Trim it on the corner marks, or play on it as it is."
        )
    return pgettext("step", "Join"), _(
        "Trim each board sheet on its corner marks, leaving the tabs on. "
        "Glue each tab under the sheet that it names, lining up the grid."
    )


def _banner(board: Board, cover: Cover, band: Box, theme: Theme) -> list[Shape]:
    count, lean = len(theme.sides), 11
    stripe = {2: 31, 3: 24, 4: 19}[count]
    shapes: list[Shape] = [Rect(*band, theme.accent)]
    start = band.right - count * stripe - 1
    for number, colors in enumerate(theme.sides):
        x = start + number * stripe
        ends = (
            [band.right] * 2
            if number == count - 1
            else [x + stripe + n * lean / 2 for n in (1, -1)]
        )
        top = [(x + lean / 2, band.y), (ends[0], band.y)]
        foot = [(ends[1], band.bottom), (x - lean / 2, band.bottom)]
        if theme.solid:
            shapes.append(polygon([*top, *foot], colors.main))
        else:
            shapes.append(line(*top[0], *foot[1], Pen(colors.main, 0.6, round=False)))
        art = Box(x, band.y, stripe, band.height).inset(stripe * 0.15, 8)
        shapes += emblem(cover, colors, art, theme)
    if not theme.solid:
        shapes.append(Rect(*band, None, Pen(theme.ink, 0.5, round=False)))
    words = Box(band.x + 7, band.y + 5, start - lean / 2 - band.x - 10, 5)
    small = theme.gold if theme.solid else theme.muted
    shapes += text.fit(cover.game.upper(), words, 11, small, "title", "start")
    title = words._replace(y=words.bottom + 1, height=band.height - 19.5)
    shapes += text.fit(named(board.name), title, 44, theme.on_accent, "title", "start")
    players = ngettext(
        "A print-and-play game for {count} player",
        "A print-and-play game for {count} players",
        count,
    )
    tagline = "  ·  ".join(filter(None, (players, byline(board))))
    credit, ink = words._replace(y=title.bottom, height=8), mix(theme.on_accent, theme.accent, 0.2)
    return [*shapes, *text.fit(tagline, credit, 9, ink, anchor="start")]


def _key_rows(key: Mapping[str, Drawing], width: float) -> list[dict[str, float]]:
    """Rows of names, each with how far along it starts."""
    rows: list[dict[str, float]] = []
    x = width
    for name, sample in key.items():
        needed = sample.width + 1.5 + text.width(name, 7.5)
        if x + needed > width:
            rows.append({})
            x = 0
        rows[-1][name] = x
        x += needed + 5
    return rows


def _key(key: Mapping[str, Drawing], box: Box, theme: Theme) -> list[Shape]:
    shapes: list[Shape] = []
    for number, row in enumerate(_key_rows(key, box.width)):
        y = box.y + number * (SWATCH + 1.5)
        for name, along in row.items():
            x = box.x + 1 + along
            words = Text(x + key[name].width + 1.5, y + SWATCH / 2 + 1, name, 7.5, theme.ink)
            shapes += [Use(key[name], x, y), words]
    return shapes


def _title(
    words: str, x: float, y: float, width: float, theme: Theme, spare: float = 0
) -> list[Shape]:
    rule = line(x, y + 6, x + width, y + 6, Pen(theme.ink, 0.4, round=False))
    room = Box(x, y, width - spare, 5.3)
    return [*text.fit(words, room, 12, theme.ink, "title", "start", lines=1), rule]


def _gallery(units: Mapping[Message, Look], box: Box, theme: Theme) -> list[Shape]:
    """The units' portraits, if there is room for them all."""
    across = min(5, int(box.width // 21))
    width, down = box.width / across, math.ceil(len(units) / across)
    height = min(28, (box.height - 9) / max(1, down))
    if height < 20 or not all(text.fits(name, width - 2, 6, "bold") for name in units):
        return []
    shapes = _title(_("The forces"), box.x, box.y, box.width, theme)
    for index, (name, look) in enumerate(units.items()):
        x, y = box.x + index % across * width, box.y + 9 + index // across * height
        shapes += unit_art(look, Box(x + 3, y, width - 6, height - 9), theme.art_ink, WHITE)
        shapes += text.fit(name, Box(x + 1, y + height - 8.5, width - 2, 6), 8, theme.ink, "bold")
    return shapes


def _column(
    description: str, needs: str, parts: Sequence[ContentsLine], box: Box, theme: Theme
) -> tuple[list[Shape], Box]:
    """The words beside the map, and the room that is left under them."""
    shapes: list[Shape] = []
    x, y = box.x, box.y
    if description:
        words = box._replace(height=min(44, _height(description, box.width, 9.5)))
        shapes += text.fit(description, words, 9.5, theme.ink, anchor="start", place="top")
        y += words.height + 3
    heading = _("pages")
    shapes += _title(_("In this kit"), x, y, box.width, theme, text.width(heading, 7) + 2)
    shapes.append(Text(box.right, y + 4.2, heading, 7, theme.muted, anchor="end"))
    y += 6
    for title, detail, pages in parts:
        name = Box(x, y + 1, box.width - text.width(_ranges(pages), 9, "bold") - 2, 4)
        shapes += [
            *text.fit(title, name, 9, theme.ink, "bold", "start"),
            Text(box.right, y + 4.2, _ranges(pages), 9, theme.ink, "bold", "end"),
            *text.fit(detail, Box(x, y + 5, box.width, 3.8), 7.5, theme.muted, anchor="start"),
            line(x, y + 9.5, box.right, y + 9.5, Pen(theme.rule, 0.2)),
        ]
        y += 9.5
    essential = {number for part in parts for number, needed in part.pages.items() if needed}
    note, pen = Box(x, y + 2, box.width, 10), None if theme.solid else Pen(theme.ink)
    advice = _(
        "Essential: pages {pages}.\nYou can play without the rest.", pages=_ranges(essential)
    )
    shapes.append(Rect(*note, mix(theme.gold, WHITE, 0.6), pen, 1.5))
    shapes += text.fit(advice, note.inset(2, 0.5), 8.5, theme.ink, "bold", "start")
    shapes += _title(_("You will also need"), x, note.bottom + 2, box.width, theme)
    room = Box(x, note.bottom + 9.5, box.width, _height(needs, box.width, 8.5))
    shapes += text.fit(needs, room, 8.5, theme.ink, anchor="start", place="top")
    return shapes, Box(x, room.bottom + 1, box.width, box.bottom - room.bottom - 1)


def _height(words: str, width: float, size: float) -> float:
    return len(text.wrap(words, width, size)) * text.line_height(size) + 1


def _ranges(numbers: Iterable[int]) -> str:
    runs = groupby(enumerate(sorted(numbers)), lambda it: it[1] - it[0])
    spans = ([number for _, number in run] for _, run in runs)
    return ", ".join(f"{it[0]}–{it[-1]}" if it[1:] else str(it[0]) for it in spans)


def _sheet_plan(across: int, down: int, room: Box, theme: Theme) -> list[Shape]:
    width, height = min(13, room.width / across), min(16, room.height / down)
    if height < 3 or width < text.width(str(across * down), 7, "bold") + 1:
        words = _(
            "{across} across and {down} down, numbered in rows from the top left.",
            across=across,
            down=down,
        )
        return [*text.fit(words, room, 8.5, theme.ink, anchor="start", place="top")]
    shapes: list[Shape] = []
    for index in range(across * down):
        sheet = Box(
            room.x + index % across * width, room.y + index // across * height, width, height
        )
        size = 11 if min(width, height) > 8 else 7
        shapes.append(Rect(*sheet, theme.panel, Pen(theme.cut, 0.3)))
        shapes.append(text.centred(str(index + 1), *sheet.centre, size, theme.ink))
    return shapes
