"""`scatterkit print-cards`: a deck as cards to cut out."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from scatterkit.base.files import write_files
from scatterkit.base.problems import Findings, InputError
from scatterkit.base.resources import find
from scatterkit.cli import options
from scatterkit.cli.console import tell_findings, tell_next, tell_written
from scatterkit.printing.card_options import CHOICES, MOST_BLEED, MOST_OFFSET, CardOptions


def _choice(key: str, help: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    kind = click.Choice(CHOICES[key], case_sensitive=False)
    return click.option(
        f"--{key}", type=kind, default=CHOICES[key][0], show_default=True, help=help
    )


@click.command("print-cards")
@click.argument("deck", default="classic")
@click.option(
    "--tag", "tags", multiple=True, metavar="TAG", help="Only cards with this tag. Repeat for more."
)
@_choice("paper", "The paper in the printer.")
@_choice("size", "The size of a card; large is 5 by 3.5 inches.")
@_choice("back", "What goes on the back of each challenge.")
@_choice("layout", "Two-sided sheets, one-sided sheets to fold and glue, or one card to a page.")
@_choice("flip", "The edge on which the printer turns a sheet over.")
@click.option(
    "--offset",
    type=click.FloatRange(-MOST_OFFSET, MOST_OFFSET),
    nargs=2,
    default=(0, 0),
    metavar="RIGHT UP",
    help="Move the backs by this many mm.",
)
@click.option(
    "--bleed",
    type=click.FloatRange(0, MOST_BLEED),
    metavar="MM",
    help="Extra colour round each card: by default 3 for a print shop, otherwise 0.",
)
@click.option("--marks/--no-marks", default=True, help="Draw crop marks, or leave them off.")
@click.option("--calibrate", is_flag=True, help="Write only a test sheet that finds --offset.")
@options.template
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Where to write: by default cards.pdf, or calibration.pdf.",
)
def command(
    deck: str,
    tags: tuple[str, ...],
    template: str,
    out: Path | None,
    calibrate: bool,
    **layout: Any,
) -> None:
    """Print a deck as cards to cut out.

    DECK is a deck's file or a built-in name, by default classic.

    \b
    Examples:
      scatterkit print-cards kids --paper letter
      scatterkit print-cards my-deck.yaml --layout fold --template ink-saver
    """
    try:
        wanted = CardOptions(**layout)
    except InputError as error:
        raise click.UsageError(str(error)) from None
    if calibrate:
        _write_calibration(template, wanted, out or Path("calibration.pdf"))
    else:
        _write_cards(deck, tags, template, wanted, out or Path("cards.pdf"))


def _write_cards(
    deck_name: str, tags: tuple[str, ...], template_name: str, wanted: CardOptions, out: Path
) -> None:
    from scatterkit.deck.load import tagged
    from scatterkit.drawing.template import load_template
    from scatterkit.jobs.decks import printable_deck
    from scatterkit.printing.cards import cards_pdf

    findings, template = Findings(), load_template()
    with findings.gather():
        template = load_template(template_name)
    with findings.gather():
        path = find("decks", deck_name)
        deck = tagged(printable_deck(path, template, findings), tags)
        language = deck.cards[0].language if deck.cards else ""
        pdf = cards_pdf(deck, template.in_language(language), wanted)
    findings.stop_if_refused()
    write_files({out: pdf}, inputs=[path, *template.files])
    tell_findings(findings)
    tell_written([out])
    tell_next(_printing_advice(wanted))


def _write_calibration(template_name: str, wanted: CardOptions, out: Path) -> None:
    from scatterkit.drawing.template import load_template
    from scatterkit.printing.calibration import calibration_pdf

    template = load_template(template_name)
    write_files({out: calibration_pdf(template, wanted)}, inputs=template.files)
    tell_written([out])
    tell_next(f"{_two_sided(wanted)}, and follow the steps on it.")


def _printing_advice(wanted: CardOptions) -> str:
    if wanted.layout == "print-shop":
        return "send it to the print shop. Its pages are front, back, front, back."
    if wanted.layout == "fold":
        return "print it on one side at actual size, then cut out, fold in half and glue."
    return f"{_two_sided(wanted)}. If the backs miss the fronts, try --calibrate."


def _two_sided(wanted: CardOptions) -> str:
    return f"print it on both sides at actual size, flipping on the {wanted.flip} edge"
