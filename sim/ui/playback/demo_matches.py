"""Fresh matches, drawn by lot. It needs no window."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from sim.ai.bots.registry import DEFAULT_BOT
from sim.battle.apply import apply
from sim.battle.commands import Deploy
from sim.battle.dice import Fate, keyed
from sim.battle.draw import Pool
from sim.battle.engine import Battle
from sim.battle.events import TurnStarted
from sim.battle.fair_tables import fair_maps
from sim.battle.rules.set_up import deployment
from sim.battle.setup import Setup, make_setup
from sim.battle.state import State
from sim.content.layout import home_zone
from sim.content.library import load_map, load_scenario, shipped, shipped_maps
from sim.content.reader import ContentError
from sim.content.scenarios import Scenario, Wildness
from sim.ui.playback.chances import chances_of

_EVEN = 0.08
_MOST_DRAWS = 5
_WILDS: tuple[Wildness, ...] = "off", "off", "off", "stirring", "stirring", "swarming"


class DemoMatches(NamedTuple):
    pool: Pool
    players: tuple[str, ...]
    #: To be drawn from in place of the pool's own, where they suit the map and the sides.
    scenarios: tuple[Scenario, ...] = ()
    #: Whether a scenario that needs more sides may have them.
    open_seats: bool = False

    @classmethod
    def of_everything(cls) -> "DemoMatches":
        return cls(Pool.load(2), (DEFAULT_BOT,) * 2, shipped_scenarios(), open_seats=True)

    def battle(self, seed: int) -> Battle:
        return Battle.start(self.setup(seed), seed)

    def setup(self, seed: int) -> Setup:
        """Where gangs are drawn by lot for a show, it tries a few draws for an even match."""
        setup = self._drawn(seed)
        if (
            setup.scenario.mission
            or not self.scenarios
            or len(self.pool.named_gangs) >= len(setup.sides)
        ):
            return setup
        players, draws = [side.player for side in setup.sides], [setup]
        for number in range(_MOST_DRAWS):
            if unevenness(draws[-1]) <= _EVEN:
                break
            gangs = self.pool.draw_gangs(keyed(seed, "rematch", number), len(players))
            with suppress(ContentError):
                draws.append(make_setup(self.pool.rules, setup.map, setup.scenario, gangs, players))
        return min(draws, key=unevenness)

    def _drawn(self, seed: int) -> Setup:
        for scenario in sorted(self.scenarios, key=lambda each: keyed(seed, "billing", each.id)):
            more = max(0, scenario.gangs[0] - len(self.players)) * self.open_seats
            most = scenario.gangs[1] if self.open_seats else None
            players = [*self.players, *[DEFAULT_BOT] * more][:most]
            if setup := self._seated(seed, scenario, players):
                return setup
        return self.pool.setup(seed, self.players)

    def _livened(self, seed: int, scenario: Scenario) -> Pool:
        """Half of the matches have creatures, and half a condition, unless those are named."""
        pool, lots = self.pool, Fate(keyed(seed, "liveliness"))
        conditions = [*shipped("condition"), *[None] * len(shipped("condition"))]
        wilds, condition = _WILDS[lots.pick(len(_WILDS))], conditions[lots.pick(len(conditions))]
        wilds = pool.wilds if pool.wilds != "off" or scenario.waves else wilds
        return pool._replace(wilds=wilds, condition=pool.condition or condition)

    def _seated(self, seed: int, scenario: Scenario, players: Sequence[str]) -> Setup | None:
        """None if the scenario cannot be played so."""
        maps, sides = self.pool.maps, len(players)
        if sides > len(self.players) and len(maps) > 1:
            # No map was named, and those that were drawn are for fewer gangs.
            maps = tuple(shipped_maps(self.pool.rules))
        maps = tuple(fair_maps([m for m in maps if len(m.home_zones) >= sides], scenario, sides))
        if not maps and not self.pool.themes:
            return None
        pool = self._livened(seed, scenario)._replace(scenario=scenario, maps=maps)
        try:
            if scenario.map and len(self.pool.maps) < 2:
                # The map was named, and so is not for a scenario to change.
                return None
            if scenario.map:
                pool = pool._replace(maps=(load_map(scenario.map, pool.rules),))
            return pool.setup(seed, players)
        except ContentError:
            return None


def unevenness(setup: Setup) -> float:
    """Return how far the favourite's chance is above an equal share, with all at home."""
    state = State.of(setup)
    for side in setup.sides:
        home = home_zone(setup.map, side.zone).centroid
        for figure in side.profiles:
            apply(state, deployment(state, side.id, Deploy(figure, (home.x, home.y))))
    apply(state, TurnStarted(1))
    chances = chances_of(state)
    return max(chances.values()) - 1 / len(chances)


def shipped_scenarios() -> tuple[Scenario, ...]:
    return tuple(map(load_scenario, shipped("scenario")))
