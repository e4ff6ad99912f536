"""What a table has passed to the judge keeps its game provisional, as a likely slip does."""

from collections.abc import Iterator

from scatterkit.event.folder import Event
from scatterkit.game.rules import HouseRules
from scatterkit.game.tables import Slip, Table, table_notice
from scatterkit.lines.claims import same_text

_CAUSE = "the judge has yet to settle something that this table passed on."


def referred_lines(table: Table, event: Event, rules: HouseRules) -> Iterator[Slip]:
    read_out = event.stages.read_out(table.round, table.name)
    for one in read_out.referrals if read_out else ():
        if one.kind == "question" and not one.call:  # the scorer still asks that itself
            continue
        card = event.ids.card(one.card) or one.card
        lines = frozenset(
            (player, slot)
            for turn in table.turns
            if turn.card.category == card
            for player, own in turn.lists.items()
            for slot, line in enumerate(own)
            if same_text(line.text, one.text) and (one.text or slot == one.slot - 1)
        )
        # A question may reach a whole sheet, and a penalty costs more than a line can earn.
        bounded = one.kind != "question" and not rules.penalty
        if lines:
            notice = table_notice(table.round, table.name, _CAUSE)
            yield Slip(
                notice, table.round, card, lines if bounded else frozenset(), "", referred=True
            )
