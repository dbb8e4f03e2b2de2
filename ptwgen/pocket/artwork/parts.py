"""The parts of a Pocket-Tactics kit, and its cover."""

from ptwgen.core.errors import InputError
from ptwgen.core.words import counted
from ptwgen.pocket.artwork import board as board_art
from ptwgen.pocket.artwork import cards, rules, scoresheet, tiles, tokens
from ptwgen.pocket.artwork.terrain import tile_art
from ptwgen.pocket.model.map import LETTERS, Map
from ptwgen.printing.cover import SWATCH, Cover
from ptwgen.printing.looks import looks
from ptwgen.printing.parts import Options, Part, cards_part, rules_part
from ptwgen.printing.shapes import Drawing
from ptwgen.printing.sheets.page import PageSetup
from ptwgen.printing.theme import Theme

SMALLEST_TILE = 20


def parts(board: Map, setup: PageSetup, options: Options) -> list[Part]:
    tile = options.square
    if tile < SMALLEST_TILE:
        raise InputError(f"hex tiles must be at least {SMALLEST_TILE} mm, to hold their tokens")
    if options.standees or not options.locations:
        raise InputError("--standees and --no-locations are for PTW maps, and this is a hex map")
    size = f"{counted(len(board.terrain), 'tile')}, {tile:g} mm across the flats"
    loose = "Loose tiles" + ", and the Sky" * board.sky
    pieces = counted(sum(tokens.counts(board).values()), "token")
    return [
        Part(
            "board",
            "Board",
            size,
            lambda: board_art.pages(board, setup, tile, options.poster),
            _wordless,
        ),
        Part("tiles", "Terrain tiles", loose, lambda: tiles.pages(board, setup, tile), _wordless),
        Part("tokens", "Tokens", f"{pieces} in all", lambda: tokens.pages(board, setup, tile)),
        cards_part(len(board.units), lambda: cards.pages(board, setup)),
        Part(
            "scoresheet",
            "Reserves and losses",
            "For the units that are off the map",
            lambda: scoresheet.pages(board, setup),
        ),
        rules_part(lambda: rules.pages(board, setup)),
    ]


def _wordless() -> None:
    """Tiles carry none of the user's words, so there is nothing to proof."""


def cover(board: Map, theme: Theme, options: Options) -> Cover:
    cutting = "Cut out the tokens and cards"
    cutting += ", and Mega bases round their outline." if any(u.mega for u in board.units) else "."
    playing = "Play on the board, or lay out the loose tiles as you like. Red plays first."
    if "tunnel" in board.terrain.values():
        cutting += " Tunnel tiles fold on the dashed line and glue back to back."
        playing += " On the board, cover a smashed tunnel with a tile, wasteland up."
    return Cover(
        game="Pocket-Tactics: Mega Units and Sky",
        description=board.description,
        emblems=("golem", "dragon"),
        picture=lambda room: board_art.overview(board, theme, room),
        key=_key(board, theme),
        units=looks(board.units),
        needs="A handful of six-sided dice for each player, scissors, and glue or tape.",
        cutting=cutting,
        playing=playing,
    )


def _key(board: Map, theme: Theme) -> dict[str, Drawing]:
    used = set("".join(board.grid))
    usual = {
        kind.title(): tile_art(kind, theme, SWATCH) for key, kind in LETTERS.items() if key in used
    }
    return usual | {
        f"{custom.name} (as {custom.like})": tile_art(custom.like, theme, SWATCH, custom.color)
        for custom in board.legend
        if custom.letter in used
    }
