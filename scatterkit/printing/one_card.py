"""One card's face on a page of its own size, to look at. It is drawn even if it has faults."""

from scatterkit.drawing.geometry import Box
from scatterkit.drawing.pdf import new_canvas, pdf_bytes
from scatterkit.drawing.shapes import panel
from scatterkit.drawing.template import Template
from scatterkit.game.cards import Card
from scatterkit.printing.card_face import SIZES, draw_face


def face_pdf(card: Card, deck: str, number: int, template: Template) -> bytes:
    page = Box(0, 0, *SIZES["poker"])
    canvas = new_canvas(template, deck, page)
    if template.solid_cards:
        panel(canvas, page, fill=template.ink)
    draw_face(canvas, template, "poker", card, deck, number)
    canvas.showPage()
    return pdf_bytes(canvas)
