"""Tallies over all counted answers: how each card played, and the feats of the day."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from scatterkit.base.translation import counting, listing, phrase
from scatterkit.game.scores import Results
from scatterkit.game.verdicts import JudgedTurn, QuestionKind, Status, Verdict
from scatterkit.words.corrections import correction


class CardStats(NamedTuple):
    card: str
    clue: str
    lists: int
    blank_rate: float
    duplicate_rate: float  # of all slots, like the blank rate
    mean_score: float
    most_common: str


class Feat(NamedTuple):
    feat: str
    players: str
    detail: str


class Highlights(NamedTuple):
    cards: list[CardStats]
    feats: list[Feat]


def highlights(scores: Results) -> Highlights:
    cards: dict[str, list[JudgedTurn]] = defaultdict(list)
    for game in scores.games:
        for judged in game.counted:
            cards[judged.turn.card.category].append(judged)
    turns = [judged for played in cards.values() for judged in played]
    return Highlights([_card(played, scores) for played in cards.values()], list(_feats(turns)))


def _card(played: list[JudgedTurn], scores: Results) -> CardStats:
    card, points = played[-1].turn.card, [p for j in played for p in j.points.values()]
    tally = Counter(
        (line.text, verdict.status)
        for judged in played
        for player, lines in judged.turn.lists.items()
        for line, verdict in zip(lines, judged.verdicts[player], strict=True)
    )
    statuses, answers = Counter[Status](), Counter[str]()
    for (text, status), times in tally.items():
        statuses[status] += times
        if status in (Status.SCORED, Status.DUPLICATE):
            answers[text.rstrip("* ").lower()] += times
    matched = {text.rstrip("* ").lower() for text, status in tally if status == Status.DUPLICATE}
    parse, well_spelt = scores.referee.parse, Counter[str]()
    samples = [*map(parse, card.answers)]
    for text, times in answers.items():
        # Correcting takes time, and an answer that matched no other is not among the commonest.
        wrong = correction(parse(text), samples) if times > 1 or text in matched else None
        if not wrong or wrong.sure:  # one that may be a name is offered neither way
            well_spelt[wrong.meant.lower() if wrong else text] += times
    top = sorted((-times, text) for text, times in well_spelt.items() if times > 1)[:3]
    blank, duplicate = (
        round(statuses[s] / tally.total(), 3) for s in (Status.BLANK, Status.DUPLICATE)
    )
    mean = round(sum(points) / len(points), 2)
    common = ", ".join(f"{text} ({-times})" for times, text in top)
    return CardStats(card.category, card.clue, len(points), blank, duplicate, mean, common)


def _undoubted(judged: JudgedTurn) -> dict[str, list[Verdict]]:
    """An answer that may be no answer at all is no feat. It counts as one that did not score."""
    doubted = {
        (spot.player, spot.slot)
        for doubt in judged.doubts
        if doubt.kind == QuestionKind.FIT
        for spot in doubt.spots
    }
    if not doubted:
        return judged.verdicts
    unoriginal = Verdict(Status.DUPLICATE, 0, "")
    return {
        player: [unoriginal if (player, n) in doubted else v for n, v in enumerate(verdicts, 1)]
        for player, verdicts in judged.verdicts.items()
    }


def _feats(turns: list[JudgedTurn]) -> Iterator[Feat]:
    sound = [(judged.turn.card, *own) for judged in turns for own in _undoubted(judged).items()]
    lists = [(sum([v.points for v in verdicts]), p, card.category) for card, p, verdicts in sound]
    if (most := max((points for points, _, _ in lists), default=0)) > 0:
        best = [(player, card) for points, player, card in lists if points == most]
        cards = listing(list(dict.fromkeys(card for _, card in best)), most=2)
        yield Feat(
            phrase("Best single card"),
            _best({p: 1 for p, _ in best}),
            counting("{count} point on {cards}", "{count} points on {cards}", most, cards=cards),
        )
    scored, standing, bonuses = Counter[str](), Counter[str](), Counter[str]()
    for _, player, verdicts in sound:
        statuses = [verdict.status for verdict in verdicts]
        scored[player] += statuses.count(Status.SCORED)
        standing[player] += statuses.count(Status.SCORED) + statuses.count(Status.DUPLICATE)
        bonuses[player] += sum([verdict.bonus for verdict in verdicts])
    # Two rare answers and a page of blanks is not originality.
    usual = sorted(standing.values())[len(standing) // 2] if standing else 0
    if shares := {p: scored[p] / standing[p] for p in +scored if standing[p] >= usual}:
        yield Feat(
            phrase("Most original"),
            _best(shares),
            phrase(
                "{share} of answers matched nobody",
                share=phrase("{number}%", number=round(100 * max(shares.values()))),
            ),
        )
    if +bonuses:
        yield Feat(
            phrase("Most bonuses"),
            _best(bonuses),
            counting("{count} bonus point", "{count} bonus points", max(bonuses.values())),
        )


def _best(measures: Mapping[str, float]) -> str:
    top = max(measures.values())
    return listing(sorted(player for player in measures if measures[player] == top), most=3)
