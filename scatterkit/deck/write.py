"""Cards as YAML that a person can go on editing."""

from collections.abc import Iterable

from scatterkit.base.yamlfile import quoted
from scatterkit.game.cards import Card

_ADVICE = """\
# A scatterkit deck. `scatterkit deck check` finds slips and rates each card.
#
# category  Its letters are the key letters. Five to twelve work best; spaces are skipped.
# clue      Read out to the room. It needs an answer for every letter of the category.
#           Keep the quotes if it has a # or a : in it.
# proper    true if every answer is a name or title, false if none is, left out if it varies.
#
# For cards that are not in English, add a line such as `language: fr` under the name.
"""
STARTER = (
    Card("School Bag", "Something carried to lessons"),
    Card("Famous Face", "Somebody known the world over", proper=True),
    Card("Toolshed", "Something for mending or making", proper=False),
)


def deck_yaml(name: str, cards: Iterable[Card]) -> str:
    return f"{_ADVICE}\nname: {quoted(name)}\ncards:\n{cards_yaml(cards)}"


def cards_yaml(cards: Iterable[Card]) -> str:
    lines = []
    for card in cards:
        lines += [f"  - category: {quoted(card.category)}", f"    clue: {quoted(card.clue)}"]
        if card.proper is not None:
            lines.append(f"    proper: {str(card.proper).lower()}")
        for key, texts in (("tags", card.tags), ("answers", card.answers)):
            if texts:
                lines.append(f"    {key}: [{', '.join(map(quoted, texts))}]")
    return "".join(f"{line}\n" for line in lines)
