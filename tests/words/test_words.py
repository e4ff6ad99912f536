import pytest
from hypothesis import given
from hypothesis import strategies as st
from organiser import HEADING, score, write_csv

from scatterkit.words.answer import Answer
from scatterkit.words.groups import group, likenesses
from scatterkit.words.language import Language
from scatterkit.words.numbers import in_digits

LANGUAGE = Language()
NUMBER_PARTS = "one twenty hundred million zero first and the of i x viii 8th 7 henry".split()

PAIRS = {
    "same": """mouse/mice; Cactus/cacti; sons-in-law/son in law; wine glass/wine glasses;
        grey/gray; theatres/theater; Bouquet/Boquet; Reagan, Ronald/Ronald Reagan; Straße/strasse;
        fire men/fireman; R&B/R and B; M&M/M&M's; rock 'n' roll/rock and roll;
        Godfather (The)/The Godfather; iPads/iPad; men's hats/man's hat; Rocky 2/Rocky II;
        Henry VIII/Henry the Eighth; Henry 8th/henry eight; VIII/eight; Fifth Avenue/5th Avenue;
        Elizabeth I/Elizabeth the First; Catch-22/Catch Twenty-Two; Three Kings/3 king;
        101 Dalmatians/A Hundred and One Dalmatians; 1984/Nineteen Eighty-Four; Apollo11/Apollo XI;
        carrot/carrott; direcor/director""",
    "same, asked": "arm/arms; tomato/tomate; Zanahoria/Zanaoria; narwhal/narwhale",
    "different, asked": """rhino/rhinoceros; bike/bicycle; Ava Gardner/Gardner; sofas/settee;
        Czechia/Czech Republic; U.K./United Kingdom; WW2/World War II; WWII/WW2; Six/Sixth;
        WWII/World War Two; USA/United States of America; UN Building/United Nations Building;
        Pacific/Pacific Ocean; John Kennedy/John F. Kennedy; Abbey/Abbey Road;
        New York/New York City; Golden Gate/Golden Gate Bridge""",
    "different": """cat/cot; plan/planes; prince/princess; mar/Mars; car/carpet; ski/skies;
        Kansas/Kansas City; Vitamin C/Vitamin D; Area 51/Area 52; Mr Claus/Mrs Claus; Tigger/tiger;
        black bear/black beer; Bowl LII/Bowl LIII; red hat/red house; apple/apple pie; I/1;
        Mix/1009; Lady Di/Lady 501; Vitamin C/Vitamin 100; I Robot/1 Robot; Fifth Grade/Five Grades;
        Henry VII/Henry the Eighth; World War I/World War 2; Seven Eleven/711; sofa/couch;
        cat/cute angry tiger; Pacific Ocean/Pacific Rim; zebra/zebrafish""",
}


@pytest.mark.parametrize(
    ("pair", "expected"),
    [(pair.strip(), kind) for kind, text in PAIRS.items() for pair in text.split(";")],
)
@pytest.mark.parametrize("way", [1, -1])
def test_pair(pair, expected, way):
    like = likenesses(
        [Answer(text, LANGUAGE) for text in pair.split("/")[::way]], plurals=True
    ).get((0, 1))
    assert ("same" if like and like.same else "different") + (
        ", asked" if like and not like.sure else ""
    ) == expected


def test_a_word_taken_as_one_misspelling_is_not_asked_about_as_another():
    answers = [Answer(text, LANGUAGE) for text in ("lemur", "leopard", "lepurd")]
    _, doubts = group(answers, {}, plurals=True, english=True)
    assert [doubt.pair for doubt in doubts] == [(1, 2)]


@given(st.lists(st.sampled_from(NUMBER_PARTS), min_size=1, max_size=9))
def test_any_run_of_number_words_is_read(words):
    once = in_digits(tuple(words))
    assert Answer(" ".join(words), LANGUAGE).text
    assert not {"one", "twenty", "hundred", "first", "viii"} & set(once)


def test_a_crowded_slot_still_finds_misspellings_and_decisive_questions():
    crowd = [[1, f"P{n}", "GO", 1, f"Guest {n}"] for n in range(100)]
    rows = [
        [1, "Ana", "GO", 1, "Giraffe"],
        [1, "Ben", "GO", 1, "Girrafe"],
        [1, "Cy", "GO", 1, "Greta Garbo"],
    ]
    result = score(write_csv("round1.csv", [HEADING, *crowd, *rows]), "--target", 2)
    assert {a["player"] for a in result["answers"] if a["status"] == "duplicate"} == {"Ana", "Ben"}
    assert [(q["answers"], q["decisive"]) for q in result["review"]] == [(["Greta Garbo"], True)]
