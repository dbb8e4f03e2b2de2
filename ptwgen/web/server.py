"""Listening on a port, and running the app there until Ctrl-C."""

import errno
import logging
import signal
import socket
from collections.abc import Iterable, Iterator
from contextlib import closing
from threading import Lock
from typing import NoReturn, cast
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask
from waitress.server import create_server
from werkzeug.wsgi import ClosingIterator

from ptwgen.core.errors import InputError
from ptwgen.web.games import GIVE_WAY
from ptwgen.web.jobs import stopping
from ptwgen.web.messages import MAX_UPLOAD_BYTES

THREADS = 32  # More than waiting devices, slow requests and long jobs can hold between them.


def listen(port: int, lan: bool) -> socket.socket:
    try:
        return socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port))
    except OSError as error:
        busy = error.errno == errno.EADDRINUSE
        cause = "is in use, perhaps by another `ptwgen serve`" if busy else "is closed to you"
        raise InputError(f"port {port} {cause}; pick another with --port") from None


def run(app: Flask, listener: socket.socket) -> NoReturn:
    def stop(*_: object) -> None:
        stopping.set()
        raise KeyboardInterrupt

    signal.signal(signal.SIGINT, stop)
    logging.getLogger("waitress").setLevel(logging.ERROR)
    server = create_server(
        _commands_in_turn(app),
        sockets=[listener],
        threads=THREADS,
        connection_limit=200,
        channel_timeout=60,
        max_request_header_size=32 * 1024,
        # A little over the app's own limit, whose refusal explains itself.
        max_request_body_size=2 * MAX_UPLOAD_BYTES,
        ident="ptwgen",
    )
    server.run()
    raise KeyboardInterrupt  # Waitress swallows the first.


def _commands_in_turn(app: WSGIApplication) -> WSGIApplication:
    """Each command to a game is answered before the next is even read.

    Python runs one thread at a time, so otherwise the taps that will be refused would slow the
    one that counts. Their refusals then wait for a gap between moves, like any other news.
    This is only for speed: a game has its own lock.
    """
    locks = [Lock() for _ in range(THREADS)]

    def answer(environ: WSGIEnvironment, start: StartResponse) -> Iterator[bytes]:
        path = environ["PATH_INFO"]
        with locks[hash(path) % len(locks)]:
            with closing(cast(ClosingIterator, app(environ, start))) as body:
                parts = list(body)
            if not (wait := environ.get(GIVE_WAY)):
                yield from parts
                return
        wait()
        yield from parts

    def route(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        posted = environ["REQUEST_METHOD"] == "POST"
        command = posted and environ["PATH_INFO"].startswith("/api/games/")
        return (answer if command else app)(environ, start)

    return route
