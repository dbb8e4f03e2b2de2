"""The key `art`, wherever it stands: a bundled name, or the path of a picture."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

from ptwgen.core.art import Art, Picture, Purpose
from ptwgen.core.errors import Fault, Faults, InputError, Place, quoted, suggest
from ptwgen.core.words import fold
from ptwgen.files.schema import Fields
from ptwgen.files.sources import MAX_IMAGE_BYTES, SourceFiles


def read_art(
    record: Fields,
    names: Collection[str],
    what: str,
    purpose: Purpose,
    sources: SourceFiles,
    faults: Faults,
) -> None:
    """Replace the record's `art` with a picture or one of the bundled `names`, or else drop it."""
    if "art" not in record:
        return
    ref, place = record.pop("art"), record.at("art")
    with faults.at(place):
        if Path(ref).suffix or not names:
            if sources.pictures:
                record["art"] = _picture(ref, place, purpose, sources)
        elif name := next((name for name in names if fold(name) == fold(ref)), None):
            record["art"] = name
        else:
            raise InputError(f"there is no bundled {what} {quoted(ref)}{suggest(ref, names)}")


def _picture(ref: str, place: Place, purpose: Purpose, sources: SourceFiles) -> Picture | None:
    from ptwgen.files.pictures.worker import PictureReader

    reader = sources.picture_reader = sources.picture_reader or PictureReader()
    if (key := (place.file, ref, purpose)) not in reader.named:
        try:
            image = sources.open(ref, Path(place.file), MAX_IMAGE_BYTES)
            reader.named[key] = reader.read(image.data, purpose)
        except InputError as error:
            raise InputError(f"art {quoted(ref)}: {error.faults[0].cause}") from None
    picture, warnings = reader.named[key]
    sources.skipped += (Fault(f"art {quoted(ref)}: {warning}", place) for warning in warnings)
    return picture


def canonical_art(art: Art) -> Any:
    """A picture is known by its hash, not its path."""
    from hashlib import sha256

    if isinstance(art, Picture):
        return {"kind": art.kind, "sha256": sha256(art.data).hexdigest()}
    return art
