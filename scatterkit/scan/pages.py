"""A whole page read: whose it is, which cards it has, and every line."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from scatterkit.base.problems import Problem
from scatterkit.base.translation import phrase
from scatterkit.event.folder import Event
from scatterkit.game.cards import card_key, letters_of
from scatterkit.game.players import name_key
from scatterkit.lines.evidence import Evidence
from scatterkit.scan.causes import BLURRED, BLURRIEST, FEWEST_PIXELS, SMALL
from scatterkit.scan.decode import fits_of, letters_in, likely_answers
from scatterkit.scan.flatten import FlatPage, flatten
from scatterkit.scan.lines import ReadLine, read_line
from scatterkit.scan.locate import Located, locate
from scatterkit.scan.pictures import Grey
from scatterkit.scan.prints import MmBox, PrintedLine, PrintedPage, Prints
from scatterkit.scan.recogniser import Recognised, Recogniser
from scatterkit.scan.strokes import handwriting
from scatterkit.scan.unread import UnknownOwner
from scatterkit.words.language import Language

_CLEAR = 5.0  # nats by which a handwritten name must be ahead of the next
_NEAR = 2.2  # and may be behind the free reading, for each letter
_ALTERED = -5.0  # nats; a printed name that fits worse than this has been written on
_LETTER_WIDTH = 2.2  # mm, in a printed name


@dataclass(frozen=True)
class Owners:
    """What a handwritten name, table or round could be, and what the organiser says they are."""

    event: Event | None
    names: Sequence[str]  # with no event, those on the pages that have been read so far
    player: str = ""
    round: str = ""


class ReadPage(NamedTuple):
    name: str
    round: str
    table: str
    player: str
    lines: list[tuple[str, int, int | None, ReadLine]]  # card, slot and turn


def read_photo(
    name: str, photo: Grey, prints: Prints, recogniser: Recogniser, owners: Owners
) -> list[ReadPage | Problem]:
    read: list[ReadPage | Problem] = []
    for found in locate(name, photo, prints):
        if not isinstance(found, Located):
            read.append(found)
        elif (flat := flatten(found)).blur <= BLURRIEST:
            read.append(_Reader(name, found.page, flat, recogniser, owners).read())
        else:
            read.append(
                Problem(name, *(SMALL if found.pixels_in_a_mm < FEWEST_PIXELS else BLURRED))
            )
    # On an uncut sheet of strips, those at the edge of the picture are not what was meant.
    return (
        read if len(read) < 2 else [page for page in read if isinstance(page, ReadPage)] or read[:1]
    )


@dataclass
class _Reader:
    name: str
    page: PrintedPage
    flat: FlatPage
    recogniser: Recogniser
    owners: Owners

    def __post_init__(self) -> None:
        self.event = self.owners.event
        self.language = Language(self.event.rules.language if self.event else self.page.language)
        cards = self.event.every_card if self.event else ()
        self.samples = {card_key(card.category): card.answers for card in cards}

    def read(self) -> ReadPage | Problem:
        event, page = self.event, self.page
        if page.player and not self.owners.player and self._name_is_altered(page.player):
            return UnknownOwner(
                self.name,
                phrase(
                    "The printed name, {name}, seems to be struck out or written over.",
                    name=page.player,
                ),
                "Scan it by itself with --player NAME.",
            )
        player = self.owners.player or page.player or self._handwritten_name()
        if not player:
            return UnknownOwner(
                self.name,
                phrase("It is not clear whose pad this is."),
                "Scan it by itself with --player NAME.",
            )
        player = event.roster.name_of(player) if event else player
        columns = {turn: list(lines) for turn, lines in groupby(page.lines, attrgetter("turn"))}
        if not page.round or not all(line.card for line in page.lines):  # only some will be used
            columns = {
                t: lines
                for t, lines in columns.items()
                if any(handwriting(self.flat, x.box, x.tick).ink is not None for x in lines)
            }
        round_ = page.round or self.owners.round or self._round_of_spares(player, columns)
        if not round_:
            return UnknownOwner(
                self.name,
                "It is not clear which round this is.",
                "Scan it by itself with --round N.",
            )
        if event and not event.table_of(round_, player):
            fix = (
                "If somebody else used it, scan it by itself with --player NAME. If not, "
                "use `player add`."
            )
            return UnknownOwner(
                self.name, f"This is {player}'s pad, who has no seat in round {round_}.", fix
            )
        table = (
            event.table_of(round_, player) if event else page.table or self._number("table") or "1"
        )
        lines = []
        for turn, printed in columns.items():
            card = printed[0].card or self._handwritten_card(turn, round_, table)
            if not card:
                fix = "Write the category clearly over it and take it again, or type this pad in."
                return Problem(
                    self.name, f"It is not clear which card {player}'s column {turn} is.", fix
                )
            counts = None if printed[0].card else turn  # a printed card is in its workbook
            samples = self.samples.get(card_key(card), ())
            for line, letter in zip(printed, letters_of(card), strict=False):
                read = read_line(self.flat, line, letter, self.language, self.recogniser, samples)
                lines.append((card, line.slot, counts, read))
        return ReadPage(self.name, round_, table, player, lines)

    def _see(self, box: MmBox) -> Recognised:
        ink = handwriting(self.flat, box, small=True).ink
        return Recognised([]) if ink is None else self.recogniser.see(ink, self.language)

    def _choice(self, recognised: Recognised, spellings: Mapping[str, Iterable[str]]) -> str:
        """Which of them is written there, if one clearly is."""
        free = likely_answers(recognised, "", self.language)
        pairs = [
            (name, letters_in(s, self.language)) for name in spellings for s in spellings[name]
        ]
        if not free or not pairs:
            return ""
        fits = fits_of(recognised.frames, [free.free.letters, *(letters for _, letters in pairs)])
        ranked = sorted(zip(fits[1:], pairs, strict=True), reverse=True)
        fit, (name, letters) = ranked[0]
        rival = next((other for other, (whose, _) in ranked if whose != name), -math.inf)
        return name if fit - rival > _CLEAR and fits[0] - fit < _NEAR * len(letters) else ""

    def _name_is_altered(self, name: str) -> bool:
        box, english = self.page.fields["player"], Language()
        seen = handwriting(self.flat, box, small=True)
        if seen.ink is None or seen.streaked:
            return False
        letters = letters_in(name, english)
        # A long name is set small or on two lines, and the model cannot read every script.
        plain = max(name) <= "ÿ" and len(letters) == sum(map(str.isalpha, name))
        legible = plain and len(name) * _LETTER_WIDTH < box[2]
        if not legible or seen.struck or seen.rewritten:
            return seen.struck or seen.rewritten
        return fits_of(self.recogniser.see(seen.ink, english).frames, [letters])[0] < _ALTERED

    def _handwritten_name(self) -> str:
        recognised = self._see(self.page.fields["player"])
        if self.event:
            players = self.event.roster.values()
            return self._choice(
                recognised,
                {
                    p.name: {p.name, p.name.split()[0], *p.earlier, p.shown or p.name}
                    for p in players
                },
            )
        free = likely_answers(recognised, "", self.language)
        own = free.free.text if free and Evidence(free.fitting).confidence > 0.6 else ""
        known = self._choice(recognised, {name: [name] for name in self.owners.names})
        # With no roster, Dana is as likely to be a new player as a scrawled Dan.
        return known if known and (not own or name_key(own) == name_key(known)) else own

    def _number(self, field: str) -> str:
        seen = self._see(self.page.fields[field]).spelling
        digits = seen.translate(str.maketrans("oilzsgb", "0112568"))
        return str(int(digits)) if digits.isdecimal() else ""

    def _round_of_spares(self, player: str, columns: Mapping[int, list[PrintedLine]]) -> str:
        cards, written = {lines[0].card for lines in columns.values()}, self._number("round")
        dealt = (
            {spare.round for spare in self.event.dealt if spare.card.category in cards}
            if self.event
            else set()
        )
        if len(dealt) == 1:
            return dealt.pop()
        return written if self.event and written in self.event.seating else ""

    def _handwritten_card(self, turn: int, round_: str, table: str) -> str:
        hand = self.event.order(round_, table) if self.event else self.page.hands.get(round_, ())
        recognised = self._see(self.page.headings[str(turn)])
        if not recognised.frames:  # the column's number says which card it is for
            return "".join(hand[turn - 1 : turn])
        return self._choice(recognised, {card: [card] for card in (*hand, *self.page.spares)})
