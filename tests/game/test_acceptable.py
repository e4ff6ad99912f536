"""A bluffer never wins a settled game, and the judge can say so in a few keys."""

import os
import random
from pathlib import Path

import openpyxl
import pytest
from organiser import ROOT, refused, run, score, totals, warned, write_csv, write_list

from scatterkit.base.hub import FIT
from scatterkit.base.problems import Findings
from scatterkit.deck.load import load_deck
from scatterkit.words.answer import Answer
from scatterkit.words.groups import likenesses
from scatterkit.words.language import Language
from scatterkit.words.spelling import Kind, spelt

HONEST = "Fence Apple Rake Manure Pig Egg Trough Sheep".split()
MADE_UP = "Florbitz Anzolupe Rumbavosk Morvundle Plinzorp Ezbondik Trovulek Snarvitch".split()
MASH = "Fxqzkj Asdfgh Rqwrtz Mnbvcx Pqwxzk Ezzkkj Tgbvfq Sdfghj".split()


def sheets(**lists):
    rows = [
        f"{player} | FARM PETS | {slot} | {text}"
        for player, texts in lists.items()
        for slot, text in enumerate(texts, 1)
    ]
    return [write_list("\n".join(rows)), "--target", 5]


def statuses(result, player):
    return [answer["status"] for answer in result["answers"] if answer["player"] == player]


def test_a_sheet_of_made_up_words_is_one_question_and_no_feat():
    game = sheets(Ana=HONEST[:6], Zed=MADE_UP)
    result = score(*game)
    (question,) = result["review"]
    assert (question["kind"], question["answers"], question["decisive"]) == ("fit", MADE_UP, True)
    assert result["games"][0]["provisional"]
    run("score", *game)
    feats = openpyxl.load_workbook("round1-results/results.xlsx")["Highlights"]
    assert {row[1].value for row in feats.iter_rows(min_row=2)} == {"Ana"}


@pytest.mark.parametrize(
    ("keys", "points"), [("nq", 0), ("yq", 8), ("r2 4-6\nq", 4), ("r9\n1\nq", 7), ("nuq", 8)]
)
def test_the_judge_rejects_all_some_or_none_of_a_sheet(keys, points):
    game = sheets(Ana=HONEST[:6], Zed=MADE_UP)
    run("review", *game, keys=keys)
    result = score(*game)
    assert (totals(result)["Zed"], result["warnings"]) == (points, [])
    assert result["games"][0]["provisional"] == bool(result["review"]) == ("u" in keys)


def test_a_sheet_of_mash_is_one_question_and_cancels_nobody():
    result = score(*sheets(Ana=HONEST, Zed=MASH, Yan=MASH[:1]))
    assert set(statuses(result, "Zed")) == {"not-a-word"}
    assert sorted(len(question["answers"]) for question in result["review"]) == [1, 8]


def test_an_exported_sheet_takes_exceptions():
    game = sheets(Ana=HONEST[:6], Zed=MADE_UP)
    run("review", *game, "--export", "q.xlsx")
    workbook = openpyxl.load_workbook("q.xlsx")
    assert [cell.value for cell in workbook.active["A"]][1:3] == ["*", "Florbitz"]
    workbook.active["C2"], workbook.active["C3"] = "reject", "accept"
    workbook.save("q.xlsx")
    assert totals(score(*game, "--rulings", "q.xlsx")) == {"Ana": 6, "Zed": 1}


def test_a_vote_still_counts_after_a_whole_sheet_was_accepted():
    game = sheets(Ana=HONEST[:6], Zed=MADE_UP)
    write_csv("round1-rulings.csv", "player | answer | ruling\nZed | * | accept")
    run("review", *game, keys="cflorbitz\n0\n2\nq")
    assert statuses(score(*game), "Zed")[:2] == ["rejected", "scored"]


def test_a_ruling_on_fit_belongs_to_one_card_and_waives_no_letter():
    write_list("Zed | FA | 1 | A florbitz\nZed | FA | 2 | A florbitz\nZed | FUN | 1 | Florbitz")
    assert [q["kind"] for q in score("round1.csv")["review"]] == ["fit", "letter", "fit"]
    run("review", "round1.csv", keys="yq")
    result = score("round1.csv")
    assert statuses(result, "Zed")[:2] == ["scored", "wrong-letter"]
    assert [(q["kind"], q["places"][0]["card"]) for q in result["review"]] == [
        ("letter", "FA"),
        ("fit", "FUN"),
    ]


@pytest.mark.parametrize(
    ("key", "expected"),
    [("y", ["duplicate", "duplicate"]), ("n", ["scored", "scored"]), ("p", ["rejected", "scored"])],
)
def test_padding_has_three_outcomes(key, expected):
    write_list("Eve | RR | 1 | Robe\nOli | RR | 1 | Red robes\nOli | RR | 2 | Red robes")
    run("review", "round1.csv", keys=f"{key}q")
    result = score("round1.csv")
    assert [statuses(result, player)[0] for player in ("Oli", "Eve")] == expected
    assert statuses(result, "Oli")[1] == ("scored" if key == "p" else "repeat")
    assert all(question["kind"] != "match" for question in result["review"])


def test_going_through_a_card_and_a_winners_list():
    game = sheets(Ana=HONEST, Ben=["Feed", "Axe"])
    shown = run("review", *game, keys="w1-2\nq").stdout
    assert "Manure" in shown and "Feed" not in shown
    assert totals(score(*game)) == {"Ana": 6, "Ben": 2}
    run("review", *game, keys="k1\nq")  # Axe comes first
    assert totals(score(*game)) == {"Ana": 6, "Ben": 1}


def test_an_answer_past_the_finish_can_be_challenged():
    write_list("Ana | AB | 1 | Anzolupe\nBen | AB | 1 | -\nBen | CD | 1 | Cat\nBen | CD | 2 | Dog")
    run("review", "round1.csv", "--target=1", keys="ccat\n0\n2\nnq")
    assert totals(score("round1.csv", "--target=1")) == {"Ana": 0, "Ben": 1}


def test_votes_say_what_happened():
    write_list("Ana | SO | 1 | Toad\nBen | SO | 2 | Owl")
    shown = run("review", "round1.csv", keys="ctoad\n2\n0\ncowl\n0\n0\nq").stdout
    assert "still scores nothing for Ana" in shown and "0 to 0 decides nothing" in shown
    result = score("round1.csv")
    assert "does not waive the letter" in result["answers"][0]["reason"]
    empty = "answer | ruling | for | against\nOwl | vote | 0 | 0"
    assert "0 to 0" in refused("score", "round1.csv", "--rulings", write_csv("j.csv", empty))
    write_csv("round1-rulings.csv", empty)
    result = score("round1.csv")
    assert totals(result)["Ben"] == 1 and "0 to 0" in warned(result)


def test_the_judge_outranks_a_table_which_cannot_waive_a_letter():
    write_list("Ana | SO | 1 | Toad\nAna | SO | 2 | Owl")
    rows = "Ana | 1 | Toad | accept | table\nAna | 2 | Owl | accept | table\n | | Owl | reject |"
    write_csv("round1-rulings.csv", f"player | slot | answer | ruling | by\n{rows}")
    assert statuses(score("round1.csv"), "Ana") == ["wrong-letter", "rejected"]


def test_an_ordinary_phrase_is_asked_about_only_if_it_could_decide():
    write_list("Ana | NO | 1 | Nice napkin\nBen | NO | 1 | Net")
    assert score("round1.csv")["review"] == []
    assert [q["kind"] for q in score("round1.csv", "--target=none")["review"]] == ["name"]


@pytest.mark.parametrize(
    ("code", "text", "status"),
    [
        ("en", "Elefant", "misspelt"),
        ("en", "Eclair", "scored"),
        ("en", "Edinburgh", "scored"),
        ("fr", "epaule", "misspelt"),
        ("fr", "Épaule", "scored"),
        ("es", "exámen", "misspelt"),
        ("de", "Eichhoernchen", "scored"),
        ("de", "Eichhornchen", "misspelt"),
    ],
)
def test_spelling_counts(code, text, status):
    Path("rules.yaml").write_text(f"language: {code}\nspelling: counts")
    result = score(write_list(f"Ana | E | 1 | {text}"), "--rules=rules.yaml")
    assert result["answers"][0]["status"] == status


@pytest.mark.parametrize("code", ["en", "fr", "de", "es"])
def test_mash_in_every_language(code):
    def kind(text):
        return spelt(Answer(text, Language(code)))

    assert {kind(text) for text in [*MASH, "Bxqz", "Rqwrt", "Ezzkk", "BXQZ"]} == {Kind.MASH}
    assert Kind.MASH not in map(kind, ["NSPCC", "rspb", "Szczecin", "Djokovic", "H&M", "東京"])
    assert {kind(text) for text in ("Florbitz", "B 7", "Bq", "R4x")} <= {Kind.UNKNOWN, Kind.MASH}


@pytest.mark.parametrize(
    ("code", "pair", "why"),
    [
        ("en", "Man Utd/Manchester United", "short for"),
        ("en", "Phys ed/Physical education", "short for"),
        ("en", "Mass/Massachusetts", "short for"),
        ("en", "Hants/Hampshire", "short for"),
        ("en", "NYC/New York", "initials"),
        ("en", "MUFC/Manchester United", "initials"),
        ("en", "Red rose/Rose", "describing"),
        ("en", "Ruby ring/Rings", "describing"),
        ("en", "Marilyn Monroe/Monroe", "surname"),
        ("en", "Red car/Red carpet", None),
        ("en", "Mali/Malibu", None),
        ("en", "Cat/Cute angry tiger", None),
        ("de", "Schröder/Schroeder", "spelling"),
        ("de", "Küchen/Küche", "singular"),
        ("de", "Rote Rose/Rose", "describing"),
        ("fr", "Rose rouge/Rose", "describing"),
        ("fr", "PSG/Paris Saint-Germain", "initials"),
    ],
)
def test_how_two_answers_are_related(code, pair, why):
    found = likenesses([Answer(text, Language(code)) for text in pair.split("/")], plurals=True)
    assert why in found[0, 1].why if why else not found


def test_without_the_model_a_note_says_so_once():
    done = run("score", ROOT / "samples/round3.xlsx", "--format=json", "--deck=classic")
    assert done.stderr.count("get-models fit") == 1 and "get-models" not in done.stdout


@pytest.fixture
def model(monkeypatch):
    if "CI" not in os.environ and not FIT.downloaded():
        pytest.skip("run scatterkit get-models fit")
    monkeypatch.delenv(FIT.variable)


def played_from_samples(bluffer):
    """Three players share out each card's samples, and Zed takes other cards' instead."""
    cards = {card.category: card for card in load_deck("classic", Findings()).cards}
    played, chance = [cards[c] for c in ("FEATHERS", "BREAKFAST", "ORCHARD")], random.Random(1)
    elsewhere = [a for c in cards.values() if "science" in c.tags for a in c.answers]
    rows = []
    for card in played:
        left = list(card.answers)
        for slot, letter in enumerate(card.letters, 1):
            text = next(a for a in left if a[0] == letter)
            left.remove(text)
            rows.append(f"{'Ana' if slot % 3 else 'Ben'} | {card.category} | {slot} | {text}")
            if bluffer:
                text = chance.choice([a for a in elsewhere if a[0] == letter])
                rows.append(f"Zed | {card.category} | {slot} | {text}")
    return [write_list("\n".join(rows)), "--deck=classic", "--target=none"]


def test_real_words_that_ignore_the_clue_settle_no_game(model, monkeypatch):
    game = played_from_samples(bluffer=True)
    result = score(*game)
    (question,) = (q for q in result["review"] if q["kind"] == "fit")
    assert {place["player"] for place in question["places"]} == {"Zed"}
    assert (result["games"][0]["winners"], result["games"][0]["provisional"]) == (["Zed"], True)
    monkeypatch.setenv(FIT.variable, "none")
    assert totals(score(*game)) == totals(result)


def test_one_unlikely_answer_is_asked_about_and_comes_first(model):
    game = played_from_samples(bluffer=False)
    assert [q for q in score(*game)["review"] if q["kind"] == "fit"] == []
    with Path("round1.csv").open("a") as file:
        file.write("1,Ben,FEATHERS,4,Tax return\n")
    assert [q["answers"] for q in score(*game)["review"] if q["kind"] == "fit"] == [["Tax return"]]
    assert "     1  Tax return" in run("review", *game, keys="k10\nq").stdout


@pytest.mark.parametrize("sample", ["round3.xlsx", "library-cup"])
def test_the_samples_are_settled_with_the_model_too(model, sample):
    assert not any(game["provisional"] for game in score(ROOT / "samples" / sample)["games"])


def test_a_damaged_model_is_named(monkeypatch):
    Path("model").mkdir()
    for name in ("tokenizer.json", "model_quantized.onnx"):
        Path("model", name).write_text("rubbish")
    monkeypatch.setenv(FIT.variable, "model")
    assert "fit model is damaged" in refused("score", *played_from_samples(bluffer=False))


@pytest.mark.parametrize(
    "bluff",
    [
        "Fat thing, Angry thing, Red thing, Metal thing, Pink thing, Evil thing, Tall thing",
        "Fred Foster, Alan Adams, Rita Rowe, Mary Mason, Peter Potts, Emma Evans, Tim Turner",
    ],
)
def test_a_sheet_that_follows_a_formula_is_one_question(bluff):
    result = score(*sheets(Ana=HONEST[:6], Zed=bluff.split(", ")))
    (question,) = [one for one in result["review"] if one["kind"] == "fit"]
    assert len(question["answers"]) == 7 and result["games"][0]["provisional"]


def test_a_key_that_was_held_down_is_no_abbreviation():
    kinds = [spelt(Answer(text, Language())) for text in ("Rrrr", "Dddd", "AAA", "NSPCC")]
    assert [kind == Kind.MASH for kind in kinds] == [True, True, False, False]


def test_a_misspelling_is_corrected_to_the_opponents_word():
    Path("rules.yaml").write_text("spelling: counts")
    result = score(write_list("Ana | OX | 1 | Orka\nBen | OX | 1 | Orca"), "--rules", "rules.yaml")
    assert result["answers"][0]["reason"] == 'Spelling counts, and it should be "orca"'


def test_rejecting_a_whole_pad_works_outside_english():
    Path("rules.yaml").write_text("language: fr")
    write_csv("round1-rulings.csv", "player | answer | ruling\nAna | * | reject")
    result = score(write_list("Ana | OX | 1 | Orkaz\nBen | OX | 1 | Ours"), "--rules", "rules.yaml")
    assert totals(result) == {"Ben": 1, "Ana": 0}


def test_a_formula_keeps_its_letter():
    assert [Answer(text, Language()).plain for text in ("E=mc2", "E=Egg")] == ["emc2", "egg"]


def test_an_answer_that_may_count_for_its_letter_may_also_cancel_the_winners():
    rows = "Ana | SO | 1 | 7-Up\nBen | SO | 1 | Seven Up\nBen | SO | 2 | Owl\n"
    result = score(write_list(rows + "Cy | SO | 1 | Sun\nCy | SO | 2 | Oak"), "--target", 2)
    (game,), (question,) = result["games"], result["review"]
    assert (game["winners"], game["provisional"]) == (["Ben", "Cy"], True)
    assert (question["answers"], question["decisive"]) == (["7-Up"], True)
