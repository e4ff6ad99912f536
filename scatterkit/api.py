"""scatterkit from Python. docs/reference.md lists these names, which are kept in every release."""

import os
from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

import pandas as pd

from scatterkit.base.problems import Findings, refusal
from scatterkit.base.yamlfile import Node
from scatterkit.game.scores import Results, Scores
from scatterkit.jobs.load import load_inputs
from scatterkit.jobs.request import Request
from scatterkit.reports import tables
from scatterkit.reports.document import document
from scatterkit.sheets.answer_list import COLUMNS, answer_rows
from scatterkit.tabular.cells import Tab

_Path = str | os.PathLike[str]
_Sheets = _Path | pd.DataFrame | Iterable[_Path | pd.DataFrame]
_Paper = Literal["a4", "letter"]


class Result:
    """A scored round or event, as `score` returns it."""

    def __init__(self, scores: Results, inputs: list[Path]) -> None:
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
        """Write the five result files, and return their paths.

        Args:
            folder: Where they go. It is made if need be.
            paper: The size of the pages of standings.pdf.
        """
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
    """Score a round or an event. Bad input raises `InputError`.

    Args:
        sheets: A file, a folder, an event's folder or a DataFrame, or a list of them.
        deck: The deck that was played, as a built-in name or a file, for its clues.
        rules: House rules, as a YAML file or a dict such as `{"target": 20}`.
        rulings: More rulings, as files or DataFrames.
        round: The round of sheets that do not say, or the one round of an event to score.
    """
    request = Request(
        _sources(sheets),
        deck=os.fspath(deck) if deck else None,
        rules=_rules(rules),
        rulings=_sources(rulings),
        round=str(round or ""),
    )
    inputs = load_inputs(request, Findings())
    return Result(Scores(inputs.contest), inputs.files.paths)


def read(sheets: _Sheets, *, round: int | str | None = None) -> pd.DataFrame:
    """The answers in any layout as a list, unjudged, which `score` takes in turn.

    Args:
        sheets: As for `score`.
        round: As for `score`.
    """
    contest = load_inputs(Request(_sources(sheets), round=str(round or "")), Findings()).contest
    frame = _frame(tables.Rows(COLUMNS, answer_rows(contest.tables)))
    return frame[["round", "table", "player", "turn", "card", "slot", "answer"]]


def print_pads(
    out: _Path,
    *,
    deck: _Path = "classic",
    seed: int | None = None,
    players: _Path | None = None,
    paper: _Paper = "a4",
) -> list[Path]:
    """Write a game's pads, host's sheet and entry workbook, and return their paths.

    Args:
        out: The folder to write into.
        deck: A built-in deck's name, or a deck file.
        seed: The same number draws the same cards. With none, they are drawn afresh.
        players: A file of names, to print on the pads.
        paper: The size of the pages.
    """
    from scatterkit.jobs.handouts import write_handouts
    from scatterkit.jobs.printed import Look
    from scatterkit.jobs.programme import Draw, one_game

    findings, roster = Findings(), Path(players) if players else None
    game = one_game(Draw(os.fspath(deck), seed=seed, players=roster), findings)
    return write_handouts(game, Look(paper), Path(out), [roster] if roster else [], findings)


def score_season(
    events: Iterable[_Path], *, best: int | None = None, title: str = "Season"
) -> Result:
    """Add up several events. The result has standings and games, but no single answers.

    Args:
        events: The events' folders.
        best: Count only this many of each player's best events.
        title: The name on the result files.
    """
    from scatterkit.jobs import season

    if best is not None and best < 1:
        raise refusal("best", f"{best} events cannot be counted.", "Give 1 or more.")
    return Result(*season.score_season(_paths(events), best, title, Findings()))


def scan_photos(
    photos: _Path | Iterable[_Path],
    *,
    event: _Path | None = None,
    player: str | None = None,
    round: int | str | None = None,
    model: _Path | None = None,
) -> dict[str, Any]:
    """Read photos into an event, and return what `scatterkit scan --format json` prints.

    Args:
        photos: A photo, a scanner's PDF or a folder, or a list of them.
        event: The folder where the pads were printed. By default, the one around the photos.
        player: Whose pad it is, whatever name is on it.
        round: The round of a page that does not say.
        model: The handwriting model's folder or file. By default, the downloaded one.
    """
    from scatterkit.jobs import readings, scan

    given = _paths(photos)
    home = scan.photo_home(Path(event) if event else None, given)
    scanner = scan.Scanner(home, Path(model) if model else None)
    receipts = [*scanner.scan(scan.photos_in(given, Findings()), player or "", str(round or ""))]
    inputs = load_inputs(Request([home]), Findings(), may_be_empty=True)
    return readings.scan_document(inputs, receipts)


def _paths(given: _Path | Iterable[_Path]) -> list[Path]:
    return [*map(Path, [given] if isinstance(given, str | os.PathLike) else given)]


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


def _rules(given: _Path | Mapping[str, object] | None) -> Node | Path | None:
    if isinstance(given, Mapping):
        return _node(given, Findings())
    return Path(given) if given else None


def _node(value: object, findings: Findings) -> Node:
    if isinstance(value, Mapping):
        return Node(
            {str(key): _node(item, findings) for key, item in value.items()}, "rules", findings
        )
    if isinstance(value, list | tuple):
        return Node([_node(item, findings) for item in value], "rules", findings)
    return Node(str(value), "rules", findings)
