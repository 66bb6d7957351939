"""The one reader of content files: from bytes as people save them to checked, frozen data."""

import codecs
import math
import re
import tomllib
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from sim.content.fields import FORMAT, Document, Problem
from sim.content.spelling import as_id, file_id, suggestion

MOST_BYTES = 2_000_000

_Document = TypeVar("_Document", bound=Document)


class ContentError(Exception):
    """A file or a choice of content that cannot be used. Its text is meant for the user."""

    def __init__(self, source: str, problems: Sequence[Problem]) -> None:
        super().__init__(source, problems)
        self.source = source
        self.problems = tuple(problems)

    def __str__(self) -> str:
        if len(self.problems) == 1:
            return f"{self.source}: {self.problems[0]}"
        lines = (f"  {problem}" for problem in self.problems)
        return "\n".join([f"{self.source}: {len(self.problems)} problems", *lines])


class _Misread(Exception):
    def __init__(self, place: str, cause: str, mend: str) -> None:
        self.problem = Problem(place, cause, mend)


def read_at_most(path: Path, most_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        problem = Problem("", f"cannot be read ({error.strerror})", "Check the path")
        raise ContentError(str(path), [problem]) from None
    if len(data) > most_bytes:
        cause = f"is larger than {most_bytes:,} bytes"
        raise ContentError(str(path), [Problem("", cause, "Check that it is the right file")])
    return data


def read_toml(path: Path) -> dict[str, Any]:
    """A file's raw values, whichever way an editor encoded it."""
    try:
        return tomllib.loads(_read_text(path))
    except _Misread as error:
        problem = error.problem
    except (ValueError, RecursionError) as error:
        problem = Problem("", f"is not valid TOML: {error}", "Mend the text there")
    raise ContentError(str(path), [problem])


def read_document(path: Path, kind: type[_Document], base: _Document | None = None) -> _Document:
    """Read a file as one kind of content. With a base, the file need name only its changes."""
    raw = read_toml(path)
    try:
        version = next((value for key, value in raw.items() if as_id(key) == "format"), FORMAT)
        if isinstance(version, int | float) and version > FORMAT:
            cause = f"version {version} is newer than this program, which reads {FORMAT}"
            raise _Misread("format", cause, "Update Glowlands")
        defaults = msgspec.to_builtins(base) | {"name": path.stem[:60]} if base else None
        values = _tidy(raw, inspect.type_info(kind), "", defaults)
    except _Misread as error:
        raise ContentError(str(path), [error.problem]) from None
    return msgspec.convert(values | {"id": file_id(path)}, kind)


def _read_text(path: Path) -> str:
    data = read_at_most(path, MOST_BYTES)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif 0 in data[:2]:
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    else:
        encoding = "utf-8-sig"
    try:
        return re.sub(r"\r\n?", "\n", data.decode(encoding))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise _Misread(f"line {line}", "is not UTF-8 text", "Save the file as UTF-8") from None


def _tidy(value: Any, kind: inspect.Type, place: str, base: Any = None) -> Any:
    """A value spelt as its type expects. Raises at the first one that cannot be."""
    match kind:
        case inspect.Metadata(type=inspect.StrType()) | inspect.StrType():
            return _tidy_text(value, kind, place)
        case inspect.UnionType(types=options):
            # TOML has no null, so an optional value that is present is never one.
            (present,) = (option for option in options if not isinstance(option, inspect.NoneType))
            return _tidy(value, present, place, base)
        case inspect.StructType():
            return _tidy_struct(value, kind, place, base or {})
        case inspect.DictType():
            return _tidy_dict(value, kind, place, base or {})
        case inspect.VarTupleType() | inspect.TupleType():
            return _tidy_list(value, kind, place)
        case inspect.LiteralType(values=words):
            word = as_id(_expect(value, str, "a word in quotes", place))
            if word not in words:
                mend = suggestion(word, [str(valid) for valid in words])
                raise _Misread(place, f"{value!r} is unknown", mend)
            return word
        case inspect.IntType() | inspect.FloatType():
            return _tidy_number(value, kind, place)
        case inspect.BoolType():
            return _expect(value, bool, "true or false", place)
    raise TypeError(f"content cannot hold a {kind}")


def _expect(value: Any, kind: Any, wanted: str, place: str) -> Any:
    if not isinstance(value, kind) or (isinstance(value, bool) and kind is not bool):
        raise _wrong(value, wanted, place)
    return value


def _wrong(value: Any, wanted: str, place: str) -> _Misread:
    shown = "a table" if isinstance(value, dict) else repr(value)
    shown = shown if len(shown) <= 40 else f"{shown[:37]}..."
    return _Misread(place, f"{shown} will not do here", f"Write {wanted}")


def _within(place: str, key: str) -> str:
    return f"{place}.{key}" if place else key


def _entries(value: Any, place: str) -> dict[str, Any]:
    entries: dict[str, Any] = {}
    for key, entry in _expect(value, dict, "a table of keys and values", place).items():
        if as_id(key) in entries:
            raise _Misread(_within(place, as_id(key)), "is given twice", "Remove one")
        entries[as_id(key)] = entry
    return entries


def _tidy_struct(value: Any, kind: inspect.StructType, place: str, base: Any) -> dict[str, Any]:
    fields = {field.name: field for field in kind.fields}
    tidied = dict(base)
    for key, entry in _entries(value, place).items():
        if key not in fields:
            raise _Misread(place, f"the key {key!r} is unknown", suggestion(key, fields))
        tidied[key] = _tidy(entry, fields[key].type, _within(place, key), base.get(key))
    for name, field in fields.items():
        if field.required and name not in tidied:
            raise _Misread(place, f"{name!r} is missing", "Add it")
    return tidied


def _tidy_dict(value: Any, kind: inspect.DictType, place: str, base: Any) -> dict[str, Any]:
    tidied = dict(base)
    for key, entry in _entries(value, place).items():
        _tidy(key, kind.key_type, place)
        tidied[key] = _tidy(entry, kind.value_type, _within(place, key), base.get(key))
    return tidied


def _tidy_list(value: Any, kind: inspect.VarTupleType | inspect.TupleType, place: str) -> list[Any]:
    entries = _expect(value, list, "a list in square brackets", place)
    if isinstance(kind, inspect.TupleType):
        kinds = kind.item_types
        if len(entries) != len(kinds):
            raise _wrong(value, f"a list of {len(kinds)}", place)
    else:
        kinds = (kind.item_type,) * len(entries)
        if len(entries) < (kind.min_length or 0):
            raise _Misread(place, f"has {len(entries)} entries", f"Give {kind.min_length} or more")
        if len(entries) > (kind.max_length or math.inf):
            raise _Misread(place, f"has {len(entries)} entries", f"Give {kind.max_length} at most")
    return [
        _tidy(entry, entry_kind, f"{place}[{number}]")
        for number, (entry, entry_kind) in enumerate(zip(entries, kinds, strict=True), 1)
    ]


def _tidy_number(value: Any, kind: inspect.IntType | inspect.FloatType, place: str) -> float:
    whole = isinstance(kind, inspect.IntType)
    wanted = f"a {'whole ' if whole else ''}number from {kind.ge} to {kind.le}"
    _expect(value, int | float, wanted, place)
    # Every number has limits, and NaN and infinity are within none.
    if not kind.ge <= value <= kind.le or (whole and value != int(value)):
        raise _wrong(value, wanted, place)
    return int(value) if whole else float(value)


def _tidy_text(value: Any, kind: Any, place: str) -> str:
    if isinstance(kind, inspect.StrType):
        return str(_expect(value, str, "text in quotes", place))
    wanted = kind.extra_json_schema["description"]
    text: str = _expect(value, str, f"{wanted}, in quotes", place)
    match (kind.extra or {}).get("spelling"):
        case "id":
            text = as_id(text)
        case "dice":
            text = re.sub(r"^D", "1D", "".join(text.upper().split()))
        case "name":
            text = unicodedata.normalize("NFC", text).strip()
        case _:
            text = text.strip()
    too_long = len(text) > (kind.type.max_length or math.inf)
    if too_long or (kind.type.pattern and not re.fullmatch(kind.type.pattern, text)):
        raise _wrong(value, wanted, place)
    return text
