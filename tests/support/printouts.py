"""Measuring a PDF as it would come out of a printer."""

import io
from pathlib import Path

import pdfplumber
import pypdfium2
from PIL import ImageOps

from ptwgen.files.output.folders import RECORD
from tests.support import cutouts
from tests.support.cutouts import MM

SMALL_MAP = """\
name: Little War
grid: |
  ......
  ......
  .FF...
  ...L..
  ..L...
  ...FF.
  ......
  ......
locations:
  - {name: Mill, value: 17, squares: "B3:C4"}
red: {base: C1, build_rows: 2}
blue: {base: D8, build_rows: 2}
"""


def _data(pdf):
    return pdf if isinstance(pdf, bytes) else Path(pdf).read_bytes()


def read(pdf):
    return pdfplumber.open(io.BytesIO(_data(pdf)))


def texts(pdf):
    return [page.get_textpage().get_text_bounded() for page in pypdfium2.PdfDocument(_data(pdf))]


def sizes(pdf):
    pages = pypdfium2.PdfDocument(_data(pdf))
    return [tuple(round(n * MM, 1) for n in page.get_size()) for page in pages]


def pictures(pdf, per_mm=4):
    for page in pypdfium2.PdfDocument(_data(pdf)):
        yield page.render(scale=per_mm * MM).to_pil().convert("RGB")


def narrowest_margin(pdf, per_mm=4):
    """Of all the pages, in millimetres."""
    margins = []
    for page in pypdfium2.PdfDocument(_data(pdf)):
        picture = page.render(scale=per_mm * MM, grayscale=True).to_pil()
        left, top, right, bottom = ImageOps.invert(picture).getbbox()
        margins += [left, top, picture.width - right, picture.height - bottom]
    return min(margins) / per_mm


def letters(pdf):
    return [it for page in pypdfium2.PdfDocument(_data(pdf)) for it in cutouts.letters(page)]


def contents(folder):
    paths = (path for path in Path(folder).iterdir() if path.name != RECORD)
    return {path.name: path.is_file() and path.read_bytes() for path in paths}
