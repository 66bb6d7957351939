"""The one reader of content files: from bytes as people save them to checked, frozen data."""

import io
import json
import stat
import tomllib
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from sim.content.fields import FORMAT, Document, Problem
from sim.content.normalise import Misread, tidied
from sim.content.spelling import as_id, file_id, printable
from sim.content.toml_limits import size_problem
from sim.content.toml_slips import syntax_problem

MOST_BYTES = 2_000_000
_NEWEST_LIKELY_FORMAT = 10_000

_Document = TypeVar("_Document", bound=Document)

#: Every file that has been read, so that a command can refuse to write over its own input.
FILES_READ: set[Path] = set()


class ContentError(Exception):
    """A file or a choice of content that cannot be used. Its text is meant for the user."""

    def __init__(self, source: str, problems: Sequence[Problem]) -> None:
        super().__init__(source, problems)
        self.source = source
        self.problems = tuple(problems)

    def __str__(self) -> str:
        if len(self.problems) == 1:
            return printable(f"{self.source}: {self.problems[0]}")
        lines = (f"  {problem}" for problem in self.problems)
        return "\n".join(map(printable, [f"{self.source}: {len(self.problems)} problems", *lines]))


def read_at_most(path: Path, most_bytes: int) -> bytes:
    try:
        # Opening a pipe would wait for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            cause = "cannot be read (it is a folder, or the like)"
            raise ContentError(str(path), [Problem("", cause, "Put a file there")])
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
        FILES_READ.add(path.absolute())
    except OSError as error:
        problem = Problem("", f"cannot be read ({error.strerror})", "Check the path")
        raise ContentError(str(path), [problem]) from None
    if len(data) > most_bytes:
        cause = f"is larger than {most_bytes:,} bytes"
        raise ContentError(str(path), [Problem("", cause, "Check that it is the right file")])
    return data


def read_toml(path: Path) -> dict[str, Any]:
    """A file's raw values, whichever way an editor encoded it."""
    # Text that is copied from a web page has no-break spaces in it.
    text = read_text(path, MOST_BYTES).replace("\N{NO-BREAK SPACE}", " ")
    text = unicodedata.normalize("NFC", text)
    if problem := size_problem(text):
        raise ContentError(str(path), [problem])
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise ContentError(str(path), [syntax_problem(text, str(error))]) from None


def read_document(
    path: Path, kind: type[_Document], base: _Document | None = None, *, pictures: bool = True
) -> _Document:
    """Read a file as one kind of content. With a base, the file need name only its changes."""
    document, problems = read_draft(path, kind, base, pictures=pictures)
    if problems:
        raise ContentError(str(path), problems)
    return document


def read_draft(
    path: Path, kind: type[_Document], base: _Document | None = None, *, pictures: bool = True
) -> tuple[_Document, list[Problem]]:
    """A file of the right shape, and its numbers that would not do. Those have stand-ins.

    Without `pictures`, the slow part is left out, and a picture stays as the file gives it.
    """
    raw = read_toml(path)
    try:
        version = next((value for key, value in raw.items() if as_id(key) == "format"), FORMAT)
        if isinstance(version, int | float) and FORMAT < version <= _NEWEST_LIKELY_FORMAT:
            cause = f"version {version} is newer than this program, which reads {FORMAT}"
            raise Misread("format", cause, "Update Glowlands")
        own = {"name": printable(path.stem).strip()[:60] or file_id(path), "description": ""}
        values, problems = tidied(raw, kind, msgspec.to_builtins(base) | own if base else None)
    except Misread as error:
        empty = Problem("", "has nothing in it", "Check that it is the right file, and was saved")
        raise ContentError(str(path), [error.problem if raw else empty]) from None
    document = msgspec.convert(values | {"id": file_id(path)}, kind)
    try:
        return document.with_pictures(path) if pictures else document, problems
    except ContentError as error:
        return document, [*problems, *error.problems]


def read_text(path: Path, most_bytes: int) -> str:
    """A file's text, in UTF-8, UTF-16 or UTF-32, with each line ending in a line feed."""
    data = read_at_most(path, most_bytes)
    try:
        return io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data)).read()
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        problem = Problem(
            f"line {line}", "is not UTF-8 text, or is damaged", "Save the file as UTF-8"
        )
        raise ContentError(str(path), [problem]) from None
