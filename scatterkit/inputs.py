"""The one loader: everything that `score`, `review`, `explain`, `seat` and the API read."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from scatterkit.deck.load import load_deck
from scatterkit.event.checks import check_against_event, missing_tables
from scatterkit.event.folder import RULINGS_FILE, Event, find_event, load_event
from scatterkit.game.cards import Card
from scatterkit.game.rules import HouseRules
from scatterkit.game.rulings import Ruling
from scatterkit.game.scores import Contest
from scatterkit.game.tables import Table
from scatterkit.problems import Findings, counted, did_you_mean, refusal
from scatterkit.rulesfile import read_rules, rules_from
from scatterkit.sheets.book import Book, read_book
from scatterkit.sheets.cells import Tab
from scatterkit.sheets.headings import Heading
from scatterkit.sheets.paths import expand, rulings_beside, sheets_in
from scatterkit.sheets.placing import Plan
from scatterkit.sheets.read import describe, make_tables, read_books
from scatterkit.sheets.rulings import read_rulings, rulings_headings, rulings_in

if TYPE_CHECKING:
    from scatterkit.yamlfile import Node


@dataclass(frozen=True)
class Request:
    """What the user asked for. A `Tab` stands for a DataFrame, and a `Node` for a dict of rules."""

    files: Sequence[Path | Tab] = ()
    deck: str | Path | None = None
    rules: "Path | Node | None" = None
    target: int | Literal["none"] | None = None
    carry: bool = False
    rulings: Sequence[Path | Tab] = ()
    event: Path | None = None
    round: str = ""


@dataclass
class Inputs:
    contest: Contest
    event: Event | None
    books: list[Book]
    results_folder: Path
    paths: list[Path] = field(default_factory=list)  # every file that was read


def load_inputs(request: Request, findings: Findings, *, may_be_empty: bool = False) -> Inputs:
    given = [file for file in request.files if isinstance(file, Path)]
    frames = [file for file in request.files if isinstance(file, Tab)]
    folder = find_event(request.event, given) if request.event or not frames else None
    event = load_event(folder, findings) if folder else None
    if not request.files and not event:
        raise refusal(
            Path.cwd(),
            "No sheet was named, and this is not an event's folder.",
            "Name a file, or an event with --event.",
        )
    whole_event = (
        event is not None
        and not frames
        and all(path.resolve() == event.folder.resolve() for path in given)
    )
    if event:
        findings.note(f'Using the event "{event.title}" in {event.folder.resolve()}.')

    rules = _house_rules(request, event, findings)
    cards: list[Card] = event.every_card if event else []
    if request.deck:
        with findings.gather():
            cards += load_deck(request.deck, findings).cards
    files = (
        dict.fromkeys(sheets_in(event.folder), False)
        if event and whole_event
        else expand(given, findings)
    )
    round_ = "" if whole_event else request.round
    plan = event.plan(round_) if event else Plan(round_)
    books = read_books(files, plan, findings)
    for tab in frames:
        books.append(read_book(tab.file, [tab], plan, findings))
        describe(books[-1], True, findings)
    tables = make_tables(books, plan, cards, findings)
    paths = [
        *files,
        *(path for path in (request.rules, *request.rulings) if isinstance(path, Path)),
    ]
    rulings = _rulings(request, event, books, paths, findings)

    rounds = {table.round for table in tables}
    if event and whole_event and request.round:
        event.check_round(request.round)
        tables, rounds = (
            [table for table in tables if table.round == request.round],
            {request.round},
        )
    elif request.round and tables and request.round not in rounds:
        findings.warn(
            "--round", f"the sheets give their own rounds, so {request.round} is not used."
        )
    if not tables and not findings.problems and not may_be_empty:
        place = (
            event.folder.resolve()
            if event and whole_event
            else ", ".join(book.file for book in books)
        )
        cause = (
            "There are no answers "
            f"yet{f' for round {request.round}' if whole_event and request.round else ''}."
        )
        findings.refuse(place, cause, "Type the pads in and save the file, then run this again.")
    findings.stop_if_refused()

    _check_cards(tables, cards, "the deck" if request.deck else "the event", findings)
    contest = Contest(
        _title(event, rounds),
        tables,
        rules,
        rulings,
        warnings=findings.warnings,
        partial=bool(event) and not (whole_event and not request.round),
    )
    if event:
        check_against_event(tables, event, findings)
        missing = missing_tables(tables, event, rounds)
        contest = replace(
            contest,
            tie_breaks=event.tie_breaks,
            final=event.final,
            missing=missing,
            to_come=[label for label in event.seating if label not in rounds],
        )
    results = _results_folder(given, list(files), event if whole_event else None, request.round)
    return Inputs(contest, event, books, results, paths)


def _house_rules(request: Request, event: Event | None, findings: Findings) -> HouseRules:
    rules = event.rules if event else HouseRules()
    with findings.gather():
        if isinstance(request.rules, Path):
            rules = read_rules(request.rules, rules, findings)
        elif request.rules:
            rules = rules_from(request.rules, rules)
            findings.problems += request.rules.findings.problems
    if request.target:
        rules = replace(rules, target=None if request.target == "none" else request.target)
    return replace(rules, game="across-rounds") if request.carry else rules


def _rulings(
    request: Request, event: Event | None, books: list[Book], paths: list[Path], findings: Findings
) -> list[Ruling]:
    """From the most general source to the most deliberate, since the last of equals wins."""
    everywhere: frozenset[str] = frozenset()
    sources: list[tuple[Path | Tab | Heading, frozenset[str]]] = []
    if event and (event.folder / RULINGS_FILE).exists():
        sources.append((event.folder / RULINGS_FILE, everywhere))
    for book in sorted(books, key=lambda book: not book.entries):
        rounds = frozenset(entry.round for entry in book.entries)
        sources += [(heading, rounds) for heading in book.rulings]
        if rulings_beside(Path(book.file)).is_file():
            sources.append((rulings_beside(Path(book.file)), rounds))
    sources += [(source, everywhere) for source in request.rulings]
    named = [_file_of(source) for source, _ in sources]
    rulings = []
    for at, (source, rounds) in enumerate(sources):
        if any(
            isinstance(later, Path) and later.resolve() == named[at]
            for later, _ in sources[at + 1 :]
        ):
            continue
        with findings.gather():
            if isinstance(source, Path):
                paths.append(source)
                headings = rulings_headings(source, findings)
            else:
                headings = rulings_in([source], findings) if isinstance(source, Tab) else [source]
            for heading in headings:
                found = read_rulings(heading, findings, rounds)
                if found or heading is not source:
                    findings.note(f"Read {counted(len(found), 'ruling')} from {heading.tab.label}.")
                rulings += found
    return rulings


def _file_of(source: Path | Tab | Heading) -> Path:
    tab = source.tab if isinstance(source, Heading) else source
    return (Path(tab.file) if isinstance(tab, Tab) else tab).resolve()


def _check_cards(tables: list[Table], cards: list[Card], source: str, findings: Findings) -> None:
    known = {card.category for card in cards}
    played = dict.fromkeys(turn.card.category for table in tables for turn in table.turns)
    for category in played if known else ():
        if category not in known:
            hint = did_you_mean(category, known)
            findings.warn(
                category,
                f"this card is not in {source}.{f' {hint}' if hint.startswith('Did') else ''}",
            )


def _title(event: Event | None, rounds: set[str]) -> str:
    if event:
        return event.title
    return f"Round {min(rounds)}" if len(rounds) == 1 else "Results"


def _results_folder(
    given: list[Path], files: list[Path], whole_event: Event | None, round_: str
) -> Path:
    if whole_event:
        return whole_event.folder / (f"round{round_}-results" if round_ else "results")
    if len(files) == 1 and not given[0].is_dir():
        return files[0].with_name(f"{files[0].stem}-results")
    return (files[0].parent if files else Path()) / "results"
