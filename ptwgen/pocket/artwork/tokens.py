"""The token sheets: both forces, with a base of joined hexes for each Mega Unit."""

from collections import Counter

from ptwgen.core.sides import SIDES, Side
from ptwgen.pocket.artwork.geometry import TILE
from ptwgen.pocket.artwork.token_face import mega_base, shows_name, token
from ptwgen.pocket.model.map import Map
from ptwgen.pocket.rules.setup import opening
from ptwgen.printing import text
from ptwgen.printing.looks import Look, looks
from ptwgen.printing.paths import lines
from ptwgen.printing.shapes import Box, Drawing, Pen, Shape, Use
from ptwgen.printing.sheets.packing import pack
from ptwgen.printing.sheets.page import Page, PageSetup
from ptwgen.printing.theme import Theme
from ptwgen.printing.token_limit import check_token_total

_NOTE = "Cut Mega bases round their outlines. Figures: offense dice, defense dice, range."
_OVERRUN = 1.5  # How far a cut line runs on past the tokens, for lining up a ruler.


def counts(board: Map) -> dict[tuple[Side, str], int]:
    """Tokens by side and unit: those that the map uses, or the unit's `count` if that is more.

    A unit that neither side starts with gets one each, for trying it out.
    """
    used = Counter((token.side, token.unit) for token in opening(board).tokens)
    found = {}
    for side in SIDES:
        for unit in board.units:
            spare = not any(used[other, unit.name] for other in SIDES)
            least = int(spare) if unit.count is None else unit.count
            if count := max(least, used[side, unit.name]):
                found[side, unit.name] = count
    check_token_total(sum(found.values()))
    return found


def pages(board: Map, setup: PageSetup, tile: float = TILE) -> list[Page]:
    theme, look, copies = setup.theme, looks(board.units), counts(board)
    squares: list[Drawing] = []
    pieces: list[Drawing] = []
    for (side, name), count in copies.items():
        unit = board.unit[name]
        draw, pile = (mega_base, pieces) if unit.mega else (token, squares)
        pile += [draw(unit, look[name], side, theme, tile)] * count
    if squares:
        width, area = squares[0].width, setup.area.inset(_OVERRUN)
        across = min(int(area.width // width), max(4, (len(squares) + 1) // 2))
        sheetful = across * int(area.height // width)
        pieces += (
            _block(squares[first : first + sheetful], across, theme)
            for first in range(0, len(squares), sheetful)
        )
    printed = dict.fromkeys(name for _, name in copies)
    pieces += (_key(n, look[n], theme) for n in printed if not shows_name(board.unit[n], tile))
    return pack(pieces, setup, "Tokens", _NOTE, gap=4)


def _block(tokens: list[Drawing], across: int, theme: Theme) -> Drawing:
    """Square tokens edge to edge, so that straight cuts free them all."""
    step, across = tokens[0].width, min(across, len(tokens))
    xs = [_OVERRUN + n * step for n in range(across + 1)]
    ys = [_OVERRUN + n * step for n in range(-(-len(tokens) // across) + 1)]
    width, height = xs[-1] + _OVERRUN, ys[-1] + _OVERRUN
    cuts = [*((x, 0, x, height) for x in xs), *((0, y, width, y) for y in ys)]
    shapes: list[Shape] = [Use(t, xs[n % across], ys[n // across]) for n, t in enumerate(tokens)]
    return Drawing(width, height, [*shapes, lines(cuts, Pen(theme.cut, 0.2, round=False))])


def _key(name: str, look: Look, theme: Theme) -> Drawing:
    """The full name of a unit whose tokens have room only for its initials."""
    words = f"{look.initials} = {name}"
    return Drawing(90, 8, text.fit(words, Box(0, 0, 90, 8), 9, theme.ink, anchor="start"))
