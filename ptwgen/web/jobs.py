"""Bounds on slow work, so that a few big requests cannot stall the table."""

import multiprocessing
import signal
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection
from threading import BoundedSemaphore, Event
from typing import Any, TypeVar, cast

from werkzeug.exceptions import ServiceUnavailable

from ptwgen.core.errors import InputError

SLOW_REQUESTS = 8
LONG_JOBS = 2
TICK = 0.25  # Seconds between the looks that a waiting thread takes.

T = TypeVar("T")

stopping = Event()  # Set on Ctrl-C, so that nothing goes on waiting.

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
                _wait_for(ours, what, seconds)
                faults, result = ours.recv()
            finally:
                worker.kill()
                worker.join()
    if faults:
        raise InputError(faults)
    return cast(T, result)


def _wait_for(pipe: Connection, what: str, seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while not pipe.poll(TICK):
        if stopping.is_set():
            raise ServiceUnavailable("ptwgen is stopping")
        if time.monotonic() > deadline:
            advice = "the command line has no time limit"
            raise InputError(f"{what} was stopped after {seconds:g} seconds; {advice}")


def _work(pipe: Connection, job: Callable[..., object], args: tuple[Any, ...]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle.
    try:
        pipe.send(([], job(*args)))
    except InputError as error:
        pipe.send((error.faults, None))
