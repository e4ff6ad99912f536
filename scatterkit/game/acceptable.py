"""What can be told of an answer from its spelling and its likeness, and of a sheet from those."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace

from scatterkit.base.translation import phrase
from scatterkit.game.rules import HouseRules, Spelling
from scatterkit.game.tables import Turn
from scatterkit.game.verdicts import Status, Verdict
from scatterkit.words.answer import Answer
from scatterkit.words.spelling import Kind, misspelling, spelt

MASH = "it is not spelt like any word or name"
UNKNOWN = "it is in none of the word lists"
UNLIKELY = "it is very unlike the clue and the other answers to this card"
SHEET = "much of this sheet is made of unknown words, or is unlike the clues"
_NOT_A_WORD = Verdict(Status.NOT_A_WORD, 0, phrase("It is no word or name"))
_FEWEST, _SHARE = 6, 0.4  # of a sheet's answers, if so many are no known words


def fault_in(answer: Answer, rules: HouseRules) -> tuple[Verdict, str] | None:
    """What voids the answer unless a ruling accepts it, and why a judge should look, if so."""
    if spelt(answer).kind == Kind.MASH:
        return _NOT_A_WORD, MASH
    if rules.spelling == Spelling.COUNTS and (wrong := misspelling(answer)):
        reason = phrase('Spelling counts, and it should be "{answer}"', answer=wrong.meant)
        why = "" if wrong.sure else f'it looks like a misspelling of "{wrong.meant}"'
        return Verdict(Status.MISSPELT, 0, reason), why
    return None


def is_unknown(answer: Answer) -> bool:
    return not answer.familiar and spelt(answer).kind >= Kind.UNKNOWN


def with_doubted_sheets(turns: Sequence[Turn], parse: Callable[[str], Answer]) -> Sequence[Turn]:
    """A sheet is one player's answers in one round."""
    sheets = defaultdict[tuple[str, str], list[Answer]](list)
    for turn in turns:
        for player, lines in turn.lists.items():
            sheets[turn.round, player] += [parse(line.text) for line in lines if len(line.text) > 1]
    doubted = [sheet for sheet, answers in sheets.items() if _is_doubtful(answers)]
    if not doubted:
        return turns
    return [
        replace(turn, doubted=turn.doubted | {p for label, p in doubted if label == turn.round})
        for turn in turns
    ]


def _is_doubtful(answers: Sequence[Answer]) -> bool:
    enough = max(_FEWEST, _SHARE * len(answers))
    unfamiliar = [answer for answer in answers if not answer.familiar]  # far quicker to tell
    return len(unfamiliar) >= enough and sum(map(is_unknown, unfamiliar)) >= enough
