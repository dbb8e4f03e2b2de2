"""The key `art`, wherever it stands: a bundled name, or the path of a picture."""

from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any

from ptwgen.core.art import Art, Picture
from ptwgen.core.errors import Faults, InputError, quoted, suggest
from ptwgen.core.words import fold
from ptwgen.files.schema import Fields
from ptwgen.files.sources import MAX_IMAGE_BYTES, SourceFiles


def read_art(
    record: Fields,
    bundled: Callable[[], Collection[str]],
    what: str,
    sources: SourceFiles,
    faults: Faults,
) -> None:
    """Replace the record's `art` with what it names, or drop it with a fault."""
    if "art" not in record:
        return
    ref, place = record.pop("art"), record.at("art")
    with faults.at(place):
        if Path(ref).suffix or not (names := bundled()):
            record["art"] = _picture(ref, place.file, sources)
        elif name := next((name for name in names if fold(name) == fold(ref)), None):
            record["art"] = name
        else:
            raise InputError(f"there is no bundled {what} {quoted(ref)}{suggest(ref, names)}")


def _picture(ref: str, beside: str, sources: SourceFiles) -> Picture:
    from ptwgen.files.pictures import read_picture

    if (beside, ref) not in sources.pictures:
        try:
            image = sources.open(ref, Path(beside), MAX_IMAGE_BYTES)
            sources.pictures[beside, ref] = read_picture(image.data)
        except InputError as error:
            raise InputError(f"art {quoted(ref)}: {error.faults[0].cause}") from None
    return sources.pictures[beside, ref]


def canonical_art(art: Art) -> Any:
    """A picture is known by its hash, not its path."""
    from hashlib import sha256

    if isinstance(art, Picture):
        return {"kind": art.kind, "sha256": sha256(art.data).hexdigest()}
    return art
