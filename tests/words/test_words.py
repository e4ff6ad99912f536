import pytest
from organiser import HEADING, score, write_csv

from scatterkit.words.answer import Answer
from scatterkit.words.groups import likenesses
from scatterkit.words.names import guess_name

ARTICLES = frozenset(["a", "an", "the"])

PAIRS = {
    "same": """mouse/mice; Cactus/cacti; sons-in-law/son in law; wine glass/wine glasses;
        grey/gray; theatres/theater; Bouquet/Boquet; Reagan, Ronald/Ronald Reagan; Straße/strasse;
        fire men/fireman; R&B/R and B; M&M/M&M's; rock 'n' roll/rock and roll;
        Godfather (The)/The Godfather; iPads/iPad; men's hats/man's hat""",
    "same, asked": "arm/arms; tomato/tomate; Zanahoria/Zanaoria",
    "different, asked": "rhino/rhinoceros; bike/bicycle; Rocky 2/Rocky II; Ava Gardner/Gardner",
    "different": """cat/cot; plan/planes; prince/princess; mar/Mars; car/carpet; ski/skies;
        Kansas/Kansas City; Vitamin C/Vitamin D; Area 51/Area 52; Mr Claus/Mrs Claus; Tigger/tiger;
        black bear/black beer; Bowl LII/Bowl LIII; red hat/red house""",
}


@pytest.mark.parametrize(
    ("pair", "expected"),
    [(pair.strip(), kind) for kind, text in PAIRS.items() for pair in text.split(";")],
)
@pytest.mark.parametrize("way", [1, -1])
def test_pair(pair, expected, way):
    like = likenesses(
        [Answer(text, ARTICLES) for text in pair.split("/")[::way]], plurals=True
    ).get((0, 1))
    assert ("same" if like and like.same else "different") + (
        ", asked" if like and not like.sure else ""
    ) == expected


@pytest.mark.parametrize(
    "text", ["Peter Pan", "breaking bad", "Marta Mazurek", "Mount Makalu", "Monroe, Marilyn"]
)
def test_names(text):
    assert guess_name(Answer(text, ARTICLES))


@pytest.mark.parametrize("text", ["Italian Ice", "Big Blue Balloon", "French fries", "cherry cake"])
def test_common_phrases(text):
    assert not guess_name(Answer(text, ARTICLES))


def test_a_crowded_slot_still_finds_misspellings_and_decisive_questions():
    crowd = [[1, f"P{n}", "GO", 1, f"G{n}"] for n in range(100)]
    rows = [
        [1, "Ana", "GO", 1, "Giraffe"],
        [1, "Ben", "GO", 1, "Girrafe"],
        [1, "Cy", "GO", 1, "Greta Garbo"],
    ]
    result = score(write_csv("round1.csv", [HEADING, *crowd, *rows]), "--target", 2)
    assert {a["player"] for a in result["answers"] if a["status"] == "duplicate"} == {"Ana", "Ben"}
    assert [(q["answers"], q["decisive"]) for q in result["review"]] == [(["Greta Garbo"], True)]
