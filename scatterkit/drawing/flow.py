"""PDF pages that are filled from the top down, under the house masthead."""

from collections.abc import Sequence

from reportlab.lib.colors import white

from scatterkit.drawing.geometry import MARGIN, MM, Box, page_box
from scatterkit.drawing.masthead import draw_footer, draw_masthead
from scatterkit.drawing.pdf import new_canvas, pdf_bytes
from scatterkit.drawing.shapes import mixed, panel, underline
from scatterkit.drawing.template import Template
from scatterkit.drawing.text import Style, draw_text

Lettering = tuple[str, Style]


class Flow:
    def __init__(self, template: Template, title: str, paper: str, name: str) -> None:
        self.template, self.title = template, title
        page = page_box(paper)
        self.area = self.room = page.inset(1.4 * MARGIN, MARGIN)
        self.canvas = new_canvas(template, f"{title}: {name}", page)
        self.heading, self.note, self.footer = "", "", ""
        # Repeated on each page: the columns with their headings, and the section's.
        self.columns: tuple[Sequence[float], Sequence[Lettering]] | None = None
        self.section_heading = ""
        self.started = False

    def page(self, heading: str, note: str = "") -> None:
        if self.started:
            self.canvas.showPage()
        self.started, self.heading, self.note, self.columns = True, heading, note, None
        self.section_heading = ""
        draw_footer(
            self.canvas,
            self.template,
            self.area,
            self.footer,
            self.template.say("Page {number}", number=self.canvas.getPageNumber()),
        )
        below = draw_masthead(
            self.canvas, self.template, self.area, title=self.title, heading=heading, note=note
        )
        self.room = below.cut_bottom(7 * MM)[1]

    def make_room(self, height: float) -> None:
        if height > self.room.height:
            columns, section = self.columns, self.section_heading
            self.page(self.heading, self.note)
            if section and columns:
                self.section(section)
            if columns:
                self.table(*columns)

    def take(self, height: float) -> Box:
        self.make_room(height)
        strip, self.room = self.room.cut_top(height)
        return strip

    def banner(self, text: str) -> None:
        box = self.take(11 * MM).cut_top(9 * MM)[0]
        panel(
            self.canvas,
            box,
            fill=self.template.tint,
            edge=self.template.accent,
            radius=2 * MM,
            weight=1,
        )
        draw_text(
            self.canvas,
            text,
            box.inset(3 * MM, 0.5 * MM),
            self.template.strong(11, self.template.accent),
        )

    def section(self, text: str, keep: float = 25 * MM) -> None:
        """A heading, on a page that has room to `keep` some of what follows with it."""
        self.columns, self.section_heading = None, ""
        self.make_room(12 * MM + keep)
        self.section_heading = text
        draw_text(
            self.canvas, text, self.take(12 * MM).cut_bottom(8 * MM)[0], self.template.strong(16)
        )

    def table(self, shares: Sequence[float], heading: Sequence[Lettering]) -> None:
        strip = self.take(7 * MM)
        self.columns = shares, heading
        self._cells(strip, heading)
        underline(self.canvas, strip, self.template.ink, 1.3)

    def row(self, cells: Sequence[Lettering], height: float, *, shaded: bool = False) -> None:
        strip = self.take(height)
        if shaded:
            panel(
                self.canvas, strip.inset(0, 0.5), fill=mixed(self.template.highlight, white, 0.75)
            )
        self._cells(strip, cells)
        underline(self.canvas, strip, mixed(self.template.ink, white, 0.75))

    def _cells(self, strip: Box, cells: Sequence[Lettering]) -> None:
        assert self.columns
        shares = self.columns[0]
        for share, (text, style) in zip(shares, cells, strict=True):
            box, strip = strip.cut_left(self.area.width * share / sum(shares))
            draw_text(self.canvas, text, box.inset(1.5 * MM, 0.3 * MM), style)

    def pdf(self) -> bytes:
        self.canvas.showPage()
        return pdf_bytes(self.canvas)
