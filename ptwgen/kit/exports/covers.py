"""The front and the back of the box, and of the booklet. They stand on the theme's accent."""

from collections import Counter
from itertools import zip_longest

from ptwgen.core.art import Picture
from ptwgen.core.messages import _, named, ngettext
from ptwgen.kit.job import Job
from ptwgen.printing import text
from ptwgen.printing.art.pictures import picture
from ptwgen.printing.components.cover import Cover, byline, emblem
from ptwgen.printing.drawing.colors import WHITE, mix
from ptwgen.printing.drawing.paths import polygon
from ptwgen.printing.drawing.shapes import Box, Color, Group, Pen, Rect, Shape, Use
from ptwgen.printing.theme import Theme

_MARGIN, _GAP = 10.0, 3.0


def front_cover(job: Job, page: Box, label: str = "") -> list[Shape]:
    board, theme, cover = job.board, job.theme, job.cover
    room = page.inset(_MARGIN)
    title = room._replace(y=room.y + 7, height=26)
    band = room._replace(y=room.bottom - 36, height=26)
    middle = room._replace(y=title.bottom + 4, height=band.y - title.bottom - 10)
    players = ngettext("A game for {count} player", "A game for {count} players", len(theme.sides))
    tagline = "  ·  ".join(filter(None, (label, players, byline(board))))
    if isinstance(board.art, Picture):
        art = [picture(board.art, middle, theme.on_accent)]
    else:
        art = _map(cover, middle, theme)
    return [
        *text.fit(cover.game.upper(), room._replace(height=6), 12, _gilt(theme), "title"),
        *text.fit(named(board.name), title, 44, theme.on_accent, "title"),
        *art,
        *_sides(cover, band, theme),
        *text.fit(tagline, room._replace(y=band.bottom + 2, height=8), 12, theme.on_accent),
    ]


def back_cover(job: Job, page: Box) -> list[Shape]:
    board, theme, cover = job.board, job.theme, job.cover
    room, ink = page.inset(_MARGIN), theme.on_accent
    lines = max(1, len(text.wrap(named(board.description), room.width, 11)))
    blurb = room._replace(y=room.y + 15, height=min(40, lines * text.line_height(11) + 1))
    contents = room._replace(y=room.bottom - 31, height=24)
    middle = room._replace(y=blurb.bottom + 4, height=contents.y - blurb.bottom - 18)
    left = middle._replace(width=middle.width - 56)
    right = middle._replace(x=middle.right - 50, width=50)
    totals: Counter[str] = Counter()
    for piece in job.of_kind("card", "token", "marker", "overlay", "tile"):
        totals[piece.kind] += piece.count
    printed = _("A board, a rulebook and a score sheet")
    amounts = "  ·  ".join(_amount(kind, count) for kind, count in totals.items())
    about = "\n".join([printed, amounts, _("You will also need six-sided dice and a pencil.")])
    credit = _("An unofficial kit, made with ptwgen")
    return [
        *text.fit(named(board.name), room._replace(height=12), 24, ink, "title"),
        *text.fit(named(board.description), blurb, 11, ink),
        *_map(cover, left, theme),
        *_samples(job, right),
        *text.fit(
            _("CONTENTS"), room._replace(y=contents.y - 8, height=6), 11, _gilt(theme), "title"
        ),
        *text.fit(about, contents, 10.5, ink, place="top"),
        *text.fit(
            credit, room._replace(y=room.bottom - 4, height=4), 8, mix(ink, theme.accent, 0.3)
        ),
    ]


def _amount(kind: str, count: int) -> str:
    return {
        "card": ngettext("{count} card", "{count} cards", count),
        "token": ngettext("{count} token", "{count} tokens", count),
        "marker": ngettext("{count} marker", "{count} markers", count),
        "overlay": ngettext("{count} overlay", "{count} overlays", count),
        "tile": ngettext("{count} tile", "{count} tiles", count),
    }[kind]


def _gilt(theme: Theme) -> Color:
    return theme.gold if theme.solid else theme.muted


def _map(cover: Cover, room: Box, theme: Theme) -> list[Shape]:
    shown = cover.picture(room.inset(2.5))
    x, y = room.centre[0] - shown.width / 2, room.centre[1] - shown.height / 2
    mount = Box(x, y, shown.width, shown.height).inset(-2)
    return [Rect(*mount, WHITE, Pen(_gilt(theme), 0.6), 1.5), Group(shown.shapes, x, y)]


def _sides(cover: Cover, band: Box, theme: Theme) -> list[Shape]:
    """A leaning panel for each side, with its emblem."""
    lean, gap = 4.0, 1.0
    step = min(44, (band.width - 2 * lean) / len(theme.sides))
    shapes: list[Shape] = []
    for number, side in enumerate(theme.sides):
        x = band.centre[0] + (number - len(theme.sides) / 2) * step
        box = Box(x, band.y, step, band.height).inset(gap, 0)
        top = [(box.x + lean, box.y), (box.right + lean, box.y)]
        foot = [(box.right - lean, box.bottom), (box.x - lean, box.bottom)]
        if theme.solid:
            shapes.append(polygon([*top, *foot], side.main, Pen(theme.on_accent, 0.3)))
        else:
            shapes.append(polygon([*top, *foot], None, Pen(side.main, 0.6)))
        shapes += emblem(cover, side, box.inset(5, 3.5), theme)
    return shapes


def _samples(job: Job, room: Box) -> list[Shape]:
    """As many different tokens as fit, at their true size, the sides taking turns."""
    by_side = (
        [it for it in job.of_kind("token") if it.side == side] for side in job.board.turn_order
    )
    tokens = [it for turn in zip_longest(*by_side) for it in turn if it and not it.outline]
    edge = Pen(WHITE if job.theme.solid else job.theme.cut, 0.6)
    shapes: list[Shape] = []
    y = 0.0
    for size in sorted({it.width for it in tokens}):
        alike, step = [it for it in tokens if it.width == size], size + _GAP
        while (row := alike[: int((room.width + _GAP) // step)]) and y + size <= room.height:
            del alike[: len(row)]
            for number, piece in enumerate(row):
                x = room.centre[0] + (number - len(row) / 2) * step + _GAP / 2
                shapes += [Rect(x, y, size, piece.height, WHITE, edge), Use(piece.face, x, y)]
            y += step
    return [Group(shapes, 0, room.centre[1] - (y - _GAP) / 2)]
