"""Pictures that are made of pixels."""

import io
import warnings
from contextlib import suppress

from PIL import Image, ImageChops, ImageOps, ImageStat

from ptwgen.core.art import Picture, Purpose, is_grey
from ptwgen.core.errors import InputError

MAX_PIXELS = 64_000_000
MAX_JPEG_PIXELS = 256_000_000  # A JPEG is decoded at down to an eighth of its width.

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
_JPEG = ("JPEG", "MPO")
_BLANK = "the image is blank: nothing in it would print"

Image.MAX_IMAGE_PIXELS = None  # Pillow's own limit is below what phones take; `_open` has ours.


def decoded(data: bytes, side: int) -> Image.Image:
    """The pixels as upright, 8-bit sRGB with transparency. `info` says whether it is a photo."""
    image = _open(data)
    photo = image.format in _JPEG
    scale = min(1, side / max(image.size))
    image.draft(None, (round(image.width * scale) or 1, round(image.height * scale) or 1))
    try:
        with warnings.catch_warnings(action="ignore"):
            image.load()
    except Exception:
        raise InputError("the image is damaged or cut short; save it again") from None
    # Viewers show a photo with damaged EXIF data as it is, and so do we.
    with suppress(Exception), warnings.catch_warnings(action="ignore"):
        ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white.
        image = image.convert("I").point(lambda level: level / 257).convert("L")
    image = _in_srgb(image).convert("RGBA")
    image.info = {"photo": photo}  # A phone photo says where it was taken, and kits get shared.
    return image


def finished(image: Image.Image, purpose: Purpose) -> Picture:
    """Trimmed, scaled down and encoded."""
    box = image.getchannel("A").getbbox()  # A drawing is often a small thing on a large page.
    if box is None:
        raise InputError(_BLANK)
    image = image.crop(box)
    image.thumbnail((purpose.side, purpose.side))
    opaque = _is_opaque(image)
    if opaque and min(image.convert("L").getextrema()) >= 245:  # type: ignore[operator]
        raise InputError(_BLANK)
    if opaque and purpose.icon and (ink := _ink_on_plain_ground(image)):
        return _stencil(ink.crop(ink.getbbox()), "#000000")
    color = None if opaque else _only_color(image)
    if color and (purpose.icon or is_grey(color)):
        return _stencil(image.getchannel("A"), color)
    return encoded(image)


def encoded(image: Image.Image) -> Picture:
    out = io.BytesIO()
    if _is_opaque(image):
        image = image.convert("RGB")
        if image.info.get("photo") or image.getcolors(4096) is None:
            image.save(out, "JPEG", quality=90, subsampling=0)
            return Picture("jpeg", out.getvalue())
    image.save(out, "PNG", compress_level=4)
    return Picture("png", out.getvalue())


def _open(data: bytes) -> Image.Image:
    """The image with only its header read, so that a huge one is refused at once."""
    if data[4:11] == b"ftypavi" and "AVIF" not in Image.registered_extensions().values():
        raise InputError("this Pillow cannot read AVIF; save the image as PNG, JPEG or SVG")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
    except Exception:  # Pillow's decoders raise many kinds.
        raise InputError("the image is damaged, or is not a kind that we read") from None
    most = MAX_JPEG_PIXELS if image.format in _JPEG else MAX_PIXELS
    if image.width * image.height > most:
        raise InputError(
            f"the image is {image.width} x {image.height} pixels; "
            f"the limit is {most // 1_000_000} megapixels, so scale it down"
        )
    return image


def _in_srgb(image: Image.Image) -> Image.Image:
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


def _is_opaque(image: Image.Image) -> bool:
    return not any(image.getchannel("A").histogram()[:255])


def _only_color(image: Image.Image) -> str | None:
    """The colour of a silhouette. Faint pixels are left out, as they hold colour poorly."""
    alpha = image.getchannel("A")
    levels = alpha.histogram()
    if sum(levels[:250]) < 0.02 * sum(levels):  # A plain block with soft edges has no shape.
        return None
    strongest = max(level for level, count in enumerate(levels) if count)
    solid = alpha.point(lambda level: 255 if 2 * level >= strongest else 0)
    found = ImageStat.Stat(image.convert("RGB"), solid)
    if any(high - low > 40 for low, high in found.extrema):
        return None
    return "#" + bytes(found.median).hex()


def _ink_on_plain_ground(image: Image.Image) -> Image.Image | None:
    """How much ink each pixel has, if this is black on white or white on black."""
    red, green, blue, _ = image.split()
    tint = ImageChops.lighter(ImageChops.difference(red, green), ImageChops.difference(green, blue))
    if any(tint.histogram()[32:]):
        return None
    corners = [green.getpixel((x, y)) for x in (0, -1) for y in (0, -1)]
    ink = ImageOps.invert(green) if green.getpixel((0, 0)) > 127 else green  # type: ignore[operator]
    levels = ink.histogram()
    plain = max(corners) < 25 or min(corners) > 230  # type: ignore[type-var,operator]
    # A grey photo or a shaded drawing has more half-tones than solid ink.
    if not plain or sum(levels[25:190]) >= sum(levels[190:]):
        return None
    return ink.point(lambda level: max(0, min(255, (level - 25) * 255 // 205)))


def _stencil(alpha: Image.Image, color: str) -> Picture:
    """A PNG whose palette is one colour at each strength, so that recolouring it is cheap."""
    stencil = Image.frombytes("P", alpha.size, alpha.tobytes())
    stencil.putpalette(bytes.fromhex(color[1:]) * 256)
    out = io.BytesIO()
    stencil.save(out, "PNG", transparency=bytes(range(256)), compress_level=4)
    return Picture("png", out.getvalue(), color)
