"""Whole battles on one named map, so that shipping another changes no seeded test."""

from collections.abc import Sequence
from functools import cache

from sim.battle.draw import Pool
from sim.battle.setup import Setup


def yard_setup(seed: int, players: Sequence[str]) -> Setup:
    """The basic scenario in Reactor Yard, with gangs drawn by lot."""
    return _pool(len(players)).setup(seed, players)


@cache
def _pool(sides: int) -> Pool:
    return Pool.load(sides, map_name="reactor_yard")
