"""`export pieces`: a PNG of each different face and back, and a manifest."""

import json
import unicodedata
from itertools import count

from msgspec import structs

from ptwgen.core.messages import _
from ptwgen.core.words import slug
from ptwgen.kit.job import Files, Job
from ptwgen.printing.drawing.colors import WHITE
from ptwgen.printing.drawing.shapes import Drawing, Group, Use
from ptwgen.printing.pieces import Piece
from ptwgen.printing.writers import pdf, png

FOLDER = "pieces/"


def files(job: Job) -> Files:
    names: dict[Drawing, str] = {}
    pictures: dict[str, tuple[Drawing, bool]] = {}

    def named(piece: Piece, back: bool) -> str | None:
        if (shown := piece.back if back else piece.face) is None:
            return None
        if shown not in names:
            shared = back and piece.kind == "card"
            own = None if shared or piece.kind == "board" else piece.name
            words = stem(piece.kind, piece.side, own, "back" if back else None)
            tried = (f"{FOLDER}{words}{f'-{n}' if n > 1 else ''}.png" for n in count(1))
            names[shown] = name = next(it for it in tried if it not in pictures)
            bleed = job.options.bleed
            pictures[name] = alone(piece, bleed, back), bool(piece.outline) and not bleed
        return names[shown]

    manifest = [
        {"name": it.name, "kind": it.kind, "side": it.side, "count": it.count}
        | {"width_mm": round(it.width, 3), "height_mm": round(it.height, 3)}
        | {"face": named(it, back=False), "back": named(it, back=True)}
        for it in job.pieces
    ]
    pages = pdf.pdf_bytes(drawing for drawing, _clear in pictures.values())
    for page, (name, (_drawing, clear)) in enumerate(pictures.items()):
        job.progress(_("Drawing pieces"), page, len(pictures))
        yield name, png.rendered(pages, job.options.dpi, page, clear)
    yield "manifest.json", json.dumps(manifest, indent=1).encode() + b"\n"


def alone(piece: Piece, bleed: float, back: bool = False) -> Drawing:
    """One side on a page of its own. Without bleed, nothing is drawn outside its cut."""
    shown = piece.bled(bleed, back)
    if bleed:
        return structs.replace(shown, bleed=bleed)
    if not piece.outline:
        return shown
    paper = structs.replace(piece.outline, fill=WHITE, pen=None)
    return Drawing(piece.width, piece.height, [Group([paper, Use(shown)], clip=piece.outline)])


def stem(*words: str | None) -> str:
    """A file's name in plain ASCII, which every upload form and web host takes."""
    plain = unicodedata.normalize("NFKD", " ".join(filter(None, words))).encode("ascii", "ignore")
    return slug(plain.decode())[:80]
