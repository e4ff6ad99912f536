"""vocabulary.xlsx: for a teacher, the words that each pupil used, got wrong and left unused."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from scatterkit.game.scores import Results
from scatterkit.game.tables import says_nothing
from scatterkit.reports.tables import Row, Rows
from scatterkit.reports.workbook import workbook_of
from scatterkit.words.answer import Answer
from scatterkit.words.corrections import correction, other_language
from scatterkit.words.language import ENGLISH, about
from scatterkit.words.spelling import Kind, spelt

RIGHT, MISSPELT, ACCENTS, FOREIGN, UNKNOWN = _FINDINGS = (
    "right", "misspelt", "accents", "other language", "unknown",
)  # fmt: skip


class _Use(NamedTuple):
    pupil: str
    card: str
    wrote: str
    finding: str
    likely: str  # the correction, or the other language
    listed: str  # the sample that it is, or was meant for


def vocabulary_workbook(scores: Results) -> bytes:
    return workbook_of(vocabulary(scores))


def vocabulary(scores: Results) -> dict[str, Rows]:
    """Each tab, by name. Every line that was written counts, whether or not it scored."""
    uses = sorted(_uses(scores), key=lambda use: (use.pupil.casefold(), use.wrote.casefold()))
    faults = Counter(use for use in uses if use.finding != RIGHT)
    return {
        "Pupils": Rows(
            ("pupil", "answers", "different words", "from the list", *_FINDINGS),
            list(_pupils(scores, uses)),
        ),
        "Words": Rows(("pupil", "word", "times", "spelling", "on the list", "cards"), _words(uses)),
        "Corrections": Rows(
            ("pupil", "wrote", "fault", "likely", "card", "times"),
            [(u.pupil, u.wrote, u.finding, u.likely, u.card, n) for u, n in faults.items()],
        ),
        "Unused": Rows(("word", "clue", "cards"), _unused(scores, uses)),
    }


def _uses(scores: Results) -> Iterator[_Use]:
    parse = scores.referee.parse

    @cache
    def marked(text: str, samples: tuple[str, ...]) -> tuple[str, str, str]:
        return _marked(parse(text), [*map(parse, samples)])

    for turn in (turn for game in scores.games for turn in game.turns):
        for pupil, lines in turn.lists.items():
            for line in lines:
                if not says_nothing(line.text) and not (answer := parse(line.text)).placeholder:
                    mark = marked(line.text, turn.card.answers)
                    yield _Use(pupil, turn.card.category, answer.text, *mark)


def _marked(answer: Answer, samples: list[Answer]) -> tuple[str, str, str]:
    def on_the_list(one: Answer) -> str:
        return next((s.text for s in samples if not set(s.keys).isdisjoint(one.keys)), "")

    listed, wrong = on_the_list(answer), correction(answer, samples)
    foreign = "" if listed else other_language(answer)
    # A pupil's "carrot" is English, but "tomate" is as likely a slip for tomato as French.
    if foreign and (foreign == ENGLISH or not (wrong and wrong.sure)):
        return FOREIGN, about(foreign)["name"], ""
    if wrong:
        meant = on_the_list(Answer(wrong.meant, answer.language))
        likely = wrong.meant if wrong.sure else f"{wrong.meant}?"
        return ACCENTS if wrong.accents else MISSPELT, likely, listed or meant
    return RIGHT if listed or spelt(answer) == Kind.KNOWN else UNKNOWN, "", listed


def _pupils(scores: Results, uses: list[_Use]) -> Iterator[Row]:
    own: dict[str, list[_Use]] = {row.player: [] for row in scores.standings}
    for use in uses:
        own.setdefault(use.pupil, []).append(use)
    for pupil in sorted(own, key=str.casefold):
        tally = Counter(use.finding for use in own[pupil])
        words = {u.listed or scores.referee.parse(u.wrote).gist(singular=True) for u in own[pupil]}
        listed = {use.listed for use in own[pupil]} - {""}
        yield pupil, tally.total(), len(words), len(listed), *(tally[f] for f in _FINDINGS)


def _words(uses: list[_Use]) -> list[Row]:
    alike = defaultdict(list)
    for use in uses:
        alike[use.pupil, use.wrote.casefold(), use.finding].append(use)
    return [
        (
            same[0].pupil, same[0].wrote, len(same), same[0].finding,
            any(use.listed for use in same), ", ".join(dict.fromkeys(use.card for use in same)),
        )
        for same in alike.values()
    ]  # fmt: skip


def _unused(scores: Results, uses: list[_Use]) -> list[Row]:
    """Only of cards that have been written on, so that none gives a later card away."""
    parse, played = scores.referee.parse, {use.card for use in uses}
    used = {key for use in uses for key in parse(use.listed or use.wrote).keys}
    cards = {turn.card.category: turn.card for game in scores.games for turn in game.turns}
    unused = defaultdict(list)
    for card in (card for card in cards.values() if card.category in played):
        for sample in card.answers:
            if used.isdisjoint(parse(sample).keys):
                unused[card.clue, parse(sample).plain, sample].append(card.category)
    return [(word, clue, ", ".join(on)) for (clue, _, word), on in sorted(unused.items())]
