"""What a card's clue says about whether its answers are names."""

import re
from enum import Enum
from functools import cache

from scatterkit.words.text import fold

_NAMED = frozenset(
    """title name surname celebrity brand company character film movie song album book novel
    programme show series musical sitcom cartoon band singer actor actress author
    president superhero team club country capital city town landmark""".split()
)
_KINDS = frozenset(
    """object item food dish drink fruit vegetable ingredient flavour flavor animal creature bird
    plant flower tool job colour color clothing""".split()
)
_EVERYDAY = _KINDS | frozenset(
    """something anything thing it word adjective verb kind type part way chore activity hobby
    reason""".split()
)
# What is done with things, and not with films or songs.
_HANDLED = re.compile(
    r"\b(eat|drink|cook|pour|wear|wash|carry|hold|pack|lift|touch|use[sd]?|found|find|fits?|kept"
    r"|grows|lives|made of|smell|taste)\b"
)
_PREAMBLE = re.compile(r"^(the )?name (of )?(?=an? |any|some)")
# The subject ends here: "A word from a song" asks for a word.
_QUALIFIER = re.compile(r"[,:]| (that|which|whom?|you|of|from|in|on|at|to|with|for|about|by)\b")


class Asked(Enum):
    NAMES = "names"
    THINGS = "things"  # that can be touched, so that a title is no answer
    ANYTHING = "anything"  # mostly described in everyday words, but a title may do
    UNKNOWN = "unknown"


@cache
def asked_by(clue: str) -> Asked:
    subject = _QUALIFIER.split(_PREAMBLE.sub("", fold(clue)))[0]
    words = [word.removesuffix("s") for word in re.findall(r"[a-z]+", subject)]
    famous = "famous" in subject or "named" in subject
    if not _EVERYDAY.isdisjoint(words):
        if famous or not _NAMED.isdisjoint(words):
            return Asked.UNKNOWN
        touched = not _KINDS.isdisjoint(words) or _HANDLED.search(fold(clue))
        return Asked.THINGS if touched else Asked.ANYTHING
    # Only the last word is the noun: "A film prop" asks for no name.
    nouns = re.findall(r"([a-z]+)(?= or |\W*$)", subject)
    named = nouns and all(noun in _NAMED or noun.removesuffix("s") in _NAMED for noun in nouns)
    return Asked.NAMES if named or famous else Asked.UNKNOWN
