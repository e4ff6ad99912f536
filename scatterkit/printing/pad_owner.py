"""Whose a pad is, and the fields that say so on every page and strip."""

from dataclasses import dataclass
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from scatterkit.drawing.geometry import MM, Box
from scatterkit.drawing.shapes import stamp, underline
from scatterkit.drawing.template import Template
from scatterkit.drawing.text import draw_text
from scatterkit.game.cards import Card
from scatterkit.printing.pad_column import Column, Placed


@dataclass(frozen=True)
class Pad:
    """One player's paper for one round. An empty string leaves a line to write on."""

    player: str
    table: str
    round: str
    cards: tuple[Card, ...]
    first: int = 1  # the number of its first card


class Leaf(NamedTuple):
    """One page or strip of a pad, laid out. Its boxes are measured from its own corner."""

    pad: Pad
    page: int  # of the pad; for a strip, of its table's pile
    pages: int
    columns: tuple[Placed, ...]
    owner: Box
    corners: tuple[Box, ...]
    code: Box
    at: tuple[float, float] = (0, 0)  # where a strip's corner is on its sheet


def columns_of(pad: Pad, blank_lines: int | None) -> list[Column]:
    numbered = enumerate(pad.cards, pad.first)
    if blank_lines:
        return [Column(number, "", " " * blank_lines) for number, _ in numbered]
    return [Column(number, card.category, card.letters) for number, card in numbered]


def owner_fields(box: Box) -> dict[str, Box]:
    short = min(20 * MM, box.width * 0.17)
    round_field, rest = box.cut_right(short, gap=short / 6)
    table_field, name_field = rest.cut_right(short, gap=short / 6)
    return {"player": name_field, "table": table_field, "round": round_field}


def draw_owner(canvas: Canvas, template: Template, pad: Pad, box: Box, size: float) -> None:
    values = pad.player, pad.table, template.say("Final") if pad.round == "final" else pad.round
    boxes = owner_fields(box).values()

    def draw_labels() -> None:
        labels = template.say("Name"), template.say("Table"), template.say("Round")
        for label, field in zip(map(str.upper, labels), boxes, strict=True):
            underline(canvas, field, template.ink, 0.7)
            draw_text(canvas, label, field.cut_top(3 * MM)[0], template.strong(6, template.accent))

    stamp(canvas, ("owner", box), draw_labels)
    for field, value in zip(boxes, values, strict=True):
        draw_text(canvas, value, field.cut_top(3 * MM)[1], template.strong(size))
