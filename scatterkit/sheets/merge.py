"""Entries from any number of tabs and files, put together as tables."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import zip_longest

from scatterkit.base import limits
from scatterkit.base.problems import Findings
from scatterkit.game.cards import letters_of
from scatterkit.game.players import Roster, name_key
from scatterkit.game.tables import UNWRITTEN, natural
from scatterkit.sheets.entries import Entry, one_line, too_many_answers
from scatterkit.tabular.cells import error_advice, is_error

CardKey = tuple[str, int]  # a category, and how often it came earlier in the game
ByTable = dict[tuple[str, str], list[Entry]]  # by round and table


def by_table(entries: Iterable[Entry], roster: Roster, findings: Findings) -> ByTable:
    """Entries by table, with one spelling for each player, round and table."""
    firsts: dict[tuple[bool, str], str] = {}

    @cache
    def spelt(typed: str, is_name: bool = False) -> str:
        typed = roster.name_of(typed) if is_name else typed
        return firsts.setdefault((is_name, name_key(typed)), " ".join(typed.split()))

    tables: ByTable = defaultdict(list)
    for entry in entries:
        round_, table, player = spelt(entry.round), spelt(entry.table), spelt(entry.player, True)
        if (round_, table, player) != entry[:3]:
            entry = entry._replace(round=round_, table=table, player=player)
        tables[round_, table].append(entry)
    _check_seats(tables, findings)
    return {key: tables[key] for key in sorted(tables, key=lambda key: [*map(natural, key)])}


def _check_seats(tables: ByTable, findings: Findings) -> None:
    seats: dict[tuple[str, str], Entry] = {}
    slots = 0
    for (round_, table), entries in tables.items():
        players = {entry.player: entry for entry in reversed(entries)}
        cards = {(entry.category, entry.again) for entry in entries}
        slots += len(players) * sum(len(letters_of(category)) for category, _ in cards)
        if slots > limits.ANSWERS:
            raise too_many_answers(entries[0].tab.label)
        if len(players) > limits.PLAYERS_AT_A_TABLE:
            cause = (
                f"Table {table} has {len(players):,} players, "
                f"over the limit of {limits.PLAYERS_AT_A_TABLE:,}."
            )
            findings.refuse(entries[0].tab.label, cause, "Check the table column.")
        for player, entry in reversed(players.items()):
            first = seats.setdefault((round_, player), entry)
            if bad := next((text for text in (player, table, round_) if is_error(text)), ""):
                findings.refuse(entry.player_place, *error_advice(bad))
            elif max(len(player), len(table), len(round_)) > limits.TEXT_LENGTH:
                cause = f"The name, table or round is over {limits.TEXT_LENGTH} characters long."
                findings.refuse(entry.player_place, cause, "Shorten it.")
            elif first is not entry:
                cause = (
                    f"{player} is at table {table} here, "
                    f"and at table {first.table} in {first.player_place}, in round {round_}."
                )
                fix = (
                    "Correct the table or round. If these are two people, "
                    "give them different names."
                )
                findings.refuse(entry.player_place, cause, fix)


def merge_cards(entries: Iterable[Entry], findings: Findings) -> Mapping[CardKey, dict[str, Entry]]:
    """One entry for each card and player of a table."""
    cards: dict[CardKey, dict[str, Entry]] = defaultdict(dict)
    for entry in entries:
        lists = cards[entry.category, entry.again]
        first = lists.get(entry.player)
        lists[entry.player] = _merged(first, entry, findings) if first else entry
    return cards


def _merged(first: Entry, entry: Entry, findings: Findings) -> Entry:
    if first.time and entry.time and first.time != entry.time:  # two exports of one form
        earlier, later = (first, entry) if first.time < entry.time else (entry, first)
        cause = f"{entry.player} submitted {entry.category} more than once. This, the latest,"
        findings.warn(later.player_place, f"{cause} counts, not {earlier.player_place}.")
        return later
    pairs = enumerate(zip_longest(first.lines, entry.lines, fillvalue=UNWRITTEN))
    return first._replace(lines=tuple(one_line(first, at, *two, findings) for at, two in pairs))
