"""What one source says of one line, and which of several such claims stands.

1. A reading that nobody has checked loses to anything that a person typed, except a blank that was
   typed before the photo came.
2. A desk edit or a `reads` ruling wins over the text that it was made against.
3. Any other disagreement is a question, and the files' text, being the newer, stands meanwhile.
"""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from scatterkit.game.players import name_key
from scatterkit.game.tables import says_nothing


class Source(Enum):
    SHEET = "sheet"
    RULING = "ruling"
    DESK = "desk"
    PHOTO = "photo"


class Claim(NamedTuple):
    source: Source
    round: str
    table: str  # where it was written
    player: str
    card: str  # empty for a table's own count
    slot: int
    text: str
    author: str  # a cell, a photo's name, or who typed it
    turn: int | None = None
    spelt: str = ""  # the card's category as it was then, if that has been corrected since
    over: str = ""  # the text that it was made against
    replaces: int = 0  # the claim before it. The desk and photos each have a chain of their own.
    photo: str = ""  # a hash of the photo
    evidence: str = ""  # what the recogniser saw, as JSON; none for a reading that is withdrawn
    token: str | None = None  # chosen by a phone, so that sending again saves nothing twice
    time: str = ""
    id: int = 0  # in the store

    def place(self, row: int = 0, column: int = 0) -> str:
        return self.author


class Ruled(NamedTuple):
    """The claim that stands, and one that disputes it."""

    claim: Claim | None
    rival: Claim | None = None


def same_text(one: str, other: str) -> bool:
    return name_key(one) == name_key(other)


def changes_nothing(old: str, new: str) -> bool:
    return same_text(old, new) or (says_nothing(old) and says_nothing(new))


def on_file(sheet: Claim | None, ruling: Claim | None) -> Ruled:
    """What the sheets and the rulings say between them."""
    if not sheet or not ruling or says_nothing(sheet.text):
        return Ruled(ruling or sheet)
    if same_text(sheet.text, ruling.text) or same_text(sheet.text, ruling.over):
        return Ruled(ruling)
    return Ruled(sheet, ruling)


def standing(claims: Mapping[Source, Claim]) -> Ruled:
    """Each source's latest claim on one line."""
    ruling, typed, read = map(claims.get, (Source.RULING, Source.DESK, Source.PHOTO))
    filed = on_file(claims.get(Source.SHEET), ruling)
    if typed and read and read.text and says_nothing(typed.text) and typed.id < read.id:
        typed = None
    if ruling and typed and _overrules(ruling, typed, sheet := claims.get(Source.SHEET)):
        # The sheet has no more say if it was typed over first.
        return Ruled(ruling) if sheet and same_text(sheet.text, typed.over) else filed
    if not typed:
        return filed if filed.claim else Ruled(read)
    if not filed.claim or any(same_text(filed.claim.text, t) for t in (typed.over, typed.text)):
        return Ruled(typed)
    return Ruled(filed.claim, typed)


def _overrules(ruling: Claim, typed: Claim, sheet: Claim | None) -> bool:
    """It names the typed text, and was not itself typed over afterwards."""
    names_it = bool(ruling.over) and same_text(ruling.over, typed.text or "-")
    # A first edit that is over the sheet's own text came before any ruling that puts that back.
    over_the_sheet = sheet and not typed.replaces and same_text(typed.over, sheet.text)
    return names_it and bool(over_the_sheet or not same_text(typed.over, ruling.text))
