"""The shipped [C] numbers: the quality, weapon, armour and cost tables, and the rest."""

import msgspec

from sim.content.library import load_ruleset
from tests.battle.rules.book import CORE_NUMBERS, flattened

#: Where the standard rules have been retuned since, such as `{"guns.shotgun.cost": 8}`.
RETUNED = {
    "set_up.disc_nearer_cm": 30,
    "set_up.disc_layouts": 8,
    "set_up.stashes": 0,
    "set_up.deploy_cm": 24,
    "turn.last_turn": 7,
    "shooting.trait": 1,
    "shooting.pin_ap": 2,
    "throwing.range_cm": 25,
    "grenades.frag_grenade.damage": "2D6+2",
    "grenades.frag_grenade.blast_cm": 5,
    "close_combat.charge": 2,
    "radiation.shock_ap": 2,
    "ap.quick_dig": 0,
    "scoring.cache": 25,
    "scoring.digging": 10,
    "scoring.sickness": 30,
    "scoring.sickness_free_ap": 1,
    "scoring.most_for_an_item": 4,
    "scoring.scan": 0,
    "scoring.locating": 5,
    "role_costs.medic": 2,
    "role_costs.tech": 2,
    "skill_costs.scavenger": 2,
    "skill_costs.radiation_resistance": 2,
    "skill_costs.runner": 2,
    "skill_costs.long_jumper": 1,
    "guns.pistol.cost": 4,
    "guns.heavy_pistol.cost": 9,
    "guns.auto_pistol.cost": 9,
    "guns.shotgun.cost": 9,
    "guns.laser_pistol.cost": 12,
    "guns.assault_rifle.cost": 22,
    "guns.laser_rifle.cost": 22,
    "qualities.hero.cost": 53,
    "grenades.frag_grenade.cost": 7,
    "armour.primitive_armour.cost": 5,
    "armour.combat_armour.cost": 11,
    "armour.hazmat_suit.cost": 3,
    "armour.nbc_suit.cost": 7,
}


def test_the_standard_rules_hold_the_core_numbers():
    shipped = dict(flattened(msgspec.to_builtins(load_ruleset())))
    expected = CORE_NUMBERS | RETUNED
    assert {path: shipped[path] for path in expected} == expected
