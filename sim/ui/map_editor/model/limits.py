"""Read the limits of a map from its file format."""

import re
from functools import cache
from typing import Annotated, Any

import msgspec
from msgspec import Meta, inspect
from msgspec.structs import asdict

from sim.content.maps import HomeZone, Map
from sim.ui.map_editor.model.parts import NOUNS


@cache
def _type_of(struct: type, field: str) -> Any:
    info = inspect.type_info(struct)
    assert isinstance(info, inspect.StructType)
    kind = next(each.type for each in info.fields if each.name == field)
    return kind.type if isinstance(kind, inspect.Metadata) else kind


def limits(struct: type, field: str) -> tuple[float, float]:
    return _type_of(struct, field).ge, _type_of(struct, field).le


FEWEST_ZONES: int = _type_of(Map, "home_zones").min_length
LONGEST_DESCRIPTION: int = _type_of(Map, "description").max_length
_MOST_ZONES: int = _type_of(Map, "home_zones").max_length


class UnfinishedMap(Map, frozen=True, kw_only=True):
    """A map is read as this for editing, since it need not have its home zones yet."""

    home_zones: Annotated[tuple[HomeZone, ...], Meta(max_length=_MOST_ZONES)] = ()

    def as_map(self) -> Map:
        return Map(**asdict(self))


def exceeded_limit(map_: Map) -> str | None:
    """Say in words why a map could not be read back if it were written, if so."""
    try:
        msgspec.convert(msgspec.to_builtins(map_), UnfinishedMap)
    except msgspec.ValidationError as error:
        listed = re.search(r"length <= (\d+) - at `\$\.(\w+)(.*)`", str(error))
        if listed and listed[3]:
            return f"A shape can have {listed[1]} corners at most."
        if listed and listed[2] in NOUNS:
            return f"There is no room for another {NOUNS[listed[2]]}: a map holds {listed[1]}."
        return "That is beyond the limits of a map."
    return None
