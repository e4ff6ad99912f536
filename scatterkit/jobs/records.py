"""What an event remembers of itself, so that later edits, copies and losses can be told."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from scatterkit.base.files import held_by, write_files
from scatterkit.base.locks import locked
from scatterkit.base.problems import Findings, InputError
from scatterkit.base.records import read_record, record_bytes
from scatterkit.base.translation import counted, listing
from scatterkit.event.folder import OLD_DESK_FILE, RULINGS_FILE, Event
from scatterkit.event.history import RECORDS, Files
from scatterkit.event.identities import IDENTITIES_FILE
from scatterkit.lines.ledger import Ledger
from scatterkit.lines.store import COUNT_FILE, STORE_FILE, Row, Store

if TYPE_CHECKING:
    from scatterkit.jobs.load import Inputs

_RULINGS_SEEN = f"{RECORDS}/rulings.json"


def rulings_once_there(home: Path) -> set[str]:
    path = home / _RULINGS_SEEN
    return set(read_record(path)["seen"]) if path.exists() else set()


def remember(inputs: "Inputs") -> None:
    """Store the ids and stages that loading worked out. Only a job that writes anyway does this."""
    event, home = inputs.event, inputs.event.folder
    if event.planned and (records := records_of(inputs, event)):
        with locked(home):
            # If it has changed since, whoever changed it has remembered.
            if all(held_by(home / name) == data for name, data in event.files.items()):
                write_records(inputs, records)


def write_records(inputs: "Inputs", records: Files) -> None:
    home = inputs.event.folder
    pin_lines(inputs)
    write_files(
        {home / name: data for name, data in records.items() if data},
        remove=[home / name for name, data in records.items() if not data],
    )


def records_of(inputs: "Inputs", event: Event, *, counting: bool = False) -> Files:
    """Those that are out of date, if this is now the event."""
    home, held = event.folder, inputs.event.files
    # The old file also held the links' secrets, which no copy of the folder may have.
    records = {
        n: data for n, data in {**event.records, OLD_DESK_FILE: None}.items() if data != held[n]
    }
    seen = rulings_once_there(home)
    own = {r.gist for r in inputs.files.as_written if Path(r.file) == home / RULINGS_FILE}
    if own - seen:
        records[_RULINGS_SEEN] = record_bytes({"seen": sorted(seen | own)})
    if inputs.pads and (counting or not (home / COUNT_FILE).exists()):
        records[COUNT_FILE] = record_bytes({"lines": max(pad.last for pad in inputs.pads.values())})
    return records


def pin_lines(inputs: "Inputs") -> None:
    """Lines of schema 1 followed their player's seat. From now on they stay where they are."""
    if inputs.pads and not inputs.event.files[IDENTITIES_FILE]:
        with Store(inputs.event.folder).writing() as store:
            old, ledger = [row for row in store.rows(0) if not row.player_id], Ledger(inputs.event)
            store.pin([ledger.row_of(ledger.claim_of(row)) for row in old])


def warn_of_store_copies(home: Path, rows: Sequence[Row], findings: Findings) -> None:
    """A sync program keeps both of two stores, and the one that it renamed may be the newer."""
    others = [path for path in (home / RECORDS).glob("[!.]*") if path != home / STORE_FILE]
    for path in filter(_is_a_database, [*others, *home.glob("[!.]*.sqlite*")]):
        with suppress(InputError):  # it is somebody else's database
            known = {row.mark for row in rows}
            if own := [row for row in Store(home, path).rows() if row.mark not in known]:
                whose = listing(list(dict.fromkeys(f"{r.player} in round {r.round}" for r in own)))
                cause = (
                    f"this copy of the store has {counted(len(own), 'line')} that {STORE_FILE} "
                    f"lacks, for {whose}. They do not count."
                )
                fix = "If it is the right one, swap the two files. If not, enter those pads again."
                findings.warn(path, cause, fix)


def _is_a_database(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return file.read(15) == b"SQLite format 3"
    return False
