"""The pads layout: a tab for each player, with a column for each card, as on paper."""

from collections import Counter
from collections.abc import Collection, Iterator
from typing import NamedTuple

from scatterkit.base.problems import Findings
from scatterkit.game.cards import letters_of
from scatterkit.game.players import name_key
from scatterkit.game.tables import says_nothing
from scatterkit.sheets.entries import (
    Entry,
    category_in,
    fit,
    note_totals,
    owner_of,
    read_category,
    read_turn,
)
from scatterkit.sheets.layouts.blocks import (
    CORNER_WORDS,
    Block,
    find_blocks,
    is_extra,
    is_inventory,
    refuse_strays,
    warn_of_unread,
)
from scatterkit.tabular.cells import Cell, Tab, is_number
from scatterkit.tabular.headings import heading_key, is_total
from scatterkit.tabular.labels import Labels

_MOST_LINES = 5_000  # far more than any pad; keeps the search short on tabs of other kinds
_NEVER_ALONE = {"notes", "note", "rules", "comments", "instructions", "player", "name"}


class _Card(NamedTuple):
    heading: Cell
    slots: list[Cell]


def read_pads(tab: Tab, findings: Findings, known: Collection[str] = ()) -> list[Entry] | None:
    """`known` categories, from other tabs, let a pad with hardly any answers be recognised."""
    if len(tab.lines) > _MOST_LINES:
        return None
    blocks, strays = find_blocks(tab)
    if blocks:
        refuse_strays(tab, strays, findings)
        cards = [_beside_letters(block) for block in blocks if block.is_whole(tab, findings)]
    elif not (cards := list(_without_letters(tab, known))) or not _is_all_pad(tab, cards):
        return None
    if not cards:
        return []  # each has been refused
    inside = {row for card in cards for row, _ in card.slots}
    labels = Labels(
        tab,
        [row for row in tab.lines if row not in inside],
        {card.heading for card in cards},
        (cards[0].heading[0], cards[0].heading[1] + 1),
    )
    entries = []
    played: Counter[tuple[str, ...]] = Counter()
    for heading, slots in cards:
        category = read_category(tab, heading, tab.cell(*heading), findings)
        named = labels.at("player", *heading)
        player, cell = (named.value, named[:2]) if named else (owner_of(tab), heading)
        if not player:
            findings.refuse(tab.label, "This pad has no name.", "Name the tab after its player.")
        elif category:
            round_, table = (labels.value(kind, *heading) for kind in ("round", "table"))
            key = round_, table, name_key(player), category
            where, turn = (round_, table, player, category), _turn(tab, heading, findings)
            lines = tuple(tab.line(*slot) for slot in slots)
            entries.append(Entry(*where, lines, tab, cell, heading, turn, played[key]))
            played[key] += 1
    if len(cards) >= len(blocks):
        read = {cell for card in cards for cell in (card.heading, *card.slots)} | labels.cells
        read |= {(row, block.column) for block in blocks for row in block.span}
        read |= {
            (block.heading, card.slots[0][1]) for block, card in zip(blocks, cards, strict=False)
        }
        _check_the_rest(tab, cards, read, findings)
    return entries


def _beside_letters(block: Block) -> _Card:
    column = max(block.card_cell[1], block.column + 1)
    return _Card(block.card_cell, [(row, column) for row in block.rows])


def _without_letters(tab: Tab, known: Collection[str]) -> Iterator[_Card]:
    """A row holds categories if they are known, or if the answers below fit their letters."""
    end = -1
    for row in tab.lines:
        names = {c: category_in(text) for c, text in tab.filled(row) if _could_be_category(text)}
        if row <= end or not names or _is_labels(tab, row):
            continue
        letters = {column: letters_of(name) for column, name in names.items()}
        rows = _slot_rows(tab, row, letters)
        texts = {c: [tab.cell(r, c) for r in rows[: len(letters[c])]] for c in names}
        cards = [c for c in names if names[c] in known or _is_card(names[c], texts[c])]
        fits = sum(fit(texts[c], letters[c]) for c in cards)
        filled = sum(len(list(filter(None, t))) for t in texts.values())
        answered = [c for c in cards if fit(texts[c], letters[c])]
        proven = (
            fits > 1
            and fits * 2 >= filled
            and {heading_key(names[c]) for c in cards} - _NEVER_ALONE
            and not is_inventory(tab, row, rows[: max(map(len, texts.values()))], answered)
        )
        familiar = sum(name in known for name in names.values())
        if proven or (familiar * 2 > len(names) and familiar >= min(2, len(known))):
            end = rows[max(len(letters[c]) for c in cards) - 1]
            yield from (_Card((row, c), [(r, c) for r in rows[: len(letters[c])]]) for c in cards)


def _is_all_pad(tab: Tab, cards: list[_Card]) -> bool:
    """In any table of words, some row has a few below it that fit its letters by chance."""
    top, columns = cards[0].heading[0], {card.heading[1] for card in cards}
    for row in (row for row in tab.lines if row < top):
        words = [text for _, text in tab.filled(row) if not is_number(text)]
        unlabelled = len(words) - len(Labels(tab, [row]).cells)
        if len(words) > 2 and unlabelled > (1 if len(tab.lines) > 4 else 0):
            return False  # the real heading
    fitting, written = 0, 0
    for heading, slots in cards:
        texts = [tab.cell(*slot) for slot in slots]
        letters = letters_of(category_in(tab.cell(*heading)))
        texts = [
            text if len(text) > 1 and text not in texts[:at] else ""
            for at, text in enumerate(texts)
        ]
        fitting += max(fit(texts, letters), fit(texts[1:], letters), fit(texts, letters[1:]))
        written += sum(not says_nothing(text) for text in texts)
    read = {slot for card in cards for slot in (card.heading, *card.slots)}
    rest = [
        (row, c)
        for row in tab.lines
        for c in columns
        if row > top and _could_be_category(tab.cell(row, c))
    ]
    unread = sum(cell not in read for cell in rest)
    enough = fitting * 2 > written if 0 < written < 6 else fitting * 2 >= written
    return enough and unread <= max(4, written)


def _is_labels(tab: Tab, row: int) -> bool:
    """Such as `Table | 2` or `Player | Ana`, but not the categories TABLE and CHAIR."""
    labels = Labels(tab, [row])
    values = [label.value for kind in ("round", "table", "turn") for label in labels.found[kind]]
    covered = all((row, column) in labels.cells for column, _ in tab.filled(row))
    return covered and all(len(value) < 3 for value in values)


def _is_card(heading: str, texts: list[str]) -> bool:
    """False for a column of notes or scores. Answers that have slipped a line are still a card."""
    letters, filled = letters_of(heading), sum(map(bool, texts))
    fits = max(fit(texts, letters), fit(texts[1:], letters), fit(texts, letters[1:]))
    if is_extra(heading) or heading_key(heading) in CORNER_WORDS:
        return fits > 1 and fits * 2 > filled
    return filled < 3 or fits > 1


def _slot_rows(tab: Tab, heading: int, letters: dict[int, str]) -> list[int]:
    """An empty row is a slot left blank on every card, unless the answers fit better without it."""
    longest = max(map(len, letters.values()))
    below = list(range(heading + 1, heading + 3 * longest + 3))
    filled = [row for row in below if row >= len(tab.rows) or any(tab.rows[row])]
    choices = [below]
    if below[0] not in filled:
        choices += [below[1:], below[1::2]]
    if below[1] not in filled:
        choices.append(below[::2])
    if len(filled) >= longest:
        choices.append(filled)
    return max(
        choices,
        key=lambda rows: sum(fit([tab.cell(row, c) for row in rows], letters[c]) for c in letters),
    )


def _could_be_category(text: str) -> bool:
    return len(text) < 100 and 2 <= len(letters_of(text)) <= 40


def _turn(tab: Tab, heading: Cell, findings: Findings) -> int | None:
    """From `Turn 2` over the category, or a row of numbers that starts with `Turn`."""
    cell = heading[0] - 1, heading[1]
    above = tab.cell(*cell)
    in_turn_row = is_number(above) and "turn" in map(heading_key, tab.rows[cell[0]])
    if in_turn_row or (heading_key(above).startswith("turn ") and above[-1].isdigit()):
        return read_turn(tab, cell, above, findings)
    return None


def _check_the_rest(tab: Tab, cards: list[_Card], read: set[Cell], findings: Findings) -> None:
    """Nothing that might be an answer goes unread in silence."""
    for heading, slots in cards:
        row, column = slots[-1][0] + 1, slots[-1][1]
        text = tab.cell(row, column)
        stray = any(map(str.isalpha, text)) and (row, column) not in read
        if stray and not any(map(is_total, tab.rows[row][: column + 1])):
            cause = (
                f'"{text}" is below the last of the {len(slots)} slots '
                f"of {category_in(tab.cell(*heading))}."
            )
            fix = "Move the answers up to their slots (spaces have none), or clear it."
            findings.refuse(tab.place(row, column), cause, fix)
    top = cards[0].heading[0]
    if any(is_total(next(tab.filled(row))[1]) for row in tab.lines if row > top):
        note_totals(tab, findings)
    notes = {
        c for c, text in tab.filled(top) if is_extra(text) or heading_key(text) in CORNER_WORDS
    }
    unread = [
        (row, column)
        for row in tab.lines
        if row >= top and not is_total(next(tab.filled(row))[1])
        for column, text in tab.filled(row)
        if (row, column) not in read
        and column not in notes
        and _could_be_category(text)
        and not is_total(text)
    ]
    warn_of_unread(tab, unread, findings)
