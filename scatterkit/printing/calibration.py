"""One two-sided sheet that measures how far a printer's backs miss its fronts."""

from reportlab.lib.colors import black
from reportlab.pdfgen.canvas import Canvas

from scatterkit.drawing.geometry import MARGIN, MM, Box, page_box
from scatterkit.drawing.masthead import draw_masthead
from scatterkit.drawing.pdf import new_canvas, pdf_bytes
from scatterkit.drawing.shapes import line, shifted
from scatterkit.drawing.template import Template
from scatterkit.drawing.text import draw_text
from scatterkit.printing.card_options import MOST_OFFSET, CardOptions
from scatterkit.printing.imposition import back_of_sheet

_REACH = 45 * MM  # of the cross's arms


def calibration_pdf(template: Template, options: CardOptions) -> bytes:
    page = page_box(options.paper)
    canvas = new_canvas(template, "Calibration", page, flip=options.flip)
    front = (
        f"Print both sides at actual size (100%), flipping on the {options.flip} edge.",
        "Each line of the cross should be 90 mm long. If not, turn off “fit to page”.",
        "Then turn the sheet over, like the page of a book.",
    )
    _draw_steps(canvas, template, page, "Calibration: front", front)
    with shifted(canvas, *page.centre):
        line(canvas, (-_REACH, 0), (_REACH, 0), black, 0.8)
        line(canvas, (0, -_REACH), (0, _REACH), black, 0.8)
    canvas.showPage()

    right, up = options.offset
    other = "short" if options.flip == "long" else "long"
    back = (
        f"If this side is upside down, print again with --flip {other}.",
        "Hold the sheet up to a light, this side towards you. Read where the cross on the front "
        "meets each scale. Each tick is 1 mm.",
        f"Add the readings to the offset of this sheet (RIGHT {right:g}, UP {up:g}).",
        "Print your cards with the two sums, RIGHT first: for example, --offset 1.5 -1",
    )
    with back_of_sheet(canvas, page, options.flip, options.offset):
        _draw_steps(canvas, template, page, "Calibration: back", back)
        with shifted(canvas, *page.centre):
            _draw_scales(canvas, template)
    canvas.showPage()
    return pdf_bytes(canvas)


def _draw_steps(
    canvas: Canvas, template: Template, page: Box, heading: str, steps: tuple[str, ...]
) -> None:
    room = draw_masthead(canvas, template, page.inset(1.5 * MARGIN), title="", heading=heading)
    for number, step in enumerate(steps, 1):
        row, room = room.cut_top(12 * MM)
        figure, words = row.cut_left(8 * MM)
        draw_text(canvas, str(number), figure, template.strong(16, template.accent))
        draw_text(canvas, step, words, template.plain(11))


def _draw_scales(canvas: Canvas, template: Template) -> None:
    away, figure = 25 * MM, template.strong(8, black, "centre")
    for tick in range(-MOST_OFFSET, MOST_OFFSET + 1):
        at, labelled = tick * MM, tick % MOST_OFFSET == 0
        end = away + (7 if labelled else 4) * MM
        line(canvas, (at, away), (at, end), black, 0.3)
        line(canvas, (away, at), (end, at), black, 0.3)
        if labelled:
            text = f"{tick:+}" if tick else "0"
            draw_text(canvas, text, Box(at, end + 3 * MM, 0, 0).inset(-2.4 * MM), figure)
            draw_text(canvas, text, Box(end + 3 * MM, at, 0, 0).inset(-2.4 * MM), figure)
    name = template.strong(11, black, "centre")
    draw_text(canvas, "RIGHT", Box(0, away + 16 * MM, 0, 0).middle(20 * MM, 6 * MM), name)
    draw_text(canvas, "UP", Box(away + 18 * MM, 0, 0, 0).middle(10 * MM, 6 * MM), name)
