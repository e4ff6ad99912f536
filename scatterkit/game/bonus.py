"""The alliteration bonus: how much, and whether the answer is a name that earns it."""

from typing import NamedTuple

from scatterkit.game.cards import Card
from scatterkit.game.rules import Bonus, HouseRules, NameTest
from scatterkit.game.rulings import Call, Ruling
from scatterkit.words.answer import Answer
from scatterkit.words.names import capitalised, guess_name


class Naming(NamedTuple):
    is_name: bool
    because: str
    doubt: str = ""  # why a judge should look
    sure: bool = False


def bonus_for(answer: Answer, letter: str, rules: HouseRules) -> int:
    """The bonus that the answer earns if it is a name."""
    if rules.bonus == Bonus.OFF:
        return 0
    further = max(0, answer.initials.count(letter) - 1)
    return further if rules.bonus == Bonus.PER_WORD else min(further, 1)


def naming(
    answer: Answer, letter: str, card: Card, ruling: Ruling | None, rules: HouseRules
) -> Naming:
    if rules.names == NameTest.ALL:
        return Naming(True, "every answer may earn it here")
    if ruling:
        is_name = ruling.call == Call.NAME
        return Naming(is_name, "ruled a name" if is_name else "ruled not a name")
    guessing = card.proper is None and rules.names == NameTest.GUESS
    if answer.ticked:
        if card.proper is False:
            return Naming(True, "ticked as a name", "ticked as a name, on a card that has none")
        if guessing and not guess_name(answer, card.clue).is_name:
            return Naming(
                True, "ticked as a name", "ticked as a name, but it looks like a common phrase"
            )
        return Naming(True, "ticked as a name")
    if card.proper is not None:
        return Naming(
            card.proper, f"{'every' if card.proper else 'no'} answer to this card is a name"
        )
    if guessing:
        is_name, sure = guess_name(answer, card.clue)
        what = "a name" if is_name else "a common phrase"
        looks = f"not ticked, {'but' if is_name else 'and'} it looks like {what}"
        return Naming(is_name, f"taken to be {what}", looks, sure)
    if rules.names == NameTest.CAPITALS:
        is_name = capitalised(answer, letter, rules.articles)
        return Naming(is_name, "capitalised as a name" if is_name else "not capitalised as a name")
    return Naming(False, "not ticked as a name")
