"""Decks from a vocabulary list."""

import csv

import pytest
from organiser import ROOT, refused, run, write_csv, write_xlsx

from scatterkit.base.problems import Findings
from scatterkit.deck.check import remarks
from scatterkit.deck.from_words import cards_from, categories_for
from scatterkit.deck.load import load_deck
from scatterkit.sheets.word_list import read_word_list
from scatterkit.tabular.load import load_tabs

LIST = ROOT / "samples/french-words.csv"
ROWS = list(csv.reader(LIST.read_text("utf-8").splitlines()))[1:]
TOPICS = {topic: [word for own, word, _ in ROWS if own == topic] for topic, _, _ in ROWS}
WORDS = [word for _, word, _ in ROWS]


def read(path, code=""):
    return read_word_list(load_tabs(path, Findings()), code, Findings())


def test_the_sample_deck_is_what_its_list_makes():
    run("deck", "from-words", LIST, "--out", "french-words.yaml")
    made, kept = (load_deck(f / "french-words.yaml", Findings()) for f in (ROOT.cwd(), LIST.parent))
    assert [vars(card) for card in made.cards] == [vars(card) for card in kept.cards]
    assert len(made.cards) == 25
    assert list(remarks(made.cards)) == []
    for card in made.cards:
        [topic] = (topic for topic in TOPICS if topic in card.clue)
        assert 5 <= len(card.letters) <= 10
        assert set(card.answers) <= set(TOPICS[topic])
        assert card.category.lower() not in {a.replace("'", " ").split()[-1] for a in card.answers}


@pytest.mark.parametrize(
    "rows",
    [
        ROWS,
        [[english, word, topic] for topic, word, english in ROWS],
        [["Unit 3"], [], ["Thème", "Mot", "Traduction"], *ROWS],
        [["No.", "English", "French word", "Topic"], *([n, *r[::-1]] for n, r in enumerate(ROWS))],
        [[topic if n % 30 == 0 else "", word] for n, (topic, word, _) in enumerate(ROWS)],
    ],
    ids=["no heading", "English first", "title", "numbered", "topic written once"],
)
@pytest.mark.parametrize("code", ["", "fr"])
def test_layouts_with_topics(rows, code):
    assert read(write_csv("words.csv", rows), code) == ("fr", TOPICS)


def test_layouts_without_a_column_of_topics():
    assert read(write_csv("a.csv", [[word] for word in WORDS])) == ("fr", {"": WORDS})
    pairs = write_csv("b.csv", [row[:0:-1] for row in ROWS])
    assert read(pairs) == ("fr", {"": WORDS})
    assert read(pairs, "en").topics[""][:2] == ["apricot", "pineapple"]
    tabs = {topic.replace("'", " "): [[word] for word in words] for topic, words in TOPICS.items()}
    assert list(read(write_xlsx("c.xlsx", tabs)).topics.values()) == list(TOPICS.values())


@pytest.mark.parametrize(
    ("code", "typed", "word"),
    [
        ("fr", "la pomme (f)", "la pomme"),
        ("fr", "3. beau/belle", "beau"),
        ("de", "der Apfel, die Äpfel", "der Apfel"),
        ("es", "el/la estudiante", "la estudiante"),
        ("en", "to run", "run"),
    ],
)
def test_a_textbooks_notes_are_left_off(code, typed, word):
    assert read(write_csv("words.csv", [[typed]]), code).topics == {"": [word]}


@pytest.mark.parametrize(
    ("code", "deck", "article", "clue"),
    [
        ("en", "kids", "the", "A word from our list"),
        ("de", "deutsch", "das", "Ein Wort aus unserer Liste"),
        ("es", "espanol", "el", "Una palabra de nuestra lista"),
    ],
)
def test_other_languages(code, deck, article, clue):
    cards = [card for card in load_deck(deck, Findings()).cards if not card.proper]
    words = [a for card in cards for a in card.answers if a.isalpha()][:150]
    run("deck", "from-words", write_csv("w.csv", [[f"{article} {word}"] for word in words]))
    made = load_deck("w.yaml", Findings()).cards
    assert {(card.language, card.clue) for card in made} == {(code, clue)}
    assert len(made) > 15
    assert {card.category for card in made} <= {word.upper() for word in words}
    assert list(remarks(made)) == []


SPORT = ["swim", "ski", "polo", "pool", "oar", "out", "run", "row", "tag", "try"]


def test_a_topic_that_its_words_can_fill_is_the_first_card():
    assert cards_from({"Sport": SPORT}, "en")[0].cards[0].category == "SPORT"
    assert categories_for(SPORT, "en") == ["SPORT"]


def test_a_thin_topic_is_told_what_it_lacks():
    thin = [["Sport", word] for word in SPORT[:-1]]
    said = 'The topic "Sport" is too thin for a card, with 9 words. Add words: 1 in T for SPORT;'
    alone = refused("deck", "from-words", write_csv("a.csv", [["topic", "word"], *thin]))
    assert said in " ".join(alone.split())
    both = write_csv("b.csv", [*thin, *(["Food", english] for _, _, english in ROWS)])
    assert said in run("deck", "from-words", both).stderr


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("il gatto\nla mucca\nil cane\nla pecora", "--language"),
        ("cat | pear | red\ndog | plum | blue", "which column has the words"),
        ("word", "It has no words"),
        ("English\ncat\n#REF!", "A3"),
    ],
)
def test_an_unclear_list_is_refused(rows, words):
    assert words in refused("deck", "from-words", write_csv("words.csv", rows))
