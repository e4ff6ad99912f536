"""One person's name as people write it, apart from the bullets, addresses and notes around it."""

import re
from typing import NamedTuple

from scatterkit.base import limits
from scatterkit.words import lexicon
from scatterkit.words.text import fold

_BULLETS = "•◦▪▫‣⁃●○■□➢➤✓✔☐☑☒\uf0a7\uf0b7\uf0d8\uf0fc"  # the last four are Word's
_MARK = re.compile(
    rf"(?:[{_BULLETS}·]|[-–—*+] |[-–—](?=[^\W\d])|o\t|\[[ xX]?\]|#?\d+\t|#\d+ |\(\d+\)"
    r"|\d{1,4}(?:[.)](?!\d)| ?[-–:] |\ufe0f?\u20e3)|\(?[a-z]\)|[a-z]\.\t)\s*"
)
LATER_MARK = re.compile(rf"\s(?:[{_BULLETS}·]|\d{{1,3}}[.)](?= \w))")
_ADDRESS = r"<?(?:mailto:)?[^\s<>,;()\[\]]{1,64}@[^\s<>,;()\[\]]+\.\w+>?"
_FORM = r"(?:year|yr|grade|class|form|age|klasse|classe|curso)\.? ?\d\w*"
_ASIDE = re.compile(
    rf"(?i)[(\[]{_ADDRESS}[)\]]|{_ADDRESS}|\+?\(?\d[\d ()-]{{7,}}\d|(?<=\s)(?:{_FORM}|\+ ?\d)$"
    rf"|\({_FORM}\)$"
    r"|\s(?:\((?!\w\.?\))[^()]*\)|\[[^\[\]]*\])$|\s[-–—]+\s.*"  # but Sam (B) is a name
)
_DETAIL = re.compile(
    rf"(?i){_FORM}|\d+(?:th|st|nd|rd) grade|[\W\d_]*|\w?\d+\w?|{_ADDRESS}|\(.*\)|(he|she|they)/\w+"
)
_SUFFIX = re.compile(r"(?i)([js]n?r|ii|iii|iv|ph\.?d|m\.?d|[omc]be|esq)\.?")
_PICTURES = re.compile("[\u2600-\u27bf\u2b50\ufe0f\U0001f000-\U0001faff]\u200d?")
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")

# What the letters of a Mac's or a Central European file turn into in Windows-1252.
_GARBLED = re.compile(
    # A sign inside a word: Zo‘, £ukasz, Sof’a.
    r"[ƒˆ˜¹³¼½¾¿¡¯¥‡†‰‹›‚¦§¨¬±µ¶¸×÷¤¢]|[£€™•…„–—][a-z]|[a-z][‘“•„]|[a-z]”[a-z]|[a-z]—(?!\w)"
    r"|\w{3}’(?!s\b)[a-z]"
    # A letter in the wrong case: JosŽ, MŸller, çlvarez.
    r"|[a-z][ŽŠŸŒÕ]|[A-Z][ŽŠŸŒ][a-z]|Õ[A-Z][a-z]|\b[çêî][a-z]"
    # Letters that no Western name has together: Bjšrn, Jiøí, Kovaèiæ, Gyõzõ.
    r"|[^\Waeiouyáéíóú]š[^\Waeiouáí]|[aJN]œ|[œŒ](?:[kcw]|\b)|[øØ][íá]|[aá]ø\b|\wì[jkrctmdpž]"
    r"|[èÈ][kíáieu]|[íá]è|i[èæ]\b|ñ(?:[sc]|\b)|ê[dg]|òk|\bÏ|zõ|õ\b|zû|dûs"
)


class WrittenName(NamedTuple):
    name: str
    aside: str = ""  # what stood beside it


def unmarked(text: str) -> tuple[str, bool]:
    """The text without its bullet or number, and whether it had one."""
    text = bare = _INVISIBLE.sub("", text).strip()
    while mark := _MARK.match(bare):
        bare = bare[mark.end() :]
    return bare, bare != text


def name_in(text: str) -> WrittenName:
    """`Ada Okoro` of `**Ada Okoro** (Year 6) <ada@example.org>`."""
    if len(text) > 3 * limits.TEXT_LENGTH:  # many names, or none
        return WrittenName(text)
    name, asides = " ".join(_PICTURES.sub("", text).split()), []
    name = re.sub(rf"(?i)^({_FORM})\s*[-–—:]\s*(.+)", r"\2 (\1)", name)
    while found := _ASIDE.search(name):
        asides.append(found[0].strip(" -–—()[]<>"))
        name = f"{name[: found.start()].strip()} {name[found.end() :].strip()}".strip(" ,:-–—")
    name = re.sub(r"""^(\*\*|["'*_`])([^"]+)\1$""", r"\2", name)
    # But B. keeps its stop.
    if re.search(r"\w[a-z][.!]$", name) and not is_suffix(name.split()[-1]):
        name = name[:-1]
    return WrittenName(name, ", ".join(reversed(asides)))


def is_detail(text: str) -> bool:
    """A number, an address or a school year, which no name is."""
    return len(text) <= limits.TEXT_LENGTH and bool(_DETAIL.fullmatch(text.strip()))


def is_suffix(text: str) -> bool:
    return bool(_SUFFIX.fullmatch(text.strip()))


def is_given_name(text: str) -> bool:
    return fold(text) in lexicon.written("given")


def starts_with_a_given_name(text: str) -> bool:
    if text[:1].islower() and not text.islower():  # van der Berg
        return False
    first = re.match(r"\W*([^\W\d_]+)", fold(text))
    return bool(first and is_given_name(first[1]))


def turned_round(name: str) -> str:
    """`Okoro, Ada` as `Ada Okoro`, and `King, Martin, Jr.` as `Martin King Jr.`."""
    parts = [part.strip() for part in name.split(",") if part.strip()]
    names = [part for part in parts if not is_suffix(part)]
    if len(names) != 2:
        return name
    return " ".join([*reversed(names), *filter(is_suffix, parts)])


def is_garbled(name: str) -> bool:
    return bool(_GARBLED.search(name))
