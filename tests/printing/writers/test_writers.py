import base64
import io
import re
from xml.etree import ElementTree

import pytest
from PIL import Image as Pixels
from pypdf import PdfReader
from reportlab.pdfbase.ttfonts import TTFontFile

from ptwgen.core.art import Picture
from ptwgen.printing.art.pictures import picture
from ptwgen.printing.drawing.paths import path
from ptwgen.printing.drawing.shapes import Box, Drawing, Group, Rect, Text, Use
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
    image = picture(Picture("png", file.getvalue()), Box(0, 0, 40, 40))
    shapes = [Rect(0, 0, 40, 40, "#0000ff"), image]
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


def test_bleed_widens_the_page_and_is_marked_for_the_shop():
    card = Drawing(63.5, 88.9, [Rect(-3.175, -3.175, 5, 5, "#ff0000")], bleed=3.175)
    bled, plain = PdfReader(io.BytesIO(pdf_bytes([card, saying("a")]))).pages
    assert (list(bled.mediabox), list(bled.bleedbox)) == ([0, 0, 198, 270],) * 2
    assert list(bled.trimbox) == [9, 9, 189, 261]
    assert "/TrimBox" not in plain
    picture = Pixels.open(io.BytesIO(png_bytes(card, 300)))
    assert (picture.size, picture.getpixel((0, 0))) == ((825, 1125), RED)
    assert ElementTree.fromstring(svg_text(card)).get("viewBox") == "-3.175 -3.175 69.85 95.25"


def test_cut_lines_are_a_layer_at_the_top_of_an_svg():
    cuts = [path(f"M{x} 0h9v9z") for x in (0, 20)]
    root = ElementTree.fromstring(svg_text(Drawing(50, 50, []), cuts=cuts))
    [layer] = [it for it in root if it.get("id") == "cut"]
    assert layer.get("{http://www.inkscape.org/namespaces/inkscape}label") == "cut"
    assert [bool(it.get("stroke")) for it in layer.findall(".//{*}path")] == [True, True]


def test_a_file_is_the_same_each_time_and_embeds_every_font():
    pages = [saying(AWKWARD, "🐉")]
    first = pdf_bytes(pages, "Czołg")
    pdf_bytes([saying("Другой")])
    assert pdf_bytes(pages, "Czołg") == first
    fonts = PdfReader(io.BytesIO(first)).pages[0]["/Resources"]["/Font"].values()
    assert all("/FontFile2" in font.get_object()["/FontDescriptor"] for font in fonts)


def test_a_huge_picture_gets_fewer_dots_and_keeps_its_size(monkeypatch):
    monkeypatch.setattr("ptwgen.printing.writers.png._MOST_PIXELS", 10_000)
    picture = Pixels.open(io.BytesIO(png_bytes(Drawing(254, 254, []), 1200)))
    assert picture.size == (100, 100)
    assert picture.info["dpi"] == pytest.approx((10, 10), abs=0.1)
