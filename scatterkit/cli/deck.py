"""`scatterkit deck`: list, start, import and check decks."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from scatterkit.base.problems import Findings, counted, refusal
from scatterkit.base.resources import find
from scatterkit.cli import options
from scatterkit.cli.console import argument, show, tell_findings, tell_next, tell_written

if TYPE_CHECKING:
    from scatterkit.game.cards import Card


@click.group("deck")
def command() -> None:
    """List, start, import and check decks."""


@command.command("list")
def list_() -> None:
    """List the built-in decks.

    \b
    Example:
      scatterkit deck list
    """
    from scatterkit.base.resources import built_in_names
    from scatterkit.deck.load import load_deck

    for name in built_in_names("decks"):
        cards = load_deck(name, Findings()).cards
        show(
            f"{name:<9}{counted(len(cards), 'card'):>9}  such as "
            f"{', '.join(card.category for card in cards[:3])}"
        )
    tell_next(
        "scatterkit print-pads --deck NAME, or start your own with scatterkit deck new my-deck.yaml"
    )


@command.command("new")
@click.argument("file", type=options.PATH, default="deck.yaml")
def new(file: Path) -> None:
    """Write a commented starter deck, by default deck.yaml.

    \b
    Example:
      scatterkit deck new my-deck.yaml
    """
    from scatterkit.deck.write import STARTER

    _write(file if file.suffix else file.parent / f"{file.name}.yaml", STARTER)


@command.command("import")
@click.argument("sheet", type=options.PATH)
@click.option(
    "--out",
    type=options.PATH,
    metavar="FILE",
    help="The deck to write: by default SHEET's name with .yaml.",
)
def import_(sheet: Path, out: Path | None) -> None:
    """Make a deck from a spreadsheet.

    SHEET has the columns category and clue, and optionally proper.

    \b
    Example:
      scatterkit deck import ideas.xlsx
    """
    from scatterkit.jobs.decks import import_cards

    findings = Findings()
    cards = import_cards(sheet, findings)
    findings.note(f"Read {counted(len(cards), 'card')}.")
    tell_findings(findings)
    _write(out or sheet.with_suffix(".yaml"), cards)


def _write(path: Path, cards: Sequence["Card"]) -> None:
    from scatterkit.base.files import write_files
    from scatterkit.deck.write import deck_yaml

    if path.exists():
        raise refusal(path, "This file exists, and is never overwritten.", "Choose another name.")
    write_files(
        {path: deck_yaml(path.stem.replace("-", " ").replace("_", " ").title(), cards).encode()}
    )
    tell_written([path])
    tell_next(f"edit it, then scatterkit deck check {argument(path)}")


@command.command("check")
@click.argument("deck")
@options.template
def check(deck: str, template: str) -> None:
    """Find every problem in a deck, and rate its cards.

    \b
    Example:
      scatterkit deck check my-deck.yaml
    """
    from scatterkit.deck.difficulty import difficulty
    from scatterkit.drawing.template import load_template
    from scatterkit.jobs.decks import check_deck
    from scatterkit.reports.terminal import cell

    findings = Findings()
    checked = check_deck(find("decks", deck), load_template(template), findings)
    ratings = [difficulty(card) for card in checked.cards]
    for card, (rating, letters) in zip(checked.cards, ratings, strict=True):
        show(
            f"{cell(card.category, 28)} {rating:<7} {letters}".rstrip(),
            colour="yellow" if rating == "hard" else None,
        )
    tally = Counter(rating for rating, _ in ratings)
    spread = ", ".join(f"{tally[rating]} {rating}" for rating in ("easy", "medium", "hard"))
    show(
        f"{checked.name}: {counted(len(checked.cards), 'card')} ({spread}), no problems.", bold=True
    )
    tell_findings(findings)
    tell_next(
        f"scatterkit print-pads --deck {argument(deck)}, or scatterkit print-cards {argument(deck)}"
    )
