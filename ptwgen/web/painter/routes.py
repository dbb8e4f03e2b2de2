"""The painter's routes. The server keeps nothing: each request brings the draft along."""

import math
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Annotated, Literal

from flask import Blueprint, Response
from msgspec import Meta, Struct

from ptwgen import catalog, designer, kit
from ptwgen.core import bundled
from ptwgen.core.design.recipe import Recipe
from ptwgen.core.errors import InputError, quoted
from ptwgen.core.words import slug
from ptwgen.designer.map_text.revision import text_of
from ptwgen.files.sources import Source, within_limit
from ptwgen.printing.sheets.paper import PAPERS, local_paper
from ptwgen.web import pages
from ptwgen.web.folder import GamesFolder, games_folder, uploaded_name
from ptwgen.web.jobs import run_long, slow
from ptwgen.web.messages import MAX_UPLOAD_BYTES, received, reply
from ptwgen.web.painter.draft import Draft
from ptwgen.web.painter.editing import edited
from ptwgen.web.painter.edits import Edit
from ptwgen.web.painter.findings import findings
from ptwgen.web.painter.playtests import MAX_GAMES, Playtest
from ptwgen.web.painter.view import view

MAX_EDITS = 20
KIT_SECONDS = 120
NEW_MAP_SECONDS = 60
QUICK_CELLS = 900  # Generating a map this small is quicker than starting a process for it.

painter = Blueprint("painter", __name__)


class Opening(Struct, forbid_unknown_fields=True):
    """A map by name, one to generate, or one among some uploaded files."""

    map: str = ""
    recipe: Recipe | None = None
    files: dict[str, bytes] = {}


class Sheet(Struct, kw_only=True, forbid_unknown_fields=True):
    """A draft's file, and the unit files and pictures that came with it."""

    name: Annotated[str, Meta(min_length=1, max_length=255, pattern=r"^[^/]+$")]
    data: bytes
    files: dict[str, bytes] = {}


class Editing(Sheet):
    edits: Annotated[list[Edit], Meta(max_length=MAX_EDITS)] = []


class Printing(Sheet):
    paper: str = "a4"
    theme: Literal["color", "low-ink"] = "color"


class Testing(Sheet):
    games: Annotated[int, Meta(ge=1, le=MAX_GAMES)] = 100


@painter.get("/painter")
def page() -> str:
    return pages.page("painter", "Map painter", "Painter")


@painter.post("/api/painter/open")
@slow()
def open_map() -> Response:
    opening = received(Opening, MAX_UPLOAD_BYTES)
    if opening.recipe:
        made = _generated(opening.recipe)
        source = Source(Path(f"{slug(made.board.name)[:60] or 'map'}.yaml"), made.text.encode())
    elif opening.files:
        name = uploaded_name(opening.files)
        source = within_limit(Source(Path(name), opening.files[name]))
    else:
        source = games_folder().sources().find(opening.map, bundled.MAPS, "map")
    return reply({"name": PurePosixPath(source.name).name, "data": source.data})


def _generated(recipe: Recipe) -> designer.NewMap:
    if math.prod(recipe.size) <= QUICK_CELLS:
        return designer.new_map(recipe)
    return run_long("the new map", NEW_MAP_SECONDS, designer.new_map, recipe)


@painter.post("/api/painter/edit")
@slow()
def edit() -> Response:
    """The file after each edit, and how it then looks. `view` is null if it cannot be drawn."""
    asked = received(Editing, MAX_UPLOAD_BYTES)
    data, name = within_limit(Source(Path(asked.name), asked.data)).data, asked.name
    steps, draft = [], None
    refused: list[str] = []
    for each in asked.edits:
        try:
            data = edited(data, name, each)
        except InputError as error:
            refused += map(str, error.faults)
        steps.append(data)
    with suppress(InputError):
        draft = Draft(data, name)
    return reply(
        {
            "steps": steps,
            "refused": refused,
            "text": text_of(data),
            "view": draft and view(draft),
            "findings": findings(data, name, games_folder().sources(asked.files), draft),
        }
    )


@painter.get("/api/painter/papers")
def papers() -> Response:
    return reply({"papers": [(key, it.name) for key, it in PAPERS.items()], "usual": local_paper()})


@painter.post("/api/painter/kit")
def print_kit() -> Response:
    asked = received(Printing, MAX_UPLOAD_BYTES)
    if asked.paper not in PAPERS:
        raise InputError(f"there is no paper {quoted(asked.paper)}")
    pdf = run_long("the kit", KIT_SECONDS, _kit_pdf, asked, games_folder())
    return Response(pdf, mimetype="application/pdf")


def _kit_pdf(asked: Printing, folder: GamesFolder) -> bytes:
    sources = folder.sources(asked.files)
    board = catalog.map_from_text(asked.data, asked.name, sources)
    return kit.kit_pdf(board, kit.Options(paper=asked.paper, theme=asked.theme), sources)


@painter.post("/api/painter/playtest")
@slow()
def run_playtest() -> Response:
    asked = received(Testing, MAX_UPLOAD_BYTES)
    board = catalog.map_from_text(asked.data, asked.name, games_folder().sources(asked.files))
    if not isinstance(board, catalog.SquareMap):
        raise InputError("the computer plays only PTW, so a hex map cannot be playtested")
    return Response(Playtest(board, asked.games), mimetype="application/x-ndjson")
