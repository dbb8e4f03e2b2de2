"""The saved games in the folder: listing, starting, renaming, mending and deleting them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, cast

from msgspec import Struct

from ptwgen import catalog, tracked
from ptwgen.catalog import AnyMap
from ptwgen.core.errors import InputError, quoted
from ptwgen.core.messages import _, cache_by_language
from ptwgen.core.sides import Side
from ptwgen.core.words import slug
from ptwgen.files.output.saving import cannot_write, draft_of, move_without_replacing
from ptwgen.players import Level
from ptwgen.table import art
from ptwgen.table.folder import MAP_SUFFIXES, GamesFolder, is_map_file, uploaded_name
from ptwgen.table.maps import MAX_LISTED, Layout, laid_out
from ptwgen.table.messages import MissingError
from ptwgen.table.open_game import SAVE_SUFFIX, identity, name_of
from ptwgen.tracked import TrackedGame
from ptwgen.tracked.journal import NewerError

_PICTURE = re.compile(r"\.(svg|png|jpe?g|gif|webp|bmp|tiff?)$", re.IGNORECASE)


class NewGame(Struct, forbid_unknown_fields=True):
    """On a map by name, or on one among some uploaded files, or on an `empty` table."""

    name: str = ""
    map: str = ""
    files: dict[str, bytes] = {}
    empty: bool = False
    layout: Layout = {}
    computer: Side | list[Side] | None = None
    level: Level | None = None


class Naming(Struct, forbid_unknown_fields=True):
    name: str


class Save(Struct, forbid_unknown_fields=True):
    """The file that `referee play` opens."""

    name: str
    data: bytes


def listing(folder: GamesFolder) -> list[dict[str, Any]]:
    """The saved games, the one last played first."""
    found = []
    for path in folder.files():
        with suppress(OSError):
            if path.suffix.lower() not in MAP_SUFFIXES:
                found.append((path.stat().st_mtime_ns, path))
    games = []
    for when, path in sorted(found, reverse=True)[:MAX_LISTED]:
        facts = {"name": name_of(path), "changed": when / 1e9}
        try:
            games.append(facts | _summary(path, when))
        except InputError as error:
            if path.suffix == SAVE_SUFFIX or isinstance(error, tracked.DamagedError):
                recoverable = not isinstance(error, NewerError)
                games.append(facts | {"fault": error.faults[0].cause, "recoverable": recoverable})
    return games


def sides(folder: GamesFolder, new: NewGame) -> list[dict[str, Any]]:
    """Those that a new game would have, for a map that is yet to be uploaded."""
    return art.sides(_board(folder, new))


def create(folder: GamesFolder, new: NewGame) -> dict[str, Any]:
    board, asked = _board(folder, new), _tidy(new.name)
    for name in [asked] if asked else _numbered(slug(board.name)[:40] or "game"):
        path = folder.file(name + SAVE_SUFFIX)
        with suppress(FileExistsError):
            if not path.exists():
                game = TrackedGame.create(path, board, computer=new.computer, level=new.level)
                return {"name": name, "map": identity(game)}
    raise _taken(name)


def rename(folder: GamesFolder, name: str, to: Naming) -> dict[str, str]:
    opened, new = folder.game(name), _tidy(to.name)
    target = folder.file(new + SAVE_SUFFIX)
    with opened.current():
        try:
            if target.exists() and target.samefile(opened.path):  # Only its capitals may differ.
                opened.path.rename(target)
            elif not move_without_replacing(opened.path, target):
                raise _taken(new)
        except OSError as error:
            raise cannot_write(Path(target.name), error) from None
        folder.renamed[opened.path] = target
    return {"name": new}


def delete(folder: GamesFolder, name: str) -> dict[str, str]:
    """Any other file is deleted only if it really is a save."""
    path = folder.save_path(name)
    if path.suffix != SAVE_SUFFIX and path.exists():
        with suppress(tracked.DamagedError):
            TrackedGame.open(path)
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(
            _("cannot delete {name}: {cause}", name=quoted(name), cause=error.strerror)
        ) from None
    return {"name": name}


def recover(folder: GamesFolder, name: str) -> dict[str, Any]:
    path = folder.save_path(name)
    if not path.is_file():
        raise MissingError(_("there is no such game in the games folder"))
    try:
        TrackedGame.open(path)
    except InputError:
        found = tracked.recover(path)
        return {"name": name_of(found.path), "entries": found.entries, "when": found.when}
    raise InputError(_("{name} is not damaged", name=quoted(name)))


def download(folder: GamesFolder, name: str) -> Save:
    opened = folder.game(name)
    with opened.current() as game:
        return Save(name_of(opened.path) + SAVE_SUFFIX, game.journal.copy())


def upload(folder: GamesFolder, save: Save) -> dict[str, str]:
    """It replaces nothing. A damaged one is kept too, so that it can be recovered."""
    stem = _tidy(save.name)
    path = folder.file(stem + SAVE_SUFFIX)
    with draft_of(path) as draft:
        draft.write_bytes(save.data)
        try:
            with suppress(tracked.DamagedError):
                TrackedGame.open(draft)
        except InputError as error:
            raise InputError(f"{quoted(save.name)}: {error.faults[0].cause}") from None
        for name in (stem, *_numbered(stem, 2)):
            if move_without_replacing(draft, folder.file(name + SAVE_SUFFIX)):
                return {"name": name}
    raise _taken(stem)


def _board(folder: GamesFolder, new: NewGame) -> AnyMap:
    if new.empty:
        return _empty_table(folder, new.files)
    board = folder.uploaded_map(new.files) if new.files else folder.load_map(new.map)
    return cast(AnyMap, laid_out(board, new.layout))


def _empty_table(folder: GamesFolder, files: dict[str, bytes]) -> AnyMap:
    """The uploads are unit files, their pictures, and perhaps a map to take the legend from."""
    texts = {name: data for name, data in files.items() if not _PICTURE.search(name)}
    maps = {name: data for name, data in texts.items() if is_map_file(data)}
    units = [name for name in texts if name not in maps]
    return catalog.empty_table(units, uploaded_name(maps) if maps else "", folder.sources(files))


def _tidy(name: str) -> str:
    return name.strip().removesuffix(SAVE_SUFFIX)


def _numbered(stem: str, first: int = 1) -> Iterator[str]:
    return (f"{stem}-{n}" for n in range(first, 10_000))


def _taken(name: str) -> InputError:
    return InputError(
        _("there is already a game called {name}; pick another name", name=quoted(name))
    )


@cache_by_language
def _summary(path: Path, changed: int) -> dict[str, Any]:
    game = TrackedGame.open(path)
    board, computer = game.board, next(iter(game.history.computers), None)
    return {"map": board.name, "game": board.game, "when": game.prompt, "computer": computer}
