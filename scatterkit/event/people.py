"""The people in any list that an organiser is given: pasted, typed, or exported by some system."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from scatterkit.base.files import OLD_ENCODING, decode, read_bytes
from scatterkit.base.problems import Findings, refusal
from scatterkit.base.translation import listing
from scatterkit.event.pasted_list import is_greeting, is_sign_off, read_lines
from scatterkit.event.roster import (
    COLUMNS,
    Person,
    roster_of,
    settled,
    stored_roster,
    warn_of_namesakes,
)
from scatterkit.event.written_names import (
    WrittenName,
    is_garbled,
    is_given_name,
    name_in,
    starts_with_a_given_name,
    turned_round,
    unmarked,
)
from scatterkit.game.players import Roster, name_key
from scatterkit.tabular.cells import Tab
from scatterkit.tabular.headings import Heading, called, find_heading, heading_key, names_of
from scatterkit.tabular.load import SUFFIXES, is_text, load_tabs
from scatterkit.words.text import fold

_WHOSE = called("whose")
# `Attendee first name` comes before a bare `First name`, which may be the buyer's.
_OF_EXPORTS = (
    COLUMNS
    | names_of("middle", "second-last", "status")
    | {
        part: [heading_key(f"{who} {name}") for who in _WHOSE for name in called(part)]
        + COLUMNS[part]
        for part in ("first", "last")
    }
)
_OF_EXPORTS["last"] += called("first-last")
_OF_EXPORTS["player"] = [
    *(heading_key(f"{who} full name") for who in _WHOSE),
    *COLUMNS["player"],
    *names_of("attendee")["attendee"],
]
_NUMBERING = re.compile(r"(?i)\b(id|no|nr|number|nummer)\W*$|#$")
_NOBODY = re.compile(r"points possible|test student|student, test|class average|info requested")
_SUMMARY = re.compile(r"date|points|(overall )?average|(grand )?(total|count)s?(\W+\d.*)?")
_NOT_COMING = re.compile(r"cancell?ed|refunded|void(ed)?|declined|not attending|withdrawn|deleted")


@dataclass
class People:
    found: list[Person] = field(default_factory=list)
    left_out: list[tuple[str, str]] = field(default_factory=list)  # each place and its text
    labels: list[str] = field(default_factory=list)  # such as Table 1, before some names
    turned: Person | None = None  # the first whose surname came first


def read_roster(path: Path, findings: Findings, data: bytes | None = None) -> Roster:
    """The players in any list. An event's own file is read to the letter."""
    held = read_bytes(path) if data is None else data
    if path.name == "players.csv" and path.with_name("event.yaml").exists():
        roster = stored_roster(path, held, findings)
    else:
        own = findings.apart()
        roster = roster_of(people_in(path, held, own), path, own)
    warn_of_namesakes(roster, path, findings)
    return roster


def people_in(path: Path, data: bytes, findings: Findings) -> list[Person]:
    """Everybody who is listed, in order. Two of them may have one name."""
    text = decode(data, path, findings) if is_text(data) else None
    by_line = text is not None and path.suffix.lower() not in SUFFIXES
    # Pasted text may well end in a short line, which in a csv means that it was cut off.
    whole = data if text is None else f"{text}\n".encode() if by_line else text.encode()
    tabs = [tab for tab in load_tabs(path, findings, whole) if tab.lines] or [Tab(str(path))]
    tabs[0].by_line = by_line
    heading = next(filter(None, (_heading(tab, findings) for tab in tabs)), None)
    people = _in_table(heading, findings) if heading else _in_lines(tabs[0], text)
    read = heading.tab if heading else tabs[0]
    for other in (other for other in tabs if other is not read):
        findings.note(f"Skipped {other.label}: the players were read from {read.label}.")
    if text and not text.isascii() and text.encode("cp1252", "replace") == data:
        _refuse_garbled(people.found)
    found = _told_apart(people.found)
    if people.turned:
        findings.note(f'{read.label}: took surnames to come first, as for "{people.turned.name}".')
    beside = [*people.labels, *(one.aside for one in found if one.aside)]
    if asides := [f'"{aside[:40]}"' for aside in dict.fromkeys(beside)]:
        findings.note(f"{read.label}: left out {listing(asides, most=4)} beside the names.")
    for place, written in people.left_out:
        cause = f'left out "{written[:80]}", which does not seem to be a player.'
        findings.warn(place, cause, "If it is one, add them by name.")
    return found


def _heading(tab: Tab, findings: Findings) -> Heading | None:
    # Student ID, Nick and "Hello, team" only look like headings over names.
    top = [
        ["" if _NUMBERING.search(text) or is_given_name(text) else text for text in row]
        for row in tab.rows[:200]
    ]
    for row in top:
        if row and (is_greeting(row[0]) or is_sign_off(row[0])):
            row.clear()
    named = {"player", "first", "team"}
    found = find_heading(
        replace(tab, rows=top), _OF_EXPORTS, lambda columns: bool(columns & named), findings
    )
    if not found or (tab.by_line and len(list(tab.filled(found.row))) == 1):
        return None
    heading = replace(found, tab=tab)
    return None if _is_somebody(heading) else settled(heading)


def _is_somebody(heading: Heading) -> bool:
    """Whether the row is one of the list, as `Guest, Ada` and `Ada Okoro, Student` are."""
    tab, cells = heading.tab, dict(heading.tab.filled(heading.row))
    alike = [tab.cell(heading.row + 1, column) == text for column, text in cells.items()]
    if any(alike) and not all(alike):
        return True
    rows = [[text for text in row if text] for row in tab.rows[: heading.row + 1]]
    return len(heading.columns) == 1 and any(
        starts_with_a_given_name(text) and fold(text) != "mark" and not row[0].endswith(":")
        for row in rows
        if len(row) == len(cells) <= 2
        for text in row
    )


def _in_table(heading: Heading, findings: Findings) -> People:
    tab, people = heading.tab, People()
    column = "first" if "first" in heading.columns else "player"
    title = heading_key(tab.cell(heading.row, heading.columns.get("player", -1)))
    records = dict(heading.records(findings))
    signed = False
    for row in (row for row in tab.lines if not heading.is_repeated_in(row)):
        place, record = heading.place(row, column), records.get(row)
        whole = ", ".join(text for _, text in tab.filled(row))
        signed = signed or (tab.by_line and bool(people.found) and is_sign_off(whole))
        if not any(map(str.isalnum, whole)) or re.fullmatch(r"```\w*", whole):
            continue  # a rule or a fence
        if row < heading.row:
            findings.note(f'{place}: left out "{whole[:80]}", which is above the heading.')
        elif record is None or signed or _is_nobody(record, whole):
            people.left_out.append((place, whole))
        else:
            name, aside = _whole_name(record, title)
            turned = name if title in COLUMNS["team"] else turned_round(name)
            people.found.append(Person(place, turned, record, aside))
            if turned != name:
                people.turned = people.turned or people.found[-1]
            if mark := tab.mark_on(row, heading.columns[column]):
                findings.warn(place, f"{turned} is {mark}, but plays.", "If not, delete the row.")
    read = heading.columns.values()
    if unread := [f'"{text}"' for at, text in tab.filled(heading.row) if at not in read]:
        findings.note(f"Left out {listing(unread)} of {tab.label}: scatterkit has no use for that.")
    return people


def _is_nobody(record: Mapping[str, str], row: str) -> bool:
    name = record.get("player") or f"{record.get('first', '')} {record.get('last', '')}".strip()
    return bool(
        _NOBODY.fullmatch(fold(name))
        or (_SUMMARY.fullmatch(fold(name)) and re.search(r"\d", row))
        or _NOT_COMING.fullmatch(fold(record.get("status", "")))
    )


def _whole_name(record: Mapping[str, str], title: str) -> WrittenName:
    """From a name's parts and its full form, whichever of them are given."""
    full, first, middle, last, second = (
        name_in(unmarked(record.get(part, ""))[0])
        for part in ("player", "first", "middle", "last", "second-last")
    )
    aside = full.aside or first.aside or last.aside
    words = set(re.findall(r"\w+", name_key(full.name)))
    lacking = [
        part.name
        for part in (first, middle, last, second)
        if not words.issuperset(re.findall(r"\w+", name_key(part.name)))
    ]
    if first.name not in lacking:
        parts = [full.name, *lacking]
    elif not last.name and title in ("name", "nombre"):  # beside a first name, it is the surname
        parts = [*lacking, full.name]
    else:
        parts = [part.name for part in (first, middle, last, second)]
    return WrittenName(" ".join(filter(None, parts)), aside)


def _in_lines(tab: Tab, text: str | None) -> People:
    people = People()
    for line in read_lines(list(_lines_of(tab, text))):
        people.found += [Person(line.place, name, {}, aside) for name, aside in line.people]
        if line.label and line.people:
            people.labels.append(line.label)
        if line.turned:
            people.turned = people.turned or people.found[-1]
        if not line.people:
            people.left_out.append((line.place, line.written))
    return people


def _lines_of(tab: Tab, text: str | None) -> Iterator[tuple[str, str]]:
    if text is not None:
        for number, line in enumerate(text.splitlines(), 1):
            yield f"{tab.label}, line {number}", re.sub(r"^'(?=[=+@-])", "", line)
    else:
        for row, cells in enumerate(tab.rows):
            column = next((at for at, cell in enumerate(cells) if any(map(str.isalpha, cell))), 0)
            yield tab.place(row, column), "\t".join(filter(None, cells))


def _told_apart(people: list[Person]) -> list[Person]:
    """Sam (Year 5) and Sam (Year 6) keep their years. An address never goes on a pad."""
    uses = Counter(name_key(one.name) for one in people)
    return [
        one._replace(name=f"{one.name} ({one.aside})", aside="")
        if uses[name_key(one.name)] > 1 and one.aside and not re.search(r"@|\d{3}", one.aside)
        else one
        for one in people
    ]


def _refuse_garbled(people: list[Person]) -> None:
    if wrong := next((one for one in people if is_garbled(one.name)), None):
        cause = f'"{wrong.name}" has a wrong letter. {OLD_ENCODING}'
        raise refusal(wrong.place, cause, 'Save it as xlsx or as "CSV UTF-8".')
