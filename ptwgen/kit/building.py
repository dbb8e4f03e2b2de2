"""Writing a kit's files."""

from collections.abc import Collection
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ptwgen.core.board import Board
from ptwgen.files.output.folders import replace_files
from ptwgen.files.sources import SourceFiles
from ptwgen.kit import outputs
from ptwgen.kit.job import Job, Progress, silently
from ptwgen.kit.layout import COVER, PART_NAMES, WHOLE, assemble
from ptwgen.printing.parts import Options
from ptwgen.printing.text import fonts


class Built(NamedTuple):
    files: list[str]
    pages: dict[str, int]  # By part.
    poster: str  # The size of the board's page, if it is not the paper's.
    kit_pages: int = 0  # In kit.pdf, where parts may share a sheet.


def build(
    board: Board,
    folder: Path,
    options: Options,
    only: Collection[str] = (),
    formats: Collection[str] = ("pdf",),
    shelf: SourceFiles | None = None,
    progress: Progress = silently,
    force: bool = False,
) -> Built:
    """Write the kit's files, or `only` those of some parts. On any failure nothing changes."""
    with fonts.using(options.fonts):
        job = Job(board, options, shelf, progress)
        kit = assemble(job, only)
        wanted = only or [WHOLE, *(part for part in kit.parts if part != COVER)]
        outdated = partial(outputs.supersedes, parts=only or PART_NAMES, formats=formats)
        files = outputs.files(job, kit, wanted, formats)
        names = replace_files(folder, "build", files, force, outdated)
    sheets = kit.parts.get("board")
    return Built(
        names,
        {part: len(section.pages) for part, section in kit.parts.items()},
        sheets.pages[0].odd_size(job.setup.paper) if sheets else "",
        sum(len(section.pages) for section in kit.whole),
    )


def kit_pdf(board: Board, options: Options, shelf: SourceFiles | None = None) -> bytes:
    """The bytes that `build` gives kit.pdf."""
    with fonts.using(options.fonts):
        job = Job(board, options, shelf)
        [(_, data)] = outputs.files(job, assemble(job), [WHOLE], ["pdf"])
    return data
