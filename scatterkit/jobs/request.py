"""What a run is asked to score, and which files that means."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from scatterkit.base.problems import Findings, refusal
from scatterkit.base.yamlfile import Node
from scatterkit.event.folder import Event, event_in, find_event
from scatterkit.lines.store import STORE_FILE
from scatterkit.sheets.paths import expand
from scatterkit.tabular.cells import Tab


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


class Scope(NamedTuple):
    """Which sheets a request means."""

    event: Event
    home: Path | None  # the folder whose store counts: the event's, or that of a single game
    whole: bool  # no sheet was named, so all that the home has is read
    files: dict[Path, bool]
    picked: str  # for a whole home, --round is the only one to score
    assumed: str  # otherwise it is the round of sheets that give none


def home_of(request: Request) -> Path | None:
    """The event's folder, or else that of a single game whose pads have been scanned."""
    given = [file for file in request.files if isinstance(file, Path)]
    if len(given) < len(request.files):
        return None
    if folder := find_event(request.event, given):
        return folder
    folders = [
        p.parent if re.fullmatch(r"round\d+\.xlsx", p.name) else p for p in given or [Path()]
    ]
    return next(
        (folder for folder in folders if folder.is_dir() and (folder / STORE_FILE).exists()), None
    )


def scope_of(request: Request, findings: Findings, event: Event | None = None) -> Scope:
    given, home = [file for file in request.files if isinstance(file, Path)], home_of(request)
    if not home and not request.files:
        raise refusal(Path.cwd(), "No sheet was named.", "Name a file, or an event's folder.")
    event = event or event_in(home, findings)
    if event.planned:
        findings.note(f'Using the event "{event.title}" in {event.folder.resolve()}.')
    if not home or any(path.resolve() != home.resolve() for path in given):
        return Scope(event, home, False, expand(given, findings), "", request.round)
    if event.planned and request.round:
        event.check_round(request.round)
    return Scope(event, home, True, expand([home], findings, may_be_empty=True), request.round, "")


def results_folder(request: Request, scope: Scope) -> Path:
    files = list(scope.files)
    if scope.home and scope.whole:
        return scope.home / (f"round{scope.picked}-results" if scope.picked else "results")
    if len(files) == 1 and not any(isinstance(f, Path) and f.is_dir() for f in request.files):
        return files[0].with_name(f"{files[0].stem}-results")
    return (files[0].parent if files else Path()) / "results"
