"""The pads layout: a tab for each player, with a column for each card, as on paper."""

from collections import Counter
from collections.abc import Iterator

from scatterkit.game.cards import letters_of
from scatterkit.game.tables import name_key
from scatterkit.problems import Findings
from scatterkit.sheets.cells import Tab
from scatterkit.sheets.entries import (
    Entry,
    column_at,
    fit,
    is_number,
    owner_of,
    read_category,
    read_turn,
)
from scatterkit.sheets.headings import heading_key, is_total
from scatterkit.sheets.labels import Labels
from scatterkit.sheets.layouts.blocks import (
    NOT_CATEGORIES,
    Block,
    category_in,
    find_blocks,
    refuse_strays,
    warn_of_unread,
)

Cell = tuple[int, int]

_MOST_LINES = 5_000  # far more than any pad; keeps the search short on tabs of other kinds


def read_pads(tab: Tab, findings: Findings) -> list[Entry] | None:
    if len(tab.lines) > _MOST_LINES:
        return None
    blocks, strays = find_blocks(tab)
    if blocks:
        refuse_strays(tab, strays, findings)
        cards = [_beside_letters(tab, block) for block in blocks if block.is_whole(tab, findings)]
    else:
        cards = list(_without_letters(tab))
    inside = {row for _, cells in cards for row, _ in cells}
    labels = Labels(tab, [row for row in tab.lines if row not in inside])
    if not blocks and not cards:
        return _empty_pad(tab, labels)
    entries = []
    played: Counter[tuple[str, ...]] = Counter()
    for card_cell, cells in cards:
        category = read_category(tab, card_cell, category_in(tab.cell(*card_cell)), findings)
        named = labels.at("player", *card_cell)
        player = named.value if named else owner_of(tab)
        if not player:
            findings.refuse(
                tab.label, "This pad has no name on it.", "Name the tab after its player."
            )
        elif category:
            where = [labels.value(kind, *card_cell) for kind in ("round", "table")]
            key = (*where, name_key(player), category)
            column, turn = column_at(tab, cells), _turn(tab, card_cell, findings)
            cell = named[:2] if named else card_cell
            entries.append(
                Entry(
                    where[0],
                    where[1],
                    player,
                    category,
                    column,
                    tab,
                    cell,
                    card_cell,
                    turn,
                    played[key],
                )
            )
            played[key] += 1
    if len(cards) >= len(blocks):
        _check_the_rest(tab, cards, blocks, labels, findings)
    return entries


def _beside_letters(tab: Tab, block: Block) -> tuple[Cell, list[Cell]]:
    column = max(block.card_cell[1], block.column + 1)
    return block.card_cell, [(row, column) for row in block.rows]


def _without_letters(tab: Tab) -> Iterator[tuple[Cell, list[Cell]]]:
    """A row is one of categories if the answers below begin with their letters."""
    end = -1
    for row in tab.lines:
        headings = {
            c: letters_of(category_in(text))
            for c, text in tab.filled(row)
            if _could_be_category(text)
        }
        if row <= end or not headings:
            continue
        rows = _slot_rows(tab, row, headings, max(map(len, headings.values())))
        columns = {
            c: [tab.cell(r, c) for r in rows[: len(letters)]] for c, letters in headings.items()
        }
        cards = [c for c in headings if _is_card(tab.cell(row, c), columns[c], headings[c])]
        fits = sum(fit(columns[c], headings[c]) for c in cards)
        if fits >= 2 and fits * 2 >= sum(
            bool(text) for texts in columns.values() for text in texts
        ):
            end = rows[max(len(headings[c]) for c in cards) - 1]
            yield from (((row, c), [(r, c) for r in rows[: len(headings[c])]]) for c in cards)


def _is_card(heading: str, texts: list[str], letters: str) -> bool:
    """False for a column of notes or scores. Answers that have slipped a line are still a card."""
    fits = max(fit(texts, letters), fit(texts[1:], letters), fit(texts, letters[1:]))
    filled = sum(map(bool, texts))
    return fits * 2 > filled if _is_extra(heading) else filled < 3 or fits > 1


def _slot_rows(tab: Tab, heading: int, headings: dict[int, str], longest: int) -> list[int]:
    """An empty row is a slot left blank on every card, unless the answers fit better without it."""
    below = range(heading + 1, heading + 3 * longest + 3)
    spaced = [row for row in below if row >= len(tab.rows) or any(tab.rows[row])]
    choices = [list(below), list(below[1:]), spaced]
    return max(
        (rows for rows in choices if len(rows) >= longest),
        key=lambda rows: _fits(tab, headings, rows),
    )


def _fits(tab: Tab, headings: dict[int, str], rows: list[int]) -> int:
    return sum(
        fit([tab.cell(row, column) for row in rows[: len(letters)]], letters)
        for column, letters in headings.items()
    )


def _could_be_category(text: str) -> bool:
    return 2 <= len(letters_of(text[:300])) <= 40


def _is_extra(text: str) -> bool:
    return is_total(text) or heading_key(text) in {
        *NOT_CATEGORIES,
        "notes",
        "note",
        "comments",
        "player",
        "name",
        "rank",
    } - {"no"}


def _turn(tab: Tab, card_cell: Cell, findings: Findings) -> int | None:
    """From `Turn 2` over the category, or a row of numbers that starts with `Turn`."""
    row, column = card_cell
    above = tab.cell(row - 1, column)
    in_turn_row = row and any(heading_key(text) == "turn" for text in tab.rows[row - 1])
    if (in_turn_row and is_number(above)) or (
        heading_key(above).startswith("turn ") and above[-1].isdigit()
    ):
        return read_turn(tab, (row - 1, column), above, findings)
    return None


def _empty_pad(tab: Tab, labels: Labels) -> list[Entry] | None:
    """A name, a table and a row of categories with nothing under it."""
    rest = [
        row for row in tab.lines if any((row, c) not in labels.cells for c, _ in tab.filled(row))
    ]
    named = labels.at("player", len(tab.rows), 0)
    if (
        not named
        or not rest
        or rest[-1] < named.row
        or len([row for row in rest if row > named.row]) > 2
    ):
        return None
    row = next(row for row in rest if row > named.row)
    where = [labels.value(kind, row, 0) for kind in ("round", "table")]
    cards = [
        (c, category_in(text))
        for c, text in tab.filled(row)
        if _could_be_category(text) and not _is_extra(text)
    ]
    entries = []
    for column, category in cards:
        cells = [(row + 1 + slot, column) for slot in range(len(letters_of(category)))]
        answers = column_at(tab, cells)
        entries.append(
            Entry(where[0], where[1], named.value, category, answers, tab, named[:2], (row, column))
        )
    return entries or None


def _check_the_rest(
    tab: Tab,
    cards: list[tuple[Cell, list[Cell]]],
    blocks: list[Block],
    labels: Labels,
    findings: Findings,
) -> None:
    read = {cell for card_cell, cells in cards for cell in (card_cell, *cells)} | labels.cells
    read |= {(row, block.column) for block in blocks for row in (block.heading, *block.rows)}
    for card_cell, cells in cards:
        below = cells[-1][0] + 1, cells[-1][1]
        text = tab.cell(*below)
        if (
            any(map(str.isalpha, text))
            and below not in read
            and not any(map(is_total, tab.rows[below[0]][: below[1] + 1]))
        ):
            category = category_in(tab.cell(*card_cell))
            cause = f'"{text}" is below the last of the {len(cells)} slots of {category}.'
            findings.refuse(
                tab.place(*below),
                cause,
                "Move the answers up to their slots (spaces have none), or clear it.",
            )
    first = min(card_cell[0] for card_cell, _ in cards) if cards else len(tab.rows)
    unread = [
        (row, column)
        for row in tab.lines
        if row >= first and not is_total(next(tab.filled(row))[1])
        for column, text in tab.filled(row)
        if (row, column) not in read and len(letters_of(text[:300])) > 1 and not _is_extra(text)
    ]
    warn_of_unread(tab, unread, findings)
