"""The shipped [C] numbers: the quality, weapon, armour and cost tables, and the rest."""

import msgspec

from sim.content.library import load_ruleset
from tests.battle.rules.book import CORE_NUMBERS, flattened

#: Where the standard rules have been retuned since, such as `{"guns.shotgun.cost": 8}`.
RETUNED = {"close_combat.charge": 2}


def test_the_standard_rules_hold_the_core_numbers():
    shipped = dict(flattened(msgspec.to_builtins(load_ruleset())))
    expected = CORE_NUMBERS | RETUNED
    assert {path: shipped[path] for path in expected} == expected
