"""The list layout: one row for each answer."""

import re
from collections import defaultdict
from operator import itemgetter

from scatterkit.base.problems import Findings
from scatterkit.base.translation import listing
from scatterkit.game.cards import letters_of
from scatterkit.game.tables import UNWRITTEN, Line
from scatterkit.sheets.entries import Entry, note_totals, one_line
from scatterkit.sheets.layouts.rows import Whereabouts
from scatterkit.tabular.cells import Cell, Tab, is_number, whole_number
from scatterkit.tabular.headings import PLACES, Heading, find_heading, is_total, names_of
from scatterkit.words.text import fold

NAMES = names_of(*PLACES, "slot", "letter", "answer")


def read_list(tab: Tab, findings: Findings) -> list[Entry] | None:
    heading = find_heading(tab, NAMES, _is_list, findings)
    if not heading:
        return None
    has = heading.columns.keys()
    lacks = [name for name in ("card", "answer") if name not in has]
    lacks += [] if has & {"slot", "letter"} else ["slot (or letter)"]
    if lacks:
        fix = "A list has the columns round, table, player, card, slot and answer."
        findings.refuse(
            tab.place(heading.row, 0),
            f"The heading has no {listing(lacks, either=True)} column.",
            fix,
        )
        return []
    return _List(heading, findings).read()


def _is_list(found: set[str]) -> bool:
    """True also for a list that lacks one column, so that the message can name it."""
    needs = [{"answer"}, {"card"}, {"slot", "letter"}, {"player"}]
    return sum(bool(found & need) for need in needs) >= 3


class _Draft:
    """An entry whose lines are still coming in."""

    def __init__(self, entry: Entry) -> None:
        self.entry, self.player, self.category = entry, entry.player, entry.category
        self.lines = list(entry.lines)


class _List:
    def __init__(self, heading: Heading, findings: Findings) -> None:
        self.heading, self.tab, self.findings = heading, heading.tab, findings
        self.where = Whereabouts(heading, findings)
        self.answer = heading.columns["answer"]
        self.entries: dict[tuple[str, ...], _Draft | None] = {}
        self.by_letter: dict[_Draft, list[Cell]] = defaultdict(list)

    def read(self) -> list[Entry]:
        tab, columns, answer = self.tab, self.heading.columns, self.answer
        width = len(tab.rows[self.heading.row])
        whose = itemgetter(*self.where.columns.values())
        slot_column = columns.get("slot", answer)
        numbers = {str(slot + 1): slot for slot in range(200)} if "slot" in columns else {}
        letter_column = columns.get("letter")
        entry, last = None, None
        for row in tab.lines:
            cells = tab.rows[row]
            slot = numbers.get(cells[slot_column]) if len(cells) == width else None
            if slot is None or row <= self.heading.row:
                last = None
                if row > self.heading.row:
                    self.read_unusual(row)
                continue
            if (key := whose(cells)) != last:
                entry, last = self.entry_for(row), key
            if entry is None:
                continue
            lines = entry.lines
            if slot < len(lines) and lines[slot] is UNWRITTEN and letter_column is None:
                lines[slot] = Line(cells[answer], tab, row, answer)
            else:
                self.put(entry, row, slot)
        for lettered, cells_of in self.by_letter.items():
            self.place_letters(lettered, cells_of)
        if self.where.carried:
            self.warn_of_gaps()
        return [d.entry._replace(lines=tuple(d.lines)) for d in self.entries.values() if d]

    def entry_for(self, row: int) -> _Draft | None:
        self.where.move_to(row)
        key = tuple(self.where.now.values())
        if key not in self.entries:
            entry = self.where.new_entry(row)
            self.entries[key] = _Draft(entry) if entry else None
        return self.entries[key]

    def read_unusual(self, row: int) -> None:
        """Any row but one with a plain slot number."""
        tab, columns = self.tab, self.heading.columns
        if self.heading.is_repeated_in(row) or self.heading.refuse_overflow(row, self.findings):
            return
        answer = tab.cell(row, self.answer)
        marks = [columns[name] for name in ("slot", "letter") if name in columns]
        column = next((column for column in marks if tab.cell(row, column)), marks[0])
        mark = tab.cell(row, column)
        if (not answer or is_number(answer)) and (
            is_total(mark) or (not mark and any(map(is_total, tab.rows[row])))
        ):
            note_totals(tab, self.findings)
        elif not mark and not answer:
            if not self.where.take_title(row):
                self.where.move_to(row)
                if all(tab.cell(row, columns.get(name, -1)) for name in ("player", "card")):
                    self.entry_for(row)
        elif entry := self.entry_for(row):
            if (number := whole_number(mark)) is not None:
                self.put(entry, row, number - 1)
            elif re.fullmatch(r"[^\W\d_][.:)]?", fold(mark)):
                self.by_letter[entry].append((row, column))
            else:
                cause = (
                    f'"{mark}" is not a slot of {entry.category}.'
                    if mark
                    else f'"{answer}" has no slot.'
                )
                self.findings.refuse(tab.place(row, column), cause, _slots_of(entry))

    def put(self, entry: _Draft, row: int, slot: int) -> None:
        letters = letters_of(entry.category)
        letter = self.tab.cell(row, self.heading.columns.get("letter", -1))
        if not 0 <= slot < len(letters):
            cause = f"{entry.category} has no slot {slot + 1}."
            self.findings.refuse(self.heading.place(row, "slot"), cause, _slots_of(entry))
        elif letter[:1].isalpha() and fold(letter)[:1] != fold(letters[slot])[:1]:
            cause = f"Slot {slot + 1} of {entry.category} is {letters[slot]}, not {letter}."
            self.findings.refuse(
                self.heading.place(row, "letter"), cause, "Correct the slot or the letter."
            )
        else:
            lines = entry.lines[slot], self.tab.line(row, self.answer)
            entry.lines[slot] = one_line(entry.entry, slot, *lines, self.findings)

    def place_letters(self, entry: _Draft, cells: list[Cell]) -> None:
        """Rows are read in order. An answer's slot is sure if the earliest and latest fit agree."""
        letters = [fold(letter)[:1] for letter in letters_of(entry.category)]
        typed = [(cell, fold(self.tab.cell(*cell))[:1]) for cell in cells]
        for cell, letter in typed:
            if letter not in letters:
                cause = f"{entry.category} has no letter {self.tab.cell(*cell)}."
                self.findings.refuse(
                    self.tab.place(*cell), cause, "Correct the letter or the card."
                )
        typed = [(cell, letter) for cell, letter in typed if letter in letters]
        marks = [letter for _, letter in typed]
        earliest = _fit_in_order(marks, letters)
        from_end = _fit_in_order(marks[::-1], letters[::-1])
        for index, (cell, letter) in enumerate(typed):
            slots = [slot for slot, other in enumerate(letters) if other == letter]
            if earliest and from_end:
                slots = [
                    slot
                    for slot in slots
                    if earliest[index] <= slot <= len(letters) - 1 - from_end[-1 - index]
                ]
            if len(slots) == 1:
                self.put(entry, cell[0], slots[0])
            elif self.tab.cell(cell[0], self.answer):
                which = listing([str(slot + 1) for slot in slots], either=True)
                cause = (
                    f"{entry.player}'s {letter.upper()} could be slot {which} of {entry.category}."
                )
                fix = (
                    "Type the slot's number here, or give each letter one row, "
                    "in order, blanks too."
                )
                self.findings.refuse(self.tab.place(*cell), cause, fix)

    def warn_of_gaps(self) -> None:
        """A cell left out of a column that is otherwise typed on every row may be a slip."""
        rows = [
            row
            for row in self.tab.lines
            if row > self.heading.row and self.tab.cell(row, self.answer)
        ]
        for name, column in self.where.columns.items():
            texts = [
                cells[column] if column < len(cells) else ""
                for cells in map(self.tab.rows.__getitem__, rows)
            ]
            if 0 < texts.count("") < len(texts) / 5 and name != "turn":
                for at in range(1, len(rows) - 1):
                    gap = not texts[at] and (rows[at], column) not in self.tab.covered
                    if gap and texts[at - 1] and texts[at - 1] != texts[at + 1]:
                        text = f'no {name}, so it was taken to be "{texts[at - 1]}" as above.'
                        self.findings.warn(self.tab.place(rows[at], column), text)


def _fit_in_order(marks: list[str], letters: list[str]) -> list[int] | None:
    slots = [-1]
    for mark in marks:
        if mark not in letters[slots[-1] + 1 :]:
            return None
        slots.append(letters.index(mark, slots[-1] + 1))
    return slots[1:]


def _slots_of(entry: _Draft) -> str:
    return f"Type a slot from 1 to {len(entry.lines)}; spaces have none."
