import math
import os
import subprocess
import sys
from itertools import product
from pathlib import Path

import pytest
from click.testing import CliRunner
from pdf_reading import picture, read_pages
from PIL import Image, ImageChops, ImageStat

from scatterkit.base.problems import Findings
from scatterkit.base.resources import built_in_names
from scatterkit.cli.main import main
from scatterkit.deck.load import load_deck
from scatterkit.drawing.geometry import MM, PAPERS, Box, page_box
from scatterkit.drawing.template import load_template
from scatterkit.game.cards import Card, Deck
from scatterkit.printing.calibration import calibration_pdf
from scatterkit.printing.card_face import SIZES, card_faults
from scatterkit.printing.card_options import CardOptions
from scatterkit.printing.cards import cards_pdf
from scatterkit.printing.imposition import best_grid

CLASSIC = load_template()
A4_SHEET = 9


def deck_of(count: int) -> Deck:
    return Deck("Test", tuple(Card(f"HH{n:02}HH", f"Clue {n}.") for n in range(count)))


def printed(count: int, **options) -> bytes:
    return cards_pdf(deck_of(count), CLASSIC, CardOptions(**options))


@pytest.mark.parametrize("pieces", [1, A4_SHEET - 1, A4_SHEET, A4_SHEET + 1])
@pytest.mark.parametrize(("back", "each"), [("challenge", 2), ("pattern", 1)])
def test_no_card_is_lost_and_no_page_is_blank(pieces, back, each):
    pages = read_pages(printed(pieces * each, back=back))
    assert len(pages) == 2 * math.ceil(pieces / A4_SHEET)
    assert all(page.text for page in pages)
    text = " ".join(page.text for page in pages)
    for card in deck_of(pieces * each).cards:
        assert text.count(card.category) == text.count(card.clue) == 1


def test_an_odd_challenge_gets_a_patterned_back():
    assert read_pages(printed(1))[1].text == "Categories TEST"


def test_an_exact_fit_keeps_its_last_row():
    page = Box(0, 0, 3 * 63.5 * MM + 19 * MM, 3 * 88.9 * MM + 19 * MM)
    assert len(best_grid(page, *SIZES["poker"], bleed=0).cells) == 9


@pytest.mark.parametrize(
    ("size", "paper", "layout", "bleed"), list(product(SIZES, PAPERS, ["duplex", "fold"], [0, 5]))
)
def test_every_size_stays_in_the_printable_part_of_every_paper(size, paper, layout, bleed):
    pdf = printed(18, size=size, paper=paper, layout=layout, bleed=bleed)
    pages = read_pages(pdf)
    assert all(page.size == pytest.approx(PAPERS[paper], abs=0.01) for page in pages)
    assert sum(page.text.count("Clue") for page in pages) == 18
    left, top, right, bottom = ImageChops.invert(picture(pdf)).getbbox()
    width, height = PAPERS[paper]
    assert min(left, top, width - right, height - bottom) >= 5 * MM - 1.5


@pytest.mark.parametrize(("paper", "flip"), list(product(PAPERS, ["long", "short"])))
def test_backs_lie_behind_their_fronts_on_a_part_filled_sheet(paper, flip):
    front, back = read_pages(printed(8, paper=paper, flip=flip))
    width, height = PAPERS[paper]
    grid = best_grid(page_box(paper), *SIZES["poker"], bleed=0)

    def through_the_paper(word):
        x, y = back.centre_of(word)
        return (width - x, y) if flip == "long" else (x, height - y)

    for piece, cell in enumerate(grid.cells[:4]):
        for x, y in (
            front.centre_of(f"HH{2 * piece:02}"),
            through_the_paper(f"HH{2 * piece + 1:02}"),
        ):
            assert cell.x < x < cell.right
            assert cell.y < y < cell.top
    # The deck's name heads both faces, so it is at the same edge if the back is the right way up.
    up = 0 if grid.turned else 1
    assert through_the_paper("TEST")[up] == pytest.approx(front.centre_of("TEST")[up], abs=0.5)


def test_an_offset_moves_only_the_backs():
    plain, moved = read_pages(printed(2)), read_pages(printed(2, offset=(2, -1)))
    assert moved[0] == plain[0]
    x, y = plain[1].centre_of("HH01HH")
    assert moved[1].centre_of("HH01HH") == pytest.approx((x + 2 * MM, y - MM), abs=0.01)


def test_the_calibration_scales_move_as_the_backs_do():
    plain = read_pages(calibration_pdf(CLASSIC, CardOptions()))
    moved = read_pages(calibration_pdf(CLASSIC, CardOptions(offset=(2, -1))))
    x, y = plain[1].centre_of("+5")
    assert moved[1].centre_of("+5") == pytest.approx((x + 2 * MM, y - MM), abs=0.01)
    assert "RIGHT 2, UP -1" in moved[1].text


def test_a_fold_over_card_has_its_back_upside_down_above_its_front():
    (page,) = read_pages(printed(2, layout="fold"))
    front, back = page.find("HH00HH"), page.find("HH01HH")
    assert back[0].y > front[0].y
    assert front[0].x < front[-1].x
    assert back[0].x > back[-1].x


@pytest.mark.parametrize("marks", [True, False])
def test_marks_can_be_switched_off(marks):
    margin = picture(printed(18, marks=marks)).crop((0, 0, 595, int(13 * MM)))
    assert (margin.getextrema()[0] < 255) == marks


@pytest.mark.parametrize("size", SIZES)
def test_a_print_shop_gets_one_face_to_a_page_with_its_boxes(size):
    pdf = printed(3, layout="print-shop", size=size, marks=False)
    pages, (width, height), bleed = read_pages(pdf), SIZES[size], 3 * MM
    assert len(pages) == 4
    for page in pages:
        assert page.trim == pytest.approx((bleed, bleed, width + bleed, height + bleed), abs=0.01)
        assert page.bleed == pytest.approx((0, 0, *page.size), abs=0.01)
    assert picture(pdf).getpixel((1, 1)) < 100


def test_ink_saver_saves_ink():
    def ink(template):
        pdf = cards_pdf(deck_of(18), load_template(template), CardOptions())
        return 255 - ImageStat.Stat(picture(pdf)).mean[0]

    assert ink("ink-saver") < ink("classic") / 3


def test_only_embedded_fonts_are_used():
    assert b"Helvetica" not in printed(1)


@pytest.mark.parametrize(
    ("card", "cause"),
    [
        (Card("A" * 21, "Clue"), "21 letters"),
        (Card("W" * 20, "Clue"), "does not fit the card"),
        (Card("BEACH", "A very long clue. " * 12), "The clue of BEACH"),
        (Card("BEACH", "Sun 🌞"), 'lacks the characters "🌞"'),
    ],
)
def test_a_cards_fault_is_found(card, cause):
    ((found, _),) = card_faults(card, CLASSIC)
    assert cause in found


@pytest.mark.parametrize("name", built_in_names("decks"))
def test_built_in_decks_have_no_faults(name):
    cards = load_deck(name, Findings()).cards
    assert [fault for card in cards for fault in card_faults(card, CLASSIC)] == []


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("deck.yaml").write_text("cards:\n- {category: Beach, clue: Sand}\n", encoding="utf-8")
    return lambda *words: CliRunner().invoke(main, ["print-cards", *words])


def test_the_command_gives_the_same_bytes_in_another_process(run):
    result = run("deck.yaml")
    assert result.exit_code == 0
    assert "Next: print it on both sides" in result.stderr
    again = [sys.executable, "-c", "from scatterkit.cli.main import main; main()", "print-cards"]
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    subprocess.run([*again, "deck.yaml", "--out", "again.pdf"], check=True, env=environment)
    assert Path("again.pdf").read_bytes() == Path("cards.pdf").read_bytes()


def test_the_command_places_every_problem_and_writes_nothing(run):
    deck = "cards:\n- category: Beach\n- category: 海\n  clue: Sea\n"
    Path("deck.yaml").write_text(deck, encoding="utf-8")
    result = run("deck.yaml")
    assert result.exit_code == 1
    assert "deck.yaml, line 2: BEACH has no clue" in result.stderr
    assert "deck.yaml, line 3: The font lacks" in result.stderr
    assert not Path("cards.pdf").exists()


def test_the_command_never_replaces_its_deck(run):
    assert run("deck.yaml", "--out", "deck.yaml").exit_code == 1
    assert "Beach" in Path("deck.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize("call", ["--layout fold --flip short", "--bleed nan", "--offset 9 0"])
def test_a_wrong_call_is_a_usage_error(run, call):
    assert run("deck.yaml", *call.split()).exit_code == 2


def test_calibration_leaves_the_cards_alone(run):
    assert run("--calibrate", "--offset", "1.5", "-1").exit_code == 0
    assert [path.name for path in Path().glob("*.pdf")] == ["calibration.pdf"]


@pytest.mark.parametrize("page", [0, 1])
def test_a_logo_is_on_every_challenge(page):
    Image.new("RGB", (40, 40), "black").save("logo.png")
    Path("club.yaml").write_text("logo: logo.png")
    options = CardOptions(layout="print-shop", marks=False, bleed=0)
    side = picture(cards_pdf(deck_of(2), load_template("club.yaml"), options), page)
    assert side.getpixel((0.165 * side.width, 0.835 * side.height)) == 0


def test_a_tag_picks_the_cards_to_print():
    done = CliRunner().invoke(main, ["print-cards", "kids", "--tag", "food", "--back", "pattern"])
    assert done.exit_code == 0
    front, _ = read_pages(Path("cards.pdf").read_bytes())
    assert front.text.count("KIDS") == 5
