"""What can be told of an answer from its spelling and its likeness, and of a sheet from those."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from scatterkit.base.translation import phrase
from scatterkit.game.rules import HouseRules, Spelling
from scatterkit.game.tables import Turn
from scatterkit.game.verdicts import Status, Verdict
from scatterkit.words.answer import Answer
from scatterkit.words.compare import MISSPELLING, compare
from scatterkit.words.spelling import Kind, is_an_unheard_of_person, misspelling, spelt

MASH = "it is not spelt like any word or name"
UNKNOWN = "it is in none of the word lists"
UNLIKELY = "it is very unlike the clue and the other answers to this card"
SHEET = "much of this sheet is unknown words or names, follows a formula, or is unlike the clues"
_NOT_A_WORD = Verdict(Status.NOT_A_WORD, 0, phrase("It is no word or name"))
_FEWEST, _SHARE = 6, 0.4  # of a sheet's answers, if so many are no known words
_OFTEN = 3  # times that one list has the same last word


def fault_in(
    answer: Answer, rules: HouseRules, beside: Iterable[Answer] = ()
) -> tuple[Verdict, str] | None:
    """What voids the answer unless a ruling accepts it, and why a judge should look, if so."""
    if spelt(answer) == Kind.MASH:
        return _NOT_A_WORD, MASH
    if rules.spelling == Spelling.COUNTS and (wrong := misspelling(answer)):
        # Orka is nearest to okra, but beside an opponent's Orca it is that.
        alike = (one.text for one in beside if one.familiar and _is_meant(one, answer))
        meant = min(map(str.lower, alike), default=wrong.meant)
        reason = phrase('Spelling counts, and it should be "{answer}"', answer=meant)
        why = "" if wrong.sure else f'it looks like a misspelling of "{meant}"'
        return Verdict(Status.MISSPELT, 0, reason), why
    return None


def _is_meant(right: Answer, wrong: Answer) -> bool:
    found = compare(right, wrong)
    return bool(found and found.why == MISSPELLING)


def is_unknown(answer: Answer) -> bool:
    return not answer.familiar and spelt(answer) >= Kind.UNKNOWN


def with_doubted_sheets(turns: Sequence[Turn], parse: Callable[[str], Answer]) -> Sequence[Turn]:
    """A sheet is one player's answers in one round."""
    sheets = defaultdict[tuple[str, str], list[list[str]]](list)
    for turn in turns:
        for player, lines in turn.lists.items():
            sheets[turn.round, player].append([line.text for line in lines if len(line.text) > 1])
    doubted = [sheet for sheet, lists in sheets.items() if _is_doubtful(lists, parse)]
    if not doubted:
        return turns
    return [
        replace(turn, doubted=turn.doubted | {p for label, p in doubted if label == turn.round})
        for turn in turns
    ]


def _is_doubtful(lists: Sequence[Sequence[str]], parse: Callable[[str], Answer]) -> bool:
    """An honest sheet is cleared by its first cards, and with no look at any spelling."""
    suspect = sum(map(len, lists))
    enough, unfamiliar = max(_FEWEST, _SHARE * suspect), list[Answer]()
    for texts in lists:
        if suspect < enough:
            return False
        answers = [*map(parse, texts)]
        cheap = _by_formula(answers)
        others = [answer for answer in answers if not answer.familiar and answer not in cheap]
        suspect -= len(answers) - len(cheap) - len(others)
        unfamiliar += others
    return suspect >= enough and suspect - sum(not is_unknown(a) for a in unfamiliar) >= enough


def _by_formula(answers: Sequence[Answer]) -> list[Answer]:
    """What takes no knowledge: Pink thing, Metal thing and Gold thing; or Colin Carter."""
    phrases = [one for one in answers if len(one.words) > 1 and one.words[-1].isalpha()]
    endings = [one.words[-1] for one in phrases]
    return [
        one
        for one in phrases
        if endings.count(one.words[-1]) >= _OFTEN
        or (one.initials == one.initial * 2 and is_an_unheard_of_person(one))
    ]
