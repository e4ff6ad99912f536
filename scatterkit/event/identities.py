"""Who and which card a stored line is about, whatever they are called by now.

Each id keeps the names or spellings that it has had, the latest last. Loading matches those with
the files as they stand, so a folder that is older or was edited by hand gets its ids too.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rapidfuzz.distance import OSA

from scatterkit.event.history import RECORDS
from scatterkit.event.seats import Seating
from scatterkit.game.cards import Card, card_key
from scatterkit.game.players import Roster, name_key

IDENTITIES_FILE = f"{RECORDS}/identities.json"
Known = dict[str, dict[str, Any]]  # by id: its `names`, and what else would tell it again


@dataclass(frozen=True)
class Identities:
    event: str = ""
    players: Known = field(default_factory=dict)
    cards: Known = field(default_factory=dict)

    def player(self, id_: str) -> str:
        return str(self.players[id_]["names"][-1]) if id_ in self.players else ""

    def card(self, id_: str) -> str:
        return str(self.cards[id_]["names"][-1]) if id_ in self.cards else ""

    def player_id(self, name: str) -> str:
        return _id_of(name, self.players)

    def card_id(self, category: str) -> str:
        return _id_of(category, self.cards)


def _id_of(name: str, known: Known) -> str:
    return next((id_ for id_, one in known.items() if one["names"][-1] == name), "")


def former(known: Known) -> dict[str, str]:
    """What each name or spelling has become. One that is in use again means its present holder."""
    found = {was: one["names"][-1] for one in known.values() for was in one["names"]}
    return found | {name: name for name in found.values()}


def identify_players(known: Known, roster: Roster, seating: Seating) -> Known:
    seats: dict[str, dict[str, str]] = {}
    for label, tables in seating.items():
        for table, players in tables.items():
            for player in players:
                seats.setdefault(player, {})[label] = table
    found = {id_: roster.name_of(one["names"][-1]) for id_, one in known.items()}
    new = [name for name in roster if name not in found.values()]
    for id_ in [id_ for id_, name in found.items() if name not in roster]:
        names = [*map(roster.name_of, known[id_]["names"])]
        back = [name for name in names if name in new]  # a rename was undone
        # Or it was corrected by hand in both files, and sits just where it did.
        placed = [name for name in new if name in seats and seats[name] == known[id_]["seats"]]
        if heirs := back or (_nearest(found[id_], placed) if found[id_] not in seats else []):
            found[id_] = heirs[0]
            new.remove(heirs[0])
    names_of = {id_: known[id_]["names"] for id_ in known}
    for name in new:
        id_ = _new_id(name_key((*roster[name].earlier, name)[0]), found)
        found[id_], names_of[id_] = name, roster[name].earlier
    return {
        id_: {"names": _ending_in(name, names_of[id_]), "seats": seats.get(name, {})}
        for id_, name in found.items()
    }


def identify_cards(known: Known, cards: Iterable[Card]) -> Known:
    clues = {card.category: card.clue for card in cards}
    found = {id_: one["names"][-1] for id_, one in known.items()}
    new = [category for category in clues if category not in found.values()]
    for id_ in [id_ for id_, category in found.items() if category not in clues]:
        back = [category for category in known[id_]["names"] if category in new]
        near = [c for c in new if is_a_respelling(found[id_], c, known[id_]["clue"] == clues[c])]
        if heirs := back or _nearest(found[id_], near):
            found[id_] = heirs[0]
            new.remove(heirs[0])
    for category in new:
        found[_new_id(category, found)] = category
    return {
        id_: {
            "names": _ending_in(category, known[id_]["names"] if id_ in known else ()),
            "clue": clues[category] if category in clues else known[id_]["clue"],
        }
        for id_, category in found.items()
    }


def is_a_respelling(old: str, new: str, same_clue: bool = False) -> bool:
    """BEECH to BEACH corrects a card. With other letters altogether, it is another card."""
    one, other = card_key(old), card_key(new)
    return OSA.distance(one, other) <= (max(2, len(one) // 3) if same_clue else 1)


def _nearest(name: str, others: Sequence[str]) -> list[str]:
    return sorted(others, key=lambda other: OSA.normalized_distance(name, other))


def _new_id(wanted: str, taken: Mapping[str, str]) -> str:
    """The same at every load, until it is stored."""
    return _new_id(f"{wanted}+", taken) if wanted in taken else wanted


def _ending_in(name: str, names: Iterable[str]) -> list[str]:
    return [*(other for other in names if other != name), name]
