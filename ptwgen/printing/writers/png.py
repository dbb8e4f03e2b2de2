"""Writing PNG pictures. They are rendered from the PDF, so the two cannot differ."""

import io
import math
from contextlib import closing
from threading import Lock

from ptwgen.printing.drawing.shapes import Drawing
from ptwgen.printing.writers.pdf import pdf_bytes

DPI = 150
_MOST_PIXELS = 40_000_000  # Each takes 8 bytes at most while it is drawn.
_PDFIUM = Lock()  # It is not safe in two threads at once.


def png_bytes(drawing: Drawing, dpi: float = DPI) -> bytes:
    return rendered(pdf_bytes([drawing]), dpi)


def rendered(pdf: bytes, dpi: float = DPI, number: int = 0, clear: bool = False) -> bytes:
    """A page of a PDF, on white or on a `clear` ground.

    A huge one gets fewer dots to the inch, and records how many.
    """
    import pypdfium2

    with _PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as document:
        page = document[number]
        dpi = min(dpi, 72 * math.sqrt(_MOST_PIXELS / math.prod(page.get_size())))
        # A hair less, or a rounding error would add a row of pixels.
        scale, ground = dpi / 72 * (1 - 1e-5), (255, 255, 255, 0 if clear else 255)
        pixels = page.render(scale, fill_color=ground).to_pil()
    file = io.BytesIO()
    pixels.save(file, "PNG", dpi=(dpi, dpi), compress_level=4)
    return file.getvalue()
