"""The maps that a campaign can be fought on today, which may not be those that it began with."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from sim.campaign.fielding import has_room, largest_party
from sim.campaign.state import State
from sim.content.fields import Problem
from sim.content.folders import scenario_maps
from sim.content.gangs import Gang
from sim.content.library import installed, load_map, shipped
from sim.content.maps import HomeZone, Map
from sim.content.reader import ContentError
from sim.content.ruleset import Ruleset
from sim.content.wide_bases import no_room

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
    """Those that it began with. If one has gone or no longer suits it, all the game's that do too.

    They are without their pictures, or a few photographs would fill the campaign's log.
    """
    maps = suited(state.rules, [*state.maps, *shipped("map")])
    usable = {map_.id: replace(map_, picture=None) for map_ in maps if _has_room(state, map_)}
    kept = [usable[key] for key in state.maps if key in usable]
    chosen = kept if len(kept) == len(state.maps) else usable.values()
    return [map_ for map_ in chosen if len(map_.home_zones) >= seats] or [_LAST_RESORT]


def own_map(state: State, key: str) -> list[Map]:
    """The map that a scenario names; or none, if it has gone or does not suit the campaign."""
    maps = suited(state.rules, [key])
    return [replace(map_, picture=None) for map_ in maps if _has_room(state, map_)]


def with_picture(map_: Map, rules: Ruleset) -> Map:
    """Return a site's map with the picture from its file, unless that has gone or been changed."""
    own = suited(rules, {map_.id} - shipped("map").keys())
    return next((each for each in own if replace(each, picture=None) == map_), map_)


def choose_maps(rules: Ruleset, gangs: Sequence[Gang], *, own: bool) -> tuple[list[Map], list[str]]:
    """Return the maps for a new campaign, and a notice of each that has no room for a gang."""
    maps, notices = [], []
    for map_ in suited(rules, installed("map") if own else None):
        if gang := next((gang for gang in gangs if not has_room(rules, gang, map_)), None):
            cause = no_room(gang, largest_party(rules, gang))
            notices.append(f"{map_.name} is left out of the campaign: it has {cause}.")
        else:
            maps.append(map_)
    return maps, notices


def room_problems(rules: Ruleset, gangs: Sequence[Gang]) -> Iterator[Problem]:
    for gang in (gang for gang in gangs if not has_room(rules, gang, _LAST_RESORT)):
        cause = f"even a bare table has {no_room(gang, largest_party(rules, gang))}"
        yield Problem("figures", cause, "Field fewer wide bases")


def suited(rules: Ruleset, ids: Iterable[str] | None = None) -> Iterator[Map]:
    """Those of some installed maps, or of the game's own, that are valid under a ruleset."""
    encoded, paths = msgspec.json.encode(rules), scenario_maps() | installed("map")
    ids = dict.fromkeys(shipped("map") if ids is None else ids)
    wanted = [paths[key] for key in ids if key in paths]
    return filter(None, (_checked(path, path.stat().st_mtime_ns, encoded) for path in wanted))


@lru_cache(maxsize=256)
def _checked(path: Path, _changed_ns: int, encoded_rules: bytes) -> Map | None:
    """Checking is slow, and a ruleset cannot be hashed as it is."""
    try:
        return load_map(path, msgspec.json.decode(encoded_rules, type=Ruleset))
    except ContentError:
        return None


def _has_room(state: State, map_: Map) -> bool:
    return all(has_room(state.rules, camp.gang, map_) for camp in state.camps.values())
