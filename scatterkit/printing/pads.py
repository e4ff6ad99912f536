"""Score pads: a column for each card, over as many pages as handwriting needs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Any

from reportlab.lib.colors import white
from reportlab.pdfgen.canvas import Canvas

from scatterkit.base.problems import InputError, Problem
from scatterkit.drawing.geometry import MM, Box, page_box
from scatterkit.drawing.masthead import draw_emblem
from scatterkit.drawing.pdf import new_canvas, pdf_bytes
from scatterkit.drawing.shapes import mixed, panel, shifted, stamp, underline
from scatterkit.drawing.template import Template
from scatterkit.drawing.text import LEADING, draw_text, fit
from scatterkit.game.rules import HouseRules
from scatterkit.printing.marks import corners_of, draw_code, draw_corners, safe_area
from scatterkit.printing.pad_column import (
    EXTRA_HEIGHT,
    EXTRA_WIDTH,
    TALLEST_LINE,
    Column,
    Placed,
    blank_lines,
    draw_column,
    pad_faults,
)
from scatterkit.printing.pad_map import pad_map
from scatterkit.printing.pad_owner import Leaf, Pad, columns_of, draw_owner
from scatterkit.printing.strips import StripSheets
from scatterkit.printing.wording import pad_rules

_GAP = 3 * MM
_MARK, _CODE = 10 * MM, 14 * MM
_RULE_LABEL = 14 * MM

Band = tuple[Column, ...]  # columns side by side


class Press:
    """Lays pads out as pages or strips, and draws any of those."""

    def __init__(
        self,
        template: Template,
        rules: HouseRules,
        *,
        title: str = "",
        paper: str = "a4",
        blank: bool = False,
        slips: bool = False,  # strips, under the name of their option
        note: str = "",  # printed in a pad's room for notes
    ) -> None:
        self.template, self.rules, self.blank, self.slips = template, rules, blank, slips
        self.title, self.page, self.note = title or template.title, page_box(paper), note

    def lay_out(self, pads: Sequence[Pad]) -> list[Leaf]:
        """Or an InputError if a category is too long for a pad."""
        cards = dict.fromkeys(card for pad in pads for card in pad.cards)
        if faults := [Problem("The pads", *fault) for card in cards for fault in pad_faults(card)]:
            raise InputError(*faults)
        lines = blank_lines(cards) if self.blank else None
        self.maker: StripSheets | _PadPages
        if self.slips:
            longest = lines or max((len(card.letters) for card in cards), default=1)
            self.maker = StripSheets(self.template, self.rules, self.title, self.page, longest)
        else:
            area = safe_area(self.page)
            self.maker = _PadPages(
                self.template, self.rules, self.title, area, self.blank, self.note
            )
        return [leaf for pad in pads for leaf in self.maker.leaves(pad, columns_of(pad, lines))]

    def print(self, leaves: Sequence[Leaf], final: str = "") -> tuple[bytes, dict[str, Any]]:
        """The PDF of some leaves that were laid out here, and its map."""
        sheets = self.maker.sheets(leaves)
        chart = pad_map(sheets, self.page, self.rules, final)
        codes = (page["code"] for page in chart["pages"])
        name = self.template.say("{title}: pads", title=self.title)
        canvas = new_canvas(self.template, name, self.page)
        for sheet in sheets:
            for leaf in sheet:
                with shifted(canvas, *leaf.at):
                    self.maker.draw(canvas, leaf)
                    stamp(canvas, leaf.corners, partial(draw_corners, canvas, leaf.corners))
                    draw_code(canvas, leaf.code, next(codes))
            self.maker.finish(canvas, sheet[0])
            canvas.showPage()
        return pdf_bytes(canvas), chart


@dataclass
class _PadPages:
    template: Template
    rules: HouseRules
    title: str
    area: Box
    blank: bool
    note: str

    def __post_init__(self) -> None:
        header, rest = self.area.cut_top(_CODE, gap=2 * MM)
        footer, self.body = rest.cut_bottom(20 * MM, gap=3 * MM)
        self.footer = footer.inset(_MARK + _GAP, 0)
        # The lower marks are level with the middle of the rules, as the foot is the first to go.
        self.corners = corners_of(self.area.cut_bottom(4.5 * MM)[1], _MARK)
        # The code is far from the corners, where a thumb holds the page.
        self.banner, rest = header.inset(_MARK + _GAP, 0).cut_left(54 * MM, _GAP)
        self.code, self.owner = rest.cut_left(_CODE, gap=4 * MM)
        least = self.template.line_width + EXTRA_WIDTH
        self.across = max(1, int((self.body.width + _GAP) / (least + _GAP)))
        self._placed = cache(self._place)

    def leaves(self, pad: Pad, columns: list[Column]) -> Iterator[Leaf]:
        pages = self._placed(tuple(columns))
        for number, placed in enumerate(pages, 1):
            yield Leaf(pad, number, len(pages), placed, self.owner, self.corners, self.code)

    def sheets(self, leaves: Sequence[Leaf]) -> list[list[Leaf]]:
        return [[leaf] for leaf in leaves]

    def _place(self, columns: tuple[Column, ...]) -> list[tuple[Placed, ...]]:
        pages = []
        for bands in self._paginate(list(columns)):
            room, height, placed = self.body, self._line_height(bands), []
            for band in bands:
                strip, room = room.cut_top(EXTRA_HEIGHT + _lines(band) * height, _GAP)
                boxes = strip.columns(self.across, _GAP)
                placed += [
                    Placed(c, box, _lines(band)) for c, box in zip(band, boxes, strict=False)
                ]
            pages.append(tuple(placed))
        return pages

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

    def draw(self, canvas: Canvas, leaf: Leaf) -> None:
        key = [placed.column for placed in leaf.columns], leaf.page, leaf.pages
        stamp(canvas, key, partial(self._draw_page, canvas, leaf))
        draw_owner(canvas, self.template, leaf.pad, leaf.owner, 15)

    def finish(self, canvas: Canvas, first: Leaf) -> None:
        stamp(canvas, "rules", partial(self._draw_rules, canvas))

    def _draw_page(self, canvas: Canvas, leaf: Leaf) -> None:
        template, last = self.template, leaf.columns[-1].box
        words = draw_emblem(canvas, template, self.banner.cut_top(_MARK)[0])
        draw_text(canvas, self.title, words, template.strong(17))
        if leaf.pages > 1:
            below = replace(words, y=self.banner.y, height=3.5 * MM)
            draw_text(
                canvas,
                template.say("Page {number} of {total}", number=leaf.page, total=leaf.pages),
                below,
                template.strong(7.5, template.accent),
            )
        for placed in leaf.columns:
            draw_column(canvas, template, self.rules, placed)
        beside = replace(last, x=last.right + _GAP, width=self.body.right - last.right - _GAP)
        note = self.note
        for room in (beside, self.body.cut_bottom(last.y - _GAP - self.body.y)[0]):
            # Framed, so as not to pass for a missing card.
            if min(room.width, room.height) > 25 * MM:
                room = room.cut_top(MM)[1]
                panel(canvas, room, edge=mixed(template.ink, white, 0.6), radius=2 * MM)
                label, rest = room.inset(3 * MM, 2 * MM).cut_top(4 * MM)
                notes = template.say("Notes").upper()
                draw_text(canvas, notes, label, template.strong(6, template.accent))
                draw_text(canvas, note, rest.cut_top(35 * MM)[0], template.plain(13))
                note = ""

    def _draw_rules(self, canvas: Canvas) -> None:
        template, footer = self.template, self.footer
        underline(canvas, replace(self.body, y=footer.top), template.highlight, 1.5)
        rules = pad_rules(template, self.rules, blank=self.blank)
        room = footer.cut_top(1.5 * MM)[1]
        size, lines = _setting(template, [text for _, text in rules], room.cut_left(_RULE_LABEL)[1])
        step = room.height / sum(lines)
        for (heading, text), count in zip(rules, lines, strict=True):
            row, room = room.cut_top(count * step)
            label, words = row.cut_left(_RULE_LABEL)
            style = template.strong(min(size, 7.5), template.accent)
            draw_text(canvas, heading.upper(), label.cut_top(step)[0], style)
            draw_text(canvas, text, words, template.plain(size))


def _setting(template: Template, texts: list[str], room: Box) -> tuple[float, list[int]]:
    """One size for all the rules, and the lines of each: a long rule wraps, to stay legible."""
    for tenths in range(80, 39, -1):
        style = template.plain(tenths / 10)
        lines = [len(fit(text, style, room.width, room.height).lines) for text in texts]
        if sum(lines) * style.size * LEADING <= room.height:
            break
    return style.size, lines


def _lines(band: Band) -> int:
    return max(1, *(len(column.letters) for column in band))
