"""Worked examples of the rules, through the real command."""

from pathlib import Path

import pytest
import yaml
from organiser import DATA, cells, score, write_csv, write_list

from scatterkit.event.rulings import COLUMNS

CASES = [
    case
    for path in sorted(DATA.glob("cases/*.yaml"))
    for case in yaml.safe_load(path.read_text("utf-8"))
]


def arguments(case):
    yield write_list(case["rows"])
    if "rules" in case:
        Path("rules.yaml").write_text(yaml.safe_dump(case["rules"]))
        yield "--rules=rules.yaml"
    if "deck" in case:
        Path("deck.yaml").write_text(yaml.safe_dump({"cards": case["deck"]}))
        yield "--deck=deck.yaml"
    if "rulings" in case:
        write_csv("judge.csv", [COLUMNS, *([r.get(c) for c in COLUMNS] for r in case["rulings"])])
        yield "--rulings=judge.csv"


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    result = score(*arguments(case))
    verdicts = {
        (a["player"], a["card"], a["slot"]): (a["status"], str(a["points"]))
        for a in result["answers"]
    }
    for seat, card, slot, answer, status, points in cells(case["rows"]):
        if status != "any":
            assert verdicts[seat.partition("@")[0], card, int(slot)] == (status, points), answer
    expected = case.get("game", {})
    assert {key: result["games"][0][key] for key in expected} == expected
    asked = {text for question in result["review"] for text in question["answers"]}
    assert asked >= set(case.get("asks", ()))
    assert asked.isdisjoint(case.get("quiet", ()))
    assert all(answer["reason"] for answer in result["answers"])
