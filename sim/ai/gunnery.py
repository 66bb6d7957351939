"""The lines of fire between a figure's spots and each enemy, and the odds along them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sim.battle.rules.shooting import Burst, Range, ranges, shot_odds
from sim.battle.rules.sight import Cover, covers
from sim.battle.state import Figure, State
from sim.content.items import Gun
from sim.geometry.shapes import Floats, Indices, as_array
from sim.geometry.sight import Bases, cut_lines, gaps


class Lines(NamedTuple):
    """Between one enemy and each spot."""

    enemy: Figure
    gaps_cm: Floats
    #: The `Cover` that the enemy has from the spot, and that the spot has from the enemy.
    theirs: Indices
    ours: Indices


class Chances(NamedTuple):
    fell: Floats
    kill: Floats
    fault: Floats


def lines_to(
    state: State, spots: Bases, enemies: Sequence[Figure], limits_cm: Sequence[float]
) -> list[Lines]:
    """Beyond an enemy's limit nobody could shoot, so those spots count as hidden without a look."""
    if not enemies:
        return []
    gaps_cm = np.array([gaps(spots, enemy.bases) for enemy in enemies])
    theirs, ours = np.full((2, *gaps_cm.shape), Cover.HIDDEN, dtype=np.intp)
    near = gaps_cm <= np.array(limits_cm)[:, None]
    at, radii = as_array(enemy.at for enemy in enemies), np.array([e.radius for e in enemies])
    levels = np.array([enemy.level for enemy in enemies], dtype=object)
    for radius in dict.fromkeys(radii.tolist()):
        row, column = pairs = np.nonzero(near & (radii == radius)[:, None])
        here = Bases(spots.at[column], spots.radius, spots.levels[column])
        there = Bases(at[row], radius, levels[row])
        cut = cut_lines(state.table, here, there)
        theirs[pairs], ours[pairs] = (
            covers(state, here, there, cut),
            covers(state, there, here, cut),
        )
    return list(map(Lines, enemies, gaps_cm, theirs, ours))


class Gunnery:
    """The engine's exact odds, tabled by range and cover. Good for one ruleset."""

    def __init__(self) -> None:
        self._tables: dict[tuple[object, ...], Floats] = {}

    def chances(
        self,
        state: State,
        shooter: Figure,
        target: Figure,
        gun: Gun,
        gaps_cm: Floats,
        cover: Indices | Cover,
        *,
        aimed: bool = False,
        overwatch: bool = False,
    ) -> Chances:
        worn = target.item(target.worn)
        people = shooter.quality, shooter.irradiated, target.quality, worn and worn.kind
        key = (*people, gun, aimed, overwatch)
        if key not in self._tables:
            table = np.zeros((len(Chances._fields), len(Range), len(Cover)))
            for band in list(Range)[: Range.BEYOND]:
                for shelter in list(Cover)[: Cover.HIDDEN]:
                    burst = Burst(gun, gun.dice, band, shelter, aimed, overwatch)
                    odds = shot_odds(state, shooter, target, burst)
                    table[:, band, shelter] = odds.fell, odds.kill, odds.fault
            self._tables[key] = table
        return Chances(*self._tables[key][:, ranges(state.rules, gun, gaps_cm), cover])
