"""Rulings in a spreadsheet."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path

from scatterkit.base import limits
from scatterkit.base.files import held_by, refuse_if_open, write_files
from scatterkit.base.locks import locked
from scatterkit.base.problems import Findings, did_you_mean, refusal
from scatterkit.game.cards import in_capitals
from scatterkit.game.rulings import SAMENESS, Call, Ruling, Spot
from scatterkit.tabular.cells import Tab, whole_number
from scatterkit.tabular.headings import Heading, find_heading, names_of
from scatterkit.tabular.labels import tidy_label
from scatterkit.tabular.load import load_tabs
from scatterkit.tabular.register import Register, new_register

COLUMNS = "round table card slot player answer ruling other for against note by".split()

_NAMES = names_of(*COLUMNS[:-1]) | {"by": ["by"], "assumed": ["assumed"]}
_NAMES["answer"].remove("word")
_SPELLINGS = {
    "accepted": "accept",
    "rejected": "reject",
    "not-a-name": "not-name",
    "notname": "not-name",
}


def rulings_heading(tab: Tab, findings: Findings) -> Heading | None:
    return find_heading(tab, _NAMES, {"answer", "ruling"}.issubset, findings)


def rulings_headings(path: Path, findings: Findings) -> list[Heading]:
    return rulings_in(load_tabs(path, findings), findings)


def rulings_in(tabs: list[Tab], findings: Findings) -> list[Heading]:
    headings = [heading for tab in tabs if (heading := rulings_heading(tab, findings))]
    if not headings:
        fix = f"Start it with a heading row: {', '.join(COLUMNS)}."
        raise refusal(tabs[0].file, "The file has no `answer` and `ruling` columns.", fix)
    return headings


def read_rulings(
    heading: Heading, findings: Findings, rounds: frozenset[str] = frozenset()
) -> list[Ruling]:
    """`rounds`, if any, are the only ones to which they apply."""
    return list(_rulings_by_row(heading, findings, rounds).values())


def _rulings_by_row(
    heading: Heading, findings: Findings, rounds: frozenset[str]
) -> dict[int, Ruling]:
    rulings = {}
    for row, record in heading.records(findings):
        if not record["ruling"] and (record.get("for") or record.get("against")):
            record = record | {"ruling": Call.VOTE}
        if not record["ruling"] and _is_corrected(record):
            record = record | {"ruling": Call.READS}
        if record["ruling"]:  # an empty one is still undecided
            with findings.gather():
                rulings[row] = _ruling(heading, row, dict.fromkeys(COLUMNS, "") | record, rounds)
    return rulings


def _is_corrected(record: Mapping[str, str]) -> bool:
    """An exported reading says what was assumed, so typing over its answer is ruling enough."""
    call, _, text = record.get("assumed", "").partition(" ")
    return call == Call.READS and text not in ("", record["answer"], record["answer"].lstrip("'"))


def _ruling(heading: Heading, row: int, cells: dict[str, str], rounds: frozenset[str]) -> Ruling:
    findings = Findings()

    def refuse(name: str, cause: str, fix: str) -> None:
        findings.refuse(
            heading.place(row, name if name in heading.columns else "ruling"), cause, fix
        )

    def number(name: str, least: int, fix: str) -> int:
        found = whole_number(cells[name])
        if found is None or found < least:
            cause = f'cannot be "{cells[name]}"' if cells[name] else "is empty"
            refuse(name, f"`{name}` {cause}.", fix)
        return found or 0

    word = "-".join(cells["ruling"].casefold().replace("_", " ").split())
    word = _SPELLINGS.get(word, word)
    if word not in list(Call):
        refuse("ruling", f'"{cells["ruling"]}" is not a ruling.', did_you_mean(word, Call))
    for name in ("answer", "other") if word in SAMENESS else ("answer",):
        if not cells[name] or len(cells[name]) > limits.TEXT_LENGTH:
            cause = f"`{name}` is {'far too long' if cells[name] else 'empty'}."
            refuse(name, cause, "Type the answer that the ruling is about.")
    for name in ("round", "card", "slot", "player") if word == Call.READS else ():
        if not cells[name]:
            refuse(
                name,
                f"`{name}` is empty.",
                "A `reads` ruling names its round, card, slot and player.",
            )
    counts = "Type the number of votes, the author's included."
    votes = (
        (number("for", 0, counts), number("against", 0, counts)) if word == Call.VOTE else (0, 0)
    )
    slots = "Type the slot's number, or leave it empty for every slot."
    slot = number("slot", 1, slots) if cells["slot"] else 0
    findings.stop_if_refused()
    round_, table = (tidy_label(kind, cells[kind]) for kind in ("round", "table"))
    where = Spot(round_, table, in_capitals(cells["card"]), slot, cells["player"])
    other = cells["other"] if word in (*SAMENESS, Call.READS) else ""
    place = heading.place(row, "answer")
    mark = max(heading.tab.mark_on(row, heading.columns[name]) for name in ("answer", "ruling"))
    by_table = cells["by"].casefold() == "table"
    said = cells["answer"], Call(word), other, where, votes, cells["note"], by_table
    return Ruling(*said, place, heading.tab.file, mark, rounds)


def as_record(ruling: Ruling) -> dict[str, str]:
    record = {name: str(part or "") for name, part in ruling.where._asdict().items()}
    if ruling.call == Call.VOTE:
        record["for"], record["against"] = map(str, ruling.votes)
    said = {"answer": ruling.answer, "ruling": ruling.call, "other": ruling.other}
    return record | said | {"note": ruling.note, "by": "table" if ruling.by_table else ""}


def change_rulings(
    paths: Sequence[Path], add: Sequence[Ruling] = (), remove: Sequence[Ruling] = ()
) -> list[Ruling]:
    """Returns those that went, which include any that a new one supersedes.

    Every other row stays as it is, whoever has added it since.
    """
    with ExitStack() as locks:
        for folder in sorted({path.resolve().parent for path in paths}):
            locks.enter_context(locked(folder))
        for path in paths:
            refuse_if_open(path)
        as_read, registers, gone = {path: held_by(path) for path in paths}, {}, []
        for path, data in as_read.items():
            register, standing = _register_of(path, data)
            going = {at for at, old in standing.items() if any(new.supersedes(old) for new in add)}
            for ruling in remove:
                found = [at for at, old in standing.items() if old.gist == ruling.gist]
                if not found:
                    cause = f'The ruling on "{ruling.answer}" is no longer there.'
                    raise refusal(path, cause, "It has been changed or withdrawn since.")
                going.update(found)
            gone = [standing[at] for at in sorted(going)]
            register.rows = [row for at, row in enumerate(register.rows) if at not in going]
            for ruling in add:
                register.add(as_record(ruling))
            registers[path] = register
        empty = [path for path, r in registers.items() if r.top == [COLUMNS] and not r.rows]
        contents = {path: r.as_csv() for path, r in registers.items() if path not in empty}
        write_files(contents, remove=empty, as_read=as_read)
    return gone


def _register_of(path: Path, data: bytes | None) -> tuple[Register, dict[int, Ruling]]:
    """The file's rows, and the ruling that each one holds."""
    if not data:
        return new_register(COLUMNS), {}
    heading = rulings_headings(path, Findings())[0]
    positions = {row: at for at, row in enumerate(r for r in heading.tab.lines if r > heading.row)}
    found = _rulings_by_row(heading, Findings(), frozenset())
    return Register(heading), {positions[row]: ruling for row, ruling in found.items()}
