"""Tallies over all counted answers: how each card played, and the feats of the day."""

from typing import NamedTuple

import pandas as pd

from scatterkit.base.problems import counted, listed
from scatterkit.game.scores import Scores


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


def highlights(scores: Scores) -> Highlights:
    answers = pd.DataFrame(
        [
            (
                judged.turn.card.category,
                player,
                slot == 0,
                text,
                verdict.status,
                verdict.points,
                verdict.bonus,
            )
            for game in scores.games
            for judged in game.counted
            for player, column in judged.turn.columns.items()
            for slot, (text, verdict) in enumerate(
                zip(column.texts, judged.verdicts[player], strict=True)
            )
        ],
        columns=["card", "player", "first", "answer", "status", "points", "bonus"],
    )
    for status in ("blank", "duplicate", "scored"):
        answers[status] = answers["status"] == status
    return Highlights(_cards(scores, answers), _feats(scores, answers))


def _cards(scores: Scores, answers: pd.DataFrame) -> list[CardStats]:
    clues = {turn.card.category: turn.card.clue for game in scores.games for turn in game.turns}
    tally = answers.groupby("card", sort=False).agg(
        lists=("first", "sum"),
        blank=("blank", "mean"),
        duplicate=("duplicate", "mean"),
        points=("points", "sum"),
    )
    standing = answers[answers["duplicate"] | answers["scored"]]
    counts = (
        standing.assign(answer=standing["answer"].str.rstrip("* ").str.lower())
        .groupby(["card", "answer"])
        .size()
    )
    common: dict[str, list[str]] = {}
    top = counts[counts > 1].sort_values(ascending=False, kind="stable").groupby("card").head(3)
    for (card, answer), count in zip(top.index, top, strict=True):
        common.setdefault(card, []).append(f"{answer} ({count})")
    return [
        CardStats(
            card,
            clues[card],
            lists,
            round(blank, 3),
            round(duplicate, 3),
            round(points / lists, 2),
            ", ".join(common.get(card, ())),
        )
        for card, lists, blank, duplicate, points in tally.itertuples()
    ]


def _feats(scores: Scores, answers: pd.DataFrame) -> list[Feat]:
    lists = [
        (points, player, j.turn.card.category)
        for game in scores.games
        for j in game.counted
        for player, points in j.points.items()
    ]
    most = max(points for points, _, _ in lists)
    best = [(player, card) for points, player, card in lists if points == most]
    cards = listed(list(dict.fromkeys(card for _, card in best)), most=2)
    feats = [
        Feat(
            "Best single card",
            _names([player for player, _ in best]),
            f"{counted(most, 'point')} on {cards}",
        )
    ] * (most > 0)

    players = answers.groupby("player")[["scored", "duplicate", "bonus"]].sum()
    written = players["scored"] + players["duplicate"]
    # Two rare answers and a page of blanks is not originality.
    unmatched = (players["scored"] / written)[
        (written >= written.median()) & (players["scored"] > 0)
    ]
    if len(unmatched):
        leaders = list(unmatched.index[unmatched == unmatched.max()])
        feats.append(
            Feat(
                "Most original", _names(leaders), f"{unmatched.max():.0%} of answers matched nobody"
            )
        )
    if bonuses := int(players["bonus"].max()):
        leaders = list(players.index[players["bonus"] == bonuses])
        feats.append(Feat("Most bonuses", _names(leaders), counted(bonuses, "bonus point")))
    return feats


def _names(players: list[str]) -> str:
    return listed(sorted(set(players)), most=3)
