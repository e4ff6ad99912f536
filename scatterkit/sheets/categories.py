"""One card under several spellings: CAFÉ and Cafe, or CŒUR and Coeur, which has a slot more."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from scatterkit.base.problems import Findings
from scatterkit.game.cards import Card, card_key, letters_of
from scatterkit.game.players import name_key
from scatterkit.game.tables import UNWRITTEN, says_nothing
from scatterkit.sheets.entries import Entry, fit
from scatterkit.words.text import fold


def one_spelling(entries: list[Entry], known: Iterable[Card], findings: Findings) -> list[Entry]:
    """The deck's spelling stands, or else the one that most lists have."""
    uses = Counter(entry.category for entry in entries)
    dealt = dict.fromkeys(card.category for card in known)
    spellings = defaultdict(list)
    for category in [
        *dealt,
        *sorted(uses.keys() - dealt, key=lambda c: (-uses[c], c.isascii(), c)),
    ]:
        spellings[card_key(category)].append(category)
    usual = {}
    for first, *others in spellings.values():
        for other in (other for other in others if other not in dealt):
            lists = [
                {
                    (e.round, name_key(e.player), e.tab, slot)
                    for e in entries
                    if e.category == category
                    for slot, line in enumerate(e.lines)
                    if line.text
                }
                for category in (first, other)
            ]
            # A player with both has two cards, as in CANA and CAÑA.
            if lists[0].isdisjoint(lists[1]):
                usual[other] = first
                findings.note(f"Took {other} to be {first}.")
    return [_respelt(e, usual[e.category], findings) if e.category in usual else e for e in entries]


def _respelt(entry: Entry, category: str, findings: Findings) -> Entry:
    typed, letters = letters_of(entry.category), letters_of(category)
    by_number = (*entry.lines, *(UNWRITTEN,) * len(letters))[: len(letters)]
    starts = {len(fold(typed[:slot])): line for slot, line in enumerate(entry.lines)}
    by_letter = tuple(
        starts.get(len(fold(letters[:slot])), UNWRITTEN) for slot in range(len(letters))
    )
    written = {line for line in entry.lines if not says_nothing(line.text)}
    whole = [lines for lines in (by_letter, by_number) if written <= set(lines)]
    if not whole:
        cause = f"{entry.category} has {len(typed)} slots here, but {category} has {len(letters)}."
        findings.refuse(entry.card_place, cause, "Spell the card in one way, as on the pads.")
        return entry
    lines = max(whole, key=lambda lines: fit([line.text for line in lines], letters))
    return entry._replace(category=category, lines=lines)
