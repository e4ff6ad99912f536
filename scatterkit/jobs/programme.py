"""What is to be played and by whom: one game drawn on the spot, or an event's rounds."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from scatterkit.base.problems import Findings, counted, listed
from scatterkit.deck.difficulty import warn_if_out_of_reach
from scatterkit.deck.draw import CARDS_IN_A_GAME, SPARES, draw, new_seed, one_open_in
from scatterkit.deck.load import load_deck
from scatterkit.event.folder import PLAYERS_FILE, TIMER, Event
from scatterkit.event.house_rules import read_rules
from scatterkit.event.roster import read_roster
from scatterkit.event.seats import Seating, numbered
from scatterkit.game.cards import Card
from scatterkit.game.players import Roster
from scatterkit.game.rules import HouseRules
from scatterkit.printing.pad_owner import Pad
from scatterkit.seating import seat
from scatterkit.sheets.entry_workbook import RoundPlan, plan_of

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
    roster: Roster
    copies: int = 0
    timer: int = TIMER
    final: str = ""
    event: Event | None = None
    only: str = ""  # the one round whose pads and workbook are wanted

    def shown(self, round_: str) -> str:
        return "final" if round_ == self.final else round_

    def plan(self, round_: str) -> RoundPlan:
        if self.event:
            return plan_of(self.event, round_)
        hands = dict.fromkeys(self.seating[round_], self.cards[round_])
        return RoundPlan(round_, self.seating[round_], hands, self.spares, self.rules, self.seed)

    @property
    def rounds(self) -> list[str]:
        return [self.only] if self.only else list(self.seating)

    @property
    def pads(self) -> list[Pad]:
        if self.copies:
            return [
                Pad("", "", label, tuple(hand)) for label, hand in self.cards.items()
            ] * self.copies
        return [
            Pad(player, table, self.shown(plan.round), tuple(plan.hands[table]))
            for plan in map(self.plan, self.rounds)
            for table, players in plan.seats.items()
            for player in players
        ]


class Draw(NamedTuple):
    """What is asked of a game outside any event."""

    deck: str | Path = "classic"
    cards: int | None = None
    seed: int | None = None
    players: Path | None = None
    copies: int | None = None
    round: str = "1"
    rules: Path | None = None
    tags: tuple[str, ...] = ()


def one_game(wanted: Draw, findings: Findings) -> Programme:
    deck, cards, seed, players, copies, round_, house, tags = wanted
    seed = new_seed() if seed is None else seed
    with findings.gather():
        roster = read_roster(players, findings) if players else Roster()
    with findings.gather():
        pile = draw(load_deck(deck, findings, tags), seed if round_ == "1" else f"{seed} {round_}")
        pile = one_open_in((cards or CARDS_IN_A_GAME) + SPARES, pile, tags)
        if cards and cards > len(pile):
            findings.refuse(
                deck,
                f"It has only {counted(len(pile), 'card')}.",
                f"Use --cards {len(pile)} or fewer.",
            )
        rules = HouseRules().in_language(pile[0].language)
        rules = read_rules(house, rules, findings) if house else rules
    findings.stop_if_refused()
    cards = cards or min(CARDS_IN_A_GAME, len(pile))
    warn_if_out_of_reach({round_: pile[:cards]}, rules, findings)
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
        roster,
        copies or 0,
    )


def of_event(event: Event, round_: str, findings: Findings) -> Programme:
    rounds = [round_] if round_ else list(event.seating)
    for label in rounds or ["1"]:
        event.check_round(label)
    for label in [label for label in rounds if label != event.final][-1:]:
        seated = {player for players in event.seating[label].values() for player in players}
        if changed := sorted(seated ^ set(event.roster.playing(int(label)))):
            cause = f"it does not agree with round {label}'s seating about {listed(changed)}."
            findings.warn(event.folder / PLAYERS_FILE, cause, "`scatterkit seat` mends that.")
    cards = {label: event.hand(label, "") for label in event.seating if label in event.cards}
    warn_if_out_of_reach(cards, event.rules, findings)
    used = {card for hand in cards.values() for card in hand}
    spares = [
        c for c in dict.fromkeys([*(s.card for s in event.dealt), *event.spares]) if c not in used
    ]
    return Programme(
        event.title, cards, spares, event.seating, event.seed, event.rules, event.roster,
        timer=event.timer, final=event.final, event=event, only=round_,
    )  # fmt: skip
