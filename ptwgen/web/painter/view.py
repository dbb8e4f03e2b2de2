"""What the page shows of a draft: the printed board's artwork, and the values for its forms."""

from functools import lru_cache
from typing import Any

from msgspec import structs

from ptwgen.catalog import AnyMap, SquareMap
from ptwgen.core.cells import Cell
from ptwgen.core.legend import BaseTerrain
from ptwgen.core.sides import SIDES
from ptwgen.core.views import Art, Target
from ptwgen.pocket.artwork import geometry
from ptwgen.pocket.artwork.terrain import tile_art
from ptwgen.pocket.model import map as hex_map
from ptwgen.printing import screen
from ptwgen.printing.shapes import Drawing
from ptwgen.ptw.artwork.board import SQUARE
from ptwgen.ptw.artwork.terrain import terrain
from ptwgen.ptw.model import map as square_map
from ptwgen.table import art
from ptwgen.web.painter.draft import Draft, get, listed
from ptwgen.web.painter.findings import named_cells

_SKETCH = "?"  # A legend's letter in its own swatch.


def view(draft: Draft) -> dict[str, Any]:
    board, cells = draft.stand_in(), draft.cells()
    setup = [line for line, _ in draft.record.get("setup", [])]
    return {
        "game": draft.game,
        "name": str(draft.record.get("name", get(draft.keys, "name") or "")),
        "description": str(draft.record.get("description", get(draft.keys, "description") or "")),
        "columns": draft.columns,
        "rows": draft.rows,
        "art": _art(draft, board),
        # The cells in reading order, and for each mirror the twin of each.
        "cells": [str(cell) for cell in cells],
        "twins": {
            "turn": ["".join(map(str, draft.twins([cell], "turn"))) for cell in cells],
            "mirror": ["".join(map(str, draft.twins([cell], "mirror"))) for cell in cells],
        },
        "palette": _palette(draft),
        "locations": [
            {
                "name": site.name,
                "value": site.record.get("value", 0),
                "owner": site.record.get("owner"),
                "cells": [str(cell) for cell in sorted(site.cells)],
            }
            for site in draft.sites
        ],
        **{
            side: {
                "base": str(board.camp(side).base),
                "rows": draft.camp(side).get("build_rows", 1),
                "funds": draft.funds(side),
                "reserves": [line for line, _ in draft.camp(side).get("reserves", [])],
            }
            for side in SIDES
        },
        "sky": draft.record.get("sky", False),
        "setup": setup,
        "tokens": [_token(line, draft) for line in setup],
        "units": [it for it in listed(get(draft.keys, "units")) if isinstance(it, str)],
    }


def _art(draft: Draft, board: AnyMap) -> Art:
    """Gaps among hexes can be painted too."""
    drawn = art.map_art(board)
    if not isinstance(board, SquareMap):
        gaps = (cell for cell in draft.cells() if cell not in board.terrain)
        drawn = structs.replace(drawn, cells=[*drawn.cells, *map(_gap, gaps)])
    return drawn


def _gap(cell: Cell) -> Target:
    return Target(str(cell), f"{cell}, no tile", geometry.corners(cell, geometry.TILE))


def _token(line: str, draft: Draft) -> dict[str, Any]:
    """A label for a line of the set-up, which shows even while the line is faulty."""
    side, *words = line.replace(" +", "+").replace("+ ", "+").split() or [""]
    cells = sorted(named_cells("".join(words[-1:]).upper(), draft))
    return {"side": side.lower(), "text": " ".join(words[:-1]), "cells": list(map(str, cells))}


def _palette(draft: Draft) -> list[dict[str, Any]]:
    kinds = [BaseTerrain(letter, kind.title(), kind) for letter, kind in draft.letters.items()]
    palette = [
        {
            **structs.asdict(kind),
            "color": kind.color or screen.THEME.ground(kind.like).fill,
            "count": "".join(draft.grid.letters).count(kind.letter),
            "own": kind.letter not in draft.letters,
            "svg": _swatch(draft.hexes, kind.like, kind.color, kind.letter in draft.letters),
        }
        for kind in (*kinds, *draft.legend)
    ]
    gap = {"letter": hex_map.NO_TILE, "name": "No tile", "own": False, "svg": None}
    return [*palette, gap] if draft.hexes else palette


@lru_cache(maxsize=128)
def _swatch(hexes: bool, kind: str, color: str | None, usual: bool) -> str:
    if hexes:
        return screen.picture(tile_art(kind, screen.THEME, geometry.TILE, color))
    letters: dict[str, str] = {its: letter for letter, its in square_map.Map.letters.items()}
    legend = [BaseTerrain(_SKETCH, "", kind, color)]
    shapes = terrain([letters[kind] if usual else _SKETCH], screen.THEME, SQUARE, legend)
    return screen.picture(Drawing(SQUARE, SQUARE, shapes))
