"""The artwork of one side of a card, and what stops a card from printing well."""

import math

from reportlab.lib.colors import Color, white
from reportlab.pdfgen.canvas import Canvas

from scatterkit.drawing.geometry import MM, Box
from scatterkit.drawing.shapes import clip_to, disc, draw_logo, mixed, panel, shifted, stamp
from scatterkit.drawing.template import Template
from scatterkit.drawing.text import Style, draw_text, fit
from scatterkit.game.cards import Card
from scatterkit.printing.pad_column import pad_faults

# Cards lie on their long side, which gives the category the most room.
SIZES = {"poker": (252.0, 180.0), "bridge": (252.0, 162.0), "large": (360.0, 252.0)}

# Every size is drawn at this width and then scaled, so one design serves them all.
_WIDTH = 252.0
_FRAME = 3.6 * MM  # a cut that strays this far loses nothing
_CORNER = 3 * MM
_SMALLEST_CATEGORY = 11
_SMALLEST_CLUE = 7


class _Face:
    """Where each part goes on a card of one size."""

    def __init__(self, size: str, template: Template) -> None:
        width, height = SIZES[size]
        self.scale = width / _WIDTH
        self.window = Box(0, 0, _WIDTH, height / self.scale).inset(_FRAME)
        self.band, self.field = self.window.cut_right(14.5 * MM)
        self.deck, rest = self.field.inset(3 * MM, 2.8 * MM).cut_top(4.6 * MM, gap=2 * MM)
        below, self.category = rest.cut_bottom((8 if template.logo else 4.6) * MM, gap=2 * MM)
        self.foot, self.logo = below.cut_bottom(4.6 * MM)[0], below.cut_left(16 * MM)[0]
        # Drawn turned, about the middle of the band.
        self.clue = Box(0, 0, 0, 0).middle(self.band.height - 5 * MM, self.band.width - 2.4 * MM)


def card_faults(card: Card, template: Template) -> list[tuple[str, str]]:
    """The cause and fix of each thing that would spoil this card on a pad or at any card size."""
    face, faults = _Face("bridge", template), pad_faults(card)
    category = fit(
        card.category, _category_style(template), face.category.width, face.category.height
    )
    if not faults and (category.size < _SMALLEST_CATEGORY or not category.whole_words):
        cause = f"{card.category} does not fit the card at a legible size."
        faults.append((cause, "Shorten the category, or part it into words."))
    clue = fit(card.clue, _clue_style(template), face.clue.width, face.clue.height)
    if clue.size < _SMALLEST_CLUE or not clue.whole_words:
        cause = f"The clue of {card.category} does not fit the card at a legible size."
        faults.append((cause, "Shorten the clue: about 100 characters fit."))
    if missing := template.missing_glyphs(f"{card.category} {card.clue}"):
        cause = f'The font lacks the characters "{missing}" of {card.category}.'
        faults.append((cause, "Reword the card, or use a template whose fonts have them."))
    return faults


def _category_style(template: Template) -> Style:
    return template.strong(template.category_size, align="centre")


def _clue_style(template: Template) -> Style:
    colour = template.readable_on(template.accent) if template.solid_cards else template.ink
    return template.strong(template.clue_size, colour, "centre")


def draw_face(
    canvas: Canvas, template: Template, size: str, card: Card, deck: str, number: int
) -> None:
    """Draw a challenge from the origin. The colour of the card's edge is the caller's to lay."""
    face = _Face(size, template)
    with shifted(canvas):
        canvas.scale(face.scale, face.scale)
        stamp(canvas, "face", lambda: _draw_window(canvas, template, face))
        label = template.strong(7.5, template.accent, "centre")
        draw_text(canvas, deck.upper(), face.deck, label)
        draw_text(canvas, card.category, face.category, _category_style(template))
        with shifted(canvas, *face.band.centre, turn=90):
            draw_text(canvas, card.clue, face.clue, _clue_style(template))
        _draw_number(canvas, template, face.foot, number)


def _draw_window(canvas: Canvas, template: Template, face: _Face) -> None:
    with shifted(canvas):
        clip_to(canvas, face.window, _CORNER)
        if template.solid_cards:
            panel(canvas, face.window, fill=template.tint)
            _draw_rays(canvas, face.field.centre, mixed(template.tint, template.highlight, 0.16))
            panel(canvas, face.band, fill=template.accent)
        else:
            panel(canvas, face.band, edge=template.ink)
    if template.solid_cards:
        panel(canvas, face.window, edge=template.highlight, radius=_CORNER, weight=1.2)
    else:
        panel(canvas, face.window, edge=template.ink, radius=_CORNER, weight=1.2)
    if template.logo:
        draw_logo(canvas, template.logo, face.logo)


def _draw_rays(canvas: Canvas, centre: tuple[float, float], colour: Color) -> None:
    x, y = centre
    path = canvas.beginPath()
    for degrees in range(0, 360, 18):
        path.moveTo(x, y)
        for edge in (math.radians(degrees - 4.5), math.radians(degrees + 4.5)):
            path.lineTo(x + _WIDTH * math.cos(edge), y + _WIDTH * math.sin(edge))
        path.close()
    canvas.setFillColor(colour)
    canvas.drawPath(path, stroke=0, fill=1)


def _draw_number(canvas: Canvas, template: Template, foot: Box, number: int) -> None:
    badge = foot.middle(9.5 * MM, foot.height)
    fill = template.ink if template.solid_cards else None
    panel(canvas, badge, fill=fill, edge=template.ink, radius=badge.height / 2)
    style = template.strong(7.5, white if fill else None, "centre")
    draw_text(canvas, str(number), badge.inset(3, 0), style)
    x, y = badge.centre
    for side in (-1, 1):
        for reach, radius in ((7.2, 0.8), (9.8, 0.6), (12, 0.4)):
            disc(canvas, (x + side * reach * MM, y), radius * MM, template.highlight)


def draw_back(canvas: Canvas, template: Template, size: str, deck: str) -> None:
    """Draw the patterned back from the origin."""
    face = _Face(size, template)

    def draw() -> None:
        canvas.scale(face.scale, face.scale)
        edge = template.highlight if template.solid_cards else template.ink
        panel(canvas, face.window, edge=edge, radius=_CORNER, weight=1.2)
        cells = [row.columns(11) for row in face.window.inset(1.2 * MM).rows(7)]
        border = 1 if template.logo else 2  # rows of tiles above and below the plaque
        for down, row in enumerate(cells):
            for across, cell in enumerate(row):
                if not (border <= down < 7 - border and 2 <= across < 9):
                    _draw_tile(canvas, template, cell, abs(down - 3) + abs(across - 5))
        cell = cells[0][0]
        plaque = face.window.middle(7 * cell.width, (7 - 2 * border) * cell.height)
        _draw_plaque(canvas, template, plaque.inset(0.8 * MM), deck)

    stamp(canvas, "back", draw)


def _draw_tile(canvas: Canvas, template: Template, cell: Box, from_middle: int) -> None:
    side = 0.8 * min(cell.width, cell.height)
    tile, radius = cell.middle(side, side), side * (0.5 if from_middle % 2 else 0.2)
    if template.solid_cards:
        colours = (template.accent, template.highlight, mixed(template.ink, white, 0.25))
        panel(canvas, tile, fill=colours[from_middle % 3], radius=radius)
    else:
        panel(canvas, tile, edge=template.highlight, radius=radius, weight=0.5)


def _draw_plaque(canvas: Canvas, template: Template, plaque: Box, deck: str) -> None:
    fill = template.tint if template.solid_cards else None
    panel(canvas, plaque, fill=fill, edge=template.ink, radius=_CORNER)
    words = plaque.inset(3 * MM, 2.5 * MM)
    if template.logo:
        logo, words = words.cut_top(words.height * 0.5, gap=MM)
        draw_logo(canvas, template.logo, logo)
    below, above = words.cut_bottom(4.6 * MM)
    draw_text(canvas, template.title, above, template.strong(22, align="centre"))
    draw_text(canvas, deck.upper(), below, template.strong(7.5, template.accent, "centre"))
