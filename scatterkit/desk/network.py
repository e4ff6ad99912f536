"""Whether the room can reach the desk, and at which of this computer's addresses."""

import ipaddress
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import ifaddr

_NOT_THE_ROOM = re.compile(
    r"(?i)tun|tap|ppp|^wg|vpn|tailscale|zerotier|docker|veth|vbox|virtual|vmnet|^br-"
)


class Address(NamedTuple):
    ip: str
    adapter: str


@dataclass
class Network:
    on: bool = False
    port: int = 0
    switch: Callable[[bool], None] = lambda on: None  # listen for the room, or for this computer


def addresses() -> list[Address]:
    """The likeliest to be the room's Wi-Fi first, and any VPN's last."""
    found = [
        Address(ip.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]

    def unlikeliness(one: Address) -> tuple[bool, ...]:
        ip = ipaddress.ip_address(one.ip)
        virtual = bool(_NOT_THE_ROOM.search(one.adapter))
        return ip.is_link_local, virtual, not ip.is_private, not one.ip.startswith("192.168.")

    return sorted((one for one in found if not one.ip.startswith("127.")), key=unlikeliness)
