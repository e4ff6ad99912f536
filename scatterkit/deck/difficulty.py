"""How hard a card's letters are."""

from collections import Counter

from scatterkit.game.cards import Card
from scatterkit.words.text import fold

# How few English words begin with each letter. The rest count 0.
_RARITY = dict(zip("xqzyukjvione", (8, 5, 5, 3, 2, 2, 2, 1, 1, 1, 1, 1), strict=True))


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
