"""The parts of a PTW kit, and its cover."""

from msgspec import structs

from ptwgen.core.words import counted
from ptwgen.printing.cover import SWATCH, Cover
from ptwgen.printing.looks import looks
from ptwgen.printing.parts import Options, Part, cards_part, rules_part
from ptwgen.printing.shapes import Box, Drawing
from ptwgen.printing.sheets.page import PageSetup
from ptwgen.printing.theme import Theme
from ptwgen.ptw.artwork import board as board_art
from ptwgen.ptw.artwork import cards, overlays, rules, scoresheet, tokens
from ptwgen.ptw.model.map import Map


def parts(board: Map, setup: PageSetup, options: Options) -> list[Part]:
    square = options.square
    printed = board if options.locations else structs.replace(board, locations=())
    across, down = (round(count * square / 10, 1) for count in (board.columns, board.rows))
    size = f"{board.columns} × {board.rows} squares, {across:g} × {down:g} cm"
    places = "Blanks to write on"
    if board.locations:
        places = f"{counted(len(board.locations), 'location')}, and blanks to write on"
    pieces = counted(sum(tokens.counts(board).values()), "standee" if options.standees else "token")
    return [
        Part(
            "board",
            "Board",
            size,
            lambda: board_art.pages(printed, setup, square, options.poster),
            lambda: board_art.proof(printed, setup, square),
        ),
        Part(
            "overlays",
            "Location overlays",
            places,
            lambda: overlays.pages(board, setup, square),
            lambda: overlays.proof(board, setup, square),
        ),
        Part(
            "tokens",
            "Tokens",
            f"{pieces} a side, and markers",
            lambda: tokens.pages(board, setup, square, options.standees),
        ),
        cards_part(len(board.units), lambda: cards.pages(board, setup), cards.sets(board, setup)),
        Part(
            "scoresheet",
            "Scoresheet",
            "One for each game you play",
            lambda: scoresheet.pages(board, setup),
        ),
        rules_part(lambda: rules.pages(board, setup)),
    ]


def cover(board: Map, theme: Theme, options: Options) -> Cover:
    cutting = "Cut the token sheets into rows, then into tokens, and cut out the cards."
    folding = " Fold standees on the dashed lines and glue their faces back to back."
    laying = (
        "Overlays are optional, for adding locations."
        if options.locations
        else "Lay the overlays as on the map above, or wherever you both agree."
    )

    def picture(room: Box) -> Drawing:
        square = min(options.square, room.width / board.columns, room.height / board.rows)
        return board_art.overview(board, theme, square)

    return Cover(
        game="Practical Tactical Warfare",
        description=board.description,
        emblems=("infantry", "tank"),
        picture=picture,
        key=board_art.key(board, theme, SWATCH),
        units=looks(board.units),
        needs="A few six-sided dice, a pencil, scissors, and glue or tape.",
        cutting=cutting + folding * options.standees,
        playing=f"Red sits at the top, and plays first. {laying} The rulebook has the rest.",
    )
