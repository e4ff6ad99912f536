"""One card's column on a pad or a strip: its letters, lines to write on, and its score."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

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
_TILE = 6.5 * MM
_TICK = 3.6 * MM
_GAP = 1.2 * MM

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


class Placed(NamedTuple):
    """A column in its box, with its slots spaced as if there were `lines` of them."""

    column: Column
    box: Box
    lines: int

    @property
    def heading(self) -> Box:
        """Where the category is, printed or written."""
        return self.box.cut_top(_HEAD - 0.8 * MM)[0].cut_left(_TILE, _GAP)[1].cut_right(7.5 * MM)[1]

    def slots(self, rules: HouseRules) -> Iterator[tuple[str, Box, Box, Box | None]]:
        """Each letter, its tile, the room for its answer, and any box to tick."""
        rows = self.box.cut_top(_HEAD)[1].cut_bottom(_FOOT)[1].rows(self.lines)
        for letter, row in zip(self.column.letters, rows, strict=False):
            first, answer = row.cut_left(_TILE, _GAP)
            side, tick = min(_TILE, row.height - 0.9 * MM), None
            if has_name_box(rules):
                last, answer = answer.cut_right(_TICK, _GAP)
                tick = last.cut_bottom(_TICK)[0]
            yield letter.strip(), first.cut_bottom(side)[0].middle(side, side), answer, tick


def draw_column(canvas: Canvas, template: Template, rules: HouseRules, placed: Placed) -> None:
    own = placed._replace(box=replace(placed.box, x=0, y=0))
    # Light enough not to be read as writing, and dark enough to survive a photocopier.
    grey = mixed(template.ink, white, 0.5)

    def draw() -> None:
        _draw_head(canvas, template, rules, own)
        for letter, tile, answer, tick in own.slots(rules):
            panel(canvas, tile, edge=template.ink, radius=1.2 * MM)
            draw_text(canvas, letter, tile.inset(0.5 * MM), template.strong(12, align="centre"))
            if tick:
                panel(canvas, tick, edge=grey, weight=0.5)
            underline(canvas, answer, grey, 0.4)
        _draw_scores(canvas, template, rules, own.box.cut_bottom(_FOOT)[0])

    with shifted(canvas, placed.box.x, placed.box.y):
        stamp(
            canvas, (own.column, round(own.box.width, 2), round(own.box.height, 2), own.lines), draw
        )


def _draw_head(canvas: Canvas, template: Template, rules: HouseRules, placed: Placed) -> None:
    head, column = placed.box.cut_top(_HEAD - 0.8 * MM)[0], placed.column
    underline(canvas, head, template.ink, 1.3)
    number = head.cut_left(_TILE)[0]
    draw_text(canvas, str(column.number), number, template.strong(13, template.accent, "centre"))
    if has_name_box(rules):
        label = head.cut_right(7.5 * MM)[0].cut_bottom(5.6 * MM)[0]
        draw_text(canvas, template.say("name or title"), label, template.plain(5.5, align="right"))
    draw_text(canvas, column.category, placed.heading, template.strong(12))


def _draw_scores(canvas: Canvas, template: Template, rules: HouseRules, foot: Box) -> None:
    score, total = foot.cut_bottom(foot.height - 2 * MM)[0].columns(2, gap=_GAP)
    boxes = (score, template.say("This card"), 0.7), (total, template.say("Total"), 1.3)
    for box, label, weight in boxes:
        panel(canvas, box, edge=template.ink, radius=1.5 * MM, weight=weight)
        draw_text(canvas, label, box.inset(1.5 * MM, MM), template.strong(7))
    if rules.target is not None:
        corner = total.inset(1.5 * MM, MM).cut_right(9 * MM)[0]
        draw_text(canvas, f"/ {rules.target}", corner, template.strong(9, template.accent, "right"))
