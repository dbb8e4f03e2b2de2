"""The routes of table/, served by Flask."""

from contextlib import nullcontext
from functools import partial

from flask import Blueprint, Response, request

from ptwgen.table import playing
from ptwgen.table.routes import ROUTES, Route
from ptwgen.web.folder import games_folder
from ptwgen.web.games import news
from ptwgen.web.jobs import slow
from ptwgen.web.messages import posted

api = Blueprint("api", __name__)


def _answer(route: Route, **parts: str) -> Response:
    if route.answer is playing.view and (waited := news(**parts)):
        return waited
    with slow() if route.slow else nullcontext():
        body = posted(route.limit) if route.method == "POST" else b""
        query = request.query_string.decode(errors="replace")
        reply = route.call(games_folder(), parts.values(), query, body)
    return Response(reply.body, reply.status, mimetype="application/json")


for _route in ROUTES:
    _name = f"{_route.method} {_route.path}"
    api.add_url_rule(_route.path, _name, partial(_answer, _route), methods=[_route.method])
