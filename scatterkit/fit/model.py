"""Whether fit can be checked on this computer, and what to say if it cannot."""

import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from scatterkit.base.hub import FIT
from scatterkit.base.problems import Findings
from scatterkit.game.questions import Likeness
from scatterkit.game.tables import Table
from scatterkit.words.language import ENGLISH

if TYPE_CHECKING:
    from scatterkit.fit.likeness import Fit

_UNCHECKED = "Whether the answers fit their clues was not checked"


def with_fit(
    tables: list[Table], language: str, findings: Findings
) -> tuple[Sequence[Table], Likeness]:
    cards = {turn.card for table in tables for turn in table.turns}
    if not cards:
        return tables, {}
    if language != ENGLISH:
        findings.note(f"{_UNCHECKED}, as the model for that knows only English.")
    elif not any(card.clue for card in cards):
        findings.note(f"{_UNCHECKED}, as no clues are known. Name their deck with --deck.")
    elif folder := fit_model():
        return _fit(folder).checked(tables)
    else:
        install = "" if FIT.usable else 'pip install ".[fit]", and then '
        findings.note(f"{_UNCHECKED}. To have that done, run {install}scatterkit get-models fit")
    return tables, {}


def fit_model() -> Path | None:
    named = os.environ.get(FIT.variable, "")
    if named.lower() == "none":
        return None
    if named:
        FIT.require_extra()
        return Path(named)
    return FIT.downloaded() if FIT.usable else None


@cache
def _fit(folder: Path) -> "Fit":
    from scatterkit.fit.likeness import Fit
    from scatterkit.fit.meanings import Meanings

    return Fit(Meanings(folder))
