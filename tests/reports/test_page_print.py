"""What the page puts on paper."""

from pdf_reading import read_pages
from reports.test_page import NAMES, big_round, cup_and_season, go, show


def printed(page):
    return [sheet.text for sheet in read_pages(page.pdf(format="A4"))]


def test_print_is_the_whole_standings_and_winners_whatever_is_on_show(page):
    show(page, big_round())
    sheets = printed(page)
    text = " ".join(sheets)
    assert len(sheets) <= 2 and "Table 15" in sheets[-1]
    assert [name for name in NAMES if name not in text] == []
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
        assert all(part in text for part in ("Teams", "Red Kites", "Best costume", "Winners"))
