"""Fresh matches, drawn by lot. It needs no window."""

from collections.abc import Sequence
from typing import NamedTuple

from sim.ai.bots.registry import DEFAULT_BOT
from sim.battle.dice import keyed
from sim.battle.draw import Pool
from sim.battle.engine import Battle
from sim.battle.setup import Setup
from sim.content.library import load_scenario, shipped
from sim.content.reader import ContentError
from sim.content.scenarios import Scenario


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
        for scenario in sorted(self.scenarios, key=lambda each: keyed(seed, "billing", each.id)):
            more = max(0, scenario.gangs[0] - len(self.players)) * self.open_seats
            if setup := self._seated(seed, scenario, [*self.players, *[DEFAULT_BOT] * more]):
                return setup
        return self.pool.setup(seed, self.players)

    def _seated(self, seed: int, scenario: Scenario, players: Sequence[str]) -> Setup | None:
        """None if the scenario cannot be played so."""
        maps = tuple(map_ for map_ in self.pool.maps if len(map_.home_zones) >= len(players))
        if not maps and not self.pool.themes:
            return None
        try:
            return self.pool._replace(scenario=scenario, maps=maps).setup(seed, players)
        except ContentError:
            return None


def shipped_scenarios() -> tuple[Scenario, ...]:
    return tuple(map(load_scenario, shipped("scenario")))
