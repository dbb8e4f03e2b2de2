"""Writing PDF files: true size, fonts embedded, and the same bytes for the same pages."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFDocument, PDFPage

from ptwgen.printing.shapes import PT, Drawing
from ptwgen.printing.sheets.page import Page
from ptwgen.printing.writers.pdf_content import Painter
from ptwgen.printing.writers.pdf_objects import Document, Record, Stream, Uses, refer


class Bookmark(NamedTuple):
    title: str
    page: int  # Counted from 0.
    children: Sequence["Bookmark"] = ()


class Painted(NamedTuple):
    """A page that is ready to go into any number of files."""

    width: float
    height: float
    content: Stream
    uses: Uses


def paint(drawings: Iterable[Drawing]) -> list[Painted]:
    painter = Painter()
    return [Painted(page.width, page.height, *painter.page(page)) for page in drawings]


def pdf_bytes(pages: Iterable[Drawing | Page], title: str = "") -> bytes:
    return bind(paint(page.drawing if isinstance(page, Page) else page for page in pages), title)


def bind(pages: Sequence[Painted], title: str, bookmarks: Sequence[Bookmark] = ()) -> bytes:
    """One file of these pages."""
    document: Document = PDFDocument(invariant=1, pdfVersion=(1, 7))
    document.info.title, document.info.creator = title, "ptwgen"
    document.info.author = document.info.subject = ""
    for painted in pages:
        leaf = PDFPage()
        leaf.MediaBox = PDFArray(
            [0, 0, round(painted.width / PT, 3), round(painted.height / PT, 3)]
        )
        leaf.Contents = refer(document, painted.content)
        leaf.Resources = painted.uses.format(document)
        document.addPage(leaf)
        document.updateSignature(painted.content.data)
    catalog = document.Catalog
    catalog.ViewerPreferences = PDFDictionary({"PrintScaling": "/None"})
    catalog.Outlines = None
    if bookmarks:
        outline = Record("/Type /Outlines")
        catalog.Outlines = refer(document, outline)
        _hang(bookmarks, outline, document)
        catalog.showOutline()
    return bytes(document.format())


def _hang(bookmarks: Sequence[Bookmark], parent: Record, document: Document) -> None:
    items = []
    for title, page, children in bookmarks:
        target = document.Reference(document.Pages[page]).format(document).decode()
        name = f"<feff{title.encode('utf-16-be').hex()}>"
        item = Record(f"/Title {name} /Dest [{target} /Fit]", Parent=parent)
        if children:
            _hang(children, item, document)
        items.append(item)
    for before, after in pairwise(items):
        before.links["Next"], after.links["Prev"] = after, before
    parent.links |= {"First": items[0], "Last": items[-1]}
    # A negative count shows the entry folded up.
    parent.entries += f" /Count {-len(items) if 'Parent' in parent.links else len(items)}"
