"""Who plays."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache


@lru_cache(maxsize=65_536)
def name_key(name: str) -> str:
    """Names match across case and spacing, but Zoë is not Zoe."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("’", "'").split())


@dataclass(frozen=True)
class Player:
    name: str
    earlier: tuple[str, ...] = ()  # names that old pads, sheets and rulings may still carry
    shown: str = ""  # for the wall, if the name must not go there
    team: str = ""
    club: str = ""  # players of one club are seated apart


class Roster(dict[str, Player]):
    """The players by their present names."""

    def __init__(self, players: Iterable[Player] = ()) -> None:
        super().__init__((player.name, player) for player in players)
        self._names = {
            name_key(name): p.name for p in self.values() for name in (*p.earlier, p.name)
        }

    def name_of(self, typed: str) -> str:
        """The present name of the player who is meant. A stranger's name stays as it is."""
        return self._names.get(name_key(typed), typed)

    @property
    def clubs(self) -> dict[str, str]:
        return {name: name_key(player.club) for name, player in self.items() if player.club}
