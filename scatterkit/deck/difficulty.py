"""Whether a deck will print, and how hard its cards are."""

from collections import Counter
from pathlib import Path

from scatterkit.base.problems import Findings
from scatterkit.deck.load import read_deck
from scatterkit.drawing.template import Template
from scatterkit.drawing.text import missing_glyphs
from scatterkit.game.cards import Card, Deck
from scatterkit.printing.cards import card_faults
from scatterkit.words.text import fold

# How few English words begin with each letter. The rest count 0.
_RARITY = {
    "x": 8,
    "q": 5,
    "z": 5,
    "y": 3,
    "u": 2,
    "k": 2,
    "j": 2,
    "v": 1,
    "i": 1,
    "o": 1,
    "n": 1,
    "e": 1,
}


def check_deck(path: Path, template: Template, findings: Findings) -> Deck:
    name, places = read_deck(path, findings)
    if lacking := missing_glyphs(name, template):
        findings.refuse(
            path,
            f'The font has no "{lacking}" for the name.',
            "Change it, or name another font in a template.",
        )
    for card, place in places.items():
        for cause, fix in card_faults(card, template):
            findings.refuse(place, cause, fix)
    findings.stop_if_refused()
    return Deck(name, tuple(places))


def difficulty(card: Card) -> tuple[str, str]:
    """`easy`, `medium` or `hard`, and the letters that make it so."""
    counts = Counter(fold(card.letters))
    rare = sum(_RARITY.get(letter, 0) * count for letter, count in counts.items())
    repeats = sum(count * (count - 1) // 2 for count in counts.values())
    burden = (rare + repeats) / len(card.letters)
    awkward = [
        letter.upper() + (f"×{count}" if count > 1 else "")
        for letter, count in counts.items()
        if count > 2 or _RARITY.get(letter, 0) > 1
    ]
    return "hard" if burden >= 1.1 else "medium" if burden >= 0.65 else "easy", " ".join(awkward)
