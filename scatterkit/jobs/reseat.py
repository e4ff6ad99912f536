"""Seating again once an event is under way."""

from collections import defaultdict
from dataclasses import replace
from itertools import groupby, islice
from pathlib import Path
from typing import NamedTuple

from scatterkit.base.chance import shuffled
from scatterkit.base.problems import Findings, refusal
from scatterkit.base.remedies import Action, Remedy
from scatterkit.base.translation import counted, listing
from scatterkit.deck.draw import new_seed
from scatterkit.deck.write import cards_yaml
from scatterkit.event.folder import EVENT_FILE, Event
from scatterkit.event.seats import Seating, numbered
from scatterkit.game.players import Roster
from scatterkit.game.scores import Scores
from scatterkit.game.standings import TIE_BREAKS, standings
from scatterkit.jobs.changing import Changed, changing, commit, plan_text, seating_file
from scatterkit.jobs.extras import unused_cards
from scatterkit.jobs.load import Inputs
from scatterkit.jobs.status import TableStage, rounds_of
from scatterkit.seating import club_meetings, rematches, seat, table_sizes

_FEWEST_CARDS = 5
_UNSETTLED = {
    TableStage.MISSING: ("Round {} is still missing {}.", "Type in their answers."),
    TableStage.COMING_IN: (
        "Round {}, {} is provisional, and still coming in.",
        "Get the rest in, drop an absent player, or close the round.",
    ),
    TableStage.READING_OUT: ("Round {}, {} is still reading out.", "Wait, or close the round."),
    TableStage.TO_CHECK: ("Round {}, {} is provisional.", "Settle its questions."),
}


class Reseating(NamedTuple):
    round: int  # 0 for the final, wherever that comes
    by_standings: bool = False
    final: bool = False
    finalists: int = 0  # by default, one full table
    force: bool = False
    shuffle: bool = False  # other tables than these, if there are any


def reseat(folder: Path, wish: Reseating, findings: Findings) -> Changed:
    with changing(folder) as inputs:
        event, scores = inputs.event, Scores(inputs.contest)
        wish = wish._replace(
            round=wish.round or int(event.final or max(map(int, event.cards)) + 1),
            finalists=(wish.finalists or event.table_size) if wish.final else 0,
        )
        _check_round(event, scores, wish, findings)
        if wish.by_standings or wish.final:
            _check_settled(inputs, scores, wish, findings)
        findings.stop_if_refused()
        label = str(wish.round)
        seating = {key: tables for key, tables in event.seating.items() if int(key) < wish.round}
        if wish.final:
            seating[label] = numbered([_finalists(event, scores, wish, findings)])
        else:
            seating |= heats(inputs, scores, wish, findings)
            seating |= {key: seats for key, seats in event.seating.items() if key == event.final}
        # event.yaml is only ever added to, so the organiser's comments and edits stay as they are.
        addition = ""
        if wish.final and not event.final:
            addition = f"\nfinal: {label}  # this round decides the top places\n"
        if label not in event.cards:
            addition += f"\nround {label}:\n{_more_cards(inputs, findings)}"
        drafts = seating_file(event, seating)
        if addition:
            drafts[EVENT_FILE] = (plan_text(event) + addition).encode()
        what = "Seated the final" if wish.final else f"Seated the rounds from {label} on"
        stages = replace(event.stages, final_seats=wish.finalists or event.stages.final_seats)
        return commit(inputs, what, drafts, findings, stages=stages)


def heats(inputs: Inputs, scores: Scores, wish: Reseating, findings: Findings) -> Seating:
    """The rounds from the wished one on, going by who really played whom before it."""
    event, roster = inputs.event, inputs.event.roster
    seating = {r: seats for r, seats in inputs.as_played.items() if int(r) < wish.round}
    last = max(wish.round, *map(int, event.cards))
    later = [n for n in range(wish.round, last + 1) if not event.final or n < int(event.final)]
    later = [n for n in later if n == wish.round or str(n) in event.seating or not event.seating]
    if any(len(roster.playing(number)) < 2 for number in later):
        raise refusal(event.title, "Fewer than two players are left.", "Add one first.")
    if wish.by_standings:
        order = [p for p in _by_rank(event, scores) if roster[p].plays(wish.round)]
        rest, sizes = iter(order), table_sizes(len(order), event.table_size)
        seating[str(later.pop(0))] = numbered(list(islice(rest, size)) for size in sizes)
    for players, run in groupby(later, roster.playing):
        labels, earlier = list(map(str, run)), [list(seats.values()) for seats in seating.values()]
        now = {*map(frozenset, event.seating.get(labels[0], {}).values())}
        for seed in (new_seed() for _ in range(20)) if wish.shuffle else [event.seed]:
            order = shuffled(players, seed) if wish.shuffle else players
            plan = seat(
                order, event.table_size, len(labels), seed, earlier=earlier, clubs=roster.clubs
            )
            if {*map(frozenset, plan[0])} != now:
                break
        seating |= dict(zip(labels, map(numbered, plan), strict=True))
    describe_seating(seating, roster, findings)
    return {label: seats for label, seats in seating.items() if int(label) >= wish.round}


def _check_round(event: Event, scores: Scores, wish: Reseating, findings: Findings) -> None:
    place, last = event.title, max(map(int, event.cards))
    played = [int(table.round) for table in scores.contest.tables if table.round.isdecimal()]
    if event.final and int(event.final) in played:
        findings.refuse(
            place,
            "The final already has answers.",
            "It cannot be seated again unless they are cleared.",
        )
    elif played and max(played) >= wish.round:
        cause = (
            f"Round {max(played)} already has answers, "
            f"so round {wish.round} cannot be seated again."
        )
        later = Remedy(Action.SEAT, "To seat the rounds after it", round=str(max(played) + 1))
        findings.refuse(event.title, cause, "", later)
    elif event.final and (
        wish.round != int(event.final) if wish.finalists else wish.round >= int(event.final)
    ):
        again = Remedy(
            Action.FINAL, "To seat it again", top=event.stages.final_seats or event.table_size
        )
        cause, fix = f"Round {event.final} is the final.", "No round can come after it."
        findings.refuse(event.title, cause, fix, again)
    elif wish.round > last + 1:
        another = Remedy(Action.SEAT, "To add one", round=str(last + 1))
        findings.refuse(event.title, f"The event has {counted(last, 'round')}.", "", another)


def _check_settled(inputs: Inputs, scores: Scores, wish: Reseating, findings: Findings) -> None:
    title = inputs.event.title
    if not scores.games:
        cause = "There are no answers yet, so there are no standings."
        raise refusal(title, cause, "Type in the earlier rounds first.")
    for status in rounds_of(inputs, scores):
        label, stages = status.round, defaultdict(list)
        if int(label) >= wish.round or status.settled:
            continue
        for table in (table for table in status.tables if table.stage != TableStage.DONE):
            stages[table.stage].append(f"table {table.table}")
        for stage, tables in stages.items():
            cause, fix = (
                text.format(label, listing(tables, most=20)) for text in _UNSETTLED[stage]
            )
            remedy = Remedy(Action.FORCE, "To go by the standings as they are")
            if not status.begun:
                fix, remedy = "", Remedy(Action.DROP_ROUND, "If it will not be played", round=label)
            if wish.force:
                findings.warn(title, cause)
            else:
                findings.refuse(title, cause, fix, remedy)


def _by_rank(event: Event, scores: Scores) -> list[str]:
    """Everybody on the roster. Ties go to the other tie-breaks and then to a draw."""
    tie_breaks = list(dict.fromkeys([*event.tie_breaks, *TIE_BREAKS]))
    ranks = {
        row.player: row.rank for row in standings(scores.games, tie_breaks, "", event.adjustments)
    }
    return sorted(
        shuffled(sorted(event.roster), event.seed),
        key=lambda player: ranks.get(player, len(ranks) + 1),
    )


def _finalists(event: Event, scores: Scores, wish: Reseating, findings: Findings) -> list[str]:
    order = [p for p in _by_rank(event, scores) if event.roster[p].plays(wish.round)]
    seats, finalists = wish.finalists, order[: wish.finalists]
    if len(finalists) < 2:
        raise refusal(event.title, "Fewer than two players are left.", "Add one first.")
    ranks = {row.player: row.rank for row in scores.standings}
    if gone := [player for player, rank in ranks.items() if rank <= seats and player not in order]:
        cause = f"{listing(gone)} would have played in it, but left."
        findings.warn("The final", cause, "If they are back, add them and seat it again.")
    if tied := [
        player for player in order[seats:] if ranks.get(player) == ranks.get(finalists[-1])
    ]:
        cause = f"{listing(tied)} tied for the last seat, which went by other tie-breaks or by lot."
        findings.warn(
            "The final", cause, "", Remedy(Action.FINAL, "To seat them too", top=seats + len(tied))
        )
    findings.note(f"The final: {listing(finalists, most=20)}.")
    return finalists


def _more_cards(inputs: Inputs, findings: Findings) -> str:
    event, pile = inputs.event, unused_cards(inputs, findings)
    wanted = len(next(iter(event.cards.values())))
    if len(pile) < min(wanted, _FEWEST_CARDS):
        cause = f"The deck has only {counted(len(pile), 'card')} that this event has not drawn."
        raise refusal(
            event.title,
            cause,
            "Add cards to the deck, or choose another for the event.",
        )
    if len(pile) < wanted:
        findings.warn(event.deck, f"only {len(pile)} cards are left for this round.")
    return cards_yaml(pile[:wanted])


def describe_seating(seating: Seating, roster: Roster, findings: Findings) -> None:
    rounds = [list(tables.values()) for tables in seating.values()]
    sizes = sorted({len(table) for table in rounds[-1]})
    again = rematches(rounds)
    findings.note(
        f"Seated {counted(sum(map(len, rounds[-1])), 'player')} "
        f"at {counted(len(rounds[-1]), 'table')} "
        f"of {' or '.join(map(str, sizes))}. "
        f"Over {counted(len(rounds), 'round')} there {'is' if again == 1 else 'are'} "
        f"{again:,} {'rematch' if again == 1 else 'rematches'}."
    )
    if together := club_meetings(rounds, roster.clubs):
        findings.note(f"Players from one club meet {counted(together, 'time')}.")
    if sizes[0] == 1:
        findings.warn("Seating", "a table has only one player.", "A larger table size avoids that.")
