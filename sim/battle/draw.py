"""Filling in whatever a player left open about a battle, by lot from the shipped content."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from sim.battle.dice import Fate, keyed
from sim.battle.fair_tables import fair_maps
from sim.battle.setup import Setup, make_setup, require_seats
from sim.battle.wildness import with_wilds
from sim.content.fields import Problem
from sim.content.gangs import Gang
from sim.content.library import (
    load_gang,
    load_map,
    load_ruleset,
    load_scenario,
    shipped,
    shipped_maps,
)
from sim.content.maps import Map
from sim.content.reader import ContentError
from sim.content.ruleset import Ruleset
from sim.content.scenarios import Scenario, Wildness
from sim.content.wide_bases import bases_of, has_room, no_room
from sim.mapmaking.generate import generate_map, themes_named


class Pool(NamedTuple):
    """The content that battles are drawn from."""

    rules: Ruleset
    scenario: Scenario
    maps: tuple[Map, ...]
    #: The gangs of the first sides, in order; and those that fill the rest.
    named_gangs: tuple[Gang, ...]
    spare_gangs: tuple[Gang, ...]
    #: If there are any, there are no `maps`: each battle has a table made from its seed.
    themes: tuple[str, ...] = ()
    #: What was left out of the draw for want of room, in words.
    left_out: tuple[str, ...] = ()
    wilds: Wildness = "off"
    condition: str | None = None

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
        map_name = scenario.map if map_name is None else map_name
        themes = themes_named(map_name or "")
        if themes:
            # Making a table now shows at once whether the rules and the sides allow one.
            maps = [generate_map(0, themes[0], gangs=max(2, sides), rules=rules)]
        else:
            maps = shipped_maps(rules) if map_name is None else [load_map(map_name, rules)]
        roomy = [map_ for map_ in maps if len(map_.home_zones) >= sides and not themes]
        roomy = fair_maps(roomy, scenario, sides)
        require_seats(rules, max(maps, key=lambda map_: len(map_.home_zones)), max(2, sides))
        pool = cls.of_gangs(rules, scenario, sides, gang_names)
        pool = pool._replace(maps=tuple(roomy), themes=themes)
        return pool._that_fit(sides) if roomy else pool

    @classmethod
    def of_gangs(
        cls, rules: Ruleset, scenario: Scenario, sides: int, names: Sequence[str]
    ) -> "Pool":
        """With no maps."""
        spare = shipped("gang") if len(names) < sides else ()
        gangs = _told_apart([load_gang(name, rules) for name in (*names, *spare)])
        return cls(rules, scenario, (), gangs[: len(names)], gangs[len(names) :])

    def _that_fit(self, sides: int) -> "Pool":
        """Without the maps that a named gang does not fit, and the spare gangs that fit too few."""

        def cramped(map_: Map, gangs: Sequence[Gang]) -> Iterator[str]:
            for gang in gangs:
                if not has_room(map_, self.rules, bases := bases_of(self.rules, gang), sides):
                    yield no_room(gang, bases)

        causes = {map_: next(cramped(map_, self.named_gangs), "") for map_ in self.maps}
        if not (maps := tuple(map_ for map_, cause in causes.items() if not cause)):
            problem = Problem("", f"it has {causes[self.maps[0]]}", "Choose another map or gang")
            raise ContentError(self.maps[0].name, [problem])
        spare = tuple(g for g in self.spare_gangs if not any(any(cramped(m, [g])) for m in maps))
        notes = [f"{m.name} is left out of the draw: it has {c}." for m, c in causes.items() if c]
        notes += [
            f"{gang.name} is left out of the draw: a map has no room for its bases."
            for gang in self.spare_gangs
            if spare and gang not in spare
        ]
        return self._replace(maps=maps, spare_gangs=spare or self.spare_gangs, left_out=(*notes,))

    def draw(self, seed: int, sides: int) -> tuple[Map, list[Gang]]:
        """A map, and a gang for each side."""
        return self.draw_map(seed, sides), self.draw_gangs(seed, sides)

    def draw_map(self, seed: int, sides: int) -> Map:
        if self.themes:
            theme = self.themes[0] if len(self.themes) == 1 else None
            return generate_map(seed, theme, gangs=max(2, sides), rules=self.rules)
        return self.maps[Fate(keyed(seed, "draw")).pick(len(self.maps))]

    def draw_gangs(self, seed: int, sides: int) -> list[Gang]:
        """No gang is drawn twice while another is left."""
        # The first lot is the map's.
        lots, gangs = Fate(keyed(seed, "draw"), rolled=1), list(self.named_gangs)
        while len(gangs) < sides:
            fewest = min(map(gangs.count, self.spare_gangs))
            left = [gang for gang in self.spare_gangs if gangs.count(gang) == fewest]
            gangs.append(left[lots.pick(len(left))])
        return gangs

    def setup(self, seed: int, players: Sequence[str]) -> Setup:
        map_, gangs = self.draw(seed, len(players))
        return make_setup(self.rules, map_, self.draw_scenario(seed), gangs, players)

    def draw_scenario(self, seed: int) -> Scenario:
        return with_wilds(self.scenario, self.wilds, self.condition, seed)


def draw_setup(seed: int, players: Sequence[str]) -> Setup:
    """The basic scenario under the standard rules, with a map and gangs drawn by lot."""
    return _shipped(len(players)).setup(seed, players)


def _told_apart(gangs: Sequence[Gang]) -> tuple[Gang, ...]:
    """Files of one name in two folders may hold different gangs, whose results must not mix."""
    unlike = list(dict.fromkeys(gangs))
    earlier = ([other.id for other in unlike[: unlike.index(gang)]] for gang in gangs)
    numbers = (ids.count(gang.id) + 1 for gang, ids in zip(gangs, earlier, strict=True))
    return tuple(
        replace(gang, id=f"{gang.id}_v{number}") if number > 1 else gang
        for gang, number in zip(gangs, numbers, strict=True)
    )


@cache
def _shipped(sides: int) -> Pool:
    return Pool.load(sides)
