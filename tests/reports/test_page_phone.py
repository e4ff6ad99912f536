"""A player finds their own result, and the reason for any 0, on a phone."""

from organiser import SAMPLE, score, write_list
from reports.test_page import (
    PHONE,
    SEATS,
    SMALL_WALL,
    before_any_game,
    big_round,
    cup_and_season,
    go,
    sample,
    show,
    words,
    written,
)

# Words that lie on two lines, or past the edge of the screen.
SPOILT = """selector => [...document.querySelectorAll(selector)].flatMap((element) => {
    const text = element.firstChild, range = document.createRange();
    return [...text.data.matchAll(/\\p{L}+/gu)].filter((word) => {
        range.setStart(text, word.index);
        range.setEnd(text, word.index + word[0].length);
        const boxes = range.getClientRects();
        return boxes.length !== 1 || boxes[0].left < 0 || boxes[0].right > innerWidth;
    }).map((word) => word[0]);
})"""


def test_search_takes_words_in_any_order_and_puts_the_best_first(page):
    show(page, before_any_game(seating=SEATS))  # where Anabel Okafor is listed before Ana
    for typed, expected in {
        "Ana Okafor": ["Ana Okafor", "Anabel Okafor"],
        "okafor  ANA ": ["Ana Okafor", "Anabel Okafor"],
        "Ben Smith Jones": ["Ben Smith-Jones"],
        "smithjones ben": ["Ben Smith-Jones"],
        "lukasz obrien": ["Łukasz O'Brien"],
        "fern zoe": ["Zoë Fernández"],
        "Ben Nobody": [],
    }.items():
        page.fill("#search", typed)
        assert page.locator("#matches bdi").all_inner_texts() == expected, typed
    assert words(page, "#tally") == "No player has that name."


def test_a_player_sees_their_own_result_and_the_reason_for_every_zero(page):
    result = score(SAMPLE)
    show(page, sample())
    for row in result["standings"]:
        page.locator("#standings").get_by_role("link", name=row["player"], exact=True).click()
        page.get_by_role("heading", name=row["player"], exact=True).wait_for()
        rank, *figures = page.locator(".figures b").all_inner_texts()
        assert [int(n) for n in (rank[:-2], *figures)] == [row["rank"], row["wins"], row["points"]]
        answers = [a for a in result["answers"] if a["player"] == row["player"]]
        for answer, line in zip(answers, page.locator(".list li").all_inner_texts(), strict=True):
            if answer["status"] == "after-end":
                assert "the game had ended" in words(page)
            elif answer["points"] == 0:
                assert answer["reason"] in line
        page.go_back()


def test_every_answer_is_whole_and_on_the_screen_beside_its_letter(page):
    show(page, big_round())
    spoilt = page.evaluate(SPOILT, "#home a bdi")
    for table in range(1, 16):
        go(page, "game", f"1/{table}")
        assert page.locator(".answer").count() == 200
        spoilt += page.evaluate(SPOILT, ".answer, .whose, .grid tbody th, .totals bdi")
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE[0]
    go(page, "player", "Christopher Papadopoulos")
    assert spoilt + page.evaluate(SPOILT, ".answer, #view-heading bdi") == []


def test_a_laptop_has_columns_and_a_crowded_table_still_fits(page):
    show(page, sample(), "game=3/1", SMALL_WALL)
    assert page.locator(".grid thead").first.is_visible()
    rows = [f"Christopher Papadopoulos {n} | GO | 1 | Gastroenterologist{n}" for n in range(40)]
    show(page, written("score", write_list("\n".join(rows))), "game=1/1", SMALL_WALL)
    assert page.evaluate(SPOILT, ".answer, .totals bdi") == []
    assert "Christopher Papadopoulos 39" in words(page, ".totals")
    assert "answers of the top 12" in words(page)


def test_the_keyboard_alone_reaches_a_reason_and_comes_back(page):
    def tab_to(text, key="Tab"):
        for _ in range(120):
            page.keyboard.press(key)
            if text in page.evaluate("document.querySelector(':focus')?.textContent ?? ''"):
                return page.keyboard.press("Enter")
        raise AssertionError(text)

    show(page, sample(), size=(390, 400))
    tab_to("Łukasz")
    page.wait_for_selector("#view-heading:focus")
    tab_to("All results", "Shift+Tab")
    page.wait_for_selector("#standings a:focus:has-text('Łukasz')")
    assert page.evaluate("scrollY") > 0
    page.keyboard.press("Enter")
    page.wait_for_selector("#view-heading:focus")
    tab_to("See the whole table")
    page.wait_for_selector(".chart")
    tab_to("Lepoard")
    assert 'Zoë also wrote "Leopard"' in words(page, ".reason")


def test_teams_adjustments_totals_a_final_and_a_season(page):
    cup, season = cup_and_season()
    for html in (season, cup):
        show(page, html)
        assert "Red Kites" in words(page, "#teams") and "Best costume" in words(page)
        assert "Ana Okafor Blue Whales adjusted +2" in words(page, "#standings")
        go(page, "player", "Ana Okafor")
        assert "Team: Blue Whales" in words(page) and "Best costume" in words(page)
    go(page, "game", "1/2")
    assert page.locator(".totals b").all_inner_texts() == ["27", "21", "14", "9"]
    assert "only the totals" in words(page) and page.locator(".chart").count() == 0
    page.locator(".totals a").first.click()
    page.get_by_text("Round 1, table 2: 27 points").click()
    assert "only the totals" in words(page) and "Final: " in words(page)
