"""Every answer as one list, for other programs. It is input only when somebody names it."""

from collections.abc import Iterable, Iterator

from scatterkit.base.problems import Findings
from scatterkit.base.translation import counted
from scatterkit.game.tables import Table
from scatterkit.tabular.cells import Tab
from scatterkit.tabular.writing import csv_bytes

COLUMNS = ("round", "table", "player", "card", "slot", "answer", "turn")
_MARK = "as exported"  # the answer again, which tells an export and shows any edit to it


def answer_rows(tables: Iterable[Table]) -> Iterator[tuple[str, str, str, str, int, str, int]]:
    for table in tables:
        for number, turn in enumerate(table.turns, 1):
            card = turn.card.played_as or turn.card.category
            for player, lines in turn.lists.items():
                for slot, line in enumerate(lines, 1):
                    yield table.round, table.name, player, card, slot, line.text, number


def answer_list(tables: Iterable[Table]) -> bytes:
    return csv_bytes([(*COLUMNS, _MARK), *((*row, row[5]) for row in answer_rows(tables))])


def is_left_out(tab: Tab, has_store: bool, findings: Findings) -> bool:
    """Whether a file that was only found is such a list. Earlier ones had no mark."""
    heading = tab.rows[tab.lines[0]] if tab.lines else []
    fix = "To score it, move it out of this folder and name it."
    if _MARK in heading and "answer" in heading:
        now, then = heading.index("answer"), heading.index(_MARK)
        if edits := sum(tab.cell(row, now) != tab.cell(row, then) for row in tab.lines[1:]):
            cause = f"skipped, as it is an export, so its {counted(edits, 'edit')} did not count."
            findings.warn(tab.file, cause, fix)
        else:
            findings.note(f"Skipped {tab.file}: it is an export.")
        return True
    if has_store and tuple(heading) == COLUMNS and tab.delimiter:
        findings.warn(tab.file, "skipped, as it has the columns of an export.", fix)
        return True
    return False
