"""Choose where documents are saved, and keep the drafts that outlive the window."""

import hashlib
import os
import re
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import TypeVar

from sim.content.fields import Problem
from sim.content.folders import Kind, shipped
from sim.content.reader import MOST_BYTES, ContentError, read_at_most
from sim.content.spelling import as_id
from sim.storage.files import make_folder, write_atomically
from sim.storage.folder import UserFolder
from sim.storage.locks import InUse, Lock
from sim.ui.documents.document import Origin

_Doc = TypeVar("_Doc")


# Windows keeps these names for devices.
_RESERVED = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
# A file's name may take 255 bytes, and a letter four.
_LONGEST_STEM = 50
_MOST_DRAFTS = 99


def path_for(folder: UserFolder, kind: Kind, name: str) -> Path:
    """Return the path for a document's name, which never takes a shipped file's id."""
    stem = as_id(re.sub(r"\W", " ", as_id(name)))[:_LONGEST_STEM].strip("_") or kind
    taken = stem in shipped(kind) or _RESERVED.fullmatch(stem)
    return folder.content(kind) / f"{'my_' if taken else ''}{stem}.toml"


def origin_of_opened(kind: Kind, path: Path, text: str) -> Origin | None:
    """Return the origin of a file that would be written as `text`. Shipped files have none."""
    if path.resolve() in (own.resolve() for own in shipped(kind).values()):
        return None
    return origin_for(path, text.encode())


def would_replace(origin: Origin | None, path: Path) -> bool:
    """Say whether saving would wipe out anything but the text written for this document."""
    try:
        return path.exists() and origin != origin_for(path, read_at_most(path, MOST_BYTES))
    except (OSError, ContentError):
        return True


def write(path: Path, data: bytes) -> Origin:
    make_folder(path.parent)
    write_atomically(path, data)
    return origin_for(path, data)


def lock_draft(first: Path) -> tuple[Lock, Path | None]:
    """Lock a draft file for this window, and also return any that another window holds.

    One that was left by a window that has closed comes before a new one.
    """
    paths = [first, *(first.with_stem(f"{first.stem}-{n}") for n in range(2, _MOST_DRAFTS + 1))]
    kept, theirs = [path for path in paths if os.path.lexists(path)], None
    for path in dict.fromkeys([*kept, *paths]):
        try:
            return Lock(path), theirs
        except InUse:
            theirs = theirs or (path if path in kept else None)
    raise AssertionError("nobody has that many windows open")


def read_draft(path: Path, decode: Callable[[bytes], _Doc]) -> _Doc | None:
    """Read a draft, setting aside an unreadable one so that the next does not replace it."""
    try:
        return decode(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, ValueError, RecursionError) as error:
        problem = Problem("", f"cannot be read ({error})", _set_aside(path))
        raise ContentError(str(path), [problem]) from None


def _set_aside(path: Path) -> str:
    try:
        names = (path.with_stem(f"{path.stem}-unreadable-{number}") for number in count(1))
        return f"It is kept as {path.rename(next(n for n in names if not n.exists())).name}"
    except OSError:
        return "Copy it elsewhere before you change anything"


def origin_for(path: Path, data: bytes) -> Origin:
    return Origin(str(path.resolve()), hashlib.sha256(data).hexdigest())
