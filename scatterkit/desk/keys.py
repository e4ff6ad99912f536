"""Who may do what. Every key is derived from a stored secret, so keys outlive a restart."""

import hashlib
import hmac
import os
import secrets
import threading
from collections.abc import Iterable
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_state_path

from scatterkit.base.files import write_files
from scatterkit.base.records import read_record, record_bytes


class Role(StrEnum):
    ORGANISER = "o"
    VOLUNTEER = "v"
    TABLE = "t"
    WALL = "w"


class Badge(NamedTuple):
    role: Role
    table: str = ""

    @property
    def name(self) -> str:
        """As it stands in a line's history."""
        return f"table {self.table}'s phone" if self.table else f"the {self.role.name.lower()}"


class Links:
    """The secrets behind one folder's links, and their address.

    They are kept with the user, so that a copy of the folder opens no door to the desk.
    """

    def __init__(self, folder: Path) -> None:
        name = hashlib.sha256(os.fsencode(folder.resolve())).hexdigest()[:20]
        home = user_state_path("scatterkit", ensure_exists=True)
        home.chmod(0o700)
        self.path, self._changing = home / f"desk-{name}.json", threading.Lock()
        self.values = read_record(self.path) if self.path.exists() else {}
        if not self.values:
            self.renew(Role)

    def change(self, **values: object) -> None:
        with self._changing:
            write_files({self.path: record_bytes(self.values | values)})
            self.values |= values

    def renew(self, roles: Iterable[Role]) -> None:
        fresh = {role: secrets.token_hex(32) for role in roles}
        self.change(secrets=self.values.get("secrets", {}) | fresh)

    def key(self, badge: Badge) -> str:
        secret = self.values["secrets"][badge.role].encode()
        proof = hmac.new(secret, badge.table.encode(), "sha256").hexdigest()[:32]
        return f"{badge.role}{proof}{badge.table.encode().hex()}"

    def badge(self, key: str) -> Badge | None:
        with suppress(ValueError):
            badge = Badge(Role(key[:1]), bytes.fromhex(key[33:]).decode())
            if hmac.compare_digest(self.key(badge).encode(), key.encode()):
                return badge
        return None
