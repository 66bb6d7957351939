"""Tiny tables and scripted dice, so that a test of a rule can read like the rulebook.

battle = position(red((20, 20), "pistol"), blue((30, 20)), barricade(27, 15, 28, 25))
log = battle.do(Shoot("red.1", "blue.1", "pistol"), dice=[6, 4, 3])
assert log.one(StatusChanged).status == "down"
"""

from tests.kit.fate import ScriptedFate, ScriptError
from tests.kit.pieces import (
    barricade,
    blue,
    disc,
    gap,
    gold,
    green,
    place,
    platform,
    red,
    rough,
    wall,
)
from tests.kit.position import RED_FIRST, Log, Position, position, ruleset, setup_of

__all__ = [
    "RED_FIRST",
    "Log",
    "Position",
    "ScriptError",
    "ScriptedFate",
    "barricade",
    "blue",
    "disc",
    "gap",
    "gold",
    "green",
    "place",
    "platform",
    "position",
    "red",
    "rough",
    "ruleset",
    "setup_of",
    "wall",
]
