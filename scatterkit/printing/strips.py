"""Pads as strips, one card to a strip, so that nobody sees the next category.

Each table gets a run of sheets. Cut together and stacked, they make one pile: everybody's first
card, then everybody's second, and so on.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from reportlab.lib.colors import white
from reportlab.pdfgen.canvas import Canvas

from scatterkit.drawing.geometry import MM, Box
from scatterkit.drawing.masthead import round_name, table_name
from scatterkit.drawing.shapes import line, mixed, stamp
from scatterkit.drawing.template import Template
from scatterkit.drawing.text import draw_text
from scatterkit.game.rules import HouseRules
from scatterkit.printing.marks import corners_of, safe_area
from scatterkit.printing.pad_column import (
    EXTRA_HEIGHT,
    EXTRA_WIDTH,
    TALLEST_LINE,
    Column,
    Placed,
    draw_column,
)
from scatterkit.printing.pad_owner import Leaf, Pad, draw_owner
from scatterkit.printing.wording import strip_rules

_PADDING = 3.5 * MM
_MARK, _CODE = 6 * MM, 11 * MM
_OWNER = 9 * MM
_RULES = 6.5 * MM
_GAP = 1 * MM
_FURNITURE = 2 * _PADDING + _CODE + _OWNER + _RULES + 3 * _GAP + EXTRA_HEIGHT


@dataclass
class StripSheets:
    template: Template
    rules: HouseRules
    title: str
    page: Box
    longest: int

    def __post_init__(self) -> None:
        self.area = safe_area(self.page).inset(-_PADDING)
        self.note = replace(self.area, y=self.area.y - MM, height=3 * MM)
        width = self.template.line_width + EXTRA_WIDTH + 2 * _PADDING
        height = _FURNITURE + self.longest * self.template.line_height
        self.rows = self.area.rows(max(1, int(self.area.height / height)))
        across = max(1, int(self.area.width / width))
        self.cells = [cell for row in self.rows for cell in row.columns(across)]
        strip = replace(self.cells[0], x=0, y=0).inset(_PADDING)
        top, rest = strip.cut_top(_CODE, _GAP)
        self.code, self.heading = top.inset(_MARK + 2 * MM, 0).cut_right(_CODE, gap=2 * MM)
        self.owner, rest = rest.cut_top(_OWNER, _GAP)
        foot, self.body = rest.cut_bottom(_RULES, _GAP)
        self.foot, self.corners = foot.inset(_MARK + 1.5 * MM, 0), corners_of(strip, _MARK)

    def leaves(self, pad: Pad, columns: list[Column]) -> Iterator[Leaf]:
        fewest = math.ceil((self.body.height - EXTRA_HEIGHT) / TALLEST_LINE)
        for number, column in enumerate(columns, 1):
            placed = Placed(column, self.body, max(len(column.letters), fewest))
            yield Leaf(pad, number, len(columns), (placed,), self.owner, self.corners, self.code)

    def sheets(self, leaves: Sequence[Leaf]) -> list[list[Leaf]]:
        piles = defaultdict(list)
        for leaf in leaves:
            piles[leaf.pad.round, leaf.pad.table].append(leaf)
        sheets = []
        for pile in piles.values():
            pile.sort(key=lambda leaf: leaf.page)
            count = math.ceil(len(pile) / len(self.cells))
            for sheet in range(count):
                strips = zip(self.cells, pile[sheet::count], strict=False)
                sheets.append(
                    [s._replace(page=sheet + 1, pages=count, at=(c.x, c.y)) for c, s in strips]
                )
        return sheets

    def draw(self, canvas: Canvas, leaf: Leaf) -> None:
        def draw_words() -> None:
            draw_text(canvas, self.title, self.heading.cut_top(_MARK)[0], self.template.strong(9))
            rules = strip_rules(
                self.template, self.rules, blank=not leaf.columns[0].column.category
            )
            draw_text(canvas, rules, self.foot, self.template.plain(6.5))

        stamp(canvas, "strip", draw_words)
        draw_owner(canvas, self.template, leaf.pad, leaf.owner, 11)
        draw_column(canvas, self.template, self.rules, leaf.columns[0])

    def finish(self, canvas: Canvas, first: Leaf) -> None:
        stamp(canvas, "cuts", partial(self._draw_cuts, canvas))
        template, pad = self.template, first.pad
        advice = template.count(
            "Sheet {number} of {count}. Cut {count} sheet together, "
            "and gather the piles in reading order.",
            "Sheet {number} of {count}. Cut {count} sheets together, "
            "and gather the piles in reading order.",
            first.pages,
            number=first.page,
        )
        parts = round_name(template, pad.round), table_name(template, pad.table), advice
        note = " · ".join(filter(None, parts))
        draw_text(canvas, note, self.note.inset(_PADDING, 0), self.template.plain(5.5))

    def _draw_cuts(self, canvas: Canvas) -> None:
        area, grey = self.area, mixed(self.template.ink, white, 0.3)
        for row in self.rows[:-1]:
            line(canvas, (5 * MM, row.y), (self.page.right - 5 * MM, row.y), grey, dash=(4, 3))
        for x in sorted({cell.x for cell in self.cells})[1:]:
            line(canvas, (x, self.note.top), (x, area.top), grey, dash=(4, 3))
