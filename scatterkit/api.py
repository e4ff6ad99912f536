"""scatterkit from Python. docs/api.md is the manual; these names are kept in every release."""

import os
from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

import pandas as pd

from scatterkit.base.problems import Findings
from scatterkit.base.yamlfile import Node
from scatterkit.game.scores import Scores
from scatterkit.jobs.load import load_inputs
from scatterkit.jobs.request import Request
from scatterkit.reports import tables
from scatterkit.reports.document import document
from scatterkit.tabular.cells import Tab

_Path = str | os.PathLike[str]
_Sheets = _Path | pd.DataFrame | Iterable[_Path | pd.DataFrame]
_Paper = Literal["a4", "letter"]


class Result:
    """A scored round or event, as `score` returns it."""

    def __init__(self, scores: Scores, inputs: list[Path]) -> None:
        self._scores, self._inputs = scores, inputs

    @cached_property
    def standings(self) -> pd.DataFrame:
        """A row for each player, best first."""
        return _frame(tables.standings(self._scores))

    @cached_property
    def winners(self) -> pd.DataFrame:
        """A row for each winner of each game."""
        frame = _frame(tables.winners(self._scores))
        return frame[frame["player"] != ""].astype({"points": int}).reset_index(drop=True)

    @cached_property
    def games(self) -> pd.DataFrame:
        """A row for each player of each game."""
        return _frame(tables.games(self._scores))

    @cached_property
    def answers(self) -> pd.DataFrame:
        """A row for each slot, with its status, points, reason and source cell."""
        return _frame(tables.answers(self._scores))

    @cached_property
    def review(self) -> pd.DataFrame:
        """A row for each open question, the decisive ones first."""
        return _frame(tables.review(self._scores))

    @cached_property
    def teams(self) -> pd.DataFrame:
        """A row for each team, best first, with its members' mean wins and points for a game."""
        return _frame(tables.teams(self._scores))

    @cached_property
    def adjustments(self) -> pd.DataFrame:
        """A row for each adjustment that the standings include."""
        return _frame(tables.adjustments(self._scores))

    @property
    def warnings(self) -> list[str]:
        return [str(warning) for warning in self._scores.warnings]

    def to_dict(self) -> dict[str, Any]:
        """What `scatterkit score --format json` prints."""
        return document(self._scores)

    def write(self, folder: _Path, *, paper: _Paper = "a4") -> list[Path]:
        """Write the five result files into the folder, and return their paths."""
        from scatterkit.reports.export import ExportOptions, export

        return export(self._scores, Path(folder), ExportOptions(paper), self._inputs, Findings())


def score(
    sheets: _Sheets,
    *,
    deck: _Path | None = None,
    rules: _Path | Mapping[str, object] | None = None,
    rulings: _Sheets = (),
    round: int | str | None = None,
) -> Result:
    """Score files, folders, an event's folder or DataFrames. Bad input raises `InputError`."""
    request = Request(
        _sources(sheets),
        deck=os.fspath(deck) if deck else None,
        rules=_node(rules, Findings())
        if isinstance(rules, Mapping)
        else Path(rules)
        if rules
        else None,
        rulings=_sources(rulings),
        round=str(round or ""),
    )
    inputs = load_inputs(request, Findings())
    return Result(Scores(inputs.contest), inputs.paths)


def read(sheets: _Sheets, *, round: int | str | None = None) -> pd.DataFrame:
    """The answers in any layout as a list, unjudged, which `score` takes in turn."""
    contest = load_inputs(Request(_sources(sheets), round=str(round or "")), Findings()).contest
    rows = [
        (table.round, table.name, player, number, turn.card.category, slot, line.text)
        for table in contest.tables
        for number, turn in enumerate(table.turns, 1)
        for player, lines in turn.lists.items()
        for slot, line in enumerate(lines, 1)
    ]
    return _frame(tables.Rows(("round", "table", "player", "turn", "card", "slot", "answer"), rows))


def print_pads(
    out: _Path,
    *,
    deck: _Path = "classic",
    seed: int | None = None,
    players: _Path | None = None,
    paper: _Paper = "a4",
) -> list[Path]:
    """Write a game's pads, host's sheet and entry workbook to a folder, and return their paths."""
    from scatterkit.jobs.handouts import write_handouts
    from scatterkit.jobs.printed import Look
    from scatterkit.jobs.programme import Draw, one_game

    findings, roster = Findings(), Path(players) if players else None
    game = one_game(Draw(os.fspath(deck), seed=seed, players=roster), findings)
    return write_handouts(game, Look(paper), Path(out), [roster] if roster else [], findings)


def _frame(rows: tables.Rows) -> pd.DataFrame:
    return pd.DataFrame([tuple(row) for row in rows.rows], columns=list(rows.columns))


def _sources(given: _Sheets) -> list[Path | Tab]:
    several = [given] if isinstance(given, str | os.PathLike | pd.DataFrame) else given
    return [_tab(one) if isinstance(one, pd.DataFrame) else Path(one) for one in several]


def _tab(frame: pd.DataFrame) -> Tab:
    frame = frame.reset_index() if any(frame.index.names) else frame
    cells = frame.astype(object).where(frame.notna(), "")
    # pandas invents a heading where a sheet has none.
    heading = ["" if str(name).startswith("Unnamed: ") else name for name in frame.columns]
    return Tab("DataFrame").add_rows([heading, *cells.itertuples(index=False)])


def _node(value: object, findings: Findings) -> Node:
    if isinstance(value, Mapping):
        return Node(
            {str(key): _node(item, findings) for key, item in value.items()}, "rules", findings
        )
    if isinstance(value, list | tuple):
        return Node([_node(item, findings) for item in value], "rules", findings)
    return Node(str(value), "rules", findings)
