"""Every side's tokens, with a base of joined hexes for each Mega Unit."""

import cmath
import math
from collections import Counter

from ptwgen.core.sides import Side
from ptwgen.pocket.artwork.geometry import centre, corners, cropped, edge, extent, outline
from ptwgen.pocket.artwork.tiles import SKY, sky_size
from ptwgen.pocket.artwork.token_face import TokenArt, shows_name, token_width
from ptwgen.pocket.model import hexes
from ptwgen.pocket.model.map import Map
from ptwgen.pocket.model.state import Token
from ptwgen.pocket.model.units import Unit
from ptwgen.pocket.rules.setup import opening
from ptwgen.printing.art.looks import looks
from ptwgen.printing.drawing.paths import polygons
from ptwgen.printing.drawing.shapes import Drawing
from ptwgen.printing.pieces import Piece, Placed, check_token_total, name_slip
from ptwgen.printing.theme import Theme


def used(board: Map) -> Counter[tuple[Side, str]]:
    """The tokens that the map brings, by side and unit."""
    later = Counter((it.side, it.unit) for it in board.reinforcements)
    return Counter((it.side, it.unit) for it in opening(board).tokens) + later


def counts(board: Map) -> dict[tuple[Side, str], int]:
    """Tokens by side and unit: those that the map uses, or the unit's `count` if that is more.

    A unit that no side uses gets one for each side that may field it, for trying it out.
    """
    brought, found = used(board), {}
    for side in board.turn_order:
        for unit in board.army(side):
            spare = not any(brought[other, unit.name] for other in board.turn_order)
            least = int(spare) if unit.count is None else unit.count
            if count := max(least, brought[side, unit.name]):
                found[side, unit.name] = count
    check_token_total(sum(found.values()))
    return found


def pieces(board: Map, theme: Theme, tile: float) -> list[Piece]:
    look, brought, found = looks(board.units), used(board), []
    for (side, name), count in counts(board).items():
        unit = board.unit[name]
        art = TokenArt(unit, look[name], side, theme, tile)
        piece = _mega_base(art) if unit.mega else Piece(name, "token", art.square())
        piece = piece._replace(count=count, side=side, ground=art.paint.fill)
        found.append(piece if brought[side, name] else piece._replace(need="optional"))
    cramped = dict.fromkeys(it.name for it in found if not shows_name(board.unit[it.name], tile))
    return found + [name_slip(name, look[name], 12, theme) for name in cramped]


def set_up(board: Map, face: Drawing, tile: float) -> list[Placed]:
    """The Sky lies to the right of the board, whose picture is `face`."""
    tokens = opening(board).tokens
    placed = [_on_map(it, board.unit[it.unit], tile) for it in tokens if it.hexes]
    if not board.sky:
        return placed
    x, y, step = face.width + 10 + edge(sky_size(tile)), face.height / 2, token_width(tile) + 1
    fliers = [it for it in tokens if it.place == "sky"]
    return [
        Placed(SKY, None, (x, y)),
        *placed,
        *(
            Placed(it.unit, it.side, (x + (n % 2 - 0.5) * step, y + (n // 2 - 0.5) * step))
            for n, it in enumerate(fliers)
        ),
    ]


def _mega_base(art: TokenArt) -> Piece:
    """Its hexes are exactly the tiles that it will cover."""
    cells, tile = hexes.turnings(art.unit.shape)[0], art.tile
    box, face = extent(cells, tile), cropped(art.on_hexes(cells), cells, tile)
    rings = [[(x - box.x, y - box.y) for x, y in ring] for ring in outline(cells, tile)]
    each = tuple(tuple((x - box.x, y - box.y) for x, y in corners(at, tile)) for at in cells)
    return Piece(art.unit.name, "token", face, outline=polygons(rings), cells=each)


def _on_map(standing: Token, unit: Unit, tile: float) -> Placed:
    """A printed base is turned until its hexes are the token's."""
    cells = hexes.turnings(unit.shape)[0]
    printed, wanted = ([complex(*centre(at, tile)) for at in it] for it in (cells, standing.hexes))
    start, end = (sum(it) / len(it) for it in (printed, wanted))

    def moved(point: complex, turn: int) -> complex:
        return end + (point - start) * cmath.rect(1, math.radians(turn))

    turn = next(
        turn
        for turn in (0, 60, -60, 120, -120, 180)
        if all(min(abs(moved(it, turn) - goal) for goal in wanted) < 0.1 for it in printed)
    )
    at = moved(complex(*extent(cells, tile).centre), turn)
    return Placed(standing.unit, standing.side, (at.real, at.imag), turn)
