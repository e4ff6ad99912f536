"""What players read from across a room: the seating chart and the table signs."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from reportlab.lib.colors import white
from reportlab.pdfgen.canvas import Canvas

from scatterkit.drawing.geometry import MARGIN, MM, Box, page_box
from scatterkit.drawing.masthead import (
    draw_emblem,
    draw_footer,
    draw_masthead,
    round_name,
    table_name,
)
from scatterkit.drawing.pdf import new_canvas, pdf_bytes
from scatterkit.drawing.shapes import line, mixed, panel, shifted, underline
from scatterkit.drawing.template import Template
from scatterkit.drawing.text import draw_text
from scatterkit.game.tables import natural
from scatterkit.words.text import fold

_GAP = 6 * MM
_LIST_GAP = 14 * MM  # wide, or a table's number seems to belong to the next column's name
# A line on the wall is between these heights, as the number of players allows.
_SHORTEST_LINE = 8.5 * MM
_TALLEST_LINE = 16 * MM
_NAMES_IN_A_BLOCK = 12

T = TypeVar("T")
_Seat = tuple[str, str]  # a player and their table
_Block = tuple[str, Sequence[str]]  # a table and some or all of its players


def seating_chart_pdf(
    seating: Mapping[str, Mapping[str, Sequence[str]]],
    template: Template,
    *,
    title: str = "",
    paper: str = "a4",
) -> bytes:
    """For each round, the players by name and then by table."""
    page = page_box(paper)
    label = template.say("{title}: seating", title=title or template.title)
    canvas = new_canvas(template, label, page)
    for name, tables in seating.items():
        chart = _Chart(
            canvas, template, title, page.inset(1.2 * MARGIN), round_name(template, name)
        )
        chart.by_name(tables)
        chart.by_table(tables)
    return pdf_bytes(canvas)


@dataclass(frozen=True)
class _Chart:
    canvas: Canvas
    template: Template
    title: str
    area: Box
    round: str

    def by_name(self, tables: Mapping[str, Sequence[str]]) -> None:
        seats = [(player, table) for table, players in tables.items() for player in players]
        seats.sort(key=lambda seat: natural(fold(seat[0]))[1])  # Émile goes with the Es
        across = 1 if len(seats) <= 20 else 2
        heading = self.template.say("Find your table")
        self._draw_pages(heading, seats, self._draw_seat, across, lines=1, gap=0)

    def by_table(self, tables: Mapping[str, Sequence[str]]) -> None:
        blocks = [
            (table, players[start : start + _NAMES_IN_A_BLOCK])
            for table, players in tables.items()
            for start in range(0, len(players), _NAMES_IN_A_BLOCK)
        ]
        lines = 1 + max((len(players) for _, players in blocks), default=0)
        across = 1 if len(blocks) <= 2 else 2 if len(blocks) <= 8 else 3

        def draw(block: _Block, box: Box) -> None:
            self._draw_block(block, box, lines)

        heading = self.template.say("Who sits where")
        self._draw_pages(heading, blocks, draw, across, lines=lines, gap=4 * MM)

    def _draw_pages(
        self,
        heading: str,
        items: Sequence[T],
        draw: Callable[[T, Box], None],
        across: int,
        *,
        lines: int,
        gap: float,
    ) -> None:
        """Share the items evenly over as few pages as stay readable, down each column in turn."""
        if not items:
            return
        room = self._start_page(heading)
        most_down = int((room.height + gap) / (lines * _SHORTEST_LINE + gap))
        pages = math.ceil(len(items) / (across * most_down))
        down = math.ceil(len(items) / (across * pages))
        block = room.cut_top(min(room.height, down * (lines * _TALLEST_LINE + gap) - gap))[0]
        columns = block.columns(across, _GAP if gap else _LIST_GAP)
        cells = [cell for column in columns for cell in column.rows(down, gap)]
        for page in range(pages):
            if page:
                self._start_page(heading)
            for item, cell in zip(items[page * len(cells) :], cells, strict=False):
                draw(item, cell)
            if pages > 1:
                place = self.template.say("{number} of {total}", number=page + 1, total=pages)
                draw_footer(self.canvas, self.template, self.area, "", place)
            self.canvas.showPage()

    def _start_page(self, heading: str) -> Box:
        room = draw_masthead(
            self.canvas,
            self.template,
            self.area,
            title=self.title,
            heading=heading,
            note=self.round,
        )
        return room.cut_bottom(6 * MM)[1]

    def _draw_seat(self, seat: _Seat, row: Box) -> None:
        canvas, template, size = self.canvas, self.template, min(row.height * 0.56, row.width / 14)
        table, name = row.inset(0, 0.4 * MM).cut_right(row.width * 0.26, gap=2 * MM)
        draw_text(canvas, seat[0], name, template.plain(size))
        style = template.strong(size * 0.9, template.accent, "right")
        draw_text(canvas, table_name(template, seat[1]), table, style)
        underline(canvas, row, mixed(template.ink, white, 0.7))

    def _draw_block(self, block: _Block, box: Box, lines: int) -> None:
        canvas, template = self.canvas, self.template
        panel(canvas, box, fill=template.tint, edge=template.ink, radius=2.5 * MM)
        head, *rows = box.inset(3 * MM, MM).rows(lines)
        size = head.height * 0.58
        draw_text(
            canvas, table_name(template, block[0]), head, template.strong(size, template.accent)
        )
        underline(canvas, head, template.highlight, 1.2)
        for player, row in zip(block[1], rows, strict=False):
            draw_text(canvas, player, row, template.plain(size))


def table_signs_pdf(
    tables: Sequence[str], template: Template, *, title: str = "", paper: str = "a4"
) -> bytes:
    """A page for each table, which folds in half to stand as a tent."""
    page, title = page_box(paper), title or template.title
    canvas = new_canvas(template, template.say("{title}: table signs", title=title), page)
    side = Box(-page.width / 2, -page.height / 2, page.width, page.height / 2).inset(1.2 * MARGIN)
    for table in tables:
        for turn in (0, 180):
            with shifted(canvas, *page.centre, turn=turn):
                _draw_sign(canvas, template, title, table, side)
        fold, grey = page.height / 2, mixed(template.ink, white, 0.6)
        line(canvas, (MARGIN, fold), (page.width - MARGIN, fold), grey, dash=(1, 4))
        canvas.showPage()
    return pdf_bytes(canvas)


def _draw_sign(canvas: Canvas, template: Template, title: str, table: str, box: Box) -> None:
    panel(canvas, box, edge=template.ink, radius=7 * MM, weight=4)
    panel(canvas, box.inset(2.5 * MM), edge=template.highlight, radius=4.8 * MM, weight=1.5)
    foot, rest = box.inset(9 * MM, 8 * MM).cut_bottom(11 * MM)
    draw_text(canvas, title, draw_emblem(canvas, template, foot), template.strong(18))
    label, name = rest.cut_top(16 * MM)
    if table_name(template, table) != table:
        word = template.say("Table").upper()
        draw_text(canvas, word, label, template.strong(36, template.accent, "centre"))
    draw_text(canvas, table, name, template.strong(200, align="centre"))
