"""Cards as YAML that a person can go on editing."""

from collections.abc import Iterable, Sequence

from scatterkit.base.yamlfile import quoted
from scatterkit.game.cards import Card

_ADVICE = """\
# A scatterkit deck. `scatterkit deck check` finds slips and rates each card.
#
# category  Its letters are the key letters. Five to twelve work best; spaces are skipped.
# clue      Read out to the room. It needs an answer for every letter of the category.
#           Keep the quotes if it has a # or a : in it.
# proper    true if every answer is a name or title, false if none is, left out if it varies.
# tags      Themes, by which --tag picks cards. Tag a card `open` if almost any word will do.
# answers   Samples that fit the clue: for each letter, one more than it has slots.
#           They show that the card can be filled, and only the host sees them.
#
# For cards that are not in English, add a line such as `language: fr` under the name.
"""
STARTER = (
    Card(
        "Pet Shop",
        "An animal that people keep",
        tags=("animals",),
        answers=tuple(
            "Parrot Pony Puppy Eel Emu Tortoise Terrier Snake Spaniel Hamster Hen Owl Ox".split()
        ),
    ),
    Card("School Bag", "Something carried to lessons"),
    Card("Famous Face", "Somebody known the world over", proper=True),
    Card("Toolshed", "Something for mending or making", proper=False),
)


def deck_yaml(name: str, cards: Sequence[Card]) -> str:
    language = f"language: {quoted(cards[0].language)}\n" if cards and cards[0].language else ""
    return f"{_ADVICE}\nname: {quoted(name)}\n{language}cards:\n{cards_yaml(cards)}"


def card_lines(text: str) -> list[int]:
    """The line on which each card begins, in what `deck_yaml` wrote."""
    return [n for n, line in enumerate(text.split("\n"), 1) if line.startswith("  - category: ")]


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
