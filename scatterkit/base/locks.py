"""One writer at a time in a folder. The system lets the lock go if its process dies."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from scatterkit.base.problems import refusal

PATIENCE = 120  # seconds
_HELD: set[tuple[int, Path]] = set()


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Hold this from reading the folder's files until their new contents are written."""
    from filelock import FileLock, Timeout

    path = folder.resolve() / ".scatterkit.lock"
    holder = threading.get_ident(), path
    if holder in _HELD:  # one job may call another
        yield
        return
    try:
        with FileLock(path, timeout=PATIENCE):
            _HELD.add(holder)
            try:
                yield
            finally:
                _HELD.remove(holder)
                with suppress(OSError):  # Windows removes it on release instead
                    path.unlink()
    except Timeout:
        cause = "Another scatterkit is still changing the files here."
        raise refusal(folder.resolve(), cause, "Let it finish, then try again.") from None
