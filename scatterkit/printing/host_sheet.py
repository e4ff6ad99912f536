"""The host's sheet: how to run a card, then each round's cards with their clues."""

from collections.abc import Mapping, Sequence

from reportlab.lib.colors import white

from scatterkit.drawing.geometry import MARGIN, MM, Box, page_box
from scatterkit.drawing.masthead import draw_footer, draw_masthead, round_name
from scatterkit.drawing.shapes import mixed, panel, underline
from scatterkit.drawing.template import Template
from scatterkit.drawing.text import draw_text, fit, new_canvas, pdf_bytes
from scatterkit.game.cards import Card
from scatterkit.game.rules import HouseRules
from scatterkit.printing.wording import Rule, host_steps

_HEADING = 12 * MM
_ROW = 8.5 * MM
_TALLEST_TEXT = 40 * MM
_PADDING = 3 * MM
_LABEL = 17 * MM
_BEFORE_CLUE = 68 * MM


def host_sheet_pdf(
    rounds: Mapping[str, Sequence[Card]],
    spares: Sequence[Card],
    template: Template,
    rules: HouseRules,
    *,
    title: str = "",
    paper: str = "a4",
    seed: int,
    seconds: int = 120,
) -> bytes:
    sheet = _HostSheet(template, title or template.title, page_box(paper), seed)
    sheet.add_steps(host_steps(rules, seconds))
    for name, cards in rounds.items():
        sheet.add_cards(round_name(name) or "Cards", cards)
    if spares:
        sheet.add_cards("Spares", spares, prefix="S")
    sheet.canvas.showPage()
    return pdf_bytes(sheet.canvas)


class _HostSheet:
    """Pages filled from the top down."""

    def __init__(self, template: Template, title: str, page: Box, seed: int) -> None:
        self.template, self.title, self.seed = template, title, seed
        self.area = page.inset(1.4 * MARGIN, MARGIN)
        self.canvas = new_canvas(template, f"{title}: host's sheet", page)
        self.whole = self.room = self._start_page()

    def add_steps(self, steps: list[Rule]) -> None:
        canvas, template, style = self.canvas, self.template, self.template.plain(10)
        width = self.room.width - 2 * _PADDING - _LABEL
        heights = [fit(text, style, width, _TALLEST_TEXT).height + 2 * MM for _, text in steps]
        box, self.room = self.room.cut_top(sum(heights) + 2 * _PADDING)
        panel(canvas, box, fill=template.tint, edge=template.highlight, radius=2 * MM)
        rest = box.inset(_PADDING)
        for (heading, text), height in zip(steps, heights, strict=True):
            row, rest = rest.cut_top(height)
            label = row.cut_top(6.2 * MM)[0].cut_left(_LABEL)[0]
            draw_text(canvas, heading.upper(), label, template.strong(9, template.accent))
            draw_text(canvas, text, row.cut_left(_LABEL)[1], style)

    def add_cards(self, heading: str, cards: Sequence[Card], prefix: str = "") -> None:
        heights = [self._row_height(card) for card in cards]
        # A round that fits on one page is not split over two.
        together = _HEADING + sum(heights)
        needed = together if together <= self.whole.height else _HEADING + heights[0]
        if needed > self.room.height:
            self._turn_page()
        self._add_heading(heading)
        for number, (card, height) in enumerate(zip(cards, heights, strict=True), 1):
            if height > self.room.height:
                self._turn_page()
                self._add_heading(f"{heading}, continued")
            row, self.room = self.room.cut_top(height)
            self._draw_card(f"{prefix}{number}", card, row)

    def _start_page(self) -> Box:
        canvas, template = self.canvas, self.template
        note = f"Keep the clues out of the players’ sight. Seed {self.seed}."
        draw_footer(canvas, template, self.area, note, f"Page {canvas.getPageNumber()}")
        below = draw_masthead(canvas, template, self.area, title=self.title, heading="Host’s sheet")
        return below.cut_bottom(7 * MM)[1]

    def _turn_page(self) -> None:
        self.canvas.showPage()
        self.room = self._start_page()

    def _add_heading(self, heading: str) -> None:
        strip, self.room = self.room.cut_top(_HEADING)
        draw_text(self.canvas, heading, strip.cut_bottom(8 * MM)[0], self.template.strong(14))
        underline(self.canvas, strip, self.template.ink, 1.3)

    def _row_height(self, card: Card) -> float:
        width = self.area.width - _BEFORE_CLUE
        clue = fit(_clue(card), self.template.plain(11), width, _TALLEST_TEXT)
        return max(_ROW, clue.height + 2.5 * MM)

    def _draw_card(self, number: str, card: Card, row: Box) -> None:
        canvas, template = self.canvas, self.template
        before, clue = row.inset(0, MM).cut_left(_BEFORE_CLUE)
        tick, rest = before.cut_left(4 * MM, gap=MM)
        figure, category = rest.cut_left(9 * MM, gap=MM)
        panel(canvas, tick.middle(3.5 * MM, 3.5 * MM), edge=template.ink, weight=0.5)
        draw_text(canvas, number, figure, template.strong(11, template.accent, "centre"))
        draw_text(canvas, card.category, category.cut_right(2 * MM)[1], template.strong(12))
        draw_text(canvas, _clue(card), clue, template.plain(11))
        underline(canvas, row, mixed(template.ink, white, 0.7))


def _clue(card: Card) -> str:
    return f"{card.clue} (all are names or titles)" if card.proper else card.clue
