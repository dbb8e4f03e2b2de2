import base64
import io
import re
from xml.etree import ElementTree

import pytest
from PIL import Image as Pixels
from reportlab.pdfbase.ttfonts import TTFontFile

from ptwgen.core.art import Picture
from ptwgen.printing.shapes import Drawing, Group, Image, Rect, Text, Use
from ptwgen.printing.writers.pdf import pdf_bytes
from ptwgen.printing.writers.png import png_bytes
from ptwgen.printing.writers.svg import svg_text
from tests.support import printouts

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
AWKWARD = "R&D <b>(\\ Czołg Танк ⚅ 😀"


def saying(*lines):
    return Drawing(
        200, 200, [Text(5, 9 * n, line, 9, "#000000") for n, line in enumerate(lines, 1)]
    )


def colors_at(drawing, *points):
    picture = Pixels.open(io.BytesIO(png_bytes(drawing, dpi=25.4)))
    return [picture.getpixel(point) for point in points]


def test_text_comes_back_out_of_a_pdf_as_it_went_in():
    # More characters than one PDF font has codes for, and ASCII after them.
    many = ["".join(map(chr, range(start, start + 32))) for start in range(0x180, 0x240, 32)]
    lines = [AWKWARD, *many, "quiz"]
    assert printouts.read(pdf_bytes([saying(*lines)])).pages[0].extract_text().split("\n") == lines


def test_groups_clip_scale_turn_and_move():
    bar = Drawing(10, 2, [Rect(0, 0, 10, 2, "#ff0000")])
    clipped = Group([Rect(0, 0, 50, 50, "#0000ff")], 30, 30, clip=Rect(0, 0, 5, 5))
    drawing = Drawing(50, 50, [Use(bar, 20, 10, scale=2, turn=90), clipped])
    assert colors_at(drawing, (18, 28), (25, 11), (32, 32), (38, 38)) == [RED, WHITE, BLUE, WHITE]


def test_an_image_is_upright_in_proportion_and_transparent():
    pixels, file = Pixels.new("RGBA", (40, 20)), io.BytesIO()
    pixels.paste(RED, (0, 0, 40, 10))
    pixels.save(file, "PNG")
    shapes = [Rect(0, 0, 40, 40, "#0000ff"), Image(0, 0, 40, 40, Picture("png", file.getvalue()))]
    assert colors_at(Drawing(40, 40, shapes), (20, 5), (20, 14), (20, 26)) == [BLUE, RED, BLUE]


def test_a_png_records_its_true_size():
    picture = Pixels.open(io.BytesIO(png_bytes(Drawing(254, 127, []))))
    assert picture.width / picture.info["dpi"][0] == pytest.approx(10, abs=0.02)


def test_an_svg_is_true_size_and_users_text_stays_text():
    root = ElementTree.fromstring(svg_text(saying(AWKWARD)))
    assert (root.get("width"), root.get("viewBox")) == ("200mm", "0 0 200 200")
    assert [element.text for element in root.findall(".//{*}text")] == [AWKWARD]


def test_an_svg_carries_the_letters_that_it_uses():
    [font] = re.findall(r"base64,([^)]*)", svg_text(saying("Жab")))
    glyphs = TTFontFile(io.BytesIO(base64.b64decode(font))).charToGlyph
    assert {chr(code) for code, glyph in glyphs.items() if glyph} == set("Жab")


def test_an_svg_holds_a_drawing_once():
    bar = Drawing(10, 2, [Rect(0, 0, 10, 2, "#ff0000")])
    svg = svg_text(Drawing(50, 50, [Use(bar, 0, y) for y in range(9)]), False, prefix="board-")
    assert (svg.count("#ff0000"), svg.count('href="#board-')) == (1, 9)
