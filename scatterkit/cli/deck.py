"""`scatterkit deck`: list, make, check and improve decks."""

import textwrap
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from scatterkit.base.problems import Findings, refusal
from scatterkit.base.resources import find
from scatterkit.base.translation import counted, listing
from scatterkit.cli import options
from scatterkit.cli.console import argument, show, tell_findings, tell_next, tell_written

if TYPE_CHECKING:
    from scatterkit.game.cards import Card


def _out(help: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return click.option("--out", type=options.PATH, metavar="FILE", help=help)


@click.group("deck")
def command() -> None:
    """List, make, check and improve decks."""


@command.command("list")
def list_() -> None:
    """List the built-in decks, and how many cards have each tag.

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
        tags = Counter(tag for card in cards for tag in card.tags)
        themes = ", ".join(f"{tag}:{count}" for tag, count in tags.most_common())
        show(textwrap.indent(textwrap.fill(f"tags: {themes}", 76), " " * 20))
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
@_out("The deck to write: by default SHEET's name with .yaml.")
def import_(sheet: Path, out: Path | None) -> None:
    """Make a deck from a spreadsheet.

    SHEET has the columns category and clue, and optionally proper, tags and answers.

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


@command.command("from-words")
@click.argument("words", metavar="LIST", type=options.PATH)
@_out("The deck to write: by default LIST's name with .yaml.")
@click.option("--language", metavar="CODE", help="The words' language: by default it is detected.")
def from_words(words: Path, out: Path | None, language: str | None) -> None:
    """Make a deck from a vocabulary list.

    LIST is a sheet with a column of words, and optionally one of topics. A column of
    translations is ignored. The list can fill every slot of every card, with a word to spare.

    \b
    Example:
      scatterkit deck from-words unit3.xlsx --language fr
    """
    from scatterkit.jobs.decks import word_list_cards
    from scatterkit.reports.terminal import cell
    from scatterkit.tabular.load import load_tabs
    from scatterkit.words.language import language_code

    findings = Findings()
    code = language_code(language, "--language") if language else ""
    made = word_list_cards(load_tabs(words, findings), code, findings)
    for topic in made:
        asked = len({sample for card in topic.cards for sample in card.answers})
        show(
            f"{cell(topic.topic or 'The list', 22)} {asked:>3} of {topic.words:>3} words in play  "
            f"{', '.join(card.category for card in topic.cards) or 'no card'}"
        )
    tell_findings(findings)
    _write(out or words.with_suffix(".yaml"), [card for topic in made for card in topic.cards])


@command.command("learn")
@click.argument("deck")
@click.argument("events", metavar="EVENT...", type=options.PATH, nargs=-1, required=True)
@_out("Write a new deck, and leave DECK as it is.")
def learn(deck: str, events: tuple[Path, ...], out: Path | None) -> None:
    """Add the answers that stood in play to a deck's samples.

    EVENT is an event's folder or a filled sheet. Doubtful and misspelt answers are left out, and
    the deck keeps its comments.

    \b
    Example:
      scatterkit deck learn my-deck.yaml spring-cup autumn-cup
    """
    from scatterkit.jobs.decks import teach_deck
    from scatterkit.reports.terminal import cell

    findings = Findings()
    learnt, written = teach_deck(deck, events, out, findings)
    show(f"{'card':<20} lists  blank  duplicate  new samples", bold=True)
    for one in learnt:
        show(
            f"{cell(one.card.category, 20)} {one.lists:>5} {one.blank_rate:>6.0%} "
            f"{one.duplicate_rate:>10.0%}  {listing(one.added)}".rstrip()
        )
    findings.note(f"Learnt {counted(sum(len(one.added) for one in learnt), 'sample')}.")
    if left_out := list(dict.fromkeys(text for one in learnt for text in one.left_out)):
        findings.note(f"Left out as doubtful or misspelt: {listing(left_out, most=12)}.")
    tell_findings(findings)
    tell_written(written)
    tell_next(f"read the samples through, then scatterkit deck check {argument(out or deck)}")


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
    from scatterkit.deck.difficulty import LEVELS, difficulty
    from scatterkit.drawing.template import load_template
    from scatterkit.jobs.decks import check_deck
    from scatterkit.reports.terminal import cell

    findings = Findings()
    checked = check_deck(find("decks", deck), load_template(template), findings)
    ratings = [difficulty(card) for card in checked.cards]
    for card, (level, reason) in zip(checked.cards, ratings, strict=True):
        show(
            f"{cell(card.category, 22)} {level:<10}{reason}",
            colour="yellow" if level == "hard" else None,
        )
    tell_findings(Findings(notes=findings.notes))
    for warning in findings.warnings:  # every one, since they are what was asked for
        show(f"Warning: {warning}", err=True, colour="yellow")
    tally = Counter(rating.level for rating in ratings)
    spread = ", ".join(f"{tally[level]} {level}" for level in LEVELS if tally[level])
    verdict = counted(len(findings.warnings), "warning") if findings.warnings else "no problems"
    show(f"{checked.name}: {counted(len(checked.cards), 'card')} ({spread}), {verdict}.", bold=True)
    tell_next(
        f"scatterkit print-pads --deck {argument(deck)}, or scatterkit print-cards {argument(deck)}"
    )
