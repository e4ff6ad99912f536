"""Finding answers for a judge: by their text, by their card, or by whose they are."""

from scatterkit.game.acceptable import is_unknown
from scatterkit.game.rulings import Spot
from scatterkit.game.scores import MarkedAnswer, Scores, game_answers
from scatterkit.game.verdicts import Status
from scatterkit.words.text import fold


def answers_like(scores: Scores, typed: str) -> dict[tuple[Spot, str], list[Spot]]:
    """Answers that hold the text, by card and table. `roses, Ana` adds a player."""
    text, _, player = typed.rpartition(",")
    return _search(scores, typed, "") or _search(scores, text, player.strip())


def _search(scores: Scores, text: str, player: str) -> dict[tuple[Spot, str], list[Spot]]:
    found: dict[tuple[Spot, str], dict[Spot, str]] = {}
    # Those past the finish too, since a rejection may bring their card into play.
    for answer in scores.answers() if text else ():
        written = answer.status != Status.BLANK and any(map(str.isalnum, answer.answer))
        if written and fold(text) in fold(answer.answer) and fold(player) in fold(answer.player):
            where = answer.spot._replace(slot=0, player="")
            shown = scores.referee.parse(answer.answer).text
            found.setdefault((where, fold(shown)), {})[answer.spot] = shown
    # An exact answer is not buried among the longer ones that hold it.
    keys = sorted(found, key=lambda key: key[1] != fold(text))
    return {(key[0], next(iter(found[key].values()))): list(found[key]) for key in keys}


def scoring_on(scores: Scores, card: str) -> list[list[MarkedAnswer]]:
    """A card's distinct scoring answers, each with all who wrote it, the unlikeliest first."""
    found: dict[str, list[MarkedAnswer]] = {}
    for answer in scores.answers():
        if answer.card == card and answer.status == Status.SCORED:
            found.setdefault(scores.referee.parse(answer.answer).plain, []).append(answer)
    likeness = scores.contest.likeness.get(card, {})

    def unlikeliest(same: list[MarkedAnswer]) -> tuple[bool, float, int, str]:
        answer = scores.referee.parse(same[0].answer)
        return not is_unknown(answer), likeness.get(answer.text, 0), len(same), answer.plain

    return sorted(found.values(), key=unlikeliest)


def scoring_for(scores: Scores, round_: str, player: str) -> list[MarkedAnswer]:
    """The answers on which a player's points in one game rest."""
    (game,) = (g for g in scores.games if g.round == round_ and player in g.totals)
    return [a for a in game_answers(game) if a.player == player and a.status == Status.SCORED]
