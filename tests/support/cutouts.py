"""Finding the pieces in a PDF as a person with scissors would: by the cut lines alone."""

import io
from itertools import pairwise
from typing import NamedTuple

import pdfplumber

from ptwgen import kit
from ptwgen.kit.job import Job
from ptwgen.kit.layout import assemble
from ptwgen.printing.sheets.page import PageSetup
from ptwgen.printing.sheets.paper import PAPERS
from ptwgen.printing.theme import load_theme
from ptwgen.printing.writers.pdf import pdf_bytes

MM = 25.4 / 72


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
    return [piece for page in pdf.pages for piece in _on_page(page)]


def _on_page(page):
    ink = [n / 255 for n in bytes.fromhex(load_theme().cut[1:])]
    cuts = [line for line in page.lines if _same_color(line["stroking_color"], ink)]
    across = sorted({round(line["top"], 2) for line in cuts if line["height"] < 0.01})
    for top, bottom in pairwise(across):
        through = [line for line in cuts if line["top"] < top + 0.1 < bottom - 0.1 < line["bottom"]]
        row = [char for char in page.chars if top < (char["top"] + char["bottom"]) / 2 < bottom]
        for left, right in pairwise(sorted({round(line["x0"], 2) for line in through})):
            chars = [char for char in row if left < (char["x0"] + char["x1"]) / 2 < right]
            yield Cutout(
                page.page_number,
                round((right - left) * MM, 1),
                round((bottom - top) * MM, 1),
                squeezed("".join(char["text"] for char in chars)),
                min((round(char["size"], 1) for char in chars), default=99),
                min((min(c["x0"] - left, right - c["x1"]) * MM for c in chars), default=99),
            )


def _same_color(one, other):
    return len(one or ()) == 3 and all(abs(a - b) < 0.005 for a, b in zip(one, other, strict=True))
