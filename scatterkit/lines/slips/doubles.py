"""Things typed twice: a pad, a table, a card, or a whole workbook that is out of date."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from scatterkit.base.translation import listing
from scatterkit.game.tables import Position, Table, says_nothing
from scatterkit.lines.slips.suspicion import Suspicion, first_place, suspect, whole_list
from scatterkit.sheets.entries import Entry
from scatterkit.tabular.cells import Tab

# So many equal answers, with equal gaps, are beyond chance at one table, and in a whole room.
_AT_A_TABLE, _IN_A_ROOM = 4, 6


def twin_lists(tables: Sequence[Table]) -> Iterator[Suspicion]:
    holders = defaultdict(list)
    for table in tables:
        for turn in table.turns:
            for player, texts in turn.texts.items():
                holders[table.round, turn.card.category, texts].append((table, turn, player))
    for (_, card, texts), twins in holders.items():
        if len(twins) < 2:
            continue
        # Only words count: a rehearsal may well be filled in with A1, B2 and so on.
        words = [t for t in texts.split("\n") if not re.search(r"\d", t)]
        answers = sum(not says_nothing(text) for text in words)
        answers += answers > 2 and texts.count("\n") > 5  # three, and the same four gaps
        for first, second in pairwise(twins):
            (table, _, player), (other_table, other_turn, other) = first, second
            if player == other or answers < (_AT_A_TABLE if table is other_table else _IN_A_ROOM):
                continue
            whose = f"{player}'s" if table is other_table else f"{player}'s at table {table.name}"
            place = first_place(other_turn.lists[other])
            cause = f"{other}'s answers to {card} are all the same as {whose}."
            fix = "If one pad was typed twice, type the other in its place."
            for at, turn, _ in [second] if table is other_table else [first, second]:
                both = [p for _, t, p in (first, second) if t is turn]
                suspects = [position for p in both for position in whole_list(turn, p)]
                yield suspect(at, turn, suspects, place, cause, fix, about="twins")


def twin_cards(table: Table) -> Iterator[Suspicion]:
    for first, second in combinations(table.turns, 2):
        if first.card.category == second.card.category:
            same = [
                (player, slot)
                for player, lines in second.lists.items()
                for slot, line in enumerate(lines)
                if line.text and line.text == first.lists[player][slot].text
            ]
            written = sum(bool(line.text) for lines in second.lists.values() for line in lines)
            if len(same) > 1 and len(same) * 2 > written:
                place = second.lists[same[0][0]][same[0][1]].place
                cause = f"{second.card.category} counts twice, with the same answers both times."
                texts = sorted(second.lists[player][slot].text for player, slot in same)
                fix = "If it was pasted twice, delete one."
                yield suspect(table, second, (), place, cause, fix, about=texts)


def stale_copies(table: Table, entries: list[Entry]) -> Iterator[Suspicion]:
    """Where two tabs share answers, one that only one of them has may have been deleted since."""
    if len({entry.tab for entry in entries}) < 2:
        return
    held: dict[Tab, set[tuple[str, Position]]] = defaultdict(set)
    for e in entries:
        held[e.tab].update(
            (e.category, (e.player, slot))
            for slot, line in enumerate(e.lines)
            if not says_nothing(line.text)
        )
    holders = Counter(answer for answers in held.values() for answer in answers)
    resubmitted = {entry.tab for entry in entries if entry.time}
    for tab, answers in held.items():
        if tab in resubmitted or all(holders[answer] == 1 for answer in answers):
            continue
        other = next(t for t in held if t is not tab and not answers.isdisjoint(held[t]))
        for turn in table.turns:
            card = turn.card.category
            alone = sorted(
                at for c, at in answers if c == card and holders[c, at] == 1 and at[0] in turn.lists
            )
            if lines := [turn.lists[player][slot] for player, slot in alone]:
                texts = listing([f'"{line.text}"' for line in lines], most=3)
                cause = f"{texts} on {card} came from this copy alone, not from {other.label}."
                fix = "If this copy is out of date, move it away."
                yield suspect(table, turn, alone, lines[0].place, cause, fix, about="copy")
