"""Printing an event."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from scatterkit.base.locks import locked
from scatterkit.base.problems import Findings
from scatterkit.event.folder import load_event
from scatterkit.jobs.handouts import write_handouts
from scatterkit.jobs.printed import Look, last_printed
from scatterkit.jobs.programme import of_event


def print_event(
    folder: Path,
    round_: str,
    asked: Mapping[str, Any],
    out: Path,
    findings: Findings,
    *,
    changed: bool = False,
) -> list[Path]:
    """`asked` has the parts of a `Look` that were asked for. Changed pages match the others."""
    with locked(folder):
        event = load_event(folder, findings)
        look = replace(last_printed(event).look if changed else Look(), **asked)
        begun = None
        if changed:
            from scatterkit.jobs.load import event_so_far  # brings in the whole scorer

            begun = event_so_far(folder).pads_in
        return write_handouts(of_event(event, round_, findings), look, out, [], findings, begun)
