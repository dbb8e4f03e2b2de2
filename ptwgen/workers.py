"""Running work in other processes, so that it can be stopped at any moment.

The standard pools will not do: one cannot stop a busy worker, the other hangs if one dies, and
both run the caller's script again in each worker. Work is a module's function, or a partial of one.
"""

import atexit
import gc
import os
import pickle
import subprocess
import sys
import time
from collections.abc import Callable, Generator, Sequence
from contextlib import ExitStack, closing, suppress
from functools import cache
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, Any, NamedTuple, TypeVar, cast

from ptwgen.core.errors import InputError
from ptwgen.core.messages import ENGLISH, Language, speaking, spoken

J = TypeVar("J")
R = TypeVar("R")

_TICK = 0.1  # Seconds.
_GRACE = 5  # Seconds past its limit at which a job ends itself, in case its parent was killed.
_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import _serve; _serve()"
# In a group of its own, a worker does not hear Ctrl-C, and so prints no traceback.
_OWN_GROUP: dict[str, Any] = (
    {"creationflags": 0x200} if sys.platform == "win32" else {"start_new_session": True}
)


class OutOfTime(Exception):
    """A job ran past its time limit, and was stopped."""


class _Progress(NamedTuple):
    done: int
    total: int


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def in_worker(
    work: Callable[..., R],
    seconds: float,
    tick: Callable[[], object] = bool,
    progress: Callable[[int, int], object] | None = None,
) -> R:
    """One job in a process of its own. See `Worker.run`."""
    with closing(Worker()) as worker:
        return worker.run(work, seconds, tick, progress)


def in_workers(
    work: Callable[[J], R], jobs: Sequence[J], workers: int | None = None
) -> Generator[dict[J, R], None, None]:
    """The results that have come in, at least every tenth of a second. Closing it ends the work.

    `workers` is one for each core if None. With 0, the work is done in this process.
    """
    if workers == 0:
        yield from ({job: work(job)} for job in jobs)
        return
    answers: SimpleQueue[tuple[Worker, Any]] = SimpleQueue()
    waiting = list(reversed(jobs))
    busy: dict[Worker, J] = {}
    with ExitStack() as started:
        count = min(workers or cores(), len(jobs))
        idle = [started.enter_context(closing(Worker(answers))) for _ in range(count)]
        done: dict[J, R] = {}
        while waiting or busy:
            while idle and waiting:
                busy[worker := idle.pop()] = waiting.pop()
                worker.send(work, busy[worker])
            yield done
            done = {}
            with suppress(Empty):
                worker, answer = answers.get(timeout=_TICK)
                result = _result(answer)
                done = {busy.pop(worker): result}
                idle.append(worker)
        yield done


class Worker:
    """A process that does one job after another, until it is closed or its parent ends."""

    def __init__(self, answers: "SimpleQueue[tuple[Worker, Any]] | None" = None) -> None:
        self._answers = answers or SimpleQueue()
        command = [sys.executable, "-c", _START, *map(str, sys.path)]
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, **_OWN_GROUP
        )
        self._jobs = cast(IO[bytes], self._process.stdin)
        self._work: object = None
        Thread(target=self._listen, args=(self._process.stdout,), daemon=True).start()

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def run(
        self,
        work: Callable[..., R],
        seconds: float,
        tick: Callable[[], object] = bool,
        progress: Callable[[int, int], object] | None = None,
    ) -> R:
        """The job's result, or its error, or OutOfTime. `tick` may raise to give up sooner.

        With `progress`, the job is given a function that calls it here, and it may raise too.
        The job speaks the caller's language. Those of `in_workers` speak English.
        """
        deadline = time.monotonic() + seconds
        try:
            self.send(work, *[_report] if progress else [], seconds=seconds, language=spoken())
            while time.monotonic() < deadline:
                with suppress(Empty):
                    answer = self._answers.get(timeout=_TICK)[1]
                    if not (progress and isinstance(answer, _Progress)):
                        break
                    progress(*answer)
                tick()
            else:
                raise OutOfTime
        except BaseException:
            self.close()
            raise
        return cast(R, _result(answer))

    def send(
        self,
        work: Callable[..., object],
        *args: object,
        seconds: float | None = None,
        language: Language = ENGLISH,
    ) -> None:
        """The same work is not sent twice running, so a map in it keeps what is known of it."""
        job = pickle.dumps((None if work is self._work else work, args))
        self._work = work
        named = getattr(getattr(work, "func", work), "__module__", None) == "__main__"
        script = sys.modules["__main__"].__file__ if named else None
        with suppress(OSError):  # If it has died, `_listen` says so.
            pickle.dump((script, job, seconds, language), self._jobs)
            self._jobs.flush()

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        with suppress(OSError):
            self._jobs.close()

    def _listen(self, pipe: IO[bytes]) -> None:
        with pipe, suppress(Exception):
            while True:
                self._answers.put((self, pickle.load(pipe)))
        killed = InputError("a worker process was killed, perhaps for want of memory")
        self._answers.put((self, killed))


class WaitingWorkers:
    """For jobs that come often: a worker is kept for the next one, which saves starting it."""

    def __init__(self) -> None:
        self._idle: list[Worker] = []
        atexit.register(self._close)

    def run(self, work: Callable[[], R], seconds: float, tick: Callable[[], object] = bool) -> R:
        """See `Worker.run`. Several threads may call it at once."""
        worker = None
        with suppress(IndexError):
            worker = self._idle.pop()
        if worker is None or not worker.alive:
            worker = Worker()
        try:
            return worker.run(work, seconds, tick)
        finally:
            self._idle.append(worker)

    def _close(self) -> None:
        for worker in self._idle:
            worker.close()


def _result(answer: Any) -> Any:
    if isinstance(answer, Exception):
        raise answer
    return answer


def _report(done: int, total: int) -> None:
    _answer(_Progress(done, total))


def _answer(answer: object) -> None:
    pickle.dump(answer, _to_parent())
    _to_parent().flush()


@cache
def _to_parent() -> IO[bytes]:
    """A worker's standard output, which `_serve` sets aside for its answers."""
    return os.fdopen(os.dup(1), "wb")


def _serve() -> None:
    """A worker. If the parent dies, the pipe breaks and the worker ends too."""
    import faulthandler

    gc.set_threshold(50_000)  # Games make many objects, and few cycles.
    work: Any = None
    nowhere = os.open(os.devnull, os.O_WRONLY)
    with suppress(EOFError, OSError), _to_parent():
        os.dup2(nowhere, 1)  # So that nothing printed can spoil an answer.
        while True:
            script, job, seconds, language = pickle.load(sys.stdin.buffer)
            if script:
                from multiprocessing.spawn import import_main_path

                import_main_path(script)
            if seconds is not None:  # This timer runs even while a library holds the interpreter.
                faulthandler.dump_traceback_later(seconds + _GRACE, file=nowhere, exit=True)
            try:
                new, args = pickle.loads(job)
                work = new or work
                with speaking(language):
                    answer = work(*args)
            except Exception as error:
                answer = error
            faulthandler.cancel_dump_traceback_later()
            _answer(answer)
