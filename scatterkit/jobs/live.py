"""An event that stays scored while people and programs go on changing it."""

import hashlib
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from stat import S_ISREG

from scatterkit.base.problems import Findings, Notice, Problem
from scatterkit.event.folder import EVENT_FILE
from scatterkit.event.history import RECORDS
from scatterkit.event.seats import Seating
from scatterkit.game.scores import Scores
from scatterkit.jobs.changing import Evening
from scatterkit.jobs.load import OnFile, read_files, with_edits
from scatterkit.jobs.request import Request
from scatterkit.jobs.status import Overview, overview
from scatterkit.lines.store import Edit, Store

_REST = 0.25  # the fewest seconds between scorings, so that saves do not queue behind them


@dataclass(frozen=True)
class Snapshot:
    version: str
    evening: Evening
    scores: Scores
    problems: Sequence[Problem] = ()  # if any, the rest is from before they arose
    last_edit: int = 0

    @cached_property
    def overview(self) -> Overview:
        return overview(self.evening, self.scores)

    @cached_property
    def seating(self) -> Seating:
        return self.evening.as_played()


class Live:
    def __init__(self, folder: Path) -> None:
        self.folder, self.store = folder, Store(folder)
        self.edits: list[Edit] = []
        self.on_file: OnFile | None = None
        self.problems: Sequence[Problem] = ()
        self._signature: object = None
        self._warnings: list[Notice] = []
        self._snapshot: Snapshot | None = None
        self._rested = 0.0
        self._scoring, self._reading, self._catching_up = (threading.Lock() for _ in range(3))

    def files(self, *, wait: bool = True) -> OnFile | None:
        """The latest that could be read. It is read again only if a file has changed."""
        if self._reading.acquire(blocking=wait or not self.on_file):
            try:
                self._read_files()
            finally:
                self._reading.release()
        return self.on_file

    def _read_files(self) -> None:
        signature = _signature(self.folder)
        if signature != self._signature and (self.folder / EVENT_FILE).exists():
            findings = Findings()
            with findings.gather():
                on_file = read_files(Request(event=self.folder), findings)
                findings.stop_if_refused()
                self.on_file, self._warnings = on_file, findings.warnings
            self._signature, self.problems = signature, list(dict.fromkeys(findings.problems))

    def catch_up(self) -> list[Edit]:
        """Every edit so far, whichever program made it."""
        with self._catching_up:
            self.edits += self.store.edits(self.edits[-1].id if self.edits else 0)
            return self.edits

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
        on_file, old, findings = self.files(), self._snapshot, Findings(warnings=[*self._warnings])
        with findings.gather():
            self.catch_up()
        edits = self.edits[:]
        last = edits[-1].id if edits else 0
        version = hashlib.sha256(
            ascii([self._signature, last, findings.problems]).encode()
        ).hexdigest()[:12]
        if not on_file or not on_file.scope.event or (old and old.version == version):
            return
        with findings.gather():
            inputs = with_edits(on_file, edits, findings, may_be_empty=True)
            new = Snapshot(
                version,
                Evening(on_file.scope.event, inputs),
                Scores(inputs.contest),
                self.problems,
                last,
            )
            self._snapshot = new if new.overview else None  # which may refuse, too
        if findings.problems:
            problems = list(dict.fromkeys([*self.problems, *findings.problems]))
            self._snapshot = old and replace(old, version=version, problems=problems)
            self.problems = self.problems if old else problems


def _signature(folder: Path) -> list[tuple[str, int, int]]:
    found = []
    for path in [*sorted(folder.iterdir()), folder / RECORDS / "printed.json"]:
        with suppress(OSError):  # it has just been replaced
            if not path.name.startswith((".", "~$")) and S_ISREG((facts := path.stat()).st_mode):
                found.append((path.name, facts.st_mtime_ns, facts.st_size))
    return found
