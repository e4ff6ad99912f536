"""Slips that show in the cells: marks that a person reads and a program cannot, and wrong rows."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from scatterkit.base.translation import listing
from scatterkit.game.referee import Referee
from scatterkit.game.rules import HouseRules
from scatterkit.game.rulings import Ruling, answers_in
from scatterkit.game.tables import Line, Position, Table, says_nothing
from scatterkit.lines.slips.suspicion import Suspicion, suspect, whole_list
from scatterkit.sheets.entries import Entry, begins_with
from scatterkit.tabular.cells import Tab, column_name
from scatterkit.tabular.headings import is_ditto

_COUNTS = "It counts all the same: clear it if it should not."


def marked_cells(table: Table, entries: list[Entry]) -> Iterator[Suspicion]:
    tabs = {e.tab for e in entries if e.tab.is_marked}
    for turn in table.turns:
        found: dict[tuple[str, str], list[Position]] = defaultdict(list)
        letters = turn.card.letters
        for player, lines in turn.lists.items():
            for slot, line in enumerate(lines):
                if line.text and line.text[0].upper() != letters[slot] and is_ditto(line.text):
                    found["is a ditto mark", "Type the answer out."].append((player, slot))
                if tabs and (words := _mark_on(line)):
                    found[words].append((player, slot))
        for (what, fix), marked in found.items():
            first, *rest = (turn.lists[player][slot] for player, slot in marked)
            others = listing(
                [_cell(x.row, x.column) if isinstance(x.origin, Tab) else x.place for x in rest]
            )
            more = f" The same goes for {others}." if others else ""
            cause = f"{marked[0][0]}'s answer to {turn.card.category} {what}.{more}"
            yield suspect(table, turn, marked, first.place, cause, fix, about=what)


def _cell(row: int, column: int) -> str:
    return f"{column_name(column)}{row + 1}"


def _mark_on(line: Line) -> tuple[str, str] | None:
    tab = line.origin
    if not isinstance(tab, Tab):
        return None
    top = tab.covered.get((line.row, line.column))
    if top and not line.text and tab.cell(*top):
        return (
            f"is merged with {_cell(*top)} and counts as blank",
            "Unmerge it, and type each answer.",
        )
    mark = tab.mark_on(line.row, line.column) if not says_nothing(line.text) else ""
    return (f"is {mark}", _COUNTS) if mark else None


def marked_rulings(table: Table, rulings: Sequence[Ruling]) -> Iterator[Suspicion]:
    if not rulings:
        return
    finder = Referee(HouseRules(), rulings).rulings
    for turn in table.turns:
        found = defaultdict(list)
        for spot, text in answers_in(turn, table.name):
            for ruling in finder.finding(finder.parse(text)):
                if ruling.covers(spot):
                    found[ruling].append((spot.player, spot.slot - 1))
        for ruling, lines in found.items():
            cause = f'the ruling on "{ruling.answer}" is {ruling.mark}.'
            yield suspect(table, turn, lines, ruling.place, cause, _COUNTS, about=str(ruling.call))


def misplaced_lists(table: Table) -> Iterator[Suspicion]:
    for turn in table.turns:
        card, letters = turn.card.category, turn.card.letters
        for player, lines in turn.lists.items():
            wrong = [
                slot
                for slot, line in enumerate(lines)
                if line.text and line.text[0].upper() != letters[slot]
            ]
            if len(wrong) < 2:
                continue
            texts = ["" if says_nothing(line.text) else line.text for line in lines]
            wrong = [s for s in wrong if texts[s] and not begins_with(texts[s], letters[s])]
            if slipped := _slipped(texts, letters, wrong):
                way, start = slipped
                cause = (
                    f"{player}'s answers to {card} seem to have slipped {way} by a line from here."
                )
                fix = "Check them against the pad."
            elif len(wrong) > 3 and len(wrong) * 4 >= sum(map(bool, texts)) * 3:
                cause = f"most of {player}'s answers do not fit the letters of {card}."
                start, fix = wrong[0], "Check the card and the slots."
            else:
                continue
            yield suspect(table, turn, whole_list(turn, player), lines[start].place, cause, fix)


def _slipped(texts: list[str], letters: str, wrong: list[int]) -> tuple[str, int] | None:
    """A run of answers that all fit the letters one line away.

    Two wrong letters do that by chance in one large round of twenty, so a run of two must also
    have left an empty line behind it and reach the end of the list.
    """
    filled = [slot for slot, text in enumerate(texts) if text]
    for step, way in ((-1, "down"), (1, "up")):
        fits = {
            s
            for s in filled
            if 0 <= s + step < len(texts) and begins_with(texts[s], letters[s + step])
        }
        for fitting, slots in groupby(filled, fits.__contains__):
            run = list(slots)
            moved = [slot for slot in run if slot in wrong] if fitting else []
            vacated = any(not texts[slot + step] for slot in run) if fitting else False
            if len(moved) > 2 or (len(moved) == 2 and vacated and run[-1] == filled[-1]):
                return way, moved[0]
    return None
