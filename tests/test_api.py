import pandas as pd
import pytest
from organiser import SAMPLE, score

import scatterkit

ANSWERS = pd.DataFrame(
    {
        "player": ["Ana", "Ben", "Ben"],
        "card": "NO",
        "slot": [1, 1, 2],
        "answer": ["None", "Null", None],
    }
)


def test_the_api_and_the_command_agree():
    result = scatterkit.score(SAMPLE)
    assert result.to_dict() == score(SAMPLE)
    assert result.standings.to_dict("records") == score(SAMPLE)["standings"]
    assert result.answers["points"].sum() == result.games["points"].sum()
    assert len(result.review) == len(score(SAMPLE)["review"])


def test_dataframes_in():
    rulings = pd.DataFrame({"answer": ["null"], "ruling": ["reject"]})
    result = scatterkit.score(
        ANSWERS, rules={"target": None, "penalty": 2}, rulings=rulings, round=4
    )
    assert result.games[["round", "player", "points", "won"]].values.tolist() == [
        ["4", "Ana", 1, True],
        ["4", "Ben", -2, False],
    ]
    assert scatterkit.score(ANSWERS).winners.empty


def test_what_is_read_scores_the_same():
    path = SAMPLE.parent / "layouts/pads.xlsx"
    pd.testing.assert_frame_equal(
        scatterkit.score(scatterkit.read(path)).standings, scatterkit.score(path).standings
    )


def test_problems_are_values():
    with pytest.raises(scatterkit.InputError) as caught:
        scatterkit.score(ANSWERS.assign(slot=[1, 9, 2]), rules={"tie": "shar"})
    assert [problem.place for problem in caught.value.problems] == ["DataFrame, C3", "rules"]


def test_files_out():
    assert len(scatterkit.score(ANSWERS).write("out")) == 5
    assert {"pads.pdf", "round1.xlsx"} <= {
        path.name for path in scatterkit.print_pads("pads", seed=1)
    }
