"""The lines of fire between a figure's spots and each enemy, and the odds along them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sim.ai.spots import NONE, Spots
from sim.battle.rules.shooting import Burst, Range, ShotTerms, ranges
from sim.battle.rules.sight import Cover, Sight
from sim.battle.state import Figure, State
from sim.content.items import Gun
from sim.geometry.lattice import Lattice, lattice_of
from sim.geometry.shapes import Circle, Flags, Floats, Indices, as_array, lengths
from sim.geometry.sight import Bases
from sim.geometry.table import Level

_UNKNOWN = -1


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
    unwounded: Floats


def lines_to(
    state: State, spots: Spots, enemies: Sequence[Figure], limits_cm: Floats | float
) -> list[Lines]:
    """Beyond the limit for an enemy and a spot nobody could shoot, so that counts as hidden."""
    if not enemies:
        return []
    lattice, sight = lattice_of(state.table, spots.bases.radius), Sight.of(state)
    at, radii = as_array(enemy.at for enemy in enemies), np.array([e.radius for e in enemies])
    gaps_cm = lengths(spots.at - at[:, None]) - radii[:, None] - spots.bases.radius
    known = [_known(lattice, sight, enemy.base, enemy.level) for enemy in enemies]
    cover = np.array([table[:, spots.nodes] for table in known], dtype=np.intp)
    far = gaps_cm > limits_cm
    wanted = (cover[:, 0] == _UNKNOWN) & ~far
    if wanted.any():
        _look(sight, spots.bases, enemies, wanted, cover)
        for row in wanted.any(axis=1).nonzero()[0]:
            known[row][:, spots.nodes] = cover[row]
            known[row][:, NONE] = _UNKNOWN
    cover = np.where(far[:, None], int(Cover.HIDDEN), cover)
    return list(map(Lines, enemies, gaps_cm, cover[:, 0], cover[:, 1]))


@lru_cache(maxsize=4096)
def _known(lattice: Lattice, _: Sight, base: Circle, level: Level) -> NDArray[np.int8]:
    """The covers between one base and each spot of a lattice, filled in as they are needed.

    A last column, which is never known, stands for the spots that are not of the lattice.
    """
    return np.full((2, len(lattice.points) + 1), _UNKNOWN, dtype=np.int8)


def _look(
    sight: Sight, spots: Bases, enemies: Sequence[Figure], wanted: Flags, cover: Indices
) -> None:
    """Fill in the covers for the wanted pairs, all enemies of a size at once."""
    at, radii = as_array(enemy.at for enemy in enemies), np.array([e.radius for e in enemies])
    levels = np.array([enemy.level for enemy in enemies], dtype=object)
    for radius in dict.fromkeys(radii[wanted.any(axis=1)].tolist()):
        row, column = np.nonzero(wanted & (radii == radius)[:, None])
        here = Bases(spots.at[column], spots.radius, spots.levels[column])
        there = Bases(at[row], radius, levels[row])
        cover[row, 0, column], cover[row, 1, column] = sight.covers_both_ways(here, there)


def chances(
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
    """The engine's exact odds, tabled by range and cover."""
    table = _tabled(ShotTerms.of(state, shooter, target, gun), gun, aimed, overwatch)
    return Chances(*table[:, ranges(state.rules, gun, gaps_cm), cover])


@lru_cache(maxsize=1024)
def _tabled(terms: ShotTerms, gun: Gun, aimed: bool, overwatch: bool) -> Floats:
    """Return the chances, shaped (field of `Chances`, `Range`, `Cover`)."""
    table = np.zeros((len(Chances._fields), len(Range), len(Cover)))
    for band in list(Range)[: Range.BEYOND]:
        for cover in list(Cover)[: Cover.HIDDEN]:
            burst = Burst(gun, gun.dice, band, cover, aimed, overwatch)
            odds = terms.odds(burst)
            table[:, band, cover] = odds.fell, odds.kill, odds.fault, odds.unwounded
    return table
