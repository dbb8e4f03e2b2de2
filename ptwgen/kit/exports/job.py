"""What every export works from."""

import unicodedata
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ptwgen.catalog import game_of
from ptwgen.core.board import Board
from ptwgen.core.words import slug
from ptwgen.kit.layout import Progress
from ptwgen.printing.interface import Artwork
from ptwgen.printing.parts import Options
from ptwgen.printing.pieces import Piece
from ptwgen.printing.sheets.page import Page, PageSetup, with_footers

Files = Iterator[tuple[str, bytes]]

BLEED = 3.175  # What print shops ask for outside the trim, and again clear of text inside it.


class Job(NamedTuple):
    board: Board
    options: Options
    setup: PageSetup
    pieces: Sequence[Piece]  # The board comes first.
    progress: Progress
    url: str = ""  # Where the files will be, for those that refer to each other by address.

    @property
    def artwork(self) -> Artwork[Any, Any, Any]:
        return game_of(self.board).artwork

    def pages_of(self, name: str) -> list[Page]:
        """One part of the kit, as it is printed at home."""
        parts = self.artwork.parts(self.board, self.setup, self.options)
        pages = [page for part in parts if part.name == name for page in part.pages()]
        return with_footers(pages, self.setup)

    def of_kind(self, *kinds: str) -> list[Piece]:
        return [piece for piece in self.pieces if piece.kind in kinds]


def stem(*words: str | None) -> str:
    """A file's name in plain ASCII, which every upload form and web host takes."""
    plain = unicodedata.normalize("NFKD", " ".join(filter(None, words))).encode("ascii", "ignore")
    return slug(plain.decode())[:80]
