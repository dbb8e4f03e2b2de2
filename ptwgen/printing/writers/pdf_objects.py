"""The fonts, images and forms of a PDF. Each is compressed once, however many files hold it."""

import io
import zlib
from collections.abc import Iterable, Mapping
from functools import cached_property
from hashlib import blake2b
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFObject, PDFObjectReference

from ptwgen.core.art import Picture
from ptwgen.printing.text.fonts import Face

Document = Any  # reportlab's PDFDocument, whose published types leave out most of it.

_SPACE = 32
_FIRST_SPARE_CODE = 128


class Shared(PDFObject):
    """An object that may be written into several files."""

    def format(self, document: Document) -> bytes:
        raise NotImplementedError


class Stream(Shared):
    """A stream. `entries` is its dictionary, and `links` the keys that name other objects."""

    def __init__(self, data: bytes, entries: str = "", packed_by: str | None = None) -> None:
        self.data = data if packed_by else zlib.compress(data, 3)
        self.entries = f"{entries} /Filter /{packed_by or 'FlateDecode'} /Length {len(self.data)}"
        self.links: dict[str, Shared] = {}
        self.uses: Uses | None = None

    def format(self, document: Document) -> bytes:
        entries = self.entries + _references(document, self.links)
        if self.uses:
            entries += f" /Resources {self.uses.format(document).decode()}"
        return b"<< %b >>\nstream\n%b\nendstream\n" % (entries.encode(), self.data)


class Record(Shared):
    """A dictionary, with its plain entries already written out."""

    def __init__(self, entries: str, **links: Shared) -> None:
        self.entries, self.links = entries, links

    def format(self, document: Document) -> bytes:
        return f"<< {self.entries}{_references(document, self.links)} >>".encode()


class Uses(Shared):
    """The fonts and pictures that one page or form calls for, by name."""

    def __init__(self) -> None:
        self.fonts: dict[str, Shared] = {}
        self.pictures: dict[str, Shared] = {}

    def format(self, document: Document) -> bytes:
        fonts, pictures = _references(document, self.fonts), _references(document, self.pictures)
        return f"<< /Font <<{fonts} >> /XObject <<{pictures} >> >>".encode()


def refer(document: Document, target: Shared) -> PDFObjectReference:
    """Put the object in this file. Left to itself, reportlab would tie it to the first one."""
    name = f"@{id(target)}"
    if name not in document.idToObject:
        document.Reference(_Borrowed(target), name)
    return PDFObjectReference(name)


class _Borrowed(PDFObject):
    def __init__(self, target: Shared) -> None:
        self.format = target.format


def _references(document: Document, links: Mapping[str, Shared]) -> str:
    return "".join(
        f" /{key} {refer(document, target).format(document).decode()}"
        for key, target in links.items()
    )


class Subset(Shared):
    """Up to 256 characters of a font. ASCII keeps its own codes, and others take the upper half."""

    def __init__(self, name: str, face: Face) -> None:
        self.name, self.face = name, face
        self.letters = [" "] * _FIRST_SPARE_CODE

    @property
    def full(self) -> bool:
        return len(self.letters) == 256

    def add(self, letter: str) -> int:
        if letter.isascii():
            self.letters[ord(letter)] = letter
            return ord(letter)
        self.letters.append(letter)
        return len(self.letters) - 1

    def format(self, document: Document) -> bytes:
        return self._font.format(document)

    @cached_property
    def _font(self) -> Record:
        file = self.face.file
        tag = "".join(chr(65 + n % 26) for n in blake2b(self._text, digest_size=6).digest())
        name = f"/{tag}+{self.face.family}"
        program = self.face.subset([ord(letter) for letter in self.letters])
        descriptor = Record(
            f"/Type /FontDescriptor /FontName {name} /Flags 4 /FontBBox [{_numbers(file.bbox)}] "
            f"/Ascent {file.ascent:.0f} /Descent {file.descent:.0f} /ItalicAngle 0 "
            f"/CapHeight {file.capHeight:.0f} /StemV {file.stemV}",
            FontFile2=Stream(program, f"/Length1 {len(program)}"),
        )
        widths = _numbers(self.face.widths.get(letter, 0) for letter in self.letters[_SPACE:])
        return Record(
            f"/Type /Font /Subtype /TrueType /BaseFont {name} /FirstChar {_SPACE} "
            f"/LastChar {len(self.letters) - 1} /Widths [{widths}]",
            FontDescriptor=descriptor,
            ToUnicode=Stream(self._to_unicode()),
        )

    @property
    def _text(self) -> bytes:
        return "".join(self.letters).encode()

    def _to_unicode(self) -> bytes:
        """The table that lets a reader search and copy the text."""
        pairs = [
            f"1 beginbfchar <{code:02x}> <{letter.encode('utf-16-be').hex()}> endbfchar"
            for code, letter in enumerate(self.letters)
            if letter != " " or code == _SPACE
        ]
        return "\n".join(
            [
                "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
                "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
                "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
                "1 begincodespacerange <00> <ff> endcodespacerange",
                *pairs,
                "endcmap CMapName currentdict /CMap defineresource pop end end",
            ]
        ).encode()


def _numbers(numbers: Iterable[float]) -> str:
    return " ".join(f"{number:g}" for number in numbers)


def image(picture: Picture) -> tuple[Stream, float]:
    """The picture as a PDF image, and its width over its height."""
    from PIL import Image

    opened = Image.open(io.BytesIO(picture.data))
    head = "/Subtype /Image /Width {} /Height {} /BitsPerComponent 8".format(*opened.size)
    if opened.format == "JPEG" and opened.mode == "RGB":
        stream = Stream(picture.data, f"{head} /ColorSpace /DeviceRGB", "DCTDecode")
    else:
        pixels = opened.convert("RGBA")
        stream = Stream(pixels.convert("RGB").tobytes(), f"{head} /ColorSpace /DeviceRGB")
        alpha = pixels.getchannel("A")
        if alpha.getextrema() != (255, 255):
            stream.links["SMask"] = Stream(alpha.tobytes(), f"{head} /ColorSpace /DeviceGray")
    return stream, opened.width / opened.height
