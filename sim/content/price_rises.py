"""Gangs that were within their budget until the standard prices rose."""

from collections.abc import Iterable

from sim.content.gangs import Gang, gang_budget, gang_cost
from sim.content.ruleset import Ruleset

# Since the first release.
_RISES = {
    "pistol": 1,
    "heavy_pistol": 4,
    "auto_pistol": 3,
    "shotgun": 2,
    "laser_pistol": 6,
    "frag_grenade": 1,
    "primitive_armour": 1,
}


def rise(gang: Gang, rules: Ruleset, standard: Ruleset) -> int:
    """Return what the rises add to its cost. Items with prices of the user's own have had none."""
    kit = (kind for profile in gang.figures for kind in profile.kit if kind not in gang.items)
    risen = (kind for kind in kit if kind in _RISES and kind in rules.items)
    return sum(
        _RISES[kind] for kind in risen if rules.items[kind].cost == standard.items[kind].cost
    )


def over_budget_notices(gangs: Iterable[Gang], rules: Ruleset) -> list[str]:
    """For gangs that have been loaded, and so can be over only by the rises."""
    return [
        f"Prices have risen: {gang.name} costs {cost} points, and its budget is {budget}. "
        "It plays as it is."
        for gang in dict.fromkeys(gangs)
        if (cost := gang_cost(gang, rules)) > (budget := gang_budget(gang, rules))
    ]
