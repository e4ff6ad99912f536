"""House rules. docs/rules.md says what each one does."""

from dataclasses import dataclass

# The rules that are a choice of words. The default comes first.
CHOICES = {
    "game": ("per-round", "across-rounds"),
    "unfinished": ("no-winner", "leader-wins"),
    "tie": ("share", "play-on"),
    "bonus": ("flat", "per-word", "off"),
    "names": ("guess", "capitals", "marked", "all"),
    "plurals": ("same", "different"),
    "tied_vote": ("reject", "accept"),
}


@dataclass(frozen=True)
class HouseRules:
    target: int | None = 25
    game: str = "per-round"
    unfinished: str = "no-winner"
    tie: str = "share"
    bonus: str = "flat"
    names: str = "guess"
    plurals: str = "same"
    tied_vote: str = "reject"
    penalty: int = 0
    articles: tuple[str, ...] = ("a", "an", "the")
