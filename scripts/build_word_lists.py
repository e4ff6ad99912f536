"""Build scatterkit/words/lists/*.gz. word_sources.py names the Debian packages to install first.

usage: python scripts/build_word_lists.py
"""

import gzip
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from name_lists import aliases, people, phrases
from rapidfuzz import process
from rapidfuzz.distance import OSA
from word_sources import WORDNET, noun_senses, plain, scowl, synsets

from scatterkit.words.letters import count_runs
from scatterkit.words.lexicon import FAMILIAR
from scatterkit.words.misspelling import sound
from scatterkit.words.text import split_words

LISTS = Path(__file__).parent.parent / "scatterkit/words/lists"

# WordNet's files of persons and foods, and of animals, artifacts, the body, plants and substances.
PEOPLE, FOODS, THINGS = "18", "13", ("05", "06", "08", "20", "27")

# How a British or variant spelling may become the American one. Each is only ever applied to
# a word that SCOWL lists as such a spelling, and must give a word that it lists as standard.
RESPELLINGS = [
    (r"our", "or"), (r"([iy])s(?=[eai])", r"\1z"), (r"[ao]e(?![sd]?$)", "e"),
    (r"re(?=s?$|[a-z]{4})", "er"),
    (r"r(?=ed$|ing)", "er"), (r"([lpstg])\1", r"\1"), (r"(?<=[aiou])l(?!l)", "ll"),
    (r"(?<=en)c(?=e)", "s"), (r"(?<=ti)s(?=[ei])", "c"), (r"(?<=og)ue", ""), (r"mme", "m"),
    (r"(?<=[ao])u(?=l)", ""), (r"e(?=ment|abl|ing)", ""), (r"grey", "gray"), (r"ph", "f"),
    (r"ough", "ow"), (r"aught", "aft"), (r"que", "ck"), (r"sc(?=ept)", "sk"), (r"xion", "ction"),
    (r"(?<=t)te(?=s?$)", ""), (r"(?<=[co]o)s(?=[yi])", "z"), (r"(?<=[tp])y(?=[rj])", "i"),
    (r"(?<=l)lery", "ry"), (r"(?<=[rk])ey$", "y"), (r"(?<=g)h(?=[ou])", ""),
    (r"^aero", "air"), (r"(?<=t)or(?=s?$)", "er"), (r"able", "ible"), (r"(?<=og)u(?=ed|ing)", ""),
]  # fmt: skip
ODD_SPELLINGS = """aeroplane:airplane aluminium:aluminum axe:ax chilli:chili disc:disk
doughnut:donut gaol:jail kerb:curb liquorice:licorice mollusc:mollusk moustache:mustache
pyjama:pajama pyjamas:pajamas speciality:specialty titbit:tidbit whiskey:whisky
carburettor:carburetor
yoghurt:yogurt barbeque:barbecue advisor:adviser artefact:artifact cheque:check grey:gray
tyre:tire hallo:hello doggie:doggy
racquet:racket chequers:checkers filet:fillet
plough:plow mum:mom programme:program metre:meter storey:story"""
ODD_PLURALS = "bacteria:bacterium dice:die passersby:passerby criteria:criterion pence:penny"
ODD_SHORT_FORMS = """bicycle:bike television:tv television:telly barbecue:bbq vegetable:veggie
vegetable:veg microphone:mic refrigerator:fridge telephone:phone airplane:plane pajama:pj
motorcycle:motorbike grandmother:grandma grandmother:granny grandfather:grandpa doctor:dr
technician:tech crocodile:croc alligator:gator dinosaur:dino tyrannosaurus:trex mayonnaise:mayo
mathematics:maths saint:st mount:mt mister:mr christmas:xmas hamburger:burger helicopter:copter
representative:rep cocacola:coke application:app champion:champ chocolate:choc"""


def describe_words() -> dict[str, str]:
    """Each word's rarity (0 if it is never in lower case), then the tags that lexicon.py names."""
    rarities: dict[str, int] = {}
    tags: dict[str, set[str]] = defaultdict(set)
    for dialect, kind, rarity, entry in scowl():
        word = plain(entry)
        if entry[0].isupper():
            tags[word].add("p" if rarity <= 6 else "q")
        elif kind != "abbreviations" or rarity <= 5:
            doubtful = dialect.endswith(("variant_2", "variant_3"))
            rarities[word] = min(max(rarity, 7 * doubtful), rarities.get(word, 9))
    for part, topic, named, names, _ in synsets():
        for name in names:
            words = split_words(name)
            if len(words) > 1:
                if named and topic == PEOPLE and name.split()[-1][0].isupper():
                    tags[words[-1]].add("s")
            elif name[0].islower():
                tags[words[0]].add(part[0])
            elif named:
                tags[words[0]].add("i")
            else:
                tags[words[0]].add("A" if part == "adj" else "N")
    for name, senses in noun_senses().items():
        topics = [sense.topic for sense in senses if name in sense.names]
        if name.isalpha() and topics:
            tags[name].update(meaning(topics))
    return {w: f"{rarities.get(w, 0)}{''.join(sorted(tags[w]))}" for w in {*rarities, *tags} if w}


def meaning(topics: list[str]) -> str:
    """A noun's tag, from the topics of its senses. A cake is a block first, and a peach a tree."""
    if topics[0] == FOODS or (FOODS in topics[:3] and topics[0] in THINGS):
        return "f"
    return "t" if topics[0] in THINGS else "w" if topics[0] == PEOPLE else ""


def pairs(text: str) -> list[tuple[str, str]]:
    return [(pair.split(":")[0], pair.split(":")[1]) for pair in text.split()]


def respellings(word: str) -> set[str]:
    return {
        word[: found.start()] + found.expand(new) + word[found.end() :]
        for old, new in RESPELLINGS
        for found in re.finditer(old, word)
    }


def spellings() -> dict[str, str]:
    standard: dict[str, tuple[bool, int]] = {}
    others = set()
    for dialect, _, rarity, entry in scowl():
        if not entry.islower():
            continue
        if dialect in ("english", "american"):
            rank = (dialect != "american", rarity)
            standard[plain(entry)] = min(rank, standard.get(plain(entry), rank))
        elif not dialect.endswith("3"):
            others.add(plain(entry))
    found = {}
    for word in others:
        if word in standard and (not standard[word][0] or standard[word][1] <= 5):
            continue  # an everyday word in its own right
        near = {word}
        for _ in range(3):
            near = {other for form in near for other in respellings(form)} - {word}
            known = [other for other in near if other in standard and other[0] == word[0]]
            # Short obscure words resemble each other by chance.
            if known := [other for other in known if standard[other][1] <= 6 or len(other) > 7]:
                found[word] = min(known, key=lambda other: (standard[other], other))
                break
    # A word that only Britain uses and one that only America uses, spelt nearly alike.
    british = {
        plain(e)
        for dialect, _, rarity, e in scowl()
        if dialect == "british" and rarity <= 6 and e.islower()
    }
    american = sorted(
        word for word, (shared, rarity) in standard.items() if not shared and rarity <= 6
    )
    for word in sorted(british - set(found) - set(standard)):
        close = process.extractOne(
            word, american, scorer=OSA.distance, score_cutoff=1 + (len(word) > 4)
        )
        if close and sound(close[0]) == sound(word):
            found[word] = close[0]
    found |= dict(pairs(ODD_SPELLINGS))
    # Follow chains to their end, so that every spelling of a word has the same entry.
    ends = {word: found.get(other, other) for word, other in found.items()}
    return {word: end if end != word else min(word, found[word]) for word, end in ends.items()}


def irregular_plurals() -> Iterator[tuple[str, str]]:
    yield from pairs(ODD_PLURALS)
    for line in (WORDNET / "noun.exc").read_text().splitlines():
        plural, *singulars = line.split()
        if plural.isalpha():
            yield from ((plural, one) for one in singulars if one.isalpha() and one != plural)


def short_forms(words: dict[str, str]) -> Iterator[tuple[str, str]]:
    """Synonyms of which one is the start of the other: hippo, grizzly."""
    yield from pairs(ODD_SHORT_FORMS)
    for part, _, named, names, _ in synsets():
        forms = {plain(name) for name in names if part == "noun" and not named and name.islower()}
        for short in forms:
            for long in forms if len(short) >= 3 and short in words else ():
                ending = long.removeprefix(short)
                derived = re.fullmatch(
                    r".?(ings?|(ful)?ness|ful|er|ment|age|ance|ity|ship|ism|ation)", ending
                )
                grower = ending in ("tree", "bush", "plant", "vine")
                if ending != long and len(ending) >= 3 and not derived and not grower:
                    yield long, short


def write(name: str, rows: Iterable[tuple[str, str]]) -> None:
    by_key = defaultdict(set)
    for key, value in rows:
        by_key[key.replace(" ", "")].add(value.replace(" ", ""))
    text = "\n".join(sorted(f"{key} {','.join(sorted(found))}" for key, found in by_key.items()))
    (LISTS / f"{name}.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
    print(f"{name}: {text.count(chr(10)) + 1:,} lines")


if __name__ == "__main__":
    described = describe_words()
    familiar = {word for word, entry in described.items() if not FAMILIAR.isdisjoint(entry)}
    write("words", ((word, described[word]) for word in familiar))
    write("rare-words", ((word, described[word]) for word in described.keys() - familiar))
    write("spellings", spellings().items())
    write("plurals", irregular_plurals())
    write("short-forms", short_forms(described))
    write("phrases", phrases())
    write("aliases", aliases())
    write("people", people())
    write("letters", count_runs({*described, *dict(people())}).items())
