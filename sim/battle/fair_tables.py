"""Which maps are drawn by lot for a scenario. Any other still plays when it is named."""

import tomllib
from collections.abc import Sequence
from functools import cache

import msgspec

from sim.content.folders import ASSETS
from sim.content.maps import Map
from sim.content.scenarios import Scenario


class _Unfair(msgspec.Struct):
    maps: list[str]
    gangs: list[int]
    #: With none, it holds for all.
    scenarios: list[str] = []


def fair_maps(maps: Sequence[Map], scenario: Scenario, gangs: int) -> list[Map]:
    """Leave out the maps on which a seat is known to have the edge, unless that leaves none."""
    unfair = {
        map_id
        for row in _unfair()
        if gangs in row.gangs and scenario.id in (row.scenarios or [scenario.id])
        for map_id in row.maps
    }
    return [map_ for map_ in maps if map_.id not in unfair] or list(maps)


@cache
def _unfair() -> list[_Unfair]:
    text = (ASSETS / "draws.toml").read_text(encoding="utf-8")
    return msgspec.convert(tomllib.loads(text)["left_out"], list[_Unfair])
