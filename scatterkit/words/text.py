"""Text without the differences that come from the keyboard."""

import re
import unicodedata

# Letters whose accent Unicode does not treat as one, and marks that join rather than part.
_FOLDED = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "’": "'"}
    | {"‘": "'", "ʼ": "'", "ʻ": "'", "`": "'"}
    | dict.fromkeys("\u00ad\u200b\u200c\u200d\u2060\ufeff\ufe0f")
    | dict.fromkeys(map(chr, range(0x300, 0x370)))
)
# The vowel signs of Indic and Thai scripts, and Japanese voicing, are part of their words.
_AND = re.compile(r"(?<=\w)(?:\W*?&(?=\W*\w)| \+ (?=\w)|(?<=\w\w)[ -]n[ -](?=\w\w))")
_WORD = re.compile(r"(?:[^\W_]|[\u0900-\u0963\u0981-\u0eff\u3099\u309a])+")
NUMBER_WORDS = tuple(
    """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen twenty""".split()
)
# Words that only join others, and that a name's initials leave out.
LINKS = frozenset("""a an and the of in on for to with at by from de la con""".split())


def fold(text: str) -> str:
    """Lower case, no accents, one kind of apostrophe."""
    if text.isascii():
        return text.lower().replace("`", "'")
    text = re.sub("[™®©]", "", text.replace("´", "'"))
    return unicodedata.normalize("NFKD", text).casefold().translate(_FOLDED)


def spelt_out(text: str) -> str:
    """Folded, with no apostrophes, and with "and" for &, + and 'n'."""
    return _AND.sub(" and ", fold(text).replace("'", "")).replace("(s)", "s")


def split_words(text: str) -> list[str]:
    """Folded words. Hyphens, dots and slashes part them; apostrophes don't."""
    text = spelt_out(text)
    if "," in text:
        text = re.sub(r"(?<=\d),(?=\d{3}\b)", "", text)
    return _WORD.findall(text)


def joined(words: "list[str] | tuple[str, ...]") -> str:
    """Words with no spacing, except between numbers: 1.5 is not 15."""
    text = "".join(words)
    if text.isalpha():
        return text
    return re.sub(r"(?<!\d) | (?!\d)", "", " ".join(words))


def accented_words(text: str) -> list[str]:
    """Runs of letters, just as they were typed."""
    return re.findall(r"[^\W\d_]+", unicodedata.normalize("NFC", text))


def slug(title: str) -> str:
    """For a file's name."""
    return "-".join(re.findall(r"[^\W_]+", fold(title)))[:50]
