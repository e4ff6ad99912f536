import pytest

from scatterkit.words.answer import Answer
from scatterkit.words.clues import Asked, asked_by
from scatterkit.words.language import Language
from scatterkit.words.names import guess_name

LANGUAGE = Language()

GUESSES = {
    ("", "name, sure"): """Peter Pan; breaking bad; Marta Mazurek; Mount Makalu; Monroe, Marilyn;
        Bognor Biscuits Ltd; Baden-Baden; Why Won't You Wait""",
    ("", "name"): "Sailing on the Sabbath; Crooked Creek",
    ("", "common, sure"): "Baked beans; cherry cake; French fries; pickled pears",
    ("", "common"): "Big Blue Balloon; washing the windows; clams on the coals",
    ("Something to wear", "common, sure"): "Big Blue Boots; silk socks",
    ("Something to eat", "name, sure"): "Kit Kat",
    ("Something that takes nerve", "common"): "swimming in the sea; big blue balloon",
    ("A film title", "name"): "Big Blue Balloon",
    ("A film title", "name, sure"): "Sailing on the Sabbath",
}


@pytest.mark.parametrize(
    ("text", "clue", "expected"),
    [(text.strip(), *key) for key, texts in GUESSES.items() for text in texts.split(";")],
)
@pytest.mark.parametrize("case", [str.lower, str.title, str.upper])
def test_guess(text, clue, expected, case):
    guess = guess_name(Answer(case(text), LANGUAGE), clue)
    assert ("name" if guess.is_name else "common") + ", sure" * guess.sure == expected


@pytest.mark.parametrize(
    ("clue", "expected"),
    [
        ("A film title", Asked.NAMES),
        ("A brand of food or drink", Asked.NAMES),
        ("An actor, past or present", Asked.NAMES),
        ("A famous sportsperson", Asked.NAMES),
        ("Something to eat", Asked.THINGS),
        ("The name of a fruit", Asked.THINGS),
        ("A word from a song", Asked.ANYTHING),
        ("A kind of book", Asked.ANYTHING),
        ("A film prop", Asked.UNKNOWN),
        ("A toy or a book", Asked.UNKNOWN),
        ("", Asked.UNKNOWN),
    ],
)
def test_clue(clue, expected):
    assert asked_by(clue) is expected


@pytest.mark.parametrize("text", ["picnic in the park", "do the dusting", "walking in the woods"])
@pytest.mark.parametrize("clue", ["", "A simple pleasure", "Something to do"])
def test_everyday_wording_is_never_surely_a_title(text, clue):
    assert guess_name(Answer(text, LANGUAGE), clue) != (True, True)
