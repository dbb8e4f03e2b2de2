import base64
import io
import random
import struct
import zlib

import pytest
from PIL import Image

from ptwgen.core.errors import InputError
from ptwgen.files.pictures import KEPT_SIDE, read_picture

RED, BLUE = (200, 0, 0), (0, 0, 200)
SQUARE = '<rect x="10" y="10" width="40" height="20" fill="#c80000"/>'


def saved(image, kind="PNG", **options):
    out = io.BytesIO()
    image.save(out, kind, **options)
    return out.getvalue()


def read(data):
    return Image.open(io.BytesIO(read_picture(data).data))


def centre(image):
    return image.convert("RGB").getpixel((image.width // 2, image.height // 2))


def halves(size=(80, 40)):
    image = Image.new("RGB", size, RED)
    image.paste(BLUE, (size[0] // 2, 0, *size))
    return image


def svg(body, head='viewBox="0 0 100 100"'):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {spaces} {head}>{body}</svg>".encode()


def png_header(width, height):
    """A PNG that claims this size and holds no pixels."""

    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT") + chunk(b"IEND")


def embedding(data):
    link = "data:image/png;base64," + base64.encodebytes(data).decode()
    return svg(f'<image width="50" height="50" xlink:href="{link}"/>')


@pytest.mark.parametrize(
    ("mode", "kind"), [("RGB", "PNG"), ("RGBA", "PNG"), ("P", "PNG"), ("CMYK", "JPEG")]
)
def test_colours_survive_every_mode(mode, kind):
    image = Image.new("RGB", (20, 20), RED)
    image = image.quantize() if mode == "P" else image.convert(mode)
    assert centre(read(saved(image, kind))) == pytest.approx(RED, abs=4)


def test_sixteen_bit_grey_is_scaled_not_clipped():
    assert centre(read(saved(Image.new("I;16", (9, 9), 100 * 257)))) == (100, 100, 100)


def test_transparency_is_kept_and_a_clear_margin_is_trimmed():
    image = Image.new("P", (100, 100), 0)
    image.putpalette([0, 255, 0, *RED])
    image.paste(1, (10, 10, 40, 30))
    image.putpixel((10, 10), 0)
    result = read(saved(image, transparency=0))
    assert result.size == (30, 20)
    assert result.getpixel((0, 0))[3] == 0
    assert result.getpixel((5, 5)) == (*RED, 255)


def test_a_phone_photo_is_upright_small_and_tells_nothing_of_its_owner():
    exif = Image.Exif()
    exif[0x0112], exif[0x013B] = 6, "Secret Owner"
    picture = read_picture(saved(halves((4000, 3000)), "JPEG", exif=exif))
    result = Image.open(io.BytesIO(picture.data))
    assert (picture.kind, result.size) == ("jpeg", (KEPT_SIDE * 3 // 4, KEPT_SIDE))
    assert result.getpixel((50, 5)) == pytest.approx(RED, abs=4)
    assert b"Secret" not in picture.data


def test_white_art_on_a_clear_ground_prints_dark():
    assert centre(read(svg('<circle cx="50" cy="50" r="30" fill="#fff"/>'))) == (0, 0, 0)


@pytest.mark.parametrize(
    "data",
    [
        svg(SQUARE),
        svg(SQUARE, 'width="210mm" height="297mm" viewBox="0 0 210 297"'),
        svg(SQUARE, 'width="100%" height="100%" viewBox="0 0 100 100"'),
        svg(SQUARE, ""),
        f'\n<svg viewBox="0 0 60 60">{SQUARE}</svg>'.encode(),
        svg(SQUARE).decode().encode("utf-16"),
        svg(f'<defs><g id="a">{SQUARE}</g></defs><use xlink:href="#a"/>'),
        svg(f'<a href="page.html">{SQUARE}</a>'),
        svg('<style>.st0{fill:#c80000}</style><path class="st0" d="M0 0h40v20H0z"/>'),
        b'<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [<!ENTITY ns "urn:ai">]>'
        + svg(
            f'<switch><foreignObject requiredExtensions="&ns;"/><g>{SQUARE}</g></switch>',
            'xmlns:i="&ns;" i:extraneous="self" viewBox="0 0 100 100"',
        ),
        embedding(saved(Image.new("RGB", (8, 4), RED))),
    ],
    ids=lambda data: "",
)
def test_svg_as_editors_save_it(data):
    result = read(data)
    assert centre(result) == RED
    assert result.width / result.height == pytest.approx(2, abs=0.05)


def test_no_markup_from_an_svg_is_kept():
    picture = read_picture(svg(f"<script>alert(1)</script>{SQUARE}", 'onload="alert(2)"'))
    assert picture.kind == "png"
    assert b"alert" not in picture.data


@pytest.mark.parametrize(
    "markup",
    [
        '<image width="9" height="9" href="{}"/>',
        '<image width="9" height="9" xlink:href="{}"/>',
        '<filter id="f"><feImage href="{}"/></filter>',
        '<use href="{}#a"/>',
    ],
)
def test_an_svg_pulls_in_no_other_file(tmp_path, markup):
    other = tmp_path / "other.png"
    other.write_bytes(saved(halves()))
    with pytest.raises(InputError, match="links are not followed"):
        read_picture(svg(SQUARE + markup.format(other)))


def test_an_svg_reads_no_external_entity(tmp_path):
    other = tmp_path / "other.xml"
    other.write_text(SQUARE)
    with pytest.raises(InputError, match="damaged"):
        read_picture(f'<!DOCTYPE svg [<!ENTITY x SYSTEM "{other}">]>'.encode() + svg("&x;"))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"hello", "not a PNG, JPEG or SVG"),
        (b"<html></html>", "not a PNG, JPEG or SVG"),
        (saved(halves(), "GIF"), "GIF"),
        (b"\0\0\0\x18ftypheic", "HEIC"),
        (saved(halves())[:70], "damaged"),
        (saved(halves((400, 400)), "JPEG")[:900], "damaged"),
        (svg(SQUARE)[:-3], "damaged"),
        (svg(""), "blank"),
        (svg(SQUARE, 'width="0" height="0"'), "cannot be drawn"),
        (svg("<g>" * 200 + SQUARE + "</g>" * 200), "100 deep"),
        (saved(Image.new("RGBA", (9, 9))), "blank"),
        (saved(Image.new("RGB", (9, 9), "white")), "blank"),
        (png_header(5001, 5000), "5001 x 5000 pixels; the limit is 25 megapixels"),
        (png_header(5000, 5000), "damaged"),
        (png_header(60000, 60000), "25 megapixels"),
        (embedding(png_header(6000, 6000)), "25 megapixels"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unusable_image_is_refused_with_its_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        read_picture(data)


def test_damaged_files_give_a_picture_or_an_input_error():
    rng = random.Random(1)
    refused = 0
    for sound in (saved(halves()), saved(halves(), "JPEG")):
        for _ in range(100):
            data = bytearray(sound)
            data[rng.randrange(len(data))] = rng.randrange(256)
            try:
                assert max(read(bytes(data)).size) <= KEPT_SIDE
            except InputError:
                refused += 1
    assert refused > 20
