"""Results go to stdout and everything else to stderr, with users' text made harmless."""

import os
import re
import sys
from collections.abc import Iterable
from pathlib import Path

import click

from scatterkit.problems import Findings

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


def tell(text: str = "") -> None:
    show(text, err=True)


def tell_findings(findings: Findings) -> None:
    for note in findings.notes:
        tell(note)
    for warning in dict.fromkeys(findings.warnings):
        show(f"Warning: {warning}", err=True, colour="yellow")


def tell_written(paths: Iterable[Path]) -> None:
    for path in paths:
        tell(f"Wrote {path}")


def tell_next(advice: str) -> None:
    show(f"Next: {advice}", err=True, colour="cyan")


def argument(text: object) -> str:
    """A path or name as it must be typed in a shell."""
    return str(text) if re.fullmatch(r"[\w./\\:-]+", str(text)) else f'"{text}"'
