"""Reading photos into the store."""

import hashlib
import os
from collections import defaultdict, deque
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from scatterkit.base import limits
from scatterkit.base.files import read_bytes
from scatterkit.base.locks import locked
from scatterkit.base.problems import Findings, InputError, Problem, refusal
from scatterkit.event.folder import EVENT_FILE, find_event, load_event
from scatterkit.event.history import RECORDS
from scatterkit.game.players import Roster
from scatterkit.game.tables import natural
from scatterkit.lines.store import Edit, LineKey, Store
from scatterkit.sheets.paths import matching

if TYPE_CHECKING:
    from scatterkit.scan.pages import ReadPage
    from scatterkit.scan.pictures import Grey
    from scatterkit.scan.recogniser import Recogniser

_WORKERS = min(4, os.cpu_count() or 1)  # each takes some 150 MB


class Acknowledged(NamedTuple):
    """A page that is in the store."""

    file: str
    round: str
    player: str
    lines: list[LineKey]
    again: bool = False  # this very photo had been read before
    replaced: str = ""  # another photo that these lines had been read from


Photo = tuple[str, Callable[[], bytes]]  # its name, and a way to get it when its turn comes
Receipt = Acknowledged | Problem


def photo_home(event: Path | None, given: Sequence[Path]) -> Path:
    """The event's folder, or else the one in which a single game's pads were printed."""
    if not (event and (event / RECORDS / "prints").is_dir()) and (
        folder := find_event(event, given)
    ):
        return folder
    for start in [event] if event else [*given, Path()]:
        for folder in (start, *start.parents, *start.resolve().parents):
            if folder.is_dir() and (folder / RECORDS / "prints").is_dir():
                return folder
    fix = "Run this in the folder where print-pads wrote them, or name it with --event."
    raise refusal(Path.cwd(), "No pads with corner marks have been printed here.", fix)


def photos_in(given: Iterable[Path], findings: Findings) -> list[Photo]:
    from scatterkit.scan.pictures import SUFFIXES

    photos = []
    for path in given:
        if path.is_dir():
            found = [p for p in path.rglob("*") if p.is_file() and not p.name.startswith(".")]
            for other in (p for p in found if p.suffix.lower() not in SUFFIXES):
                findings.note(f"Skipped {other}: it is no photo.")
            found = [p for p in found if p.suffix.lower() in SUFFIXES and not _is_our_print(p)]
        else:
            found = matching(path)
        if not found:
            findings.refuse(path, "No photo was found here.", "Check the name.")
        photos += sorted(found, key=lambda photo: natural(str(photo)))
    findings.stop_if_refused()
    return [(str(p), partial(read_bytes, p, limits.PHOTO_BYTES)) for p in dict.fromkeys(photos)]


def _is_our_print(path: Path) -> bool:
    """The empty pads themselves would wipe out what was read from the filled ones."""
    return path.suffix.lower() == ".pdf" and b"/Creator (scatterkit)" in path.read_bytes()


class Scanner:
    def __init__(self, home: Path, model: Path | None = None) -> None:
        from scatterkit.scan.model import find_model

        self.home, self.store, self.weights = home, Store(home), find_model(model)

    @cached_property
    def recogniser(self) -> "Recogniser":
        from scatterkit.scan.recogniser import Recogniser

        return Recogniser(self.weights)

    def scan(
        self,
        files: Iterable[Photo],
        player: str = "",
        round_: str = "",
        tables: Collection[tuple[str, str]] | None = None,
    ) -> Iterator[Receipt]:
        """Each page is in the store by the time that it is yielded, so stopping loses nothing.

        With `tables`, each a round and a table, the pages of any other are left out.
        """
        from scatterkit.scan.pages import Room, read_photo
        from scatterkit.scan.prints import Prints

        event = load_event(self.home, Findings()) if (self.home / EVENT_FILE).exists() else None
        self.roster, prints = event.roster if event else Roster(), Prints(self.home)
        player = self.roster.pick(player) if event and player else player
        self.tables = tables
        self.read, self.seen = dict[LineKey, Edit](), 0
        self.by_photo: dict[str, list[Edit]] = defaultdict(list)
        self._catch_up()
        recogniser, waiting = (
            self.recogniser,
            deque[tuple[str, "Future[list[ReadPage | Problem]]"]](),
        )
        with ThreadPoolExecutor(_WORKERS) as pool:
            for name, mark, picture in _pictures(
                files, lambda mark: self._is_known(mark) and not (player or round_)
            ):
                if isinstance(picture, Problem):
                    yield picture
                elif picture is None:
                    yield from self._again(name, mark)
                else:
                    room = Room(
                        event,
                        [] if event else sorted({e.player for e in self.read.values()}),
                        player,
                        round_,
                    )
                    waiting.append(
                        (mark, pool.submit(read_photo, name, picture, prints, recogniser, room))
                    )
                # With no roster, a page's name is matched against those of the pages before it.
                while len(waiting) > (_WORKERS if event else 0):
                    yield from self._keep(*waiting.popleft())
            while waiting:
                yield from self._keep(*waiting.popleft())

    def _catch_up(self) -> None:
        for edit in self.store.edits(self.seen):
            self.seen = edit.id
            if edit.photo:
                edit = edit._replace(evidence=edit.evidence[:1])  # only whether it has any
                self.read[edit.key(self.roster)] = edit
                self.by_photo[edit.photo].append(edit)

    def _is_known(self, mark: str) -> bool:
        """A photo is read afresh if its lines went with a wrong page that took their place."""
        edits = self.by_photo.get(mark, ())
        return any(self.read[edit.key(self.roster)].evidence for edit in edits)

    def _again(self, name: str, mark: str) -> Iterator[Acknowledged]:
        pads = defaultdict(list)
        for edit in self.by_photo[mark]:
            if self.read[key := edit.key(self.roster)].evidence:
                pads[edit.round, self.roster.name_of(edit.player)].append(key)
        return (Acknowledged(name, *whose, keys, again=True) for whose, keys in pads.items())

    def _keep(self, mark: str, reading: "Future[list[ReadPage | Problem]]") -> Iterator[Receipt]:
        pages = reading.result()
        with locked(self.home):
            self._catch_up()
            edits: dict[LineKey, tuple[Edit, bytes | None]] = {}
            outcomes = [
                page if isinstance(page, Problem) else self._edits_of(page, mark, edits)
                for page in pages
            ]
            columns = {(*key[:2], edit.turn) for key, (edit, _) in edits.items() if edit.turn}
            for key, old in (
                self.read.items() if edits and (columns or mark in self.by_photo) else ()
            ):
                # The photo was taken for somebody else's, or a blank pad's column for another card.
                if (
                    key not in edits
                    and old.evidence
                    and (old.photo == mark or (*key[:2], old.turn) in columns)
                ):
                    edits[key] = old._replace(text="", evidence="", replaces=old.id), None
            if edits:
                self.store.add(*map(list, zip(*edits.values(), strict=True)))
            self._catch_up()
        yield from outcomes

    def _edits_of(
        self, page: "ReadPage", mark: str, edits: dict[LineKey, tuple[Edit, bytes | None]]
    ) -> Receipt:
        if self.tables is not None and (page.round, page.table) not in self.tables:
            cause = (
                f"This is a pad of round {page.round}, table {page.table}, "
                "which this link cannot send."
            )
            return Problem(page.name, cause, "Give it to the organiser.")
        own = {}
        for card, slot, turn, (evidence, picture) in page.lines:
            text = evidence.candidates[0].text if evidence.candidates else ""
            edit = Edit(
                page.round,
                page.table,
                page.player,
                card,
                slot,
                text,
                page.name,
                photo=mark,
                turn=turn,
                evidence=evidence.as_json(),
            )
            before = self.read.get(key := edit.key(self.roster))
            own[key] = edit._replace(replaces=before.id if before else 0), picture
        had = sum(bool(self.read[key].text) for key in own if key in self.read)
        if had > 3 and not any(edit.text for edit, _ in own.values()):
            cause = f"This copy of {page.player}'s page is empty, and a filled one has been read."
            return Problem(
                page.name,
                cause,
                "It was left out. If the filled one was somebody else's, scan that with --player.",
            )
        edits |= own
        earlier = (self.read[key] for key in own if key in self.read)
        replaced = next((e.author for e in earlier if e.text and e.photo != mark), "")
        return Acknowledged(page.name, page.round, page.player, list(own), replaced=replaced)


def _pictures(
    files: Iterable[Photo], known: Callable[[str], bool]
) -> Iterator[tuple[str, str, "Grey | Problem | None"]]:
    """Each page's name and hash, with no picture if it is known already."""
    from scatterkit.scan.pictures import pages_of

    for file, contents in files:
        try:
            data = contents()
            digest = hashlib.sha256(data).hexdigest()[:16]
            for number, (name, picture) in enumerate(pages_of(file, data)):
                mark = f"{digest}:{number}"
                try:
                    yield name, mark, None if known(mark) else picture()
                except InputError as error:
                    yield name, mark, error.problems[0]
        except InputError as error:
            yield file, "", error.problems[0]
