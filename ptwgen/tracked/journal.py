"""A saved game on disk: one SQLite file of numbered records that are only ever added to."""

import os
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from ptwgen.core.errors import InputError, Place
from ptwgen.files.saving import draft_of

FORMAT = 1

_SQLITE = b"SQLite format 3\0"
_OURS = b"PTWG"
_ADD = "INSERT INTO records VALUES (?, ?, ?)"


class Journal:
    def __init__(self, path: Path) -> None:
        """Open a save. A foreign or newer file is refused before SQLite can touch it."""
        self.path = path
        self._check_header()
        with self._reading():
            uri = f"{path.resolve().as_uri()}?mode=rw"
            self._db = sqlite3.connect(
                uri, timeout=10, isolation_level=None, check_same_thread=False, uri=True
            )
            try:
                self._db.execute("PRAGMA synchronous = FULL")
                if self._db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                    raise self.damaged()
            except BaseException:
                self.close()
                raise

    @classmethod
    def create(cls, path: Path, records: Sequence[bytes]) -> "Journal":
        """The file appears whole or not at all. Raises FileExistsError rather than replace one."""
        with draft_of(path) as draft:
            try:
                with closing(sqlite3.connect(draft)) as db, db:
                    db.execute(f"PRAGMA application_id = {int.from_bytes(_OURS)}")
                    db.execute(f"PRAGMA user_version = {FORMAT}")
                    db.execute("CREATE TABLE records (number INTEGER PRIMARY KEY, body, checksum)")
                    db.executemany(_ADD, (_row(*numbered) for numbered in enumerate(records)))
                placed = _place(draft, path)
            except sqlite3.Error as error:
                raise InputError(f"cannot write '{path}': {error}") from None
        if not placed:
            raise FileExistsError(path)
        return cls(path)

    def read(self, first: int) -> list[bytes]:
        """The records from this number on."""
        query = "SELECT number, body, checksum FROM records WHERE number >= ? ORDER BY number"
        with self._reading():
            rows = self._db.execute(query, (first,)).fetchall()
        for number, row in enumerate(rows, first):
            if not isinstance(row[1], bytes) or row != _row(number, row[1]):
                raise self.damaged()
        return [body for _, body, _ in rows]

    def add(self, number: int, record: bytes) -> bool:
        """Put a record on disk. False if another writer has already used this number."""
        try:
            self._db.execute(_ADD, _row(number, record))
        except sqlite3.IntegrityError:
            return False
        except sqlite3.Error as error:
            moved = getattr(error, "sqlite_errorname", "") == "SQLITE_READONLY_DBMOVED"
            cause = "the file has been moved or deleted" if moved else error
            raise self._fault(f"cannot save, so the command was not done: {cause}") from None
        return True

    def close(self) -> None:
        self._db.close()

    def damaged(self) -> InputError:
        return self._fault("this saved game is damaged; it has been left as it is")

    def _fault(self, cause: str) -> InputError:
        return InputError(cause, Place(str(self.path)))

    def _check_header(self) -> None:
        try:
            if self.path.exists() and not self.path.is_file():
                raise self._fault("this is a folder or a device, not a saved game")
            with self.path.open("rb") as file:
                header = file.read(100)
        except OSError as error:
            raise self._fault(f"cannot read it: {error.strerror}") from None
        if not header:
            raise self._fault("this file is empty, not a saved game; delete it or pick a new name")
        if header.startswith(_SQLITE) and len(header) < 100:
            raise self.damaged()
        if not header.startswith(_SQLITE) or header[68:72] != _OURS:
            hint = "a map goes after --map" if self.path.suffix in (".yaml", ".yml") else ""
            raise InputError(
                "this is not a ptwgen saved game", Place(str(self.path)), flag_hint=hint
            )
        if (version := int.from_bytes(header[60:64])) > FORMAT:
            cause = f"this game is format {version}, and this ptwgen reads up to format {FORMAT}"
            raise self._fault(f"{cause}; upgrade ptwgen")

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, UnicodeDecodeError) as error:
            name = getattr(error, "sqlite_errorname", "")
            if name.startswith(("SQLITE_BUSY", "SQLITE_IOERR", "SQLITE_CANTOPEN")):
                raise self._fault(f"cannot read it: {error}") from None
            raise self.damaged() from None


def _row(number: int, body: bytes) -> tuple[int, bytes, int]:
    return number, body, zlib.crc32(body, number)


def _place(draft: Path, path: Path) -> bool:
    try:
        os.link(draft, path)
    except FileExistsError:
        return False
    except OSError:  # Memory sticks and phones often have no hard links.
        if path.exists():
            return False
        draft.rename(path)
    return True
