"""The maps that a campaign can be fought on today, which may not be those that it began with."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

import msgspec

from sim.campaign.fielding import has_room
from sim.campaign.state import State
from sim.content.library import load_map, shipped
from sim.content.maps import HomeZone, Map
from sim.content.reader import ContentError
from sim.content.ruleset import Ruleset

#: For when no shipped map will do. Being bare, it can be played under any rules.
_LAST_RESORT = Map(
    id="salt_flats",
    name="The Salt Flats",
    description="Nothing stands here, and there is nowhere to hide.",
    home_zones=tuple(
        HomeZone(name=f"{side}-{end}", at=(x, y), size=(30, 30))
        for side, end, x, y in [
            ("North", "west", 15, 15),
            ("South", "east", 105, 75),
            ("North", "east", 105, 15),
            ("South", "west", 15, 75),
        ]
    ),
)


def maps_for(state: State, seats: int) -> list[Map]:
    """Those that it began with. If one has gone or no longer suits it, all that now do."""
    usable = {map_.id: map_ for map_ in suited(state.rules) if _has_room(state, map_)}
    kept = [usable[key] for key in state.maps if key in usable]
    maps = kept if len(kept) == len(state.maps) else usable.values()
    return [map_ for map_ in maps if len(map_.home_zones) >= seats] or [_LAST_RESORT]


def suited(rules: Ruleset) -> Iterator[Map]:
    """The shipped maps that are valid under a ruleset."""
    encoded = msgspec.json.encode(rules)
    return filter(None, (_checked(path, encoded) for path in shipped("map").values()))


@lru_cache(maxsize=256)
def _checked(path: Path, encoded_rules: bytes) -> Map | None:
    """Checking is slow, and a ruleset cannot be hashed as it is."""
    try:
        return load_map(path, msgspec.json.decode(encoded_rules, type=Ruleset))
    except ContentError:
        return None


def _has_room(state: State, map_: Map) -> bool:
    return all(has_room(state.rules, camp.gang, map_) for camp in state.camps.values())
