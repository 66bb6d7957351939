"""The shots that a figure has and is open to, for all its enemies at once."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from sim.battle.commands import Shoot
from sim.battle.pipeline import cost_ap
from sim.battle.rules import kit, overwatch, shooting
from sim.battle.rules.contact import engaged, gap_cm
from sim.battle.rules.shooting import Burst, Range
from sim.battle.rules.sight import Cover, Sight
from sim.battle.state import Figure, Item, State
from sim.geometry.shapes import Floats, as_array, within
from sim.geometry.sight import Bases, gaps
from sim.ui.orders.intent import Intent
from sim.ui.orders.preview import FireLine
from sim.ui.orders.walks import Walker

_STEP_GRID_CM = 1.25


class Exposure(NamedTuple):
    """An enemy that could shoot a figure, and the cover that the figure has from it."""

    enemy: Figure
    cover: Cover


def shot_with(state: State, intent: Intent, figure: Figure, gun: Item, enemy: Figure) -> Shoot:
    fewer = intent.most_dice and intent.most_dice < state.rules.guns[gun.kind].dice
    return Shoot(figure.id, enemy.id, gun.id, intent.aim, intent.most_dice if fewer else None)


def reach_cm(state: State, figure: Figure) -> float:
    """The longest range of its working guns; less than any distance, if it has none."""
    guns = state.rules.guns
    return max([guns[gun.kind].long_cm for gun in kit.working_guns(state, figure)] or [-np.inf])


def shots_of(state: State, figure: Figure, intent: Intent) -> tuple[FireLine, ...]:
    """At each enemy that it could shoot, with the gun likeliest to fell, AP or no AP."""
    limit_cm = reach_cm(state, figure)
    near = [e for e in state.enemies(figure) if within(gap_cm(figure, e), limit_cm)]
    if not near or engaged(state, figure):
        return ()
    guns = [gun for gun in kit.working_guns(state, figure) if intent.gun in (None, gun.id)]
    lines = []
    for group, bases in _by_size(near):
        for enemy, cover in zip(
            group, Sight.of(state).covers(figure.bases, bases).tolist(), strict=True
        ):
            if cover == Cover.HIDDEN or engaged(state, enemy):
                continue
            shots = (_line(state, intent, figure, gun, enemy, Cover(cover)) for gun in guns)
            lines += sorted(filter(None, shots), key=lambda line: -line.fell)[:1]
    return tuple(lines)


def drawn_fire(state: State, mover: Figure, watchers: Sequence[Figure]) -> tuple[FireLine, ...]:
    lines = []
    for watcher in watchers:
        burst = overwatch.burst_of_watcher(state, watcher, mover)
        odds = shooting.shot_odds(state, watcher, mover, burst)
        lines.append(FireLine(watcher.id, watcher.base, mover.at, odds.any_hit, odds.harm))
    return tuple(lines)


def threats_to(state: State, figure: Figure) -> list[Figure]:
    """The enemies whose guns reach it from where they stand, sight or no sight."""
    return [e for e in state.enemies(figure) if within(gap_cm(figure, e), reach_cm(state, e))]


def exposures(state: State, figure: Figure) -> list[Exposure]:
    return [
        Exposure(enemy, Cover(cover))
        for group, bases in _by_size(threats_to(state, figure))
        for enemy, cover in zip(
            group, Sight.of(state).covers(bases, figure.bases).tolist(), strict=True
        )
        if cover != Cover.HIDDEN
    ]


def firing_spots(walker: Walker, enemy: Figure, ap: int) -> Floats:
    """Of the spots with a shot at an enemy, those that take the fewest AP, up to a number."""
    state, figure = walker.state, walker.figure
    limit_cm = max((band.limit_cm for band in walker.bands if band.ap <= ap), default=0)
    grid = walker.grid(walker.step_cm(_STEP_GRID_CM, limit_cm), limit_cm)
    spots: Floats = grid.reshape(-1, 2).round(2)
    gaps_cm = gaps(Bases.on_level(spots, figure.radius, figure.level), enemy.bases)
    clear_of_it = gaps_cm > state.rules.table.contact_cm
    spots = spots[clear_of_it & (gaps_cm <= reach_cm(state, figure)) & walker.fits(spots)]
    if len(spots):
        bases = Bases.on_level(spots, figure.radius, figure.level)
        spots = spots[Sight.of(state).sees(bases, enemy.bases)]
    if not len(spots):
        return spots
    costs_ap = walker.costs_ap(walker.costs_cm(spots))
    spots = spots[costs_ap <= min(ap, costs_ap.min())]
    if not len(spots):
        return spots
    cover = Sight.of(state).covers(Bases.on_level(spots, figure.radius, figure.level), enemy.bases)
    return np.asarray(spots[cover == cover.min()])


def _by_size(figures: Sequence[Figure]) -> Iterator[tuple[list[Figure], Bases]]:
    for radius in dict.fromkeys(figure.radius for figure in figures):
        group = [figure for figure in figures if figure.radius == radius]
        levels = np.array([figure.level for figure in group], dtype=object)
        yield group, Bases(as_array(figure.at for figure in group), radius, levels)


def _line(
    state: State, intent: Intent, figure: Figure, weapon: Item, enemy: Figure, cover: Cover
) -> FireLine | None:
    gun, shot = state.rules.guns[weapon.kind], shot_with(state, intent, figure, weapon, enemy)
    (band,) = shooting.ranges(state.rules, gun, np.array([gap_cm(figure, enemy)]))
    if band == Range.BEYOND:
        return None
    burst = Burst(gun, shot.dice or gun.dice, Range(band), cover, shot.aim)
    odds, paid = shooting.shot_odds(state, figure, enemy, burst), cost_ap(state, shot) <= figure.ap
    return FireLine(enemy.id, enemy.base, figure.at, odds.any_hit, odds.harm, paid)
