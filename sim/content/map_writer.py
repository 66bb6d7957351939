"""A map as the text of its file, laid out as a person would write it."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

import msgspec
from msgspec import Struct, structs

from sim.content.maps import Map

# These say what a thing is, so they come before where it is.
_LEADING = ("name", "kind", "look")
_BARE_BELOW = 1e15


def map_text(map_: Map) -> str:
    """TOML that reads back to an equal map, but for the id, which is the name of the file."""
    fields = {"format": map_.format} | dict(_stated(map_))
    fields.pop("id", None)
    heading, lists, tables = [], [], []
    for key, value in fields.items():
        if isinstance(value, Struct):
            rows = (f"{name} = {_value(each)}" for name, each in _stated(value))
            tables.append("\n".join([f"[{key}]", *rows]))
        elif isinstance(value, tuple) and any(isinstance(each, Struct) for each in value):
            lists.append("\n".join([f"{key} = [", *(f"    {_value(v)}," for v in value), "]"]))
        elif key == "picture":  # Pages of data, which nobody wants to scroll past.
            lists.append(f"{key} = {_value(value)}")
        else:
            heading.append(f"{key} = {_value(value)}")
    return "\n\n".join(["\n".join(heading), *lists, *tables]) + "\n"


def _stated(data: Struct) -> Iterator[tuple[str, Any]]:
    """The fields that differ from their defaults."""
    for field in structs.fields(data):
        value = getattr(data, field.name)
        if value != field.default:
            yield field.encode_name, value


def _value(value: Any) -> str:
    match value:
        case Struct():
            fields = dict(_stated(value))
            keys = [key for key in _LEADING if key in fields]
            keys += [key for key in fields if key not in keys]
            return "{ " + ", ".join(f"{key} = {_value(fields[key])}" for key in keys) + " }"
        case Mapping():
            return "{ " + ", ".join(f"{_value(k)} = {_value(v)}" for k, v in value.items()) + " }"
        case tuple() | list():
            return "[" + ", ".join(map(_value, value)) + "]"
        case float():
            whole = value.is_integer() and abs(value) < _BARE_BELOW
            return str(int(value)) if whole else repr(float(value))
    # JSON spells the rest as TOML does, except that it leaves DEL unescaped.
    return json.dumps(msgspec.to_builtins(value), ensure_ascii=False).replace("\x7f", "\\u007f")
