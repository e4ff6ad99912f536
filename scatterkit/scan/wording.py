"""A spelling as it is shown: with the spaces, accents, figures and hyphens that were seen."""

from collections.abc import Iterator, Sequence
from statistics import median

from rapidfuzz.distance import Levenshtein

from scatterkit.scan.recogniser import Recognised
from scatterkit.words.language import Language
from scatterkit.words.text import LINKS
from scatterkit.words.vocabulary import vocabulary_of

_WIDER = 0.25  # of the writing's height: by how much a sure space exceeds the usual gap


def words_of(recognised: Recognised, letters: str, language: Language) -> list[str]:
    """Capitals may all stand apart, so a narrow gap is a space only between two real words."""
    commonness = vocabulary_of(language.code).commonness
    gaps = dict(_gaps(recognised, letters))
    if not gaps or commonness(letters) > 0.6:
        return [letters]

    def worth(start: int, end: int) -> float:
        word = letters[start:end]
        short = len(word) < 3 and word not in LINKS | language.article_words and word.isalpha()
        real = not short and (commonness(word) > 0.6 or len(word) < 3)
        return len(word) * real - 3 * short - 2 * (not real) + (3 if gaps.get(start) else -2.5)

    best: dict[int, tuple[float, list[str]]] = {0: (0, [])}
    for end in sorted({*gaps, len(letters)}):
        best[end] = max(
            (score + worth(at, end), [*words, letters[at:end]])
            for at, (score, words) in best.items()
        )
    words = best[len(letters)][1]
    if words[0] in language.article_words and words[1:] and not commonness(words[1]):
        return ["".join(words[:2]), *words[2:]]  # a stray A would change the first letter
    return words


def alliterating(recognised: Recognised, letters: str, language: Language) -> str:
    """Roadrunner as Road Runner, if there is a gap just there: it would make a bonus."""
    commonness = vocabulary_of(language.code).commonness
    for at, sure in _gaps(recognised, letters):
        words = letters[:at], letters[at:]
        plausible = sure or all(commonness(word) > 0.6 for word in words)
        if letters[at] == letters[0] and min(map(len, words)) > 2 and plausible:
            return as_written(recognised, words)
    return ""


def as_written(recognised: Recognised, words: Sequence[str]) -> str:
    """Each letter that stands as it was seen is shown as it was written."""
    shown = list("".join(words))
    for block in Levenshtein.editops(recognised.spelling, "".join(words)).as_matching_blocks():
        seen = recognised.letters[block.a : block.a + block.size]
        shown[block.b : block.b + block.size] = [letter.written for letter in seen]
    text = ""
    for word in words:
        written = "".join(shown[: len(word)])
        stray = len(word) > 3 and sum(map(str.isdecimal, written)) == 1  # the 0 of ENZ0
        text += (word if stray else written).capitalize()
        text += "" if text.endswith(("-", "'")) and not word.endswith("s") else " "
        del shown[: len(word)]
    return text.rstrip(" -")


def _gaps(recognised: Recognised, letters: str) -> Iterator[tuple[int, bool]]:
    """Where in these letters a space was seen, and whether it is surely one."""
    spaces = [(at, seen) for at, seen in enumerate(recognised.letters) if at and seen.space > 0.3]
    if not spaces:
        return
    usual = median(seen.gap for seen in recognised.letters[1:])
    blocks = Levenshtein.opcodes(recognised.spelling, letters)
    for at, seen in spaces:
        block = next(b for b in blocks if b.src_start <= at < b.src_end)
        cut = min(block.dest_end, block.dest_start + at - block.src_start)
        if 0 < cut < len(letters):
            yield cut, bool(seen.space > 0.8 and seen.gap > usual + _WIDER)
