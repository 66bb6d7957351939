"""A check of the builder's suggested prices.

Ten designs that the formula was not fitted to each get their suggested price, and a gang in which
up to four figures have them. Each gang plays the shipped ones, and should win 35% to 65%.
"""

import msgspec
from msgspec.structs import replace

from sim.battle.draw import Pool
from sim.battle.prices import fair_price
from sim.content.gangs import Gang, Profile, gang_cost, rules_with, uses_kit
from sim.content.items import Armour, Blade, Gun
from sim.content.kinds import FigureKind
from tests.benchmarks.lists import against_the_field
from tests.benchmarks.rates import outcomes, percent, rates

SEED, BATTLES = 710_000, 24
BEAST = ["fearless", "cannot_use_kit"]
CLAWS = {"name": "claws", "bonus": 1, "damage": "2D6+1"}
ACID = {"name": "acid", "dice": 2, "damage": "2D6", "short_cm": 15, "long_cm": 30}
TYPES = {"guns": Gun, "blades": Blade, "armour": Armour, "kinds": FigureKind}
DESIGNS = {
    "musket": ("guns", {"dice": 1, "damage": "3D6", "short_cm": 15, "long_cm": 45}),
    "boltgun": ("guns", {"dice": 2, "damage": "2D6+2", "short_cm": 20, "long_cm": 40}),
    "sling": (
        "guns",
        {"dice": 1, "damage": "2D6", "short_cm": 20, "long_cm": 35, "never_jams": True},
    ),
    "flamer": (
        "guns",
        {"dice": 2, "damage": "2D6+1", "short_cm": 12, "long_cm": 18, "blast_cm": 4},
    ),
    "chainsword": ("blades", {"bonus": 3, "damage": "3D6"}),
    "plate": ("armour", {"armour": 3}),
    "ork": ("kinds", {"wounds": 2, "base_cm": 3}),
    "harpy": ("kinds", {"weapon": CLAWS, "cm_per_ap": 6, "traits": ["flying"]}),
    "troll": ("kinds", {"wounds": 3, "armour": 1, "base_cm": 4, "weapon": CLAWS, "traits": BEAST}),
    "spitter": ("kinds", {"gun": ACID, "armour": 1, "base_cm": 3, "traits": BEAST}),
}


def gang_with(rules, id_):
    """Six figures at most, as is usual. Points that are left buy quality and doses."""
    table, fields = DESIGNS[id_]
    design = msgspec.convert({"name": id_, "cost": 0, **fields}, TYPES[table])
    design = replace(design, cost=fair_price(rules, design))
    leader = Profile("Boss", "veteran", ("leader",), kit=("submachine_gun", "radiation_detector"))
    gang = Gang(id=id_, name=id_, figures=(leader,), **{table: {id_: design}})
    bearer = Profile("", "average", kit=(id_,) if table == "guns" else ("heavy_pistol", id_))
    if table == "kinds":
        bearer = Profile("", "average", kind=id_, kit=("shotgun",) * design.uses_kit)
    hand = Profile("", "average", kit=("shotgun",))

    def bought(figures):
        dearer = replace(gang, figures=tuple(figures))
        return dearer if gang_cost(dearer, rules) <= rules.gangs.points else gang

    for number, like in enumerate([hand, *[bearer] * 4, hand, hand]):
        if len(gang.figures) < 6:
            gang = bought([*gang.figures, replace(like, name=f"Number {number}")])
    for index, profile in [*enumerate(gang.figures)] * 2:
        own = gang.figures[index]
        if own.quality == "average":
            own = replace(own, quality="veteran")
        elif uses_kit(profile, rules_with(rules, gang)) and "anti_rad" not in own.kit:
            own = replace(own, kit=(*own.kit, "anti_rad"))
        gang = bought([*gang.figures[:index], own, *gang.figures[index + 1 :]])
    return gang, design.cost


def designs():
    pool = Pool.load(2)
    yield "Design", "Price", "Wins"
    for id_ in DESIGNS:
        gang, price = gang_with(pool.rules, id_)
        battles = outcomes(against_the_field(pool, gang, SEED), BATTLES)
        yield id_.title(), price, percent(rates(battles, lambda _, seat: seat.gang)[id_])
