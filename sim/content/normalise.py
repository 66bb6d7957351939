"""Raw values, spelt as their types expect and held to their limits."""

import math
import re
import unicodedata
from dataclasses import dataclass
from functools import cache
from typing import Any

from msgspec import inspect

from sim.content.fields import Problem
from sim.content.spelling import DASHES, as_id, nearest, printable, suggestion

_LONGEST_QUOTE = 40
type_info = cache(inspect.type_info)


class Misread(Exception):
    """The shape of a file is wrong, so nothing more can be made of it."""

    def __init__(self, place: str, cause: str, mend: str) -> None:
        self.problem = Problem(place, cause, mend)


class _Incomplete(Misread):
    """A table lacks keys that it must have."""

    def __init__(self, place: str, missing: list[str]) -> None:
        self.missing = ", ".join(map(repr, missing))
        verb, mend = ("is", "Add it") if len(missing) == 1 else ("are", "Add them")
        super().__init__(place, f"{self.missing} {verb} missing", mend)


@dataclass(frozen=True)
class _Unfit:
    """A number beyond its limits. The shape is still right, so reading goes on."""

    problem: Problem
    stand_in: float


def tidied(raw: Any, kind: type, base: Any = None) -> tuple[Any, list[Problem]]:
    """The values, laid over a base; and the numbers that would not do, which have stand-ins."""
    problems: list[Problem] = []

    def settled(value: Any) -> Any:
        match value:
            case _Unfit():
                problems.append(value.problem)
                return value.stand_in
            case dict():
                return {key: settled(entry) for key, entry in value.items()}
            case list():
                return [settled(entry) for entry in value]
        return value

    return settled(_tidy(raw, type_info(kind), "", base)), problems


def _tidy(value: Any, kind: inspect.Type, place: str, base: Any = None) -> Any:
    """A value spelt as its type expects. Raises at the first one that cannot be."""
    match kind:
        case inspect.Metadata(type=inspect.StrType()) | inspect.StrType():
            return _tidy_text(value, kind, place)
        case inspect.Metadata(extra={"rows_by": str(key)}):
            return _merged(_tidy(value, kind.type, place), base or (), key)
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
                raise Misread(place, f"{_quoted(value)} is unknown", mend)
            return word
        case inspect.IntType() | inspect.FloatType():
            return _tidy_number(value, kind, place)
        case inspect.BoolType():
            return _expect(value, bool, "true or false, without quotes", place)
    raise TypeError(f"content cannot hold a {kind}")


def _expect(value: Any, kind: Any, wanted: str, place: str) -> Any:
    if not isinstance(value, kind) or (isinstance(value, bool) and kind is not bool):
        raise _wrong(value, wanted, place)
    return value


def _wrong(value: Any, wanted: str, place: str) -> Misread:
    return Misread(place, f"{_quoted(value)} will not do here", f"Write {wanted}")


def _quoted(value: Any) -> str:
    try:
        shown = "a table" if isinstance(value, dict) else repr(value)
        shown = shown.lower() if isinstance(value, bool) else shown
    except ValueError:
        return "so long a number"
    return shown if len(shown) <= _LONGEST_QUOTE else f"{shown[: _LONGEST_QUOTE - 3]}..."


def _within(place: str, key: str) -> str:
    return f"{place}.{key}" if place else key


def _entries(value: Any, place: str) -> dict[str, Any]:
    entries: dict[str, Any] = {}
    for key, entry in _expect(value, dict, "a table of keys and values", place).items():
        if as_id(key) in entries:
            raise Misread(_within(place, printable(as_id(key))), "is given twice", "Remove one")
        entries[as_id(key)] = entry
    return entries


def _tidy_struct(value: Any, kind: inspect.StructType, place: str, base: Any) -> dict[str, Any]:
    fields = {field.name: field for field in kind.fields}
    values = dict(base)
    for key, entry in _entries(value, place).items():
        if key not in fields:
            raise Misread(place, f"the key {_quoted(key)} is unknown", suggestion(key, fields))
        values[key] = _tidy(entry, fields[key].type, _within(place, key), base.get(key))
    if missing := [name for name, field in fields.items() if field.required and name not in values]:
        raise _Incomplete(place, missing)
    return values


def _tidy_dict(value: Any, kind: inspect.DictType, place: str, base: Any) -> dict[str, Any]:
    values = dict(base)
    for key, entry in _entries(value, place).items():
        _tidy(key, kind.key_type, place)
        try:
            values[key] = _tidy(entry, kind.value_type, _within(place, key), base.get(key))
        except _Incomplete as error:
            # An entry that gives only a few keys was most likely meant to change an old one.
            if key in base or error.problem.place != _within(place, key) or not nearest(key, base):
                raise
            mend = f"{suggestion(key, base)}. If it is new, add {error.missing}"
            raise Misread(place, f"there is no {key!r} to change", mend) from None
    return values


def _tidy_list(value: Any, kind: inspect.VarTupleType | inspect.TupleType, place: str) -> list[Any]:
    entries = _expect(value, list, "a list in square brackets", place)
    if isinstance(kind, inspect.TupleType):
        kinds = kind.item_types
        if len(entries) != len(kinds):
            decimals = ", with a point for decimals" * (len(entries) > len(kinds))
            raise _wrong(value, f"a list of {len(kinds)}{decimals}", place)
    else:
        kinds = (kind.item_type,) * len(entries)
        if len(entries) < (kind.min_length or 0):
            raise Misread(place, f"has {len(entries)} entries", f"Give {kind.min_length} or more")
        if len(entries) > (kind.max_length or math.inf):
            raise Misread(place, f"has {len(entries)} entries", f"Give {kind.max_length} at most")
    return [
        _tidy(entry, entry_kind, f"{place}[{number}]")
        for number, (entry, entry_kind) in enumerate(zip(entries, kinds, strict=True), 1)
    ]


def _merged(rows: list[Any], base: Any, key: str) -> list[Any]:
    """The rows of a table, each in place of the base's row that has the same key."""
    named = [row[key] for row in rows]
    return [row for row in base if row[key] not in named] + rows


def _tidy_number(value: Any, kind: inspect.IntType | inspect.FloatType, place: str) -> Any:
    whole = isinstance(kind, inspect.IntType)
    wanted = f"a {'whole ' if whole else ''}number from {kind.ge} to {kind.le}"
    _expect(value, int | float, wanted + ", without quotes" * isinstance(value, str), place)
    # Every number has limits, and NaN and infinity are within none.
    if not kind.ge <= value <= kind.le or (whole and value != int(value)):
        return _Unfit(_wrong(value, wanted, place).problem, kind.ge or 0)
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
            text = re.sub(f"[{DASHES}]", "-", text)
        case "name":
            text = unicodedata.normalize("NFC", text).strip()
        case _:
            text = re.sub(r"[^\n\t]+", lambda run: printable(run[0]), text.strip())
    too_long = len(text) > (kind.type.max_length or math.inf)
    if too_long or (kind.type.pattern and not re.fullmatch(kind.type.pattern, text)):
        bare = text.strip(".,;:!?'_")
        if not too_long and re.fullmatch(kind.type.pattern, bare):
            wanted = f'"{bare}"'
        raise _wrong(value, wanted, place)
    return text
