"""Listening on a port, and running the app there until Ctrl-C."""

import errno
import logging
import signal
import socket
from typing import NoReturn

from flask import Flask
from waitress.server import create_server

from ptwgen.core.errors import InputError
from ptwgen.core.messages import N_, _
from ptwgen.table.messages import MAX_UPLOAD_BYTES
from ptwgen.web.jobs import stopping

THREADS = 32  # More than waiting devices, slow requests and long jobs can hold between them.


def listen(port: int, lan: bool) -> socket.socket:
    try:
        return socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port))
    except OSError as error:
        cause = N_("port {port} is closed to you; pick another with --port")
        if error.errno == errno.EADDRINUSE:
            cause = N_(
                "port {port} is in use, perhaps by another `ptwgen serve`; pick another with --port"
            )
        raise InputError(_(cause, port=port)) from None


def run(app: Flask, listener: socket.socket) -> NoReturn:
    def stop(*_: object) -> None:
        stopping.set()
        raise KeyboardInterrupt

    signal.signal(signal.SIGINT, stop)
    logging.getLogger("waitress").setLevel(logging.ERROR)
    server = create_server(
        app,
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
