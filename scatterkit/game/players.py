"""Who plays."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache

from scatterkit.base.problems import did_you_mean, refusal
from scatterkit.base.translation import listing
from scatterkit.words.text import split_words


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
    away: frozenset[int] = frozenset()  # rounds that they sit out
    left: int = 0  # the round from which they play no more, if any

    def is_called(self, typed: str) -> bool:
        return name_key(typed) in map(name_key, (self.name, *self.earlier))

    def plays(self, round_: int) -> bool:
        return round_ not in self.away and not 0 < self.left <= round_


class Roster(dict[str, Player]):
    """The players by their present names."""

    def __init__(self, players: Iterable[Player] = (), former: Mapping[str, str] = {}) -> None:
        """`former` has names that the file no longer gives, and who had each."""
        super().__init__((player.name, player) for player in players)
        self._names = {name_key(was): name for was, name in former.items()} | {
            name_key(name): p.name for p in self.values() for name in (*p.earlier, p.name)
        }

    def name_of(self, typed: str) -> str:
        """The present name of the player who is meant. A stranger's name stays as it is."""
        return self._names.get(name_key(typed), typed)

    def playing(self, round_: int) -> list[str]:
        return [name for name, player in self.items() if player.plays(round_)]

    def pick(self, typed: str, names: Iterable[str] | None = None) -> str:
        """The one player whom a name, or an unambiguous part of one, can mean."""
        names, key = list(self if names is None else names), name_key(self.name_of(typed))
        words = split_words(typed)
        known = {name: split_words(" ".join(self._aliases(name))) for name in names}
        tests: list[Callable[[str], bool]] = [
            lambda name: name_key(name) == key,
            lambda name: split_words(name) == words,
            lambda name: set(words) <= set(known[name]),
            lambda name: all(any(w.startswith(part) for w in known[name]) for part in words),
            lambda name: "".join(words) in "".join(split_words(name)),
        ]
        for test in tests if words else tests[:1]:
            if len(found := list(filter(test, names))) == 1:
                return found[0]
            if found:
                cause = f"That could be {listing(found, either=True)}."
                raise refusal(f'"{typed}"', cause, "Type more of the name.")
        raise refusal(f'"{typed}"', "Nobody here has that name.", did_you_mean(typed, names))

    def _aliases(self, name: str) -> tuple[str, ...]:
        return (name, self[name].shown, *self[name].earlier) if name in self else (name,)

    @cached_property
    def on_the_wall(self) -> dict[str, str]:
        """The name to show for each player who has one, numbered where two would look alike."""
        uses = Counter(name_key(name) for name, player in self.items() if not player.shown)
        shown = {}
        for name, player in self.items():
            if player.shown:
                uses[name_key(player.shown)] += 1
                number = uses[name_key(player.shown)]
                shown[name] = f"{player.shown} ({number})" if number > 1 else player.shown
        return shown

    @property
    def clubs(self) -> dict[str, str]:
        return {name: name_key(player.club) for name, player in self.items() if player.club}
