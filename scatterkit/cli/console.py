"""Results go to stdout and everything else to stderr, with users' text made harmless."""

import os
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import click

from scatterkit.base.problems import Findings
from scatterkit.base.progress import T, Track, untracked

_MOST_WARNINGS = 40
_LONG_RUN = 3000

# Escape codes and direction overrides in an answer must not steer the terminal.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def show(
    text: str = "", *, err: bool = False, colour: str | None = None, bold: bool = False
) -> None:
    text = _CONTROLS.sub("\ufffd", text)
    stream = sys.stderr if err else sys.stdout
    if (colour or bold) and stream.isatty() and not os.environ.get("NO_COLOR"):
        text = click.style(text, fg=colour, bold=bold)
    click.echo(text, err=err)


def show_data(text: str) -> None:
    """JSON or CSV. Into a file or a pipe it is UTF-8 whatever the code page, so no name is lost."""
    if sys.stdout.isatty():
        show(text.rstrip("\n"))
    else:
        click.echo(text.encode(), nl=False)


def tell(text: str = "") -> None:
    show(text, err=True)


def tell_findings(findings: Findings) -> None:
    for note in dict.fromkeys(findings.notes):
        tell(note)
    warnings = list(dict.fromkeys(findings.warnings))
    for warning in warnings[:_MOST_WARNINGS]:
        show(f"Warning: {warning}", err=True, colour="yellow")
    if len(warnings) > _MOST_WARNINGS:
        tell(
            f"And {len(warnings) - _MOST_WARNINGS:,} more warnings, "
            "which `score --format json` lists."
        )


def progress(lists: int) -> Track:
    """A progress bar if there are enough players' lists to wait for, and a terminal to show it."""
    return _with_bar if lists > _LONG_RUN and sys.stderr.isatty() else untracked


def _with_bar(steps: Sequence[T], label: str) -> Iterator[T]:
    with click.progressbar(steps, label=label, file=sys.stderr) as bar:
        yield from bar


def tell_written(paths: Iterable[Path]) -> None:
    for path in paths:
        tell(f"Wrote {path}")


def tell_next(advice: str) -> None:
    show(f"Next: {advice}", err=True, colour="cyan")


def argument(text: object) -> str:
    """A path or name as it must be typed in a shell."""
    return str(text) if re.fullmatch(r"[\w./\\:-]+", str(text)) else f'"{text}"'
