"""Whose a pad is, and the fields that say so on every page and slip."""

from dataclasses import dataclass

from reportlab.pdfgen.canvas import Canvas

from scatterkit.drawing.geometry import MM, Box
from scatterkit.drawing.shapes import stamp, underline
from scatterkit.drawing.template import Template
from scatterkit.drawing.text import draw_text
from scatterkit.game.cards import Card
from scatterkit.printing.pad_column import Column


@dataclass(frozen=True)
class Pad:
    """One player's paper for one round. An empty string leaves a line to write on."""

    player: str
    table: str
    round: str
    cards: tuple[Card, ...]


def columns_of(pad: Pad, blank_lines: int | None) -> list[Column]:
    numbered = enumerate(pad.cards, 1)
    if blank_lines:
        return [Column(number, "", " " * blank_lines) for number, _ in numbered]
    return [Column(number, card.category, card.letters) for number, card in numbered]


def draw_owner(canvas: Canvas, template: Template, pad: Pad, box: Box, size: float) -> None:
    short = min(20 * MM, box.width * 0.17)
    round_field, rest = box.cut_right(short, gap=short / 6)
    table_field, name_field = rest.cut_right(short, gap=short / 6)
    fields = {
        "NAME": (name_field, pad.player),
        "TABLE": (table_field, pad.table),
        "ROUND": (round_field, "Final" if pad.round == "final" else pad.round),
    }

    def draw_labels() -> None:
        for label, (field, _) in fields.items():
            underline(canvas, field, template.ink, 0.7)
            draw_text(canvas, label, field.cut_top(3 * MM)[0], template.strong(6, template.accent))

    stamp(canvas, ("owner", box), draw_labels)
    for field, value in fields.values():
        draw_text(canvas, value, field.cut_top(3 * MM)[1], template.strong(size))
