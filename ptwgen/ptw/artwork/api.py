"""What this game draws for the kit: see `printing.interface.Artwork`."""

from functools import cache

from msgspec import structs

from ptwgen.core.messages import _, named, ngettext
from ptwgen.printing.art.looks import side_emblems
from ptwgen.printing.components.cover import SWATCH, Cover
from ptwgen.printing.components.deck import cards_part
from ptwgen.printing.parts import Options, Part
from ptwgen.printing.pieces import Need, Piece, Placed, Tabletop, Tally
from ptwgen.printing.sheets.page import PageSetup
from ptwgen.printing.theme import Theme
from ptwgen.ptw.artwork import board as board_art
from ptwgen.ptw.artwork import overlays, scoresheet, terrain_key, tokens
from ptwgen.ptw.artwork.board import SQUARE
from ptwgen.ptw.artwork.cards import unit_card
from ptwgen.ptw.artwork.position import picture as position
from ptwgen.ptw.artwork.position import slot
from ptwgen.ptw.artwork.regions import centre_of
from ptwgen.ptw.artwork.rulebook.pages import rulebook
from ptwgen.ptw.artwork.scoresheet import pages as score_pages
from ptwgen.ptw.artwork.supply import counts
from ptwgen.ptw.artwork.supply import wanted as tokens_printed
from ptwgen.ptw.model.apply import after
from ptwgen.ptw.model.map import Map
from ptwgen.ptw.model.state import blank
from ptwgen.ptw.rules.setup import set_up


def parts(board: Map, setup: PageSetup, options: Options) -> list[Part]:
    square, theme, printed = options.square, setup.theme, _as_printed(board, options)
    across, down = (round(count * square / 10, 1) for count in (board.columns, board.rows))
    need: Need = "optional" if options.locations else "essential"
    total = sum(counts(board).values())
    in_all = (
        ngettext(
            "{count} standee in all, and markers", "{count} standees in all, and markers", total
        )
        if options.standees
        else ngettext(
            "{count} token in all, and markers", "{count} tokens in all, and markers", total
        )
    )

    @cache
    def cut_outs() -> list[Piece]:
        found = tokens.pieces(board, theme, square, options.standees)
        return [*found, scoresheet.score_card(board, theme)] if options.starter else found

    return [
        Part(
            "board",
            _("Board"),
            _(
                "{columns} × {rows} squares, {width} × {height} cm",
                columns=board.columns,
                rows=board.rows,
                width=f"{across:g}",
                height=f"{down:g}",
            ),
            pages=lambda: board_art.pages(printed, setup, square, options.poster),
            proof=lambda: board_art.proof(printed, theme, square),
        ),
        Part(
            "overlays",
            _("Overlays"),
            _("Loose locations, to vary the game"),
            pieces=lambda: overlays.pieces(board, theme, square, need),
            note=_("Cut round each overlay. Lay it only on ground like that which it shows."),
            proof=lambda: board_art.proof(board, theme, square),
        ),
        Part(
            "tokens",
            _("Tokens"),
            in_all,
            pieces=cut_outs,
            fewer=lambda: [it for it in cut_outs() if it.need != "optional"],
            note=_(tokens.STANDING if options.standees else tokens.FLAT),
        ),
        cards_part(board, tokens_printed(board), unit_card, setup),
        Part(
            "scoresheet",
            _("Scoresheet"),
            _("One for each game you play"),
            pages=lambda: scoresheet.pages(board, setup, fixed=options.locations),
        ),
    ]


def cover(board: Map, theme: Theme, options: Options) -> Cover:
    cutting = [_("Cut the token sheets into rows, then into tokens, and cut out the cards.")]
    if options.standees:
        cutting.append(_("Fold standees on the dashed lines and glue their faces back to back."))
    laying = _("Overlays are optional, for adding locations.")
    if not options.locations:
        laying = _("Lay the overlays as on the map above, or on like ground where you all agree.")

    return Cover(
        game="Practical Tactical Warfare",
        emblems=side_emblems(board, tokens_printed(board)),
        picture=lambda room: board_art.overview(board, theme, room, options.square),
        key=terrain_key.key(board, theme, SWATCH),
        needs=_("A few six-sided dice, a pencil, scissors, and glue or tape."),
        cutting=cutting,
        playing=[laying],
    )


def tabletop(board: Map, theme: Theme, options: Options) -> Tabletop:
    square, state = options.square, after(board, blank(board), set_up(board))
    face = board_art.drawing(_as_printed(board, options), theme, square)
    placed = [
        Placed("Control", it.owner, centre_of(it.squares[:1], square))
        for it in board.locations
        if it.owner
    ]
    for token in state.tokens.values():
        x, y = slot(token, board, state).centre
        placed.append(Placed(token.unit, token.side, (x * square / SQUARE, y * square / SQUARE)))
    cells = {at: centre_of([at], square) for at in board.terrain}
    counters = []
    for side in board.turn_order:
        name = named(theme.side(side).name)
        counters.append(Tally(side, _("{side}: funds", side=name), state.funds[side]))
        counters.append(Tally(side, _("{side}: damage to its base", side=name), 0))
    return Tabletop(Piece("Board", "board", face, ground=theme.accent), cells, placed, counters)


def own_texts(board: Map) -> list[str]:
    return [place.name for place in board.locations]


def _as_printed(board: Map, options: Options) -> Map:
    return board if options.locations else structs.replace(board, locations=())
