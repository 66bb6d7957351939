"""Closes and attacks."""

from sim.ai.bot import Decision
from sim.ai.bots.baselines import habits
from sim.ai.bots.toolbox import ready_figures, step_towards
from sim.battle.rules import kit, movement
from sim.battle.rules.contact import engaged
from sim.battle.state import Figure
from sim.battle.view import View

# A worse shot than this is not worth the ground that its AP would gain.
_GOOD_CHANCE = 0.2


class Rusher:
    def decide(self, view: View) -> Decision:
        state = view.state
        if state.phase != "action":
            return habits.set_up(view)
        figure = min(ready_figures(view), key=lambda f: habits.nearest_enemy_cm(state, f))
        if engaged(state, figure):
            return habits.attack(view, figure) or habits.rest(figure)
        return (
            habits.throw(view, figure)
            or habits.attack(view, figure, _GOOD_CHANCE)
            or habits.mend(view, figure)
            or _close(view, figure, _ap_for_an_attack(view, figure))
            or habits.attack(view, figure)
            or _close(view, figure, keep_ap=0)
            or habits.rest(figure)
        )


def _ap_for_an_attack(view: View, figure: Figure) -> int:
    """None, if the enemy would still be out of range."""
    state, shot_ap = view.state, view.state.rules.ap.shoot
    guns = (state.rules.guns[gun.kind] for gun in kit.working_guns(state, figure))
    range_cm = max((gun.long_cm for gun in guns), default=0)
    walk_cm = (figure.ap - shot_ap) * movement.cm_per_ap(state, figure)
    near = range_cm and habits.nearest_enemy_cm(state, figure) <= range_cm + walk_cm
    return shot_ap if near else 0


def _close(view: View, figure: Figure, keep_ap: int) -> Decision | None:
    step = step_towards(view, figure, *view.state.enemies(figure), keep_ap=keep_ap)
    return habits.because(step, figure, "closes on the nearest enemy")
