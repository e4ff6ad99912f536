"""A small event with known names, cards and seats, and the ways in which lines reach it."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from desk.running import Visitor
from organiser import answer_for, run, score, write_csv

from scatterkit.base.problems import Findings
from scatterkit.desk.state import Desk
from scatterkit.event.folder import load_event
from scatterkit.lines.claims import Claim, Source
from scatterkit.lines.evidence import Candidate, Evidence
from scatterkit.lines.ledger import Ledger
from scatterkit.lines.store import STORE_FILE, Store

CUP = Path("cup")
SEATS = {
    "1": {"1": ["Ana", "Ben"], "2": ["Cleo", "Dev"]},
    "2": {"1": ["Ana", "Cleo"], "2": ["Ben", "Dev"]},
}
CARDS = {"1": ["BEECH", "FRUIT"], "2": ["MUSIC", "SPORT"]}


def make_cup(cards=CARDS, seats=SEATS, target=5):
    CUP.mkdir()
    plan = f"format: 1\ntitle: Cup\ntable_size: 2\nrules:\n  target: {target}\n"
    plan += "  unfinished: leader-wins\n"
    for label, hand in cards.items():
        plan += f"round {label}:\n" + "".join(map(card_text, hand))
    (CUP / "event.yaml").write_text(plan, "utf-8")
    rows = [[r, t, p] for r, tables in seats.items() for t in tables for p in tables[t]]
    write_csv(CUP / "seating.csv", [["round", "table", "player"], *rows])
    write_csv(CUP / "players.csv", [["player"], *([p] for p in dict.fromkeys(r[2] for r in rows))])


def card_text(category):
    return f'  - category: "{category}"\n    clue: "Something to do with {category.lower()}"\n'


def open_desk():
    """The desk, and its organiser, who has seen the first page."""
    desk = Desk(CUP.resolve(), lan=False)
    organiser = Visitor(desk)
    assert desk.live.now(fresh=True)
    return desk, organiser


def do(*args, **options):
    return run(*args, "--event=cup", **options).output


def status():
    return json.loads(run("status", "--event=cup", "--format=json").stdout)


def games():
    return {(game["round"], game["table"]): game for game in score("cup")["games"]}


def winners():
    return {at: game["winners"] for at, game in games().items()}


def pad(player, card, answers):
    """So many sound answers that nobody else has, and then blanks."""
    number = sum(map(ord, player + card))
    return [
        answer_for(letter, f"{number}{slot}") if slot < answers else "-"
        for slot, letter in enumerate(card)
    ]


def saved(reply):
    assert reply.status_code == 200, reply.text
    assert not reply.json["clash"]


def type_card(visitor, card, round_="1", **answers):
    for player, count in answers.items():
        for slot, text in enumerate(pad(player, card, count), 1):
            saved(visitor.save(player, card, slot, text, round=round_))


def type_totals(visitor, round_="1", **totals):
    for player, total in totals.items():
        saved(visitor.save(player, "", 1, str(total), round=round_))


def write_totals(round_="1", **totals):
    """A sheet of totals, with each player at their seat."""
    event = load_event(CUP, Findings())
    rows = [[round_, event.table_of(round_, p), p, total] for p, total in totals.items()]
    write_csv(CUP / f"totals{round_}.csv", [["round", "table", "player", "total"], *rows])


def write_cards(cards, round_="1"):
    """A sheet of answers: for each card, how many each player has."""
    event = load_event(CUP, Findings())
    rows = [
        [round_, event.table_of(round_, player), player, card, slot, text]
        for card, answers in cards.items()
        for player, count in answers.items()
        for slot, text in enumerate(pad(player, card, count), 1)
    ]
    heading = ["round", "table", "player", "card", "slot", "answer"]
    write_csv(CUP / f"typed{round_}.csv", [heading, *rows])


def photograph(player, card, texts, round_="1", doubt=""):
    """Store what the recogniser would for one list."""
    ledger = Ledger(event := load_event(CUP, Findings()))
    table, rows = event.table_of(round_, player), []
    turn = event.order(round_, table).index(card) + 1
    for slot, written in enumerate(texts, 1):
        text = written.strip("-")
        letters = text.lower().replace(" ", "")
        seen = Evidence(
            [Candidate(letters, -0.1, text)] if text else [],
            [frame for letter in letters for frame in ({letter: 0.99}, {"": 0.99})],
            doubt=doubt if text else "",
            others=["-"] if doubt and text else [],
        )
        claim = Claim(
            Source.PHOTO, round_, table, player, card, slot, text, "pad.jpg",
            turn, photo=player + card, evidence=seen.as_json(),
        )  # fmt: skip
        rows.append(ledger.row_of(claim))
    with Store(CUP).writing() as store:
        store.add(rows)


def make_older():
    """As the first release left a folder: no ids anywhere, and no stages."""
    for name in ("identities.json", "stages.json", "lines.json", "rulings.json"):
        (CUP / "records" / name).unlink(missing_ok=True)
    if (CUP / STORE_FILE).exists():
        with closing(sqlite3.connect(CUP / STORE_FILE)) as db, db:
            db.execute("ALTER TABLE edits DROP player_id")
            db.execute("ALTER TABLE edits DROP card_id")
            db.execute("UPDATE edits SET turn = NULL WHERE photo = ''")
            db.execute("PRAGMA user_version = 1")
