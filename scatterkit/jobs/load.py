"""The one loader: everything that `score`, `review`, `explain`, `seat` and the API read."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from scatterkit.base.problems import Findings, did_you_mean
from scatterkit.base.translation import counted, phrase
from scatterkit.deck.load import load_deck
from scatterkit.event.folder import OLD_DESK_FILE, RULINGS_FILE, Event
from scatterkit.event.house_rules import read_rules, rules_from
from scatterkit.event.seats import Seating
from scatterkit.event.stages import STAGES_FILE
from scatterkit.fit.model import with_fit
from scatterkit.game.cards import Card, card_key
from scatterkit.game.rules import HouseRules, Span
from scatterkit.game.rulings import Ruling
from scatterkit.game.scores import Contest
from scatterkit.game.tables import Table
from scatterkit.jobs.records import rulings_once_there, warn_of_store_copies
from scatterkit.jobs.request import Request, Scope, results_folder, scope_of
from scatterkit.lines.attendance import missing_tables
from scatterkit.lines.ledger import Ledger, StoredPad, Whose
from scatterkit.lines.store import STORE_FILE, Row, Store
from scatterkit.lines.tables import Tables
from scatterkit.sheets.book import Book
from scatterkit.sheets.gather import sheet_entries
from scatterkit.sheets.merge import ByTable
from scatterkit.sheets.placing import placed
from scatterkit.sheets.read import describe, read_books
from scatterkit.sheets.ruling_sources import gather_rulings
from scatterkit.tabular.cells import Tab
from scatterkit.tabular.labels import label_in, tidy_label


class Sheets(NamedTuple):
    """What the spreadsheets say, which no ruling or stage has a part in."""

    cards: list[Card]  # of the event, and of any deck that was named
    books: list[Book]
    rules: HouseRules
    entries: ByTable
    findings: Findings


@dataclass(frozen=True)
class FilesRead:
    """All that the files say. Reading them is the slow part, so the desk keeps this."""

    request: Request
    scope: Scope
    sheets: Sheets
    tables: Tables
    rulings: list[Ruling]
    as_written: list[Ruling]  # the same, before any name or card in them was brought up to date
    paths: list[Path]


@dataclass(frozen=True)
class Inputs:
    """An event, and all that has come in for it so far."""

    contest: Contest
    event: Event
    files: FilesRead
    pads: Mapping[Whose, StoredPad]

    @property
    def home(self) -> Path | None:
        return self.files.scope.home

    @property
    def results_folder(self) -> Path:
        return results_folder(self.files.request, self.files.scope)

    @cached_property
    def tables(self) -> dict[tuple[str, str], Table]:
        return {(table.round, table.name): table for table in self.contest.tables}

    @cached_property
    def begun(self) -> set[str]:
        return {table.round for table in self.contest.tables}

    @cached_property
    def pads_in(self) -> dict[tuple[str, str], str]:
        """The table of each round and player that has answers or a total."""
        return {
            (table.round, player): table.name
            for table in self.contest.tables
            for player in table.players
            if player in table.own_count or any(player in t.filled for t in table.turns)
        }

    @property
    def cards_played(self) -> list[str]:
        played = (turn.card.category for table in self.contest.tables for turn in table.turns)
        return list(dict.fromkeys(played))

    @property
    def next_round(self) -> int:
        """The first after those that have answers."""
        return max((int(label) for label in self.begun if label.isdecimal()), default=0) + 1

    @cached_property
    def as_played(self) -> Seating:
        """The seating, corrected by who the answers show really sat together."""
        seating = {label: dict(seats) for label, seats in self.event.seating.items()}
        elsewhere = {(t.round, player) for t in self.contest.tables for player in t.players}
        for label, seats in seating.items():
            for name, players in seats.items():
                seats[name] = [player for player in players if (label, player) not in elsewhere]
        for table in (table for table in self.contest.tables if table.round in seating):
            seating[table.round][table.name] = list(table.players)
        return {r: {t: ps for t, ps in seats.items() if ps} for r, seats in seating.items()}


def load_inputs(
    request: Request, findings: Findings, *, may_be_empty: bool = False, event: Event | None = None
) -> Inputs:
    """An `event` stands in for the one on disk, to see what a change would come to."""
    files = read_files(request, findings, event)
    home, rows = files.scope.home, list[Row]()
    if home:
        rows = Store(home).rows()
        Store(home).require(rows)
        warn_of_store_copies(home, rows, findings)
    return with_store(
        files, Ledger(files.scope.event, rows).pads, findings, may_be_empty=may_be_empty
    )


def event_so_far(folder: Path, findings: Findings | None = None) -> Inputs:
    return load_inputs(Request(event=folder), findings or Findings(), may_be_empty=True)


def read_files(
    request: Request,
    findings: Findings,
    event: Event | None = None,
    earlier: FilesRead | None = None,
) -> FilesRead:
    """`earlier` is a reading since which only the rulings or the stages have changed."""
    scope = scope_of(request, findings, event)
    event, home = scope.event, scope.home
    sheets = earlier.sheets if earlier else _read_sheets(request, scope)
    findings.take(sheets.findings)
    cards, books, rules, entries, _ = sheets
    general, once_there = (home / RULINGS_FILE, rulings_once_there(home)) if home else (None, set())
    as_written, paths = gather_rulings(general, books, request.rulings, once_there, findings)
    categories = {entry.category for found in entries.values() for entry in found}
    rulings = _up_to_date(as_written, event, {*categories, *(card.category for card in cards)})
    known: dict[str, dict[str, Card]] = defaultdict(dict)
    known[""] = {card.category: card for card in cards}  # which outrank what a workbook carries
    for book in books:
        for label in {entry.round for entry in book.entries}:
            known[label] |= {card.category: card for card in book.cards}
    tables = Tables(event, rules, entries, known, rulings, earlier.tables if earlier else None)
    return FilesRead(request, scope, sheets, tables, rulings, as_written, [*scope.files, *paths])


def _read_sheets(request: Request, scope: Scope) -> Sheets:
    event, home, findings = scope.event, scope.home, Findings()
    cards = list(event.every_card)
    with findings.gather():
        cards += load_deck(request.deck, findings).cards if request.deck else ()
    frames = [file for file in request.files if isinstance(file, Tab)]
    books = read_books(scope.files, frames, bool(home and (home / STORE_FILE).exists()), findings)
    books = [placed(book, scope.assumed, event, findings) for book in books]
    for book in books:
        describe(book, findings)
    rules = _house_rules(request, event, [*cards, *(c for b in books for c in b.cards)], findings)
    return Sheets(cards, books, rules, sheet_entries(books, event, cards, findings), findings)


def with_store(
    files: FilesRead,
    pads: Mapping[Whose, StoredPad],
    findings: Findings,
    *,
    may_be_empty: bool = False,
) -> Inputs:
    scope, event = files.scope, files.scope.event
    pads = _in_scope(pads, files, findings)
    tables = [t for t in files.tables.made(pads, findings) if scope.picked in ("", t.round)]
    if not tables and not findings.problems and not may_be_empty:
        whole = scope.home and scope.whole and scope.home.resolve()
        cause = f"There are no answers yet{f' for round {scope.picked}' if scope.picked else ''}."
        fix = "Type the pads in and save the file, then try again."
        findings.refuse(whole or ", ".join(book.file for book in files.sheets.books), cause, fix)
    findings.stop_if_refused()
    _check_cards(
        tables, files.sheets.cards, "the deck" if files.request.deck else "the event", findings
    )
    if event.planned and not event.files[STAGES_FILE] and (pads or event.files[OLD_DESK_FILE]):
        event = replace(event, stages=event.stages.with_begun({table.round for table in tables}))
    return Inputs(_contest(files, tables, findings), event, files, pads)


def _up_to_date(rulings: Sequence[Ruling], event: Event, categories: set[str]) -> list[Ruling]:
    """Under the present names of their players, and the spellings of the cards in play."""
    loosely = {card_key(category): category for category in sorted(categories)}

    def mended(ruling: Ruling) -> Ruling:
        card = event.category_of(ruling.where.card)
        card = card if not card or card in categories else loosely.get(card_key(card), card)
        return replace(ruling, where=ruling.where._replace(card=card)).renamed(event.roster.name_of)

    return [*map(mended, rulings)]


def _in_scope(
    pads: Mapping[Whose, StoredPad], files: FilesRead, findings: Findings
) -> Mapping[Whose, StoredPad]:
    """Named sheets are joined by the stored lines of their own rounds."""
    if not files.scope.whole:
        rounds = {round_ for round_, _ in files.tables.entries}
        rounds.update(label_in("round", path.stem) for path in files.scope.files)
        pads = {whose: pad for whose, pad in pads.items() if whose[0] in rounds}
    if pads:
        findings.note(f"Read {counted(len(pads), 'pad')} from photos or the desk, in {STORE_FILE}.")
    return pads


def _contest(files: FilesRead, tables: list[Table], findings: Findings) -> Contest:
    scope, event, rules = files.scope, files.scope.event, files.tables.rules
    rounds = {table.round for table in tables}
    if scope.assumed and tidy_label("round", scope.assumed) not in rounds:
        cause = f"the sheets give their own rounds, so {scope.assumed} is not used."
        findings.warn("--round", cause)
    checked, likeness = with_fit(tables, rules.language, findings)
    known = {*event.roster, *(player for table in tables for player in table.players)}
    partial = event.planned and bool(scope.picked or not scope.whole)
    closed = () if partial else filter(event.stages.is_closed, event.seating)
    usual = phrase("Round {number}", number=min(rounds)) if len(rounds) == 1 else phrase("Results")
    return Contest(
        event.title or usual,
        checked,
        rules,
        files.rulings,
        event.tie_breaks,
        event.final,
        tuple(findings.warnings),
        missing=missing_tables(tables, event, {*rounds, *closed}),
        to_come=[] if event.final in rounds else [r for r in event.seating if r not in rounds],
        partial=partial,
        roster=event.roster,
        adjustments=[
            one
            for one in event.adjustments
            if one.player in known and (not partial or one.round in rounds)
        ],
        finalists=[p for players in event.seating.get(event.final, {}).values() for p in players],
        likeness=likeness,
    )


def _house_rules(
    request: Request, event: Event, cards: list[Card], findings: Findings
) -> HouseRules:
    language = next((card.language for card in cards if card.language), "")
    rules = event.rules if event.planned else event.rules.in_language(language)
    with findings.gather():
        if isinstance(request.rules, Path):
            rules = read_rules(request.rules, rules, findings)
        elif request.rules:
            rules = rules_from(request.rules, rules)
            findings.problems += request.rules.findings.problems
    if request.target:
        rules = replace(rules, target=None if request.target == "none" else request.target)
    return replace(rules, game=Span.ACROSS_ROUNDS) if request.carry else rules


def _check_cards(tables: list[Table], cards: list[Card], source: str, findings: Findings) -> None:
    known = {card.category for card in cards}
    played = dict.fromkeys(turn.card.category for table in tables for turn in table.turns)
    for category in played if known else ():
        if category not in known:
            hint = did_you_mean(category, known, "Check its spelling.")
            findings.warn(category, f"this card is not in {source}.", hint)
