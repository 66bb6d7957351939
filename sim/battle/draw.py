"""Filling in whatever a player left open about a battle, by lot from the shipped content."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from sim.battle.dice import Fate, keyed
from sim.battle.setup import Setup, make_setup, require_seats
from sim.content.gangs import Gang
from sim.content.library import load_gang, load_map, load_ruleset, load_scenario, shipped
from sim.content.maps import Map
from sim.content.ruleset import Ruleset
from sim.content.scenarios import Scenario


class Pool(NamedTuple):
    """The content that battles are drawn from."""

    rules: Ruleset
    scenario: Scenario
    maps: tuple[Map, ...]
    #: The gangs of the first sides, in order; and those that fill the rest.
    named_gangs: tuple[Gang, ...]
    spare_gangs: tuple[Gang, ...]

    @classmethod
    def load(
        cls,
        sides: int,
        rules_name: str | None = None,
        scenario_name: str | None = None,
        map_name: str | None = None,
        gang_names: Sequence[str] = (),
    ) -> "Pool":
        """What is named, by id or path, and all that is shipped of whatever is not."""
        rules = load_ruleset(rules_name) if rules_name is not None else load_ruleset()
        scenario = load_scenario(scenario_name) if scenario_name is not None else load_scenario()
        map_names = shipped("map") if map_name is None else [map_name]
        maps = [load_map(name, rules) for name in map_names]
        roomy = [map_ for map_ in maps if len(map_.home_zones) >= sides]
        require_seats(rules, max(maps, key=lambda map_: len(map_.home_zones)), sides)
        named = tuple(load_gang(name, rules) for name in gang_names)
        spare = shipped("gang") if len(named) < sides else ()
        spare_gangs = tuple(load_gang(name, rules) for name in spare)
        return cls(rules, scenario, tuple(roomy), named, spare_gangs)

    def draw(self, seed: int, sides: int) -> tuple[Map, list[Gang]]:
        """A map and a gang for each side. No gang is drawn twice while another is left."""
        lots, gangs = Fate(keyed(seed, "draw")), list(self.named_gangs)
        map_ = self.maps[lots.pick(len(self.maps))]
        while len(gangs) < sides:
            fewest = min(map(gangs.count, self.spare_gangs))
            left = [gang for gang in self.spare_gangs if gangs.count(gang) == fewest]
            gangs.append(left[lots.pick(len(left))])
        return map_, gangs

    def setup(self, seed: int, players: Sequence[str]) -> Setup:
        map_, gangs = self.draw(seed, len(players))
        return make_setup(self.rules, map_, self.scenario, gangs, players)


def draw_setup(seed: int, players: Sequence[str]) -> Setup:
    """The basic scenario under the standard rules, with a map and gangs drawn by lot."""
    return _shipped(len(players)).setup(seed, players)


@cache
def _shipped(sides: int) -> Pool:
    return Pool.load(sides)
