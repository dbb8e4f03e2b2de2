"""Sharing long work among the cores, so that it can be stopped at any moment."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import wait
from typing import Any, TypeVar

from ptwgen.core.errors import InputError

J = TypeVar("J")
R = TypeVar("R")

_TICK = 0.1  # Seconds.
_MOST_ON_WINDOWS = 60  # It cannot wait on more pipes than this.


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, _MOST_ON_WINDOWS)


def in_workers(
    work: Callable[[J], R], jobs: Sequence[J], workers: int | None = None
) -> Generator[dict[J, R], None, None]:
    """The results that have come in, at least every tenth of a second. Closing it ends the work.

    The standard pools will not do: one cannot stop a busy worker, and the other hangs if one dies.
    `workers` is one for each core if None. With 0, the work is done in this process.
    """
    if workers == 0:
        yield from ({job: work(job)} for job in jobs)
        return
    # Spawning is the one way that works everywhere, and is safe in a server with threads.
    spawn = multiprocessing.get_context("spawn")
    waiting = list(reversed(jobs))
    busy: dict[Any, J] = {}
    started = []
    try:
        with _deaf_to_ctrl_c():
            for _ in range(min(workers or cores(), len(jobs))):
                ours, theirs = spawn.Pipe()
                process = spawn.Process(target=_serve, args=(theirs,), daemon=True)
                process.start()
                started.append((process, ours))
                theirs.close()
        for _, pipe in started:
            busy[pipe] = waiting.pop()
            pipe.send(work)
            pipe.send(busy[pipe])
        while busy:
            yield dict(_collect(pipe, busy, waiting) for pipe in wait(list(busy), _TICK))
    except (EOFError, ConnectionError):
        raise InputError("a worker process was killed, perhaps for want of memory") from None
    finally:
        for process, _ in started:
            process.kill()
        for process, pipe in started:
            process.join()
            pipe.close()


def _collect(pipe: Any, busy: dict[Any, J], waiting: list[J]) -> tuple[J, Any]:
    """Take a worker's result, and give it the next job."""
    result = pipe.recv()
    if isinstance(result, Exception):
        raise result
    job = busy.pop(pipe)
    if waiting:
        busy[pipe] = waiting.pop()
        pipe.send(busy[pipe])
    return job, result


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Workers inherit this, and so print no traceback if Ctrl-C comes while they start."""
    if sys.platform == "win32":
        yield
        return
    from multiprocessing import resource_tracker

    resource_tracker.ensure_running()  # Starting it would unblock the signal.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(pipe: Any) -> None:
    """A worker. If the parent dies, the pipe breaks and the worker ends too."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, OSError):
        work = pipe.recv()
        while True:
            job = pipe.recv()
            try:
                result = work(job)
            except Exception as error:
                result = error
            pipe.send(result)
