"""What every command that changes an event has in common."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from scatterkit.base.problems import Findings
from scatterkit.cli import options
from scatterkit.cli.console import show, tell_findings, tell_next, tell_written

if TYPE_CHECKING:
    from scatterkit.jobs.changing import Changed


def make_change(
    event: Path | None, job: Callable[[Path, Findings], "Changed"], then: str = ""
) -> None:
    from scatterkit.event.folder import event_folder_or_refusal

    findings = Findings()
    changed = job(event_folder_or_refusal(event), findings)
    show(f"{changed.what}.", bold=True)
    for note in dict.fromkeys(findings.notes):
        show(note)
    tell_findings(Findings(warnings=findings.warnings))
    tell_written(changed.written)
    command = "print-pads --changed" if changed.stale else "status"
    tell_next(then or options.again(command, {"event": event}))
