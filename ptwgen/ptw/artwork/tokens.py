"""The tokens: every side's units, flat or as standees, and the markers."""

from ptwgen.core.messages import N_
from ptwgen.core.sides import Side
from ptwgen.printing.art.glyphs import side_mark
from ptwgen.printing.art.looks import looks
from ptwgen.printing.drawing.paths import lines
from ptwgen.printing.drawing.shapes import Drawing, Pen, Rect, Shape, Use
from ptwgen.printing.liveries import Livery
from ptwgen.printing.pieces import Piece, name_slip
from ptwgen.printing.theme import Theme
from ptwgen.ptw.artwork.markers import markers
from ptwgen.ptw.artwork.supply import counts
from ptwgen.ptw.artwork.token_face import chit_width, shows_name, token_face
from ptwgen.ptw.model.map import Map

FLAT = N_(
    "Cut the rows, then the tokens. Figures, where they fit: movement, range, modifier, health."
)
STANDING = N_("Cut solid lines, fold dashed ones, glue the faces back to back and spread the feet.")


def token_set(board: Map, theme: Theme, square: float = 30) -> dict[tuple[str, Side], Drawing]:
    """A token of each kind, by unit name and side."""
    look = looks(board.units)
    return {
        (unit.name, side): token_face(unit, look[unit.name], side, theme, square)
        for side in board.turn_order
        for unit in board.units
    }


def pieces(board: Map, theme: Theme, square: float, standees: bool = False) -> list[Piece]:
    look, found = looks(board.units), []
    for (side, name), count in counts(board).items():
        if count:
            face = token_face(board.unit[name], look[name], side, theme, square)
            ground = theme.side(side).tint if standees else theme.side(side).fill
            face = standee(face, theme.side(side)) if standees else face
            found.append(Piece(name, "token", face, count, side, ground=ground))
    names = dict.fromkeys(it.name for it in found)
    cramped = (it for it in names if not shows_name(board.unit[it], square))
    slips = [name_slip(it, look[it], chit_width("small", square), theme) for it in cramped]
    return [*found, *markers(board, theme, square), *slips]


def standee(face: Drawing, paint: Livery) -> Drawing:
    """A foot, two faces head to head, and a foot. Folded, it covers what the flat token does."""
    width = face.width
    shapes: list[Shape] = [
        Rect(0, 0, width, 3 * width, paint.tint),
        Use(face, width, 1.5 * width, turn=180),
        Use(face, 0, 1.5 * width),
        *(side_mark(paint, width / 2, y * width, width / 8, paint.main) for y in (0.25, 2.75)),
    ]
    folds = [(0, y * width, width, y * width) for y in (0.5, 1.5, 2.5)]
    shapes.append(lines(folds, Pen(paint.ink, 0.25, (1, 1), round=False)))
    return Drawing(width, 3 * width, shapes)
