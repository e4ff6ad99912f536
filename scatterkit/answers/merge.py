"""Entries from any number of tabs and files, put together as tables."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from scatterkit.answers.entries import Entry, too_many_answers
from scatterkit.base import limits
from scatterkit.base.problems import Findings
from scatterkit.game.cards import letters_of
from scatterkit.game.tables import Source, name_key, natural, place_of
from scatterkit.tabular.cells import error_advice, is_error

CardKey = tuple[str, int]  # a category, and how often it came earlier in the game
Seats = dict[tuple[str, str], list[Entry]]  # by round and table


def put_answer(
    entry: Entry, slot: int, text: str, source: Source | None, findings: Findings
) -> None:
    """A blank never conflicts with an answer, so several typists can share one workbook."""
    column = entry.column
    held = column.texts[slot]
    if not held or (_is_blank(held) and text):
        if text or column.sources[slot] is None:
            column.texts[slot], column.sources[slot] = text, source
    elif not _is_blank(text) and name_key(text) != name_key(held):
        cause = (
            f"{entry.player} has two answers for slot {slot + 1} of {entry.category}: "
            f'"{text}" here '
            f'and "{held}" in {place_of(column.sources[slot])}.'
        )
        fix = (
            "Keep one. If these are two people, give them different names; "
            "if two plays of the card, add a turn column."
        )
        findings.refuse(place_of(source), cause, fix)


def _is_blank(text: str) -> bool:
    return not any(map(str.isalnum, text)) or text.lower() == "n/a"


def seat(entries: Iterable[Entry], roster: Iterable[str], findings: Findings) -> Seats:
    """Entries by table, with one spelling for each player, round and table."""
    spellings = _Spellings({name_key(name): name for name in roster})
    labels = _Spellings({})
    tables: Seats = defaultdict(list)
    for entry in entries:
        entry.player = spellings[entry.player]
        entry.round, entry.table = labels[entry.round], labels[entry.table]
        tables[entry.round, entry.table].append(entry)
    _check_seats(tables, findings)
    return {
        key: tables[key]
        for key in sorted(tables, key=lambda key: (natural(key[0]), natural(key[1])))
    }


class _Spellings(dict[str, str]):
    def __init__(self, firsts: dict[str, str]) -> None:
        self.firsts = firsts

    def __missing__(self, typed: str) -> str:
        self[typed] = self.firsts.setdefault(name_key(typed), " ".join(typed.split()))
        return self[typed]


def _check_seats(tables: Seats, findings: Findings) -> None:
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
        first = cards[entry.category, entry.again].setdefault(entry.player, entry)
        if first is entry:
            continue
        if first.time and entry.time and first.time != entry.time:  # two exports of one form
            earlier, later = (first, entry) if first.time < entry.time else (entry, first)
            cards[entry.category, entry.again][entry.player] = later
            text = (
                f"{entry.player} submitted {entry.category} more than once. This, "
                "the latest, counts"
            )
            findings.warn(later.player_place, f"{text}, not {earlier.player_place}.")
        else:
            for slot, (text, source) in enumerate(
                zip(entry.column.texts, entry.column.sources, strict=True)
            ):
                put_answer(first, slot, text, source, findings)
    return cards
