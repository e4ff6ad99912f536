"""Judging in other languages, and what typists put round an answer."""

import re
from pathlib import Path

import pytest
from organiser import SAMPLE, fill, first_seat_wins, refused, run, score, write_csv, write_list

from scatterkit.words.language import about, languages


def statuses(one, other, letter, *rules):
    Path("rules.yaml").write_text("\n".join(rules), "utf-8")
    write_list(f"Ana | {letter}O | 1 | {one}\nBen | {letter}O | 1 | {other}")
    result = score("round1.csv", "--rules", "rules.yaml")
    return [a["status"] for a in result["answers"] if a["slot"] == 1], bool(result["review"])


@pytest.mark.parametrize(
    ("code", "one", "other", "status"),
    [
        ("fr", "Cheval", "les chevaux", "duplicate"),
        ("fr", "Pomme de terre", "des pommes de terre", "duplicate"),
        ("fr", "Poison", "Poisson", "scored"),
        ("fr", "Livre", "Livrer", "scored"),
        ("de", "Baum", "die Bäume", "duplicate"),
        ("de", "Bär", "Baer", "duplicate"),
        ("de", "Straße", "STRASSEN", "duplicate"),
        ("de", "Reis", "Reise", "scored"),
        ("es", "Canción", "las canciones", "duplicate"),
        ("es", "Pero", "Perro", "scored"),
        ("sv", "Häst", "Hast", "scored"),
        ("it", "Gatto", "i gatti", "duplicate"),
    ],
)
def test_plurals_and_close_words_need_no_question(code, one, other, status):
    assert statuses(one, other, one[0], f"language: {code}") == ([status] * 2, False)


def test_a_letter_of_its_own_is_another_key_letter():
    assert statuses("Ñandú", "Nube", "N", "language: es")[0] == ["wrong-letter", "scored"]
    assert statuses("Öl", "Ofen", "O", "language: de")[0] == ["scored", "scored"]


def test_an_article_that_may_belong_to_a_name_is_asked_about():
    assert statuses("La Rochelle", "la table", "L", "language: fr") == (["wrong-letter"] * 2, True)


@pytest.mark.parametrize(
    "typed", ["Patch [sp]", "Patch (?)", "P: Patch", "P – the patch", "P for Patch", "Patch (sp?)*"]
)
def test_what_is_typed_round_an_answer_is_no_part_of_it(typed):
    assert statuses(typed, "Patch", "P") == (["duplicate"] * 2, False)


def test_a_letter_in_front_supplies_no_key_letter():
    assert statuses("P - Apple", "Pear", "P") == (["wrong-letter", "scored"], True)
    assert statuses("E - mail", "Egg", "E") == (["scored", "scored"], False)


def test_a_sure_guess_is_asked_only_in_a_game_that_is_still_open():
    write_list("Ana | BO | 1 | Baked beans\nBen | BO | 1 | Bun")
    assert score("round1.csv")["review"] == []
    assert [q["decisive"] for q in score("round1.csv", "--target", 2)["review"]] == [True]


def test_every_language_is_one_that_the_lemmatiser_knows():
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    assert set(languages()) == set(SUPPORTED_LANGUAGES)


@pytest.mark.parametrize("code", ["fr", "de", "es"])
def test_the_language_goes_from_the_deck_to_the_scorer(code):
    deck, article = about(code)["deck"], about(code)["articles"][0]
    assert re.search(f"{deck} +60 cards", run("deck", "list").stdout)
    write_csv("names.csv", "Ana\nBen")
    run("new", "cup", "--players", "names.csv", "--language", code, "--rounds", 1)
    run("print-pads", "--event", "cup")
    run("print-pads", "--deck", deck, "--players", "names.csv")
    for path in ("cup/round1.xlsx", "round1.xlsx"):
        fill(path, lambda *at: f"{article} {first_seat_wins(*at)}" if at[3] else None)
        assert "wrong-letter" not in {answer["status"] for answer in score(path)["answers"]}


def test_an_unknown_language_is_refused_with_its_line():
    Path("rules.yaml").write_text("language: klingon")
    assert "line 1" in refused("score", SAMPLE, "--rules", "rules.yaml")
