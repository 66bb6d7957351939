"""Where content is kept: with the game, and in the user's own folder."""

import os
from contextlib import suppress
from functools import cache
from importlib.resources import files
from itertools import count
from pathlib import Path
from typing import Literal

import platformdirs

from sim.content.spelling import file_id, is_content_file

Kind = Literal["map", "gang", "scenario", "ruleset", "personality", "creature", "condition"]

#: The name of each kind's folder.
FOLDERS: dict[Kind, str] = {
    "map": "maps",
    "gang": "gangs",
    "scenario": "scenarios",
    "ruleset": "rules",
    "personality": "personalities",
    "creature": "creatures",
    "condition": "conditions",
}

_PACKAGE = Path(str(files("sim")))
# A wheel carries the data inside the package; a checkout keeps it alongside.
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent
ASSETS = _ROOT / "assets"


def user_root() -> Path:
    """From the environment, so that a spawned process finds what its parent finds."""
    if named := os.environ.get("GLOWLANDS_HOME"):
        # Unlike `Path`'s, this leaves alone a name that is no user's.
        root = Path(os.path.expanduser(named))  # noqa: PTH111
    else:
        root = platformdirs.user_data_path("glowlands", False)
        # Windows puts what the Store's Python makes elsewhere, and says where only once it is made.
        with suppress(OSError):
            root.mkdir(parents=True, exist_ok=True)
    return Path(os.path.realpath(root))


def shipped(kind: Kind) -> dict[str, Path]:
    """The game's own files, in order of id."""
    return dict(_shipped(kind))


def users_own(kind: Kind) -> dict[str, Path]:
    """The user's files, in order of id. One whose id is taken gets another, and hides nothing."""
    found: dict[str, Path] = {}
    clashing = []
    for path in _files_in(user_root() / FOLDERS[kind]):
        if file_id(path) in found or file_id(path) in _shipped(kind):
            clashing.append(path)
        else:
            found[file_id(path)] = path
    for path in clashing:
        ids = (f"my_{file_id(path)}" + f"_{n}" * (n > 1) for n in count(1))
        found[next(id_ for id_ in ids if id_ not in found)] = path
    return dict(sorted(found.items()))


def installed(kind: Kind) -> dict[str, Path]:
    """The files that can be named by id: the game's, then the user's. These may not be valid."""
    return _shipped(kind) | users_own(kind)


@cache
def scenario_maps() -> dict[str, Path]:
    """The game's maps that are made for one scenario. They can be named, but are never drawn."""
    return {file_id(path): path for path in _files_in(_ROOT / FOLDERS["map"] / "scenarios")}


@cache
def _shipped(kind: Kind) -> dict[str, Path]:
    folder = (_ROOT if kind == "map" else ASSETS) / FOLDERS[kind]
    return {file_id(path): path for path in _files_in(folder)}


def _files_in(folder: Path) -> list[Path]:
    try:
        return sorted(filter(is_content_file, folder.iterdir()))
    except OSError:
        return []
