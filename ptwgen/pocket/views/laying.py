"""Laying tiles in the app: what there is to lay, and the table with its empty places."""

from ptwgen.core.cells import block
from ptwgen.core.messages import _, named, sentence
from ptwgen.pocket.artwork import geometry
from ptwgen.pocket.artwork.board import drawing
from ptwgen.pocket.artwork.geometry import TILE
from ptwgen.pocket.artwork.position import units
from ptwgen.pocket.artwork.terrain import by_letter
from ptwgen.pocket.model.commands import EditBase, EditTerrain
from ptwgen.pocket.model.map import Map, Tile
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.state import State
from ptwgen.printing.drawing.paths import polygons
from ptwgen.printing.drawing.shapes import Drawing, Group, Pen
from ptwgen.printing.screen import THEME, drawing_for_screen, picture, tappable
from ptwgen.views.interface import Art, Brush, Target

# Room for a small table, so that the picture stays put while its first tiles go down.
_FIRST_ROOM = Tile(0, 0), Tile(5, 6)
_VACANT = Pen("#a9bab3", 0.7)  # Light, as the page's table is dark.


@drawing_for_screen()
def brushes(board: Map) -> list[Brush]:
    every = board.as_laid(tuple((Tile(0, n), it) for n, it in enumerate(board.kinds)), ())
    art = by_letter(every, THEME.for_map(board), TILE)
    tiles = [
        Brush(sentence(named(name)), EditTerrain((), name), "tiles", picture(art[letter]))
        for letter, name in board.terrain_names.items()
    ]
    bases = [
        Brush(_base_of(board, side), EditBase(side, ()), "tiles", side=side)
        for side in board.turn_order
    ]
    return [*tiles, *bases, Brush(_("Lift a tile"), EditTerrain((), None), "tiles")]


@drawing_for_screen()
def table_art(board: Map, state: State) -> Art:
    """There is always an empty place beyond the last tile, on every side."""
    position, theme = Position(board, state), THEME.for_map(board)
    kinds = place_names(position)
    edges = [Tile(row + by, col + by) for row, col in kinds for by in (-1, 1)]
    rows, columns = zip(*edges, *(() if board.tiles and kinds else _FIRST_ROOM), strict=True)
    places = block(Tile(min(rows), min(columns)), Tile(max(rows), max(columns)))
    room = geometry.extent(places, TILE).inset(-1)
    empty = [geometry.corners(at, TILE) for at in places if at not in position.terrain]
    shapes = [
        polygons(empty, None, _VACANT),
        *drawing(position.face_up, theme, TILE).shapes,
        *units(board, state.tokens, theme, TILE),
    ]

    def target(at: Tile) -> Target:
        points = [(x - room.x, y - room.y) for x, y in geometry.corners(at, TILE)]
        kind = kinds.get(at) or _("no tile")
        return Target(str(at), f"{at}, {kind}", points, at, at not in kinds)

    whole = Drawing(room.width, room.height, [Group(shapes, -room.x, -room.y)])
    return tappable(whole, list(map(target, places)))


def place_names(position: Position) -> dict[Tile, str]:
    """What a screen reader calls each place that has a tile or a unit."""
    kinds: dict[Tile, str] = dict.fromkeys(position.occupant, _("no tile"))
    kinds |= {at: named(position.terrain_name(at)) for at in position.terrain}
    kinds |= {at: _("{terrain}, a feature", terrain=kinds[at]) for at in position.features}
    return kinds | {at: _base_of(position.board, side) for at, side in position.base.items()}


def _base_of(board: Map, side: str) -> str:
    return _("Base of {side}", side=board.named(side))
