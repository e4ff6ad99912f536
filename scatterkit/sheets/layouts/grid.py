"""The grid layout: a block for each card, with players across and letters down."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from scatterkit.game.cards import letters_of
from scatterkit.game.tables import name_key
from scatterkit.problems import Findings
from scatterkit.sheets.cells import NO_VALUE, Tab, is_error
from scatterkit.sheets.entries import Entry, column_at, fit, is_number, read_category, read_turn
from scatterkit.sheets.headings import heading_key, is_total
from scatterkit.sheets.labels import Label, Labels
from scatterkit.sheets.layouts.blocks import (
    NOT_CATEGORIES,
    Block,
    find_blocks,
    refuse_strays,
    warn_of_unread,
)

Cell = tuple[int, int]

_EXTRA = re.compile(r"(notes?|comments?|remarks?|clue|bonus|check(ed)?|turn)|.* (score|points|pts)")


def read_grid(tab: Tab, findings: Findings) -> list[Entry] | None:
    blocks, strays = find_blocks(tab)
    grid = _Grid(tab, blocks, findings)
    # On a pad the category stands over the answers, and no players are named beside it.
    if not any(grid.names_players(block) for block in blocks):
        return None
    refuse_strays(tab, [cell for cell in strays if not grid.is_inside(cell)], findings)
    return grid.read()


def is_placeholder(name: str) -> bool:
    return bool(re.fullmatch(r"Player \d+", name))


class _Grid:
    def __init__(self, tab: Tab, blocks: list[Block], findings: Findings) -> None:
        self.tab, self.blocks, self.findings = tab, blocks, findings
        self.in_row: dict[int, list[Block]] = defaultdict(list)
        for block in blocks:
            for row in block.rows:
                self.in_row[row].append(block)
        self.labels = Labels(
            tab, [row for row in tab.lines if row not in self.in_row] if blocks else []
        )
        # Our entry workbook names the players once more, in a frozen row above all blocks.
        top = [
            row
            for row in tab.lines[:5]
            if blocks and row < blocks[0].heading and tab.cell(row, 0) == "Players"
        ]
        self.frozen = {
            column: (row, column) for row in top for column, _ in tab.filled(row) if column
        }
        self.names: dict[int, Cell] = dict(self.frozen)
        self.read_cells: set[Cell] = set(self.frozen.values())

    def columns(self, block: Block) -> range:
        rows = [block.heading, *block.rows]
        beside = [
            b.column for row in block.rows for b in self.in_row[row] if b.column > block.column
        ]
        return range(
            block.column + 1, min(beside, default=max(len(self.tab.rows[row]) for row in rows))
        )

    def is_inside(self, cell: Cell) -> bool:
        return any(block.column < cell[1] for block in self.in_row.get(cell[0], ()))

    def names_players(self, block: Block) -> bool:
        if block.card_cell[0] == block.heading and block.card_cell[1] != block.column:
            return False
        texts = [
            self.tab.cell(block.heading, c)
            for c in self.columns(block)
            if (block.heading, c) not in self.labels.cells
        ]
        return bool(self.frozen) or any(
            heading_key(text) not in NOT_CATEGORIES and not _is_extra(text) for text in texts
        )

    def read(self) -> list[Entry]:
        entries = []
        played: Counter[tuple[str, ...]] = Counter()
        ends = sorted(block.rows[-1] for block in self.blocks)
        for block in self.blocks:
            category = read_category(self.tab, block.card_cell, block.category, self.findings)
            players = list(self.players(block))
            self.read_cells.update(
                (row, c) for row in [block.heading, *block.rows] for c, _ in self.tab.filled(row)
            )
            self.read_cells.add(block.card_cell)
            if not block.is_whole(self.tab, self.findings) or not category:
                continue
            where = [
                self.labels.value(kind, block.heading, block.column) for kind in ("round", "table")
            ]
            label = self.turn_label(
                block, since=max((end for end in ends if end < block.heading), default=-1) + 1
            )
            turn = read_turn(self.tab, label[:2], label.value, self.findings) if label else None
            for column, cell in players:
                name = self.tab.cell(*cell)
                key = (*where, name_key(name), category)
                answers = column_at(self.tab, [(row, column) for row in block.rows])
                entries.append(
                    Entry(
                        where[0],
                        where[1],
                        name,
                        category,
                        answers,
                        self.tab,
                        cell,
                        block.card_cell,
                        turn,
                        played[key],
                    )
                )
                played[key] += 1
        self.check_the_rest({name_key(entry.player) for entry in entries})
        seated = {entry.player for entry in entries if any(entry.column.texts)}
        return [
            e
            for e in entries
            if e.player in seated or not (self.frozen and is_placeholder(e.player))
        ]

    def turn_label(self, block: Block, since: int) -> Label | None:
        for column in self.columns(block):
            if heading_key(self.tab.cell(block.heading, column)) == "turn" and self.tab.cell(
                block.rows[0], column
            ):
                return Label(block.rows[0], column, self.tab.cell(block.rows[0], column))
        inside = [
            label
            for label in self.labels.found["turn"]
            if label.row == block.heading and label.column in self.columns(block)
        ]
        return inside[0] if inside else self.labels.at("turn", block.heading, block.column, since)

    def players(self, block: Block) -> Iterator[tuple[int, Cell]]:
        """Each column of answers, and the cell that names its player."""
        tab = self.tab
        seen: dict[str, Cell] = {}
        named = any(tab.cell(block.heading, c) not in ("", NO_VALUE) for c in self.columns(block))
        for column in self.columns(block):
            cell, heading = (block.heading, column), tab.cell(block.heading, column)
            texts = [tab.cell(row, column) for row in block.rows]
            words = [text for text in texts if text and not is_number(text)]
            answers = bool(words) and fit(texts, letters_of(block.category)) * 2 >= len(words)
            if (cell in self.labels.cells or _is_extra(heading)) and not answers:
                continue
            if heading and not (heading == NO_VALUE and column in self.frozen):
                self.check_frozen(cell)
                self.names[column] = cell
            elif column in self.names and (column in self.frozen or not named):
                cell = (
                    self.frozen.get(column, self.names[column]) if heading else self.names[column]
                )
            else:
                if answers or any(map(is_error, words)):
                    cause = f"These answers to {block.category} have no player above them."
                    self.findings.refuse(tab.place(*cell), cause, "Type the player's name here.")
                else:
                    warn_of_unread(
                        tab,
                        [(row, column) for row in block.rows if tab.cell(row, column) in words],
                        self.findings,
                    )
                continue
            key = name_key(tab.cell(*cell))
            if key in seen:
                cause = (
                    f'"{tab.cell(*cell)}" heads two columns (the other is {tab.place(*seen[key])}).'
                )
                self.findings.refuse(tab.place(*cell), cause, "Give each player a different name.")
            else:
                seen[key] = cell
                yield column, cell

    def check_frozen(self, cell: Cell) -> None:
        if top := self.frozen.get(cell[1]):
            above, here = self.tab.cell(*top), self.tab.cell(*cell)
            if name_key(above) != name_key(here) and not is_placeholder(above):
                self.findings.warn(
                    self.tab.place(*top),
                    f'this says "{above}", but cards below say "{here}", which counts.',
                )

    def check_the_rest(self, players: set[str]) -> None:
        """Nothing that might be an answer goes unread in silence."""
        tab, unread = self.tab, []
        last_rows = {block.rows[-1]: block for block in self.blocks}
        for row in tab.lines:
            cells = [
                (row, c) for c, text in tab.filled(row) if c in self.names and not is_number(text)
            ]
            cells = [
                cell
                for cell in cells
                if cell not in self.read_cells and cell not in self.labels.cells
            ]
            if not cells or row < self.blocks[0].heading or any(map(is_total, tab.rows[row])):
                continue
            block = last_rows.get(row - 1)
            if block and not tab.cell(row, block.column):
                cause = f'"{tab.cell(*cells[0])}" is below the last letter of {block.category}.'
                self.findings.refuse(
                    tab.place(*cells[0]),
                    cause,
                    "Move the answers up to their letters, or clear it.",
                )
            elif (
                tab.cell(row, self.blocks[0].column)
                and sum(name_key(tab.cell(*c)) in players for c in cells) > 1
            ):
                cause = (
                    f"{tab.cell(row, self.blocks[0].column)} has players "
                    "beside it but not its letters below it."
                )
                self.findings.refuse(
                    tab.place(row, self.blocks[0].column), cause, "Type one letter on each line."
                )
            else:
                unread += cells
        warn_of_unread(tab, unread, self.findings)


def _is_extra(heading: str) -> bool:
    return is_total(heading) or bool(_EXTRA.fullmatch(heading_key(heading)))
