"""Writing files so that a crash never leaves half of one."""

import errno
import os
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sim.content.fields import Problem
from sim.content.reader import ContentError


def write_atomically(path: Path, data: bytes) -> None:
    """The file holds either all that it held before or all of the new data, whatever happens."""
    try:
        if path.exists() and not path.is_file():
            # A pipe or a device cannot be replaced, and a folder gives the right error this way.
            path.write_bytes(data)
            return
        with drafted(path) as draft:
            draft.write_bytes(data)
    except OSError as error:
        raise _unwritable(path, error) from None


def remove(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise _unwritable(path, error) from None


def move(path: Path, to: Path) -> None:
    make_folder(to.parent)
    try:
        path.replace(to)
    except OSError as error:
        raise _unwritable(path, error) from None


def require_writable(path: Path) -> None:
    """Fail now, before long work is lost to a path that was never going to do."""
    try:
        if path.is_dir():
            raise OSError(errno.EISDIR, "it is a folder")
        if not path.exists():
            tempfile.TemporaryFile(dir=path.parent).close()
    except OSError as error:
        raise _unwritable(path, error) from None


def make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise _unwritable(path, error) from None


def _unwritable(path: Path, error: OSError) -> ContentError:
    problem = Problem(
        "", f"cannot be written ({error.strerror})", "Check the path, or choose another"
    )
    return ContentError(str(path), [problem])


@contextmanager
def drafted(path: Path) -> Iterator[Path]:
    """A file to write beside a path, which takes its place only if the block ends well."""
    place = path.resolve()
    draft = place.with_name(f".{os.getpid()}-{threading.get_ident()}.draft")
    try:
        yield draft
        with draft.open("ab") as file:
            os.fsync(file.fileno())
        draft.replace(place)
    finally:
        draft.unlink(missing_ok=True)
