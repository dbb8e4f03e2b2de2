"""Users' art. Whatever comes in, a small, plain PNG or JPEG comes out."""

from __future__ import annotations

import io
import warnings
from contextlib import suppress
from typing import TYPE_CHECKING

from ptwgen.core.art import Picture
from ptwgen.core.errors import InputError

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PIXELS = 25_000_000
KEPT_SIDE = 720  # Pixels: 300 dpi across a card, which is the largest that art is printed.

_RASTER = (b"\x89PNG", b"\xff\xd8")
_OTHER_FORMATS = {
    b"GIF8": "GIF",
    b"WEBP": "WebP",
    b"ftyphei": "HEIC",
    b"ftypmif": "HEIC",
    b"ftypavif": "AVIF",
    b"%PDF": "PDF",
    b"II*\0": "TIFF",
    b"MM\0*": "TIFF",
    b"8BPS": "Photoshop",
    b"\x1f\x8b\x08": "compressed",
}


def read_picture(data: bytes) -> Picture:
    """A PNG, JPEG or SVG, upright, trimmed and scaled down, with none of its metadata."""
    if not data.startswith(_RASTER):
        from ptwgen.files.svg_pictures import rasterise

        _refuse_other_formats(data)
        data = rasterise(data, 2 * KEPT_SIDE, check_embedded=_open)  # Spare pixels, for trimming.
    image = _open(data)
    photo = image.format != "PNG"
    image = _trimmed(_decoded(image))
    image.thumbnail((KEPT_SIDE, KEPT_SIDE))
    return _encoded(_visible_on_paper(image), photo)


def _refuse_other_formats(data: bytes) -> None:
    if not data.strip():
        raise InputError("the image file is empty")
    for mark, name in _OTHER_FORMATS.items():
        if mark in data[:12]:
            raise InputError(f"this is a {name} file; save the image as PNG, JPEG or SVG")


def _open(data: bytes) -> Image:
    """The image with only its header read, so that a huge one is refused at once."""
    from PIL import Image

    limit = f"the limit is {MAX_PIXELS // 1_000_000} megapixels, so scale it down"
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
    except Image.DecompressionBombError:
        raise InputError(f"the image is too large; {limit}") from None
    except Exception:  # Pillow's decoders raise many kinds.
        raise InputError("the image is damaged, or is not a PNG or JPEG") from None
    if image.width * image.height > MAX_PIXELS:
        raise InputError(f"the image is {image.width} x {image.height} pixels; {limit}")
    return image


def _decoded(image: Image) -> Image:
    """The pixels as upright, 8-bit sRGB with transparency."""
    from PIL import ImageOps

    image.draft(None, (KEPT_SIDE, KEPT_SIDE))  # A JPEG decodes much faster at a smaller scale.
    try:
        image.load()
    except Exception:
        raise InputError("the image is damaged or cut short; save it again") from None
    # Viewers show a photo with damaged EXIF data as it is, and so do we.
    with suppress(Exception), warnings.catch_warnings(action="ignore"):
        ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white.
        return image.convert("I").point(lambda level: level / 257).convert("L").convert("RGBA")
    return _in_srgb(image).convert("RGBA")


def _in_srgb(image: Image) -> Image:
    profile = image.info.get("icc_profile")
    if not profile or image.mode not in ("RGB", "RGBA", "CMYK") or "transparency" in image.info:
        return image
    from PIL import ImageCms

    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    try:
        own = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        srgb = ImageCms.createProfile("sRGB")
        return ImageCms.profileToProfile(image, own, srgb, outputMode=mode) or image
    except (ImageCms.PyCMSError, OSError):
        return image


def _trimmed(image: Image) -> Image:
    """Without its transparent margin: a drawing is often a small thing on a large page."""
    box = image.getchannel("A").getbbox()
    if box is None:
        raise InputError("the image is blank: nothing in it would print")
    return image.crop(box)


def _visible_on_paper(image: Image) -> Image:
    """White art on a clear ground was made for a dark screen, so it is printed dark."""
    from PIL import Image, ImageOps

    paper = Image.new("RGBA", image.size, "white")
    if any(Image.alpha_composite(paper, image).convert("L").histogram()[:245]):
        return image
    if _is_opaque(image):
        raise InputError("the image is blank: nothing in it would print")
    dark = ImageOps.invert(image.convert("RGB"))
    dark.putalpha(image.getchannel("A"))
    return dark


def _is_opaque(image: Image) -> bool:
    return not any(image.getchannel("A").histogram()[:255])


def _encoded(image: Image, photo: bool) -> Picture:
    out = io.BytesIO()
    image.info.clear()  # A phone photo says where it was taken, and kits get shared.
    if not _is_opaque(image):
        image.save(out, "PNG")
        return Picture("png", out.getvalue())
    image = image.convert("RGB")
    if photo or image.getcolors(4096) is None:
        image.save(out, "JPEG", quality=90, subsampling=0)
        return Picture("jpeg", out.getvalue())
    image.save(out, "PNG")
    return Picture("png", out.getvalue())
