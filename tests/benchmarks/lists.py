"""Search for the strongest simple list: python -m tests.benchmarks.lists [BATTLES]

A simple list is one figure, repeated as often as the budget allows. There are too many to race, so
lists drawn by lot play the shipped gangs, and their margins are fitted as a sum of the logarithm of
their numbers and of what each part is worth. It prints those worths, from which prices are set, and
the lists that the fit expects most of. Race those as `FINALISTS`: armour on a hero is worth more
than the sum says.
"""

import math
import sys
from itertools import product
from random import Random

import numpy as np
from msgspec.structs import replace

from sim.battle.draw import Pool
from sim.content.gangs import Gang, Profile, profile_cost
from sim.lab.series import Series
from tests.benchmarks.kept import on_every_core
from tests.benchmarks.rates import net_lucks, outcomes, percent, play_one, rates

SEARCH_SEED, SEED, BATTLES = 1_000_000, 1_300_000, 48
FINALISTS = (
    "average heavy_pistol",
    "hero shotgun",
    "average shotgun",
    "average submachine_gun",
    "hero assault_rifle",
    "elite angel assault_rifle combat_armour",
)
PLAIN = "average", "heavy_pistol"
EXTRAS = "primitive_armour", "combat_armour", "hazmat_suit", "frag_grenade", "anti_rad", "knife"
# Budgets vary in the search, or the worth of numbers could not be told from that of their parts.
BUDGETS = 110, 130, 150, 170
# Past this, a wider margin says little more.
MARGIN = 150


def simple_list(rules, parts, budget):
    quality, *rest = parts
    kind = next((part for part in rest if part in rules.kinds), None)
    figure = Profile("", quality, kind=kind, kit=tuple(part for part in rest if part != kind))
    count = max(1, min(rules.gangs.most_figures, budget // profile_cost(figure, rules)))
    figures = (replace(figure, name=f"Number {n}").leading(not n) for n in range(count))
    return Gang(id="list", name="List", figures=tuple(figures))


def every_list(rules):
    """Yield the parts of each."""
    for quality, kind in product(rules.qualities, (None, *rules.kinds)):
        kits = product((*rules.guns, *rules.blades), (None, *EXTRAS))
        for kit in kits if rules.kind(kind).uses_kit else [()]:
            yield tuple(filter(None, (quality, kind, *kit)))


def against_the_field(pool, gang, seed):
    return Series(pool._replace(named_gangs=(gang,)), ("normal",) * 2, seed, compared="gangs")


def search(battles):
    pool, lots = Pool.load(2), Random(SEARCH_SEED)
    lists = list(every_list(pool.rules))
    # Humans and beasts, or nearly all would be the three kinds that carry kit.
    weights = [12 if len(each) == 2 or each[1] not in pool.rules.kinds else 1 for each in lists]
    drawn = lots.choices(lists, weights, k=battles)
    gangs = [simple_list(pool.rules, parts, lots.choice(BUDGETS)) for parts in drawn]
    series = [against_the_field(pool, gang, SEARCH_SEED) for gang in gangs]
    ends = [each.outcome for each in on_every_core(play_one, series, range(battles))]
    parts = sorted({part for each in lists for part in each} - {*PLAIN})

    def terms(list_, gang):
        return [1, math.log(len(gang.figures)), *(part in list_ for part in parts)]

    ways = np.array([1 if end.seats[0].gang == "list" else -1 for end in ends])
    margins = ways * np.tanh([end.margin(end.seats[0]) / MARGIN for end in ends])
    known = np.c_[list(map(terms, drawn, gangs)), ways[:, None] * net_lucks(ends)]
    worths = np.linalg.lstsq(known, margins, rcond=None)[0][: 2 + len(parts)]
    print(f"How many {' '.join(PLAIN)} figures each part makes a figure worth:")
    for part, worth in zip(parts, worths[2:], strict=True):
        print(f"  {part:18} {math.exp(worth / worths[1]):.2f}")
    budget = pool.rules.gangs.points
    hopes = {each: worths @ terms(each, simple_list(pool.rules, each, budget)) for each in lists}
    print("The likeliest lists, by their expected margin:")
    for each in sorted(lists, key=hopes.get, reverse=True)[:15]:
        print(f"  {' '.join(each):50} {MARGIN * hopes[each]:+.0f}")


def finalists():
    pool = Pool.load(2)
    yield "Each figure", "Figures", "Wins"
    for parts in FINALISTS:
        gang = simple_list(pool.rules, parts.split(), pool.rules.gangs.points)
        battles = outcomes(against_the_field(pool, gang, SEED), BATTLES)
        wins = rates(battles, lambda _, seat: seat.gang)[gang.id]
        yield (
            parts.replace(" ", ", ").replace("_", " ").capitalize(),
            len(gang.figures),
            percent(wins),
        )


if __name__ == "__main__":
    search(int(sys.argv[1]) if sys.argv[1:] else 800)
