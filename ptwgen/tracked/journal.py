"""A saved game on disk: one SQLite file of numbered records that are only ever added to.

Only SQLite may open the file: closing it in any other way drops all of this process's locks on it.
Each read or write has its own connection, so no page of a file since replaced is ever trusted.
"""

import os
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from typing import NamedTuple
from urllib.parse import quote

from ptwgen.core.errors import InputError, Place
from ptwgen.core.messages import _
from ptwgen.files.output.saving import draft_of, move_without_replacing

FORMAT = 3

_OURS = int.from_bytes(b"PTWG")
_HEADER = 100  # Bytes.
_ADD = "INSERT INTO records VALUES (?, ?, ?)"
_READ = "SELECT number, body, checksum FROM records WHERE number >= ? ORDER BY number"
_BROKEN = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")  # The last, if the table is gone.


class DamagedError(InputError):
    """`recovery.recover` may be able to copy out what lies before the damage."""

    def __init__(self, path: Path) -> None:
        cause = _("this saved game is damaged; it has been left as it is")
        hint = _("`referee play` with --recover copies all before the damage into a new file")
        super().__init__(cause, Place(str(path)), flag_hint=hint)


class NewerError(InputError):
    def __init__(self, path: Path, version: int) -> None:
        super().__init__(
            _(
                "this game is format {version}, and this ptwgen reads up to format {newest}; "
                "upgrade ptwgen",
                version=version,
                newest=FORMAT,
            ),
            Place(str(path)),
        )


class News(NamedTuple):
    records: list[bytes]
    whole: bool  # They start from record 0, and replace all that was read before.


class Journal:
    def __init__(self, path: Path) -> None:
        """A foreign or newer file is refused before SQLite can change it."""
        self.path = path
        self._checksums: list[int] = []  # Of each record that was read or written.
        self._stamp: object = None  # How the file looked then.
        self._check_file()
        self._uri = file_uri(path.resolve())
        try:
            with closing(sqlite3.connect(f"{self._uri}?immutable=1", uri=True)) as db:
                self._check_format(db)
        except (sqlite3.Error, UnicodeDecodeError) as error:
            # This look takes no lock, so any other error may be a write in progress.
            if _error_name(error) == "SQLITE_NOTADB":
                raise self._foreign() from None

    @classmethod
    def create(cls, path: Path, records: Sequence[bytes]) -> "Journal":
        """The file appears whole or not at all. Raises FileExistsError rather than replace one."""
        with draft_of(path) as draft:
            try:
                with closing(sqlite3.connect(draft)) as db, db:
                    db.execute(f"PRAGMA application_id = {_OURS}")
                    db.execute(f"PRAGMA user_version = {FORMAT}")
                    db.execute("CREATE TABLE records (number INTEGER PRIMARY KEY, body, checksum)")
                    db.executemany(_ADD, _rows(records, 0))
                placed = move_without_replacing(draft, path)
            except sqlite3.Error as error:
                raise InputError(f"cannot write '{path}': {error}") from None
        if not placed:
            raise FileExistsError(path)
        return cls(path)

    def read(self) -> News:
        """The records that have not been read yet, or all of them if the file was replaced."""
        with self._transaction("BEGIN", _("cannot read it")) as db:
            self._check_format(db)
            news, stamp = self._news(db), self._look()
        if news.whole:
            self.forget()
        self._note(news.records, stamp)
        return news

    def add(self, records: Sequence[bytes]) -> bool:
        """Put all of these on disk, or none. False if the file no longer ends as it was read."""
        with self._transaction(
            "BEGIN IMMEDIATE", _("cannot save, so the command was not done")
        ) as db:
            version = self._check_format(db)
            if any(self._news(db)):
                return False
            if version < FORMAT:  # So that an earlier release asks for an upgrade.
                db.execute(f"PRAGMA user_version = {FORMAT}")
            db.executemany(_ADD, _rows(records, len(self._checksums)))
            db.execute("COMMIT")
        self._note(records, self._look())
        return True

    def forget(self) -> None:
        """Make the next read start from record 0."""
        self._checksums = []

    def copy(self) -> bytes:
        """The file, as it is between two writes."""
        with self._transaction("BEGIN", _("cannot read it")) as db:
            self._check_format(db)
            return db.serialize()

    def _note(self, records: Sequence[bytes], stamp: object) -> None:
        self._checksums += [row[2] for row in _rows(records, len(self._checksums))]
        self._stamp = stamp

    def _news(self, db: sqlite3.Connection) -> News:
        known = len(self._checksums)
        if known and self._look() == self._stamp:
            rows = self._checked(db, known - 1)
            if rows and rows[0][2] == self._checksums[-1]:
                return News([row[1] for row in rows[1:]], whole=False)
        rows = self._all_checked(db)
        follows = known > 0 and [row[2] for row in rows[:known]] == self._checksums
        return News([row[1] for row in rows[known if follows else 0 :]], whole=not follows)

    def _all_checked(self, db: sqlite3.Connection) -> list[tuple[int, bytes, int]]:
        # A view or a trigger would be the file's own program, which might never end.
        parts = db.execute("SELECT type FROM sqlite_master WHERE type IN ('view', 'trigger')")
        if parts.fetchall() or db.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
            raise DamagedError(self.path)
        return self._checked(db, 0)

    def _checked(self, db: sqlite3.Connection, first: int) -> list[tuple[int, bytes, int]]:
        rows = db.execute(_READ, (first,)).fetchall()
        bodies = [body for _, body, _ in rows if isinstance(body, bytes)]
        if rows != _rows(bodies, first):
            raise DamagedError(self.path)
        return rows

    def _look(self) -> object:
        try:
            file = self.path.stat()
        except OSError:
            return object()
        return file.st_ino, file.st_size, file.st_mtime_ns, file.st_ctime_ns

    @contextmanager
    def _transaction(self, begin: str, failing: str) -> Iterator[sqlite3.Connection]:
        """Closing the connection takes back whatever was not committed."""
        try:
            self._drop_needless_journal()
            uri = f"{self._uri}?mode=rw"
            with closing(sqlite3.connect(uri, timeout=10, isolation_level=None, uri=True)) as db:
                db.execute("PRAGMA synchronous = FULL")
                db.execute(begin)
                yield db
        except (sqlite3.Error, UnicodeDecodeError) as error:
            if not self.path.exists():
                raise self._fault(f"{failing}: the file has been moved or deleted") from None
            if _error_name(error) == "SQLITE_NOTADB":
                raise self._foreign() from None
            if _error_name(error).startswith(_BROKEN):
                raise DamagedError(self.path) from None
            raise self._fault(f"{failing}: {error}") from None

    def _drop_needless_journal(self) -> None:
        """SQLite would apply a crash's journal to any file of this name, such as a backup.

        A save that is whole by itself needs no rolling back, whichever file the journal was for.
        """
        journal = Path(f"{self.path.resolve()}-journal")
        if not (os.path.lexists(journal) and self._has_hot_journal()):
            return
        with (
            suppress(sqlite3.Error, UnicodeDecodeError, DamagedError, OSError),
            closing(sqlite3.connect(f"{self._uri}?immutable=1", uri=True)) as db,
        ):
            self._all_checked(db)
            journal.unlink()

    def _has_hot_journal(self) -> bool:
        """Whether it was left by a crash, and is not that of a write in progress."""
        try:
            with closing(sqlite3.connect(f"{self._uri}?mode=ro", timeout=10, uri=True)) as db:
                db.execute("PRAGMA schema_version")
        except sqlite3.Error as error:
            return _error_name(error) == "SQLITE_READONLY_ROLLBACK"
        return False

    def _check_file(self) -> None:
        try:
            if self.path.exists() and not self.path.is_file():
                raise self._fault(_("this is a folder or a device, not a saved game"))
            size = self.path.stat().st_size
        except OSError as error:
            raise self._fault(_("cannot read it: {cause}", cause=error.strerror)) from None
        if not size:
            raise self._fault(
                _("this file is empty, not a saved game; delete it or pick a new name")
            )
        if not os.access(self.path, os.R_OK):
            raise self._fault("cannot read it: Permission denied")
        if size < _HEADER and self.path.read_bytes().startswith(b"SQLite"):  # It can hold no lock.
            raise DamagedError(self.path)

    def _check_format(self, db: sqlite3.Connection) -> int:
        if db.execute("PRAGMA application_id").fetchone() != (_OURS,):
            raise self._foreign()
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
        if version > FORMAT:
            raise NewerError(self.path, version)
        return version

    def _foreign(self) -> InputError:
        hint = _("a map goes after --map") if self.path.suffix in (".yaml", ".yml") else ""
        return InputError(
            _("this is not a ptwgen saved game"), Place(str(self.path)), flag_hint=hint
        )

    def _fault(self, cause: str) -> InputError:
        return InputError(cause, Place(str(self.path)))


def file_uri(path: PurePath) -> str:
    """SQLite allows no host in a URI, so a Windows server's name goes in the path."""
    name = path.as_posix().removeprefix("//?/") if path.drive else path.as_posix()
    if name.startswith("UNC/"):
        name = f"/{name.removeprefix('UNC')}"
    return "file://" + quote(os.fsencode(name if name.startswith("/") else f"/{name}"), safe="/:")


def checksum(number: int, body: bytes) -> int:
    return zlib.crc32(body, number)


def _rows(records: Sequence[bytes], first: int) -> list[tuple[int, bytes, int]]:
    return [(number, body, checksum(number, body)) for number, body in enumerate(records, first)]


def _error_name(error: Exception) -> str:
    """Text that cannot be decoded has no SQLite code, and is damage."""
    return getattr(error, "sqlite_errorname", "SQLITE_CORRUPT")
