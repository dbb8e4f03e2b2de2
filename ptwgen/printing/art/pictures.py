"""Drawing a user's picture, whether it is outlines or pixels."""

import struct
import zlib
from functools import lru_cache
from typing import TypeGuard

from msgspec import msgpack

from ptwgen.core.art import Figure, Outlines, Picture, is_grey
from ptwgen.printing.drawing.colors import BLACK, WHITE, lightness, mix
from ptwgen.printing.drawing.shapes import (
    Box,
    Color,
    Drawing,
    Group,
    Image,
    Path,
    Pen,
    Rect,
    Shape,
    Use,
)


def picture(art: Picture, box: Box, color: Color | None = None, hollow: bool = False) -> Shape:
    """The whole picture, centred in the box. `color` and `hollow` change only a silhouette."""
    width, height = size_of(art)
    scale = min(box.width / width, box.height / height)
    x, y = box.centre[0] - width * scale / 2, box.centre[1] - height * scale / 2
    ink = art.color and (color or _on_paper(art.color))
    if art.kind == "svg":
        return Use(_drawn(art, ink, scale if ink and hollow else 0), x, y, scale)
    return Image(x, y, width * scale, height * scale, _recolored(art, ink) if ink else art)


def has_own_colors(art: object) -> TypeGuard[Picture]:
    """Whether this is a picture whose colours were chosen, to be kept where no side's are due."""
    return isinstance(art, Picture) and not (art.color and is_grey(art.color))


@lru_cache(maxsize=256)
def size_of(art: Picture) -> tuple[float, float]:
    if art.kind == "svg":
        outlines = msgpack.decode(art.data, type=Outlines)
        return outlines.width, outlines.height
    # The files are our own, so their headers are plain, and a browser has no Pillow to ask.
    if art.kind == "png":
        width, height = struct.unpack_from(">II", art.data, 16)
    else:
        height, width = struct.unpack_from(">HH", art.data, art.data.index(b"\xff\xc0") + 5)
    return width, height


def hollowed(outline: Path, color: Color, scale: float) -> Path:
    """A silhouette that is 100 across, as a pale shape with a line round it."""
    pen = Pen(color, 0.5 + 0.15 / scale)
    return Path(outline.ops, outline.points, mix(color, WHITE, 0.86), pen, outline.even_odd)


def _on_paper(color: Color) -> Color:
    """White art on a clear ground was made for a dark screen, so it is printed dark."""
    return BLACK if lightness(color) > 0.9 and is_grey(color) else color


@lru_cache(maxsize=4096)
def _drawn(art: Picture, ink: Color | None, hollow_scale: float) -> Drawing:
    outlines = msgpack.decode(art.data, type=Outlines)
    paths = [_path(figure, ink) for figure in outlines.figures]
    if ink and hollow_scale:
        paths = [path if path.pen else hollowed(path, ink, hollow_scale) for path in paths]
    edge = Rect(-0.5, -0.5, outlines.width + 1, outlines.height + 1)
    return Drawing(outlines.width, outlines.height, [Group(paths, clip=edge)])


def _path(figure: Figure, ink: Color | None) -> Path:
    pen = Pen(ink or figure.stroke, figure.width, round=figure.round) if figure.stroke else None
    fill = figure.fill and (ink or figure.fill)
    return Path(figure.ops, figure.points, fill, pen, figure.even_odd)


@lru_cache(maxsize=1024)
def _recolored(stencil: Picture, ink: Color) -> Picture:
    """A silhouette's PNG has a palette of 256 entries, all of one colour."""
    chunk = b"PLTE" + bytes.fromhex(ink[1:]) * 256
    chunk += zlib.crc32(chunk).to_bytes(4)
    at = stencil.data.index(b"PLTE")
    return Picture("png", stencil.data[:at] + chunk + stencil.data[at + len(chunk) :], ink)
