"""The parts of a PTW kit, and its cover."""

from collections.abc import Sequence

from msgspec import structs

from ptwgen.printing.cover import SWATCH, Cover, Entry, cover_page, map_room
from ptwgen.printing.looks import looks
from ptwgen.printing.parts import Options, Part, board_step, print_step
from ptwgen.printing.sheets import Page, Press
from ptwgen.ptw.artwork import board as board_art
from ptwgen.ptw.artwork import cards, overlays, rules, scoresheet, tokens
from ptwgen.ptw.map import Map
from ptwgen.words import counted


def parts(board: Map, press: Press, options: Options) -> list[Part]:
    square = options.square
    printed = board if options.locations else structs.replace(board, locations=())
    across, down = (round(count * square / 10, 1) for count in (board.columns, board.rows))
    size = f"{board.columns} × {board.rows} squares, {across:g} × {down:g} cm"
    places = f"{counted(len(board.locations), 'location')}, and blanks to write on"
    pieces = counted(sum(tokens.counts(board).values()), "standee" if options.standees else "token")
    return [
        Part(
            "board", "Board", size, lambda: board_art.pages(printed, press, square, options.poster)
        ),
        Part("overlays", "Location overlays", places, lambda: overlays.pages(board, press, square)),
        Part(
            "tokens",
            "Tokens",
            f"{pieces} a side, and markers",
            lambda: tokens.pages(board, press, square, options.standees),
        ),
        Part(
            "cards",
            "Unit cards",
            counted(len(board.units), "card"),
            lambda: cards.pages(board, press),
        ),
        Part(
            "scoresheet",
            "Scoresheet",
            "One for each game you play",
            lambda: scoresheet.pages(board, press),
        ),
        Part(
            "rules",
            "Rules",
            "The rulebook, and a one-page reference",
            lambda: rules.pages(board, press),
        ),
    ]


def cover(
    board: Map, press: Press, options: Options, entries: Sequence[Entry], sheets: tuple[int, int]
) -> Page:
    cutting = "Cut the token sheets into rows, then into tokens, and cut out the cards."
    folding = " Fold standees on the dashed lines and glue their faces back to back."
    laying = (
        "Overlays are optional: lay them on the board to add locations or move them."
        if options.locations
        else "Lay the overlays as on the map above, or wherever you both agree."
    )
    steps = [
        print_step(press.paper.name),
        board_step(sheets[0] * sheets[1]),
        ("Cut", cutting + folding * options.standees),
        ("Play", f"Red sits at the top, and plays first. {laying} The rulebook has the rest."),
    ]
    page = Cover(
        game="Practical Tactical Warfare",
        description=board.description,
        emblems=("infantry", "tank"),
        key=board_art.key(board, press.theme, SWATCH),
        units=looks(board.units),
        parts=entries,
        board_sheets=sheets,
        needs="A few six-sided dice, a pencil, scissors, and glue or tape.",
        steps=steps,
    )
    room = map_room(page, press)
    square = min(options.square, room.width / board.columns, room.height / board.rows)
    return cover_page(page, board_art.overview(board, press.theme, square), press)
