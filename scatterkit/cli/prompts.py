"""Asking at the terminal. Keys may be piped in as well as pressed."""

import re
import sys
from collections.abc import Collection, Sequence

import click

from scatterkit.cli.console import show
from scatterkit.reports.terminal import wrapped


def say(text: str, first: str = "", colour: str | None = None, bold: bool = False) -> None:
    for line in wrapped(text, first):
        show(line.text, colour=colour, bold=bold)


def key_of(menu: str, keys: Collection[str]) -> str:
    show(menu)
    while True:
        key = click.getchar() if sys.stdin.isatty() else sys.stdin.read(1)
        if not key:
            raise EOFError
        if len(key) == 1 and key.lower() in keys:
            return key.lower()


def line_of(prompt: str) -> str:
    text = input(f"{prompt}: ").strip()
    return text or ("" if sys.stdin.isatty() else input().strip())  # piped keys end in a newline


def number_of(prompt: str) -> int:
    while not ((text := line_of(prompt)).isdecimal() and len(text) < 7):
        show("Type a whole number.")
    return int(text)


def one_of(labels: Sequence[str]) -> int | None:
    """The position of the one that is chosen, if any is."""
    for number, label in enumerate(labels, 1):
        say(label, f"  {number:>{len(str(len(labels)))}}  ")
    if len(labels) < 2:
        show("" if labels else "There are none yet.")
        return 0 if labels else None
    if len(labels) < 10:
        text = key_of("Which one? [q] none", "123456789"[: len(labels)] + "q")
    else:
        text = line_of("Which one? Type its number, or 0 for none")
    return (
        int(text) - 1
        if re.fullmatch("[1-9][0-9]{0,5}", text) and int(text) <= len(labels)
        else None
    )


def some_of(positions: range, otherwise: str) -> list[int]:
    """Positions, typed from 1 as in `2 5-7`."""
    while True:
        text = line_of(f"Numbers to reject, such as 2 5-7, or 0 to {otherwise}")
        parts = [
            re.fullmatch(r"([0-9]{1,5})(?:-([0-9]{1,5}))?", p) for p in re.split("[ ,]+", text)
        ]
        spans = [range(int(p[1]) - 1, int(p[2] or p[1])) for p in parts if p]
        if text in ("", "0"):
            return []
        if all(parts) and all(
            span and span[0] in positions and span[-1] in positions for span in spans
        ):
            return sorted({at for span in spans for at in span})
        show(f"Type numbers from {positions[0] + 1} to {positions[-1] + 1}.")
