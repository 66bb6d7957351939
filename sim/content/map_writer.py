"""A map as the text of its file, laid out as a person would write it."""

from msgspec import Struct

from sim.content.maps import Map
from sim.content.toml_text import stated, toml_value


def map_text(map_: Map) -> str:
    """TOML that reads back to an equal map, but for the id, which is the name of the file."""
    fields = {"format": map_.format} | dict(stated(map_))
    fields.pop("id", None)
    heading, lists, tables = [], [], []
    for key, value in fields.items():
        if isinstance(value, Struct):
            rows = (f"{name} = {toml_value(each)}" for name, each in stated(value))
            tables.append("\n".join([f"[{key}]", *rows]))
        elif isinstance(value, tuple) and any(isinstance(each, Struct) for each in value):
            lists.append("\n".join([f"{key} = [", *(f"    {toml_value(v)}," for v in value), "]"]))
        elif key == "picture":  # Pages of data, which nobody wants to scroll past.
            lists.append(f"{key} = {toml_value(value)}")
        else:
            heading.append(f"{key} = {toml_value(value)}")
    return "\n\n".join(["\n".join(heading), *lists, *tables]) + "\n"
