"""The form layout: one row for each player and card, as Google or Microsoft Forms export it."""

import re
from collections import defaultdict
from contextlib import suppress
from datetime import datetime

from scatterkit.answers.entries import Entry, is_number
from scatterkit.answers.layouts.rows import Whereabouts
from scatterkit.base.problems import Findings
from scatterkit.game.tables import name_key
from scatterkit.tabular.cells import Tab
from scatterkit.tabular.headings import PLACE_NAMES, Heading, find_heading, is_total

_MOST_SLOTS = 60
_ANSWER_NAMES = (
    "answer {}",
    "answer{}",
    "answer no {}",
    "slot {}",
    "letter {}",
    "line {}",
    "a{}",
    "q{}",
    "{}",
)
NAMES = {
    **PLACE_NAMES,
    "time": (
        "completion time",
        "timestamp",
        "time stamp",
        "submitted",
        "submitted at",
        "time",
        "start time",
        "date",
    ),
    **{
        f"answer {n}": [name.format(n) for name in _ANSWER_NAMES] for n in range(1, _MOST_SLOTS + 1)
    },
}


def read_form(tab: Tab, findings: Findings) -> list[Entry] | None:
    heading = find_heading(tab, NAMES, {"card", "answer 1", "answer 2"}.issubset, findings)
    if not heading:
        return None
    timed = "time" in heading.columns
    if timed and "player" not in heading.columns:
        findings.refuse(
            tab.place(heading.row, 0),
            "The form has no name column.",
            "Head the players' column `Name`.",
        )
        return []
    where = Whereabouts(heading, findings)
    submissions: list[tuple[int, Entry]] = []
    for row in tab.lines:
        if (
            row <= heading.row
            or heading.is_repeated_in(row)
            or heading.refuse_overflow(row, findings)
            or where.take_title(row)
        ):
            continue
        answers = [
            tab.cell(row, column)
            for name, column in heading.columns.items()
            if name.startswith("answer")
        ]
        if any(map(is_total, tab.rows[row])) and all(is_number(text) for text in answers if text):
            continue
        if timed:  # strangers' submissions follow each other, so nothing carries down
            where.now |= dict.fromkeys(where.columns, "")
        where.move_to(row)
        named = all(
            tab.cell(row, column)
            for name, column in where.columns.items()
            if name in ("player", "card")
        )
        if (any(answers) or named) and (entry := where.new_entry(row)):
            _fill(entry, heading, row, findings)
            submissions.append((row, entry))
    if timed:
        submissions = _in_time_order(heading, submissions, findings)
    _fill_in_places(heading, submissions, findings)
    return _latest(submissions, findings)


def _fill(entry: Entry, heading: Heading, row: int, findings: Findings) -> None:
    entry.submitted = True
    slots = len(entry.column.texts)
    for slot in range(_MOST_SLOTS):
        column = heading.columns.get(f"answer {slot + 1}")
        if column is None:
            if slot < slots:
                text = (
                    f"the form has no answer {slot + 1}, so that slot of {entry.category} is blank."
                )
                findings.warn(heading.tab.label, text)
        elif slot < slots:
            entry.column.texts[slot] = heading.tab.cell(row, column)
            entry.column.sources[slot] = (heading.tab, row, column)
        elif (
            re.search(r"\w", heading.tab.cell(row, column))
            and heading.tab.cell(row, column).lower() != "n/a"
        ):
            cause = (
                f"{entry.category} has {slots} slots, but {entry.player} has an answer {slot + 1}."
            )
            fix = "Move the answers to their slots (spaces have none), or correct the card."
            findings.refuse(heading.tab.place(row, column), cause, fix)


def _fill_in_places(
    heading: Heading, submissions: list[tuple[int, Entry]], findings: Findings
) -> None:
    """A round or table that a player left out is the one on all their other submissions."""
    for name in ("round", "table"):
        given = defaultdict(set)
        for _, entry in submissions:
            if getattr(entry, name):
                given[name_key(entry.player)].add(getattr(entry, name))
        for row, entry in submissions if given else ():
            if not getattr(entry, name):
                others = given[name_key(entry.player)]
                if len(others) == 1:
                    setattr(entry, name, *others)
                    findings.warn(
                        heading.place(row, name),
                        f"no {name}; taken from {entry.player}'s other cards.",
                    )
                else:
                    findings.refuse(
                        heading.place(row, name), f"{entry.player} gave no {name}.", "Type it in."
                    )


def _latest(submissions: list[tuple[int, Entry]], findings: Findings) -> list[Entry]:
    kept: dict[tuple[object, ...], tuple[int, Entry]] = {}
    for row, entry in submissions:
        key = (
            entry.round,
            entry.table.casefold(),
            name_key(entry.player),
            entry.category,
            entry.turn,
        )
        if key in kept:
            text = (
                f"{entry.player} submitted {entry.category} more than once. The latest counts, "
                f"not row {kept[key][0] + 1}. If these are two people, give them different names."
            )
            findings.warn(entry.player_place, text)
        kept[key] = row, entry  # a card keeps the place of its first submission
    return [entry for _, entry in kept.values()]


def _in_time_order(
    heading: Heading, submissions: list[tuple[int, Entry]], findings: Findings
) -> list[tuple[int, Entry]]:
    texts = [heading.tab.cell(row, heading.columns["time"]) for row, _ in submissions]
    readings = []
    for day_first in (False, True):
        with suppress(ValueError, OverflowError):
            readings.append([_moment(text, day_first) for text in texts])
    if not readings:
        if any(texts):
            findings.warn(
                heading.place(heading.row, "time"),
                "not every time can be read, so lower rows count as later.",
            )
        return submissions
    # 3/4 may be March or April: the reading that keeps the event shortest is the right one.
    times = min(readings, key=lambda moments: max(moments, default=0) - min(moments, default=0))
    for (_, entry), time in zip(submissions, times, strict=True):
        entry.time = time
    return sorted(submissions, key=lambda submission: submission[1].time or 0)


def _moment(text: str, day_first: bool) -> float:
    """Seconds, for ordering only."""
    if is_number(text):
        return float(text.replace(",", ".")) * 86_400
    clock = re.search(
        r"(\d{1,2}):(\d\d)(?::(\d\d(?:\.\d+)?))?\s*([ap](?=\.?\s?m))?", text, re.IGNORECASE
    )
    date = re.search(r"(\d{1,4})[-/.](\d{1,2})[-/.](\d{1,4})", text)
    if not date and (not clock or clock.start()):
        raise ValueError(text)
    seconds = 0.0
    if clock:
        hour = int(clock[1]) % 12 + 12 * (clock[4].lower() == "p") if clock[4] else int(clock[1])
        seconds = hour * 3600 + int(clock[2]) * 60 + float(clock[3] or 0)
    if date:
        a, b, c = map(int, date.groups())
        day = datetime(a, b, c) if a > 31 else datetime(c, b, a) if day_first else datetime(c, a, b)
        seconds += day.toordinal() * 86_400
    return seconds
