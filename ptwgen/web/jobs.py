"""Bounds on slow work, so that a few big requests cannot stall the table."""

import multiprocessing
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection
from threading import BoundedSemaphore
from typing import Any, TypeVar, cast

from werkzeug.exceptions import ServiceUnavailable

from ptwgen.errors import InputError

SLOW_REQUESTS = 8
LONG_JOBS = 2

T = TypeVar("T")

_slow_places = BoundedSemaphore(SLOW_REQUESTS)
_long_places = BoundedSemaphore(LONG_JOBS)


@contextmanager
def slow(places: BoundedSemaphore = _slow_places) -> Iterator[None]:
    """For work that the limits on files keep to seconds, such as reading or drawing a map."""
    if not places.acquire(blocking=False):
        raise ServiceUnavailable("the table is busy with other jobs; try again in a moment")
    try:
        yield
    finally:
        places.release()


def run_long(what: str, seconds: float, job: Callable[..., T], *args: object) -> T:
    """Run a module-level function in a process of its own, which is stopped if it overruns."""
    with slow(_long_places):
        context = multiprocessing.get_context("spawn")  # Forking a threaded server is unsafe.
        ours, theirs = context.Pipe(duplex=False)
        worker = context.Process(target=_work, args=(theirs, job, args), daemon=True)
        with ours:
            with theirs:
                worker.start()
            try:
                if not ours.poll(seconds):
                    raise InputError(
                        f"{what} was stopped after {seconds:g} seconds; "
                        "the command line has no time limit"
                    )
                faults, result = ours.recv()
            finally:
                worker.kill()
                worker.join()
    if faults:
        raise InputError(faults)
    return cast(T, result)


def _work(pipe: Connection, job: Callable[..., object], args: tuple[Any, ...]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle.
    try:
        pipe.send(([], job(*args)))
    except InputError as error:
        pipe.send((error.faults, None))
