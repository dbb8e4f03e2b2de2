"""A request that is sent again is carried out once, and gets the reply that the first one had."""

from collections import OrderedDict
from threading import Lock
from typing import NamedTuple

from flask import Flask, Response, g, request

KEPT_REPLIES = 512
KEPT_BYTES = 16 * 1024 * 1024


class _Reply(NamedTuple):
    body: bytes
    status: int


class _Slot:
    """`lock` is held while a try is at work, so that a repeat waits for it."""

    def __init__(self) -> None:
        self.lock = Lock()
        self.reply: _Reply | None = None


def answer_repeats(app: Flask) -> None:
    """Pages mark all tries of one request with the same Idempotency-Key header."""
    slots: OrderedDict[tuple[str, str], _Slot] = OrderedDict()
    guard = Lock()

    @app.before_request
    def recall() -> Response | None:
        key = request.headers.get("Idempotency-Key", "")[:100]
        if not key or request.method == "GET":
            return None
        with guard:
            slot = slots.setdefault((request.path[:500], key), _Slot())
            size = sum(len(it.reply.body) for it in slots.values() if it.reply)
            while len(slots) > KEPT_REPLIES or size > KEPT_BYTES:
                _, oldest = slots.popitem(last=False)
                size -= len(oldest.reply.body) if oldest.reply else 0
        slot.lock.acquire()
        g.slot = slot
        return slot.reply and Response(*slot.reply, mimetype="application/json")

    @app.after_request
    def keep(response: Response) -> Response:
        # A failure changed nothing, and a file or a stream can be made again.
        if "slot" in g and response.status_code < 300 and response.is_json:
            g.slot.reply = _Reply(response.get_data(), response.status_code)
        return response

    @app.teardown_request
    def release(_: BaseException | None) -> None:
        if slot := g.pop("slot", None):
            slot.lock.release()
