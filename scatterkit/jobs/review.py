"""A judge's decisions: each is saved at once, scored at once, and can be taken back."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from scatterkit.base.problems import Findings
from scatterkit.event.folder import RULINGS_FILE
from scatterkit.event.rulings import record_ruling, withdraw_ruling
from scatterkit.game.questions import Question
from scatterkit.game.rulings import Ruling, Spot
from scatterkit.game.scores import Scores
from scatterkit.game.tables import Turn
from scatterkit.game.verdicts import Status
from scatterkit.jobs.load import load_inputs
from scatterkit.jobs.request import Request
from scatterkit.lines.store import Store
from scatterkit.sheets.paths import rulings_beside
from scatterkit.words.text import fold


class Decision(NamedTuple):
    ruling: Ruling
    files: list[Path]


class Review:
    """Every step reads the files afresh, so judges who share them see each other's rulings."""

    def __init__(self, request: Request, findings: Findings) -> None:
        self.request, self.decisions = request, list[Decision]()
        self.named = [
            path
            for path in request.rulings
            if isinstance(path, Path) and path.suffix.lower() in (".csv", ".tsv")
        ]
        self.refresh(findings)

    def refresh(self, findings: Findings | None = None) -> None:
        self.inputs = load_inputs(self.request, findings or Findings())
        self.scores = Scores(self.inputs.contest)

    @property
    def files(self) -> list[Path]:
        return list(dict.fromkeys(path for decision in self.decisions for path in decision.files))

    def decide(self, ruling: Ruling, spots: Collection[Spot]) -> None:
        decision = Decision(ruling, self._files_for(spots))
        record_ruling(*decision)
        self.decisions.append(decision)

    def undo(self) -> Ruling:
        withdraw_ruling(*self.decisions[-1])
        return self.decisions.pop().ruling

    def _files_for(self, spots: Collection[Spot]) -> list[Path]:
        """Files that the same `score` command will read."""
        if self.named:
            return self.named[-1:]
        if self.inputs.home:
            return [self.inputs.home / RULINGS_FILE]
        tables = {(spot.round, spot.table) for spot in spots}
        books = [
            book
            for book in self.inputs.books
            if any((e.round, e.table) in tables for e in book.entries)
        ]
        return list(dict.fromkeys(rulings_beside(Path(book.file)) for book in books))

    def pictures(self, question: Question) -> list[bytes]:
        """The crop of a doubtful line, and then those of the lines that it may be the same as."""
        if not self.inputs.home or not question.reading:
            return []
        store, spots = (
            Store(self.inputs.home),
            [question.spots[0], *rivals_of(self.scores, question)],
        )
        lines = [turn_at(self.scores, spot).lists[spot.player][spot.slot - 1] for spot in spots]
        return [
            crop for line in lines if line.reading and (crop := store.picture(line.reading.picture))
        ]


def turn_at(scores: Scores, spot: Spot) -> Turn:
    turns = (turn for game in scores.games if game.table == spot.table for turn in game.turns)
    return next(
        turn for turn in turns if (turn.round, turn.card.category) == (spot.round, spot.card)
    )


def rivals_of(scores: Scores, question: Question) -> list[Spot]:
    """The opponents' lines that say what a doubtful line might."""
    spot, texts = question.spots[0], {fold(text).rstrip("*") for text in question.answers} - {"-"}
    return [
        spot._replace(player=player)
        for player, lines in turn_at(scores, spot).lists.items()
        if player != spot.player and fold(lines[spot.slot - 1].text).rstrip("*") in texts
    ]


def answers_like(scores: Scores, typed: str) -> dict[tuple[Spot, str], list[Spot]]:
    """Counted answers that hold the text, by card and table. `roses, Ana` adds a player."""
    text, _, player = typed.rpartition(",")
    return _search(scores, typed, "") or _search(scores, text, player.strip())


def _search(scores: Scores, text: str, player: str) -> dict[tuple[Spot, str], list[Spot]]:
    found: dict[tuple[Spot, str], dict[Spot, str]] = {}
    for answer in scores.answers() if text else ():
        counts = answer.status not in (Status.BLANK, Status.AFTER_END)
        if counts and fold(text) in fold(answer.answer) and fold(player) in fold(answer.player):
            spot = Spot(answer.round, answer.table, answer.card, answer.slot, answer.player)
            written = answer.answer.rstrip("* ")
            found.setdefault((spot._replace(slot=0, player=""), fold(written)), {})[spot] = written
    # An exact answer is not buried among the longer ones that hold it.
    keys = sorted(found, key=lambda key: key[1] != fold(text))
    return {(key[0], next(iter(found[key].values()))): list(found[key]) for key in keys}
