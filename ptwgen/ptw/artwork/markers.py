"""Base, control, damage and wasteland markers."""

from ptwgen.core.sides import SIDES, Side
from ptwgen.printing import text
from ptwgen.printing.chits import ground, is_hollow
from ptwgen.printing.colors import WHITE, on
from ptwgen.printing.glyphs import glyph
from ptwgen.printing.icons import icon
from ptwgen.printing.shapes import Box, Drawing, Rect, Shape, Use
from ptwgen.printing.theme import Theme
from ptwgen.ptw.artwork.chits import chit_width
from ptwgen.ptw.artwork.motifs import SIZE, motif
from ptwgen.ptw.model.map import Map


def markers(board: Map, theme: Theme, square: float, sparing: bool = False) -> list[Drawing]:
    """Every marker of a kit. Either side may come to hold all the locations."""
    found = [base_marker(side, theme, square) for side in SIDES]
    for side in SIDES:
        found += [control_marker(side, theme, square)] * len(board.locations)
    for points, copies in damage_counts(board, sparing).items():
        found += [damage_marker(points, theme, square)] * copies
    if tunnels := breakable_tunnels(board):
        found += [wasteland_marker(theme, square)] * tunnels
    return found


def breakable_tunnels(board: Map) -> int:
    """How many squares could be turned into wasteland during a game."""
    digging = any(unit.digs for unit in board.units)
    return digging * sum(kind == "tunnel" for kind in board.terrain.values())


def damage_counts(board: Map, sparing: bool = False) -> dict[int, int]:
    """Markers by value. Damage is cleared every turn, so a few go a long way."""
    toughest = max((unit.health for unit in board.units), default=1)
    counts = {1: 8, 2: 6} | {points: 4 for points in (5, 10, 50) if points < toughest}
    return {points: 4 if points == 1 else 2 for points in counts} if sparing else counts


def base_marker(side: Side, theme: Theme, square: float) -> Drawing:
    return _side_marker("base", f"{side.title()} base", side, theme, chit_width("medium", square))


def control_marker(side: Side, theme: Theme, square: float) -> Drawing:
    return _side_marker("flag", "Control", side, theme, chit_width("small", square))


def damage_marker(points: int, theme: Theme, square: float) -> Drawing:
    width = chit_width("small", square)
    middle, size = width / 2, max(text.MIN_SIZE, width * (0.95 if points < 10 else 0.7))
    shapes: list[Shape] = [
        Rect(0, 0, width, width, theme.gold),
        glyph("burst", middle, middle, width * 0.86, theme.ink),
    ]
    if not theme.solid:
        shapes.append(glyph("burst", middle, middle, width * 0.79, theme.gold))
    ink = on(theme.ink) if theme.solid else theme.ink
    return Drawing(width, width, [*shapes, text.centred(str(points), middle, middle, size, ink)])


def wasteland_marker(theme: Theme, square: float) -> Drawing:
    """It covers a tunnel that has been broken into."""
    width, paint = chit_width("medium", square), theme.ground("wasteland")
    shapes: list[Shape] = [
        Rect(0, 0, width, width, paint.fill),
        Use(motif("wasteland", paint, 0, theme.solid), 0, 0, width / SIZE),
    ]
    label = Box(width / 2, width - 3.2, 0, 0).inset(-text.width("Wasteland", 7) / 2 - 1.2, -1.7)
    if label.width < width * 0.8:
        shapes.append(Rect(*label, WHITE, radius=1.7))
        shapes.append(text.centred("Wasteland", *label.centre, 7, theme.ink, "regular"))
    return Drawing(width, width, shapes)


def _side_marker(art: str, label: str, side: Side, theme: Theme, width: float) -> Drawing:
    shapes, ink = ground(side, width, theme), theme.side(side).ink
    box = Box(0, 0, width, width).inset(width * 0.12)
    words = Box(box.x, box.bottom - width * 0.15, box.width, width * 0.17)
    if text.fits(label, words.width, words.height, "bold", lines=1):
        shapes += text.fit(label, words, max(text.MIN_SIZE, width * 0.36), ink, "bold", lines=1)
        box = box._replace(height=box.height - width * 0.19)
    return Drawing(width, width, [*shapes, icon(art, box, ink, is_hollow(side, theme))])
