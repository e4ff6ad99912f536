"""A judge's decisions: each is saved at once, scored at once, and can be taken back."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from scatterkit.answers.paths import rulings_beside
from scatterkit.base.files import read_bytes, write_files
from scatterkit.base.problems import refusal
from scatterkit.event.folder import RULINGS_FILE
from scatterkit.event.rulings import COLUMNS
from scatterkit.event.rulings_writer import add_rulings_tab, with_ruling
from scatterkit.game.cards import Card
from scatterkit.game.rulings import OPPOSITE, Ruling, Spot
from scatterkit.game.scores import Scores
from scatterkit.jobs.load import Inputs
from scatterkit.reports import wording
from scatterkit.tabular import styles
from scatterkit.tabular.writing import csv_bytes
from scatterkit.words.text import fold

_EXPORTED = ("answer", "other", "ruling", "assumed", "decisive", "why", "where")


class Decision(NamedTuple):
    ruling: Ruling
    before: dict[Path, bytes | None]
    after: dict[Path, bytes]
    scores: Scores  # as they were


class Review:
    def __init__(self, inputs: Inputs, named_rulings: Sequence[Path]) -> None:
        self.inputs = inputs
        self.named = [path for path in named_rulings if path.suffix.lower() in (".csv", ".tsv")]
        self.scores = Scores(inputs.contest)
        self.decisions: list[Decision] = []

    @property
    def files(self) -> list[Path]:
        return list(dict.fromkeys(path for decision in self.decisions for path in decision.after))

    def decide(self, ruling: Ruling, spots: Collection[Spot]) -> None:
        paths = self._files_for(spots)
        before = {path: read_bytes(path) if path.exists() else None for path in paths}
        after = {path: with_ruling(path, ruling) for path in paths}
        write_files(after)
        self.decisions.append(Decision(ruling, before, after, self.scores))
        contest = self.scores.contest
        self.scores = Scores(replace(contest, rulings=[*contest.rulings, ruling]))

    def undo(self) -> Ruling:
        ruling, before, after, scores = self.decisions[-1]
        for path, data in after.items():
            if read_bytes(path) != data:
                raise refusal(
                    path,
                    "It was edited after that ruling.",
                    "Delete the ruling's row there instead.",
                )
        write_files(
            {path: data for path, data in before.items() if data},
            remove=[path for path, data in before.items() if not data],
        )
        self.decisions.pop()
        self.scores = scores
        return ruling

    def _files_for(self, spots: Collection[Spot]) -> list[Path]:
        """Files that the same `score` command will read."""
        if self.named:
            return self.named[-1:]
        if self.inputs.event:
            return [self.inputs.event.folder / RULINGS_FILE]
        tables = {(spot.round, spot.table) for spot in spots}
        books = [
            book
            for book in self.inputs.books
            if any((e.round, e.table) in tables for e in book.entries)
        ]
        return list(dict.fromkeys(rulings_beside(Path(book.file)) for book in books))

    def card(self, spot: Spot) -> Card:
        turns = (
            turn for game in self.scores.games if game.table == spot.table for turn in game.turns
        )
        return next(
            turn.card
            for turn in turns
            if (turn.round, turn.card.category) == (spot.round, spot.card)
        )

    def search(self, typed: str) -> dict[tuple[Spot, str], list[str]]:
        """Counted answers that hold the text, by card and table. `roses, Ana` adds a player."""
        text, _, player = typed.rpartition(",")
        return self._search(typed, "") or self._search(text, player.strip())

    def _search(self, text: str, player: str) -> dict[tuple[Spot, str], list[str]]:
        found: dict[tuple[Spot, str], dict[str, str]] = {}
        for answer in self.scores.answers() if text else ():
            counts = answer.status not in ("blank", "after-end")
            if counts and fold(text) in fold(answer.answer) and fold(player) in fold(answer.player):
                spot = Spot(answer.round, answer.table, answer.card, 0, "")
                written = answer.answer.rstrip("* ")
                found.setdefault((spot, fold(written)), {})[answer.player] = written
        # An exact answer is not buried among the longer ones that hold it.
        keys = sorted(found, key=lambda key: key[1] != fold(text))
        return {(key[0], next(iter(found[key].values()))): list(found[key]) for key in keys}

    def export(self, path: Path) -> None:
        if path.exists():
            raise refusal(
                path, "This file exists, and may hold a judge's rulings.", "Choose another name."
            )
        if path.suffix.lower() not in (".xlsx", ".csv"):
            raise refusal(path, "Questions are written as xlsx or csv.", "End the name in .xlsx.")
        columns = [*_EXPORTED, *(name for name in COLUMNS if name not in _EXPORTED)]
        rows = [
            {
                "answer": question.answers[0],
                "other": "".join(question.answers[1:]),
                "assumed": question.assumed,
                "decisive": "yes" if question.decisive else "",
                "why": f"{question.why}. {wording.at_stake(self.scores, question)}".strip(),
                "where": wording.where(question),
                "choices": f"{question.assumed},{OPPOSITE[question.assumed]}",
            }
            for question in self.scores.questions
        ]
        if path.suffix.lower() == ".csv":
            write_files(
                {
                    path: csv_bytes(
                        [columns, *([row.get(name, "") for name in columns] for row in rows)]
                    )
                }
            )
        else:
            workbook = styles.new_workbook()
            add_rulings_tab(workbook, columns, rows)
            write_files({path: styles.workbook_bytes(workbook)})
