"""The catalogues are complete and fresh, and phrases survive being passed around."""

import gettext
import io
import pickle
import re
import runpy

import pytest
from organiser import ROOT

from scatterkit.base.translation import counting, listing, phrase, reword, translations_for

SCRIPT = runpy.run_path(str(ROOT / "scripts/translations.py"))
each_catalogue = pytest.mark.parametrize("code", SCRIPT["codes"]())


def forms(text) -> list[str]:
    return [text] if isinstance(text, str) else list(text)


def messages(code):
    return [message for message in SCRIPT["read_catalogue"](code) if message.id]


@each_catalogue
def test_the_catalogue_has_the_messages_of_the_code(code):
    wanted = {(m.context, *forms(m.id)) for m in SCRIPT["extracted"]() if m.id}
    assert {(m.context, *forms(m.id)) for m in messages(code)} == wanted, "run make translations"


@each_catalogue
def test_the_compiled_catalogue_is_fresh(code):
    made = gettext.GNUTranslations(io.BytesIO(SCRIPT["compiled"](SCRIPT["read_catalogue"](code))))
    kept = translations_for(code)
    # The header names Babel's version, which need not be the same.
    assert kept._catalog | {"": ""} == made._catalog | {"": ""}, "run make translations"
    assert kept.info()["plural-forms"] == made.info()["plural-forms"]


@each_catalogue
def test_every_message_is_translated_with_the_same_placeholders(code):
    for message in messages(code):
        wanted = set(re.findall(r"\{.*?\}", forms(message.id)[-1]))
        for said in forms(message.string):
            assert said and not message.fuzzy, message.id
            assert set(re.findall(r"\{.*?\}", said)) == wanted, said


@each_catalogue
def test_the_bonus_example_alliterates(code):
    rules = [message.string for message in messages(code) if "Mickey Mouse" in message.id]
    assert len(rules) == 4
    assert all(re.search(r"\((\w)\w+ \1\w+\)", rule) for rule in rules)


def test_what_a_player_wrote_is_never_translated_or_formatted():
    said = phrase("{what}: {why}", what="No answer", why="{what} {0} {")
    for kept in (said, pickle.loads(pickle.dumps(said))):
        assert reword(kept, translations_for("fr")) == "No answer\u00a0: {what} {0} {"
    assert reword("No answer", translations_for("fr")) == "No answer"


@pytest.mark.parametrize(
    ("code", "n", "said"),
    [
        ("en", 1200, "1,200 points"),
        ("de", 1200, "1200 Punkte"),
        ("de", 0, "0 Punkte"),
        ("fr", 0, "0 point"),
        ("fr", -3, "-3 points"),
    ],
)
def test_counts_follow_the_language(code, n, said):
    assert reword(counting("{count} point", "{count} points", n), translations_for(code)) == said


def test_a_long_list_is_cut_short_in_the_language():
    assert reword(listing(list("ABCD"), most=2), translations_for("fr")) == "A, B et 2 autres"
