"""Singular and plural."""

import re

from scatterkit.words import lexicon

# Words that only look like the plural of a shorter one.
_LOOK_ALIKES = frozenset(
    """news mars wales physics lens species series summons corps chaos canvas bias gas yes his its
    has was does as is us this thus hers ours yours theirs besides towards sometimes perhaps always
    mews lees ides ares pas sos dos cos manes mores pubes aids ems james jones thames hades paris
    texas kansas athens naples leeds rhodes andes moses thebes cannes hermes atlas alias pathos
    cosmos tennis polis iris asbestos measles mumps herpes rabies diabetes mrs gps cola
    brae""".split()
)
# True plurals with a meaning of their own.
_OWN_MEANING = frozenset(
    """glasses spectacles arms goods customs manners shorts briefs boxers trunks tights slacks
    pants drawers braces shades sweats scrubs trainers flats jeans irons spirits woods greens blues
    grounds quarters works waters sands airs looks pains means savings damages contents effects
    premises provisions remains riches scales compasses marbles darts draughts drafts checkers
    dominoes bowls jacks rounders skittles billiards fries hives shingles piles bangs bellows
    bitters grits ashes forces odds goggles shears windows queens politics economics ethics
    mechanics statistics graphics classics acoustics athletics electronics gymnastics aerobics
    ceramics genetics mathematics media opera data agenda stamina dice pence peoples guts nerves
    bowels""".split()
)

_REGULAR = [("s", ""), ("es", ""), ("ies", "y"), ("zzes", "z"), ("sses", "s")]
_IRREGULAR_ENDINGS = [
    ("men", "man"), ("people", "person"), ("children", "child"), ("mice", "mouse"),
    ("geese", "goose"), ("teeth", "tooth"), ("feet", "foot"), ("lice", "louse"), ("oxen", "ox"),
    ("ives", "ife"), ("lves", "lf"), ("aves", "af"), ("ae", "a"), ("eaux", "eau"), ("yses", "ysis"),
    ("oses", "osis"), ("itides", "itis"),
]  # fmt: skip
_ENDINGS = tuple(ending for ending, _ in _IRREGULAR_ENDINGS)
_PLURAL_ENDINGS = ("s", *_ENDINGS)
_NOT_COMPOUNDS = re.compile(r"(a|o|se|hy|ye|car|ra|sta|ru|lu|acu|bitu)men|(po|s|a|ma|sp|cha)lice")
_NOUNS = lexicon.NOUN + lexicon.CAPITALISED_NOUN


def singulars(word: str) -> tuple[str, ...]:
    """What the word may be the plural of, likeliest first."""
    if not word.endswith(_PLURAL_ENDINGS) and word not in lexicon.table("plurals"):
        return ()
    if word in _LOOK_ALIKES or (word in lexicon.written("given") and lexicon.rarity(word) > 6):
        return ()
    found = list(lexicon.values("plurals", word))
    if word.endswith(_ENDINGS) and not _NOT_COMPOUNDS.fullmatch(word):
        stems = [word[: -len(end)] + new for end, new in _IRREGULAR_ENDINGS if word.endswith(end)]
        found += [stem for stem in stems if lexicon.has(stem, _NOUNS) or not lexicon.entry(word)]
    if word[-1] == "s" and len(word) > 2:
        found += _regular_singulars(word)
    if word.endswith(("mens", "childrens")) and word[:-1] in found:  # men's hats
        found[:0] = singulars(word[:-1])
    return tuple(dict.fromkeys(found))


def _regular_singulars(word: str) -> list[str]:
    if word.endswith("ss"):
        return []
    stems = [word[: -len(end)] + new for end, new in _REGULAR if word.endswith(end)]
    if word.endswith("es") and not re.search(r"(s|x|z|ch|sh|o|li|mi|ni)es$", word):
        stems.remove(word[:-2])  # planes are not plans
    stems = [stem for stem in stems if len(stem) > 1]
    listed = sorted(filter(lexicon.entry, stems), key=lexicon.rarity)
    if not listed:
        return stems if lexicon.rarity(word) > 6 else []
    best = listed[0]
    if lexicon.rarity(best) > 6 and _is_singular(word):
        return []  # cactus, Paris
    return [stem for stem in listed if stem == best or lexicon.rarity(stem) <= 6]


def _is_singular(word: str) -> bool:
    return word.endswith(("us", "is")) and lexicon.has(word, lexicon.NOUN + lexicon.NAMED_THING)


def is_plain_plural(plural: str, singular: str) -> bool:
    """Whether it surely means no more than several of them."""
    if plural in _OWN_MEANING:
        return False
    if lexicon.rarity(plural) > 6 and lexicon.has(plural, lexicon.NAMED_THING):
        return False  # Williams
    if lexicon.has(singular, _NOUNS) or singular in lexicon.written("modern"):
        return True
    return lexicon.rarity(singular) <= 6 and lexicon.rarity(plural) <= 6
