"""A deck as a PDF: sheets for a duplex printer, fold-over sheets, or pages for a print shop."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from reportlab.pdfgen.canvas import Canvas

from scatterkit.drawing.geometry import MM, Box, page_box
from scatterkit.drawing.pdf import new_canvas, pdf_bytes
from scatterkit.drawing.shapes import panel, shifted
from scatterkit.drawing.template import Template
from scatterkit.game.cards import Deck
from scatterkit.printing.card_face import SIZES, draw_back, draw_face
from scatterkit.printing.card_options import CardOptions
from scatterkit.printing.imposition import Grid, back_of_sheet, behind, best_grid, draw_crop_marks

# Even with no bleed between cards, the edge colour runs this far past the outer cuts.
_SPILL = 1 * MM
_MARK_GAP = 0.5 * MM
_SHOP_MARK_ROOM = 10.5 * MM

Side = int | None  # the index of a challenge in the deck, or the patterned back
Piece = tuple[Side, Side]  # the front and back of one piece of card


def cards_pdf(deck: Deck, template: Template, options: CardOptions) -> bytes:
    """For a deck whose cards have been checked with `card_faults`."""
    indexes = range(len(deck.cards))
    pieces: list[Piece]
    if options.back == "challenge":
        pieces = list(zip_longest(indexes[::2], indexes[1::2]))
    else:
        pieces = [(index, None) for index in indexes]
    grid = _grid(options)
    flip = options.flip if options.layout == "duplex" else ""
    canvas = new_canvas(template, deck.name, grid.page, flip=flip)
    press = _Press(canvas, deck, template, options, grid)
    draw = press.fold_sheet if options.layout == "fold" else press.duplex_sheet
    if options.layout == "print-shop":
        press.set_page_boxes()
    for start in range(0, len(pieces), len(grid.cells)):
        draw(pieces[start : start + len(grid.cells)])
    return pdf_bytes(press.canvas)


def _grid(options: CardOptions) -> Grid:
    width, height = SIZES[options.size]
    bleed = options.bleed_mm * MM
    if options.layout == "print-shop":
        border = bleed + (_SHOP_MARK_ROOM if options.marks else 0)
        page = Box(0, 0, width + 2 * border, height + 2 * border)
        return Grid(page, (page.inset(border),), turned=False)
    height *= 2 if options.layout == "fold" else 1
    return best_grid(page_box(options.paper), width, height, bleed)


@dataclass(frozen=True)
class _Press:
    canvas: Canvas
    deck: Deck
    template: Template
    options: CardOptions
    grid: Grid

    def set_page_boxes(self) -> None:
        trim = self.grid.cells[0]
        bleed = trim.inset(-self.options.bleed_mm * MM)
        self.canvas.setTrimBox((trim.x, trim.y, trim.right, trim.top))
        self.canvas.setBleedBox((bleed.x, bleed.y, bleed.right, bleed.top))

    def duplex_sheet(self, pieces: Sequence[Piece]) -> None:
        cells, turn = self.grid.cells[: len(pieces)], 90 if self.grid.turned else 0
        self._edges(cells)
        for cell, (front, _) in zip(cells, pieces, strict=True):
            self._side(front, cell.centre, turn)
        self._marks()
        self.canvas.showPage()
        cells = tuple(behind(cell, self.grid.page) for cell in cells)
        with back_of_sheet(self.canvas, self.grid.page, self.options.flip, self.options.offset):
            self._edges(cells)
            for cell, (_, back) in zip(cells, pieces, strict=True):
                self._side(back, cell.centre, -turn)
        # A home printer's two sets of marks would disagree, and only mislead the knife.
        if self.options.layout == "print-shop":
            self._marks()
        self.canvas.showPage()

    def fold_sheet(self, pieces: Sequence[Piece]) -> None:
        cells = self.grid.cells[: len(pieces)]
        half = SIZES[self.options.size][1] / 2
        self._edges(cells)
        for cell, (front, back) in zip(cells, pieces, strict=True):
            with shifted(self.canvas, *cell.centre, turn=90 if self.grid.turned else 0):
                self._side(front, (0, -half), 0)
                self._side(back, (0, half), 180)
        self._marks()
        self.canvas.showPage()

    @property
    def _overrun(self) -> float:
        return max(self.options.bleed_mm * MM, _SPILL)

    def _edges(self, cells: Sequence[Box]) -> None:
        # One colour runs round every card, so neighbours can share a cut.
        if self.template.solid_cards:
            for cell in cells:
                panel(self.canvas, cell.inset(-self._overrun), fill=self.template.ink)

    def _marks(self) -> None:
        if self.options.marks:
            folds = self.options.layout == "fold"
            draw_crop_marks(self.canvas, self.grid, self._overrun + _MARK_GAP, folds=folds)

    def _side(self, side: Side, centre: tuple[float, float], turn: float) -> None:
        size, name = self.options.size, self.deck.name
        width, height = SIZES[size]
        with shifted(self.canvas, *centre, turn=turn):
            self.canvas.translate(-width / 2, -height / 2)
            if side is None:
                draw_back(self.canvas, self.template, size, name)
            else:
                draw_face(self.canvas, self.template, size, self.deck.cards[side], name, side + 1)
