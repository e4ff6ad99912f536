"""The form layout: one row for each player and card, as Google or Microsoft Forms export it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from itertools import pairwise
from typing import Any

from scatterkit.base.problems import Findings
from scatterkit.game.players import name_key
from scatterkit.game.tables import UNWRITTEN, Line, says_nothing
from scatterkit.sheets.entries import Entry, note_totals
from scatterkit.sheets.layouts.rows import Whereabouts
from scatterkit.tabular.cells import Tab, is_moment, is_number
from scatterkit.tabular.headings import (
    PLACES,
    Heading,
    called,
    find_heading,
    is_ditto,
    is_total,
    names_of,
)

_Submission = tuple[int, Entry]  # with its row

_NAMES = names_of(*PLACES, "time")
_MOST_SLOTS = 60
_DAY_ZERO = datetime(1899, 12, 30)  # from which spreadsheets count their days
_BEFORE_NUMBER = [*called("answer"), "answer no", *called("slot"), *called("letter"), "a", "q", ""]


def _heading(tab: Tab, slots: int, findings: Findings) -> Heading | None:
    answers = {
        f"answer {n}": [f"{word}{gap}{n}" for word in _BEFORE_NUMBER for gap in (" ", "")]
        for n in range(1, slots + 1)
    }
    return find_heading(tab, _NAMES | answers, {"card", "answer 1", "answer 2"}.issubset, findings)


def read_form(tab: Tab, findings: Findings) -> list[Entry] | None:
    # Every tab is tried as a form, and two columns are enough to rule one out.
    heading = _heading(tab, 2, Findings()) and _heading(tab, _MOST_SLOTS, findings)
    if not heading:
        return None
    heading = _with_time_column(heading)
    timed = "time" in heading.columns
    typed_once = not timed and _names_are_typed_once(heading)
    if timed and "player" not in heading.columns:
        findings.refuse(
            tab.place(heading.row, 0),
            "The form has no name column.",
            "Head the players' column `Name`.",
        )
        return []
    where = Whereabouts(heading, findings)
    submissions: list[_Submission] = []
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
            note_totals(tab, findings)
            continue
        # Strangers' submissions follow each other, so only a ditto or a merged cell carries down.
        for name, column in where.columns.items():
            as_above = is_ditto(tab.cell(row, column)) or (row, column) in tab.covered
            if not as_above and (timed or (name == "player" and not typed_once)):
                where.now[name] = ""
        where.move_to(row)
        named = all(
            tab.cell(row, column)
            for name, column in where.columns.items()
            if name in ("player", "card")
        )
        if (any(answers) or named) and (entry := where.new_entry(row)):
            lines = tuple(_lines(entry, heading, row, findings))
            submissions.append((row, entry._replace(lines=lines, submitted=True)))
    if timed:
        submissions = _in_time_order(heading, submissions, findings)
    for name in ("round", "table"):
        submissions = list(_placed(name, heading, submissions, findings))
    return _latest(submissions, findings)


def _with_time_column(heading: Heading) -> Heading:
    """Whatever its heading. Of a start and a completion time, the second is the one."""
    tab, columns = heading.tab, heading.columns
    rows = [row for row in tab.lines[:50] if row > heading.row]
    timed = [
        column
        for column in range(len(tab.rows[heading.row]))
        if column not in columns.values()
        and sum(is_moment(tab.cell(row, column)) for row in rows) * 2 > len(rows)
    ]
    if timed and not any(tab.cell(row, columns.get("time", -1)) for row in rows):
        return replace(heading, columns=columns | {"time": timed[:2][-1]})
    return heading


def _names_are_typed_once(heading: Heading) -> bool:
    """A typist who writes each name over its first row only does so for several players."""
    tab, column = heading.tab, heading.columns.get("player", -1)
    named = [bool(tab.cell(row, column)) for row in tab.lines if row > heading.row]
    return sum(one and not following for one, following in pairwise(named)) * 2 > max(2, sum(named))


def _lines(entry: Entry, heading: Heading, row: int, findings: Findings) -> Iterator[Line]:
    tab, slots = heading.tab, len(entry.lines)
    for slot in range(1, max(slots, _MOST_SLOTS) + 1):
        column = heading.columns.get(f"answer {slot}", -1)
        if slot <= slots and column < 0:
            cause = f"the form has no answer {slot}, so that slot of {entry.category} is blank."
            findings.warn(tab.label, cause)
            yield UNWRITTEN
        elif slot <= slots:
            yield tab.line(row, column)
        elif not says_nothing(tab.cell(row, column)):
            cause = f"{entry.category} has {slots} slots, but {entry.player} has an answer {slot}."
            fix = "Move the answers to their slots (spaces have none), or correct the card."
            findings.refuse(tab.place(row, column), cause, fix)


def _placed(
    name: str, heading: Heading, submissions: list[_Submission], findings: Findings
) -> Iterator[_Submission]:
    """A round or table that a player left out is the one on all their other submissions."""
    given: dict[str, set[Any]] = defaultdict(set)
    for _, entry in submissions:
        if getattr(entry, name):
            given[name_key(entry.player)].add(getattr(entry, name))
    for row, entry in submissions:
        if given and not getattr(entry, name):
            others, place = given[name_key(entry.player)], heading.place(row, name)
            if len(others) == 1:
                entry = entry._replace(**{name: min(others)})
                findings.warn(place, f"no {name}; taken from {entry.player}'s other cards.")
            else:
                findings.refuse(place, f"{entry.player} gave no {name}.", "Type it in.")
        yield row, entry


def _latest(submissions: list[_Submission], findings: Findings) -> list[Entry]:
    kept: dict[tuple[object, ...], _Submission] = {}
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
    heading: Heading, submissions: list[_Submission], findings: Findings
) -> list[_Submission]:
    texts = [heading.tab.cell(row, heading.columns["time"]) for row, _ in submissions]
    readings = []
    for day_first in (False, True):
        with suppress(ValueError, OverflowError):
            readings.append([_moment(text, day_first) for text in texts])
    if not readings:
        if any(texts):
            place = heading.place(heading.row, "time")
            findings.note(f"{place}: not every time can be read, so lower rows count as later.")
        return submissions
    # 3/4 may be March or April: the reading that keeps the event shortest is the right one.
    times = min(readings, key=lambda moments: max(moments, default=0) - min(moments, default=0))
    timed = [(row, e._replace(time=t)) for (row, e), t in zip(submissions, times, strict=True)]
    return sorted(timed, key=lambda submission: submission[1].time or 0)


def _moment(text: str, day_first: bool) -> float:
    """Seconds, for ordering only."""
    if is_number(text):
        return float(text.replace(",", ".")) * 86_400
    from dateutil.parser import parse

    text = re.sub(r"(?i)\b([ap])\.\s?m\.?", r"\1m", " ".join(text.split()))  # as in 7:00 p. m.
    year_first = text[:4].isdecimal()
    moment = parse(text, default=_DAY_ZERO, dayfirst=day_first and not year_first, ignoretz=True)
    return (moment - _DAY_ZERO).total_seconds()
