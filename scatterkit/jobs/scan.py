"""Reading photos into the store."""

import hashlib
import os
from collections import defaultdict, deque
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from rapidfuzz import fuzz

from scatterkit.base import limits
from scatterkit.base.files import read_bytes
from scatterkit.base.locks import require_folder
from scatterkit.base.problems import Findings, InputError, Problem, refusal
from scatterkit.event.folder import event_in, find_event
from scatterkit.event.history import RECORDS
from scatterkit.game.players import name_key
from scatterkit.game.tables import natural
from scatterkit.lines.claims import Claim, Source
from scatterkit.lines.ledger import Ledger
from scatterkit.lines.store import Row, Store
from scatterkit.scan.unread import NotTheirs, OtherWriting
from scatterkit.sheets.paths import matching

if TYPE_CHECKING:
    from scatterkit.scan.pages import ReadPage
    from scatterkit.scan.pictures import Grey
    from scatterkit.scan.recogniser import Recogniser

_ALIKE = 55  # percent; two readings of one line are nearly always more alike
_WORKERS = min(4, os.cpu_count() or 1)  # each takes some 150 MB


LineKey = tuple[str, str, str, int]  # a round, a name key, a card, and a slot from 1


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
        from scatterkit.scan.model import find_model, load_libraries

        load_libraries()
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
        from scatterkit.scan.pages import Owners, read_photo
        from scatterkit.scan.prints import Prints

        require_folder(self.home)
        self.ledger, prints = Ledger(event_in(self.home, Findings())), Prints(self.home)
        event = self.ledger.event if self.ledger.event.planned else None
        player = event.roster.pick(player) if event and player else player
        self.tables, self.owner_given = tables, bool(player)
        self.read, self.seen = dict[LineKey, Claim](), 0
        self.by_photo: dict[str, list[Claim]] = defaultdict(list)
        self._catch_up(self.store.rows())
        recogniser = self.recogniser
        waiting = deque[tuple[str, "Future[list[ReadPage | Problem]]"]]()
        with ThreadPoolExecutor(_WORKERS) as pool:
            for name, mark, picture in _pictures(
                files, lambda mark: self._is_known(mark) and not (player or round_)
            ):
                if isinstance(picture, Problem):
                    yield picture
                elif picture is None:
                    while waiting:  # so that the pages are told of in the order given
                        yield from self._keep(*waiting.popleft())
                    yield from self._again(name, mark)
                else:
                    owners = Owners(
                        event,
                        [] if event else sorted({e.player for e in self.read.values()}),
                        player,
                        round_,
                    )
                    waiting.append(
                        (mark, pool.submit(read_photo, name, picture, prints, recogniser, owners))
                    )
                # With no roster, a page's name is matched against those of the pages before it.
                while len(waiting) > (_WORKERS if event else 0):
                    yield from self._keep(*waiting.popleft())
            while waiting:
                yield from self._keep(*waiting.popleft())

    def _catch_up(self, rows: Sequence[Row]) -> None:
        for row in rows:
            self.seen = row.id
            if row.photo:
                claim = self.ledger.claim_of(row._replace(evidence=row.evidence[:1]))  # only if any
                self.read[_key(claim)] = claim
                self.by_photo[claim.photo].append(claim)

    def _is_known(self, mark: str) -> bool:
        """A photo is read afresh if its lines went with a wrong page that took their place."""
        return any(self.read[_key(claim)].evidence for claim in self.by_photo.get(mark, ()))

    def _again(self, name: str, mark: str) -> Iterator[Acknowledged]:
        pads = defaultdict(list)
        for claim in self.by_photo[mark]:
            if self.read[_key(claim)].evidence:
                pads[claim.round, claim.player].append(_key(claim))
        return (Acknowledged(name, *whose, keys, again=True) for whose, keys in pads.items())

    def _keep(self, mark: str, reading: "Future[list[ReadPage | Problem]]") -> Iterator[Receipt]:
        pages = reading.result()
        if all(isinstance(page, Problem) for page in pages):
            yield from (page for page in pages if isinstance(page, Problem))
            return
        with self.store.writing() as store:
            self._catch_up(store.rows(self.seen + 1))
            claims: dict[LineKey, tuple[Claim, bytes | None]] = {}
            outcomes = [
                page if isinstance(page, Problem) else self._claims_of(page, mark, claims)
                for page in pages
            ]
            columns = {(*key[:2], claim.turn) for key, (claim, _) in claims.items() if claim.turn}
            for key, old in (
                self.read.items() if claims and (columns or mark in self.by_photo) else ()
            ):
                # The photo was taken for somebody else's, or a blank pad's column for another card.
                if (
                    key not in claims
                    and old.evidence
                    and (old.photo == mark or (*key[:2], old.turn) in columns)
                ):
                    claims[key] = old._replace(text="", evidence="", replaces=old.id), None
            rows = [self.ledger.row_of(self._with_turn(claim)) for claim, _ in claims.values()]
            store.add(rows, [picture for _, picture in claims.values()])
            self._catch_up(store.rows(self.seen + 1))
        yield from outcomes

    def _with_turn(self, claim: Claim) -> Claim:
        order = self.ledger.event.order(claim.round, claim.table)
        turn = claim.turn or (order.index(claim.card) + 1 if claim.card in order else None)
        return claim._replace(turn=turn)

    def _claims_of(
        self, page: "ReadPage", mark: str, claims: dict[LineKey, tuple[Claim, bytes | None]]
    ) -> Receipt:
        if self.tables is not None and (page.round, page.table) not in self.tables:
            cause = (
                f"This is {page.player}'s pad of round {page.round}, table {page.table}. "
                "It came too late, or from another table's phone."
            )
            whose = page.round, page.table, page.player
            return NotTheirs(
                page.name, cause, "It counts only if the organiser uses it.", whose=whose
            )
        own = {}
        for printed, slot, turn, (evidence, picture) in page.lines:
            text = evidence.candidates[0].text if evidence.candidates else ""
            card = self.ledger.event.category_of(printed)
            claim = Claim(
                Source.PHOTO, page.round, page.table, page.player, card, slot, text, page.name,
                turn, printed if printed != card else "", photo=mark, evidence=evidence.as_json(),
            )  # fmt: skip
            before = self.read.get(key := _key(claim))
            own[key] = claim._replace(replaces=before.id if before else 0), picture
        had = sum(bool(self.read[key].text) for key in own if key in self.read)
        if had > 3 and not any(claim.text for claim, _ in own.values()):
            cause = f"This copy of {page.player}'s page is empty, and a filled one has been read."
            return Problem(
                page.name,
                cause,
                "It was left out. If the filled one was somebody else's, resend it as theirs.",
            )
        if not self.owner_given and (other := self._other_writing(page, own, mark)):
            return other
        claims |= own
        earlier = (self.read[key] for key in own if key in self.read)
        replaced = next((e.author for e in earlier if e.text and e.photo != mark), "")
        return Acknowledged(page.name, page.round, page.player, list(own), replaced=replaced)

    def _other_writing(
        self, page: "ReadPage", own: dict[LineKey, tuple[Claim, bytes | None]], mark: str
    ) -> OtherWriting | None:
        """A retake may have more answers than the first picture, but it still has most of those."""
        earlier = [e for key in own if (e := self.read.get(key)) and e.text and e.photo != mark]
        unlike = [e for e in earlier if fuzz.ratio(e.text, own[_key(e)][0].text) < _ALIKE]
        if len(unlike) < max(3, len(earlier) / 2):
            return None
        pairs = [(self.store.picture(e.id), own[_key(e)][1]) for e in unlike]
        return OtherWriting(
            page.name,
            f"Its writing is not that of {unlike[0].author}, which was read as {page.player}'s.",
            "Scan whichever is somebody else's by itself with --player NAME. To put this one in "
            f'the place of the other, use --player "{page.player}".',
            pictures=tuple((old, new) for old, new in pairs if old and new)[:3],
        )


def _key(claim: Claim) -> LineKey:
    return claim.round, name_key(claim.player), claim.card, claim.slot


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
