"""The words that every report uses for a game or a question.

Those that reach a player are phrases: English as they stand, which a template can reword.
"""

from scatterkit.base.translation import counting, listing, phrase, strung
from scatterkit.game.cards import Card
from scatterkit.game.games import Game, stopped_early
from scatterkit.game.questions import Question
from scatterkit.game.rules import Span
from scatterkit.game.rulings import Call, Ruling, Spot
from scatterkit.game.scores import Results
from scatterkit.game.standings import Adjustment, Standing
from scatterkit.game.verdicts import QuestionKind

PROVISIONAL = phrase(
    "Provisional: an open question, a likely slip or an untyped pad could still change who wins."
)


_MEANINGS: dict[str, str] = {
    Call.SAME: phrase("the same"),
    Call.DIFFERENT: phrase("different"),
    Call.NAME: phrase("a name or title"),
    Call.NOT_NAME: phrase("not a name"),
    Call.ACCEPT: phrase("accepted"),
    Call.REJECT: phrase("not accepted"),
    Call.RIGHT: phrase("scored as typed"),
}


def round_title(scores: Results, label: str) -> str:
    if scores.by_event:
        return label
    if label == scores.contest.final:
        return phrase("Final")
    return phrase("Round {number}", number=label)


def game_title(scores: Results, game: Game) -> str:
    if game.round == scores.contest.final:
        return phrase("Final")
    table = game.table
    if len(scores.rounds) == 1 or scores.rules.game == Span.ACROSS_ROUNDS:
        return phrase("Table {number}", number=table)
    return phrase("{round}, table {table}", round=round_title(scores, game.round), table=table)


def state(game: Game) -> str:
    """What sets the game apart from one with a sure winner, if anything."""
    if game.coming_in:
        return phrase("coming in")
    if game.won_on_points:
        marks = [phrase("unfinished, won on points")]
    else:
        marks = [] if game.winners else [phrase("unfinished")]
    return strung(", ", [*marks, phrase("provisional")] if game.provisional else marks)


def outcome(game: Game) -> str:
    n = len(game.leaders)
    values = {"names": listing(game.leaders), "total": game.totals[game.leaders[0]]}
    if game.turns:
        values["cards"] = counting("{count} card", "{count} cards", game.cards_counted)
    if game.winners and game.turns:
        return counting(
            "{names} wins with {total} after {cards}",
            "{names} share the win with {total} after {cards}",
            n,
            **values,
        )
    if game.turns:
        return counting(
            "{names} leads with {total} after {cards}",
            "{names} lead with {total} after {cards}",
            n,
            **values,
        )
    if game.winners:
        return counting(
            "{names} wins with {total}", "{names} share the win with {total}", n, **values
        )
    return counting("{names} leads with {total}", "{names} lead with {total}", n, **values)


def adjusted(scores: Results, adjustment: Adjustment) -> str:
    what, label = f"{adjustment.player} {adjustment.points:+}", adjustment.round
    if scores.by_event:
        what += f" ({label})"
    elif label and label == scores.contest.final:
        what = phrase("{change} (final)", change=what)
    elif label:
        what = phrase("{change} (round {number})", change=what, number=label.lower())
    return phrase("{what}: {why}", what=what, why=adjustment.why)


def marks(row: Standing) -> str:
    found = {phrase("provisional"): row.provisional, phrase("unfinished game"): row.unfinished}
    return strung(", ", [mark for mark, applies in found.items() if applies])


def cautions(scores: Results) -> list[str]:
    """What a reader must know before taking the standings as final."""
    return [*scores.contest.missing, *([PROVISIONAL] if scores.provisional else [])]


def ordinal(rank: int) -> str:
    if rank == 1:  # French has "1er" but "21e"
        return phrase("1st")
    endings = {
        1: phrase("{number}st", number=rank),
        2: phrase("{number}nd", number=rank),
        3: phrase("{number}rd", number=rank),
    }
    usual = phrase("{number}th", number=rank)
    return usual if rank % 100 in (11, 12, 13) else endings.get(rank % 10, usual)


def decimal(number: float, places: int) -> str:
    whole, fraction = f"{number:.{places}f}".split(".")
    return phrase("{whole}.{fraction}", whole=whole, fraction=fraction)


def asking(question: Question) -> str:
    first, *others = (phrase('"{answer}"', answer=answer) for answer in question.answers)
    spot = question.spots[0]
    values = {"answer": first, **spot._asdict()}
    if question.kind == QuestionKind.READING:
        return phrase("Did {player} write {answer} on line {slot} of {card}?", **values)
    if question.kind == QuestionKind.SLIP:
        if question.answers[0] == stopped_early(spot.round).label:
            return phrase("Did play stop early in round {round}?", **values)
        if spot.card:
            return phrase("Is {card} typed rightly for round {round}, table {table}?", **values)
        return phrase("Is everything right for round {round}, table {table}?", **values)
    if question.sheet:
        many = counting("{count} answer", "{count} answers", len(question.answers))
        return phrase("Do {player}'s {many} in round {round} fit their clues?", many=many, **values)
    if question.kind == QuestionKind.FIT:
        return phrase("Is {answer} a real answer for {card}?", **values)
    if question.kind == QuestionKind.MATCH:
        return phrase("Are {answer} and {other} the same answer?", other=others[0], **values)
    if question.kind == QuestionKind.NAME:
        return phrase("Is {answer} a name or title?", **values)
    return phrase("Does {answer} count for its letter?", **values)


CALLS = {
    Call.SAME: "The same",
    Call.DIFFERENT: "Different",
    Call.PADDING: "Padding: reject the longer",
    Call.NAME: "A name or title",
    Call.NOT_NAME: "Not a name",
    Call.ACCEPT: "It counts",
    Call.REJECT: "It does not",
    Call.RIGHT: "Yes, that is right",
    Call.READS: "That is what it says",
}
_FOR_A_SHEET = {Call.ACCEPT: "Accept all", Call.REJECT: "Reject all"}


def calls_of(question: Question) -> dict[str, str]:
    """What the judge may say to it, each with its label."""
    labels = _FOR_A_SHEET if question.sheet else CALLS
    return {call: labels[call] for call in question.calls}


def meanwhile(question: Question) -> str:
    """What the scores stand on until the question is settled."""
    if question.sheet and question.assumed == Call.ACCEPT:
        return phrase("those that could be words stand")
    if question.reading:
        return phrase('"{answer}"', answer=question.assumed)
    return _MEANINGS[question.assumed]


def card_title(card: Card) -> str:
    return f"{card.category} ({card.clue})" if card.clue else card.category


def at_stake(scores: Results, question: Question) -> str:
    """Who would win if a decisive question were ruled the other way."""
    if question.may_upset:
        return phrase("A correction could change who wins.")
    upsets = [
        phrase(
            "{game} would go to {others}, not {winners}.",
            game=game_title(scores, game),
            others=listing(winners) or phrase("nobody"),
            winners=listing(game.winners) or phrase("nobody"),
        )
        for game, winners in question.upsets[:3]
    ]
    return strung(" ", upsets)


def ruling_text(ruling: Ruling) -> str:
    about = "Every answer" if ruling.sweeping else f'"{ruling.answer}"'
    said = {
        Call.VOTE: "{about}: a vote of {ayes} for and {noes} against",
        Call.READS: "A line says {about}",
        Call.RIGHT: "{about} is right as it is",
        Call.PADDING: '{about} is "{other}" with padding',
        Call.SAME: '{about} and "{other}" are the same',
        Call.DIFFERENT: '{about} and "{other}" are different',
    }.get(ruling.call, "{about}: {meaning}")
    ayes, noes = ruling.votes
    meaning = "rejected" if ruling.call == Call.REJECT else _MEANINGS.get(ruling.call)
    text = said.format(about=about, other=ruling.other, ayes=ayes, noes=noes, meaning=meaning)
    labels = ("round {}", "table {}", "{}", "line {}", "{}")
    where = ", ".join(
        label.format(part) for label, part in zip(labels, ruling.where, strict=True) if part
    )
    return f"{text} ({where})" if where else text


def spot_text(spot: Spot) -> str:
    line = f" slot {spot.slot}, {spot.player}" if spot.slot else ""
    return f"round {spot.round}, table {spot.table}, {spot.card}{line}".rstrip(", ")


def where(question: Question) -> str:
    more = f"; and {len(question.spots) - 4:,} more" if len(question.spots) > 4 else ""
    return "; ".join(map(spot_text, question.spots[:4])) + more
