"""Whether a command may write to a path: never over its own input, or over someone's work."""

import re
from contextlib import suppress
from pathlib import Path

from sim.content.fields import Problem
from sim.content.reader import FILES_READ, ContentError, read_text, read_toml
from sim.content.spelling import is_content_file
from sim.storage.files import require_writable, write_atomically
from sim.storage.folder import UserFolder
from sim.storage.lines import MOST_LOG_BYTES

_PERSON_PLAYS = re.compile(r'"player":\s*"human"')
_SAVE_NAMES = "auto-", "saved-"


def require_outputs(*paths: Path | None, force: bool) -> None:
    """Call it once the inputs have been read, and before the work begins."""
    inputs, places = set(FILES_READ), set()
    for path in filter(None, paths):
        require_writable(path)
        if path.resolve() in places:
            raise _clash(path, "is named for two outputs", "Give each its own name")
        places.add(path.resolve())
        if not force and path.is_file() and (held := _precious(path, inputs)):
            raise _clash(path, f"is {held}", "Choose another name, or add --force to replace it")


def write_new(path: Path, data: bytes, *, force: bool) -> None:
    """A file that holds anything else is replaced only if that was asked for."""
    require_writable(path)
    if not force and would_lose(path, data):
        mend = "Choose another name, or add --force to replace it"
        raise _clash(path, "there is already a file of that name", mend)
    write_atomically(path, data)


def would_lose(path: Path, data: bytes) -> bool:
    """Whether a file is there that holds something other than this."""
    if not path.is_file() or not (size := path.stat().st_size):
        return False
    try:
        return size != len(data) or path.read_bytes() != data
    except OSError:
        return True


def _precious(path: Path, inputs: set[Path]) -> str | None:
    """What the file is, unless it is nothing but an earlier output."""
    if any(each.exists() and each.samefile(path) for each in inputs):
        return "one of this command's own inputs"
    place, folder = path.resolve(), UserFolder.usual()
    if place.suffix == ".py":
        return "a program"
    if is_content_file(place) or _is_toml(place):
        return "a gang, a map or another such file"
    drafts = place.parent == folder.root.resolve() and "-draft" in place.stem
    if drafts or any(place.is_relative_to(part.resolve()) for part in folder.parts):
        return "one of the files that the game keeps for you"
    return _kind_of_save(place)


def _is_toml(path: Path) -> bool:
    with suppress(ContentError):
        return bool(read_toml(path))
    return False


def _kind_of_save(path: Path) -> str | None:
    """It need not open. The logs that commands write have no person, and always a battle."""
    try:
        text = read_text(path, MOST_LOG_BYTES)
    except ContentError:
        return None
    first = text.lstrip().partition("\n")[0]
    if '"campaign_started"' in first[:100] and '"battle_started"' not in text:
        return "a saved campaign"
    named = path.name.startswith(_SAVE_NAMES)
    if '"battle_started"' in first[:100] and (named or _PERSON_PLAYS.search(first)):
        return "a saved battle"
    return None


def _clash(path: Path, cause: str, mend: str) -> ContentError:
    return ContentError(str(path), [Problem("", cause, mend)])
