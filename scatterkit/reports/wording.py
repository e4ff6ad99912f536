"""The words that every report uses for a game or a question."""

from scatterkit.base.problems import counted, listed
from scatterkit.game.games import Game
from scatterkit.game.questions import Question
from scatterkit.game.rules import Span
from scatterkit.game.rulings import Call, Spot
from scatterkit.game.scores import Scores
from scatterkit.game.standings import Adjustment, Standing
from scatterkit.game.verdicts import QuestionKind

PROVISIONAL = (
    "Provisional: an open question, a likely slip or an untyped pad could still change who wins."
)


class _Meanings(dict[str, str]):
    def __missing__(self, reading: str) -> str:
        return f'"{reading}"'


MEANINGS = _Meanings()
MEANINGS |= {
    Call.SAME: "the same",
    Call.DIFFERENT: "different",
    Call.NAME: "a name or title",
    Call.NOT_NAME: "not a name",
    Call.ACCEPT: "accepted",
    Call.REJECT: "not accepted",
    Call.RIGHT: "scored as typed",
}


def round_title(scores: Scores, label: str) -> str:
    if ". " in label:  # an event of a season
        return label
    return "Final" if label == scores.contest.final else f"Round {label}"


def game_title(scores: Scores, game: Game) -> str:
    if game.round == scores.contest.final:
        return "Final"
    one_round = len(scores.rounds) == 1 or scores.rules.game == Span.ACROSS_ROUNDS
    return (
        f"Table {game.table}"
        if one_round
        else f"{round_title(scores, game.round)}, table {game.table}"
    )


def state(game: Game) -> str:
    """What sets the game apart from one with a sure winner, if anything."""
    if game.won_on_points:
        marks = ["unfinished, won on points"]
    else:
        marks = [] if game.winners else ["unfinished"]
    return ", ".join(marks + ["provisional"] * game.provisional)


def outcome(game: Game) -> str:
    several, points = len(game.leaders) > 1, game.totals[game.leaders[0]]
    if game.winners:
        verb = "share the win" if several else "wins"
    else:
        verb = "lead" if several else "leads"
    after = f" after {counted(game.cards_counted, 'card')}" if game.turns else ""
    return f"{listed(game.leaders)} {verb} with {points}{after}"


def adjusted(scores: Scores, adjustment: Adjustment) -> str:
    when = f" ({round_title(scores, adjustment.round).lower()})" if adjustment.round else ""
    return f"{adjustment.player} {adjustment.points:+}{when}: {adjustment.why}"


def marks(row: Standing) -> str:
    return ", ".join(["provisional"] * row.provisional + ["unfinished game"] * bool(row.unfinished))


def cautions(scores: Scores) -> list[str]:
    """What a reader must know before taking the standings as final."""
    return [*scores.contest.missing, *[PROVISIONAL] * scores.provisional]


def asking(question: Question) -> str:
    first, *others = (f'"{answer}"' for answer in question.answers)
    if question.kind == QuestionKind.READING:
        spot = question.spots[0]
        return f"Did {spot.player} write {first} on line {spot.slot} of {spot.card}?"
    if question.kind == QuestionKind.SLIP:
        spot = question.spots[0]
        return f"Is {spot.card} typed rightly for round {spot.round}, table {spot.table}?"
    if question.kind == QuestionKind.MATCH:
        return f"Are {first} and {others[0]} the same answer?"
    return (
        f"Is {first} a name or title?"
        if question.kind == QuestionKind.NAME
        else f"Does {first} count for its letter?"
    )


def at_stake(scores: Scores, question: Question) -> str:
    """Who would win if a decisive question were ruled the other way."""
    if question.may_upset:
        return "A correction could change who wins."
    return " ".join(
        f"{game_title(scores, game)} would go to {listed(winners) or 'nobody'}, "
        f"not {listed(game.winners) or 'nobody'}."
        for game, winners in question.upsets[:3]
    )


def spot_text(spot: Spot) -> str:
    line = f" slot {spot.slot}, {spot.player}" if spot.slot else ""
    return f"round {spot.round}, table {spot.table}, {spot.card}{line}"


def where(question: Question) -> str:
    more = f"; and {len(question.spots) - 4:,} more" if len(question.spots) > 4 else ""
    return "; ".join(map(spot_text, question.spots[:4])) + more
