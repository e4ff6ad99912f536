"""pads.json: where everything is on each page. docs/reference.md describes it."""

import hashlib
import json
from collections.abc import Sequence
from functools import cache
from typing import Any

from scatterkit.drawing.geometry import MM, Box
from scatterkit.game.rules import HouseRules
from scatterkit.printing.pad_column import Placed
from scatterkit.printing.pad_owner import Leaf, owner_fields


def pad_map(
    sheets: Sequence[Sequence[Leaf]], page: Box, rules: HouseRules, final: str
) -> dict[str, Any]:
    """`final` is the number of the round whose pads say Final."""

    @cache
    def boxes(
        columns: tuple[Placed, ...],
        owner: Box,
        corners: tuple[Box, ...],
        code: Box,
        at: tuple[float, float],
    ) -> dict[str, Any]:
        def mm(box: Box) -> list[float]:
            sides = at[0] + box.x, page.height - at[1] - box.top, box.width, box.height
            return [round(side / MM, 2) for side in sides]

        lines = [
            {
                "card": placed.column.category or None,
                "slot": slot,
                "letter": letter or None,
                "box": mm(answer),
                "tick": mm(tick) if tick else None,
                "tile": mm(tile),
                "turn": placed.column.number,
            }
            for placed in columns
            for slot, (letter, tile, answer, tick) in enumerate(placed.slots(rules), 1)
        ]
        return {
            "lines": lines,
            "headings": {placed.column.number: mm(placed.heading) for placed in columns},
            "fields": {
                name: mm(box.cut_top(3 * MM)[1]) for name, box in owner_fields(owner).items()
            },
            "corners": [mm(box) for box in corners],
            "code_box": mm(code),
        }

    pages = [
        {
            "page": number,
            "round": (final if leaf.pad.round == "final" else leaf.pad.round) or None,
            "table": leaf.pad.table or None,
            "player": leaf.pad.player or None,
            **boxes(leaf.columns, leaf.owner, leaf.corners, leaf.code, leaf.at),
        }
        for number, sheet in enumerate(sheets, 1)
        for leaf in sheet
    ]
    # The same print gets the same name, so that printing it again leaves no second map.
    name = hashlib.sha256(json.dumps(pages).encode()).hexdigest()[:8].upper()
    return {"print": name, "pages": [p | {"code": f"SK{name}:{n}"} for n, p in enumerate(pages, 1)]}
