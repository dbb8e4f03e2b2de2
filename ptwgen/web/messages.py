"""The JSON that pages send and receive."""

import re
from typing import TypeVar

import msgspec
from flask import Response, request
from werkzeug.exceptions import UnsupportedMediaType

from ptwgen.core.errors import InputError

MAX_MESSAGE_BYTES = 64 * 1024
MAX_UPLOAD_BYTES = 16 * 1024 * 1024
OUR_BUG = "a bug in ptwgen; please report it, with what its terminal shows"

T = TypeVar("T")


def received(shape: type[T], limit: int = MAX_MESSAGE_BYTES) -> T:
    """The request's body. A field of type `bytes` arrives as base64."""
    if not request.is_json:  # A form on another site can post anything but this.
        raise UnsupportedMediaType("send JSON, as application/json")
    request.max_content_length = limit
    try:
        return msgspec.json.decode(request.get_data(), type=shape)
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
        raise InputError(f"the request is not what the app sends: {error}") from None


def without_flags(cause: str) -> str:
    """Some faults end with advice on the command line's flags, which a page does not have."""
    return re.sub(r"; [a-z ]+ --(?:map|units)$", "", cause)


def reply(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, mimetype="application/json")
