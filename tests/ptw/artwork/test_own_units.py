"""Users' units, from their files to the printed pieces."""

import pdfplumber
import pypdfium2
import pytest
from PIL import Image

from tests.support.cutouts import cutouts

STATS = "cost: 30, movement: 3, damage_modifier: 1, size: medium, range: 2, health: 3, count: 2"
GREEN = (0, 200, 0)
SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="alert(1)">
<script>alert(2)</script><rect width="9" height="9" fill="#00c800"/></svg>"""


@pytest.fixture
def build(ptwgen, tmp_path):
    def run(keys, *options):
        (tmp_path / "own.yaml").write_text(f"units:\n  - {{{keys}, {STATS}}}\n", encoding="utf-8")
        parts = "--only", "tokens,cards", "--paper", "a4", "-o", "kit"
        return ptwgen("build", "mill-crossing", "--units", "own.yaml", *parts, *options)

    return run


@pytest.mark.parametrize("name", ["art.png", "art.jpg"])
def test_own_art_is_on_each_token_and_the_card(build, tmp_path, name):
    Image.new("RGB", (50, 50), GREEN).save(tmp_path / name)
    assert build(f"name: Blob, art: {name}", "--format", "pdf,svg").status == 0
    for part, copies in (("tokens", 4), ("cards", 2)):
        file = tmp_path / "kit" / f"{part}.pdf"
        with pdfplumber.open(file) as pdf:
            images = pdf.pages[0].images
        assert len(images) == copies
        page = pypdfium2.PdfDocument(file.read_bytes())[0].render().to_pil().convert("RGB")
        for image in images:
            corner = image["x0"] + 5, image["top"] + 5
            assert page.getpixel(corner) == pytest.approx(GREEN, abs=4)
    drawings = [file.read_text(encoding="utf-8") for file in (tmp_path / "kit").rglob("*.svg")]
    assert any("<image" in svg for svg in drawings)


def test_own_svg_art_is_drawn_in_outlines_and_without_its_scripts(build, tmp_path):
    (tmp_path / "art.svg").write_text(SVG)
    assert build("name: Blob, art: art.svg", "--format", "svg").status == 0
    cards = (tmp_path / "kit" / "cards-1.svg").read_text(encoding="utf-8")
    assert "Blob" in cards
    assert "<image" not in cards
    assert "alert(" not in cards


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("name: Blob, art: missing.png", "missing.png"),
        ("name: Blob, art: broken.png", "damaged"),
        (f"name: Blob, text: {'Far too much to say. ' * 100}", "too long"),
        ("name: Blob\u0378", "U+0378"),
    ],
    ids=["missing", "broken", "long", "glyph"],
)
def test_what_cannot_be_printed_is_refused_at_its_line(build, tmp_path, keys, cause):
    (tmp_path / "broken.png").write_bytes(b"\x89PNG\r\n\x1a\nnothing")
    result = build(keys)
    assert result.status == 2
    assert "own.yaml:2:" in result.err
    assert cause in result.err


def test_a_japanese_name_prints_or_says_how_to_supply_a_font(build, tmp_path):
    result = build("name: 戦車")
    if result.status:
        assert all(words in result.err for words in ("own.yaml:2:", "戦", "--font"))
    else:
        with pdfplumber.open(tmp_path / "kit" / "tokens.pdf") as pdf:
            assert sum(piece.text.startswith("戦車") for piece in cutouts(pdf)) == 4
