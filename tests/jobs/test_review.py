import sys
from pathlib import Path

import openpyxl
import pytest
from organiser import refused, run, score, totals, warned, write_csv, write_list

ROWS = """
Ana | HUM | 1 | Hippo
Ben | HUM | 1 | Hippopotamus
Ana | HUM | 3 | Mickey Mouse
Ben | HUM | 3 | Milk
"""
GAME = ["round1.csv", "--target", "2"]


@pytest.fixture(autouse=True)
def sheet(in_scratch_folder):
    write_list(ROWS)


def open_questions():
    return [question["answers"][0] for question in score(*GAME)["review"]]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_in_a_real_terminal_with_undo_and_ctrl_c():
    import pexpect

    def press(key, then):
        child.expect_exact("[q] quit")
        assert child.waitnoecho()
        child.send(key)
        child.expect_exact(then)

    child = pexpect.spawn(sys.executable, ["-m", "scatterkit", "review", *GAME], encoding="utf-8")
    child.expect_exact('Is "Mickey Mouse" a name or title?')
    child.expect_exact("Table 1 would go to Ana and Ben, not Ana")
    press("n", "Saved: not-name")
    press("u", "Undone")
    assert not Path("round1-rulings.csv").exists()
    press("y", '"Hippopotamus" the same answer?')
    press("\x03", "Saved 1 ruling")
    child.expect(pexpect.EOF)
    child.close()
    assert (child.exitstatus, open_questions()) == (0, ["Hippo"])


def test_skip_and_challenge():
    run("review", *GAME, keys="ssc\nmilk\n1\n3\nq")
    assert open_questions() == ["Hippo", "Mickey Mouse"]
    milk = next(answer for answer in score(*GAME)["answers"] if answer["answer"] == "Milk")
    assert milk["reason"] == "Rejected by a vote of 1 for and 3 against"


def test_a_persons_own_rulings_file_is_added_to():
    Path("round1-rulings.csv").write_bytes("Who;Answer;Ruling\nZoë;Milk;reject\n".encode("cp1252"))
    run("review", *GAME, keys="yyq")
    lines = Path("round1-rulings.csv").read_text("utf-8-sig").splitlines()
    assert lines[:2] == ["Who;Answer;Ruling;other", "Zoë;Milk;reject;"]
    assert open_questions() == []


def test_export_and_back():
    run("review", *GAME, "--export", "q.xlsx")
    workbook = openpyxl.load_workbook("q.xlsx")
    assert [cell.value for cell in workbook.active["A"]] == ["answer", "Mickey Mouse", "Hippo"]
    workbook.active["C3"] = "same"
    workbook.save("q.xlsx")
    assert "exists" in refused("review", *GAME, "--export", "q.xlsx")
    assert totals(score(*GAME, "--rulings", "q.xlsx")) == {"Ana": 2, "Ben": 1}


def test_a_question_stands_once_with_all_its_places():
    write_list(ROWS.replace("Ana", "Cy"), "round2.csv")
    review = score("round1.csv", "round2.csv")["review"]
    assert [len(question["places"]) for question in review] == [4]


def test_rulings_beside_a_file_hold_for_its_rounds_only():
    write_list(ROWS, "round2.csv")
    write_csv("round1-rulings.csv", "answer | ruling\nmilk | reject\nMlik | reject")
    result = score("round1.csv", "round2.csv")
    assert [a["status"] for a in result["answers"] if a["answer"] == "Milk"] == [
        "rejected",
        "scored",
    ]
    assert 'A3: the ruling on "Mlik" finds no answer' in warned(result)


def test_a_ruling_that_overrules_its_equal_gets_a_warning():
    write_csv("round1-rulings.csv", "answer | ruling\nMilk | reject")
    result = score(*GAME, "--rulings", write_csv("j.csv", "answer | ruling\nmilk | accept"))
    assert 'j.csv, A2: this ruling on "milk" overrules the one in round1-rulings.csv' in warned(
        result
    )


def test_bad_rulings():
    write_csv("j.csv", "answer | ruling | for\nMilk | rejct |\nMilk | vote | two\nMilk | same |")
    message = refused("score", *GAME, "--rulings", "j.csv")
    for words in ('Did you mean "reject"?', 'C3: `for` cannot be "two"', "B4: `other` is empty"):
        assert words in message


def test_explain():
    shown = run("explain", *GAME, "--player", "ana").stdout
    for words in (
        "Mickey Mouse",
        "Alliteration bonus",
        "[open question]",
        "No answer",
        "Ana has 3",
    ):
        assert words in " ".join(shown.split())
    assert 'Did you mean "Ana"?' in refused("explain", *GAME, "--player", "Anna")
