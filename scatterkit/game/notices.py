"""Warnings that only show once the games are scored."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from scatterkit.base.problems import Notice
from scatterkit.base.translation import counted, listing
from scatterkit.game.bounds import untyped
from scatterkit.game.games import Game, by_round
from scatterkit.game.referee import Referee
from scatterkit.game.rules import HouseRules, Span
from scatterkit.game.rulings import (
    ACCEPTANCE,
    OF_ANSWERS,
    OPPOSITE,
    Call,
    Ruling,
    Rulings,
    answers_in,
)
from scatterkit.game.tables import Table, is_written, table_notice
from scatterkit.game.verdicts import Status


def untyped_lists(games: Iterable[Game]) -> Iterator[Notice]:
    fix = "Type the answers in, or a - on each card to confirm that it was blank."
    for game in games:
        missing = defaultdict(list)
        for judged in game.counted:
            for player in untyped(judged.turn):
                missing[player].append(judged.turn.card.category)
        if game.coming_in and game.turns and not missing:
            cause = "nobody has reached the target, and some cards are still to come in."
            advice = "Type them in. If play stopped there, say so at the desk or close the round."
            yield table_notice(game.round, game.table, cause, advice)
        for player, cards in missing.items():
            typed = any(is_written(turn.lists[player]) for turn in game.turns)
            what = f"nothing for {listing(cards)}" if typed else "no answers"
            outcome = (
                "so the game is still coming in" if game.coming_in else "which counts as blank"
            )
            cause = f"{player} has {what}, {outcome}."
            yield table_notice(game.round, game.table, cause, fix)


def own_counts(games: Iterable[Game]) -> Iterator[Notice]:
    for game in games:
        said, where = game.own_count, (game.round, game.table)
        if not game.turns and (lacking := [p for p in game.totals if p not in said]):
            outcome = "the game is still coming in" if game.coming_in else "0 counts"
            cause = f"there is no total for {listing(lacking)}, so {outcome}."
            yield table_notice(*where, cause, "Type it in.")
        if game.set_aside:
            cause = "its own totals count, until its answers reach the target or cover every card."
            yield table_notice(*where, cause)
        differences = [
            f"{player} {total} (the answers give {game.totals.get(player, 'nothing')})"
            for player, total in said.items()
            if total != game.totals.get(player)
        ]
        if differences:
            cause = f"the table's own count differs: {listing(differences)}. The answers count."
            yield table_notice(*where, cause, "The results give the reason for each point.")


def unused_rulings(rulings: Rulings, tables: Sequence[Table], *, partial: bool) -> Iterator[Notice]:
    scored = {table.round.casefold() for table in tables}
    for ruling in rulings.unused(tables):
        round_ = ruling.where.round
        if partial and not ruling.rounds and round_.casefold() not in scored:
            continue
        about = f'"{ruling.answer}"' + (f' and "{ruling.other}"' if ruling.other else "")
        whose = ruling.where.player
        elsewhere = round_ and round_.casefold() not in scored
        fix = f"It is for round {round_}." if elsewhere else "Check its spelling and its place."
        if ruling.answer == "*" and not elsewhere:
            fix = f'Check the name "{whose}".' if whose else "A * needs a player beside it."
        yield Notice(ruling.place, f"the ruling on {about} finds no answer.", fix)


_STILL = {
    Status.WRONG_LETTER: (
        "it does not begin with its key letter",
        "To waive that, give the ruling its player and slot.",
    ),
    Status.DUPLICATE: ("it is still a duplicate", "If the answers differ, rule that they do."),
    Status.REPEAT: ("it is still a repeat", "If the answers differ, rule that they do."),
    Status.REJECTED: ("a more specific or later ruling rejects it", "Delete one of them."),
    Status.MISSPELT: ("it is still misspelt", "Accept it in the very spelling that was written."),
    Status.BLANK: ("it counts as a blank", "Type the answer into its cell."),
}


def idle_accepts(games: Iterable[Game], rulings: Rulings, rules: HouseRules) -> Iterator[Notice]:
    """A judge who accepts an answer expects it to score, or at least to cancel its twin."""
    verdicts: dict[Ruling, set[Status]] = {
        r: set() for r in rulings.all if r.call in ACCEPTANCE and r.acceptance(rules)[0]
    }
    for game in games if verdicts else ():
        for judged in game.counted:
            for spot, text in answers_in(judged.turn, game.table):
                answer = rulings.parse(text)
                status = judged.verdicts[spot.player][spot.slot - 1].status
                for ruling in rulings.finding(answer):
                    if ruling in verdicts and ruling.covers(spot):
                        letter = answer.language.fold(judged.turn.card.letters[spot.slot - 1])[:1]
                        let_in = status == Status.DUPLICATE and answer.initial != letter
                        verdicts[ruling].add(Status.SCORED if let_in else status)
    for ruling, statuses in verdicts.items():
        # A vote, or the judge's word that an answer fits its card, claims less than that.
        modest = ruling.call == Call.VOTE or (ruling.where.card and not ruling.where.player)
        if modest and not statuses <= {Status.WRONG_LETTER, Status.MISSPELT}:
            continue
        if statuses and Status.SCORED not in statuses:
            why, fix = _STILL[min(statuses)]
            yield Notice(ruling.place, f'accepting "{ruling.answer}" has no effect: {why}.', fix)


def clashing_rulings(rulings: Iterable[Ruling], referee: Referee) -> Iterator[Notice]:
    latest: dict[object, Ruling] = {}
    for ruling in (ruling for ruling in rulings if ruling.call in OF_ANSWERS):
        answers = frozenset(referee.parse(text).plain for text in (ruling.answer, ruling.other))
        other = latest.get((answers, ruling.where, ruling.by_table, OPPOSITE.get(ruling.call)))
        if other and (not other.rounds or not ruling.rounds or other.rounds & ruling.rounds):
            cause = f'this ruling on "{ruling.answer}" overrules the one in {other.place}.'
            yield Notice(ruling.place, cause)
        latest[answers, ruling.where, ruling.by_table, ruling.call] = ruling


def carried_or_not(games: Sequence[Game], rules: HouseRules) -> Iterator[Notice]:
    if rules.game == Span.ACROSS_ROUNDS:
        for game in games:
            if later := {turn.round for turn in game.turns[game.cards_counted :]} - {game.round}:
                lost = f"{counted(len(later), 'later round')} did not count"
                cause = f"Table {game.table} finished in round {game.round}, so {lost}."
                yield Notice("", cause, "If a new game began, score its files separately.")
        return
    seats = [{(g.table, frozenset(g.totals)) for g in found} for found in by_round(games).values()]
    if any(seats[0] & later for later in seats[1:]) and not any(game.finished for game in games):
        yield Notice(
            "",
            f"The same tables play several rounds and nobody reaches {rules.target} "
            "in any of them.",
            "If they are one long game, set the house rule that carries totals across rounds.",
        )
