"""Writing PDF files: true size, fonts embedded, and the same bytes for the same pages."""

import io
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics, ttfonts
from reportlab.pdfgen.canvas import Canvas

from ptwgen.core.art import Picture
from ptwgen.printing.drawing.shapes import PT, Drawing
from ptwgen.printing.sheets.page import Page
from ptwgen.printing.text import fonts
from ptwgen.printing.writers.pdf_content import Content, Form, Letters, Painter

_plain_table = ttfonts.makeToUnicodeCMap


def _unicode_table(font: str, codes: list[int]) -> str:
    """reportlab leaves out the UTF-16 pairs that a reader needs to search or copy an emoji."""
    return re.sub(
        r"<([0-9A-F]{5,6})>",
        lambda found: f"<{chr(int(found[1], 16)).encode('utf-16-be').hex()}>",
        _plain_table(font, codes),
    )


ttfonts.makeToUnicodeCMap = _unicode_table  # type: ignore[assignment]
rl_config.useA85 = 0  # It would make each stream a quarter larger, and slowly.


class Bookmark(NamedTuple):
    title: str
    page: int  # Counted from 0.
    level: int = 0  # It goes under the last one before it of a lower level.


def pdf_bytes(pages: Iterable[Drawing | Page], title: str = "") -> bytes:
    paint = Painter().page
    return bind([paint(page.drawing if isinstance(page, Page) else page) for page in pages], title)


def bind(pages: Sequence[Content], title: str, bookmarks: Sequence[Bookmark] = ()) -> bytes:
    """One file of these pages. A page with bleed has a TrimBox and a BleedBox."""
    file = _File(title)
    keys: dict[int, list[str]] = {}
    for key, mark in enumerate(bookmarks):
        file.canvas.addOutlineEntry(mark.title, str(key), mark.level, closed=True)
        keys.setdefault(mark.page, []).append(str(key))
    for number, page in enumerate(pages):
        file.add(page, keys.get(number, ()))
    if bookmarks:
        file.canvas.showOutline()
    file.canvas.save()
    return file.data.getvalue()


class _File:
    def __init__(self, title: str) -> None:
        font = fonts.usual_face("regular").font
        pdfmetrics.registerFont(font)
        self.data = io.BytesIO()
        self.canvas = Canvas(
            self.data,
            invariant=1,
            pageCompression=1,
            pdfVersion=(1, 7),
            # Or else the file would list Helvetica, which print shops flag as not embedded.
            initialFontName=font.fontName,  # type: ignore[arg-type]
        )
        self.canvas.setTitle(title)
        self.canvas.setCreator("ptwgen")
        self.canvas.setAuthor("")
        self.canvas.setSubject("")
        self.canvas.setViewerPreference("PrintScaling", "None")
        self.forms: set[Form] = set()
        self.texts: dict[Letters, str] = {}

    def add(self, page: Content, bookmarks: Iterable[str]) -> None:
        canvas, drawing = self.canvas, page.drawing
        self._define(page)
        edge = round(drawing.bleed / PT, 3)
        width, height = (round(mm / PT + 2 * edge, 3) for mm in (drawing.width, drawing.height))
        canvas.setPageSize((width, height))
        canvas.setBleedBox((0, 0, width, height) if edge else None)
        canvas.setTrimBox((edge, edge, width - edge, height - edge) if edge else None)
        canvas.addLiteral(f"{1 / PT:.7f} 0 0 {-1 / PT:.7f} {edge} {height - edge:.3f} cm")
        self._write(page)
        for key in bookmarks:
            canvas.bookmarkPage(key)
        canvas.showPage()

    def _define(self, content: Content) -> None:
        for form in content.forms:
            if form in self.forms:
                continue
            self.forms.add(form)
            if isinstance(form.body, Content):
                self._define(form.body)
            if not form.inline:
                self.canvas.beginForm(form.name, *form.box)
                if isinstance(form.body, Content):
                    self._write(form.body)
                else:
                    self.canvas.drawImage(_reader(form.body), 0, 0, 1, 1, mask="auto")
                self.canvas.endForm()

    def _write(self, content: Content) -> None:
        code: list[str] = []
        self._gather(content, code)
        self.canvas.addLiteral("\n".join(code))

    def _gather(self, content: Content, code: list[str]) -> None:
        for step in content.steps:
            if isinstance(step, str):
                code.append(step)
            elif isinstance(step, Letters):
                code.append(self.texts.get(step) or self._text(step))
            elif step.inline:
                self._gather(step.inline, code)
            else:
                self.canvas.addLiteral("\n".join(code))
                code.clear()
                self.canvas.doForm(step.name)

    def _text(self, letters: Letters) -> str:
        """The font numbers the characters for this file, and reportlab then embeds those."""
        font, document = letters.face.font, self.canvas._doc  # type: ignore[attr-defined]
        runs = (
            f"{font.getSubsetInternalName(subset, document)} {letters.size} Tf <{codes.hex()}> Tj"
            for subset, codes in font.splitString(letters.text, document)
        )
        return self.texts.setdefault(letters, f"BT {' '.join(runs)} ET")


def _reader(picture: Picture) -> ImageReader:
    from PIL import Image

    if picture.kind == "jpeg":
        return ImageReader(io.BytesIO(picture.data))
    image = Image.open(io.BytesIO(picture.data))
    return ImageReader(image if image.mode == "RGB" else image.convert("RGBA"))
