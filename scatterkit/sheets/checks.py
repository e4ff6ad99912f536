"""Looking over what was read for cells that cannot be answers, and for misspelt names."""

import calendar
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from rapidfuzz.distance import OSA

from scatterkit.base import limits
from scatterkit.base.problems import Findings
from scatterkit.game.cards import letters_of
from scatterkit.game.tables import Line, Table, Turn, table_notice
from scatterkit.sheets.entries import TOTAL, Entry, begins_with
from scatterkit.tabular.cells import Tab, error_advice, is_error
from scatterkit.words.text import fold


def checked(tab: Tab, entries: list[Entry], findings: Findings) -> list[Entry]:
    """The entries, with words again where the spreadsheet made dates of them."""
    texts = {line.text for entry in entries for line in entry.lines}
    odd = {t for t in texts if len(t) > limits.TEXT_LENGTH or is_error(t) or t in tab.dates}
    if odd and entries[0].category != TOTAL:
        entries = [entry._replace(lines=tuple(_mended(entry, odd, findings))) for entry in entries]
    return entries


def _mended(entry: Entry, odd: set[str], findings: Findings) -> Iterator[Line]:
    for letter, line in zip(letters_of(entry.category), entry.lines, strict=True):
        text = line.text
        if is_error(text):
            findings.refuse(line.place, *error_advice(text))
        elif len(text) > limits.TEXT_LENGTH:
            size = f"{len(text):,} characters, over the limit of {limits.TEXT_LENGTH}"
            findings.refuse(line.place, f"The answer has {size}.", "Shorten it.")
        elif text in odd:
            spelt = f"{calendar.month_name[int(text[5:7])]} {int(text[8:10])}"
            line = line._replace(text=spelt if begins_with(spelt, letter) else text)
            cause = f'the spreadsheet made this answer a date, read as "{line.text}".'
            findings.warn(line.place, cause, "If that is wrong, retype it with ' in front.")
        yield line


def check_tables(tables: Sequence[Table], findings: Findings) -> None:
    for table in tables:
        if len(table.players) == 1:
            lone = f"{table.players[0]} is the only player at this table"
            words = f"{lone}, so nothing can be a duplicate.", "Check the round and table numbers."
            findings.warnings.append(table_notice(table.round, table.name, *words))
    _check_players(tables, findings)
    _check_categories(tables, findings)


def _check_players(tables: Sequence[Table], findings: Findings) -> None:
    """Two similar names that never answer the same slot may be one player."""
    turns: dict[str, list[Turn]] = defaultdict(list)
    answers: Counter[str] = Counter()
    for turn in (turn for table in tables for turn in table.turns):
        for player, filled in turn.filled.items():
            turns[player].append(turn)
            answers[player] += filled
    even = len(set(map(len, turns.values()))) == 1
    if not turns or (even and min(answers.values()) * 2 >= max(answers.values())):
        return
    for pair in similar_names(turns):
        rare, usual = sorted(pair, key=lambda name: (answers[name], name))
        if _slots(turns[rare], rare).isdisjoint(_slots(turns[usual], usual)):
            cause = f'"{rare}" is scored as a player of their own.'
            findings.warn(_first_cell(turns[rare][0], rare), cause, f'Did you mean "{usual}"?')


def _slots(turns: list[Turn], player: str) -> set[tuple[str, str, int]]:
    return {
        (turn.round, turn.card.category, slot)
        for turn in turns
        for slot, line in enumerate(turn.lists[player])
        if line.text
    }


def _check_categories(tables: Sequence[Table], findings: Findings) -> None:
    pairs = similar_names({turn.card.category for table in tables for turn in table.turns})
    uses: dict[str, list[tuple[Turn, str]]] = defaultdict(list)
    for table in tables if pairs else ():
        for turn in table.turns:
            uses[turn.card.category] += [(turn, player) for player in turn.filled]
    for pair in pairs:
        rare, usual = sorted(pair, key=lambda category: (len(uses[category]), category))
        players = [{(turn.round, player) for turn, player in uses[category]} for category in pair]
        same_round = {round_ for round_, _ in players[0]} & {round_ for round_, _ in players[1]}
        if same_round and (
            players[0].isdisjoint(players[1]) or len(uses[rare]) * 2 <= len(uses[usual])
        ):
            cause = f"{rare} is scored as a card of its own."
            findings.warn(_first_cell(*uses[rare][0]), cause, f"Did you mean {usual}?")


def _first_cell(turn: Turn, player: str) -> str:
    return next(line.place for line in turn.lists[player] if line.text)


def similar_names(names: Iterable[str]) -> list[tuple[str, str]]:
    """Pairs within a slip or two of each other, found without comparing all with all."""
    plain = {name: "".join(filter(str.isalnum, fold(name))) for name in names}
    alike = defaultdict(list)
    for name, text in plain.items():
        digits = "".join(filter(str.isdigit, text))  # Team 1 is no slip for Team 2
        for variant in {text, *(text[:at] + text[at + 1 :] for at in range(len(text)))}:
            if len(variant) > 1:
                alike[variant, digits].append(name)
    pairs = {pair for names in alike.values() for pair in combinations(sorted(names)[:20], 2)}
    return sorted(
        (a, b) for a, b in pairs if OSA.distance(plain[a], plain[b]) <= 1 + (len(plain[a]) > 7)
    )
