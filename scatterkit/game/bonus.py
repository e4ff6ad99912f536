"""The alliteration bonus: how much, and whether the answer is a name that earns it."""

from typing import NamedTuple

from scatterkit.base.translation import phrase
from scatterkit.game.cards import Card
from scatterkit.game.rules import Bonus, HouseRules, NameTest
from scatterkit.game.rulings import Call, Ruling
from scatterkit.words.answer import Answer
from scatterkit.words.names import capitalised, guess_name, is_everyday

_TICKED = phrase("ticked as a name")


class Naming(NamedTuple):
    is_name: bool
    because: str
    doubt: str = ""  # why a judge should look
    sure: bool = False


def bonus_for(answer: Answer, letter: str, rules: HouseRules) -> int:
    """The bonus that the answer earns if it is a name."""
    further = answer.initials.count(letter) - 1
    if further < 1 or rules.bonus == Bonus.OFF:
        return 0
    return further if rules.bonus == Bonus.PER_WORD else 1


def naming(
    answer: Answer, letter: str, card: Card, ruling: Ruling | None, rules: HouseRules
) -> Naming:
    if rules.names == NameTest.ALL:
        return Naming(True, phrase("every answer may earn it here"))
    if ruling:
        is_name = ruling.call == Call.NAME
        return Naming(is_name, phrase("ruled a name") if is_name else phrase("ruled not a name"))
    guessing = card.proper is None and rules.names == NameTest.GUESS
    if answer.ticked:
        if card.proper is False:
            return Naming(True, _TICKED, "ticked as a name, on a card that has none")
        if guessing and not guess_name(answer, card.clue).is_name:
            return Naming(True, _TICKED, "ticked as a name, but it looks like a common phrase")
        return Naming(True, _TICKED)
    if card.proper:
        return Naming(True, phrase("every answer to this card is a name"))
    if card.proper is False:
        return Naming(False, phrase("no answer to this card is a name"))
    if guessing:
        is_name, sure = guess_name(answer, card.clue)
        what = "a name" if is_name else "a common phrase"
        looks = f"not ticked, {'but' if is_name else 'and'} it looks like {what}"
        taken = phrase("taken to be a name") if is_name else phrase("taken to be a common phrase")
        return Naming(is_name, taken, looks, sure or (not is_name and is_everyday(answer)))
    if rules.names == NameTest.CAPITALS:
        if capitalised(answer, letter, rules.articles):
            return Naming(True, phrase("capitalised as a name"))
        return Naming(False, phrase("not capitalised as a name"))
    return Naming(False, phrase("not ticked as a name"))
