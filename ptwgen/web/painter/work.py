"""What the painter does with a user's files. It all runs in workers, and so knows no request."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from ptwgen import catalog, designer
from ptwgen.core import bundled
from ptwgen.core.errors import InputError, quoted
from ptwgen.core.messages import to_json
from ptwgen.core.words import slug
from ptwgen.design.recipe import Recipe
from ptwgen.designer.editing.applying import NeedsConsent, edited
from ptwgen.designer.editing.draft import Draft
from ptwgen.designer.editing.edits import Edit
from ptwgen.designer.map_text.revision import text_of
from ptwgen.designer.matches import Progress
from ptwgen.files.maps.map_writer import write_map
from ptwgen.files.sources import Source, SourceFiles, within_limit
from ptwgen.files.text import characters
from ptwgen.table.folder import GamesFolder, is_map_file, uploaded_name
from ptwgen.web.painter.findings import checked, plain_cause
from ptwgen.web.painter.view import view

MAX_EDITS = 20


class Opening(Struct, forbid_unknown_fields=True):
    """A map by name, one to generate, or one among some uploaded files."""

    map: str = ""
    variant: bool = False  # Start a map that is based on the named one, and not a copy of it.
    recipe: Recipe | None = None  # No games are played to even it; see `evened`.
    files: dict[str, bytes] = {}


class Sheet(Struct, kw_only=True, forbid_unknown_fields=True):
    """A draft's file, and the unit files and pictures that came with it."""

    name: Annotated[str, Meta(min_length=1, max_length=255, pattern=r"^[^/]+$")]
    data: bytes
    files: dict[str, bytes] = {}


class Editing(Sheet):
    edits: Annotated[list[Edit], Meta(max_length=MAX_EDITS)] = []


class Step(Struct):
    data: bytes
    shift: tuple[int, int] = (0, 0)
    refusal: str = ""


class Printing(Sheet):
    paper: str = "a4"
    theme: Literal["color", "low-ink"] = "color"


class Exporting(Printing, kw_only=True):
    kind: str


def opened(asked: Opening, folder: GamesFolder) -> dict[str, object]:
    if asked.recipe:
        made = designer.new_map(asked.recipe, play=False)
        source = _named_after(made.board.name, made.text)
    elif asked.files:
        name = uploaded_name(asked.files)
        source = within_limit(Source(Path(name), asked.files[name]))
        if not is_map_file(source.data):
            advice = "choose a map's YAML file, with any unit files and pictures that it names"
            raise InputError(f"{quoted(name)} is not a map; {advice}")
        characters(source.data, name)  # Text that is not UTF-8 could not be shown or edited.
    elif asked.variant:
        title = f"{folder.load_map(asked.map).name[:90]} variant"
        source = _named_after(title, write_map({"based_on": asked.map, "name": title}, {}))
    else:
        source = folder.sources().find(asked.map, bundled.MAPS, "map")
    return _as_sheet(source)


def evened(recipe: Recipe, progress: Progress) -> dict[str, object]:
    """A new map, whose funds the computer has set by playing it."""
    made = designer.new_map(recipe, progress)
    return _as_sheet(_named_after(made.board.name, made.text))


def _as_sheet(source: Source) -> dict[str, object]:
    return {"name": source.path.name, "data": source.data}


def _named_after(title: str, text: str) -> Source:
    return Source(Path(f"{slug(title)[:60] or 'map'}.yaml"), text.encode())


def after_edits(asked: Editing, folder: GamesFolder) -> bytes:
    """As JSON: a step for each edit, and how the map then looks. `view` is null with no grid.

    It stops at an edit that needs consent, and after one that moves the ground.
    """
    data, name = within_limit(Source(Path(asked.name), asked.data)).data, asked.name
    steps: list[Step] = []
    side_effects: list[str] = []
    for each in asked.edits:
        try:
            data, shift = edited(data, name, each, folder.sources(asked.files))
        except NeedsConsent as question:
            side_effects = question.side_effects
            break
        except InputError as error:
            steps.append(Step(data, refusal=plain_cause(error.faults[0])))
            continue
        steps.append(Step(data, shift))
        if any(shift):
            break
    draft = None
    with suppress(InputError):
        draft = Draft(data, name, folder.sources(asked.files))
    sources = folder.sources(asked.files)
    board, findings = checked(data, name, sources, draft)
    if draft and board:
        draft.sources = sources  # These know the path of each of the board's pictures.
    return to_json(
        {
            "steps": steps,
            "side_effects": side_effects,
            "text": text_of(data),
            "view": draft and view(draft, board),
            "findings": findings,
            "used": sources.claimed,
            "missing": list(dict.fromkeys(sources.missing)),
        }
    )


def board_of(asked: Sheet, folder: GamesFolder) -> catalog.AnyMap:
    return _read(asked, folder)[0]


def _read(asked: Sheet, folder: GamesFolder) -> tuple[catalog.AnyMap, SourceFiles]:
    sources = folder.sources(asked.files)
    return catalog.map_from_text(asked.data, asked.name, sources), sources


def kit_pdf(asked: Printing, folder: GamesFolder) -> bytes:
    from ptwgen import kit

    board, sources = _read(asked, folder)
    return kit.kit_pdf(board, kit.Options(paper=asked.paper, theme=asked.theme), sources)


def export_zip(asked: Exporting, folder: GamesFolder) -> bytes:
    from ptwgen.kit import Options, exports
    from ptwgen.kit.job import Job

    board, sources = _read(asked, folder)
    options = Options(paper=asked.paper, theme=asked.theme, dpi=300)
    return exports.export_zip(asked.kind, Job(board, options, sources))
