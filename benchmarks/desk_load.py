"""The desk under load, on loopback: how long a save and the wall take, and what a kill loses.

usage: python benchmarks/desk_load.py
"""

import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import threading
import time
import uuid
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from itertools import count
from pathlib import Path
from urllib.parse import urlsplit

import camera
from handwriting import scatterkit as command

import scatterkit as api
from scatterkit.base.problems import Findings
from scatterkit.desk.keys import Badge, Links, Role
from scatterkit.event.folder import load_event
from scatterkit.lines.claims import Claim, Source
from scatterkit.lines.ledger import Ledger
from scatterkit.lines.store import Store
from scatterkit.words.vocabulary import vocabulary_of

PLAYERS, SECONDS, KILLS = 200, 40, 20
ROUND = "3"
PAUSE = 2.0  # seconds for an answer, which is a fast typist


class Room:
    """Fifty tables, each with a phone that types its last cards. All earlier ones are in."""

    def __init__(self, folder):
        self.folder, self.event = folder, load_event(folder, Findings())
        self.links, self.acknowledged, self.times = Links(folder), {}, []
        self.lines = {t: self.answers(ROUND, t, slice(3, None)) for t in self.event.seating[ROUND]}

    def answers(self, round_, table, cards):
        """A third of the lines are the card's samples, a third any word, and the rest blank."""
        chance = random.Random(round_ + table)
        for card in self.event.hand(round_, table)[cards]:
            for player in self.event.seating[round_][table]:
                for slot, letter in enumerate(card.letters.lower(), 1):
                    words = vocabulary_of("en").beginning_with(letter)
                    samples = [one for one in card.answers if one.lower().startswith(letter)]
                    if pool := chance.choice([samples, words, []]):
                        place = {"player": player, "card": card.category, "slot": slot}
                        yield place | {"text": chance.choice(pool)}

    def play_so_far(self):
        ledger = Ledger(self.event, [])
        with Store(self.folder).writing() as store:
            for round_, tables in self.event.seating.items():
                for table in tables:
                    lines = self.answers(round_, table, slice(3 if round_ == ROUND else None))
                    claims = (Claim(Source.DESK, round_, table, **one, author="") for one in lines)
                    store.add([*map(ledger.row_of, claims)])
        first = ROUND, self.event.order(ROUND, "")[0], 1
        rows = Store(self.folder).rows()
        self.first = {r.player: r.text for r in rows if (r.round, r.card, r.slot) == first}
        for stage, round_ in (("close", 1), ("close", 2), ("open", ROUND)):
            command(self.folder, "round", stage, round_, "--event=.")

    def ask(self, badge, path, body=None, kind="application/json"):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            address = f"/{self.links.key(badge)}/{path}"
            connection.request("POST" if body else "GET", address, body, {"Content-Type": kind})
            reply = connection.getresponse()
            assert reply.status == 200, reply.read()
            return reply.read()

    def save(self, badge, line):
        line = {"round": ROUND, "seen": "", "replaces": 0, "token": uuid.uuid4().hex} | line
        start = time.perf_counter()
        if not json.loads(self.ask(badge, "line", json.dumps(line)))["clash"]:
            self.acknowledged[line["token"]] = line["text"]
        self.times.append(time.perf_counter() - start)

    def type_pads(self, table, stop):
        chance, badge = random.Random(table), Badge(Role.TABLE, table)
        # The desk was killed, or the table has typed all its lines.
        with suppress(OSError, HTTPException, StopIteration):
            while not stop.wait(chance.uniform(0, 2 * PAUSE)):
                self.save(badge, next(self.lines[table]))

    def follow(self, table, stop):
        """What a typist's page does besides: it catches up when anything has changed."""
        badge, seen = Badge(Role.TABLE, table), b""
        with suppress(OSError, HTTPException):
            while not stop.wait(random.uniform(0.5, 1.5)):
                if seen != (seen := self.ask(badge, "version")):
                    self.ask(badge, f"pads?round={ROUND}&table={table}")
                    stop.wait(1.5)

    @contextmanager
    def busy(self):
        start = [sys.executable, "-m", "scatterkit", "desk", "--no-browser", "--port=0"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        with subprocess.Popen([*start, self.folder], text=True, **pipes) as desk:
            self.port, self.times = urlsplit(desk.stdout.readline()).port, []
            self.ask(Badge(Role.ORGANISER), "wall")
            stop = threading.Event()
            phones = [
                threading.Thread(target=work, args=(table, stop))
                for table in self.lines
                for work in (self.type_pads, self.follow)
            ]
            for phone in phones:
                phone.start()
            try:
                yield
            finally:
                desk.kill()
                stop.set()
                for phone in phones:
                    phone.join()

    def wall_lag(self, marker, player):
        """From sending an answer to its being on the wall, which asks for news twice a second."""
        organiser, start = Badge(Role.ORGANISER), time.perf_counter()
        place = {"player": player, "card": self.event.order(ROUND, "")[0], "slot": 1}
        self.save(organiser, place | {"text": f"Mark{marker}x", "seen": self.first.get(player, "")})
        seen = b""
        while True:
            changed = seen != (seen := self.ask(organiser, "version"))
            if changed and f"Mark{marker}x".encode() in self.ask(organiser, "wall"):
                return time.perf_counter() - start
            time.sleep(0.5)


def timed(room, what, markers, photos=()):
    with room.busy():
        for photo in photos:
            room.ask(Badge(Role.ORGANISER), "photo", photo.read_bytes(), "image/jpeg")
        lags, end, players = [], time.perf_counter() + SECONDS, list(room.event.roster)
        while time.perf_counter() < end:
            marker = next(markers)
            lags.append(room.wall_lag(marker, players[marker]))
    middle, most = (statistics.quantiles(room.times, n=100)[at] * 1000 for at in (49, 94))
    read = len({edit.photo for edit in Store(room.folder).rows()} - {""})
    print(
        f"{what}: {len(room.times)} saves, median {middle:.0f} ms, 95th percentile {most:.0f} ms. "
        f"The wall follows in {statistics.median(lags):.1f} s, at worst {max(lags):.1f} s. "
        f"{read} of {len(photos)} photos were read meanwhile. Load: {os.getloadavg()[0]:.1f}."
    )


def kills(room):
    for _ in range(KILLS):
        with room.busy():
            time.sleep(random.uniform(0.5, 2))
    stored = {edit.token: edit.text for edit in Store(room.folder).rows()}
    lost = sum(stored.get(token) != text for token, text in room.acknowledged.items())
    print(f"{KILLS} kills: {lost} of {len(room.acknowledged):,} acknowledged answers were lost.")


def keystrokes():
    """Enter follows each line in both. The desk adds = for a repeat, and stops a decided game."""
    sample = Path(__file__).parent.parent / "samples/round3.xlsx"
    answers = api.read(sample)
    counted = {
        (game["table"], card)
        for game in api.score(sample).to_dict()["games"]
        for card in game["cards"][: game["cards_counted"]]
    }
    repeat = answers.duplicated(["table", "card", "slot", "answer"]) & (answers["answer"] != "")
    needed = [key in counted for key in zip(answers["table"], answers["card"], strict=True)]
    workbook = answers["answer"].str.len() + 1
    desk = workbook.mask(repeat, 2)[needed].sum()
    print(f"The sample round takes {desk:,} keys at the desk, and {workbook.sum():,} in Excel.")


def photos_of_the_round(folder):
    pages = json.loads((folder / "pads.json").read_text("utf-8"))["pages"]
    for page in pages[-40:]:
        answers = [line["letter"] + "ASTLE" for line in page["lines"]]
        path = folder.parent / f"{page['page']}.jpg"
        camera.filled_pad(folder, page["page"], answers).save(path)
        yield path


if __name__ == "__main__":
    os.environ["SCATTERKIT_MODEL"] = str(camera.MODEL)
    keystrokes()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_STATE_HOME"] = scratch
        names = [f"Guest {number}" for number in range(PLAYERS)]
        Path(scratch, "names.csv").write_text("\n".join(names))
        command(scratch, "new", "cup", "--players=names.csv", f"--rounds={ROUND}", "--seed=1")
        command(scratch, "print-pads", "--event=cup")
        room, markers = Room(Path(scratch, "cup")), count()
        room.play_so_far()
        timed(room, "Typing", markers)
        timed(room, "Typing and photos", markers, list(photos_of_the_round(room.folder)))
        kills(room)
