"""Drawing an SVG as pixels, with resvg."""

import base64
import re
import sys
from urllib.parse import unquote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import resvg_py
from PIL.Image import Image

from ptwgen.core.art import Picture, Purpose
from ptwgen.core.bundled import TEMPLATES
from ptwgen.core.errors import InputError, quoted
from ptwgen.files.pictures import pixels
from ptwgen.files.pictures.svg.markup import SVG, is_stretched, local, numbers, page_of

_EMBEDDED = re.compile(r"data:[^,]*;base64,(.*)", re.DOTALL)
_GLANCE = 200  # Pixels across, to find where on its page the drawing lies.
_SHARPER = 1.25  # Hard edges need more pixels than a photo does.
_MOST_STEPS = 2e8  # For a filter that thickens or thins: about a second's work.


def as_pixels(root: Element, purpose: Purpose) -> Picture:
    side = round(purpose.side * _SHARPER)
    for element in root.iter():
        _check_link(element, side)
    root = _cropped(root)
    side = min(side, _affordable_side(root))
    return pixels.finished(_render(root, side), purpose._replace(side=side))


def _affordable_side(root: Element) -> int:
    """feMorphology compares each pixel with all within its radius, so its time goes as side⁴."""
    filters = root.iter(f"{{{SVG}}}feMorphology")
    radius = max((n for it in filters for n in numbers(it.get("radius", ""))), default=0)
    if radius <= 0 or not (page := page_of(root)):
        return sys.maxsize
    return max(_GLANCE, int(min(1e5, _MOST_STEPS**0.25 * (max(page[2:]) / 2 / radius) ** 0.5)))


def _cropped(root: Element) -> Element:
    """The drawing without the empty part of its page, so that it gets all of the pixels."""
    glance = _render(root, _GLANCE)
    page, box = page_of(root), glance.getchannel("A").getbbox()
    if not page or not box or box == (0, 0, *glance.size) or is_stretched(root):
        return root
    scale = max(page[2:]) / _GLANCE
    root.attrib |= {"viewBox": " ".join(map(str, page)), "x": "0", "y": "0"}
    root.attrib |= {"width": str(glance.width * scale), "height": str(glance.height * scale)}
    left, top, right, bottom = box
    view = (left - 1, top - 1, right - left + 2, bottom - top + 2)
    outer = Element(root.tag, viewBox=" ".join(str(number * scale) for number in view))
    outer.append(root)
    return outer


def _render(root: Element, side: int) -> Image:
    lettered = root.find(f".//{{{SVG}}}text") is not None
    try:
        png = resvg_py.svg_to_bytes(
            svg_string=ElementTree.tostring(root, encoding="unicode"),
            width=side,
            height=side,
            dpi=96,
            skip_system_fonts=not lettered,
            # Lettering in a font that this computer lacks falls back on ours, and is not lost.
            font_dirs=[str(TEMPLATES / "fonts")] if lettered else None,
            serif_family="DejaVu Sans",
        )
    except ValueError as error:
        raise InputError(f"the SVG cannot be drawn ({error}); save it as a PNG") from None
    return pixels.decoded(png, side)


def _check_link(element: Element, side: int) -> None:
    """Leave nothing that points outside the drawing, as the renderer would open it."""
    link, tag = element.get("href"), local(element.tag)
    if link is None or (link.startswith("#") and tag not in ("image", "feImage")):
        return
    if tag not in ("image", "feImage", "use"):
        del element.attrib["href"]
    elif embedded := _EMBEDDED.fullmatch(link):
        element.set("href", _rewritten(embedded[1], element, side))
    else:
        raise InputError(
            f"the SVG links to {quoted(link)}, and links are not followed; "
            "embed that image, or save the drawing as a PNG"
        )


def _rewritten(encoded: str, element: Element, side: int) -> str:
    """As plain RGB. The renderer garbles CMYK, and takes a damaged link for a file's name."""
    sized = "width" in element.attrib and "height" in element.attrib
    try:
        data = base64.b64decode(unquote(encoded) + "==")
        picture = pixels.encoded(pixels.decoded(data, 2 * side if sized else 1 << 16))
    except (ValueError, InputError) as error:
        raise InputError(f"an image inside the SVG cannot be used: {error}") from None
    return f"data:image/{picture.kind};base64,{base64.b64encode(picture.data).decode()}"
