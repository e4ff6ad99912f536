"""Random keys at random times, judged only by what the room sees."""

import math
import random
from collections import Counter

from printing.test_screen_host import ROUNDS, SPARES, Host

SEED = 2
SECONDS = 40
PILES = [[card.category for card in pile] for pile in [*ROUNDS.values(), SPARES]]
CLUES = {card.category: card.clue for pile in [*ROUNDS.values(), SPARES] for card in pile}
STEPS = ["Space", "PageDown", "ArrowRight"]
OTHERS = [*"ArrowLeft PageUp Enter Tab Escape reload".split(), *"rhpb.+-x"]
GAPS = [0, 80, 250, 500, 500, 700, 700, 1500, 1500, 4000, 45_000]


class Room:
    """What the players know, and what each card's clock ought to say."""

    def __init__(self, seen):
        self.seen = seen
        self.now = self.changed = 0  # `changed`: when a key last changed the card or its status
        self.card = self.running = None
        self.heard = set()
        self.left = dict.fromkeys(CLUES, SECONDS * 1000)
        self.tally = Counter()

    def wait(self, ms):
        self.now += ms
        if self.running:
            self.left[self.running] = max(0, self.left[self.running] - ms)

    def watch(self, key, seen):
        before, self.seen = self.seen, seen
        pressed = before["focus"] if key in ("Space", "Enter") else ""
        if key == "PageDown" and not before["category"]:
            pressed = before["focus"]
        self.check_clues(key, pressed, before)
        self.check_cards(pressed)
        self.check_clock(key, pressed, before)
        if self.sight(before) != self.sight(seen):
            self.changed = self.now

    @staticmethod
    def sight(seen):
        return seen["category"], seen["status"] == "Ready", seen["asking"], seen["message"]

    def deliberate(self):
        return self.now - self.changed > 500

    def check_clues(self, key, pressed, before):
        for card, clue in CLUES.items():
            if clue in self.seen["all"] and card not in self.heard:
                assert (before["category"], before["status"]) == (card, "Ready"), "early clue"
                assert pressed == "Start" or (key in STEPS[:2] and not pressed), "early clue"
                assert self.deliberate(), "early clue"
                self.heard.add(card)
                self.tally["clues"] += 1

    def check_cards(self, pressed):
        old, new = self.card, self.seen["category"]
        if new == old or not (new or self.seen["message"]):
            return
        self.card = new
        if not old or pressed == "Start again":
            return
        assert self.deliberate(), "card left by a double press"
        assert not (self.running and self.left[old]), "running card left"
        pile = next(pile for pile in PILES if old in pile)
        if new or self.seen["message"].endswith("is over"):
            move = (pile.index(new) if new else len(pile)) - pile.index(old)
            assert move in (-1, 1), "skipped card"
            assert move == -1 or old in self.heard or pressed == "Skip it", "skipped card"
            self.tally["moves"] += 1

    def check_clock(self, key, pressed, before):
        card, status = self.seen["category"], self.seen["status"]
        if pressed == "Start again" and self.seen["message"]:
            self.heard.clear()
            self.left = dict.fromkeys(CLUES, SECONDS * 1000)
        if pressed == "Start again from card 1" and card:
            for each in next(pile for pile in PILES if card in pile):
                self.heard.discard(each)
                self.left[each] = SECONDS * 1000
        if pressed == "Restart it" and card:
            self.heard.discard(card)
            self.left[card] = SECONDS * 1000
        change = {"+": 15_000, "+15 s": 15_000, "-": -15_000, "−15 s": -15_000}.get(pressed or key)
        if change and before["category"] and self.left[card] + change > 0:
            self.left[card] += change
        if card:
            seconds = math.ceil(self.left[card] / 1000)
            assert self.seen["time"] == f"{seconds // 60}:{seconds % 60:02}", "lost clock"
            self.tally[status] += 1
        # The clock runs on through a reload, until the host answers.
        if card or self.seen["message"] or (before["category"] and key != "reload"):
            self.running = card if status == "Write" else None


def test_no_slip_shows_a_clue_early_skips_a_card_or_loses_the_clock(page):
    chance = random.Random(SEED)
    host = Host(page, seconds=SECONDS)
    room = Room(host.see())
    for _ in range(300):
        gap, key = chance.choice(GAPS), chance.choice(chance.choice([STEPS, STEPS, OTHERS]))
        print(gap, key)  # the way to a failure
        host.wait(gap / 1000)
        room.wait(gap)
        if key == "reload":
            page.reload()
        elif key == "Tab" and room.seen["focus"] == "Full screen":
            continue  # focus would leave the page
        else:
            host.tap(key)
        room.watch(key, host.see())
    # A page that ignored every key would pass all of the above.
    reached = ["clues", "moves", "Ready", "Write", "Paused", "Time’s up"]
    assert min(room.tally[name] for name in reached) >= 3, room.tally
