"""An overlay hides the board, so it may lie only on the ground that it shows."""

from ptwgen.core.cells import block, clumps
from ptwgen.core.messages import _, named
from ptwgen.ptw.model.map import Location, Map, Square, beside

# What lies on each square, counted from the top left of a location.
_Ground = dict[Square, object]


def on_other_ground(printed: Map, laid: Map) -> dict[str, str]:
    """A sentence for each overlay of `laid` that does not show what it covers, by its name."""
    shown = {place.name: _turns(_ground(printed, place)) for place in printed.locations}
    return {
        place.name: _(
            "{location} lies on other ground than its overlay shows. "
            "The ground underneath is what counts.",
            location=named(place.name),
        )
        for place in laid.locations
        if _ground(laid, place) not in shown[place.name]
    }


def _ground(board: Map, place: Location) -> _Ground:
    goals = {at for goal in board.victory for at in goal.to}
    return _from_corner(
        {
            at: (board.grid[at.row][at.col], board.bases.get(at), at in goals)
            for at in covered(place)
        }
    )


def covered(place: Location) -> set[Square]:
    """Its squares and any that they enclose, since an overlay is cut only round the outside."""
    rows, cols = zip(*place.squares, strict=True)
    corner = Square(min(rows) - 1, min(cols) - 1)
    box = set(block(corner, Square(max(rows) + 1, max(cols) + 1)))
    outside = clumps(box.difference(place.squares), beside)[0]  # The one that has the corner.
    return box.difference(outside)


def _turns(ground: _Ground) -> list[_Ground]:
    """Paper can be turned round."""
    turns = [ground]
    while len(turns) < 4:
        turns.append(_from_corner({Square(at.col, -at.row): it for at, it in turns[-1].items()}))
    return turns


def _from_corner(ground: _Ground) -> _Ground:
    top, left = map(min, zip(*ground, strict=True))
    return {Square(at.row - top, at.col - left): it for at, it in ground.items()}
