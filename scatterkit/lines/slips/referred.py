"""What a table has passed to the judge keeps its game provisional, as a likely slip does."""

from collections.abc import Iterator

from scatterkit.event.folder import Event
from scatterkit.game.rules import HouseRules
from scatterkit.game.tables import Slip, Table, table_notice
from scatterkit.lines.claims import changes_nothing, same_text

_CAUSE = "the judge has yet to settle something that this table passed on."


def referred_lines(table: Table, event: Event, rules: HouseRules) -> Iterator[Slip]:
    notice = table_notice(table.round, table.name, _CAUSE)
    for one in event.stages.record_of(table.round, table.name).referrals:
        _, _, card, _, player = one.spot(event.ids, table.round, table.name)
        if one.kind in ("line", "photo"):  # it may be of a card that has not come in at all
            text = table.text_at(card, one.slot, player)
            if one.kind == "photo" or not changes_nothing(text, one.detail):
                yield Slip(notice, table.round, "", frozenset(), "", referred=True)
            continue
        if one.kind == "question" and not one.call:  # the scorer still asks that itself
            continue
        lines = frozenset(
            (author, slot)
            for turn in table.turns
            if turn.card.category == card
            for author, own in turn.lists.items()
            for slot, line in enumerate(own)
            if same_text(line.text, one.text) and (one.text or slot == one.slot - 1)
        )
        # A question may reach a whole sheet, and a penalty costs more than a line can earn.
        bounded = one.kind != "question" and not rules.penalty
        if lines:
            yield Slip(
                notice,
                table.round,
                card,
                lines if bounded else frozenset(),
                str(one),
                referred=True,
            )
