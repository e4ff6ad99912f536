"""Options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypeVar

import click
from click.core import ParameterSource

from scatterkit.cli.console import argument

if TYPE_CHECKING:
    from scatterkit.jobs.request import Request

F = TypeVar("F", bound=Callable[..., Any])

# Not checked by click: a missing file is bad input (exit 1), not a wrong call (exit 2).
PATH = click.Path(path_type=Path, readable=False)

event = click.option(
    "--event", type=PATH, metavar="DIR", help="The event's folder, if you are not in it."
)
force = click.option("--force", is_flag=True, help="Go on, although it changes a game's result.")
ROUND = click.IntRange(1, 9999)


def round_number(help: str, *, required: bool = False) -> Callable[[F], F]:
    return click.option("--round", "round_", type=ROUND, metavar="N", required=required, help=help)


def printing_as(*formats: str, help: str = "What to print.") -> Callable[[F], F]:
    kind = click.Choice(["table", *formats], case_sensitive=False)
    return click.option(
        "--format", "format_", type=kind, default="table", show_default=True, help=help
    )


paper = click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    default="a4",
    show_default=True,
    help="The paper in the printer.",
)
seed = click.option(
    "--seed",
    type=click.IntRange(-(10**18), 10**18),
    metavar="N",
    help="Draw the same cards and seats as before.",
)
template = click.option(
    "--template",
    default="classic",
    show_default=True,
    metavar="NAME|FILE",
    help="The look: see `scatterkit template list`.",
)


def _target(
    ctx: click.Context, param: click.Parameter, text: str | None
) -> int | Literal["none"] | None:
    if text is None or text.lower() == "none":
        return "none" if text else None
    if not (text.isdecimal() and len(text) < 8 and int(text) > 0):
        raise click.BadParameter("give a positive whole number, or none.")
    return int(text)


def scoring_inputs(command: F) -> F:
    """The inputs of `score`, named as the fields of `Request`."""
    options = [
        click.argument("files", nargs=-1, type=PATH, metavar="[FILE]..."),
        click.option(
            "--deck", metavar="DECK", help="The deck that was played, for its clues and names."
        ),
        click.option("--rules", type=PATH, metavar="FILE", help="House rules, in YAML."),
        click.option(
            "--target",
            callback=_target,
            metavar="N|none",
            help="The points that end a game: by default 25.",
        ),
        click.option(
            "--carry",
            is_flag=True,
            help="Carry totals from round to round until a table has a winner.",
        ),
        click.option(
            "--rulings",
            type=PATH,
            multiple=True,
            metavar="FILE",
            help="A spreadsheet of rulings. May be repeated.",
        ),
        event,
        click.option(
            "--round",
            default="",
            metavar="N",
            help="The round, if the sheets don't say; in an event, the only one to score.",
        ),
    ]
    for option in reversed(options):
        command = option(command)
    return command


def request(given: dict[str, Any]) -> "Request":
    from scatterkit.jobs.request import Request, home_of

    if not given["files"] and not home_of(Request(**given)):
        raise click.UsageError("Name a filled sheet, or run this in an event's folder.")
    return Request(**given)


def asked(*names: str) -> dict[str, Any]:
    """Those of these options that were typed. For the rest, an event keeps its own."""
    context = click.get_current_context()
    typed = (
        name for name in names if context.get_parameter_source(name) != ParameterSource.DEFAULT
    )
    return {name: context.params[name] for name in typed}


def again(name: str, given: dict[str, Any]) -> str:
    """Another command with the same inputs, as it would be typed."""
    words = ["scatterkit", name, *map(argument, given.get("files", ()))]
    for key, value in given.items():
        if value is True:
            words.append(f"--{key}")
        elif value and key != "files":
            words += [
                f"--{key} {argument(one)}"
                for one in (value if isinstance(value, tuple) else [value])
            ]
    return " ".join(words)
