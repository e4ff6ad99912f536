"""Seating again once an event is under way."""

from collections.abc import Collection
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from scatterkit.answers.attendance import missing_tables
from scatterkit.base.chance import shuffled
from scatterkit.base.files import write_files
from scatterkit.base.locks import locked
from scatterkit.base.problems import Findings, counted, listed, refusal
from scatterkit.base.resources import built_in_names
from scatterkit.base.yamlfile import read_text
from scatterkit.deck.draw import draw
from scatterkit.deck.load import load_deck
from scatterkit.deck.write import cards_yaml
from scatterkit.event.folder import EVENT_FILE, SEATING_FILE, Event
from scatterkit.event.seats import Seating, numbered, seating_csv
from scatterkit.game.players import Roster
from scatterkit.game.scores import Scores
from scatterkit.game.standings import TIE_BREAKS, standings
from scatterkit.jobs.load import Request, load_inputs
from scatterkit.seating import club_meetings, rematches, seat, table_sizes

_FEWEST_CARDS = 5


class Reseating(NamedTuple):
    round: int  # 0 for the final, wherever that comes
    by_standings: bool = False
    final: bool = False
    finalists: int = 0  # by default, one full table
    force: bool = False


def reseat(folder: Path, wish: Reseating, findings: Findings) -> tuple[list[Path], list[str]]:
    """Returns the files that were written, and the rounds whose seating changed."""
    with locked(folder):
        inputs = load_inputs(Request(event=folder), Findings(), may_be_empty=True)
        event = inputs.event
        assert event
        wish = wish._replace(
            round=wish.round or int(event.final or max(map(int, event.cards)) + 1),
            finalists=(wish.finalists or event.table_size) if wish.final else 0,
        )
        return _reseat(event, Scores(inputs.contest), wish, findings)


def _reseat(
    event: Event, scores: Scores, wish: Reseating, findings: Findings
) -> tuple[list[Path], list[str]]:
    label = str(wish.round)
    _check_round(event, scores, wish, findings)
    if wish.by_standings or wish.finalists:
        _check_settled(event, scores, wish, findings)
    findings.stop_if_refused()

    seating = {key: tables for key, tables in event.seating.items() if int(key) < wish.round}
    if wish.finalists:
        seating[label] = numbered([_finalists(event, scores, wish.finalists, findings)])
    else:
        if wish.by_standings:
            ranked = iter(_by_rank(event, scores))
            sizes = table_sizes(len(event.roster), event.table_size)
            seating[label] = numbered(list(islice(ranked, size)) for size in sizes)
        later = [str(n) for n in range(wish.round, max(wish.round, *map(int, event.cards)) + 1)]
        later = [
            key
            for key in later
            if key not in seating and (not event.final or int(key) < int(event.final))
        ]
        earlier = [list(tables.values()) for tables in seating.values()]
        plan = seat(
            list(event.roster),
            event.table_size,
            len(later),
            event.seed,
            earlier=earlier,
            clubs=event.roster.clubs,
        )
        seating |= dict(zip(later, map(numbered, plan), strict=True))
        describe_seating(seating, event.roster, findings)
        if event.final in event.seating:
            seating[event.final] = event.seating[event.final]

    seats = event.folder / SEATING_FILE
    files = {seats: seating_csv(seating, seats, event.roster)}
    # Only ever added to, so the organiser's comments and edits stay as they are.
    addition = (
        f"\nfinal: {label}  # this round decides the top places\n"
        if wish.finalists and not event.final
        else ""
    )
    if label not in event.cards:
        played = {turn.card.category for game in scores.games for turn in game.turns}
        addition += f"\nround {label}:\n{_more_cards(event, played, findings)}"
    if addition:
        text = read_text(event.folder / EVENT_FILE, findings).replace("\r\n", "\n")
        files[event.folder / EVENT_FILE] = (text.rstrip("\n") + "\n" + addition).encode()
    write_files(files)
    return list(files), [
        key for key in {**event.seating, **seating} if seating.get(key) != event.seating.get(key)
    ]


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
            "or take an absent player out of seating.csv",
        )
        for game in scores.games
        if game.provisional
    ]
    for cause, fix in doubts:
        if wish.force:
            findings.warn(event.title, cause)
        else:
            findings.refuse(event.title, cause, f"{fix}. Or add --force.")


def _by_rank(event: Event, scores: Scores) -> list[str]:
    """Everybody on the roster. Ties go to the other tie-breaks and then to a draw."""
    tie_breaks = list(dict.fromkeys([*event.tie_breaks, *TIE_BREAKS]))
    ranks = {row.player: row.rank for row in standings(scores.games, tie_breaks)}
    return sorted(
        shuffled(sorted(event.roster), event.seed),
        key=lambda player: ranks.get(player, len(ranks) + 1),
    )


def _finalists(event: Event, scores: Scores, seats: int, findings: Findings) -> list[str]:
    order = _by_rank(event, scores)
    finalists = order[:seats]
    ranks = {row.player: row.rank for row in scores.standings}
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


def _more_cards(event: Event, played: Collection[str], findings: Findings) -> str:
    source = (
        event.deck
        if event.deck.casefold() in built_in_names("decks")
        else event.folder / event.deck
    )
    pile = draw(
        load_deck(source, findings),
        event.seed,
        {*played, *(card.category for card in event.every_card)},
    )
    wanted = len(next(iter(event.cards.values())))
    if len(pile) < min(wanted, _FEWEST_CARDS):
        cause = f"The deck has only {counted(len(pile), 'card')} that this event has not drawn."
        raise refusal(
            event.folder / EVENT_FILE,
            cause,
            "Add cards to the deck, or name another under `deck:`.",
        )
    if len(pile) < wanted:
        findings.warn(source, f"only {len(pile)} cards are left for this round.")
    return cards_yaml(pile[:wanted])


def describe_seating(seating: Seating, roster: Roster, findings: Findings) -> None:
    rounds = [list(tables.values()) for tables in seating.values()]
    sizes = sorted({len(table) for table in rounds[-1]})
    again = rematches(rounds)
    findings.note(
        f"Seated {counted(len(roster), 'player')} at {counted(len(rounds[-1]), 'table')} "
        f"of {' or '.join(map(str, sizes))}. "
        f"Over {counted(len(rounds), 'round')} there {'is' if again == 1 else 'are'} "
        f"{again:,} rematch{'es' * (again != 1)}."
    )
    if together := club_meetings(rounds, roster.clubs):
        findings.note(f"Players from one club meet {counted(together, 'time')}.")
    if sizes[0] == 1:
        findings.warn("Seating", "a table has only one player.", "A larger table size avoids that.")
