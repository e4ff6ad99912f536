"""Warnings that only show once the games are scored."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from scatterkit.base.problems import Notice, counted, listed
from scatterkit.game.games import Game, by_round, untyped
from scatterkit.game.referee import Referee
from scatterkit.game.rules import HouseRules, Span
from scatterkit.game.rulings import OPPOSITE, Ruling, Rulings
from scatterkit.game.tables import Table, is_written, table_notice


def untyped_lists(games: Iterable[Game]) -> Iterator[Notice]:
    fix = "Type the answers in, or a - on each card to confirm that it was blank."
    for game in games:
        missing = defaultdict(list)
        for judged in game.counted:
            for player in untyped(judged.turn):
                missing[player].append(judged.turn.card.category)
        for player, cards in missing.items():
            typed = any(is_written(turn.lists[player]) for turn in game.turns)
            what = f"nothing for {listed(cards)}" if typed else "no answers"
            cause = f"{player} has {what}, which counts as blank."
            yield table_notice(game.round, game.table, cause, fix)


def unused_rulings(rulings: Rulings, tables: Sequence[Table], *, partial: bool) -> Iterator[Notice]:
    scored = {table.round.casefold() for table in tables}
    for ruling in rulings.unused(tables):
        round_ = ruling.where.round
        if partial and not ruling.rounds and round_.casefold() not in scored:
            continue
        about = f'"{ruling.answer}"' + (f' and "{ruling.other}"' if ruling.other else "")
        elsewhere = round_ and round_.casefold() not in scored
        fix = f"It is for round {round_}." if elsewhere else "Check its spelling and its place."
        yield Notice(ruling.place, f"the ruling on {about} finds no answer.", fix)


def clashing_rulings(rulings: Iterable[Ruling], referee: Referee) -> Iterator[Notice]:
    latest: dict[object, Ruling] = {}
    for ruling in rulings:
        answers = frozenset(referee.parse(text).plain for text in (ruling.answer, ruling.other))
        other = latest.get((answers, ruling.where, OPPOSITE.get(ruling.call)))
        if other and (not other.rounds or not ruling.rounds or other.rounds & ruling.rounds):
            cause = f'this ruling on "{ruling.answer}" overrules the one in {other.place}.'
            yield Notice(ruling.place, cause)
        latest[answers, ruling.where, ruling.call] = ruling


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
            "If they are one long game, add --carry (house rule `game: across-rounds`).",
        )
