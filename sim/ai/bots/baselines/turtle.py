"""Holds cover on overwatch."""

from functools import lru_cache

import numpy as np
import shapely

from sim.ai.bot import Decision
from sim.ai.bots.baselines import habits
from sim.ai.bots.toolbox import ready_figures, step_towards
from sim.battle.rules import kit, radiation
from sim.battle.rules.contact import engaged, in_the_way
from sim.battle.rules.sight import Cover, Sight
from sim.battle.state import Figure, State
from sim.battle.view import View
from sim.geometry.lattice import lattice_of
from sim.geometry.shapes import Floats, Point, inside, lengths, rounded
from sim.geometry.sight import Bases
from sim.geometry.table import Table

_BESIDE_CM = 1.0
_WARY_CM = 50
_POSTS_WEIGHED = 40
_ENEMIES_WEIGHED = 2
# What a post is worth, as the walk that it would repay: for each `Cover` from an enemy in range.
_VIEW_CM = {Cover.NONE: 10, Cover.LIGHT: 35, Cover.HEAVY: 45, Cover.HIDDEN: 0}


class Turtle:
    """Remembers each figure's post, which it gives up only when a turn begins with no target."""

    def decide(self, view: View) -> Decision:
        state = view.state
        if state.phase != "action":
            return habits.set_up(view)
        figure = min(ready_figures(view), key=lambda f: habits.nearest_enemy_cm(state, f))
        posts: dict[str, Point] = dict(view.memory or {})
        decision = habits.throw(view, figure) or habits.attack(view, figure)
        if decision is None and not kit.uses_kit(state, figure):
            decision = habits.charge(view, figure)
        elif decision is None and not engaged(state, figure):
            decision = (
                habits.scavenge(view, figure)
                or habits.mend(view, figure)
                or _take_post(view, figure, posts)
                or habits.watch(view, figure)
            )
        return (decision or habits.rest(figure))._replace(memory=posts)


def _take_post(view: View, figure: Figure, posts: dict[str, Point]) -> Decision | None:
    state = view.state
    if state.active is None:
        posts[figure.id] = _best_post(state, figure)
    if figure.id not in posts:
        return None
    # With the enemy near, it never ends an activation off its guard.
    wary = kit.working_guns(state, figure) and habits.nearest_enemy_cm(state, figure) < _WARY_CM
    keep_ap = state.rules.ap.overwatch if wary else 0
    step = step_towards(view, figure, posts[figure.id], keep_ap=keep_ap)
    if step is None:
        del posts[figure.id]
    return habits.because(step, figure, "takes cover where it can watch the enemy")


def _best_post(state: State, figure: Figure) -> Point:
    """Cover with the enemy in range and in sight, or else on the way to some."""
    discs = [radiation.footprint(disc, figure) for disc in radiation.live_discs(state)]
    posts = _posts(state.table, figure.radius)
    posts = posts[~inside(discs + in_the_way(state, figure), posts).any(axis=1)]
    enemies = sorted(state.enemies(figure), key=lambda enemy: figure.base.gap_to(enemy.base))
    if not len(posts) or not enemies:
        return figure.at
    guns = (state.rules.guns[gun.kind] for gun in kit.guns(state, figure))
    range_cm = max((gun.long_cm for gun in guns), default=0)
    beyond_cm = np.maximum(0, lengths(posts - enemies[0].at) - range_cm)
    worth_cm = -lengths(posts - figure.at) - 2 * beyond_cm
    likely = np.argsort(-worth_cm, kind="stable")[:_POSTS_WEIGHED]
    posts, worth_cm = posts[likely], worth_cm[likely]
    for enemy in enemies[:_ENEMIES_WEIGHED]:
        cover = Sight.of(state).covers(enemy.bases, Bases.on_level(posts, figure.radius, None))
        in_range = lengths(posts - enemy.at) <= range_cm
        worth_cm += np.array([_VIEW_CM[Cover(level)] for level in cover]) * in_range
    return rounded(posts[worth_cm.argmax()])


@lru_cache(maxsize=8)
def _posts(table: Table, radius: float) -> Floats:
    """Ground that is beside something to get behind, or in the rough."""
    lattice = lattice_of(table, radius)
    spots = lattice.points[lattice.on_level(None)]
    shelter = table.union("wall", "barricade", "platform", "rough")
    return np.asarray(spots[shapely.dwithin(shelter, shapely.points(spots), radius + _BESIDE_CM)])
