"""Bytes to text, however an editor or a spreadsheet saved them."""

import codecs
import re

from ptwgen.core.errors import InputError, Place

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_ODD_SPACES = "[\xa0\u2000-\u200a\u202f\u205f\u3000\u2028\u2029\x85\x0b\x0c]"
_INVISIBLE = "[\u200b\u2060\ufeff\xad]"
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)  # Copied along from a web page or a chat.
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ufffe\uffff]")


def decode(data: bytes, file: str) -> str:
    """The text, with plain spaces and Unix line ends."""
    text = tidy(re.sub(r"\r*\n|\r", "\n", _characters(data, file)).rstrip("\x1a"))
    if text.startswith("{\\rtf"):
        raise InputError("this is rich text (RTF); save it as plain text", Place(file, 1, 1))
    if found := _CONTROL.search(text):
        cause = f"control character U+{ord(found[0]):04X}; is this a plain text file?"
        raise InputError(cause, _place_after(text[: found.start()], file))
    return _FENCE.sub("", text)


def tidy(text: str) -> str:
    """Drop the differences that nobody can see."""
    if text.isascii():
        return text.replace("\x0b", " ").replace("\x0c", " ")
    from unicodedata import normalize

    return normalize("NFC", re.sub(_INVISIBLE, "", re.sub(_ODD_SPACES, " ", text)))


def _characters(data: bytes, file: str) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), _unmarked(data))
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        before = data[: error.start].decode(encoding, "replace")
    if encoding == "utf-8" and before.isascii():
        text = data.decode("windows-1252", "replace")
        # Western words have few accents in a row. A long run is another alphabet, misread.
        if "\ufffd" not in text and not re.search("[\xc0-\xff]{4}", text):
            return text
    cause = "these characters are in an encoding that we cannot read; save the file as UTF-8"
    raise InputError(cause, _place_after(before, file))


def _unmarked(data: bytes) -> str:
    if len(data) >= 4 and data[0] and data[2] and not (data[1] or data[3]):
        return "utf-16-le"
    if len(data) >= 4 and data[1] and data[3] and not (data[0] or data[2]):
        return "utf-16-be"
    return "utf-8"


def _place_after(text: str, file: str) -> Place:
    return Place(file, text.count("\n") + 1, len(text) - text.rfind("\n"))
