"""Claims from the desk and from photos, in a table that is only ever added to.

It uses SQLite's rollback journal, since a WAL would be left behind when a folder is copied.
"""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import datetime
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from scatterkit.base.files import write_files
from scatterkit.base.locks import require_folder
from scatterkit.base.problems import Fault, refusal
from scatterkit.base.records import read_record, record_bytes
from scatterkit.event.history import RECORDS

if TYPE_CHECKING:
    import sqlite3

STORE_FILE = f"{RECORDS}/lines.sqlite"
COUNT_FILE = f"{RECORDS}/lines.json"  # how many lines the store has had at the least
_VERSION = 2
_FIRST_SCHEMA = """CREATE TABLE edits (
    id INTEGER PRIMARY KEY, round TEXT NOT NULL, "table" TEXT NOT NULL, player TEXT NOT NULL,
    card TEXT NOT NULL, slot INTEGER NOT NULL, text TEXT NOT NULL, author TEXT NOT NULL,
    replaces INTEGER NOT NULL, sheet_text TEXT NOT NULL, photo TEXT NOT NULL, turn INTEGER,
    evidence TEXT NOT NULL, token TEXT UNIQUE, time TEXT NOT NULL, picture BLOB
)"""
_UPGRADES = {
    1: [_FIRST_SCHEMA],
    2: [
        "ALTER TABLE edits ADD player_id TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE edits ADD card_id TEXT NOT NULL DEFAULT ''",
        "DROP INDEX IF EXISTS one_successor",
    ],
}


class Row(NamedTuple):
    """A claim as it is stored, with its player and its card as they were called at the time."""

    id: int
    time: str
    round: str
    table: str
    player: str
    card: str
    slot: int
    text: str
    author: str
    turn: int | None
    sheet_text: str
    replaces: int
    photo: str
    evidence: str
    token: str | None
    player_id: str = ""  # none in schema 1, or where there is no roster
    card_id: str = ""

    @property
    def mark(self) -> tuple[object, ...]:
        """The same in any copy of the store."""
        return self.time, self.round, self.player, self.card, self.slot, self.text, self.token


def _columns(fields: Sequence[str]) -> str:
    return ", ".join(f'"{name}"' for name in fields)


class Store:
    def __init__(self, folder: Path, file: Path | None = None) -> None:
        self.folder, self.path = folder, file or folder / STORE_FILE

    def rows(self, start: int = 0) -> list[Row]:
        """From this id on."""
        if not self.path.exists():
            return []
        with self._opened() as db:
            return _rows(db, start)

    def picture(self, number: int) -> bytes | None:
        if not self.path.exists():
            return None
        with self._opened() as db:
            row = db.execute("SELECT picture FROM edits WHERE id = ?", [number]).fetchone()
        return row[0] if row else None

    def require(self, rows: Sequence[Row]) -> None:
        """Refuse a store with fewer lines than it once had, since games would go missing."""
        count, lines = self.folder / COUNT_FILE, rows[-1].id if rows else 0
        if count.exists() and lines < read_record(count)["lines"]:
            cause = "It holds the lines from the desk and from photos, and " + (
                "is older than the rest of the folder." if lines else "is missing or empty."
            )
            fix = f"Put it back from a copy. To go on without those lines, delete {COUNT_FILE}."
            raise refusal(self.path, cause, fix, kind=Fault.DISK)

    @contextmanager
    def writing(self) -> Iterator["Writer"]:
        """No other program writes meanwhile. It is all on the disk when the block ends, or none."""
        require_folder(self.folder)
        self.path.parent.mkdir(exist_ok=True)
        with self._opened() as db, db:
            # Without these, a commit that has been acknowledged can be lost in a power cut.
            db.execute("PRAGMA synchronous = EXTRA")
            db.execute("PRAGMA fullfsync = ON")
            db.execute("BEGIN IMMEDIATE")
            for version in range(_version(db) + 1, _VERSION + 1):
                for statement in (*_UPGRADES[version], f"PRAGMA user_version = {version}"):
                    db.execute(statement)
            yield (writer := Writer(db))
        if writer.added and not (self.folder / COUNT_FILE).exists():
            write_files({self.folder / COUNT_FILE: record_bytes({"lines": writer.added})})

    @contextmanager
    def _opened(self) -> Iterator["sqlite3.Connection"]:
        import sqlite3

        try:
            with closing(sqlite3.connect(self.path, timeout=30)) as db:
                if _version(db) > _VERSION:
                    cause = "This file is from a newer scatterkit."
                    raise refusal(self.path, cause, "Upgrade scatterkit to open it.")
                yield db
        except sqlite3.Error as error:
            cause = f"It cannot be used ({error})."
            fix = "Close it in other programs, or restore it from a copy."
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in (
                sqlite3.SQLITE_FULL,
                sqlite3.SQLITE_IOERR,
            ):
                cause, fix = "The disk is full, or failing.", "Free some space and try again."
            raise refusal(self.path, cause, fix, kind=Fault.DISK) from None


class Writer:
    def __init__(self, db: "sqlite3.Connection") -> None:
        self._db, self.added = db, 0

    def rows(self, start: int) -> list[Row]:
        return _rows(self._db, start)

    def add(self, rows: Sequence[Row], pictures: Sequence[bytes | None] = ()) -> None:
        now = datetime.now().isoformat(" ", "seconds")
        places = "?, " * len(Row._fields)
        insert = f"INSERT INTO edits ({_columns(Row._fields)}, picture) VALUES ({places}?)"
        for row, picture in zip_longest(rows, pictures):
            self.added = self._db.execute(insert, [None, now, *row[2:], picture]).lastrowid or 0

    def pin(self, rows: Sequence[Row]) -> None:
        """Give rows of schema 1 the ids, the table and the turn that they were taken to have."""
        self._db.executemany(
            'UPDATE edits SET player_id = ?, card_id = ?, "table" = ?, turn = ? WHERE id = ?',
            [(row.player_id, row.card_id, row.table, row.turn, row.id) for row in rows],
        )


def _version(db: "sqlite3.Connection") -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _rows(db: "sqlite3.Connection", start: int) -> list[Row]:
    if not (version := _version(db)):
        return []
    columns = _columns(Row._fields if version > 1 else Row._fields[:-2])
    found = db.execute(f"SELECT {columns} FROM edits WHERE id >= ? ORDER BY id", [start])
    return [Row(*row) for row in found]
