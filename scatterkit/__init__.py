"""Print, seat and score paper tournaments of Scattergories Categories.

The names in `__all__` are the public API. Every submodule is private.
"""

import os
from typing import TYPE_CHECKING

from scatterkit.base.problems import InputError, Problem

if TYPE_CHECKING:
    from scatterkit.api import Result, print_pads, read, scan_photos, score, score_season

# Both models run on onnxruntime, which reads this as it is imported and otherwise reports home.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

__all__ = [
    "InputError",
    "Problem",
    "Result",
    "print_pads",
    "read",
    "scan_photos",
    "score",
    "score_season",
]


def __getattr__(name: str) -> object:
    # The API needs pandas, which the command line should not wait for.
    if name not in __all__:
        raise AttributeError(f"module 'scatterkit' has no attribute {name!r}")
    from scatterkit import api

    return getattr(api, name)


def __dir__() -> list[str]:
    return __all__
