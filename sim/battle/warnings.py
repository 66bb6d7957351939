"""What players should know before a battle that can nevertheless be played."""

from sim.battle.draw import Pool
from sim.battle.setup import Setup
from sim.content.price_rises import over_budget_notices
from sim.content.wide_bases import gang_warnings


def setup_warnings(setup: Setup) -> list[str]:
    return over_budget_notices([side.gang for side in setup.sides], setup.rules) + [
        warning
        for side in setup.sides
        for warning in gang_warnings(setup.map, setup.rules, side.gang, setup.zones, side.zone)
    ]


def pool_warnings(pool: Pool, sides: int) -> list[str]:
    """Of every gang that may be drawn, in any seat of any map."""
    return [*over_budget_notices(pool.named_gangs, pool.rules), *pool.left_out] + [
        f"On {map_.name}, {warning}"
        for map_ in pool.maps
        for gang in dict.fromkeys(pool.named_gangs + pool.spare_gangs)
        for warning in gang_warnings(map_, pool.rules, gang, range(sides))
    ]
