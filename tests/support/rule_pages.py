"""Reading printed rules back out of their PDF."""

import math
from collections import Counter
from itertools import product

import pypdfium2

from ptwgen.kit.job import Job
from ptwgen.printing.parts import Options
from ptwgen.printing.writers.pdf import pdf_bytes
from tests.support import printouts
from tests.support.cutouts import letters, squeezed


class Printed:
    """The text of each part of a rulebook, with all white space taken out."""

    def __init__(self, module, board, paper="a4", theme="color", **options):
        chosen = Options(paper, theme, **options)
        setup = Job(board, chosen).setup
        self.pages = module.rulebook(board, setup, chosen).pages(setup, chosen)
        self.pdf = pdf_bytes(self.pages)
        texts = list(zip(self.pages, map(_joined_up, printouts.texts(self.pdf)), strict=True))

        def titled(title):
            return [text for page, text in texts if page.title == title]

        self.reference_pages = titled("Reference")
        self.lesson = Words("".join(titled("Learn to play")))
        self.reference = Words("".join(self.reference_pages))
        self.whole = Words("".join(text for _, text in texts))
        self.details = Words("".join(titled("The details")))


def _joined_up(text):
    """PDFium gives a hyphen at the end of a line as a control character."""
    return squeezed(text).replace("\x02", "-")


class Words(str):
    def __contains__(self, words):
        return super().__contains__(squeezed(words))


def assert_printable(pdf):
    """Ink keeps off the edge, no type is under 6 pt, and no letter is printed over another."""
    assert printouts.narrowest_margin(pdf) >= 6.25  # 6.35, to the nearest pixel.
    for page in pypdfium2.PdfDocument(pdf):
        printed = [it for it in letters(page) if it.text.isalnum()]
        assert min(it.size for it in printed) > 5.95
        inked = Counter(spot for it in printed for spot in _core(*it.ink))
        assert max(inked.values()) == 1


def _core(left, bottom, right, top):
    """The whole points inside a letter, less the rim where neighbours may touch."""
    xs = range(math.ceil(left + 0.6), math.ceil(right - 0.6))
    return product(xs, range(math.ceil(bottom + 0.3), math.ceil(top - 0.3)))
