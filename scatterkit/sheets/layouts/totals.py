"""The totals layout: one row for each player, with the total that their table counted."""

from scatterkit.base.problems import Findings
from scatterkit.sheets.entries import TOTAL, Entry
from scatterkit.tabular.cells import Tab, points_in
from scatterkit.tabular.headings import Heading, find_heading, heading_key, is_total, names_of
from scatterkit.tabular.labels import Labels, labels_of, tidy_label

NAMES = names_of("round", "table", "player", "points", "card", "answer", "slot", "why")
# Only our own exports have these beside a player and points, and they are never input.
_OF_RESULTS = {"rank", "wins", "won", "cards counted", "provisional"}


def totals_heading(tab: Tab) -> Heading | None:
    def is_totals(found: set[str]) -> bool:
        return {"player", "points"} <= found <= {"round", "table", "player", "points", "why"}

    return find_heading(tab, NAMES, is_totals, Findings())


def is_export(tab: Tab) -> bool:
    heading = totals_heading(tab)
    if not heading:
        return False
    keys = set(map(heading_key, tab.rows[heading.row]))
    return not _OF_RESULTS.isdisjoint(keys) or (
        "why" in heading.columns and "table" not in heading.columns
    )


def read_totals(tab: Tab, findings: Findings) -> list[Entry] | None:
    heading = totals_heading(tab)
    if not heading or is_export(tab):
        return None
    entries, at = [], heading.columns
    labels = Labels(tab, [row for row in tab.lines[:30] if row < heading.row])
    now = {kind: labels.value(kind, heading.row, 0) for kind in ("round", "table")}
    for row, record in heading.records(findings):
        now |= {kind: tidy_label(kind, record[kind]) for kind in now if record.get(kind)}
        player, points = record["player"], record["points"]
        if not points and (title := labels_of(player)) and not record.get("table"):
            now |= title
        elif points and points_in(points) is None:
            cause = f'"{points[:40]}" is not a total.'
            findings.refuse(heading.place(row, "points"), cause, "Type a whole number of points.")
        elif points and not player:
            findings.refuse(
                heading.place(row, "player"), "The player is missing.", "Type the name."
            )
        elif is_total(player) and not record.get("table"):
            findings.note(f"Skipped {heading.place(row, 'player')}: it adds up the others.")
        elif player:
            cell, lines = (row, at["player"]), (tab.line(row, at["points"]),)
            entries.append(Entry(now["round"], now["table"], player, TOTAL, lines, tab, cell, cell))
    return entries
