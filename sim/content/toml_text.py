"""Content's values as TOML spells them."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

import msgspec
from msgspec import Struct, structs

# These say what a thing is, so they come before where it is.
_LEADING = ("name", "kind", "look")
_BARE_BELOW = 1e15


def stated(data: Struct) -> Iterator[tuple[str, Any]]:
    """The fields that differ from their defaults."""
    for field in structs.fields(data):
        value = getattr(data, field.name)
        if value != field.default and not (value == {} and field.default_factory is dict):
            yield field.encode_name, value


def toml_value(value: Any) -> str:
    match value:
        case Struct():
            fields = dict(stated(value))
            keys = [key for key in _LEADING if key in fields]
            keys += [key for key in fields if key not in keys]
            return "{ " + ", ".join(f"{key} = {toml_value(fields[key])}" for key in keys) + " }"
        case Mapping():
            return (
                "{ "
                + ", ".join(f"{toml_value(k)} = {toml_value(v)}" for k, v in value.items())
                + " }"
            )
        case tuple() | list():
            return "[" + ", ".join(map(toml_value, value)) + "]"
        case float():
            whole = value.is_integer() and abs(value) < _BARE_BELOW
            return str(int(value)) if whole else repr(float(value))
    # JSON spells the rest as TOML does, except that it leaves DEL unescaped.
    return json.dumps(msgspec.to_builtins(value), ensure_ascii=False).replace("\x7f", "\\u007f")
