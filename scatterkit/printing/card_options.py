"""How a deck is put on paper. Imports nothing heavy, so that --help can list the choices."""

from dataclasses import dataclass

from scatterkit.base.problems import Findings
from scatterkit.drawing.geometry import PAPERS

# The default comes first.
CHOICES = {
    "paper": tuple(PAPERS),
    "size": ("poker", "bridge", "large"),
    "back": ("challenge", "pattern"),
    "layout": ("duplex", "fold", "print-shop"),
    "flip": ("long", "short"),
}
MOST_BLEED = 5
MOST_OFFSET = 5
_SHOP_BLEED = 3


@dataclass(frozen=True)
class CardOptions:
    """The options of `print-cards`, which docs/commands.md lists. Lengths are in mm."""

    paper: str = "a4"
    size: str = "poker"
    back: str = "challenge"
    layout: str = "duplex"
    flip: str = "long"
    offset: tuple[float, float] = (0, 0)  # moves the backs right and up
    bleed: float | None = None  # by default, only a print shop gets one
    marks: bool = True

    def __post_init__(self) -> None:
        findings = Findings()
        if not 0 <= self.bleed_mm <= MOST_BLEED:
            findings.refuse("--bleed", "It is out of range.", f"Give 0 to {MOST_BLEED} mm.")
        if not all(abs(shift) <= MOST_OFFSET for shift in self.offset):
            fix = f"Give -{MOST_OFFSET} to {MOST_OFFSET} mm each way."
            findings.refuse("--offset", "It is out of range.", fix)
        if self.layout != "duplex" and (self.flip != "long" or any(self.offset)):
            cause = "This layout has no use for --flip or --offset."
            findings.refuse(f"--layout {self.layout}", cause, "Leave them out.")
        findings.stop_if_refused()

    @property
    def bleed_mm(self) -> float:
        if self.bleed is None:
            return _SHOP_BLEED if self.layout == "print-shop" else 0
        return self.bleed
