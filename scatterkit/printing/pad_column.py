"""One card's column on a pad or a slip: its letters, lines to write on, and its score."""

from collections.abc import Iterable
from dataclasses import dataclass

from reportlab.lib.colors import white
from reportlab.pdfgen.canvas import Canvas

from scatterkit.drawing.geometry import MM, Box
from scatterkit.drawing.shapes import mixed, panel, shifted, stamp, underline
from scatterkit.drawing.template import Template
from scatterkit.drawing.text import draw_text
from scatterkit.game.cards import Card
from scatterkit.game.rules import HouseRules
from scatterkit.printing.wording import has_name_box

MOST_LETTERS = 20
TALLEST_LINE = 12 * MM
_USUAL_LETTERS = 12
_HEAD = 8.5 * MM
_FOOT = 10 * MM
_TILE = 7.5 * MM
_TICK = 3.2 * MM
_GAP = 1.5 * MM

# What a column needs besides its lines.
EXTRA_HEIGHT = _HEAD + _FOOT
EXTRA_WIDTH = _TILE + _TICK + 2 * _GAP


@dataclass(frozen=True)
class Column:
    """All that is printed of a card. The clue is left behind here, so no pad can show it."""

    number: int
    category: str  # empty on a blank pad
    letters: str  # spaces on a blank pad


def pad_faults(card: Card) -> list[tuple[str, str]]:
    if len(card.letters) <= MOST_LETTERS:
        return []
    cause = f"{card.category} has {len(card.letters)} letters, too many for the pad."
    return [(cause, f"Shorten the category to {MOST_LETTERS} letters or fewer.")]


def blank_lines(cards: Iterable[Card]) -> int:
    """One length for every blank column, in steps too coarse to tell any category's own."""
    usual = all(len(card.letters) <= _USUAL_LETTERS for card in cards)
    return _USUAL_LETTERS if usual else MOST_LETTERS


def draw_column(
    canvas: Canvas, template: Template, rules: HouseRules, column: Column, box: Box, lines: int
) -> None:
    """Fill the box, spacing the slots as if there were `lines` of them."""

    def draw() -> None:
        head, rest = Box(0, 0, box.width, box.height).cut_top(_HEAD)
        foot, body = rest.cut_bottom(_FOOT)
        _draw_head(canvas, template, rules, column, head)
        for letter, row in zip(column.letters, body.rows(lines), strict=False):
            _draw_slot(canvas, template, rules, letter, row)
        _draw_scores(canvas, template, rules, foot)

    with shifted(canvas, box.x, box.y):
        stamp(canvas, (column, round(box.width, 2), round(box.height, 2), lines), draw)


def _draw_head(
    canvas: Canvas, template: Template, rules: HouseRules, column: Column, head: Box
) -> None:
    head = head.cut_top(head.height - 0.8 * MM)[0]
    underline(canvas, head, template.ink, 1.3)
    number, words = head.cut_left(_TILE, _GAP)
    draw_text(canvas, str(column.number), number, template.strong(13, template.accent, "centre"))
    if has_name_box(rules):
        label, words = words.cut_right(7.5 * MM, gap=0.5 * MM)
        style = template.plain(5.5, align="right")
        draw_text(canvas, "name or title", label.cut_bottom(5.6 * MM)[0], style)
    draw_text(canvas, column.category, words, template.strong(12))


def _draw_slot(
    canvas: Canvas, template: Template, rules: HouseRules, letter: str, row: Box
) -> None:
    first, answer = row.cut_left(_TILE, _GAP)
    side = min(_TILE, row.height - 0.9 * MM)
    tile = first.cut_bottom(side)[0].middle(side, side)
    panel(canvas, tile, edge=template.ink, radius=1.2 * MM)
    draw_text(canvas, letter.strip(), tile.inset(0.5 * MM), template.strong(12, align="centre"))
    grey = mixed(template.ink, white, 0.3)  # any paler and a photocopier drops it
    if has_name_box(rules):
        last, answer = answer.cut_right(_TICK, _GAP)
        panel(canvas, last.cut_bottom(_TICK)[0], edge=grey, weight=0.5)
    underline(canvas, answer, grey)


def _draw_scores(canvas: Canvas, template: Template, rules: HouseRules, foot: Box) -> None:
    score, total = foot.cut_bottom(foot.height - 2 * MM)[0].columns(2, gap=_GAP)
    for box, label, weight in ((score, "This card", 0.7), (total, "Total", 1.3)):
        panel(canvas, box, edge=template.ink, radius=1.5 * MM, weight=weight)
        draw_text(canvas, label, box.inset(1.5 * MM, MM), template.strong(7))
    if rules.target is not None:
        corner = total.inset(1.5 * MM, MM).cut_right(9 * MM)[0]
        draw_text(canvas, f"/ {rules.target}", corner, template.strong(9, template.accent, "right"))
