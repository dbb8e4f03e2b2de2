"""What a kit, and every export, is made from."""

from collections.abc import Callable, Iterator
from functools import cached_property

from msgspec import structs

from ptwgen.catalog import game_of
from ptwgen.core.board import Board
from ptwgen.core.messages import _, named
from ptwgen.files.sources import SourceFiles
from ptwgen.kit.proofing import proofread
from ptwgen.printing.components.cover import Cover
from ptwgen.printing.parts import Options, Part
from ptwgen.printing.pieces import Piece, Tabletop, merged
from ptwgen.printing.sheets.page import Page, PageSetup, with_footers
from ptwgen.printing.sheets.paper import PAPERS
from ptwgen.printing.text import fonts
from ptwgen.printing.theme import load_theme

Files = Iterator[tuple[str, bytes]]  # Each with its name.

# Told what is being done, how many are done, and how many there are.
Progress = Callable[[str, int, int], None]


def silently(doing: str, done: int, total: int) -> None:
    pass


class Job:
    """One map, with the choices that it is printed by."""

    def __init__(
        self,
        board: Board,
        options: Options,
        sources: SourceFiles | None = None,
        progress: Progress = silently,
    ) -> None:
        self.board, self.options, self.sources, self.progress = board, options, sources, progress
        self.artwork = game_of(board).artwork
        self.theme = load_theme(options.theme, sources).for_map(board)
        paper, backs = PAPERS[options.paper], (options.duplex, options.back_offset)
        self.setup = PageSetup(paper, self.theme, named(board.name), options.bleed, *backs)

    @cached_property
    def parts(self) -> list[Part]:
        """In order. Nothing is drawn until a part is asked for its pages or pieces."""
        board, setup, options = self.board, self.setup, self.options

        def rulebook() -> list[Page]:
            pages = self.artwork.rulebook(board, setup, options).pages(setup, options)
            return [structs.replace(page, prose=True) for page in pages]

        detail = _("Learn to play, the details, and a reference")
        rules = Part("rules", _("Rules"), detail, rulebook)
        every = [*self.artwork.parts(board, setup, options), rules]
        return [part for part in every if not (options.starter and part.name == "scoresheet")]

    @cached_property
    def cover(self) -> Cover:
        return self.artwork.cover(self.board, self.theme, self.options)

    @cached_property
    def tabletop(self) -> Tabletop:
        return self.artwork.tabletop(self.board, self.theme, self.options)

    @cached_property
    def pieces(self) -> list[Piece]:
        """The board in one piece, and then each different piece that is cut out."""
        with fonts.using(self.options.fonts), proofread(self.board, self.sources):
            found = [self.tabletop.board]
            found += (piece for part in self.parts for piece in part.pieces())
        # Spare pieces only fill up a home printer's sheets.
        return [piece for piece in merged(found) if piece.need != "spare"]

    def of_kind(self, *kinds: str) -> list[Piece]:
        """Without the loose tiles that only repeat the board, for building maps at home."""
        wanted = (piece for piece in self.pieces if piece.kind in kinds)
        return [piece for piece in wanted if piece.kind != "tile" or piece.need == "essential"]

    def pages_of(self, name: str) -> list[Page]:
        """One part, as it is printed at home."""
        pages = [page for part in self.parts if part.name == name for page in part.pages()]
        return with_footers(pages, self.setup)
