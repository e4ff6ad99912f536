"""Random evenings of everything at once, against a simple model of what was acknowledged."""

import json
import os
import tempfile
import zlib
from itertools import count
from pathlib import Path

from click.testing import CliRunner
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from jobs.cup import CUP, card_text, make_cup, make_older, open_desk, photograph, saved
from organiser import answer_for, edit, score, seating, snapshot, warned, write_csv

from scatterkit.cli.main import main
from scatterkit.game.rulings import Spot
from scatterkit.reports.document import document

CARDS = {"1": ["BEE", "FOX"], "2": ["CAT", "OWL"]}
RESPELT = {"BEE": "BEA", "FOX": "FAX", "CAT": "COT", "OWL": "OIL"}
PLAYERS = ["Ana", "Ben", "Cleo", "Dev", "Eve"]
NEWCOMERS = ["Farouk", "Gwendolyn", "Hiroshi", "Ingrid", "Joaquim", "Kwame", "Ludmila"]
SEATS = {
    "1": {"1": ["Ana", "Ben"], "2": ["Cleo", "Dev", "Eve"]},
    "2": {"1": ["Ana", "Cleo", "Eve"], "2": ["Ben", "Dev"]},
}
any_one = st.integers(0, 11)
rounds = st.sampled_from("112")
sources = st.sampled_from(["desk", "sheet", "photo"])


def pick(found, number):
    return list(found)[number % len(found)]


class Evening(RuleBasedStateMachine):
    """The model knows each player and card by its first name, whatever it is called later."""

    def __init__(self):
        super().__init__()
        self.start, self.scratch = Path.cwd(), tempfile.TemporaryDirectory()
        os.chdir(self.scratch.name)
        make_cup(CARDS, SEATS, target=3)
        self.desk, self.organiser = open_desk()
        self.first = {new: old for old, new in RESPELT.items()}
        self.unused, self.numbers = list(NEWCOMERS), count()
        self.typed, self.read, self.rows = {}, {}, {}
        self.settled, self.may_change, self.said = {}, set(), ""

    def teardown(self):
        os.chdir(self.start)
        self.scratch.cleanup()

    @property
    def now(self):
        now = self.desk.live.now(fresh=True)
        assert not now.problems
        return now

    def key(self, round_, player, card, slot):
        return round_, self.first.get(player, player), self.first.get(card, card), slot

    def new_answer(self, letter):
        return answer_for(letter, zlib.crc32(b"%d" % next(self.numbers)))

    def table(self, round_, number):
        """A table as its typist sees it. Whatever they do to it may change its winner."""
        round_ = round_ if round_ in self.now.inputs.as_played else min(self.now.inputs.as_played)
        name = pick(self.now.inputs.as_played[round_], number)
        self.may_change.add((round_, name))
        return round_, name, self.desk.typist.table(self.now, round_, name)

    def hand_in(self, source, round_, table, pads, player, card, texts):
        lines = {self.key(round_, player, card, n): text for n, text in enumerate(texts, 1)}
        turn = [one["category"] for one in pads["cards"]].index(card) + 1 if card else 0
        if source == "photo" and card in self.now.inputs.event.order(round_, table):
            if table == self.now.inputs.event.table_of(round_, player):
                photograph(player, card, texts, round_)
                self.read |= lines
        elif source == "sheet" and card:
            lines = {key: text for key, text in lines.items() if text != "-"}
            turns = {key[2]: row[6] for key, row in self.rows.items() if row[:2] == [round_, table]}
            free = next(n for n in count(turn) if n not in turns.values())
            turn = turns.get(self.first.get(card, card), free)
            for key, text in lines.items():
                self.rows[key] = [round_, table, player, card, key[3], text, turn]
            heading = ["round", "table", "player", "card", "slot", "Answer", "Turn"]
            if self.rows:
                write_csv(CUP / "typed.csv", [heading, *self.rows.values()])
            self.typed |= lines
        else:
            for (key, text), seen in zip(lines.items(), pads["lines"][player][card], strict=True):
                if text != "-" or not seen["text"]:
                    over = {"round": round_, "seen": seen["text"], "replaces": seen["edit"]}
                    saved(self.organiser.save(player, card, key[3], text, **over))
                    self.typed |= {key: text} if text != "-" else {}

    @initialize(
        first=sources, second=st.sampled_from(["desk", "photo", "totals"]), older=st.booleans()
    )
    def begin(self, first, second, older):
        self.whole_card(first, "1", 0, 0, 0)
        if second == "totals":
            self.totals("1", 1, 0)
        else:
            self.whole_card(second, "1", 1, 0, 0)
        if older:
            make_older()
            self.restart()

    @rule(source=sources, round_=rounds, table=any_one, card=any_one, leader=any_one)
    def whole_card(self, source, round_, table, card, leader):
        round_, table, pads = self.table(round_, table)
        card = pick(pads["cards"], card)
        for player in pads["players"]:
            most = 3 if player == pick(pads["players"], leader) else 1
            texts = [self.new_answer(c) if n < most else "-" for n, c in enumerate(card["letters"])]
            self.hand_in(source, round_, table, pads, player, card["category"], texts)

    @rule(source=sources, round_=rounds, table=any_one, card=any_one, player=any_one)
    def one_list(self, source, round_, table, card, player):
        round_, table, pads = self.table(round_, table)
        card, player = pick(pads["cards"], card), pick(pads["players"], player)
        texts = [self.new_answer(c) if n < 2 else "-" for n, c in enumerate(card["letters"])]
        self.hand_in(source, round_, table, pads, player, card["category"], texts)

    @rule(round_=rounds, table=any_one, leader=any_one)
    def totals(self, round_, table, leader):
        round_, table, pads = self.table(round_, table)
        for player in pads["players"]:
            total = "4" if player == pick(pads["players"], leader) else "2"
            self.hand_in("desk", round_, table, pads, player, "", [total])

    @rule(call=st.sampled_from(["reads", "reads", "void", "vote"]), which=any_one)
    def ruling(self, call, which):
        answers = [one for one in self.now.scores.answers() if one.answer.strip("-")]
        if answers:
            one = pick(answers, which)
            self.may_change.add((one.round, one.table))
            if call == "reads":
                text = self.new_answer(one.letter)
                self.desk.judge.correct((one.spot, one.answer, text))
                self.typed[self.key(one.round, one.player, one.card, one.slot)] = text
            elif call == "void":
                self.desk.judge.void(one.round, one.table, one.player)
            else:
                self.desk.judge.vote([Spot(*one.spot)], one.answer, 0, 2)

    def command(self, *args):
        before = snapshot()
        done = CliRunner().invoke(main, [*map(str, args), "--event=cup"], catch_exceptions=False)
        if done.exit_code:
            assert (done.exit_code, snapshot()) == (1, before)
        else:
            self.said = " ".join(done.output.split())

    def new_name(self, old=""):
        name = self.unused.pop() if self.unused else f"Guest {next(self.numbers)}"
        self.first[name] = self.first.get(old, old) or name
        return name

    @rule(move=st.sampled_from(["open", "pens-down", "close", "close", "drop"]), round_=rounds)
    def stage(self, move, round_):
        self.command("round", move, round_)

    @rule(
        kind=st.sampled_from(["add", "back", "drop", "only", "swap", "swap", "rename", "rename"]),
        one=any_one, other=any_one, round_=rounds, force=st.booleans(),
    )  # fmt: skip
    def player(self, kind, one, other, round_, force):
        one, other = (pick(self.now.inputs.event.roster, n) for n in (one, other))
        at = f"--round={round_}"
        if kind == "rename":
            self.command("player", kind, one, self.new_name(one))
        elif kind == "swap":
            self.command("player", kind, one, other, at, *(["--force"] if force else []))
        elif kind in ("add", "back"):
            self.command("player", "add", one if kind == "back" else self.new_name(), at)
        else:
            self.command("player", "drop", one, at, *(["--only"] if kind == "only" else []))

    @rule(kind=st.sampled_from(["seat", "final", "spare", "adjust"]), round_=rounds)
    def change(self, kind, round_):
        player = pick(self.now.inputs.event.roster, 0)
        self.command(
            *{
                "seat": ["seat", "--round", round_],
                "final": ["seat", "--final", "--force"],
                "spare": ["spare", "--round", round_],
                "adjust": ["adjust", player, "--points=2", "--why=Kindness"],
            }[kind]
        )

    @rule(force=st.booleans())
    def undo(self, force):
        self.command("undo", *(["--force"] if force else []))

    @rule(kind=st.sampled_from(["name", "seats", "spelling", "order"]), round_=rounds, n=any_one)
    def edit_by_hand(self, kind, round_, n):
        event, seats = self.now.inputs.event, seating()
        cards = [card.category for card in event.cards[round_]]
        if kind == "name":
            old = pick(
                [player for players in pick(seats.values(), 0).values() for player in players], n
            )
            new = self.new_name(old)
            for name in ("players.csv", "seating.csv"):
                rows = [row.split(",") for row in (CUP / name).read_text("utf-8-sig").splitlines()]
                write_csv(CUP / name, [[new if c == old else c for c in row] for row in rows])
        elif kind == "seats" and len(tables := [*seats.get(round_, {}).values()]) > 1:
            tables[0][0], tables[1][-1] = tables[1][-1], tables[0][0]
            rows = [[r, t, p] for r in seats for t in seats[r] for p in seats[r][t]]
            write_csv(CUP / "seating.csv", [["round", "table", "player"], *rows])
        elif kind == "spelling":
            old = pick(cards, n)
            edit(CUP / "event.yaml", f'"{old}"', f'"{RESPELT.get(old) or self.first[old]}"')
        elif kind == "order":
            one, other = (
                card_text(self.first.get(c, c)).replace(self.first.get(c, c), c) for c in cards
            )
            edit(CUP / "event.yaml", one + other, other + one)

    @rule()
    def restart(self):
        self.desk, self.organiser = open_desk()

    @invariant()
    def all_is_well(self):
        result = score(CUP.resolve())
        assert json.loads(json.dumps(document(self.now.scores))) == result
        self.nothing_is_lost()
        self.no_winner_changes_in_silence(result)

    def nothing_is_lost(self):
        found = []
        for table in self.now.inputs.contest.tables:
            found += [(self.key(table.round, p, "", 1), str(n)) for p, n in table.own_count.items()]
            found += [
                (self.key(table.round, player, turn.card.category, slot), line.text)
                for turn in table.turns
                for player, lines in turn.lists.items()
                for slot, line in enumerate(lines, 1)
                if line.text.strip("-")
            ]
        wanted = {key: text for key, text in (self.read | self.typed).items() if text != "-"}
        assert sorted(found) == sorted(wanted.items())

    def no_winner_changes_in_silence(self, result):
        games = {(game["round"], game["table"]): game for game in result["games"]}
        won = {at: {self.first.get(p, p) for p in game["winners"]} for at, game in games.items()}
        for (round_, table), winners in self.settled.items():
            if (round_, table) not in self.may_change and won.get((round_, table)) != winners:
                # A seat that is added by hand makes the game wait for that pad, with a warning.
                waits = not self.said and games[round_, table]["coming_in"]
                warned_of = f"Round {round_}, table {table}: " in warned(result)
                assert f"Table {table} goes to" in self.said or (waits and warned_of)
        self.settled = {at: won[at] for at in won if won[at] and not games[at]["provisional"]}
        self.may_change, self.said = set(), ""


TestEvening = Evening.TestCase
TestEvening.settings = settings(max_examples=9, stateful_step_count=20)
