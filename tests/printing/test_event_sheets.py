import re

import pytest
from pdf_reading import read_pages

from scatterkit.drawing.geometry import MM, PAPERS, page_box
from scatterkit.drawing.template import load_template
from scatterkit.game.cards import Card
from scatterkit.game.rules import HouseRules
from scatterkit.printing.host_sheet import host_sheet_pdf
from scatterkit.printing.wall import seating_chart_pdf, table_signs_pdf

CLASSIC = load_template()


def text_of(pdf: bytes, paper: str = "a4") -> str:
    pages = read_pages(pdf)
    for page in pages:
        assert page.size == pytest.approx(PAPERS[paper], abs=0.01)
        assert page.text
        assert page.lies_within(page_box(paper).inset(5 * MM))
    return " ".join(page.text for page in pages)


@pytest.mark.parametrize("paper", PAPERS)
def test_the_hosts_sheet_lists_every_clue_in_order(paper):
    cards = [Card(f"CARD {n}", f"Clue {n}. {'And more. ' * (n % 15)}") for n in range(63)]
    rounds = {"1": cards[:10], "2": cards[10:50], "final": cards[50:60]}
    pdf = host_sheet_pdf(rounds, cards[60:], CLASSIC, HouseRules(), paper=paper, seed=42)
    text = text_of(pdf, paper)
    assert re.findall(r"Clue (\d+)", text) == [str(n) for n in range(63)]
    for words in ("Round 2, continued", "Final", "Spares", "Seed 42", "past 25", "2 minutes"):
        assert words in text


def test_the_hosts_steps_follow_the_house_rules():
    rules = HouseRules(target=None)
    text = text_of(host_sheet_pdf({"1": [Card("NO")]}, [], CLASSIC, rules, seed=1, seconds=90))
    assert "90 seconds" in text
    assert "past" not in text
    assert "Spares" not in text


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(("players", "size"), [(4, 4), (21, 4), (53, 5), (205, 4), (30, 30)])
def test_the_chart_seats_everyone_by_name_and_by_table(paper, players, size):
    names = [f"Player {n}." for n in range(players)]
    tables = {str(at // size + 1): names[at : at + size] for at in range(0, players, size)}
    text = text_of(seating_chart_pdf({"1": tables}, CLASSIC, paper=paper), paper)
    assert re.findall(r"Player \d+\.", text) == names * 2
    for table, seated in tables.items():
        assert all(f"{name} Table {table}" in text for name in seated)


def test_accents_do_not_send_a_name_to_the_end():
    pdf = seating_chart_pdf({"final": {"1": ["Zoe", "Łucja", "émile", "Fay"]}}, CLASSIC)
    assert re.findall(r"(\w+) Table 1", read_pages(pdf)[0].text) == ["émile", "Fay", "Łucja", "Zoe"]


def test_a_sign_reads_from_both_sides():
    pages = read_pages(table_signs_pdf(["1", "12"], CLASSIC, title="Spring Open"))
    assert len(pages) == 2
    assert pages[1].text.count("Spring Open") == pages[1].text.count("TABLE") == 2
