"""Letting the room help: a code for each table, closing a round, and new keys."""

import segno
from flask import request

from scatterkit.desk.guard import route
from scatterkit.desk.keys import Badge, Role
from scatterkit.desk.state import Desk, desk, lan_address, page, snapshot
from scatterkit.game.tables import natural


def has_moved(desk: Desk) -> bool:
    """Whether the codes were last shown or printed with another address."""
    last = desk.settings.values.get("address")
    return desk.lan and last not in (None, f"{lan_address()}:{desk.port}")


def _coded(badge: Badge) -> tuple[str, str]:
    link = desk().link(badge, for_phones=True)
    return link, segno.make_qr(link, error="m").svg_data_uri(scale=6, border=4, light="white")


@route("GET /phones")
def phones() -> str:
    now, here = snapshot(), desk()
    tables = dict.fromkeys(table for seats in now.evening.event.seating.values() for table in seats)
    if here.lan and "address" not in here.settings.values:
        here.settings.change(address=f"{lan_address()}:{here.port}")
    return page(
        "phones",
        now,
        lan=here.lan,
        moved=has_moved(here),
        offline=here.lan and lan_address().startswith("127."),
        codes={table: _coded(Badge(Role.TABLE, table)) for table in tables},
        volunteer=_coded(Badge(Role.VOLUNTEER)),
        closed=here.settings.closed,
        reached=sorted({phone.partition(" ")[2] for phone in list(here.phones)}, key=natural),
    )


@route("POST /moved")
def accept_address() -> dict[str, object]:
    desk().settings.change(address=f"{lan_address()}:{desk().port}")
    return {"said": ["These are now the codes in use."]}


@route("POST /close")
def close_round() -> dict[str, object]:
    label, closing = request.form["round"], "open" not in request.form
    snapshot().evening.event.check_round(label)
    others = [one for one in desk().settings.closed if one != label]
    desk().settings.change(closed=others + [label] * closing)
    what = "closed to phones, and its answers are public" if closing else "open to phones again"
    return {"said": [f"Round {label} is {what}."]}


@route("POST /renew")
def renew_keys() -> dict[str, object]:
    own = "own" in request.form
    desk().settings.renew([role for role in Role if own or role != Role.ORGANISER])
    desk().phones.clear()
    key = desk().settings.key(Badge(Role.ORGANISER))
    return {"said": ["The old links no longer work."], "go": f"/{key}/phones"}
