"""The grid layout: a block for each card, with players across and letters down."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator

from scatterkit.base.problems import Findings
from scatterkit.game.cards import letters_of
from scatterkit.game.players import name_key
from scatterkit.sheets.entries import (
    Entry,
    begins_with,
    fit,
    note_totals,
    read_category,
    read_turn,
)
from scatterkit.sheets.layouts.blocks import (
    CORNER_WORDS,
    Block,
    find_blocks,
    is_extra,
    refuse_letters_on_the_right,
    refuse_strays,
    warn_of_unread,
)
from scatterkit.tabular.cells import NO_VALUE, Cell, Tab, is_error, is_number
from scatterkit.tabular.headings import heading_key, is_ditto, is_total
from scatterkit.tabular.labels import Label, Labels


def read_grid(tab: Tab, findings: Findings) -> list[Entry] | None:
    blocks, strays = find_blocks(tab)
    if refuse_letters_on_the_right(tab, blocks, strays, findings):
        return []
    if not blocks:
        return None
    grid = _Grid(tab, blocks, findings)
    if not grid.top_names and not any(map(grid.names_players, blocks)):
        return None  # a pad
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
        self.ends = [-1, *sorted(block.rows[-1] for block in blocks)]
        between = [row for row in tab.lines if row not in self.in_row]
        self.sure_players = self.headings_over_answers()
        taken = {block.card_cell for block in blocks} | {
            (row, column)
            for row in {block.heading for block in blocks} | self.players_rows()
            for column, text in tab.filled(row)
            if text in self.sure_players
        }
        self.labels = Labels(tab, between, taken, (blocks[0].heading, blocks[0].column + 1))
        self.top_names = self.names_on_top()
        self.names = dict(self.top_names)  # for each column, the latest cell that named its player
        self.extras = self.extra_headings()

    def players_rows(self) -> set[int]:
        """The frozen row of our entry workbook, if this is one."""
        return {
            row
            for row in self.tab.lines[:6]
            if self.tab.cell(row, self.blocks[0].column) == "Players"
        }

    def headings_over_answers(self) -> set[str]:
        """These are players, even if they are called Table 9 or Total."""
        tab = self.tab
        found = {text for row in self.players_rows() for _, text in list(tab.filled(row))[1:]}
        for block in (
            block for block in self.blocks if block.card_cell == (block.heading, block.column)
        ):
            answered = [c for c in self.columns(block) if self.has_answers(block, c)]
            if len(answered) > 1:  # beside a single list, it may be a pad's own label
                found.update(tab.cell(block.heading, column) for column in answered)
        return {text for text in found if not is_extra(text) or self.players_rows()}

    def columns(self, block: Block) -> range:
        beside = [
            b.column for row in block.rows for b in self.in_row[row] if b.column > block.column
        ]
        width = max(len(self.tab.rows[row]) for row in [block.heading, *block.rows])
        return range(block.column + 1, min(beside, default=width))

    def texts(self, block: Block, column: int) -> list[str]:
        return [self.tab.cell(row, column) for row in block.rows]

    def is_inside(self, cell: Cell) -> bool:
        return any(block.column < cell[1] for block in self.in_row.get(cell[0], ()))

    def names_players(self, block: Block) -> bool:
        if block.card_cell[1] != block.column and block.card_cell[0] == block.heading:
            return False
        cells = [(block.heading, column) for column in self.columns(block)]
        texts = [self.tab.cell(*cell) for cell in cells if cell not in self.labels.cells]
        names = [
            text for text in texts if heading_key(text) not in CORNER_WORDS and not is_extra(text)
        ]
        in_corner = block.card_cell[1] == block.column
        return len(names) >= (1 if in_corner else 2)  # a pad may have a clue there

    def names_on_top(self) -> dict[int, Cell]:
        """Names typed once above all blocks, as in the frozen row of our entry workbook."""
        tab, first = self.tab, self.blocks[0]
        for row in (row for row in tab.lines[:6] if row < first.card_cell[0]):
            cells = {c: (row, c) for c, _ in tab.filled(row) if c > first.column}
            corner = tab.cell(row, first.column)
            answered = [c for c in cells if fit(self.texts(first, c), letters_of(first.category))]
            plain = heading_key(corner) in (
                "",
                "player",
                "name",
                "names",
            ) and not self.names_players(first)
            if corner == "Players" or (
                plain and len(answered) > 1 and answered[-1] in self.columns(first)
            ):
                return cells
        return {}

    def extra_headings(self) -> set[str]:
        """Headings over notes, ticks or scores, judged by all that stands under them in the tab."""
        under: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for block in self.blocks:
            for column in self.columns(block):
                pairs = zip(self.texts(block, column), letters_of(block.category), strict=False)
                under[self.tab.cell(block.heading, column)] += [
                    line for line in pairs if line[0] not in ("", "-")
                ]
        extras = set()
        for heading, lines in under.items():
            fits = sum(begins_with(*line) for line in lines)
            kinds = {"0" if is_number(text) else text for text, _ in lines}
            least = 1 if heading_key(heading) == "mark" else 2  # Mark is a name too
            if heading in self.sure_players or (fits >= least and fits * 2 > len(lines)):
                continue
            if (
                is_extra(heading)
                or (len(lines) > 3 and len(kinds) <= 2)
                or (len(lines) > 1 and kinds == {"0"})
            ):
                extras.add(heading)
        return extras - {"", NO_VALUE}

    def read(self) -> list[Entry]:
        entries: list[Entry] = []
        played: Counter[tuple[str, ...]] = Counter()
        for block in self.blocks:
            category = read_category(self.tab, block.card_cell, block.category, self.findings)
            players = list(self.players(block))
            if not block.is_whole(self.tab, self.findings) or not category:
                continue
            round_, table = (
                self.labels.value(kind, block.heading, block.column) for kind in ("round", "table")
            )
            keys = [
                (round_, table, name_key(self.tab.cell(*cell)), category) for _, cell in players
            ]
            again, turn = max((played[key] for key in keys), default=0), self.turn(block)
            for key, (column, cell) in zip(keys, players, strict=True):
                answers = tuple(self.tab.line(row, column) for row in block.rows)
                where = round_, table, self.tab.cell(*cell), category
                entries.append(Entry(*where, answers, self.tab, cell, block.card_cell, turn, again))
                played[key] = again + 1
        for heading in sorted(self.extras):
            self.findings.note(
                f'Skipped the column "{heading}" of {self.tab.label}: it has no answers.'
            )
        self.check_the_rest({name_key(entry.player) for entry in entries})
        seated = {entry.player for entry in entries if entry.written}
        unused = {e.player for e in entries if self.top_names and is_placeholder(e.player)} - seated
        return [entry for entry in entries if entry.player not in unused]

    def turn(self, block: Block) -> int | None:
        """From a Turn column, a label in the heading, or one between this block and the last."""
        tab, columns, top = self.tab, self.columns(block), block.rows[0]
        found = [
            Label(top, c, tab.cell(top, c))
            for c in columns
            if heading_key(tab.cell(block.heading, c)) == "turn"
        ]
        found += [
            label
            for label in self.labels.found["turn"]
            if label.row == block.heading and label.column in columns
        ]
        since = self.ends[bisect_left(self.ends, top) - 1]
        above = self.labels.at("turn", block.heading, block.column, since + 1)
        label = next((label for label in found if label.value), above)
        return read_turn(tab, label[:2], label.value, self.findings) if label else None

    def players(self, block: Block) -> Iterator[tuple[int, Cell]]:
        """Each column of answers, and the cell that names its player."""
        tab, columns = self.tab, self.columns(block)
        seen: dict[str, Cell] = {}
        named = any(tab.cell(block.heading, column) not in ("", NO_VALUE) for column in columns)
        for column in columns:
            cell, heading = (block.heading, column), tab.cell(block.heading, column)
            if heading in self.extras or (
                cell in self.labels.cells and not self.has_answers(block, column)
            ):
                continue
            if heading == NO_VALUE and column in self.top_names:  # our formula, which copies it
                cell = self.top_names[column]
            elif is_ditto(heading) and column in self.names:
                cell = self.names[column]
            elif heading:
                self.check_against_top(cell)
                self.names[column] = cell
            elif column in self.names and (column in self.top_names or not named):
                cell = self.names[column]
            else:
                self.check_unnamed(block, column)
                continue
            first = seen.setdefault(name_key(tab.cell(*cell)), cell)
            if first == cell:
                yield column, cell
            else:
                cause = f'"{tab.cell(*cell)}" heads two columns (the other is {tab.place(*first)}).'
                self.findings.refuse(tab.place(*cell), cause, "Give each player a different name.")

    def has_answers(self, block: Block, column: int) -> bool:
        texts = self.texts(block, column)
        words = [text for text in texts if text and not is_number(text)]
        return bool(words) and fit(texts, letters_of(block.category)) * 2 >= len(words)

    def check_unnamed(self, block: Block, column: int) -> None:
        texts = self.texts(block, column)
        if self.has_answers(block, column) or any(map(is_error, texts)):
            cause = f"These answers to {block.category} have no player above them."
            self.findings.refuse(
                self.tab.place(block.heading, column), cause, "Type the player's name here."
            )
        else:
            rows = [
                row
                for row, text in zip(block.rows, texts, strict=True)
                if text and not is_number(text)
            ]
            warn_of_unread(self.tab, [(row, column) for row in rows], self.findings)

    def check_against_top(self, cell: Cell) -> None:
        if top := self.top_names.get(cell[1]):
            above, here = self.tab.cell(*top), self.tab.cell(*cell)
            if name_key(above) != name_key(here) and not is_placeholder(above):
                text = f'this says "{above}", but cards below say "{here}", which counts.'
                self.findings.warn(self.tab.place(*top), text)

    def check_the_rest(self, players: set[str]) -> None:
        """Nothing that might be an answer goes unread in silence."""
        tab, first, unread = self.tab, self.blocks[0], []
        read = {row for block in self.blocks for row in block.span}
        ending_in = {block.rows[-1]: block for block in self.blocks}
        for row in tab.lines:
            cells = [
                (row, c) for c, text in tab.filled(row) if c in self.names and not is_number(text)
            ]
            cells = [cell for cell in cells if cell not in self.labels.cells]
            if row in read or row < first.heading:
                continue
            if any(map(is_total, tab.rows[row])):
                note_totals(tab, self.findings)
                continue
            if not cells:
                continue
            block, corner = ending_in.get(row - 1), tab.cell(row, first.column)
            if block and not tab.cell(row, block.column):
                cause = f'"{tab.cell(*cells[0])}" is below the last letter of {block.category}.'
                fix = "Move the answers up to their letters, or clear it."
                self.findings.refuse(tab.place(*cells[0]), cause, fix)
            elif corner and sum(name_key(tab.cell(*cell)) in players for cell in cells) > 1:
                cause = f"{corner} has players beside it but not its letters below it."
                self.findings.refuse(
                    tab.place(row, first.column), cause, "Type one letter on each line."
                )
            else:
                unread += cells
        warn_of_unread(tab, unread, self.findings)
