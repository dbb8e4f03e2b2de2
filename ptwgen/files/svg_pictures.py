"""Users' SVG art. It is turned into pixels, so none of its markup reaches our output."""

import base64
import re
from collections.abc import Callable
from urllib.parse import unquote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from ptwgen.core.bundled import TEMPLATES
from ptwgen.core.errors import InputError, quoted

SVG = "http://www.w3.org/2000/svg"
MAX_DEPTH = 100

_NEVER_DRAWN = {"script", "foreignObject", "metadata"}
_EMBEDDED = re.compile(r"data:[^,]*;base64,(.*)", re.DOTALL)


def rasterise(data: bytes, side: int, check_embedded: Callable[[bytes], object]) -> bytes:
    """The drawing as a PNG that fits a square of `side` pixels."""
    import resvg_py

    root = _parse(data)
    _clean(root, check_embedded)
    lettered = root.find(f".//{{{SVG}}}text") is not None
    try:
        return resvg_py.svg_to_bytes(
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


def _parse(data: bytes) -> Element:
    # Expat opens no external entity, and bounds the growth of internal ones.
    try:
        root = ElementTree.fromstring(data.lstrip())
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        if b"<svg" not in data:
            raise InputError("the file is not a PNG, JPEG or SVG image") from None
        raise InputError(f"the SVG is damaged ({error})") from None
    if _local(root.tag) != "svg":
        raise InputError("the file is not a PNG, JPEG or SVG image")
    return root


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _clean(element: Element, check_embedded: Callable[[bytes], object], depth: int = 0) -> None:
    """Leave nothing that points outside the drawing, as the renderer would open it."""
    if depth > MAX_DEPTH:
        raise InputError(f"the SVG's groups nest over {MAX_DEPTH} deep; save it as a PNG")
    if "}" not in element.tag:  # An SVG copied from a web page often has no namespace.
        element.tag = f"{{{SVG}}}{element.tag}"
    for key in [key for key in element.attrib if _local(key) == "href"]:
        link = element.attrib[key].strip()
        if _local(element.tag) in ("image", "feImage", "use"):
            _check_link(element, link, check_embedded)
        elif not link.startswith("#"):
            del element.attrib[key]
    element[:] = [child for child in element if _local(child.tag) not in _NEVER_DRAWN]
    for child in element:
        _clean(child, check_embedded, depth + 1)


def _check_link(element: Element, link: str, check_embedded: Callable[[bytes], object]) -> None:
    # The renderer takes an image's link for a file name unless it is sound embedded data,
    # so that is written afresh.
    if _local(element.tag) == "use" and link.startswith("#"):
        return
    embedded = _EMBEDDED.fullmatch(link)
    if not embedded:
        raise InputError(
            f"the SVG links to {quoted(link)}, and links are not followed; "
            "embed that image, or save the drawing as a PNG"
        )
    try:
        data = base64.b64decode(unquote(embedded[1]) + "==")
        check_embedded(data)
    except (ValueError, InputError) as error:
        raise InputError(f"an image inside the SVG cannot be used: {error}") from None
    kind = "png" if data.startswith(b"\x89PNG") else "jpeg"
    for key in element.attrib:
        if _local(key) == "href":
            element.set(key, f"data:image/{kind};base64,{base64.b64encode(data).decode()}")
