"""Writing files so that a crash never leaves half of one."""

import errno
import os
import re
import shutil
import stat
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import psutil

from sim.content.fields import Problem
from sim.content.reader import ContentError

_DRAFT = re.compile(r"\.(\d{1,9})-\d+\.draft")
# On Windows a virus scanner or an indexer may hold a file for a moment.
_RETRY_WAITS_S = 0.02, 0.05, 0.1, 0.2, 0.4


def write_atomically(path: Path, data: bytes) -> None:
    """The file holds either all that it held before or all of the new data, whatever happens."""
    with _writing(path):
        if path.exists() and not path.is_file():
            # A pipe or a device cannot be replaced, and a folder gives the right error this way.
            path.write_bytes(data)
            return
        with drafted(path) as draft:
            draft.write_bytes(data)


def back_up(path: Path, to: Path) -> None:
    """Copy a file in one step. The copy is no more public than the file."""
    make_folder(to.parent)
    with _writing(to), drafted(to, like=path) as draft:
        shutil.copyfile(path, draft)


def remove(path: Path) -> None:
    with _writing(path):
        path.unlink(missing_ok=True)


def move(path: Path, to: Path) -> None:
    make_folder(to.parent)
    with _writing(path):
        _replace(path, to)


def unused_name(path: Path) -> Path:
    """The path itself, or else the first numbered one like it that nothing has taken."""
    names = (path.with_stem(f"{path.stem}-{n}") if n > 1 else path for n in count(1))
    return next(name for name in names if not os.path.lexists(name))


def require_writable(path: Path) -> None:
    """Fail now, before long work is lost to a path that was never going to do."""
    with _writing(path):
        if path.is_dir():
            raise OSError(errno.EISDIR, "it is a folder")
        if path.is_file():
            _refuse_read_only(path)
            # Windows refuses this while another program, such as Excel, has the file open.
            path.open("r+b").close()
        elif path.exists():
            return
        draft = _draft_of(path.resolve())
        draft.touch()
        draft.unlink()
    clear_drafts(draft.parent)


def make_folder(path: Path) -> None:
    with _writing(path):
        path.mkdir(parents=True, exist_ok=True)


@contextmanager
def drafted(path: Path, like: Path | None = None) -> Iterator[Path]:
    """A file to write beside a path, which takes its place only if the block ends well.

    It has the permissions of the file that it is `like`, or else of the one that it replaces.
    """
    place = path.resolve()
    draft, model = _draft_of(place), like or place
    try:
        if model.exists():
            _refuse_read_only(model)
            draft.touch(stat.S_IMODE(model.stat().st_mode))
            # Some file systems keep no permissions.
            with suppress(OSError):
                shutil.copymode(model, draft)
        yield draft
        with draft.open("ab") as file:
            os.fsync(file.fileno())
        _replace(draft, place)
    finally:
        draft.unlink(missing_ok=True)


def clear_drafts(folder: Path) -> None:
    """Remove what was left half written by processes that were killed."""
    with suppress(OSError):
        for path in folder.glob(".*.draft"):
            if (match := _DRAFT.fullmatch(path.name)) and not psutil.pid_exists(int(match[1])):
                path.unlink()


def _draft_of(place: Path) -> Path:
    return place.parent / f".{os.getpid()}-{threading.get_ident()}.draft"


def _refuse_read_only(path: Path) -> None:
    """Renaming over a file needs no leave from the file, so that must be asked for."""
    if not path.stat().st_mode & stat.S_IWUSR or not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, "it is read-only")


def _replace(path: Path, to: Path) -> None:
    for wait_s in _RETRY_WAITS_S:
        with suppress(PermissionError):
            path.replace(to)
            return
        time.sleep(wait_s)
    path.replace(to)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        full = error.errno in (errno.ENOSPC, errno.EDQUOT)
        mend = "Make room, or choose another disk" if full else "Check the path, or choose another"
        problem = Problem("", f"cannot be written ({error.strerror})", mend)
        raise ContentError(str(path), [problem]) from None
