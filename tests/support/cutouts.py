"""Finding the pieces in a PDF as a person with scissors would: by the cut lines alone."""

import io
import math
from ctypes import c_float, c_uint
from itertools import pairwise
from typing import NamedTuple

import pdfplumber
import pypdfium2
import pypdfium2.raw as pdfium

from ptwgen import kit
from ptwgen.kit.job import Job
from ptwgen.kit.layout import assemble
from ptwgen.printing.sheets.page import PageSetup
from ptwgen.printing.sheets.paper import PAPERS
from ptwgen.printing.theme import load_theme
from ptwgen.printing.writers.pdf import pdf_bytes

MM = 25.4 / 72


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float


class Letter(NamedTuple):
    text: str
    size: float  # Points.
    box: Box  # The room that it takes in its line.
    ink: Box


class Cutout(NamedTuple):
    page: int
    width: float
    height: float
    text: str  # In the order drawn, without spaces.
    smallest_type: float  # Points.
    clearance: float  # From the nearest letter's side to a cut.


def page_setup(paper="a4", theme="color"):
    return PageSetup(PAPERS[paper], load_theme(theme), "Test")


def part_pages(board, part, paper="a4", theme="color", **options):
    return assemble(Job(board, kit.Options(paper, theme, **options)), [part]).parts[part].pages


def opened(pages):
    return pdfplumber.open(io.BytesIO(pdf_bytes(pages)))


def squeezed(text):
    return "".join(text.split())


def cutouts(pdf):
    """PDFium reads the pages, as pdfplumber would take ten times as long."""
    pages = enumerate(pypdfium2.PdfDocument(pdf.stream), 1)
    return [piece for number, page in pages for piece in _on_page(number, page)]


def letters(page):
    text, matrix = page.get_textpage(), pdfium.FS_MATRIX()
    for n in range(text.count_chars()):
        if not pdfium.FPDFText_IsGenerated(text, n):
            pdfium.FPDFText_GetMatrix(text, n, matrix)
            yield Letter(
                # PDFium gives a hyphen at the end of a line as a control character.
                chr(pdfium.FPDFText_GetUnicode(text, n)).replace("\x02", "-"),
                pdfium.FPDFText_GetFontSize(text, n) * math.hypot(matrix.a, matrix.b),
                Box(*text.get_charbox(n, loose=True)),
                Box(*text.get_charbox(n)),
            )


def _on_page(number, page):
    cuts, printed = list(_cuts(page)), list(letters(page))
    across = sorted({round(cut.top, 2) for cut in cuts if cut.top - cut.bottom < 0.01})
    for top, bottom in pairwise(reversed(across)):
        through = [cut for cut in cuts if cut.bottom < bottom + 0.1 < top - 0.1 < cut.top]
        row = [it for it in printed if bottom < (it.box.top + it.box.bottom) / 2 < top]
        for left, right in pairwise(sorted({round(cut.left, 2) for cut in through})):
            inside = [it for it in row if left < (it.box.left + it.box.right) / 2 < right]
            gaps = (min(it.box.left - left, right - it.box.right) for it in inside)
            yield Cutout(
                number,
                round((right - left) * MM, 1),
                round((top - bottom) * MM, 1),
                squeezed("".join(it.text for it in inside)),
                min((round(it.size, 1) for it in inside), default=99),
                min((gap * MM for gap in gaps), default=99),
            )


def _cuts(page):
    """The box round each straight line in the colour of cuts."""
    ink, color = list(bytes.fromhex(load_theme().cut[1:])), [c_uint() for _ in "rgba"]
    for path in page.get_objects([pdfium.FPDF_PAGEOBJ_PATH], max_depth=1):
        pdfium.FPDFPageObj_GetStrokeColor(path, *color)
        if [it.value for it in color[:3]] == ink:
            for points in _strokes(path):
                if len(points) == 2:
                    xs, ys = zip(*points, strict=True)
                    yield Box(min(xs), min(ys), max(xs), max(ys))


def _strokes(path):
    """The points of each part of a path."""
    parts, matrix, x, y = [], path.get_matrix(), c_float(), c_float()
    for n in range(pdfium.FPDFPath_CountSegments(path)):
        segment = pdfium.FPDFPath_GetPathSegment(path, n)
        if pdfium.FPDFPathSegment_GetType(segment) == pdfium.FPDF_SEGMENT_MOVETO:
            parts.append([])
        pdfium.FPDFPathSegment_GetPoint(segment, x, y)
        parts[-1].append(matrix.on_point(x.value, y.value))
    return parts
