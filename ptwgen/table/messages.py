"""The JSON that pages send and receive, whatever carries it."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple, TypeVar, get_origin

import msgspec
from msgspec import structs

from ptwgen.core.errors import InputError, visible
from ptwgen.core.messages import to_json

MAX_MESSAGE_BYTES = 64 * 1024
MAX_UPLOAD_BYTES = 16 * 1024 * 1024

_TYPED = re.compile(r"`([^`]+)`")  # How a terminal sets off what to type.

T = TypeVar("T")


class Reply(NamedTuple):
    status: int  # As in HTTP.
    body: bytes  # JSON.


class MissingError(InputError):
    """What was asked for does not exist."""


def from_json(body: bytes | str, shape: type[T]) -> T:
    """A field of type `bytes` arrives as base64."""
    try:
        return msgspec.json.decode(body, type=shape)
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
        raise InputError(f"the request is not what the app sends: {error}") from None


def from_query(query: Mapping[str, list[str]], shape: type[msgspec.Struct]) -> msgspec.Struct:
    """A field that is a list takes every value given for it, and any other the first."""
    given = {
        field.name: query[field.name] if get_origin(field.type) is list else query[field.name][0]
        for field in structs.fields(shape)
        if field.name in query
    }
    try:
        return msgspec.convert(given, shape, strict=False)
    except msgspec.ValidationError as error:
        raise InputError(f"the request is not what the app sends: {error}") from None


def causes(error: InputError, folder: Path) -> list[str]:
    """The faults, less any word of flags, and where the folder lies on this computer."""
    prefix = visible(f"{folder}{os.sep}")
    plain = (
        fault._replace(
            flag_hint="", place=None if str(fault.place).startswith("--") else fault.place
        )
        for fault in error.faults
    )
    return [_TYPED.sub(r"'\1'", str(fault).removeprefix(prefix)) for fault in plain]


def status_of(error: InputError) -> int:
    return 404 if isinstance(error, MissingError) else 400


def failure(error: InputError, folder: Path) -> Reply:
    return Reply(status_of(error), to_json({"errors": causes(error, folder)}))
