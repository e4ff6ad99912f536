"""Score pads: a column for each card, over as many pages as handwriting needs."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from reportlab.lib.colors import white
from reportlab.pdfgen.canvas import Canvas

from scatterkit.base.problems import Findings
from scatterkit.drawing.geometry import MARGIN, MM, Box, page_box
from scatterkit.drawing.masthead import draw_emblem
from scatterkit.drawing.pdf import new_canvas, pdf_bytes
from scatterkit.drawing.shapes import line, mixed, panel, stamp
from scatterkit.drawing.template import Template
from scatterkit.drawing.text import draw_text
from scatterkit.game.rules import HouseRules
from scatterkit.printing.pad_column import (
    EXTRA_HEIGHT,
    EXTRA_WIDTH,
    TALLEST_LINE,
    Column,
    blank_lines,
    draw_column,
    pad_faults,
)
from scatterkit.printing.pad_owner import Pad, columns_of, draw_owner
from scatterkit.printing.slips import draw_slips
from scatterkit.printing.wording import pad_rules

__all__ = ["Pad", "pads_pdf"]

_GAP = 4 * MM

Band = tuple[Column, ...]  # columns side by side


def pads_pdf(
    pads: Sequence[Pad],
    template: Template,
    rules: HouseRules,
    *,
    title: str = "",
    paper: str = "a4",
    blank: bool = False,
    slips: bool = False,
) -> bytes:
    """The pads in order, or an InputError if a category is too long for them."""
    if not pads or not all(pad.cards for pad in pads):
        raise ValueError("there must be at least one pad, and a card on each")
    cards = dict.fromkeys(card for pad in pads for card in pad.cards)
    findings = Findings()
    for card in cards:
        for cause, fix in pad_faults(card):
            findings.refuse("The pads", cause, fix)
    findings.stop_if_refused()

    title, page = title or template.title, page_box(paper)
    canvas = new_canvas(template, f"{title}: pads", page)
    lines = blank_lines(cards) if blank else None
    if slips:
        draw_slips(canvas, pads, template, rules, title=title, page=page, blank_lines=lines)
    else:
        pages = _PadPages(canvas, template, rules, title, page.inset(MARGIN), blank)
        for pad in pads:
            pages.draw(pad, columns_of(pad, lines))
    return pdf_bytes(canvas)


@dataclass
class _PadPages:
    canvas: Canvas
    template: Template
    rules: HouseRules
    title: str
    area: Box
    blank: bool

    def __post_init__(self) -> None:
        self.header, rest = self.area.cut_top(15 * MM, gap=2 * MM)
        self.footer, self.body = rest.cut_bottom(20 * MM, gap=3 * MM)
        self.banner, self.owner = self.header.cut_top(13 * MM)[0].cut_left(68 * MM, gap=_GAP)
        least = self.template.line_width + EXTRA_WIDTH
        self.across = max(1, int((self.body.width + _GAP) / (least + _GAP)))

    def draw(self, pad: Pad, columns: list[Column]) -> None:
        pages = self._paginate(columns)
        for number, bands in enumerate(pages, 1):
            draw_page = partial(self._draw_page, bands, f"Page {number} of {len(pages)}")
            stamp(self.canvas, (bands, number, len(pages)), draw_page)
            draw_owner(self.canvas, self.template, pad, self.owner, 16)
            self.canvas.showPage()

    def _paginate(self, columns: list[Column]) -> list[list[Band]]:
        pages: list[list[Band]] = []
        for start in range(0, len(columns), self.across):
            band = tuple(columns[start : start + self.across])
            if pages and self._line_height([*pages[-1], band]) >= self.template.line_height:
                pages[-1].append(band)
            else:
                pages.append([band])
        return pages

    def _line_height(self, bands: list[Band]) -> float:
        room = self.body.height + _GAP - len(bands) * (EXTRA_HEIGHT + _GAP)
        return min(TALLEST_LINE, room / sum(map(_lines, bands)))

    def _draw_page(self, bands: list[Band], page_number: str) -> None:
        self._draw_banner(page_number)
        stamp(self.canvas, "rules", self._draw_rules)
        room, line_height = self.body, self._line_height(bands)
        for band in bands:
            strip, room = room.cut_top(EXTRA_HEIGHT + _lines(band) * line_height, _GAP)
            boxes = strip.columns(self.across, _GAP)
            for column, box in zip(band, boxes, strict=False):
                draw_column(self.canvas, self.template, self.rules, column, box, _lines(band))
            if len(band) < self.across:
                self._draw_notes(strip.cut_left(boxes[len(band)].x - strip.x)[1])
        if room.height > 25 * MM:
            self._draw_notes(room)

    def _draw_banner(self, page_number: str) -> None:
        words = draw_emblem(self.canvas, self.template, self.banner.inset(0, 0.5 * MM))
        below, above = words.cut_bottom(3.5 * MM)
        draw_text(self.canvas, self.title, above, self.template.strong(19))
        draw_text(self.canvas, page_number, below, self.template.strong(7.5, self.template.accent))

    def _draw_notes(self, box: Box) -> None:
        """Spare room is framed, so that it does not pass for a missing card."""
        box = box.cut_top(MM)[1]
        panel(self.canvas, box, edge=mixed(self.template.ink, white, 0.6), radius=2 * MM)
        label = box.inset(3 * MM, 2 * MM).cut_top(4 * MM)[0]
        draw_text(self.canvas, "NOTES", label, self.template.strong(6, self.template.accent))

    def _draw_rules(self) -> None:
        canvas, template, footer = self.canvas, self.template, self.footer
        line(canvas, (footer.x, footer.top), (footer.right, footer.top), template.highlight, 1.5)
        rules = pad_rules(self.rules, blank=self.blank)
        rows = footer.cut_top(1.5 * MM)[1].rows(len(rules))
        for (heading, text), row in zip(rules, rows, strict=True):
            label, words = row.cut_left(13 * MM)
            draw_text(canvas, heading.upper(), label, template.strong(7.5, template.accent))
            draw_text(canvas, text, words, template.plain(8))


def _lines(band: Band) -> int:
    return max(1, *(len(column.letters) for column in band))
