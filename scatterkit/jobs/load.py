"""The one loader: everything that `score`, `review`, `explain`, `seat` and the API read."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from scatterkit.answers.attendance import check_against_event, missing_tables
from scatterkit.answers.book import Book
from scatterkit.answers.paths import expand, sheets_in
from scatterkit.answers.placing import Plan
from scatterkit.answers.read import make_tables, read_books
from scatterkit.answers.ruling_sources import gather_rulings
from scatterkit.base.problems import Findings, did_you_mean, refusal
from scatterkit.base.yamlfile import Node
from scatterkit.deck.load import load_deck
from scatterkit.event.folder import RULINGS_FILE, Event, find_event, load_event
from scatterkit.event.house_rules import read_rules, rules_from
from scatterkit.game.cards import Card
from scatterkit.game.rules import HouseRules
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


@dataclass
class Inputs:
    contest: Contest
    event: Event | None
    books: list[Book]
    results_folder: Path
    paths: list[Path]  # every file that was read


def load_inputs(request: Request, findings: Findings, *, may_be_empty: bool = False) -> Inputs:
    given = [file for file in request.files if isinstance(file, Path)]
    frames = [file for file in request.files if isinstance(file, Tab)]
    folder = None if frames else find_event(request.event, given)
    event = load_event(folder, findings) if folder else None
    if event:
        findings.note(f'Using the event "{event.title}" in {event.folder.resolve()}.')
    elif not request.files:
        raise refusal(Path.cwd(), "No sheet was named.", "Name a file, or an event's folder.")
    # With no sheet named, the event's are all read, and --round picks among them.
    whole = event if event and all(p.resolve() == event.folder.resolve() for p in given) else None
    picked, assumed = (request.round, "") if whole else ("", request.round)

    rules = _house_rules(request, event, findings)
    cards: list[Card] = event.every_card if event else []
    if request.deck:
        with findings.gather():
            cards += load_deck(request.deck, findings).cards
    files = dict.fromkeys(sheets_in(whole.folder), False) if whole else expand(given, findings)
    plan = event.plan(assumed) if event else Plan(assumed)
    books = read_books(files, frames, plan, findings)
    tables = make_tables(books, plan, cards, findings)
    rulings, paths = gather_rulings(
        folder and folder / RULINGS_FILE, books, request.rulings, findings
    )

    if whole and picked:
        whole.check_round(picked)
        tables = [table for table in tables if table.round == picked]
    rounds = {table.round for table in tables}
    if not tables and not findings.problems and not may_be_empty:
        place = whole.folder.resolve() if whole else ", ".join(book.file for book in books)
        cause = f"There are no answers yet{f' for round {picked}' if picked else ''}."
        findings.refuse(place, cause, "Type the pads in and save the file, then run this again.")
    findings.stop_if_refused()
    if assumed and tidy_label("round", assumed) not in rounds:
        findings.warn("--round", f"the sheets give their own rounds, so {assumed} is not used.")
    _check_cards(tables, cards, "the deck" if request.deck else "the event", findings)

    title = f"Round {min(rounds)}" if len(rounds) == 1 else "Results"
    contest = Contest(title, tables, rules, rulings, warnings=findings.warnings)
    if event:
        check_against_event(tables, event, findings)
        contest = _in_event(contest, event, partial=bool(picked or not whole))
    results = _results_folder(given, list(files), whole, picked)
    return Inputs(contest, event, books, results, [*files, *paths])


def _in_event(contest: Contest, event: Event, *, partial: bool) -> Contest:
    rounds = {table.round for table in contest.tables}
    return replace(
        contest,
        title=event.title,
        tie_breaks=event.tie_breaks,
        final=event.final,
        missing=missing_tables(contest.tables, event, rounds),
        to_come=[label for label in event.seating if label not in rounds],
        partial=partial,
    )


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


def _check_cards(tables: list[Table], cards: list[Card], source: str, findings: Findings) -> None:
    known = {card.category for card in cards}
    played = dict.fromkeys(turn.card.category for table in tables for turn in table.turns)
    for category in played if known else ():
        if category not in known:
            hint = did_you_mean(category, known, "Check its spelling.")
            findings.warn(category, f"this card is not in {source}. {hint}")


def _results_folder(
    given: list[Path], files: list[Path], whole_event: Event | None, round_: str
) -> Path:
    if whole_event:
        return whole_event.folder / (f"round{round_}-results" if round_ else "results")
    if len(files) == 1 and not given[0].is_dir():
        return files[0].with_name(f"{files[0].stem}-results")
    return (files[0].parent if files else Path()) / "results"
