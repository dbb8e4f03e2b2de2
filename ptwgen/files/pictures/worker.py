"""Reading pictures in another process, with a time limit: a tiny SVG can take hours to draw."""

import time
from functools import partial
from hashlib import blake2b
from threading import Lock

from ptwgen.core.art import Picture, Purpose
from ptwgen.core.errors import InputError
from ptwgen.workers import OutOfTime, WaitingWorkers

SECONDS_EACH = 8
SECONDS_IN_ALL = 120
_MOST_KEPT = 600  # The painter reads its map again after every edit.

Read = tuple[Picture | None, list[str]]  # With its warnings.

_kept: dict[tuple[bytes, Purpose], Read | InputError | OutOfTime] = {}
_keeping = Lock()
_workers = WaitingWorkers()


class PictureReader:
    """Reads the pictures of one map."""

    def __init__(self) -> None:
        self.named: dict[tuple[str, str, Purpose], Read] = {}  # By who names each, and how.
        self._seconds_left: float = SECONDS_IN_ALL
        self._stopped = False

    def read(self, data: bytes, purpose: Purpose) -> Read:
        """After one fault about time, the other pictures are left unread, so as to end soon."""
        if self._stopped:
            return None, []
        if self._seconds_left < 0:
            self._stopped = True
            raise InputError(
                f"the pictures up to here took over {SECONDS_IN_ALL} seconds to read; "
                "scale them down, or use fewer"
            )
        began = time.monotonic()
        found = _remembered(data, purpose)
        self._seconds_left -= time.monotonic() - began
        if isinstance(found, OutOfTime):
            self._stopped = True
            raise InputError(
                f"drawing it was stopped after {SECONDS_EACH} seconds; "
                "take out its filters and effects, or save it as a smaller PNG"
            )
        if isinstance(found, InputError):
            raise InputError(found.faults)
        return found


def _remembered(data: bytes, purpose: Purpose) -> Read | InputError | OutOfTime:
    from ptwgen.files.pictures.reading import read_picture

    key = blake2b(data).digest(), purpose
    try:
        found = _kept.get(key) or _workers.run(partial(read_picture, data, purpose), SECONDS_EACH)
    except (InputError, OutOfTime) as error:
        found = error.with_traceback(None)  # The traceback would keep the whole file in memory.
    with _keeping:
        _kept.pop(key, None)
        _kept[key] = found
        if len(_kept) > _MOST_KEPT:
            del _kept[next(iter(_kept))]
    return found
