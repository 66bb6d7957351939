"""Keeping a second window off a file that one has open."""

from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout


class InUse(Exception):
    """Another window has the file open."""


class Lock:
    """It is held by the operating system, which lets go if the process ends, however that is."""

    def __init__(self, path: Path) -> None:
        """Raises `InUse` if it is held already."""
        self.path = path
        lock_file = path.parent / ".locks" / path.name
        self._lock = FileLock(lock_file, blocking=False, thread_local=False)
        try:
            lock_file.parent.mkdir(parents=True, exist_ok=True)
            self._lock.acquire()
        except Timeout:
            raise InUse(path) from None
        except (OSError, NotImplementedError):
            # Where no lock can be made, as on a full disk, a battle may still be played.
            pass

    def release(self) -> None:
        with suppress(OSError):
            self._lock.release()
