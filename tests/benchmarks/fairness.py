"""How often each shipped gang wins, and each seat, in each scenario."""

from functools import cache

from sim.battle.draw import Pool
from sim.content.library import shipped
from sim.lab.series import Series
from tests.benchmarks.rates import outcomes, percent, rates

SEED = 1_500_000
#: The battles of each scenario. Every 56 hold each pairing of the gangs in both seatings.
TWO_SIDED = {"scavenge": 448, "hold_ground": 168, "hot_prize": 168, "raid": 168, "convoy": 112}
#: The battles of `free_for_all`, by the number of gangs.
MANY_SIDED = {3: 48, 4: 64}


@cache
def battles_of(scenario, sides=2):
    """On the maps that are drawn by lot."""
    series = Series(Pool.load(sides, scenario_name=scenario), ("normal",) * sides, SEED)
    return outcomes(series, TWO_SIDED[scenario] if sides == 2 else MANY_SIDED[sides])


def gangs():
    by_scenario = [rates(battles_of(each), lambda _, seat: seat.gang) for each in TWO_SIDED]
    yield "Gang", *(f"`{scenario}`" for scenario in TWO_SIDED)
    for gang in shipped("gang"):
        yield f"`{gang}`", *(percent(by_gang[gang]) for by_gang in by_scenario)


def first_seats():
    def first(battle, seat):
        return battle.map if seat is battle.seats[0] else None

    by_scenario = [rates(battles_of(each), first) for each in TWO_SIDED]
    yield "Map", *(f"`{scenario}`" for scenario in TWO_SIDED)
    for map_ in sorted({map_ for by_map in by_scenario for map_ in by_map if map_}):
        yield f"`{map_}`", *(percent(each[map_]) if map_ in each else "" for each in by_scenario)


def many_seats():
    yield "Map", "Gangs", "Each seat's share of the wins"
    for sides in MANY_SIDED:
        by_seat = rates(battles_of("free_for_all", sides), lambda b, seat: (b.map, seat.zone))
        for map_ in sorted({map_ for map_, _ in by_seat}):
            seats = (f"{zone} {percent(r)}" for (key, zone), r in by_seat.items() if key == map_)
            yield f"`{map_}`", sides, ", ".join(seats)
