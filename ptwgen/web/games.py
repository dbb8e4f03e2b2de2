"""Tracked games: the save files of `referee play`, in the games folder."""

from contextlib import closing, suppress
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, cast

from flask import Blueprint, Response, current_app, request
from msgspec import Meta, Raw, Struct

from ptwgen import kit
from ptwgen.core.errors import InputError, quoted
from ptwgen.core.sides import Side
from ptwgen.core.words import slug
from ptwgen.table import story
from ptwgen.table.art import described
from ptwgen.table.folder import MAP_SUFFIXES, SAVE_SUFFIX
from ptwgen.tracked import TrackedGame
from ptwgen.web.folder import games_folder
from ptwgen.web.jobs import run_long, slow
from ptwgen.web.live import LiveGame, OpenGames, views
from ptwgen.web.messages import MAX_UPLOAD_BYTES, received, reply

GIVE_WAY = "ptwgen.give_way"  # In a request's environment: what to wait on before replying.
EXPORT_SECONDS = 60
MAX_LISTED = 200

games = Blueprint("games", __name__, url_prefix="/api/games")


class NewGame(Struct, forbid_unknown_fields=True):
    """On a map by name, or on one among some uploaded files."""

    name: str = ""
    map: str = ""
    files: dict[str, bytes] = {}
    computer: Side | None = None


class Tap(Struct, forbid_unknown_fields=True):
    line: Annotated[str, Meta(max_length=4000)]
    seen: int  # The revision that the player was looking at.
    ask: bool = False


@games.get("")
@slow()
def listing() -> Response:
    """The saved games, the one last played first."""
    found = []
    for path in games_folder().files():
        with suppress(OSError):
            if path.suffix.lower() not in MAP_SUFFIXES:
                found.append((path.stat().st_mtime, path))
    summaries = (_summary(path, when) for when, path in sorted(found, reverse=True)[:MAX_LISTED])
    return reply([summary for summary in summaries if summary])


@games.post("")
@slow()
def create() -> Response:
    new, folder = received(NewGame, MAX_UPLOAD_BYTES), games_folder()
    board = folder.uploaded_map(new.files) if new.files else folder.load_map(new.map)
    stem = slug(board.name)[:40] or "game"
    asked = new.name.strip().removesuffix(SAVE_SUFFIX)
    for name in [asked] if asked else (f"{stem}-{n}" for n in range(1, 10_000)):
        path = folder.file(name + SAVE_SUFFIX)
        with suppress(FileExistsError):
            if not path.exists():
                TrackedGame.create(path, board, computer=new.computer).close()
                return reply({"name": name}, 201)
    raise InputError(f"there is already a game called {quoted(name)}; pick another name")


@games.get("/<name>")
def follow(name: str) -> Response:
    """The view. With `after`, it waits for a revision other than that, or else says 204."""
    live, seen = _live(name), request.args.get("after", type=int)
    view = live.refresh() if seen is None else live.follow(seen)
    return Response(view.body, mimetype="application/json") if view else Response(status=204)


@games.post("/<name>")
def play(name: str) -> Response:
    """The view after a command. `answer` is null if it was done, and otherwise says why not."""
    tap, live = received(Tap), _live(name)
    answer = live.play(tap.line, tap.seen, tap.ask)
    if answer and tap.seen != live.view.revision:
        request.environ[GIVE_WAY] = live.give_way
    return reply({"answer": answer, "view": Raw(live.view.body)})


@games.get("/<name>/options")
def options(name: str) -> Response:
    with _live(name).current() as game:
        board, state = game.board, game.state
    ids, unit = request.args.getlist("token", int), request.args.get("unit")
    return reply(views(game).options(board, state, ids, unit))


@games.get("/<name>/map")
@slow()
def details(name: str) -> Response:
    with _live(name).current() as game:
        usages = [usage._asdict() for usage in game.rules.language.COMMANDS]
    return reply({**described(game.board), "commands": usages})


@games.get("/<name>/art")
def artwork(name: str) -> Response:
    return Response(_live(name).art(), mimetype="application/json")


@games.get("/<name>/log")
def log(name: str) -> Response:
    with _live(name).current() as game:
        return reply(story.log(game, request.args.get("before", game.revision + 1, int)))


@games.get("/<name>/position.png")
def position(name: str) -> Response:
    with _live(name).current() as game:
        now = game.board, game.state
    png = run_long("the picture", EXPORT_SECONDS, kit.position_file, *now, "position.png")
    return Response(png, mimetype="image/png")


@games.get("/<name>/scoresheet.pdf")
def scoresheet(name: str) -> Response:
    with _live(name).current() as game:
        so_far = game.board, game.state, game.events()
    pdf = run_long("the scoresheet", EXPORT_SECONDS, kit.scoresheet_file, *so_far, "scoresheet.pdf")
    return Response(pdf, mimetype="application/pdf")


def _live(name: str) -> LiveGame:
    """`referee play` takes any file name, so the suffix may be missing or another."""
    folder = games_folder()
    path = folder.file(name + SAVE_SUFFIX)
    path = path if path.exists() else folder.file(name)
    return cast(OpenGames, current_app.extensions["open_games"]).get(path)


@lru_cache(maxsize=2 * MAX_LISTED)
def _summary(path: Path, changed: float) -> dict[str, Any] | None:
    facts = {"name": path.name.removesuffix(SAVE_SUFFIX), "changed": changed}
    try:
        with closing(TrackedGame.open(path)) as game:
            about = {"map": game.board.name, "game": game.board.game, "when": game.prompt}
            return {**facts, **about, "computer": game.history.computer}
    except InputError as error:
        return {**facts, "fault": error.faults[0].cause} if path.suffix == SAVE_SUFFIX else None
