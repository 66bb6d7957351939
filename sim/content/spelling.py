"""How people write ids, and what they probably meant."""

import difflib
import re
import unicodedata
from collections.abc import Collection, Iterable
from pathlib import Path

# Notepad adds .txt to whatever it saves, and Windows then hides it.
_EXTENSION = re.compile(r"\.toml(\.txt)?$", re.IGNORECASE)


def as_id(text: str) -> str:
    """`Heavy Pistol` and `heavy-pistol` are both `heavy_pistol`."""
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", text).strip().casefold())


def is_content_file(path: Path) -> bool:
    """By its name. Hidden files are left by editors and file managers."""
    return bool(_EXTENSION.search(path.name)) and not path.name.startswith(".")


def file_id(path: Path) -> str:
    """The id that a file has from its name."""
    stem = _EXTENSION.sub("", path.name) if is_content_file(path) else path.stem
    return as_id(printable(stem)) or "unnamed"


def printable(text: str) -> str:
    """Without what a terminal would obey or could not encode, as a file's name may hold."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", "?", text)


def nearest(word: str, valid: Iterable[str]) -> str | None:
    return next(iter(difflib.get_close_matches(as_id(word), sorted(valid), n=1)), None)


def suggestion(word: str, valid: Collection[str]) -> str:
    """The mend for an unknown word, without a full stop."""
    if guess := nearest(word, valid):
        return f"The nearest valid word is {guess!r}"
    return f"Use one of: {', '.join(sorted(valid))}"
