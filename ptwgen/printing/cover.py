"""The first page of a kit: the map, what is in the kit, and how to put it together."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from ptwgen.printing import text
from ptwgen.printing.colors import WHITE, mix, on
from ptwgen.printing.icons import icon, unit_art
from ptwgen.printing.looks import Look
from ptwgen.printing.paths import line, polygon
from ptwgen.printing.shapes import Box, Circle, Drawing, Group, Pen, Rect, Shape, Text, Use
from ptwgen.printing.sheets.page import Page, PageSetup
from ptwgen.printing.sheets.paper import Paper
from ptwgen.printing.sheets.tiling import ruler
from ptwgen.printing.theme import Theme

SWATCH = 7.0
_BANNER = 40.0
_STEPS = 36.0
_COLUMN = 64.0
_GUTTER = 7.0


class ContentsLine(NamedTuple):
    title: str
    detail: str
    sheets: int


class Cover(NamedTuple):
    """What a game has to say on its cover."""

    game: str
    description: str
    emblems: tuple[str, str]  # An icon for each side.
    picture: Callable[[Box], Drawing]  # The map, to fit this room.
    key: Mapping[str, Drawing]  # Terrain samples, SWATCH high.
    units: Mapping[str, Look]
    needs: str
    cutting: str
    playing: str


def cover_page(cover: Cover, parts: Sequence[ContentsLine], board: Page, setup: PageSetup) -> Page:
    """`board` is the board's first page."""
    area, theme, body = setup.area, setup.theme, _body(setup)
    left = body._replace(width=body.width - _COLUMN - _GUTTER)
    key_height = len(_key_rows(cover.key, left.width)) * (SWATCH + 1.5) + 3
    picture = cover.picture(left._replace(height=left.height - key_height).inset(1))
    edge = left.centre[0] - picture.width / 2
    key = Box(edge - 1, left.y + picture.height + 5, left.right - edge, key_height)
    if len(_key_rows(cover.key, key.width)) > len(_key_rows(cover.key, left.width)):
        key = left._replace(y=key.y)
    under = key.y + key_height
    column = body._replace(x=body.right - _COLUMN, width=_COLUMN)
    steps = _instructions(cover, setup.paper, board)
    gallery = _gallery(cover.units, left._replace(y=under, height=body.bottom - under), theme)
    listing, rest = _column(cover, parts, column, theme)
    if board.tiled != (1, 1):
        listing += _title("The board's sheets", rest.x, rest.y, rest.width, theme)
        listing += _sheet_plan(
            *board.tiled, Box(rest.x, rest.y + 9, rest.width, rest.height - 10), theme
        )
    elif not gallery:
        gallery = _gallery(cover.units, rest, theme)
    shapes = [
        *_banner(cover, Box(area.x, area.y, area.width, _BANNER), setup),
        Group(picture.shapes, edge, left.y + 1),
        *_key(cover.key, key, theme),
        *gallery,
        *listing,
        *_steps(steps, Box(area.x, body.bottom + 4, area.width, _STEPS), theme),
        *ruler(setup),
    ]
    return setup.page("Cover", shapes, "An unofficial kit, made with ptwgen")


def _instructions(cover: Cover, paper: Paper, board: Page) -> dict[str, str]:
    printing = (
        f"Print on {paper.name}, one side only, at 100% or Actual size, never Fit to page. "
        "Check the ruler below. Thin card is best for the pieces."
    )
    trimming = "The board is one piece. Trim it on the corner marks, or play on it as it is."
    joining = (
        "Trim each board sheet on its corner marks, leaving the tabs on. "
        "Glue each tab under the sheet that it names, lining up the grid."
    )
    step = {"Trim": trimming} if board.tiled == (1, 1) else {"Join": joining}
    if size := board.odd_size(paper):
        step = {"Poster": f"Page 2 is {size}. Take it to a print shop, and ask for it at 100%."}
    return {"Print": printing, **step, "Cut": cover.cutting, "Play": cover.playing}


def _body(setup: PageSetup) -> Box:
    area = setup.area
    return Box(area.x, area.y + _BANNER + 5, area.width, area.height - _BANNER - _STEPS - 17)


def _banner(cover: Cover, band: Box, setup: PageSetup) -> list[Shape]:
    theme, lean, stripe = setup.theme, 11, 31
    shapes: list[Shape] = [Rect(*band, theme.accent)]
    start = band.right - 2 * stripe + 2
    for number, (colors, emblem) in enumerate(
        zip((theme.red, theme.blue), cover.emblems, strict=True)
    ):
        x = start + number * stripe
        top = [(x + lean / 2, band.y), (min(band.right, x + stripe + lean / 2), band.y)]
        foot = [
            (band.right if number else x + stripe - lean / 2, band.bottom),
            (x - lean / 2, band.bottom),
        ]
        if theme.solid:
            shapes.append(polygon([*top, *foot], colors.main))
        else:
            shapes.append(line(*top[0], *foot[1], Pen(colors.main, 0.6, round=False)))
        art = Box(x + 4, band.y + 8, stripe - 9, band.height - 16)
        shapes.append(icon(emblem, art, WHITE if theme.solid else colors.main))
    if not theme.solid:
        shapes.append(Rect(*band, None, Pen(theme.ink, 0.5, round=False)))
    words = Box(band.x + 7, band.y + 5, start - lean / 2 - band.x - 10, 5)
    small = theme.gold if theme.solid else theme.muted
    shapes += text.fit(cover.game.upper(), words, 11, small, "title", "start")
    title = words._replace(y=words.bottom + 1, height=band.height - 19.5)
    shapes += text.fit(setup.name, title, 44, theme.on_accent, "title", "start")
    tagline = "A print-and-play game for two"
    return [
        *shapes,
        Text(words.x, band.bottom - 5, tagline, 9, mix(theme.on_accent, theme.accent, 0.2)),
    ]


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


def _title(words: str, x: float, y: float, width: float, theme: Theme) -> list[Shape]:
    rule = line(x, y + 6, x + width, y + 6, Pen(theme.ink, 0.4, round=False))
    return [Text(x, y + 4.2, words, 12, theme.ink, "title"), rule]


def _gallery(units: Mapping[str, Look], box: Box, theme: Theme) -> list[Shape]:
    """The units' portraits, if there is room for them all."""
    across = min(5, int(box.width // 21))
    width, down = box.width / across, math.ceil(len(units) / across)
    height = min(28, (box.height - 9) / max(1, down))
    if height < 20 or not all(text.fits(name, width - 2, 6, "bold") for name in units):
        return []
    shapes = _title("The forces", box.x, box.y, box.width, theme)
    ink = theme.accent if theme.solid else theme.muted
    for index, (name, look) in enumerate(units.items()):
        x, y = box.x + index % across * width, box.y + 9 + index // across * height
        shapes += unit_art(look, Box(x + 3, y, width - 6, height - 9), ink, WHITE)
        shapes += text.fit(name, Box(x + 1, y + height - 8.5, width - 2, 6), 8, theme.ink, "bold")
    return shapes


def _column(
    cover: Cover, parts: Sequence[ContentsLine], box: Box, theme: Theme
) -> tuple[list[Shape], Box]:
    """The words beside the map, and the room that is left under them."""
    shapes: list[Shape] = []
    x, y = box.x, box.y
    if cover.description:
        lines = len(text.wrap(cover.description, box.width, 9.5))
        height = min(44, lines * text.line_height(9.5) + 1)
        words = box._replace(height=height)
        shapes += text.fit(cover.description, words, 9.5, theme.ink, anchor="start", place="top")
        y += height + 3
    shapes += _title("In this kit", x, y, box.width, theme)
    shapes.append(Text(box.right, y + 4.2, "pages", 7, theme.muted, anchor="end"))
    y, first = y + 6, 2
    for title, detail, count in parts:
        pages = f"{first}–{first + count - 1}" if count > 1 else str(first)
        shapes += [
            Text(x, y + 4.4, title, 9, theme.ink, "bold"),
            Text(box.right, y + 4.4, pages, 9, theme.ink, "bold", "end"),
            *text.fit(detail, Box(x, y + 5.2, box.width, 3.8), 7.5, theme.muted, anchor="start"),
            line(x, y + 10, box.right, y + 10, Pen(theme.rule, 0.2)),
        ]
        y, first = y + 10, first + count
    shapes += _title("You will also need", x, y + 3, box.width, theme)
    needs = Box(x, y + 10.5, box.width, 11)
    shapes += text.fit(cover.needs, needs, 8.5, theme.ink, anchor="start", place="top")
    return shapes, Box(x, needs.bottom + 1, box.width, box.bottom - needs.bottom - 1)


def _sheet_plan(across: int, down: int, room: Box, theme: Theme) -> list[Shape]:
    width, height = min(13, room.width / across), min(16, room.height / down)
    if height < 3 or width < text.width(str(across * down), 7, "bold") + 1:
        words = f"{across} across and {down} down, numbered in rows from the top left."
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


def _steps(steps: Mapping[str, str], box: Box, theme: Theme) -> list[Shape]:
    shapes: list[Shape] = [Rect(*box, theme.panel, None if theme.solid else Pen(theme.rule), 2)]
    width = (box.width - 4) / len(steps)
    for index, (title, how) in enumerate(steps.items()):
        x = box.x + 4 + index * width
        words = Box(x, box.y + 11, width - 4.5, box.height - 13)
        shapes += [
            Circle(x + 3, box.y + 6.2, 3, theme.accent, None if theme.solid else Pen(theme.ink)),
            text.centred(str(index + 1), x + 3, box.y + 6.2, 10, on(theme.accent)),
            Text(x + 8, box.y + 7.6, title, 12, theme.ink, "title"),
            *text.fit(how, words, 8.5, theme.ink, anchor="start", place="top"),
        ]
    return shapes
