"""One writer at a time in a folder. The system lets the lock go if its process dies."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from scatterkit.base.problems import Fault, refusal

PATIENCE = 120  # seconds


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Hold this from reading the folder's files until their new contents are written."""
    from filelock import FileLock, Timeout

    require_folder(folder)
    # A singleton lets one job call another.
    lock = FileLock(folder.resolve() / ".scatterkit.lock", timeout=PATIENCE, is_singleton=True)
    try:
        with lock:
            try:
                yield
            finally:
                if lock.lock_counter == 1:
                    with suppress(OSError):  # Windows removes it on release instead
                        Path(lock.lock_file).unlink()
    except Timeout:
        cause = "Another scatterkit is still changing the files here."
        fix = "Let it finish, then try again."
        raise refusal(folder.resolve(), cause, fix, kind=Fault.DISK) from None


def require_folder(folder: Path) -> None:
    """Writing would otherwise make a folder that has been moved again, at its old path."""
    if not folder.is_dir():
        cause = "The folder has been moved, renamed or removed."
        raise refusal(
            folder, cause, "Put it back, or start again where it is now.", kind=Fault.DISK
        )
