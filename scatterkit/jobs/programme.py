"""What is to be played and by whom: one game drawn on the spot, or an event's rounds."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from scatterkit.base.problems import Findings
from scatterkit.base.remedies import Action, Remedy
from scatterkit.base.translation import counted, listing
from scatterkit.deck.difficulty import warn_if_out_of_reach
from scatterkit.deck.draw import CARDS_IN_A_GAME, SPARES, draw, new_seed, one_open_in
from scatterkit.deck.load import load_deck
from scatterkit.event.folder import PLAYERS_FILE, Event
from scatterkit.event.house_rules import read_rules
from scatterkit.event.round_plan import plan_of
from scatterkit.event.seats import numbered
from scatterkit.game.cards import Card
from scatterkit.game.players import Roster
from scatterkit.game.rules import HouseRules
from scatterkit.printing.pad_owner import Pad

TABLE_SIZE = 4


@dataclass(frozen=True)
class Programme:
    """What will be played, and by whom. Tables with no names get `copies` unnamed pads."""

    event: Event
    only: str = ""  # the one round whose pads and workbook are wanted
    copies: int = 0

    def shown(self, round_: str) -> str:
        return "final" if round_ == self.event.final else round_

    @cached_property
    def cards(self) -> dict[str, list[Card]]:
        """What the whole room plays in each round."""
        event = self.event
        return {label: event.hand(label, "") for label in event.seating if label in event.cards}

    @cached_property
    def spares(self) -> list[Card]:
        used = {card for hand in self.cards.values() for card in hand}
        spares = dict.fromkeys([*(spare.card for spare in self.event.dealt), *self.event.spares])
        return [card for card in spares if card not in used]

    @property
    def rounds(self) -> list[str]:
        return [self.only] if self.only else list(self.event.seating)

    @property
    def pads(self) -> list[Pad]:
        if self.copies:
            return [
                Pad("", "", label, tuple(hand)) for label, hand in self.cards.items()
            ] * self.copies
        return [
            Pad(player, table, self.shown(plan.round), tuple(plan.hands[table]))
            for plan in (plan_of(self.event, label) for label in self.rounds)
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
    from scatterkit.event.people import read_roster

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
        from scatterkit.seating import seat  # it loads numpy

        tables = seat(
            list(roster),
            len(roster) if len(roster) == TABLE_SIZE + 1 else TABLE_SIZE,
            1,
            seed,
            clubs=roster.clubs,
        )[0]
    else:
        copies = copies or TABLE_SIZE
        tables = [[] for _ in range(-(-copies // TABLE_SIZE))]
    event = Event(
        seed=seed, rules=rules, cards={round_: pile[:cards]}, spares=pile[cards:][:SPARES],
        roster=roster, seating={round_: numbered(tables)},
    )  # fmt: skip
    return Programme(event, copies=copies or 0)


def of_event(event: Event, round_: str, findings: Findings) -> Programme:
    rounds = [round_] if round_ else list(event.seating)
    for label in rounds or ["1"]:
        event.check_round(label)
    for label in [label for label in rounds if label != event.final][-1:]:
        seated = {player for players in event.seating[label].values() for player in players}
        if changed := sorted(seated ^ set(event.roster.playing(int(label)))):
            cause = f"it does not agree with round {label}'s seating about {listing(changed)}."
            again = Remedy(Action.SEAT, "To mend that", round=label)
            findings.warn(event.folder / PLAYERS_FILE, cause, "", again)
    programme = Programme(event, round_)
    warn_if_out_of_reach(programme.cards, event.rules, findings)
    return programme
