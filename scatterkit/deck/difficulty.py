"""How hard a card is to fill, and whether a round's cards can reach the target."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scatterkit.base.problems import Findings
from scatterkit.base.translation import counted, listing
from scatterkit.deck.samples import KeyLetter, key_letters, spoken, unfilled
from scatterkit.game.cards import Card
from scatterkit.game.rules import HouseRules, Span, Unfinished
from scatterkit.words.dictionary import dictionary_of
from scatterkit.words.language import Language

LEVELS = ("easy", "medium", "hard", "unchecked")

# How few English words begin with each letter. The rest count 0.
_RARITY = dict(zip("xqzyukjvione", (8, 5, 5, 3, 2, 2, 2, 1, 1, 1, 1, 1), strict=True))
_USUAL_SHARE = 0.016  # of a dictionary; a letter that begins half as many words counts 2
_PLENTY = 3  # spare samples, which show that a rare letter is no trouble for this clue
_MEDIUM, _HARD = 0.65, 1.1
_BEST_SHARE = 0.75  # of the slots: blanks and duplicates take the rest, even from a winner


class Rating(NamedTuple):
    level: str
    reason: str


def difficulty(card: Card) -> Rating:
    language = spoken(card.language)
    letters = key_letters(card, language)
    rarity = {k.letter: _rarity(k, language) for k in letters}
    repeats = sum(k.slots * (k.slots - 1) // 2 for k in letters)
    burden = (sum(rarity[k.letter] * k.slots for k in letters) + repeats) / len(card.letters)
    awkward = _awkward(letters, rarity) if burden >= _MEDIUM else ""
    if not card.answers:
        return Rating("unchecked", "; ".join(filter(None, ("it has no samples", awkward))))
    if empty := unfilled(letters):
        short = listing([k.letter for k in letters if k.spare < 0], most=20)
        return Rating("hard", f"no sample for {empty} of its {len(card.letters)} slots, at {short}")
    if awkward:
        return Rating("hard" if burden >= _HARD else "medium", awkward)
    if tight := [k.letter for k in letters if not k.spare]:
        return Rating("medium", f"no spare sample for {listing(tight, most=20)}")
    return Rating("easy", "every letter has a spare sample")


def _rarity(key: KeyLetter, language: Language) -> int:
    initial = language.fold(key.letter)[:1]
    if key.spare >= _PLENTY:
        return 0
    if language.english:
        return _RARITY.get(initial, 0)
    share = dictionary_of(language.code).share_beginning_with(initial)
    return int(_USUAL_SHARE / max(share, _USUAL_SHARE / 8))


def _awkward(letters: Sequence[KeyLetter], rarity: Mapping[str, int]) -> str:
    rare = [k.letter for k in letters if rarity[k.letter] > 1]
    rare = rare or [k.letter for k in letters if rarity[k.letter]]
    reasons = [f"few words begin with {listing(rare, either=True)}"] if rare else []
    if repeated := [f"{k.slots} answers in {k.letter}" for k in letters if k.slots > 1]:
        reasons.append(f"it needs {listing(repeated)}")
    return "; ".join(reasons)


def warn_if_out_of_reach(
    rounds: Mapping[str, Sequence[Card]], rules: HouseRules, findings: Findings
) -> None:
    games = {f"Round {label}": cards for label, cards in rounds.items()}
    if rules.game == Span.ACROSS_ROUNDS:
        if len(rounds) == 1:  # the rest of the game may be still to draw
            return
        games = {"All the rounds": [card for cards in rounds.values() for card in cards]}
    for place, cards in games.items():
        slots = sum(_fillable(card, spoken(rules.language)) for card in cards)
        if rules.target and rules.target > _BEST_SHARE * slots:
            ending = "no winner" if rules.unfinished == Unfinished.NO_WINNER else "the leader's win"
            findings.warn(
                place,
                f"{counted(len(cards), 'card')} with {counted(slots, 'slot')} to fill can hardly "
                f"reach the target of {rules.target}, so expect {ending} when the cards run out.",
                f"Play more cards in a round, or lower the target to {max(1, slots // 2)}.",
            )


def _fillable(card: Card, language: Language) -> int:
    """A few samples are only examples. With one for every slot, a gap among them is real."""
    slots = len(card.letters)
    return slots - unfilled(key_letters(card, language)) if len(card.answers) >= slots else slots
