"""What the page puts on paper."""

from pdf_reading import read_pages
from reports.test_page import NAMES, big_round, cup_and_season, go, show
from reports.test_page_room import RULES, handed_in, page_of

from scatterkit.game.scores import Contest, Scores


def printed(page):
    """Each sheet's text with no spaces, at which a reader guesses differently for each font."""
    return [sheet.text.replace(" ", "") for sheet in read_pages(page.pdf(format="A4"))]


def test_print_is_the_whole_standings_and_winners_whatever_is_on_show(page):
    show(page, big_round())
    sheets = printed(page)
    text = " ".join(sheets)
    assert len(sheets) <= 2 and "Table15" in sheets[-1]
    assert [name for name in NAMES if name.replace(" ", "") not in text] == []
    assert "Provisional" in text and "MARRIAGE" not in text
    page.click("#cards summary")
    page.fill("#search", "Ana Okafor")
    assert printed(page) == sheets
    for address in [("game", "1/1"), ("wall",)]:
        go(page, *address)
        assert printed(page) == sheets


def test_teams_and_adjustments_are_printed(page):
    for html in cup_and_season():
        show(page, html)
        text = " ".join(printed(page))
        assert all(part in text for part in ("Teams", "RedKites", "Bestcostume", "Winners"))


def test_a_list_that_runs_on_has_its_heading_on_every_sheet(page):
    tables = [
        handed_in(label, f"{letter}{n}", {f"Ana {n}": 26, f"Ben {n}": 3})
        for label, letter in (("1", "A"), ("2", "B"))
        for n in range(120)
    ]
    show(page, page_of(Scores(Contest("Cup", tables, RULES))))
    sheets = printed(page)
    headings = {"Ben": "Standings", "TableA": "Winners:Round1", "TableB": "Winners:Round2"}
    for row, heading in headings.items():
        found = [heading in sheet for sheet in sheets if row in sheet]
        assert len(found) > 1 and all(found), heading
