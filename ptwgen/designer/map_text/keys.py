"""A file's keys as plain dicts and lists, however the file spells them."""

from collections.abc import Mapping
from typing import Any

from ptwgen.core.words import fold
from ptwgen.files.map_writer import KEY_ORDER

Group = dict[str, Any]


def as_list(value: Any) -> list[Any]:
    """A file may give one item alone in place of a list."""
    return value if isinstance(value, list) else [] if value in (None, "") else [value]


def spelling(keys: Mapping[str, Any], key: str) -> str:
    """The key as this file spells it."""
    if key in keys:
        return key
    return next((own for own in keys if fold(own) == fold(key)), key)


def get(keys: Mapping[str, Any], key: str) -> Any:
    return keys.get(spelling(keys, key))


def put(keys: Group, key: str, value: Any) -> None:
    """Set a key, or with None take it out. A map's new key goes where our own files have it."""
    own = spelling(keys, key)
    if value is None:
        keys.pop(own, None)
        return
    order = list(keys)
    earlier = KEY_ORDER[: KEY_ORDER.index(key)] if key in KEY_ORDER else ()
    is_map = any(fold(it) in ("grid", "based_on") for it in order)
    before = [it for near in earlier if is_map and (it := spelling(keys, near)) in keys]
    later = order[order.index(before[-1]) + 1 :] if before and own not in keys else []
    keys[own] = value
    for moved in later:
        keys[moved] = keys.pop(moved)
