"""Letting the room help: a code for each table, and new keys."""

import segno
from flask import request

from scatterkit.desk.guard import route
from scatterkit.desk.keys import Badge, Role
from scatterkit.desk.state import Desk, desk, lan_address, page, snapshot
from scatterkit.game.tables import natural


def has_moved(desk: Desk) -> bool:
    """Whether the codes were last shown or printed with another address."""
    last = desk.links.values.get("address")
    return desk.lan and last not in (None, f"{lan_address()}:{desk.port}")


def coded(badge: Badge, page: str = "") -> tuple[str, str]:
    link = desk().link(badge, for_phones=True) + page
    return link, segno.make_qr(link, error="m").svg_data_uri(scale=6, border=4, light="white")


@route("GET /phones")
def phones() -> str:
    now, here = snapshot(), desk()
    tables = dict.fromkeys(table for seats in now.inputs.event.seating.values() for table in seats)
    if here.lan and "address" not in here.links.values:
        here.links.change(address=f"{lan_address()}:{here.port}")
    return page(
        "phones",
        now,
        lan=here.lan,
        moved=has_moved(here),
        offline=here.lan and lan_address().startswith("127."),
        codes={table: coded(Badge(Role.TABLE, table)) for table in tables},
        volunteer=coded(Badge(Role.VOLUNTEER)),
        players=coded(Badge(Role.WALL), "wall#find"),
        reached=sorted({phone.partition(" ")[2] for phone in list(here.phones)}, key=natural),
    )


@route("POST /moved")
def accept_address() -> dict[str, object]:
    desk().links.change(address=f"{lan_address()}:{desk().port}")
    return {"said": ["These are now the codes in use."]}


@route("POST /renew")
def renew_keys() -> dict[str, object]:
    own = "own" in request.form
    desk().links.renew([role for role in Role if own or role != Role.ORGANISER])
    desk().phones.clear()
    key = desk().links.key(Badge(Role.ORGANISER))
    return {"said": ["The old links no longer work."], "go": f"/{key}/phones"}
