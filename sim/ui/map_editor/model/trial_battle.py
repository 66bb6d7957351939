"""Set up a battle for trying a map out."""

from collections.abc import Sequence

from msgspec.structs import replace

from sim.battle.draw import Pool
from sim.battle.engine import Battle
from sim.content.library import load_gang, load_scenario, shipped
from sim.content.maps import Map
from sim.content.ruleset import Ruleset


def trial_battle(map_: Map, rules: Ruleset, players: Sequence[str], seed: int) -> Battle:
    """Start the basic scenario, with gangs drawn by lot."""
    gangs = tuple(load_gang(id_, rules) for id_ in shipped("gang"))
    pool = Pool(rules, load_scenario(), (replace(map_, id="draft"),), (), gangs)
    return Battle.start(pool.setup(seed, players), seed)
