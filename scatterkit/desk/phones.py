"""Letting the room help: a code for each table, and new keys."""

import segno
from flask import request

from scatterkit.desk.guard import route
from scatterkit.desk.keys import Badge, Role
from scatterkit.desk.network import addresses
from scatterkit.desk.state import Desk, desk, page, snapshot
from scatterkit.game.tables import natural


def has_moved(desk: Desk) -> bool:
    """Whether the codes were last shown or printed with another address."""
    return desk.lan and desk.links.values.get("address") not in (None, _address(desk))


def _address(desk: Desk) -> str:
    return f"{desk.address}:{desk.network.port}"


def coded(badge: Badge, page: str = "") -> tuple[str, str]:
    link = desk().link(badge, for_phones=True) + page
    return link, segno.make_qr(link, error="m").svg_data_uri(scale=6, border=4, light="white")


@route("GET /phones")
def phones() -> str:
    now, here = snapshot(), desk()
    tables = dict.fromkeys(table for seats in now.inputs.event.seating.values() for table in seats)
    if here.lan and "address" not in here.links.values:
        here.links.change(address=_address(here))
    return page(
        "phones",
        now,
        lan=here.lan,
        moved=has_moved(here),
        addresses=addresses(),
        address=here.address,
        codes={table: coded(Badge(Role.TABLE, table)) for table in tables},
        volunteer=coded(Badge(Role.VOLUNTEER)),
        players=coded(Badge(Role.WALL), "wall#find"),
        reached=sorted({phone.partition(" ")[2] for phone in list(here.phones)}, key=natural),
    )


@route("POST /switch")
def switch_phones() -> dict[str, object]:
    here, on = desk(), "on" in request.form
    if here.lan != on:
        here.network.switch(on)
    if request.form.get("address") in [one.ip for one in addresses()]:
        here.links.change(chosen=request.form["address"])
        here.links.change(address=_address(here))
    firewall = "If the firewall asks, allow it on private networks, or phones cannot get through."
    return {"said": ["Phones can reach the desk.", firewall] if on else ["Phones are off."]}


@route("POST /moved")
def accept_address() -> dict[str, object]:
    desk().links.change(address=_address(desk()))
    return {"said": ["These are now the codes in use."]}


@route("POST /renew")
def renew_keys() -> dict[str, object]:
    own = "own" in request.form
    desk().links.renew([role for role in Role if own or role != Role.ORGANISER])
    desk().phones.clear()
    key = desk().links.key(Badge(Role.ORGANISER))
    return {"said": ["The old links no longer work."], "go": f"/{key}/phones"}
