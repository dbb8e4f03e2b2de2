"""Base, control, damage and wasteland markers, and a key to them."""

from functools import partial

from ptwgen.core.messages import _, named, pgettext
from ptwgen.core.sides import Side
from ptwgen.printing import text
from ptwgen.printing.art.glyphs import glyph
from ptwgen.printing.art.icons import icon
from ptwgen.printing.components.chits import ground
from ptwgen.printing.drawing.colors import WHITE, on
from ptwgen.printing.drawing.shapes import Box, Drawing, Rect, Shape, Use
from ptwgen.printing.pieces import Piece
from ptwgen.printing.rulebook.diagram import cut_out, explained
from ptwgen.printing.text.blocks import Block
from ptwgen.printing.text.typeset import Style
from ptwgen.printing.theme import Theme
from ptwgen.ptw.artwork.motifs import SIZE, motif
from ptwgen.ptw.artwork.token_face import chit_width
from ptwgen.ptw.model.map import Map

_KEY_SQUARE = 15


def markers(board: Map, theme: Theme, square: float) -> list[Piece]:
    """Every marker of a kit. Any side may come to hold all the locations."""
    found = []
    for side in board.turn_order:
        own = partial(Piece, kind="marker", side=side, ground=theme.side(side).fill)
        base, flag = base_marker(side, theme, square), control_marker(side, theme, square)
        found += [
            own("Base", face=base, need="optional", label=_("Base")),
            own(
                "Control",
                face=flag,
                count=len(board.locations),
                label=pgettext("marker", "Control"),
            ),
        ]
    for points, (needed, spare) in damage_counts(board).items():
        face = damage_marker(points, theme, square)
        label = _("Damage {points}", points=points)
        piece = Piece(f"Damage {points}", "marker", face, needed, ground=theme.gold, label=label)
        found += [piece, piece._replace(count=spare, need="spare")]
    if tunnels := breakable_tunnels(board):
        face, fill = wasteland_marker(theme, square), theme.ground("wasteland").fill
        found.append(Piece("Wasteland", "marker", face, tunnels, ground=fill))
    return [marker for marker in found if marker.count]


def marker_key(board: Map, style: Style) -> list[Block]:
    theme, uses = style.theme, []
    if board.locations:
        flag = control_marker(board.turn_order[0], theme, _KEY_SQUARE)
        use = _("It shows who holds a location. It takes no room, and cannot be attacked.")
        uses.append((flag, _("Flag."), use))
    use = _("It shows the damage on a token, until the turn ends.")
    uses.append((damage_marker(1, theme, _KEY_SQUARE), _("Burst."), use))
    if breakable_tunnels(board):
        use = _("It covers a tunnel that a Mega Unit has broken into.")
        uses.append((wasteland_marker(theme, _KEY_SQUARE / 2), _("Wasteland."), use))
    return [explained(cut_out(face, theme), name, use, style) for face, name, use in uses]


def breakable_tunnels(board: Map) -> int:
    """How many squares could be turned into wasteland during a game."""
    digging = any(unit.digs for unit in board.units)
    return digging * sum(kind == "tunnel" for kind in board.terrain.values())


def damage_counts(board: Map) -> dict[int, tuple[int, int]]:
    """Markers needed and spare, by value. Damage is cleared every turn, so a few go a long way."""
    toughest = max((unit.health for unit in board.units), default=1)
    return {1: (4, 4), 2: (2, 4)} | {points: (2, 2) for points in (5, 10, 50) if points < toughest}


def base_marker(side: Side, theme: Theme, square: float) -> Drawing:
    label = _("{side} base", side=theme.side(side).name)
    return _side_marker("base", label, side, theme, chit_width("medium", square))


def control_marker(side: Side, theme: Theme, square: float) -> Drawing:
    return _side_marker(
        "flag", pgettext("marker", "Control"), side, theme, chit_width("small", square)
    )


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
    name = named("Wasteland")
    label = Box(width / 2, width - 3.2, 0, 0).inset(-text.width(name, 7) / 2 - 1.2, -1.7)
    if label.width < width * 0.8:
        shapes.append(Rect(*label, WHITE, radius=1.7))
        shapes.append(text.centred(name, *label.centre, 7, theme.ink, "regular"))
    return Drawing(width, width, shapes)


def _side_marker(art: str, label: str, side: Side, theme: Theme, width: float) -> Drawing:
    shapes, ink = ground(side, width, theme), theme.side(side).ink
    box = Box(0, 0, width, width).inset(width * 0.12)
    words = Box(box.x, box.bottom - width * 0.15, box.width, width * 0.17)
    if text.fits(label, words.width, words.height, "bold", lines=1):
        shapes += text.fit(label, words, max(text.MIN_SIZE, width * 0.36), ink, "bold", lines=1)
        box = box._replace(height=box.height - width * 0.19)
    return Drawing(width, width, [*shapes, icon(art, box, ink, theme.side(side).hollow)])
