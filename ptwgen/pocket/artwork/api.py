"""What this game draws for the kit: see `printing.interface.Artwork`."""

from functools import partial

from ptwgen.core.errors import InputError
from ptwgen.core.messages import _, named, ngettext, sentence
from ptwgen.pocket.artwork import board as board_art
from ptwgen.pocket.artwork import geometry, scoresheet, tiles, tokens
from ptwgen.pocket.artwork.cards import unit_card
from ptwgen.pocket.artwork.position import picture as position
from ptwgen.pocket.artwork.rulebook.pages import rulebook
from ptwgen.pocket.artwork.scoresheet import pages as score_pages
from ptwgen.pocket.artwork.terrain import by_letter
from ptwgen.pocket.artwork.tokens import counts as tokens_printed
from ptwgen.pocket.model.map import Map
from ptwgen.printing.art.looks import side_emblems
from ptwgen.printing.components import ability_signs, signs
from ptwgen.printing.components.cover import SWATCH, Cover
from ptwgen.printing.components.deck import cards_part
from ptwgen.printing.parts import Options, Part
from ptwgen.printing.pieces import Piece, Tabletop
from ptwgen.printing.sheets.page import PageSetup
from ptwgen.printing.theme import Theme

SMALLEST_TILE = 20


def parts(board: Map, setup: PageSetup, options: Options) -> list[Part]:
    tile, theme = options.square, setup.theme
    if tile < SMALLEST_TILE:
        raise InputError(f"hex tiles must be at least {SMALLEST_TILE} mm, to hold their tokens")
    if options.standees or not options.locations:
        raise InputError("--standees and --no-locations are for PTW maps, and this is a hex map")
    return [
        Part(
            "board",
            _("Board"),
            ngettext(
                "{count} tile, {size} mm across the flats",
                "{count} tiles, {size} mm across the flats",
                len(board.terrain),
                size=f"{tile:g}",
            ),
            pages=lambda: board_art.pages(board, setup, tile, options.poster),
            proof=list,  # Its labels give way to what fits.
        ),
        Part(
            "tiles",
            _("Tiles"),
            _("Loose terrain, and the Sky") if board.sky else _("Loose terrain"),
            pieces=lambda: tiles.pieces(board, theme, tile),
            note=_("Tiles meet at their corners, so every cut is one straight line."),
            proof=list,
        ),
        Part(
            "tokens",
            _("Tokens"),
            ngettext(
                "{count} token in all", "{count} tokens in all", sum(tokens_printed(board).values())
            ),
            pieces=lambda: tokens.pieces(board, theme, tile),
            note=_(
                "Cut Mega bases round their outlines. Figures: offense dice, defense dice, range."
            ),
        ),
        cards_part(board, tokens_printed(board), partial(unit_card, legend=board.legend), setup),
        Part(
            "scoresheet",
            _("Reserves and losses"),
            _("For the units that are off the map"),
            pages=lambda: scoresheet.pages(board, setup),
        ),
    ]


def cover(board: Map, theme: Theme, options: Options) -> Cover:
    cutting, playing = [_("Cut out the tokens and cards.")], []
    if any(unit.mega for unit in board.units):
        cutting = [_("Cut out the tokens and cards, and Mega bases round their outline.")]
    if "tunnel" in board.terrain.values():
        if not options.duplex:
            cutting.append(_("Tunnel tiles fold on the dashed line and glue back to back."))
        playing.append(_("On the board, cover a smashed tunnel with a tile, wasteland up."))
    used, samples = set("".join(board.grid)), by_letter(board, theme, SWATCH)
    grants = {it.letter: it.abilities for it in board.legend}
    terrains = (
        (sentence(named(board.terrain_names[letter])), art, grants.get(letter, ()))
        for letter, art in samples.items()
        if letter in used
    )
    return Cover(
        game=_("Pocket-Tactics: Mega Units and Sky"),
        emblems=side_emblems(board, tokens_printed(board)),
        picture=lambda room: board_art.overview(board, theme, room),
        key=ability_signs.key(terrains) | signs.key(board, theme, SWATCH),
        needs=_("A handful of six-sided dice for each player, scissors, and glue or tape."),
        cutting=cutting,
        playing=playing,
    )


def tabletop(board: Map, theme: Theme, options: Options) -> Tabletop:
    tile = options.square
    face = board_art.drawing(board, theme, tile)
    cells = {at: geometry.centre(at, tile) for at in board.terrain}
    return Tabletop(Piece("Board", "board", face), cells, tokens.set_up(board, face, tile))


def own_texts(board: Map) -> list[str]:
    return []
