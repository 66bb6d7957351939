"""Adding creatures and a condition to any scenario."""

import tomllib
from functools import cache

import msgspec
from msgspec.structs import replace

from sim.battle.dice import Fate, keyed
from sim.content.folders import ASSETS
from sim.content.scenarios import MOST_WAVES, Scenario, Wave, Wildness


class _Lot(msgspec.Struct):
    alarm: int
    creatures: list[str]


def with_wilds(scenario: Scenario, wilds: Wildness, condition: str | None, seed: int) -> Scenario:
    dice, lots = Fate(keyed(seed, "wilds")), _levels().get(wilds, [])
    waves = [Wave(creature=x.creatures[dice.pick(len(x.creatures))], alarm=x.alarm) for x in lots]
    waves = [*scenario.waves, *waves][:MOST_WAVES]
    return replace(scenario, waves=tuple(waves), condition=condition or scenario.condition)


@cache
def _levels() -> dict[str, list[_Lot]]:
    text = (ASSETS / "wilds.toml").read_text(encoding="utf-8")
    return msgspec.convert(tomllib.loads(text), dict[str, list[_Lot]])
