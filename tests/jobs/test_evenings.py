"""Random evenings of changes, typing and undo, against a simple model of who played what."""

import copy
import random
from collections import Counter

import openpyxl
import pytest
from click.testing import CliRunner
from organiser import answer_for, fill, score, seating, snapshot, start_event, totals

from scatterkit.cli.main import main


class Model:
    """Players are numbers, so that a rename changes nothing but a label."""

    def __init__(self):
        self.names = {n: f"Guest {n}" for n in range(7)}
        self.rounds = {n: {1, 2} for n in self.names}
        self.adjusted = Counter()

    def number(self, name):
        return next(n for n in self.names if self.names[n] == name)


def change(model, chance, step):
    """A random command, and what it does to the model."""
    one, other = chance.sample(sorted(model.names), 2)
    name, round_ = model.names[one], chance.choice([1, 2])
    at, kind = (
        ["--round", round_],
        chance.choice("add back drop only swap rename spare adjust".split()),
    )
    if kind in ("add", "back"):
        one = len(model.names) if kind == "add" else one
        name = model.names.setdefault(one, f"Late {step}x")
        model.rounds[one] = model.rounds.get(one, set()) | set(range(round_, 3))
        return ["player", "add", name, *at]
    if kind in ("drop", "only"):
        model.rounds[one] -= {round_} if kind == "only" else set(range(round_, 3))
        return ["player", "drop", name, *at, *["--only"] * (kind == "only")]
    if kind == "rename":
        model.names[one] = f"New {step}x"
        return ["player", "rename", name, model.names[one]]
    if kind == "adjust":
        model.adjusted[one] += 2
        return ["adjust", name, "--points", 2, "--why", "Kindness"]
    return ["spare", *at] if kind == "spare" else ["player", "swap", name, model.names[other], *at]


@pytest.mark.parametrize("seed", range(4))
def test_a_random_evening(seed):
    chance, models, played = random.Random(seed), [Model()], {}
    start_event(7, "--rounds", 2, "--cards", 1, "--table-size", 3)
    for step in range(14):
        model, roll = copy.deepcopy(models[-1]), chance.random()
        if roll < 0.25:
            label = chance.choice("12")
            table, players = chance.choice(list(seating()[label].items()))
            marks = {player: model.number(player) for player in players}
            played[label, table] = {n: f" {n}" for n in marks.values()}
            book = openpyxl.load_workbook(f"cup/round{label}.xlsx")
            known = {name: n for m in models for n, name in m.names.items()}
            assert {known[c.value] for c in book[f"Table {table}"][2][1:] if c.value} == set(
                marks.values()
            )

            def answer(player, seat, card, slot, letter, known=known):
                return None if slot else answer_for(letter, known[player])

            fill(f"cup/round{label}.xlsx", answer, tables=[f"Table {table}"])
        else:
            args, before = ["undo"] if roll < 0.45 else change(model, chance, step), snapshot()
            done = CliRunner().invoke(
                main, [*map(str, args), "--event=cup"], catch_exceptions=False
            )
            if done.exit_code:
                assert (done.exit_code, snapshot()) == (1, before)
            else:
                models = models[:-1] if args == ["undo"] else [*models, model]
        check(models[-1], played)


def check(model, played):
    for label, tables in seating().items():
        seated = sorted(model.number(player) for players in tables.values() for player in players)
        assert seated == [n for n, rounds in model.rounds.items() if int(label) in rounds]
        sizes = [len(players) for players in tables.values()]
        if all(label != begun for begun, _ in played):
            assert 2 <= min(sizes) >= max(sizes) - 1
    if played:
        result, found = score("cup"), {}
        for a in (a for a in result["answers"] if a["answer"]):
            found.setdefault((a["round"], a["table"]), {})[model.number(a["player"])] = (
                " " + a["answer"].split()[1]
            )
        assert found == played
        for name, points in totals(result).items():
            scored = sum(game["totals"].get(name, 0) for game in result["games"])
            assert points == scored + model.adjusted[model.number(name)]
