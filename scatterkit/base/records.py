"""The JSON files that scatterkit keeps for itself."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from scatterkit.base.files import read_bytes
from scatterkit.base.problems import refusal

SCHEMA = 1


def record_bytes(values: Mapping[str, object]) -> bytes:
    return json.dumps({"schema": SCHEMA, **values}, separators=(",", ":")).encode()


def read_record(path: Path, data: bytes | None = None) -> dict[str, Any]:
    try:
        values: dict[str, Any] = json.loads(read_bytes(path) if data is None else data)
        newer = values.pop("schema") > SCHEMA
    except (ValueError, KeyError, TypeError):
        raise refusal(
            path, "This file is damaged.", "Restore it from a copy, or delete it."
        ) from None
    if newer:
        raise refusal(
            path, "This file is from a newer scatterkit.", "Upgrade scatterkit to open it."
        )
    return values
