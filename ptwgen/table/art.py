"""What a page needs to know of a map, with its pictures."""

from typing import Any

from ptwgen.catalog import game_of
from ptwgen.core.board import Board
from ptwgen.core.words import sentence, typed
from ptwgen.printing.drawing.colors import channels, mix

_PAGE = "#f3f0e4"  # --ground in shell.css.


def described(board: Board) -> dict[str, Any]:
    """Each `word` is a name as it is typed in a command."""
    pictures = game_of(board).pictures
    units = [
        {"name": it.name, "word": typed(it.name), "cost": it.cost, "buyable": it.buyable}
        | pictures.unit_facts(board, it.name)
        for it in board.units
    ]
    return {
        "name": board.name,
        "game": board.game,
        "sides": sides(board),
        "units": units,
        "faces": pictures.faces(board),
        **pictures.map_facts(board),
    }


def sides(board: Board) -> list[dict[str, Any]]:
    """In turn order. `color` is null where the theme picks it."""
    from ptwgen.printing.theme import load_theme

    theme = load_theme().for_map(board)
    return [
        {
            "id": side,
            "name": sentence(camp.name),
            "color": camp.color,
            "main": _legible(theme.side(side).main, theme.side(side).tint),
            "tint": theme.side(side).tint,
            "emblem": theme.side(side).emblem,
            "team": camp.team,
            "allies": board.team[side],
            "units": [unit.name for unit in board.army(side)],
        }
        for side, camp in board.camps.items()
    ]


def _legible(color: str, tint: str) -> str:
    """The colour, darkened until text in it has WCAG's contrast on its tint and on the page."""
    ground = min(_luminance(tint), _luminance(_PAGE))
    shades = (mix(color, "#000000", step / 20) for step in range(21))
    return next((it for it in shades if (ground + 0.05) / (_luminance(it) + 0.05) >= 4.5), color)


def _luminance(color: str) -> float:
    shares = (it / 255 for it in channels(color))
    red, green, blue = (x / 12.92 if x <= 0.04045 else ((x + 0.055) / 1.055) ** 2.4 for x in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
