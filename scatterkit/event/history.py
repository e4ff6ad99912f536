"""The event's log, and the changes that `undo` can take back."""

import base64
from collections.abc import Mapping
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from scatterkit.base.files import decode, held_by, patiently, refuse_if_open, write_files
from scatterkit.base.locks import locked
from scatterkit.base.problems import Findings
from scatterkit.base.records import read_record, record_bytes
from scatterkit.tabular.writing import csv_text

RECORDS = "records"  # the folder for what no person edits
LOG_FILE = "log.csv"

Files = Mapping[str, bytes | None]  # by name; None for a file that does not exist


class Step(NamedTuple):
    path: Path
    what: str
    before: Files
    after: Files


def last_step(folder: Path) -> Step | None:
    for path in sorted((folder / RECORDS / "changes").glob("[0-9]*.json"))[-1:]:
        stored = read_record(path)
        return Step(path, stored["what"], _decoded(stored["before"]), _decoded(stored["after"]))
    return None


def write_step(
    folder: Path,
    what: str,
    before: Files,
    after: Files,
    derived: Files,
    undoing: Step | None = None,
) -> None:
    """Write all of a change, or none of it. `derived` files follow from the others.

    The whole change is put on disk first, so that after a power cut the next command can finish it.
    """
    log, last = folder / LOG_FILE, last_step(folder)
    before = {**before, LOG_FILE: held_by(log)}
    row = csv_text([(f"{datetime.now():%Y-%m-%d %H:%M:%S}", what)]).encode()
    files = {**after, **derived, LOG_FILE: _log_so_far(log) + row}
    step = undoing.path.name if undoing else f"{int(last.path.stem) + 1 if last else 1:05}.json"
    record = {
        "what": what,
        "before": _encoded({n: before[n] for n in after}),
        "after": _encoded(after),
    }
    files[f"{RECORDS}/changes/{step}"] = None if undoing else record_bytes(record)
    for name in files:
        refuse_if_open(folder / name)
    held = {name: before[name] if name in before else held_by(folder / name) for name in files}
    pending = folder / RECORDS / "unfinished.json"
    whole = record_bytes({"before": _encoded(held), "after": _encoded(files)})
    _write(folder, {f"{RECORDS}/{pending.name}": whole, **files}, held)
    patiently(pending.unlink)


def finish_interrupted(folder: Path) -> None:
    pending = folder / RECORDS / "unfinished.json"
    if pending.exists():
        with locked(folder):
            if pending.exists():  # or else it was only still being written
                before, after = (_decoded(read_record(pending)[key]) for key in ("before", "after"))
                waiting = {n: data for n, data in after.items() if held_by(folder / n) == before[n]}
                _write(folder, waiting, before)
                patiently(pending.unlink)


def _write(folder: Path, files: Files, held: Files) -> None:
    write_files(
        {folder / name: data for name, data in files.items() if data is not None},
        remove=[folder / name for name, data in files.items() if data is None],
        as_read={folder / name: data for name, data in held.items()},
    )


def _log_so_far(path: Path) -> bytes:
    data = held_by(path)
    text = decode(data, path, Findings()) if data else "time,change"
    return (text.rstrip("\r\n") + "\n").encode("utf-8-sig")


def _encoded(files: Files) -> dict[str, str | None]:
    return {
        name: None if data is None else base64.b64encode(data).decode()
        for name, data in files.items()
    }


def _decoded(stored: Mapping[str, str | None]) -> Files:
    safe = {
        name: text for name, text in stored.items() if ".." not in name and not Path(name).anchor
    }
    return {name: None if text is None else base64.b64decode(text) for name, text in safe.items()}
