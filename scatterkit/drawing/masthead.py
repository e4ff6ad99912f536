"""The heading and footer that make every sheet of an event look like one set."""

from reportlab.pdfgen.canvas import Canvas

from scatterkit.drawing.geometry import MM, Box
from scatterkit.drawing.shapes import draw_logo, logo_width, panel, stamp, underline
from scatterkit.drawing.template import Template
from scatterkit.drawing.text import draw_text


def round_name(template: Template, name: str) -> str:
    if name.casefold() == "final":
        return template.say("Final")
    if _needs_no_word(name, "Round", template.say("Round")):
        return name
    return template.say("Round {number}", number=name)


def table_name(template: Template, name: str) -> str:
    if _needs_no_word(name, "Table", template.say("Table")):
        return name
    return template.say("Table {number}", number=name)


def _needs_no_word(name: str, *words: str) -> bool:
    return not name or name.casefold().startswith(tuple(map(str.casefold, words)))


def draw_emblem(canvas: Canvas, template: Template, box: Box) -> Box:
    """Draw the logo, or else four tiles, at the left of the box. Returns the room beside it."""
    width = logo_width(template.logo, box.height) if template.logo else box.height
    emblem, beside = box.cut_left(width, gap=box.height * 0.28)
    if template.logo:
        draw_logo(canvas, template.logo, emblem)
        return beside
    gap = box.height * 0.09
    tiles = [tile for row in emblem.rows(2, gap) for tile in row.columns(2, gap)]
    colours = (template.ink, template.highlight, template.accent, template.ink)
    for tile, colour, rounding in zip(tiles, colours, (0.2, 0.5, 0.5, 0.2), strict=True):
        fill = colour if template.solid_cards else None
        panel(canvas, tile.inset(0.4), fill=fill, edge=colour, radius=(tile.width - 0.8) * rounding)
    return beside


def draw_masthead(
    canvas: Canvas, template: Template, area: Box, *, title: str, heading: str, note: str = ""
) -> Box:
    """Head the area with the title over a large heading. Returns the room below."""
    strip, below = area.cut_top(20 * MM, gap=5 * MM)

    def draw() -> None:
        words = draw_emblem(canvas, template, strip.cut_top(16 * MM)[0])
        if note:
            corner, words = words.cut_right(50 * MM, gap=4 * MM)
            corner = corner.cut_bottom(11 * MM)[0]
            draw_text(canvas, note, corner, template.strong(24, template.accent, "right"))
        above, main = words.cut_top(5 * MM)
        draw_text(canvas, title or template.title, above, template.strong(11, template.accent))
        draw_text(canvas, heading, main, template.strong(26))
        underline(canvas, strip, template.highlight, 2)

    stamp(canvas, ("masthead", area, title, heading, note), draw)
    return below


def draw_footer(canvas: Canvas, template: Template, area: Box, left: str, right: str) -> None:
    corner, rest = area.cut_bottom(4 * MM)[0].cut_right(35 * MM)
    draw_text(canvas, left, rest, template.plain(8))
    draw_text(canvas, right, corner, template.plain(8, align="right"))
