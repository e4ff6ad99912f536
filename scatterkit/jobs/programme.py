"""What is to be played and by whom: one game drawn on the spot, or an event's rounds."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from scatterkit.base.problems import Findings, counted, listed
from scatterkit.deck.draw import CARDS_IN_A_GAME, SPARES, draw, new_seed
from scatterkit.deck.load import load_deck
from scatterkit.event.folder import PLAYERS_FILE, TIMER, Event
from scatterkit.event.roster import read_roster
from scatterkit.event.seats import Seating, numbered
from scatterkit.game.cards import Card
from scatterkit.game.players import Roster
from scatterkit.game.rules import HouseRules
from scatterkit.seating import seat

TABLE_SIZE = 4


@dataclass(frozen=True)
class Programme:
    """What will be played, and by whom. Tables with no names get `copies` unnamed pads."""

    title: str
    cards: dict[str, list[Card]]  # by round
    spares: list[Card]
    seating: Seating
    seed: int
    rules: HouseRules
    copies: int = 0
    timer: int = TIMER
    final: str = ""
    in_event: bool = False

    def shown(self, round_: str) -> str:
        return "final" if round_ == self.final else round_


class Draw(NamedTuple):
    """What is asked of a game outside any event."""

    deck: str | Path = "classic"
    cards: int | None = None
    seed: int | None = None
    players: Path | None = None
    copies: int | None = None
    round: str = "1"
    rules: HouseRules = HouseRules()


def one_game(wanted: Draw, findings: Findings) -> Programme:
    deck, cards, seed, players, copies, round_, rules = wanted
    seed = new_seed() if seed is None else seed
    with findings.gather():
        roster = read_roster(players, findings) if players else Roster()
    with findings.gather():
        pile = draw(load_deck(deck, findings), seed if round_ == "1" else f"{seed} {round_}")
        if cards and cards > len(pile):
            findings.refuse(
                deck,
                f"It has only {counted(len(pile), 'card')}.",
                f"Use --cards {len(pile)} or fewer.",
            )
    findings.stop_if_refused()
    cards = cards or min(CARDS_IN_A_GAME, len(pile))
    findings.note(
        f"Drew {counted(cards, 'card')} from {deck} with seed {seed}. To print them again, "
        f"add --seed {seed}."
    )
    if roster:
        tables = seat(
            list(roster), TABLE_SIZE + (len(roster) == TABLE_SIZE + 1), 1, seed, clubs=roster.clubs
        )[0]
    else:
        copies = copies or TABLE_SIZE
        tables = [[] for _ in range(-(-copies // TABLE_SIZE))]
    return Programme(
        "",
        {round_: pile[:cards]},
        pile[cards:][:SPARES],
        {round_: numbered(tables)},
        seed,
        rules,
        copies or 0,
    )


def of_event(event: Event, round_: str, findings: Findings) -> Programme:
    rounds = [round_] if round_ else list(event.seating)
    for label in rounds or ["1"]:
        event.check_round(label)
    last = [label for label in rounds if label != event.final][-1:]
    for label in last:
        seated = {player for players in event.seating[label].values() for player in players}
        if changed := sorted(seated ^ set(event.roster)):
            cause = f"it does not agree with round {label}'s seating about {listed(changed)}."
            findings.warn(event.folder / PLAYERS_FILE, cause, "`scatterkit seat` mends that.")
    cards, seating = (
        {label: event.cards[label] for label in rounds},
        {label: event.seating[label] for label in rounds},
    )
    return Programme(
        event.title,
        cards,
        event.spares,
        seating,
        event.seed,
        event.rules,
        timer=event.timer,
        final=event.final,
        in_event=True,
    )
