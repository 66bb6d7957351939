"""Gangs that were within their budget until the standard prices rose."""

from collections.abc import Iterable

from sim.content.gangs import Gang, gang_budget, gang_cost, rules_with
from sim.content.ruleset import Ruleset

# Since the first release, by the ruleset's table.
_RISES = {
    "qualities": {"hero": 13},
    "kinds": {"robot": 1},
    "items": {
        "pistol": 1,
        "heavy_pistol": 4,
        "auto_pistol": 3,
        "shotgun": 2,
        "laser_pistol": 6,
        "assault_rifle": 4,
        "laser_rifle": 6,
        "frag_grenade": 1,
        "primitive_armour": 1,
        "combat_armour": 1,
    },
}


def rise(gang: Gang, rules: Ruleset, standard: Ruleset) -> int:
    """Return what the rises add to its cost. A price of the user's own has had none."""
    rules = rules_with(rules, gang)
    bought = {
        "qualities": [profile.quality for profile in gang.figures],
        "kinds": [profile.kind or "" for profile in gang.figures],
        "items": [kind for profile in gang.figures for kind in profile.kit],
    }
    return sum(
        points * bought[table].count(id_)
        for table, rises in _RISES.items()
        for id_, points in rises.items()
        if id_ in (prices := getattr(rules, table))
        and prices[id_].cost == getattr(standard, table)[id_].cost
    )


def over_budget_notices(gangs: Iterable[Gang], rules: Ruleset) -> list[str]:
    """For gangs that have been loaded, and so can be over only by the rises."""
    return [
        f"Prices have risen: {gang.name} costs {cost} points, and its budget is {budget}. "
        "It plays as it is."
        for gang in dict.fromkeys(gangs)
        if (cost := gang_cost(gang, rules)) > (budget := gang_budget(gang, rules))
    ]
