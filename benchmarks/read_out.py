"""How many actions settle a photographed round of 32 in joined-up writing, by read-outs.

usage: python benchmarks/read_out.py FOLDER [PLAYERS]

FOLDER is as for handwriting.py, whose first half is used. A table begins, turns each card,
corrects every misread line in a slot whose verdicts are wrong, votes on nothing, and agrees. The
organiser calls pens down, decides what is passed on or could change a winner, and closes the round.
"""

import os
import sys
import tempfile
from collections import Counter
from pathlib import Path

import camera
from handwriting import make_event, pictures, scatterkit, verdicts, write_rows

from scatterkit.desk.app import make_app
from scatterkit.desk.keys import Badge, Role
from scatterkit.desk.state import Desk


class Person:
    def __init__(self, desk, badge):
        self.client, self.base = make_app(desk).test_client(), f"/{desk.links.key(badge)}/"
        self.where, self.actions = {"round": "1", "table": badge.table}, Counter()

    def look(self, path, **more):
        return self.client.get(self.base + path, query_string=self.where | more).json

    def do(self, what, path, **fields):
        reply = self.client.post(self.base + path, data=self.where | fields)
        assert reply.status_code == 200, reply.text
        self.actions[what] += 1

    def __str__(self):
        kinds = ", ".join(f"{count} {what}" for what, count in self.actions.items())
        return f"{self.actions.total()} actions ({kinds})"


def misread(game, turn, table, truth, right):
    """The lines of a card that are misread, in the slots where that has changed a verdict."""
    card = game["cards"][turn]
    for slot, one in enumerate(card["slots"] if card["counted"] else ()):
        keys = [(table, player, card["category"], slot + 1) for player in game["players"]]
        lines = list(zip(keys, one["lines"], strict=True))
        if any((line["status"], line["points"]) != right[key] for key, line in lines):
            for seat, (key, line) in enumerate(lines):
                if line["typed"].lower().strip("-") != truth[key].lower():
                    yield (turn, slot, seat), line["typed"], truth[key]


def read_out(phone, truth, right):
    phone.do("begin", "game/start")
    turn, raised = 0, set()
    while turn < len((game := phone.look("game"))["cards"]):
        wrong = misread(game, turn, phone.where["table"], truth, right)
        if not (found := next((one for one in wrong if one[0] not in raised), None)):
            phone.actions["next card"] += 1
            turn += 1
            continue
        place, typed, text = found
        raised.add(place)
        asked = (q for q in game["questions"] if q["kind"] == "reading")
        offered = [a.lower() for q in asked if q["places"][0] == [*place] for a in q["answers"]]
        what = "corrections " + ("offered" if (text.lower() or "-") in offered else "typed")
        fields = dict(zip(("card", "slot", "seat"), place, strict=True))
        phone.do(what, "game/correct", **fields, typed=typed, text=text)
    while not (game := phone.look("game"))["done"]:
        phone.do("agree", "game/agree", digest=game["digest"])


def judge(host):
    while asked := [q for q in host.look("questions")["questions"] if q["pressing"]]:
        host.do(asked[0]["kind"], "ruling", id=asked[0]["id"], call=asked[0]["calls"][0][0])
    host.actions["doubtful lines"] += host.look("questions", readings="")["pressing"]


def measure(folder, truth):
    rows = [(*key, text) for key, text in truth.items()]
    write_rows(folder / "typed.csv", "table player card slot answer", rows)
    right, desk = verdicts(folder, "typed.csv"), Desk(folder / "cup", lan=False)
    host, before = Person(desk, Badge(Role.ORGANISER)), desk.scored()[1]
    host.do("pens down", "change/pens-down")
    phones = [Person(desk, Badge(Role.TABLE, game.table)) for game in before.games]
    for phone in phones:
        read_out(phone, truth, right)
    judge(host)
    host.do("close", "change/close")
    after = desk.scored()[1]
    counted = [a for a in after.answers() if a.status != "after-end"]
    same = sum((a.status, a.points) == right[a.table, a.player, a.card, a.slot] for a in counted)
    busiest = max(phones, key=lambda phone: phone.actions.total())
    print(
        f"{sum(bool(q.reading) for q in before.questions)} doubtful lines at {len(phones)} tables.",
        f"Each table's actions: {sorted(phone.actions.total() for phone in phones)}.",
        f"The busiest table: {busiest}.",
        f"The organiser: {host}.",
        f"Then {same / len(counted):.1%} of {len(counted):,} verdicts are as if typed, and "
        f"{sum(game.provisional for game in after.games)} games are provisional.",
        sep="\n",
    )


if __name__ == "__main__":
    words, players = pictures(Path(sys.argv[1]), "joined", 0), int([*sys.argv, 32][2])
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_STATE_HOME"] = scratch
        truth = make_event(Path(scratch), words, "joined", players)
        scatterkit(scratch, "scan", "photos", "--event=cup", f"--model={camera.MODEL}")
        measure(Path(scratch), truth)
