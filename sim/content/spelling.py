"""How people write ids, and what they probably meant."""

import difflib
import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import Protocol

# Notepad adds .txt to whatever it saves, and Windows then hides it.
_EXTENSION = re.compile(r"\.toml(\.txt)?$", re.IGNORECASE)
#: What word processors put in place of a minus sign, for a regular expression's brackets.
DASHES = "\u2010-\u2015\u2212"
_MOST_GUESSES = 3
_MOST_LISTED = 40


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


class Named(Protocol):
    @property
    def name(self) -> str: ...


def nearest(word: str, valid: Iterable[str]) -> str | None:
    """The valid word that is spelt most like it, if any is close."""
    return next(iter(difflib.get_close_matches(as_id(word), sorted(valid), n=1)), None)


def suggestion(word: str, valid: Collection[str]) -> str:
    """The mend for an unknown word, without a full stop."""
    # A part of a long id, such as `rifle`, is spelt nothing like the whole.
    part = f"_{as_id(word)}_"
    wholes = [word] if word in valid else sorted({id_ for id_ in valid if part in f"_{id_}_"})
    if guesses := wholes[:_MOST_GUESSES] or [*filter(None, [nearest(word, valid)])]:
        return f"The nearest valid word is {' or '.join(map(repr, guesses))}"
    listed = sorted(valid)
    return f"Use one of: {', '.join(listed[:_MOST_LISTED])}{', ...' * (len(listed) > _MOST_LISTED)}"


def suggestion_by_name(word: str, known: Mapping[str, Named]) -> str:
    """The same, for things that the game shows by a name which may be unlike their id."""
    ids = {as_id(thing.name): id_ for id_, thing in known.items()}
    guess = nearest(word, [*known, *ids])
    return suggestion(ids[guess] if guess and guess not in known else word, known)
