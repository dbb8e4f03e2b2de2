"""Single pictures of a game: its position, its scoresheet, and a playtest's heat map."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ptwgen.core.board import Board
from ptwgen.core.cells import Cell
from ptwgen.core.errors import InputError, quoted
from ptwgen.files.output.saving import save
from ptwgen.kit.job import Job
from ptwgen.kit.proofing import proofread
from ptwgen.printing.drawing.shapes import Drawing
from ptwgen.printing.parts import Options
from ptwgen.printing.rulebook.diagram import pile
from ptwgen.printing.sheets.page import with_footers
from ptwgen.printing.sheets.paper import local_paper
from ptwgen.printing.writers.pdf import pdf_bytes
from ptwgen.printing.writers.png import png_bytes

Heat = Mapping[Cell, float]


def export_position(board: Board, state: Any, path: Path, force: bool = False) -> None:
    save(path, position_file(board, state, path.name), force)


def export_scoresheet(
    board: Board, state: Any, events: Sequence[Any], path: Path, force: bool = False
) -> None:
    save(path, scoresheet_file(board, state, events, path.name), force)


def export_heat_map(board: Board, shots: Heat, caption: str, path: Path, force: bool) -> None:
    with proofread(board):
        drawing = heat_map(board, shots, caption)
    save(path, _file([drawing], path.name, board.name), force)


def position_file(board: Board, state: Any, name: str) -> bytes:
    """A picture of the game as it stands: PDF, SVG or PNG, by the name's suffix."""
    job = Job(board, Options())
    with proofread(board):
        drawing = job.artwork.position(board, state, job.theme)
    return _file([drawing], name, job.setup.name)


def scoresheet_file(board: Board, state: Any, events: Sequence[Any], name: str) -> bytes:
    """The scoresheet, filled in from the game so far."""
    job = Job(board, Options(local_paper()))
    with proofread(board):
        pages = job.artwork.score_pages(board, job.setup, state, events)
    return _file([page.drawing for page in with_footers(pages, job.setup)], name, job.setup.name)


def heat_map(board: Board, shots: Heat, caption: str) -> Drawing:
    """Where a playtest's fighting was."""
    from ptwgen.printing.components import heat

    job = Job(board, Options())
    return heat.heat_map(job.tabletop, shots, board.name, caption, job.theme)


def _file(drawings: Sequence[Drawing], name: str, title: str) -> bytes:
    match Path(name).suffix.lower():
        case ".pdf":
            return pdf_bytes(drawings, title)
        case ".png":
            return png_bytes(pile(drawings, gap=0))
        case ".svg":
            from ptwgen.printing.writers.svg import svg_text

            return svg_text(pile(drawings, gap=0)).encode()
        case _:
            raise InputError(f"{quoted(name)} must end in .pdf, .svg or .png")
