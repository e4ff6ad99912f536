"""The one loader: everything that `score`, `review`, `explain`, `seat` and the API read."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, NamedTuple

from scatterkit.answers.attendance import missing_tables
from scatterkit.answers.book import Book
from scatterkit.answers.merge import ByTable
from scatterkit.answers.paths import expand
from scatterkit.answers.placing import placed
from scatterkit.answers.read import describe, read_books
from scatterkit.answers.ruling_sources import gather_rulings
from scatterkit.answers.slips import with_slips
from scatterkit.answers.tables import make_tables, seated_entries
from scatterkit.base.problems import Findings, did_you_mean, refusal
from scatterkit.base.yamlfile import Node
from scatterkit.deck.load import load_deck
from scatterkit.event.folder import RULINGS_FILE, Event, find_event, load_event
from scatterkit.event.house_rules import read_rules, rules_from
from scatterkit.game.cards import Card
from scatterkit.game.rules import HouseRules, Span
from scatterkit.game.rulings import Ruling
from scatterkit.game.scores import Contest
from scatterkit.game.tables import Table
from scatterkit.tabular.cells import Tab
from scatterkit.tabular.labels import tidy_label


@dataclass(frozen=True)
class Request:
    """What the user asked for. A `Tab` stands for a DataFrame, and a `Node` for a dict of rules."""

    files: Sequence[Path | Tab] = ()
    deck: str | Path | None = None
    rules: Path | Node | None = None
    target: int | Literal["none"] | None = None
    carry: bool = False
    rulings: Sequence[Path | Tab] = ()
    event: Path | None = None
    round: str = ""


@dataclass(frozen=True)
class Inputs:
    contest: Contest
    event: Event | None
    books: list[Book]
    entries: ByTable
    results_folder: Path
    paths: list[Path]  # every file that was read


class _Scope(NamedTuple):
    """Which sheets a request means."""

    event: Event | None
    whole: bool  # no sheet was named, so all of the event's are read
    files: dict[Path, bool]
    picked: str  # in a whole event, --round is the only one to score
    assumed: str  # otherwise it is the round of sheets that give none


def load_inputs(request: Request, findings: Findings, *, may_be_empty: bool = False) -> Inputs:
    """Each stage takes the values of those above it, and changes none of them."""
    scope = _scope(request, findings)
    event = scope.event
    cards = _known_cards(request, event, findings)
    books = read_books(scope.files, [f for f in request.files if isinstance(f, Tab)], findings)
    books = [placed(book, scope.assumed, event, findings) for book in books]
    for book in books:
        describe(book, findings)
    rules = _house_rules(request, event, [*cards, *(c for b in books for c in b.cards)], findings)
    entries = seated_entries(books, event, cards, findings)
    tables = make_tables(entries, books, event, cards, findings)
    general = event.folder / RULINGS_FILE if event else None
    rulings, paths = gather_rulings(general, books, request.rulings, findings)
    rulings = [ruling.renamed(event.roster.name_of) for ruling in rulings] if event else rulings
    tables = with_slips(tables, entries, rulings, event)
    tables = [table for table in tables if scope.picked in ("", table.round)]
    if not tables and not findings.problems and not may_be_empty:
        place = (
            event.folder.resolve() if event and scope.whole else ", ".join(b.file for b in books)
        )
        cause = f"There are no answers yet{f' for round {scope.picked}' if scope.picked else ''}."
        findings.refuse(place, cause, "Type the pads in and save the file, then run this again.")
    findings.stop_if_refused()
    _check_cards(tables, cards, "the deck" if request.deck else "the event", findings)
    contest = _contest(scope, tables, rules, rulings, findings)
    return Inputs(
        contest, event, books, entries, _results_folder(request, scope), [*scope.files, *paths]
    )


def event_folder(request: Request) -> Path | None:
    given = [file for file in request.files if isinstance(file, Path)]
    return find_event(request.event, given) if len(given) == len(request.files) else None


def _scope(request: Request, findings: Findings) -> _Scope:
    given = [file for file in request.files if isinstance(file, Path)]
    folder = event_folder(request)
    if not folder and not request.files:
        raise refusal(Path.cwd(), "No sheet was named.", "Name a file, or an event's folder.")
    event = load_event(folder, findings) if folder else None
    if event:
        findings.note(f'Using the event "{event.title}" in {event.folder.resolve()}.')
    if not event or any(path.resolve() != event.folder.resolve() for path in given):
        return _Scope(event, False, expand(given, findings), "", request.round)
    if request.round:
        event.check_round(request.round)
    files = expand([event.folder], findings, may_be_empty=True)
    return _Scope(event, True, files, request.round, "")


def _known_cards(request: Request, event: Event | None, findings: Findings) -> list[Card]:
    cards = event.every_card if event else []
    with findings.gather():
        cards += load_deck(request.deck, findings).cards if request.deck else ()
    return cards


def _contest(
    scope: _Scope, tables: list[Table], rules: HouseRules, rulings: list[Ruling], findings: Findings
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
        adjustments=[one for one in event.adjustments if not partial or one.round in rounds],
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


def _results_folder(request: Request, scope: _Scope) -> Path:
    files = list(scope.files)
    if scope.event and scope.whole:
        return scope.event.folder / (f"round{scope.picked}-results" if scope.picked else "results")
    if len(files) == 1 and not any(isinstance(f, Path) and f.is_dir() for f in request.files):
        return files[0].with_name(f"{files[0].stem}-results")
    return (files[0].parent if files else Path()) / "results"
