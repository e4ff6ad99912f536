"""Lines from the desk and from photos, as a table of edits that is only ever added to.

It uses SQLite's rollback journal, since a WAL would be left behind when a folder is copied.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import datetime
from itertools import starmap, zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from scatterkit.base.problems import refusal
from scatterkit.event.history import RECORDS
from scatterkit.game.cards import card_key
from scatterkit.game.players import Roster, name_key

if TYPE_CHECKING:
    import sqlite3

STORE_FILE = f"{RECORDS}/lines.sqlite"
_VERSION = 1
_SCHEMA = f"""
CREATE TABLE IF NOT EXISTS edits (
    id INTEGER PRIMARY KEY, round TEXT NOT NULL, "table" TEXT NOT NULL, player TEXT NOT NULL,
    card TEXT NOT NULL, slot INTEGER NOT NULL, text TEXT NOT NULL, author TEXT NOT NULL,
    replaces INTEGER NOT NULL, sheet_text TEXT NOT NULL, photo TEXT NOT NULL, turn INTEGER,
    evidence TEXT NOT NULL, token TEXT UNIQUE, time TEXT NOT NULL, picture BLOB
);
CREATE UNIQUE INDEX IF NOT EXISTS one_successor
    ON edits (round, player, card, slot, photo = '', replaces);
PRAGMA user_version = {_VERSION};
"""

LineKey = tuple[str, str, str, int]  # round, player's name key, card's key, and slot from 1


class Edit(NamedTuple):
    round: str
    table: str  # used only where no event says who sits where
    player: str
    card: str  # empty for a table's own count
    slot: int
    text: str
    author: str  # a photo's name, or who typed it
    replaces: int = 0  # the edit before it. Typed and read lines each have a chain of their own.
    sheet_text: str = ""  # what the files said for this line when it was typed
    photo: str = ""  # a hash of the photo; empty if it was typed
    turn: int | None = None
    evidence: str = ""  # what the recogniser saw, as JSON
    token: str | None = None  # chosen by a phone, so that sending again saves nothing twice
    time: str = ""
    id: int = 0

    def key(self, roster: Roster) -> LineKey:
        return self.round, name_key(roster.name_of(self.player)), card_key(self.card), self.slot


_COLUMNS = ", ".join(f'"{name}"' for name in Edit._fields)


class ClashError(Exception):
    """Somebody else changed the line first."""


def latest(edits: Iterable[Edit], roster: Roster, *, read: bool) -> dict[LineKey, Edit]:
    """Each line's last reading from a photo, or its last typed edit."""
    return {edit.key(roster): edit for edit in edits if bool(edit.photo) == read}


class Store:
    def __init__(self, folder: Path) -> None:
        self.path = folder / STORE_FILE

    def edits(self, after: int = 0) -> list[Edit]:
        if not self.path.exists():
            return []
        with self._opened() as db:
            return list(
                starmap(Edit, db.execute(f"SELECT {_COLUMNS} FROM edits WHERE id > ?", [after]))
            )

    def picture(self, number: int) -> bytes | None:
        if not self.path.exists():
            return None
        with self._opened() as db:
            row = db.execute("SELECT picture FROM edits WHERE id = ?", [number]).fetchone()
        return row[0] if row else None

    def add(self, edits: Sequence[Edit], pictures: Sequence[bytes | None] = ()) -> list[Edit]:
        """All or none. Once this returns, they are on the disk."""
        now, saved = datetime.now().isoformat(" ", "seconds"), []
        insert = f"INSERT INTO edits ({_COLUMNS}, picture) VALUES ({'?, ' * len(Edit._fields)}?)"
        self.path.parent.mkdir(exist_ok=True)
        with self._opened() as db, db:
            for edit, picture in zip_longest(edits, pictures):
                number = db.execute(insert, [*edit[:-2], now, None, picture]).lastrowid
                saved.append(edit._replace(time=now, id=number or 0))
        return saved

    @contextmanager
    def _opened(self) -> Iterator["sqlite3.Connection"]:
        import sqlite3

        try:
            with closing(sqlite3.connect(self.path, timeout=30)) as db:
                (version,) = db.execute("PRAGMA user_version").fetchone()
                if version > _VERSION:
                    cause = "This file is from a newer scatterkit."
                    raise refusal(self.path, cause, "Upgrade scatterkit to open it.")
                if not version:
                    db.executescript(_SCHEMA)
                yield db
        except sqlite3.IntegrityError:
            raise ClashError from None
        except sqlite3.Error as error:
            if re.search("full|I/O", str(error)):
                raise refusal(
                    self.path, "The disk is full, or failing.", "Free some space and try again."
                ) from None
            fix = "Close it in other programs, or restore it from a copy."
            raise refusal(self.path, f"It cannot be used ({error}).", fix) from None
