"""An event that stays scored while people and programs go on changing it."""

import hashlib
import os
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from scatterkit.base.locks import require_folder
from scatterkit.base.problems import Findings, InputError, Notice, Problem
from scatterkit.base.translation import counted
from scatterkit.event.folder import EVENT_FILE, RULINGS_FILE
from scatterkit.event.history import RECORDS
from scatterkit.event.stages import STAGES_FILE
from scatterkit.game.questions import Question
from scatterkit.game.scores import Scores
from scatterkit.jobs.load import FilesRead, Inputs, read_files, with_store
from scatterkit.jobs.records import remember, warn_of_store_copies
from scatterkit.jobs.referrals import Referred, referred
from scatterkit.jobs.request import Request
from scatterkit.jobs.status import Overview, overview
from scatterkit.lines.ledger import Ledger
from scatterkit.lines.store import COUNT_FILE, STORE_FILE, Row, Store, Writer

Signature = list[tuple[str, int, int, int]]  # each file's name, time, size and inode
NO_EVENT = Problem("The desk", "There is no event yet.", "The organiser starts one first.")
_DECISIONS = {RULINGS_FILE, Path(STAGES_FILE).name}
_REST = 0.15  # the fewest seconds between scorings, so that saves do not queue behind them


@dataclass(frozen=True)
class Snapshot:
    version: str
    inputs: Inputs
    scores: Scores
    problems: Sequence[Problem] = ()  # if any, the rest is from before they arose
    last_line: int = 0
    earlier_wall: Scores | None = None

    @cached_property
    def overview(self) -> Overview:
        return overview(self.inputs, self.scores)

    @cached_property
    def referrals(self) -> list[Referred]:
        return [*referred(self.inputs, self.scores)]

    @cached_property
    def questions(self) -> list[Question]:
        """The scorer's own, but for those that a table has passed on."""
        taken = {one.question.id for one in self.referrals if one.question}
        return [question for question in self.scores.questions if question.id not in taken]

    @cached_property
    def wall(self) -> Scores:
        """Under the names that the room may see."""
        return self.scores.for_the_wall(self.earlier_wall)


class Known(NamedTuple):
    """The files as they could last be read, and the store's lines under their names."""

    files: FilesRead
    ledger: Ledger


class Live:
    def __init__(self, folder: Path) -> None:
        self.folder, self.store = folder, Store(folder)
        self.rows: list[Row] = []
        self.problems: Sequence[Problem] = ()
        self.storing = threading.RLock()  # held to bring the ledger up to date, or to add to it
        self._known: Known | None = None
        self._signature: Signature | None = None
        self._unreadable: Sequence[Problem] = ()  # these last until a file changes
        self._warnings: list[Notice] = []
        self._lost: list[Notice] = []
        self._snapshot: Snapshot | None = None
        self._rested = 0.0
        self._scoring, self._reading = threading.Lock(), threading.Lock()

    def known(self) -> Known:
        """The files are read again only if one has changed."""
        require_folder(self.folder)
        if _signature(self.folder) != self._signature or not self._known:
            with self._reading:
                self._read_files()
        if not self._known:
            raise InputError(*self.problems or [NO_EVENT])
        return self._known

    def _read_files(self) -> None:
        signature = _signature(self.folder)
        if signature != self._signature and (self.folder / EVENT_FILE).exists():
            findings = Findings()
            with findings.gather():
                known = self._known if self._only_decisions_differ(signature) else None
                files = read_files(
                    Request(event=self.folder), findings, None, known and known.files
                )
                findings.stop_if_refused()
                self._adopt(files, same_plan=bool(known))
                warn_of_store_copies(self.folder, self.rows, findings)
                self._warnings = findings.warnings
            self._signature = signature
            self.problems = self._unreadable = list(dict.fromkeys(findings.problems))

    def _only_decisions_differ(self, signature: Signature) -> bool:
        """Tables rule and agree all through a read-out, and most of the room is untouched by it."""
        if not self._signature or self._unreadable:
            return False
        return {name for name, *_ in {*signature} ^ {*self._signature}} <= _DECISIONS

    def _adopt(self, files: FilesRead, *, same_plan: bool) -> None:
        event = files.scope.event
        with self.storing:
            ledger = self._known.ledger if self._known and same_plan else None
            if ledger and ledger.event.stages.moved == event.stages.moved:
                ledger.event = event
            else:
                with suppress(InputError):  # it is tried again at every save and scoring
                    self._take(self.store.rows())  # older rows may have been given their ids
                ledger = Ledger(event, self.rows)
            self._known = Known(files, ledger)

    def catch_up(self, store: Store | Writer) -> Known:
        """Take in every line so far, whichever program stored it. The store may be another."""
        with self.storing:
            assert self._known
            last = self.rows[-1:]
            rows = store.rows(last[0].id if last else 0)
            if [row.mark for row in rows[: len(last)]] != [row.mark for row in last]:
                self._take(store.rows(0))
                self._known = self._known._replace(
                    ledger=Ledger(self._known.ledger.event, self.rows)
                )
            else:
                self.rows += rows[len(last) :]
                self._known.ledger.take(rows[len(last) :])
            self.store.require(self.rows)
            return self._known

    def _take(self, rows: list[Row]) -> None:
        """These in place of all that were known."""
        self.store.require(rows)
        lost = {row.mark for row in self.rows} - {row.mark for row in rows}
        if lost:
            cause = f"it has been replaced, by one that lacks {counted(len(lost), 'saved line')}."
            self._lost = [Notice(STORE_FILE, cause, "Put the right one back, or enter them again.")]
        self.rows = rows

    def forget(self) -> None:
        """Something outside the folder has changed, so everything is worked out again."""
        with self._scoring:
            self._signature = self._snapshot = None

    @property
    def latest(self) -> Snapshot | None:
        """As last scored, for whoever must not wait."""
        return self._snapshot

    def now(self, *, fresh: bool = False) -> Snapshot | None:
        """None until the event has been readable. Unless `fresh`, it may be a moment old."""
        patient = fresh or not self._snapshot
        if (patient or time.monotonic() > self._rested) and self._scoring.acquire(blocking=patient):
            start = time.monotonic()
            try:
                self._score()
            finally:
                end = time.monotonic()
                self._rested = end + max(_REST, (end - start) / 2)
                self._scoring.release()
        return self._snapshot

    def _score(self) -> None:
        old, findings = self._snapshot, Findings()
        if not old and not (self.folder / EVENT_FILE).exists():
            return
        with findings.gather():
            self.known()
            with self.storing:
                files, ledger = self.catch_up(self.store)
                pads, last = dict(ledger.pads), self.rows[-1] if self.rows else None
            version = _digest(self._signature, last and (last.id, last.mark))
            if old and old.version == version:
                return
            findings.warnings += [*self._warnings, *self._lost]
            inputs = with_store(files, pads, findings, may_be_empty=True)
            scores = Scores(inputs.contest, earlier=old.scores if old else None)
            wall = vars(old).get("wall", old.earlier_wall) if old else None
            self.problems = self._unreadable
            new = Snapshot(version, inputs, scores, self.problems, last.id if last else 0, wall)
            self._snapshot = new if new.overview else None  # which may refuse, too
            if not old or old.inputs.files is not files:
                with suppress(InputError):  # a folder that cannot be written can still be shown
                    remember(inputs)
        if findings.problems:
            problems = list(dict.fromkeys([*self._unreadable, *findings.problems]))
            self._snapshot = old and replace(old, version=_digest(problems), problems=problems)
            self.problems = self.problems if old else problems


def _digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:12]


def _signature(folder: Path) -> Signature:
    """What tells that a file has changed. Of the store, it says only whether there is one."""
    ours = {
        Path(STORE_FILE).name,
        f"{Path(STORE_FILE).name}-journal",
        Path(COUNT_FILE).name,
        "desk.lock",
        "rulings.json",
    }
    found = [(STORE_FILE, 0, 0, 0)] if (folder / STORE_FILE).exists() else []
    for home in (folder, folder / RECORDS):
        with suppress(OSError), os.scandir(home) as entries:
            for entry in entries:
                with suppress(OSError):  # it has just been replaced
                    if (
                        not entry.name.startswith((".", "~$"))
                        and entry.name not in ours
                        and entry.is_file()
                    ):
                        facts = entry.stat()
                        found.append((entry.name, facts.st_mtime_ns, facts.st_size, facts.st_ino))
    return sorted(found)
