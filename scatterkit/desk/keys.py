"""Who may do what. Every key is derived from a secret in the folder, so keys outlive a restart."""

import hmac
import secrets
import threading
from collections.abc import Iterable
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from scatterkit.base.files import write_files
from scatterkit.base.records import read_record, record_bytes
from scatterkit.event.history import RECORDS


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


class Settings:
    """The little that the desk remembers: its secrets, its address, and the closed rounds."""

    def __init__(self, folder: Path) -> None:
        self.path, self._changing = folder / RECORDS / "desk.json", threading.Lock()
        self.values = read_record(self.path) if self.path.exists() else {}
        if not self.values:
            self.renew(Role)

    def change(self, **values: object) -> None:
        with self._changing:
            write_files({self.path: record_bytes(self.values | values)})
            self.path.chmod(0o600)
            self.values |= values

    def renew(self, roles: Iterable[Role]) -> None:
        fresh = {role: secrets.token_hex(32) for role in roles}
        self.change(secrets=self.values.get("secrets", {}) | fresh)

    @property
    def closed(self) -> list[str]:
        return list(self.values.get("closed", ()))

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
