"""The host's sheet: how to run a card, then each round's cards with their clues and samples."""

from collections.abc import Mapping, Sequence

from reportlab.lib.colors import white

from scatterkit.deck.samples import key_letters, spoken
from scatterkit.drawing.flow import Flow
from scatterkit.drawing.geometry import MM
from scatterkit.drawing.masthead import round_name
from scatterkit.drawing.shapes import mixed, panel, underline
from scatterkit.drawing.template import Template
from scatterkit.drawing.text import draw_text, fit
from scatterkit.game.cards import Card
from scatterkit.game.rules import HouseRules
from scatterkit.printing.wording import Rule, host_steps

_PAGEFUL = 210 * MM
_ROW = 8.5 * MM
_TALLEST_TEXT = 40 * MM
_PADDING = 3 * MM
_LABEL = 19 * MM
_BEFORE_CLUE = 68 * MM
_BEFORE_CRIB = 15 * MM


def host_sheet_pdf(
    rounds: Mapping[str, Sequence[Card]],
    spares: Sequence[Card],
    template: Template,
    rules: HouseRules,
    *,
    title: str = "",
    paper: str = "a4",
    seed: int,
    seconds: int = 120,
) -> bytes:
    flow = Flow(template, title or template.title, paper, template.say("host's sheet"))
    flow.footer = template.say("Keep the clues out of the players’ sight. Seed {seed}.", seed=seed)
    flow.page(template.say("Host’s sheet"))
    steps = host_steps(template, rules, seconds)
    every_card = [*(card for cards in rounds.values() for card in cards), *spares]
    cribs = {card: _crib(template, card, rules.language) for card in every_card}
    if any(cribs.values()):
        advice = template.say(
            "The small print has answers that fit, for a table that asks once a card is scored. "
            "Others count too."
        )
        steps.append((template.say("Samples"), advice))
    _add_steps(flow, steps)
    for name, cards in rounds.items():
        _add_cards(flow, round_name(template, name) or template.say("Cards"), cards, cribs)
    if spares:
        _add_cards(flow, template.say("Spares"), spares, cribs, prefix="S")
    return flow.pdf()


def _add_steps(flow: Flow, steps: list[Rule]) -> None:
    canvas, template, style = flow.canvas, flow.template, flow.template.plain(10)
    width = flow.room.width - 2 * _PADDING - _LABEL
    heights = [fit(text, style, width, _TALLEST_TEXT).height + 2 * MM for _, text in steps]
    box = flow.take(sum(heights) + 2 * _PADDING)
    panel(canvas, box, fill=template.tint, edge=template.highlight, radius=2 * MM)
    rest = box.inset(_PADDING)
    for (heading, text), height in zip(steps, heights, strict=True):
        row, rest = rest.cut_top(height)
        label = row.cut_top(6.2 * MM)[0].cut_left(_LABEL)[0]
        draw_text(canvas, heading.upper(), label, template.strong(9, template.accent))
        draw_text(canvas, text, row.cut_left(_LABEL)[1], style)


def _add_cards(
    flow: Flow, heading: str, cards: Sequence[Card], cribs: Mapping[Card, str], prefix: str = ""
) -> None:
    canvas, template, width = flow.canvas, flow.template, flow.area.width - _BEFORE_CLUE
    clues = [fit(_clue(template, card), template.plain(11), width, _TALLEST_TEXT) for card in cards]
    tops = [max(_ROW, clue.height + 2.5 * MM) for clue in clues]
    small, across = template.plain(7.5), flow.area.width - _BEFORE_CRIB
    heights = [
        top + (fit(cribs[card], small, across, _TALLEST_TEXT).height + MM if cribs[card] else 0)
        for card, top in zip(cards, tops, strict=True)
    ]
    # A round that fits on one page is not split over two.
    flow.section(heading, keep=sum(heights) if sum(heights) < _PAGEFUL else heights[0])
    underline(canvas, flow.take(0), template.ink, 1.3)
    for number, (card, top, height) in enumerate(zip(cards, tops, heights, strict=True), 1):
        if height > flow.room.height:
            flow.section(template.say("{heading}, continued", heading=heading))
        row = flow.take(height)
        upper, lower = row.cut_top(top)[0], row.cut_top(top - MM)[1]
        draw_text(canvas, cribs[card], lower.cut_left(_BEFORE_CRIB)[1], small)
        before, clue = upper.inset(0, MM).cut_left(_BEFORE_CLUE)
        tick, rest = before.cut_left(4 * MM, gap=MM)
        figure, category = rest.cut_left(9 * MM, gap=MM)
        panel(canvas, tick.middle(3.5 * MM, 3.5 * MM), edge=template.ink, weight=0.5)
        draw_text(
            canvas, f"{prefix}{number}", figure, template.strong(11, template.accent, "centre")
        )
        draw_text(canvas, card.category, category.cut_right(2 * MM)[1], template.strong(12))
        draw_text(canvas, _clue(template, card), clue, template.plain(11))
        underline(canvas, row, mixed(template.ink, white, 0.7))


def _crib(template: Template, card: Card, language: str) -> str:
    """For each letter, enough samples to fill its slots with one over."""
    groups = (
        [s for s in key.samples if not template.missing_glyphs(s)][: key.slots + 1]
        for key in key_letters(card, spoken(language))
    )
    return "  ·  ".join(", ".join(group) for group in groups if group)


def _clue(template: Template, card: Card) -> str:
    if card.proper:
        return template.say("{clue} (all are names or titles)", clue=card.clue)
    return card.clue
