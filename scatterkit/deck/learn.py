"""What played games teach about a deck: more samples, and how each card really went."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from scatterkit.base.problems import Findings
from scatterkit.deck.samples import slots_of, spoken
from scatterkit.game.cards import Card, card_key
from scatterkit.game.scores import Scores
from scatterkit.game.verdicts import JudgedTurn, QuestionKind, Status
from scatterkit.words.answer import Answer
from scatterkit.words.corrections import correction, nearest_sample, other_language
from scatterkit.words.spelling import Kind, spelt


class Lesson(NamedTuple):
    card: Card  # with its new samples
    added: list[str]
    left_out: list[str]  # they stood, but are doubtful or misspelt
    lists: int
    blank_rate: float  # of all slots, as on the Cards tab
    duplicate_rate: float


def lessons(cards: Sequence[Card], events: Sequence[Scores], findings: Findings) -> list[Lesson]:
    """One for each of the cards that was played."""
    known = {card_key(card.category): card for card in cards}
    played: dict[Card, list[JudgedTurn]] = defaultdict(list)
    for scores in events:
        for judged in (judged for game in scores.games for judged in game.counted):
            dealt = judged.turn.card
            card = known.get(card_key(dealt.category))
            if card and dealt.clue and card_key(dealt.clue) != card_key(card.clue):
                cause = f'{card.category} was played with another clue ("{dealt.clue}").'
                findings.warn(scores.title, cause, "Its answers were left out.")
            elif card:
                played[card].append(judged)
    return [_lesson(card, played[card]) for card in cards if card in played]


def _lesson(card: Card, played: Sequence[JudgedTurn]) -> Lesson:
    language = spoken(card.language)
    samples = [Answer(sample, language) for sample in card.answers]
    held = {key for sample in samples for key in sample.keys}
    initials = slots_of(card.letters, language)
    stood = [one for judged in played for one in _standing(judged)]
    doubted = {one.text.casefold() for one in stood if one.doubted}
    accepted = {one.text for one in stood if one.ruled}
    added, left_out = [], []
    for text, _ in Counter(one.text for one in stood).most_common():
        answer = Answer(text, language)
        if answer.initial not in initials or not held.isdisjoint(answer.keys):
            continue
        wrong = correction(answer, samples)
        # "restaurent" is a word and "milk" is a name, but neither is what a French card asks for.
        suspect = (len(answer.plain) > 8 and nearest_sample(answer, samples)) or (
            not card.proper and other_language(answer)
        )
        # An unknown word that two players wrote cancels, so no doubt is ever raised about it.
        vouched = text in accepted or (spelt(answer) == Kind.KNOWN and not suspect)
        if text.casefold() in doubted or not vouched or (wrong and wrong.sure):
            left_out.append(text)
        else:
            added.append(text)
            held.update(answer.keys)
    lists = [verdicts for judged in played for verdicts in judged.verdicts.values()]
    statuses = Counter(verdict.status for verdicts in lists for verdict in verdicts)
    blank, duplicate = (statuses[s] / statuses.total() for s in (Status.BLANK, Status.DUPLICATE))
    taught = replace(card, answers=(*card.answers, *added))
    return Lesson(taught, added, left_out, len(lists), blank, duplicate)


class _Stood(NamedTuple):
    text: str
    doubted: bool
    ruled: bool


def _standing(judged: JudgedTurn) -> Iterator[_Stood]:
    doubted = {
        (spot.player, spot.slot - 1)
        for doubt in judged.doubts
        if doubt.kind in (QuestionKind.FIT, QuestionKind.LETTER)
        for spot in doubt.spots
    }
    for player, lines in judged.turn.lists.items():
        for slot, (line, verdict) in enumerate(zip(lines, judged.verdicts[player], strict=True)):
            if verdict.status in (Status.SCORED, Status.DUPLICATE):
                misread = bool(line.reading and line.reading.why)
                unlikely = (player, slot) in judged.turn.unlikely and not verdict.ruled
                doubtful = (player, slot) in doubted or misread or unlikely
                yield _Stood(" ".join(line.text.rstrip("* ").split()), doubtful, verdict.ruled)
