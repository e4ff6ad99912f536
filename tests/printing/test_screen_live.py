"""The host's screen follows the desk, and loses neither its clock nor any round's place."""

import pytest
from live_site import FAKE_WAKE_LOCK, locks_held, serving
from printing.test_screen_host import ROUNDS, SPARES, WEDDING, Host

from scatterkit.game.cards import Card
from scatterkit.printing.screen import screen_html

CAMPING, ZOO = ROUNDS["1"][1:]
KITCHEN, CIRCUS = SPARES
ON_CARD_2 = ["Space", "Space", 200, "Space"]
CHANGED = "The desk has changed the cards."


class LiveHost(Host):
    def __init__(self, site):
        self.site, self.version = site, 0
        super().__init__(site.tab)

    def publish(self, title="Spring Cup", rounds=ROUNDS, spares=SPARES, seconds=120):
        self.version += 1
        html = screen_html(title, rounds, spares, seconds, live=str(self.version))
        self.site.publish(self.version, html)

    def open(self):
        self.publish()
        self.page.goto(self.site.url)

    def wait(self, seconds):
        super().wait(seconds)
        while self.page.evaluate("underWay"):
            pass

    def desk(self, **event):
        """A change at the desk, and one second."""
        self.publish(**event)
        self.site.wait(1)
        return self

    @property
    def piles(self):
        return self.page.locator("#piles strong").all_inner_texts()


@pytest.fixture
def host(browser):
    with serving(browser) as site:
        yield LiveHost(site)


def test_a_spare_comes_in_under_a_running_clock(host):
    host.do(*ON_CARD_2, "Space", 30)
    host.desk(rounds=ROUNDS | {"1": [WEDDING, CAMPING, KITCHEN]}, spares=[CIRCUS])
    assert (host.showing, host.notice) == ("CAMPING TRIP 1:29 Write", CHANGED)
    host.page.reload()
    assert host.do("Space").showing == "CAMPING TRIP 1:28 Write"
    assert host.do(200, "Space").showing == "KITCHEN 2:00 Ready"


def test_answers_typed_at_the_desk_change_nothing(host):
    host.do("ArrowDown").desk()
    assert (host.showing, host.notice) == ("Choose a round [Round 2]", "")
    host.site.asked.clear()
    host.site.wait(0.9)
    assert host.site.asked == ["/room/version"] * 3


@pytest.mark.parametrize("steps", [[], ["Space", 9], ["Space", "b"], ["ArrowRight"]])
def test_a_spare_for_the_card_on_show_comes_up_without_its_clue(host, steps):
    host.do(*ON_CARD_2, *steps, 1)
    host.publish(rounds=ROUNDS | {"1": [WEDDING, KITCHEN, ZOO]}, spares=[CIRCUS])
    host.site.wait(0.4)
    host.tap("b" if "b" in steps else "Space")  # Space was meant for the old card
    assert host.showing == "KITCHEN 2:00 Ready" and KITCHEN.clue not in host.text
    assert host.do("ArrowLeft").showing == "MARRIAGE 0:00 Time’s up"


def test_a_spare_that_is_being_played_keeps_its_clock_and_the_round_its_place(host):
    host.do(*ON_CARD_2, "h", "[Spares]", "Space", 10)
    host.desk(rounds=ROUNDS | {"1": [*ROUNDS["1"], KITCHEN]}, spares=[CIRCUS])
    assert host.showing == "KITCHEN 1:49 Write"
    host.page.reload()
    assert host.do("Space").showing == "KITCHEN 1:48 Write"
    assert host.do(200, "Space").showing == "CAMPING TRIP 2:00 Ready"
    assert "2 of 4 played" in host.do("h").text


def test_a_corrected_category_title_or_timer_keeps_the_clock(host):
    host.do("Space", "Space", 10)
    respelt = ROUNDS | {"1": [Card("WEDDING", WEDDING.clue), CAMPING, ZOO]}
    host.desk(title="Summer Cup", rounds=respelt, seconds=90)
    assert host.showing == "WEDDING 1:49 Write" and "Summer Cup" in host.text
    host.page.reload()
    assert host.do("Space", 200, "Space").showing == "CAMPING TRIP 1:30 Ready"


@pytest.mark.parametrize("closed", [False, True])
def test_rounds_are_added_and_dropped_around_every_place(host, closed):
    host.do(*ON_CARD_2, "h", "[Round 2]", "Space", 200, "Space", "Space", 4, "Space")
    rounds = {"0": [Card("SNOW", "Cold")], "2": ROUNDS["2"], "1": ROUNDS["1"]}
    if closed:
        host.page.goto("about:blank")
        host.publish(rounds=rounds)
        host.page.goto(host.site.url)
        host.do("[Resume]")
    else:
        host.desk(rounds=rounds)
    assert host.showing == "SCHOOL 1:55 Paused"
    assert host.do("h").piles == ["Round 0", "Round 2", "Round 1", "Spares"]
    assert host.do("[Round 1]", "[Resume]").showing == "CAMPING TRIP 2:00 Ready"


def test_dropping_the_round_on_show_offers_the_next(host):
    host.do("[Round 2]").desk(rounds={"1": ROUNDS["1"], "final": ROUNDS["final"]})
    assert host.showing == "Choose a round [Final]"


def test_a_final_that_is_seated_after_the_last_round_is_offered(host):
    host.desk(rounds={"1": [WEDDING]}).do("Space", "Space", 200, "Space")
    host.desk(rounds={"1": [WEDDING], "final": ROUNDS["final"]})
    assert host.showing == "Round 1 is over [Final]"


def test_another_event_with_the_same_title_starts_afresh(host):
    host.do(*ON_CARD_2).publish(rounds={"1": [Card("SNOW", "Cold"), Card("SUN", "Hot")]})
    host.page.reload()
    assert host.do("Space").showing == "SNOW 2:00 Ready"


def test_play_goes_on_without_the_desk(host):
    host.site.files = {}
    host.do("Space", "Space", 10, 10)
    assert (host.showing, host.notice) == ("MARRIAGE 1:40 Write", "")
    assert host.do("Space", "h").notice.startswith("The desk is not answering")
    assert host.desk().notice == ""


def test_full_screen_under_safaris_names(host):
    host.tap("f")
    host.page.wait_for_selector(":fullscreen")
    host.tap("f")
    host.page.wait_for_selector(":fullscreen", state="detached")


def test_the_laptop_is_kept_awake(page):
    page.add_init_script(FAKE_WAKE_LOCK)
    Host(page).do("Space", "Space")
    assert locks_held(page) == 1
    page.evaluate("setHidden(true)")
    assert locks_held(page) == 0
    page.evaluate("setHidden(false)")
    assert locks_held(page) == 1
