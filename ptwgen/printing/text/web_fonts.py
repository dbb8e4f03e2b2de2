"""Fonts inside an SVG file, so that it looks the same on a computer that lacks them."""

import struct
from base64 import b64encode
from collections.abc import Mapping

from reportlab.pdfbase.ttfonts import TTFontMaker

from ptwgen.printing.text.fonts import Face


def font_faces(letters: Mapping[Face, set[str]]) -> str:
    """The CSS that supplies just these letters of each font."""
    return "".join(
        f"@font-face{{font-family:'{face.family}';font-weight:100 900;"
        f"src:url(data:font/ttf;base64,{b64encode(_web_font(face, sorted(used))).decode()})}}"
        for face, used in letters.items()
    )


def _web_font(face: Face, letters: list[str]) -> bytes:
    """A subset made for PDF looks glyphs up by position; a browser needs them by character."""
    subset = face.subset(map(ord, letters))
    tables = {}
    for at in range(12, 12 + 16 * struct.unpack_from(">H", subset, 4)[0], 16):
        tag, _, start, length = struct.unpack_from(">4sLLL", subset, at)
        tables[tag.decode()] = subset[start : start + length]
    glyphs = struct.unpack_from(f">{len(letters)}H", tables["cmap"], 22)
    groups = b"".join(
        struct.pack(">LLL", ord(letter), ord(letter), glyph)
        for letter, glyph in zip(letters, glyphs, strict=True)
    )
    # One table, for Windows and all of Unicode, in format 12.
    head = struct.pack(">HHHHLHHLLL", 0, 1, 3, 10, 12, 12, 0, 16 + len(groups), 0, len(letters))
    maker = TTFontMaker()
    for name, table in (tables | {"cmap": head + groups}).items():
        maker.add(name, table)
    return bytes(maker.makeStream())
