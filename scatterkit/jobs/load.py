"""The one loader: everything that `score`, `review`, `explain`, `seat` and the API read."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from scatterkit.base.problems import Findings, counted, did_you_mean
from scatterkit.deck.load import load_deck
from scatterkit.event.folder import RULINGS_FILE, Event
from scatterkit.event.house_rules import read_rules, rules_from
from scatterkit.fit.model import with_fit
from scatterkit.game.cards import Card
from scatterkit.game.rules import HouseRules, Span
from scatterkit.game.rulings import Ruling
from scatterkit.game.scores import Contest
from scatterkit.game.tables import Table
from scatterkit.jobs.request import Request, Scope, results_folder, scope_of
from scatterkit.lines.attendance import missing_tables
from scatterkit.lines.merge import ByTable
from scatterkit.lines.reconcile import reconciled
from scatterkit.lines.slips import with_slips
from scatterkit.lines.store import STORE_FILE, Edit, Store
from scatterkit.lines.tables import make_tables, seated_entries, sheet_entries
from scatterkit.sheets.book import Book
from scatterkit.sheets.entries import Entry
from scatterkit.sheets.placing import placed
from scatterkit.sheets.read import describe, read_books
from scatterkit.sheets.ruling_sources import gather_rulings
from scatterkit.tabular.cells import Tab
from scatterkit.tabular.labels import label_in, tidy_label


@dataclass(frozen=True)
class OnFile:
    """All that the files say. Reading them is the slow part, so the desk keeps this."""

    request: Request
    scope: Scope
    rules: HouseRules
    cards: list[Card]
    books: list[Book]
    entries: list[Entry]
    rulings: list[Ruling]
    paths: list[Path]


@dataclass(frozen=True)
class Inputs:
    contest: Contest
    event: Event | None
    home: Path | None
    books: list[Book]
    entries: ByTable
    results_folder: Path
    paths: list[Path]  # every file that was read


def load_inputs(request: Request, findings: Findings, *, may_be_empty: bool = False) -> Inputs:
    """Each stage takes the values of those above it, and changes none of them."""
    on_file = read_files(request, findings)
    edits = Store(on_file.scope.home).edits() if on_file.scope.home else []
    return with_edits(on_file, edits, findings, may_be_empty=may_be_empty)


def read_files(request: Request, findings: Findings) -> OnFile:
    scope = scope_of(request, findings)
    event = scope.event
    cards = _known_cards(request, event, findings)
    books = read_books(scope.files, [f for f in request.files if isinstance(f, Tab)], findings)
    books = [placed(book, scope.assumed, event, findings) for book in books]
    for book in books:
        describe(book, findings)
    rules = _house_rules(request, event, [*cards, *(c for b in books for c in b.cards)], findings)
    entries = sheet_entries(books, cards, findings)
    general = scope.home / RULINGS_FILE if scope.home else None
    rulings, paths = gather_rulings(general, books, request.rulings, findings)
    rulings = [ruling.renamed(event.roster.name_of) for ruling in rulings] if event else rulings
    return OnFile(request, scope, rules, cards, books, entries, rulings, [*scope.files, *paths])


def with_edits(
    on_file: OnFile, edits: Sequence[Edit], findings: Findings, *, may_be_empty: bool = False
) -> Inputs:
    scope, books, rulings, event = (
        on_file.scope,
        on_file.books,
        on_file.rulings,
        on_file.scope.event,
    )
    edits = _edits_in_scope(edits, on_file, findings)
    lines = reconciled(on_file.entries, edits, rulings, event, on_file.rules, findings)
    entries = seated_entries(lines, event, findings)
    tables = make_tables(entries, books, event, on_file.cards, findings)
    tables = [
        t for t in with_slips(tables, entries, rulings, event) if scope.picked in ("", t.round)
    ]
    if not tables and not findings.problems and not may_be_empty:
        place = (
            scope.home.resolve() if scope.home and scope.whole else ", ".join(b.file for b in books)
        )
        cause = f"There are no answers yet{f' for round {scope.picked}' if scope.picked else ''}."
        findings.refuse(place, cause, "Type the pads in and save the file, then run this again.")
    findings.stop_if_refused()
    _check_cards(
        tables, on_file.cards, "the deck" if on_file.request.deck else "the event", findings
    )
    checked, likeness = with_fit(tables, on_file.rules.language, findings)
    contest = _contest(scope, list(checked), on_file.rules, rulings, findings)
    contest = replace(contest, likeness=likeness)
    results = results_folder(on_file.request, scope)
    return Inputs(contest, event, scope.home, books, entries, results, on_file.paths)


def _edits_in_scope(edits: Sequence[Edit], on_file: OnFile, findings: Findings) -> Sequence[Edit]:
    """Named sheets are joined by the stored lines of their own rounds."""
    if edits and not on_file.scope.whole:
        rounds = {entry.round for entry in on_file.entries}
        rounds.update(label_in("round", path.stem) for path in on_file.scope.files)
        edits = [edit for edit in edits if edit.round in rounds]
    if edits:
        photos = counted(len({edit.photo for edit in edits} - {""}), "photo")
        typed = counted(sum(not edit.photo for edit in edits), "edit")
        findings.note(f"Read {photos} and {typed} from the desk, in {STORE_FILE}.")
    return edits


def _known_cards(request: Request, event: Event | None, findings: Findings) -> list[Card]:
    cards = event.every_card if event else []
    with findings.gather():
        cards += load_deck(request.deck, findings).cards if request.deck else ()
    return cards


def _contest(
    scope: Scope, tables: list[Table], rules: HouseRules, rulings: list[Ruling], findings: Findings
) -> Contest:
    event, rounds = scope.event, {table.round for table in tables}
    if scope.assumed and tidy_label("round", scope.assumed) not in rounds:
        findings.warn(
            "--round", f"the sheets give their own rounds, so {scope.assumed} is not used."
        )
    title = f"Round {min(rounds)}" if len(rounds) == 1 else "Results"
    contest = Contest(title, tables, rules, rulings, warnings=tuple(findings.warnings))
    if not event:
        return contest
    known = {*event.roster, *(player for table in tables for player in table.players)}
    partial = bool(scope.picked or not scope.whole)
    return replace(
        contest,
        title=event.title,
        tie_breaks=event.tie_breaks,
        final=event.final,
        missing=missing_tables(tables, event, rounds),
        to_come=[label for label in event.seating if label not in rounds],
        partial=partial,
        roster=event.roster,
        adjustments=[
            one
            for one in event.adjustments
            if one.player in known and (not partial or one.round in rounds)
        ],
    )


def _house_rules(
    request: Request, event: Event | None, cards: list[Card], findings: Findings
) -> HouseRules:
    language = next((card.language for card in cards if card.language), "")
    rules = event.rules if event else HouseRules().in_language(language)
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
