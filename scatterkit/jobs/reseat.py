"""Seating again once an event is under way."""

from itertools import groupby, islice
from pathlib import Path
from typing import NamedTuple

from scatterkit.base.chance import shuffled
from scatterkit.base.problems import Findings, counted, listed, refusal
from scatterkit.base.yamlfile import read_text
from scatterkit.deck.write import cards_yaml
from scatterkit.event.folder import EVENT_FILE, Event
from scatterkit.event.seats import Seating, numbered
from scatterkit.game.players import Roster
from scatterkit.game.scores import Scores
from scatterkit.game.standings import TIE_BREAKS, standings
from scatterkit.jobs.changing import Changed, Evening, changing, commit
from scatterkit.jobs.extras import unused_cards
from scatterkit.lines.attendance import missing_tables
from scatterkit.seating import club_meetings, rematches, seat, table_sizes

_FEWEST_CARDS = 5


class Reseating(NamedTuple):
    round: int  # 0 for the final, wherever that comes
    by_standings: bool = False
    final: bool = False
    finalists: int = 0  # by default, one full table
    force: bool = False
    forcing: str = "add --force"  # how this user would say so


def reseat(folder: Path, wish: Reseating, findings: Findings) -> Changed:
    with changing(folder) as evening:
        event, scores = evening.event, Scores(evening.inputs.contest)
        wish = wish._replace(
            round=wish.round or int(event.final or max(map(int, event.cards)) + 1),
            finalists=(wish.finalists or event.table_size) if wish.final else 0,
        )
        _check_round(event, scores, wish, findings)
        if wish.by_standings or wish.final:
            _check_settled(event, scores, wish, findings)
        findings.stop_if_refused()
        label = str(wish.round)
        seating = {key: tables for key, tables in event.seating.items() if int(key) < wish.round}
        if wish.final:
            seating[label] = numbered([_finalists(event, scores, wish, findings)])
        else:
            seating |= _heats(evening, scores, wish, findings)
            seating |= {key: seats for key, seats in event.seating.items() if key == event.final}
        # event.yaml is only ever added to, so the organiser's comments and edits stay as they are.
        addition = f"\nfinal: {label}  # this round decides the top places\n" * (
            wish.final and not event.final
        )
        if label not in event.cards:
            addition += f"\nround {label}:\n{_more_cards(evening, findings)}"
        drafts = evening.seating_file(seating)
        if addition:
            text = read_text(folder / EVENT_FILE, findings, event.files[EVENT_FILE])
            drafts[EVENT_FILE] = (
                text.replace("\r\n", "\n").rstrip("\n") + "\n" + addition
            ).encode()
        what = "Seated the final" if wish.final else f"Seated the rounds from {label} on"
        return commit(evening, what, drafts, findings)


def _heats(evening: Evening, scores: Scores, wish: Reseating, findings: Findings) -> Seating:
    """The rounds from the wished one on, going by who really played whom before it."""
    event, roster = evening.event, evening.event.roster
    seating = {r: seats for r, seats in evening.as_played().items() if int(r) < wish.round}
    last = max(wish.round, *map(int, event.cards))
    later = [n for n in range(wish.round, last + 1) if not event.final or n < int(event.final)]
    if any(len(roster.playing(number)) < 2 for number in later):
        raise refusal(event.title, "Fewer than two players are left.", "Add one with `player add`.")
    if wish.by_standings:
        order = [p for p in _by_rank(event, scores) if roster[p].plays(wish.round)]
        rest, sizes = iter(order), table_sizes(len(order), event.table_size)
        seating[str(later.pop(0))] = numbered(list(islice(rest, size)) for size in sizes)
    for players, run in groupby(later, roster.playing):
        labels, earlier = list(map(str, run)), [list(seats.values()) for seats in seating.values()]
        plan = seat(
            players, event.table_size, len(labels), event.seed, earlier=earlier, clubs=roster.clubs
        )
        seating |= dict(zip(labels, map(numbered, plan), strict=True))
    describe_seating(seating, roster, findings)
    return {label: seats for label, seats in seating.items() if int(label) >= wish.round}


def _check_round(event: Event, scores: Scores, wish: Reseating, findings: Findings) -> None:
    place, last = event.folder / EVENT_FILE, max(map(int, event.cards))
    played = [int(table.round) for table in scores.contest.tables if table.round.isdecimal()]
    if event.final and int(event.final) in played:
        findings.refuse(
            place, "The final already has answers.", "See the result with `scatterkit score`."
        )
    elif played and max(played) >= wish.round:
        cause = (
            f"Round {max(played)} already has answers, "
            f"so round {wish.round} cannot be seated again."
        )
        findings.refuse(event.title, cause, f"Use --round {max(played) + 1}.")
    elif event.final and (
        wish.round != int(event.final) if wish.finalists else wish.round >= int(event.final)
    ):
        fix = f"Seat it again with --round {event.final} --final, or remove the `final:` line."
        findings.refuse(place, f"Round {event.final} is the final.", fix)
    elif wish.round > last + 1:
        findings.refuse(
            place, f"The event has {counted(last, 'round')}.", f"Use --round {last + 1} to add one."
        )


def _check_settled(event: Event, scores: Scores, wish: Reseating, findings: Findings) -> None:
    if not scores.games:
        findings.refuse(
            event.title,
            "There are no answers yet, so there are no standings.",
            "Type in the earlier rounds first.",
        )
        return
    earlier = [label for label in event.seating if int(label) < wish.round]
    doubts = [
        (text, "Type in their answers")
        for text in missing_tables(scores.contest.tables, event, earlier)
    ]
    doubts += [
        (
            f"Round {game.round}, table {game.table} is provisional.",
            "Settle it with `scatterkit review`, type in any missing pad, "
            "or use `scatterkit player drop` for an absent player",
        )
        for game in scores.games
        if game.provisional
    ]
    for cause, fix in doubts:
        if wish.force:
            findings.warn(event.title, cause)
        else:
            findings.refuse(event.title, cause, f"{fix}. Or {wish.forcing}.")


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
        raise refusal(event.title, "Fewer than two players are left.", "Add one with `player add`.")
    ranks = {row.player: row.rank for row in scores.standings}
    if gone := [player for player, rank in ranks.items() if rank <= seats and player not in order]:
        cause = f"{listed(gone)} would have played in it, but left."
        findings.warn("The final", cause, "If they are back, `player add` them and seat it again.")
    if tied := [
        player for player in order[seats:] if ranks.get(player) == ranks.get(finalists[-1])
    ]:
        text = (
            f"{listed(tied)} tied for the last seat, "
            "which went by the other tie-breaks and then by lot. "
            f"To seat them too, add --top {seats + len(tied)}."
        )
        findings.warn("The final", text)
    findings.note(f"The final: {listed(finalists, most=20)}.")
    return finalists


def _more_cards(evening: Evening, findings: Findings) -> str:
    event, pile = evening.event, unused_cards(evening, findings)
    wanted = len(next(iter(event.cards.values())))
    if len(pile) < min(wanted, _FEWEST_CARDS):
        cause = f"The deck has only {counted(len(pile), 'card')} that this event has not drawn."
        raise refusal(
            event.folder / EVENT_FILE,
            cause,
            "Add cards to the deck, or name another under `deck:`.",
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
        f"{again:,} rematch{'es' * (again != 1)}."
    )
    if together := club_meetings(rounds, roster.clubs):
        findings.note(f"Players from one club meet {counted(together, 'time')}.")
    if sizes[0] == 1:
        findings.warn("Seating", "a table has only one player.", "A larger table size avoids that.")
