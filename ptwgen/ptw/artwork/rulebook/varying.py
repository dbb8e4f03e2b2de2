"""The section on overlays: how to lay them, and other fair layouts to try."""

from collections.abc import Sequence

from ptwgen.core.cells import name_ranges
from ptwgen.core.messages import _, listed, named
from ptwgen.printing.rulebook.book import tinted
from ptwgen.printing.text.blocks import Block, abreast, stack
from ptwgen.printing.text.typeset import LEAST_SIZE, Style, paragraph, section
from ptwgen.ptw.artwork.rulebook.scenes import Scenes
from ptwgen.ptw.model.map import Location

_TALLEST = 50.0
_MOST_MOVED = 12  # A longer list might not fit a column.


def vary_the_game(
    scenes: Scenes, layouts: Sequence[Sequence[Location]], style: Style
) -> list[Block]:
    """Each layout has all of the map's locations."""
    rule = _(
        "To move a location, lay its overlay somewhere else, and ignore the printed one. Lay it "
        "only on ground like that which it shows, and clear of other locations. A blank overlay "
        "is for a location of your own."
    )
    heading = section(_("Vary the game"), style, _("our variant"))
    half = Style(style.theme, style.width / 2 - 3, LEAST_SIZE)
    shown = []
    for number, layout in enumerate(layouts, 1):
        moved = [place for place in layout if place not in scenes.board.locations]
        shown += [_layout(number, moved, scenes, half)] if len(moved) <= _MOST_MOVED else []
    pair = [tinted([abreast(shown, [half.width + 2] * 2)], style, 2)] if shown else []
    return [heading, paragraph(rule, style)._replace(leads=bool(pair)), *pair]


def _layout(number: int, moved: Sequence[Location], scenes: Scenes, style: Style) -> Block:
    blocks = [paragraph("", style, _("Fair layout {number}", number=number))]
    if picture := scenes.with_overlays(moved, style.width, _TALLEST):
        blocks.append(Block(picture.height + 0.8, picture.shapes, 0.6))
    for place in moved:
        squares = listed(name_ranges(place.squares))
        blocks.append(paragraph(squares, style, named(place.name))._replace(gap=0.4))
    return stack(blocks)
