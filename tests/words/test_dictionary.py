"""Everyday words that a lemmatiser leaves out, because they never change."""

import pytest

from scatterkit.words.answer import Answer
from scatterkit.words.dictionary import dictionary_of
from scatterkit.words.language import Language
from scatterkit.words.spelling import Kind, misspelling, spelt

WORDS = {
    "fr": "riz radis ananas brebis matelas tennis autobus déjà vraiment doucement pays très maïs "
    "toujours cinquante gris dos nounours smartphone tiramisu",
    "de": "Obatzda Smoothie Einradfahren Hoodie",
    "es": "tan jamás ojalá fielmente alienígena smartphone ducharse practicarlo",
}


@pytest.mark.parametrize("code", WORDS)
def test_they_are_known_and_rightly_spelt(code):
    answers = [Answer(word, Language(code)) for word in WORDS[code].split()]
    assert [a.text for a in answers if spelt(a) != Kind.KNOWN or misspelling(a)] == []


@pytest.mark.parametrize(
    ("typed", "meant"), [("bientot", "bientôt"), ("eglise", "église"), ("vraimant", "vraiment")]
)
def test_they_can_be_misspelt(typed, meant):
    assert misspelling(Answer(typed, Language("fr"))).meant == meant


def test_only_their_real_plurals_have_a_singular():
    singulars = dictionary_of("fr").singulars
    assert singulars("smartphones") == ("smartphone",)
    assert [singulars(word) for word in ("dos", "radis", "pays")] == [(), (), ()]
