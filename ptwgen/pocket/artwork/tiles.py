"""Loose tiles: enough to lay out this map, or one of your own."""

from ptwgen.core.messages import _
from ptwgen.core.words import sentence
from ptwgen.pocket.artwork.geometry import edge, hexagon
from ptwgen.pocket.artwork.terrain import by_cell, sky_tile, wasteland_back
from ptwgen.pocket.model.map import Map
from ptwgen.printing.drawing.colors import mix
from ptwgen.printing.drawing.paths import polygon
from ptwgen.printing.drawing.shapes import Path
from ptwgen.printing.pieces import Need, Piece, merged
from ptwgen.printing.theme import Theme

SKY = "The Sky"


def pieces(board: Map, theme: Theme, tile: float) -> list[Piece]:
    """With the printed board, a game needs only the Sky and the tunnels that can be smashed."""
    back, back_ground = wasteland_back(board, theme, tile)
    rim = mix(theme.ground("open").fill, theme.panel, 0.7)
    outline, smashing = _hex(tile), any(unit.mega for unit in board.units)
    found = []
    laid = by_cell(board, theme, tile)
    for at in sorted(laid, key=lambda it: (it not in board.bases, board.tiles[it])):
        name = sentence(board.terrain_name(at))
        piece = Piece(name, "tile", laid[at], outline=outline, ground=rim, need="optional")
        if side := board.bases.get(at):
            piece = piece._replace(name="Base", side=side, label=_("Base"))
        elif board.terrain[at] == "tunnel":
            need: Need = "essential" if smashing else "optional"
            piece = piece._replace(back=back, back_ground=back_ground, need=need)
        found.append(piece)
    if board.sky:
        sky = sky_tile(theme, sky_size(tile))
        found.append(
            Piece(SKY, "tile", sky, outline=_hex(sky.height), ground=rim, label=_("The Sky"))
        )
    return merged(found)


def sky_size(tile: float) -> float:
    return min(2.5 * tile, 140)


def _hex(tile: float) -> Path:
    return polygon(hexagon(edge(tile), tile / 2, tile))
