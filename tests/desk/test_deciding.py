"""The read-out and the Judge page, in a browser."""

import camera
import pytest
from desk.running import Visitor, pad_lines, small_event, type_in
from desk.visiting import PHONE, READING, answered, cut_off, decide, link, looks_right, press
from organiser import run, score, seating, typed
from playwright.sync_api import expect

PADS = ("Bun, Egg, Alligator, Crab, Hippo", "Bun, Eel, Gator, -, Hippopotamus")


@pytest.fixture
def desk(serve):
    small_event()
    desk = serve()
    for player, answers in zip(seating()["1"]["1"], PADS, strict=True):
        type_in(Visitor(desk), pad_lines(player, answers))
    run("round", "pens-down", 1, "--event=cup")
    return desk


def rulings(desk):
    return [ruling["what"] for ruling in Visitor(desk).look("rulings")["rulings"]]


def box(page, text):
    return page.locator(".said", has_text=text)


def test_a_table_reads_out_on_a_phone_and_a_second_follows(desk, visit):
    phone, other = (visit(link(desk, READING, "1"), PHONE) for _ in range(2))
    press(phone, "Begin")
    expect(box(other, "Bun")).to_contain_text("Guest 0, Guest 1")
    decide(phone, "Different")
    expect(phone.locator(".ask", has_text="same answer")).to_have_count(0)
    box(phone, "Egg").tap()
    for _ in range(3):
        phone.get_by_label("Hands against +").tap()
    expect(phone.get_by_label("Hands against", exact=True)).to_have_text("2")
    decide(phone, "Record the vote")
    expect(box(other, "Egg")).to_contain_text("Rejected by a vote of 0 for and 2 against")
    box(other, "Egg").tap()
    looks_right(other, "taking-back")
    decide(other, "Take back our decision")
    expect(box(phone, "Egg")).to_contain_text("+1")

    box(phone, "Bun").tap()
    phone.get_by_role("dialog").get_by_role("button", name="Guest 1").tap()
    press(phone, "That’s not what I wrote")
    phone.keyboard.type("Bat")
    looks_right(phone, "correcting")
    decide(phone, "Correct it")
    expect(box(phone, "With the judge")).to_contain_text("Guest 1")
    press(phone, "The result")
    decide(phone, "We agree")
    expect(phone.get_by_text("This table has agreed")).to_be_visible()

    host = visit(link(desk, "judge"))
    decide(host, "Yes, correct it")
    expect(box(other, "Bat")).to_contain_text("+1")
    Visitor(desk).do("change/close")
    expect(other.get_by_text("No round is open to phones")).to_be_visible()


def test_eight_players_with_long_names_fit_a_phone_and_a_clicker_steps_through(serve, visit):
    small_event(8, size=8)
    run("player", "rename", "Guest 0", "Maximiliana-Josephine" * 2, "--event=cup")
    desk = serve()
    for seat, player in enumerate(seating()["1"]["1"]):
        answers = f"Bun, -, A{'a' * 60 * (seat == 0)}nt {seat}, -, Hat"
        type_in(Visitor(desk), pad_lines(player, answers))
    run("round", "pens-down", 1, "--event=cup")
    phone = visit(link(desk, READING, "1"), PHONE)
    press(phone, "Begin")
    expect(phone.locator(".said")).to_have_count(12)
    looks_right(phone, "eight")
    phone.get_by_text("How about Crab?").scroll_into_view_if_needed()
    expect(phone.get_by_text("Clue for Beach")).to_be_in_viewport()

    wall = visit(link(desk, READING), {"viewport": {"width": 1920, "height": 1080}})
    expect(wall.locator(".slot")).to_have_count(5)
    for letter in "BEACH":
        wall.keyboard.press("PageDown")
        expect(wall.locator(".current .tile")).to_have_text(letter)
        expect(wall.locator(".current")).to_be_in_viewport(ratio=0.99)
    for key in ("PageDown", "PageDown", "PageDown", "PageUp", "PageDown"):
        wall.keyboard.press(key)
    wall.reload()
    expect(wall.get_by_role("button", name="We agree")).to_be_visible()


def test_a_double_press_rules_once_and_undoes_once(desk, visit):
    for player, text in (("Guest 0", "Croc"), ("Guest 1", "Crocodile")):
        Visitor(desk).save(player, "BEACH", 4, text, seen="Crab")
    page = visit(link(desk, "judge"))
    heading = page.locator("#question h1")
    expect(heading).to_contain_text("the same answer?")
    looks_right(page, "judge")

    def pause():
        answered(page)
        page.evaluate("clock = { now: clock.now + 500, pace: 0 }")

    for made in (1, 2):
        asked = heading.inner_text()
        pause()
        page.keyboard.type("yy")
        expect(heading).not_to_have_text(asked)
        answered(page)
        page.keyboard.press("y")  # the next question has only just come up
        answered(page)
        assert len(rulings(desk)) == made
    pause()
    page.get_by_role("button", name="Undo the ruling").dblclick(delay=100)
    expect(heading).to_have_text(asked)
    assert len(rulings(desk)) == 1
    pause()
    cut_off(page)
    decide(page, "Different")
    expect(page.locator("#said")).to_contain_text("may not have been saved")
    expect(heading).to_have_text(asked)


def test_typing_on_after_a_vote_rules_nothing_and_its_undo_shows(desk, visit):
    page = visit(link(desk, "judge#answers"))
    page.get_by_label("Which answer?").fill("egg")
    press(page, "Vote")
    for key in ("0", "Tab", "2", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#rows")).to_contain_text("Rejected by a vote")
    expect(page.get_by_label("Which answer?")).to_be_focused()
    page.keyboard.type("pony")
    page.get_by_label("Which answer?").fill("egg")
    assert len(rulings(desk)) == 1
    decide(page, "Undo the ruling")
    expect(page.locator("#rows .scored")).to_contain_text("Egg")
    expect(page.get_by_text("Rejected")).to_have_count(0)


def test_checking_the_winners_says_truly_what_still_counts(desk, visit):
    page = visit(link(desk, "judge#answers"))
    press(page, "Check the winners")
    rows = page.locator("#rows li")
    expect(rows).to_have_count(4)
    for done in (1, 2, 3):
        page.keyboard.press("r")
        expect(page.locator("#rows .rejected")).to_have_count(done)
        page.keyboard.press("ArrowDown")
    assert score("cup")["games"][0]["winners"] == ["Guest 1"]
    expect(rows.nth(3)).to_have_class("answer scored")  # though its author no longer wins
    looks_right(page, "winners")
    press(page, "Rulings")
    page.reload()  # or news of the last ruling may redraw the list in the middle of the click
    page.get_by_role("button", name="Withdraw").first.dblclick(delay=100)
    expect(page.locator("#every-ruling li")).to_have_count(2)
    assert len(rulings(desk)) == 2


def test_the_organiser_checks_a_doubtful_line_and_goes_back_to_it(serve, visit):
    small_event()
    camera.filled_pad("cup", 1, ["BUN", "EGG", "ZEBRA", "", "HAT"], size=(1530, 2040)).save("a.jpg")
    run("scan", "a.jpg", "--event=cup", f"--model={camera.MODEL}")
    host = visit(link(serve(), "photos"))
    expect(host.get_by_label("What it says")).to_have_value("Zebra")
    expect(host.get_by_alt_text("Guest 0’s handwriting")).not_to_have_js_property("naturalWidth", 0)
    looks_right(host, "check")
    host.keyboard.type("Ant\n")
    expect(host.locator("#left")).to_have_text("No doubtful lines")
    press(host, "Back")
    with host.expect_response("**/line"):
        host.keyboard.type("Anchor\n")
    assert list(typed(score("cup")).values()) == ["Bun", "Egg", "Anchor", "Hat"]


@pytest.fixture
def phone_with_a_vote(desk, visit):
    """The table has voted Egg out while its phone was offline."""
    phone = visit(link(desk, READING, "1"), PHONE)
    decide(phone, "Begin")
    box(phone, "Egg").tap()
    phone.get_by_label("Hands against +").tap()
    phone.context.set_offline(True)
    expect(phone.locator("#offline")).to_be_visible()
    press(phone, "Record the vote")
    expect(box(phone, "Egg")).to_contain_text("Not sent yet")
    return phone


EGG_OUT = '"Egg": a vote of 0 for and 1 against (round 1, table 1, BEACH)'


def test_decisions_wait_in_sight_and_the_last_on_each_thing_is_sent(desk, phone_with_a_vote):
    phone = phone_with_a_vote
    for hands in ("Hands against +", "Hands for +"):
        box(phone, "Eel").tap()
        press(phone, "Record the vote")
        expect(phone.get_by_role("dialog")).to_contain_text("Count the hands")
        phone.get_by_label(hands).tap()
        press(phone, "Record the vote")
    question = phone.locator(".ask", has_text="Hippo")
    for call in ("The same", "Different"):
        question.get_by_role("button", name=call).tap()
    expect(question).to_contain_text("Not sent yet: Hippo / Hippopotamus: Different")
    expect(phone.get_by_text("Decisions not sent yet: 3.")).to_be_visible()
    looks_right(phone, "vote-waiting")
    press(phone, "The result")
    expect(
        phone.get_by_role("listitem").filter(has_text="Egg: 0 for and 1 against")
    ).to_be_visible()
    expect(phone.get_by_role("button", name="We agree")).to_have_count(0)
    looks_right(phone, "result-waiting")
    phone.context.set_offline(False)
    decide(phone, "We agree")
    expect(phone.get_by_text("This table has agreed")).to_be_visible()
    made = rulings(desk)
    assert made[-2:] == ['"Eel": a vote of 1 for and 0 against (round 1, table 1, BEACH)', EGG_OUT]
    assert "different" in made[-3]


@pytest.mark.parametrize("table", ["1", "2", ""])
def test_a_vote_outlives_its_page_and_stays_its_tables(desk, phone_with_a_vote, table):
    context = phone_with_a_vote.context
    phone_with_a_vote.close()
    context.set_offline(False)
    (page := context.new_page()).goto(link(desk, "", table))
    expect(page.locator("#said")).to_contain_text("Rejected by a vote")
    made = Visitor(desk).look("rulings")["rulings"]
    assert [(ruling["what"], ruling["by"]) for ruling in made] == [(EGG_OUT, "table 1")]


def test_a_vote_that_misses_its_round_reaches_the_judge(desk, phone_with_a_vote, visit):
    Visitor(desk).do("change/close")
    phone_with_a_vote.context.set_offline(False)
    host = visit(link(desk))
    press(host, "Judge it")
    expect(host.get_by_text("0 for and 1 against")).to_be_visible()
    looks_right(host, "too-late")
    assert not rulings(desk)
    decide(host, "Follow the table")
    expect(host.get_by_text("Passed on by")).to_have_count(0)
    assert rulings(desk) == [EGG_OUT]


def test_a_vote_on_a_line_that_has_changed_is_set_aside_in_sight(desk, phone_with_a_vote):
    phone = phone_with_a_vote
    Visitor(desk).save("Guest 0", "BEACH", 2, "Emu", seen="Egg")
    phone.context.set_offline(False)
    expect(phone.get_by_text("Egg: 0 for and 1 against")).to_be_visible()
    looks_right(phone, "vote-set-aside")
    press(phone, "Throw it away")
    expect(phone.locator("#unsent")).to_be_empty()
    assert not rulings(desk)


def test_a_vote_that_has_not_gone_is_taken_back(desk, phone_with_a_vote):
    phone = phone_with_a_vote
    box(phone, "Egg").tap()
    press(phone, "Take back our decision")
    expect(phone.get_by_text("not sent yet")).to_have_count(0)
    phone.context.set_offline(False)
    decide(phone, "The result")
    decide(phone, "We agree")
    expect(phone.get_by_text("This table has agreed")).to_be_visible()
    assert EGG_OUT not in rulings(desk)


@pytest.fixture
def phone_that_agreed(desk, visit):
    """The table has agreed while its phone was offline."""
    phone = visit(link(desk, READING, "1"), PHONE)
    decide(phone, "Begin")
    decide(phone, "The result")
    phone.context.set_offline(True)
    press(phone, "We agree")
    return phone


def test_an_agreement_to_a_result_that_has_changed_is_asked_for_again(desk, phone_that_agreed):
    phone = phone_that_agreed
    Visitor(desk).save("Guest 0", "BEACH", 2, "Emu", seen="Egg")
    phone.context.set_offline(False)
    expect(phone.locator("#said")).to_contain_text("The game has just changed")
    expect(phone.get_by_role("button", name="We agree")).to_be_visible()
    expect(phone.locator("#unsent")).to_be_empty()


def test_a_waiting_agreement_gives_way_to_a_later_vote(desk, phone_that_agreed):
    phone = phone_that_agreed
    expect(phone.get_by_text("Not sent yet: We agree")).to_be_visible()
    press(phone, "Back")
    box(phone, "Egg").tap()
    phone.get_by_label("Hands against +").tap()
    press(phone, "Record the vote")
    phone.context.set_offline(False)
    expect(box(phone, "Egg")).to_contain_text("Rejected by a vote")
    assert rulings(desk) == [EGG_OUT] and not Visitor(desk).look("game")["done"]
