"""Wide bases: whether a map has room for them, and warnings of doors that are too narrow."""

from collections.abc import Iterable, Iterator, Sequence

import shapely

from sim.content.access import can_search, grounds, hiding_places
from sim.content.gangs import Gang, base_cm, rules_with
from sim.content.layout import Layout, home_zone
from sim.content.maps import Map, Marker, table_of
from sim.content.ruleset import Ruleset
from sim.geometry.shapes import prepared

_MOST_NAMED = 3
# Every valid map has room for a standard gang on the usual bases, so those need no slow check.
STANDARD_GANG = 10


def bases_of(rules: Ruleset, gang: Gang) -> list[float]:
    rules = rules_with(rules, gang)
    return [base_cm(rules, profile) for profile in gang.figures]


def has_room(map_: Map, rules: Ruleset, bases_cm: Sequence[float], seats: int) -> bool:
    """Whether some bases can deploy in whichever of a map's first home zones they are given."""
    most = min(STANDARD_GANG, rules.gangs.most_figures)
    if len(bases_cm) <= most and max(bases_cm) <= rules.table.base_cm:
        return True
    zones = range(min(seats, len(map_.home_zones)))
    layout = Layout(map_, rules, zones)
    return all(layout.has_room(zone, bases_cm) for zone in zones)


def no_room(gang: Gang, bases_cm: Sequence[float]) -> str:
    widest = bases_cm.count(max(bases_cm))
    others = f" and {len(bases_cm) - widest} smaller" * (widest < len(bases_cm))
    bases = f"{widest} base{'s' * (widest > 1)} of {max(bases_cm):g} cm"
    return f"no room for {bases}{others} ({gang.name})"


def kind_warnings(map_: Map, rules: Ruleset) -> Iterator[str]:
    """Of the ruleset's kinds of figure, in any home zone."""
    walkers = (kind for kind in rules.kinds.values() if not kind.flies)
    bases = ((kind.name, kind.base_cm) for kind in walkers if kind.base_cm)
    zones = range(len(map_.home_zones))
    return _warnings(map_, rules, "The rules have bases", bases, zones, zones)


def gang_warnings(
    map_: Map, rules: Ruleset, gang: Gang, zones: Sequence[int], home: int | None = None
) -> Iterator[str]:
    """Of a gang that starts in one of the home zones in use; or in any, if none is given."""
    rules = rules_with(rules, gang)
    bases = ((p.name, base_cm(rules, p)) for p in gang.figures if not rules.kind(p.kind).flies)
    homes = zones if home is None else [home]
    return _warnings(map_, rules, f"{gang.name} has bases", bases, homes, zones)


def _warnings(
    map_: Map,
    rules: Ruleset,
    subject: str,
    bases: Iterable[tuple[str, float]],
    homes: Sequence[int],
    zones: Sequence[int],
) -> Iterator[str]:
    # The map check has made sure of the usual base.
    wide = [(name, across_cm) for name, across_cm in bases if across_cm > rules.table.base_cm]
    for size_cm in sorted({across_cm for _, across_cm in wide}):
        names = [name for name, across_cm in wide if across_cm == size_cm]
        who = ", ".join(names[:_MOST_NAMED]) + " and others" * (len(names) > _MOST_NAMED)
        for home in homes:
            if missed := _out_of_reach(map_, rules, size_cm, home, zones):
                yield (
                    f"{subject} of {size_cm:g} cm ({who}) that are too wide to get from "
                    f"home zone {map_.home_zones[home].name!r} to {missed}."
                )


def _out_of_reach(
    map_: Map, rules: Ruleset, size_cm: float, home: int, zones: Sequence[int]
) -> str:
    """In words, which are none if the base can get everywhere."""
    start = Layout(map_, rules, zones).home_area(home, size_cm / 2)
    # A wreck that is too small to stand on is no narrow door.
    places = [
        place
        for place in hiding_places(map_).values()
        if not (isinstance(place, Marker) and table_of(map_).level_at(place.at))
    ]
    for hopping in (False, True):
        found = grounds(map_, rules, size_cm, hopping=hopping)
        ground = prepared(shapely.union_all([each for each in found if each.intersects(start)]))
        missed = [
            repr(map_.home_zones[zone].name)
            for zone in zones
            if zone != home and not ground.intersects(home_zone(map_, zone))
        ]
        if lost := sum(not can_search(map_, rules, size_cm, ground, place) for place in places):
            missed.append(f"{lost} of the hiding places")
        if not missed:
            break
    return " or to ".join(missed)
