"""Choose who takes which part in a finished plan. This never changes its rematches."""

from collections.abc import Sequence

import numpy as np

from scatterkit.base.chance import Chance
from scatterkit.seating.board import NO_CLUB
from scatterkit.seating.measures import Plan

STEPS = 3_000
LONGEST_REST = 6  # steps for which a part just swapped is left alone


def part_clubs(plan: Plan, clubs: Sequence[int]) -> Plan:
    """The same plan with its players exchanged so that club mates meet rarely (tabu search)."""
    count = len(clubs)
    meetings = np.zeros((count, count), dtype=np.int16)
    for tables in plan:
        for table in tables:
            meetings[np.ix_(table, table)] += 1
    np.fill_diagonal(meetings, 0)

    # Indexed by part. A player without a club is a club of one.
    parts = np.arange(count)
    cast = parts.copy()
    club = np.where(np.array(clubs) == NO_CLUB, count + parts, clubs)
    club = np.unique(club, return_inverse=True)[1]
    meets_club = np.zeros((club.max() + 1, count), dtype=np.int16)
    np.add.at(meets_club, club, meetings)
    rests_until = np.zeros(count, dtype=np.int64)

    chance = Chance("cast")
    best, fewest = cast.copy(), None
    for step in range(STEPS):
        burdens = meets_club[club, parts].astype(np.int64)
        if fewest is None or burdens.sum() < fewest:
            best, fewest = cast.copy(), burdens.sum()
        if not fewest:
            break
        a = chance.choice(np.flatnonzero(burdens).tolist())
        others = np.flatnonzero((club != club[a]) & (rests_until <= step))
        if not len(others):
            continue
        changes = (meets_club[club, a] + meets_club[club[a]] - 2 * meetings[a] - burdens)[others]
        # Most parts have no good swap, and forcing one at every step would undo the gains.
        if changes.min() > burdens[a] and chance.below(count):
            continue
        b = chance.choice(others[changes == changes.min()].tolist())
        meets_club[club[a]] += meetings[b] - meetings[a]
        meets_club[club[b]] += meetings[a] - meetings[b]
        club[[a, b]], cast[[a, b]] = club[[b, a]], cast[[b, a]]
        rests_until[[a, b]] = step + 1 + chance.below(LONGEST_REST)
    return [[best[list(table)].tolist() for table in tables] for tables in plan]
