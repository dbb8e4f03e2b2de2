"""The painter's routes. The server keeps nothing: each request brings the draft along."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from threading import BoundedSemaphore
from typing import TypeVar

from flask import Blueprint, Response

from ptwgen import catalog
from ptwgen.core.errors import InputError, quoted
from ptwgen.design.recipe import Recipe
from ptwgen.designer.matches import Progress
from ptwgen.printing.sheets.paper import PAPERS, local_paper
from ptwgen.table.folder import GamesFolder
from ptwgen.table.messages import MAX_UPLOAD_BYTES
from ptwgen.web import pages
from ptwgen.web.folder import games_folder
from ptwgen.web.jobs import check_running, slow
from ptwgen.web.messages import received, reply
from ptwgen.web.painter import work
from ptwgen.web.painter.playtests import Run, Testing, balanced, played
from ptwgen.workers import OutOfTime, WaitingWorkers, in_worker

KIT_SECONDS = 120
MAP_SECONDS = 60
NEW_MAP_SECONDS = 900  # Its page shows the progress, and may skip the wait.
JOBS = 4

A = TypeVar("A")
R = TypeVar("R")
P = TypeVar("P", bound=work.Printing)

painter = Blueprint("painter", __name__)
_places = BoundedSemaphore(JOBS)
_workers = WaitingWorkers()


def _answer(job: Callable[[A, GamesFolder], R], asked: A, seconds: float) -> R:
    """So that nothing in a user's files can slow the threads that answer moves."""
    with _limited_to(seconds), slow(_places):
        return _workers.run(partial(job, asked, games_folder()), seconds, check_running)


@contextmanager
def _limited_to(seconds: float) -> Iterator[None]:
    try:
        yield
    except OutOfTime:
        advice = "the command line has no time limit"
        raise InputError(f"that was stopped after {seconds:g} seconds; {advice}") from None


@painter.get("/painter")
def page() -> str:
    return pages.page("painter", "Map painter", "Painter")


@painter.post("/api/painter/open")
def open_map() -> Response:
    return reply(_answer(work.opened, received(work.Opening, MAX_UPLOAD_BYTES), MAP_SECONDS))


@painter.post("/api/painter/new")
def new_map() -> Response:
    job = partial(work.evened, received(Recipe))

    def made(progress: Progress) -> dict[str, object]:
        with _limited_to(NEW_MAP_SECONDS):
            return in_worker(job, NEW_MAP_SECONDS, progress=progress)

    return Response(Run(made), mimetype="application/x-ndjson")


@painter.post("/api/painter/edit")
def edit() -> Response:
    answer = _answer(work.after_edits, received(work.Editing, MAX_UPLOAD_BYTES), MAP_SECONDS)
    return Response(answer, mimetype="application/json")


@painter.get("/api/painter/games")
def games() -> Response:
    """What the generator can make."""
    return reply(
        [
            {"id": id, "title": game.title, "keys": list(game.files.MAP.schema["properties"])}
            for id, game in catalog.GAMES.items()
        ]
    )


@painter.get("/api/painter/papers")
def papers() -> Response:
    return reply({"papers": [(key, it.name) for key, it in PAPERS.items()], "usual": local_paper()})


@painter.post("/api/painter/kit")
def print_kit() -> Response:
    return _printed(work.kit_pdf, received(work.Printing, MAX_UPLOAD_BYTES), "application/pdf")


@painter.post("/api/painter/export")
def export() -> Response:
    return _printed(work.export_zip, received(work.Exporting, MAX_UPLOAD_BYTES), "application/zip")


def _printed(job: Callable[[P, GamesFolder], bytes], asked: P, mimetype: str) -> Response:
    if asked.paper not in PAPERS:
        raise InputError(f"there is no paper {quoted(asked.paper)}")
    return Response(_answer(job, asked, KIT_SECONDS), mimetype=mimetype)


@painter.post("/api/painter/<any(playtest, balance):job>")
def play_games(job: str) -> Response:
    asked = received(Testing, MAX_UPLOAD_BYTES)
    sheet = work.Sheet(name=asked.name, data=asked.data, files=asked.files)
    board = _answer(work.board_of, sheet, MAP_SECONDS)
    run = Run(partial(played if job == "playtest" else balanced, board, asked))
    return Response(run, mimetype="application/x-ndjson")
