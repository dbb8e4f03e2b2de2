"""`export shop`: a PDF for each thing that a print shop makes."""

from collections.abc import Callable

from msgspec import structs

from ptwgen.core.messages import _, named
from ptwgen.kit.exports import box
from ptwgen.kit.exports.box import BLEED
from ptwgen.kit.exports.covers import back_cover, front_cover
from ptwgen.kit.exports.pictures import alone
from ptwgen.kit.job import Files, Job
from ptwgen.printing.drawing.colors import WHITE
from ptwgen.printing.drawing.paths import lines
from ptwgen.printing.drawing.shapes import Box, Drawing, Group, Pen, Rect, Shape
from ptwgen.printing.rulebook.binding import empty_in_booklet
from ptwgen.printing.sheets import packing
from ptwgen.printing.sheets.duplex import two_sided
from ptwgen.printing.sheets.page import Page, PageSetup, heading, with_footers
from ptwgen.printing.sheets.paper import Paper
from ptwgen.printing.writers.pdf import pdf_bytes

BOOKLET = Paper("A5", 148, 210)
_BORDER = 6.0  # Round the board, which keeps its lettering in the safe area.


def files(job: Job) -> Files:
    board, booklet = _board(job), _booklet(job)
    makers: dict[str, tuple[str, Callable[[], list[Drawing]]]] = {
        "cards": (_("Cards"), lambda: _cards(job)),
        "tokens": (_("Tokens"), lambda: _sheets(job, _("Tokens"), backed=False)),
        "tiles": (_("Tiles"), lambda: _sheets(job, _("Tiles"), backed=True)),
        "board": (_("Board"), lambda: [board]),
        "rules": (_("Rulebook"), lambda: booklet),
        "scoresheet": (
            _("Scoresheet"),
            lambda: [page.drawing for page in job.pages_of("scoresheet")],
        ),
        "box": (_("Box"), lambda: box.pages(job, booklet, board)),
    }
    for done, (name, (title, make)) in enumerate(makers.items()):
        job.progress(_("Writing files"), done, len(makers))
        pages = [structs.replace(page, bleed=BLEED) for page in make()]
        if pages:
            yield f"{name}.pdf", pdf_bytes(pages, f"{named(job.board.name)}: {title}")


def _cards(job: Job) -> list[Drawing]:
    cards = (card for card in job.of_kind("card") for _copy in range(card.count))
    return [alone(card, BLEED, back) for card in cards for back in (False, True)]


def _sheets(job: Job, title: str, backed: bool) -> list[Drawing]:
    """The pieces that have a back, each sheet followed by its own, or else all the others."""
    cut_out = job.of_kind("token", "marker", "overlay", "tile")
    pieces = [piece for piece in cut_out if bool(piece.back) == backed]
    setup = structs.replace(job.setup, bleed=BLEED, duplex=backed)
    pages = with_footers(packing.pack(pieces, setup, title), setup)
    return [page.drawing for page in (two_sided(pages) if backed else pages)]


def _board(job: Job) -> Drawing:
    board = job.pieces[0]
    page = Box(0, 0, board.width + 2 * _BORDER, board.height + 2 * _BORDER)
    shapes: list[Shape] = [
        Rect(*page.inset(-BLEED), board.ground if job.theme.solid else WHITE),
        Rect(*page.inset(_BORDER), WHITE),
        Group(board.face.shapes, _BORDER, _BORDER),
    ]
    return Drawing(page.width, page.height, shapes)


def _booklet(job: Job) -> list[Drawing]:
    """In reading order, with any page that is left over for notes."""
    setup = structs.replace(job.setup, paper=BOOKLET)
    pages = job.artwork.rulebook(job.board, setup, job.options).booklet(setup)
    pages = with_footers([*pages, *[_notes(setup)] * empty_in_booklet(pages)], setup)
    size = Box(0, 0, BOOKLET.width, BOOKLET.height)
    ground = Rect(*size.inset(-BLEED), job.theme.accent)
    front, back = (
        Drawing(size.width, size.height, [ground, *cover])
        for cover in (front_cover(job, size, _("Rulebook")), back_cover(job, size))
    )
    return [front, *(page.drawing for page in pages), back]


def _notes(setup: PageSetup) -> Page:
    title = _("Notes and house rules")
    shapes, room = heading(setup, title)
    rows = range(round(room.y) + 8, round(room.bottom), 8)
    rules = lines(((room.x, y, room.right, y) for y in rows), Pen(setup.theme.rule, 0.2))
    return setup.page(title, [*shapes, rules])
