import re
from dataclasses import replace
from itertools import pairwise, product

import pytest
from pdf_reading import pads_pdf, read_pages

from scatterkit.base.problems import InputError
from scatterkit.drawing.geometry import MM, PAPERS, page_box
from scatterkit.drawing.template import load_template
from scatterkit.game.cards import Card
from scatterkit.game.rules import HouseRules
from scatterkit.printing.pad_owner import Pad
from scatterkit.printing.pads import Press

CLASSIC = load_template()
CARDS = tuple(Card(word, "Secret clue") for word in ("MARRIAGE", "CAMPING TRIP", "ΘΑΛΑΣΣΑ", "NO"))
LONGEST = Card("INTERNATIONALISATION", "Secret clue")
ANA = Pad("Ana", "7", "final", CARDS)


def printed(*pads: Pad, rules: HouseRules | None = None, **options) -> bytes:
    return pads_pdf(pads, CLASSIC, rules or HouseRules(), **options)


@pytest.mark.parametrize(("paper", "slips"), list(product(PAPERS, [False, True])))
def test_every_page_has_its_owner_and_letters_but_no_clue(paper, slips):
    pad = replace(ANA, cards=(*CARDS, LONGEST, *CARDS))
    pages = read_pages(printed(pad, paper=paper, slips=slips, title="Spring Open"))
    assert len(pages) > 1
    for page in pages:
        assert page.size == pytest.approx(PAPERS[paper], abs=0.01)
        assert page.lies_within(page_box(paper).inset(5 * MM))
        assert all(word in page.text for word in ("Ana", "7", "Final", "Spring Open"))
        assert "Secret" not in page.text
    text = "".join(page.text for page in pages).replace(" ", "")
    for card in pad.cards:
        assert text.count(card.letters) >= 2  # as a heading, and down the boxes


@pytest.mark.parametrize(("paper", "slips"), list(product(PAPERS, [False, True])))
def test_all_that_scan_needs_survives_any_printer(paper, slips):
    press = Press(CLASSIC, HouseRules(), paper=paper, slips=slips)
    pages = press.print(press.lay_out([replace(ANA, cards=CARDS * 3)]))[1]["pages"]
    boxes = [box for page in pages for box in (*page["corners"], page["code_box"])]
    boxes += [line[part] for page in pages for line in page["lines"] for part in ("tile", "tick")]
    width, height = (side / MM for side in PAPERS[paper])
    lost = {"a4": 18, "letter": 14.5}[paper]  # A4 on Letter paper, and an inkjet's margin
    assert min(min(top, height - top - tall) for _, top, _, tall in boxes) > lost
    assert min(min(left, width - left - wide) for left, _, wide, _ in boxes) > 9.9


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(("cards", "pages"), [(1, 1), (5, 1), (6, 1), (7, 2), (10, 2), (13, 3)])
def test_six_usual_cards_fill_a_page(paper, cards, pages):
    pad = replace(ANA, cards=(Card("THUNDERSTORM"),) * cards)
    found = read_pages(printed(pad, paper=paper))
    assert len(found) == pages
    assert sum(page.text.count("This card") for page in found) == cards


@pytest.mark.parametrize(("letters", "slips"), list(product([12, 13, 20], [False, True])))
def test_lines_are_never_cramped(letters, slips):
    pad = replace(ANA, cards=(Card("X" * letters),) * 6)
    page = read_pages(printed(pad, paper="letter", slips=slips))[0]
    heights = sorted({round(box.y, 1) for letter, box in page.characters if letter == "X"})
    assert min(upper - lower for lower, upper in pairwise(heights)) >= CLASSIC.line_height - 0.2


@pytest.mark.parametrize("slips", [False, True])
def test_a_blank_pad_is_the_same_whatever_its_cards(slips):
    other = replace(ANA, cards=(Card("PIZZA"),) * len(CARDS))
    assert printed(ANA, blank=True, slips=slips) == printed(other, blank=True, slips=slips)


def test_the_printed_rules_are_the_house_rules():
    def text(**rules):
        return read_pages(printed(ANA, rules=HouseRules(**rules)))[0].text

    assert "/ 25" in text()
    assert "/ 40" in text(target=40)
    assert "25" not in text(target=40) + text(target=None)
    assert "title" not in text(bonus="off") + text(names="all")
    assert "each further word" in text(bonus="per-word")
    assert "costs 2 points" in text(penalty=2)
    assert "Ignore Der and Die" in text(articles=("der", "die"))


def test_cut_slips_stack_into_one_pile_for_each_table_in_playing_order():
    names = ("Ana", "Ben", "Cy", "Dee")
    pads = [Pad(name, "1", "1", CARDS) for name in names] + [Pad("Eve", "2", "1", CARDS)]
    *first_table, second_table = read_pages(printed(*pads, slips=True))
    slip = re.compile(f"({'|'.join(names)}) .*?({'|'.join(card.category for card in CARDS)})")
    sheets = [slip.findall(page.text) for page in first_table]
    pile = [sheet[place] for place in range(6) for sheet in sheets if place < len(sheet)]
    assert pile == [(name, card.category) for card in CARDS for name in names]
    assert second_table.text.count("Eve") == len(CARDS)


def test_a_category_too_long_for_the_pad_is_refused():
    with pytest.raises(InputError, match="21 letters"):
        printed(replace(ANA, cards=(Card("A" * 21),)))


def test_the_same_pads_give_the_same_bytes():
    first = printed(ANA)
    printed(replace(ANA, player="Дмитрий"))
    assert printed(ANA) == first
