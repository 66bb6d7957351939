"""Maps on the disk: opening, saving, and the draft that outlives the window."""

import hashlib
import re
from itertools import count
from pathlib import Path
from typing import Literal

import msgspec
from msgspec.structs import asdict, replace

from sim.content.fields import Problem
from sim.content.library import shipped
from sim.content.map_writer import map_text
from sim.content.maps import Map
from sim.content.reader import MOST_BYTES, ContentError, read_at_most, read_document
from sim.content.spelling import as_id
from sim.mapmaking.vtt import SUFFIXES, import_vtt
from sim.storage.files import make_folder, remove, write_atomically
from sim.storage.folder import UserFolder
from sim.ui.editor.model.limits import Unfinished
from sim.ui.editor.model.work import Origin, Work

# Windows keeps these names for devices.
_RESERVED = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
# A file's name may take 255 bytes, and a letter four.
_LONGEST_STEM = 50


class _Draft(msgspec.Struct):
    format: Literal[1]
    map: Unfinished
    #: The path and the digest of the map's own file.
    origin: tuple[str, str] | None


def fresh(map_: Map) -> Work:
    """Work on a map that has no file of its own yet."""
    return Work(replace(map_, id=""))


def open_file(path: Path) -> Work:
    """A map's file, whatever `map_problems` would say of it; or a Universal VTT file."""
    if path.suffix.lower() in SUFFIXES:
        imported = import_vtt(path)
        return Work(replace(imported.map, id=""), unsaved=True, notes=imported.notes)
    map_ = replace(read_document(path, Unfinished).as_map(), id="")
    if path.resolve() in (own.resolve() for own in shipped("map").values()):
        return Work(map_)
    return Work(map_, Origin(path.resolve(), _digest(map_text(map_).encode())))


def path_for(folder: UserFolder, name: str) -> Path:
    """Where a map of that name goes. It never takes the id of one of the game's own."""
    stem = as_id(re.sub(r"\W", " ", as_id(name)))[:_LONGEST_STEM].strip("_") or "map"
    taken = stem in shipped("map") or _RESERVED.fullmatch(stem)
    return folder.content("map") / f"{'my_' if taken else ''}{stem}.toml"


def would_replace(work: Work, path: Path) -> bool:
    """Whether saving would wipe out anything but the editor's own text for this work."""
    try:
        if not path.exists():
            return False
        return work.origin != (path.resolve(), _digest(read_at_most(path, MOST_BYTES)))
    except (OSError, ContentError):
        return True


def save(work: Work, path: Path, name: str) -> None:
    map_ = replace(work.map, name=name)
    data = map_text(map_).encode()
    make_folder(path.parent)
    write_atomically(path, data)
    work.saved_as(map_, Origin(path.resolve(), _digest(data)))


def keep_draft(folder: UserFolder, work: Work) -> None:
    """There is a draft for just as long as there is unsaved work."""
    if not work.unsaved:
        remove(folder.map_draft)
        return
    origin = (str(work.origin.path), work.origin.digest) if work.origin else None
    make_folder(folder.root)
    draft = _Draft(1, Unfinished(**asdict(work.map)), origin)
    write_atomically(folder.map_draft, msgspec.json.encode(draft))


def read_draft(folder: UserFolder) -> Work | None:
    """One that cannot be read is set aside, so that the next does not replace it."""
    path = folder.map_draft
    try:
        draft = msgspec.json.decode(path.read_bytes(), type=_Draft)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, ValueError, RecursionError) as error:
        problem = Problem("", f"cannot be read ({error})", _set_aside(path))
        raise ContentError(str(path), [problem]) from None
    origin = Origin(Path(draft.origin[0]), draft.origin[1]) if draft.origin else None
    return Work(draft.map.as_map(), origin, unsaved=True)


def _set_aside(path: Path) -> str:
    try:
        names = (path.with_stem(f"{path.stem}-unreadable-{number}") for number in count(1))
        return f"It is kept as {path.rename(next(n for n in names if not n.exists())).name}"
    except OSError:
        return "Copy it elsewhere before you edit a map"


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
