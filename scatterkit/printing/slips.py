"""Pads as slips, one card to a slip, so that nobody sees the next category.

Each table gets a run of sheets. Cut together and stacked, they make one pile: everybody's first
card, then everybody's second, and so on.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from reportlab.lib.colors import white
from reportlab.pdfgen.canvas import Canvas

from scatterkit.base.problems import counted
from scatterkit.drawing.geometry import MM, Box
from scatterkit.drawing.masthead import round_name, table_name
from scatterkit.drawing.shapes import line, mixed, shifted, stamp
from scatterkit.drawing.template import Template
from scatterkit.drawing.text import draw_text
from scatterkit.game.rules import HouseRules
from scatterkit.printing.pad_column import (
    EXTRA_HEIGHT,
    EXTRA_WIDTH,
    TALLEST_LINE,
    Column,
    draw_column,
)
from scatterkit.printing.pad_owner import Pad, columns_of, draw_owner
from scatterkit.printing.wording import slip_rules

_PADDING = 3.5 * MM
_TITLE = 4 * MM
_OWNER = 10 * MM
_RULES = 6 * MM
_GAP = 1 * MM
_FURNITURE = 2 * _PADDING + _TITLE + _OWNER + _RULES + 2 * _GAP + EXTRA_HEIGHT

_Slip = tuple[Pad, Column]


def draw_slips(
    canvas: Canvas,
    pads: Sequence[Pad],
    template: Template,
    rules: HouseRules,
    *,
    title: str,
    page: Box,
    blank_lines: int | None,
) -> None:
    tables: dict[tuple[str, str], list[list[_Slip]]] = {}
    for pad in pads:
        own = [(pad, column) for column in columns_of(pad, blank_lines)]
        tables.setdefault((pad.round, pad.table), []).append(own)
    longest = blank_lines or max(len(card.letters) for pad in pads for card in pad.cards)
    sheets = _SlipSheets(canvas, template, rules, title, page, longest)
    for (round_, table), players in tables.items():
        pile = [slip for turn in zip_longest(*players) for slip in turn if slip]
        sheets.draw(pile, [round_name(round_), table_name(table)])


@dataclass
class _SlipSheets:
    canvas: Canvas
    template: Template
    rules: HouseRules
    title: str
    page: Box
    longest: int

    def __post_init__(self) -> None:
        self.note, self.area = self.page.inset(3.5 * MM, 5.5 * MM).cut_bottom(3 * MM)
        width = self.template.line_width + EXTRA_WIDTH + 2 * _PADDING
        height = _FURNITURE + self.longest * self.template.line_height
        self.rows = self.area.rows(max(1, int(self.area.height / height)))
        across = max(1, int(self.area.width / width))
        self.cells = [cell for row in self.rows for cell in row.columns(across)]

    def draw(self, pile: list[_Slip], names: list[str]) -> None:
        count = math.ceil(len(pile) / len(self.cells))
        for sheet in range(count):
            for cell, (pad, column) in zip(self.cells, pile[sheet::count], strict=False):
                with shifted(self.canvas, cell.x, cell.y):
                    self._draw_slip(pad, column)
            stamp(self.canvas, "cuts", self._draw_cuts)
            advice = (
                f"Sheet {sheet + 1} of {count}. Cut {counted(count, 'sheet')} together, "
                "and gather the piles in reading order."
            )
            note = " · ".join(filter(None, [*names, advice]))
            style = self.template.plain(5.5)
            draw_text(self.canvas, note, self.note.inset(_PADDING, 0), style)
            self.canvas.showPage()

    def _draw_slip(self, pad: Pad, column: Column) -> None:
        canvas, template = self.canvas, self.template
        slip = Box(0, 0, self.cells[0].width, self.cells[0].height).inset(_PADDING)
        title, rest = slip.cut_top(_TITLE)
        owner, rest = rest.cut_top(_OWNER, _GAP)
        rules, body = rest.cut_bottom(_RULES, _GAP)

        def draw_words() -> None:
            draw_text(canvas, self.title, title, template.strong(8.5))
            draw_text(canvas, slip_rules(self.rules), rules, template.plain(6.5))

        stamp(canvas, "slip", draw_words)
        draw_owner(canvas, template, pad, owner, 11)
        lines = max(len(column.letters), math.ceil((body.height - EXTRA_HEIGHT) / TALLEST_LINE))
        draw_column(canvas, template, self.rules, column, body, lines)

    def _draw_cuts(self) -> None:
        area, grey = self.area, mixed(self.template.ink, white, 0.3)
        for row in self.rows[:-1]:
            line(self.canvas, (5 * MM, row.y), (self.page.right - 5 * MM, row.y), grey, dash=(4, 3))
        for x in sorted({cell.x for cell in self.cells})[1:]:
            line(self.canvas, (x, area.y), (x, area.top), grey, dash=(4, 3))
