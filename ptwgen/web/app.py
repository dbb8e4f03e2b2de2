"""The app: its parts, and what each kind of failure looks like to a page."""

import mimetypes
import secrets
from collections.abc import Collection, Iterable
from pathlib import Path

from flask import Flask, Response, render_template, request
from werkzeug.exceptions import HTTPException, InternalServerError, NotFound, RequestEntityTooLarge

from ptwgen.core.errors import InputError, visible
from ptwgen.core.messages import _
from ptwgen.table.folder import GamesFolder
from ptwgen.table.messages import MAX_MESSAGE_BYTES, causes, status_of
from ptwgen.web import guards
from ptwgen.web.api import api
from ptwgen.web.folder import games_folder
from ptwgen.web.games import games
from ptwgen.web.languages import speak_to_each
from ptwgen.web.live import LiveGame
from ptwgen.web.messages import OUR_BUG, reply
from ptwgen.web.pages import KEPT_SECONDS, STATIC, pages
from ptwgen.web.painter.routes import painter
from ptwgen.web.repeats import answer_repeats

BLUEPRINTS = (pages, api, games, painter)

# Some Windows machines call these text/plain, which a browser will not run.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")


def create_app(
    folder: Path, names: Collection[str] = (), key: str | None = None, language_chosen: bool = False
) -> Flask:
    """`names` are this computer's host names and addresses, beyond those of loopback."""
    app = Flask(__name__, static_url_path=STATIC)
    app.config["SEND_FILE_MAX_AGE_DEFAULT"] = KEPT_SECONDS
    app.config["MAX_CONTENT_LENGTH"] = MAX_MESSAGE_BYTES
    app.extensions["games_folder"] = GamesFolder(folder, LiveGame)
    speak_to_each(app, language_chosen)
    guards.guard(app, (*guards.LOOPBACK_NAMES, *names), key)
    answer_repeats(app)
    for blueprint in BLUEPRINTS:
        app.register_blueprint(blueprint)
    app.register_error_handler(InputError, _bad_input)
    app.register_error_handler(HTTPException, _refused)
    return app


def _bad_input(error: InputError) -> Response:
    return _failure(error, causes(error, games_folder().path), status_of(error))


def _refused(error: HTTPException) -> Response:
    cause = error.description
    if isinstance(error, RequestEntityTooLarge):
        size = format((request.max_content_length or 0) // 1024, ",")
        cause = _("that is too big; the limit is {size} kB", size=size)
    elif cause == NotFound.description:
        cause = _("there is nothing at this address")
    elif isinstance(error, InternalServerError):
        cause = _(OUR_BUG)
    return _failure(error, [visible(cause or error.name)], error.code or 500)


def _failure(error: Exception, causes: Iterable[str], status: int) -> Response:
    if request.path.startswith("/api/"):
        return reply({"errors": list(causes)}, status)
    # Its style is inline, as whoever is refused this page would be refused a stylesheet too.
    nonce, keyless = secrets.token_urlsafe(), isinstance(error, guards.NoKey)
    page = render_template("failure.html", causes=causes, nonce=nonce, keyless=keyless)
    return Response(page, status, {"Content-Security-Policy": guards.policy(f"'nonce-{nonce}'")})
