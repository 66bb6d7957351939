"""Digs and searches, then leaves."""

import math

from sim.ai.bot import Decision
from sim.ai.bots.baselines import habits
from sim.ai.bots.toolbox import ready_figures, step_home, step_towards
from sim.battle import commands as cmd
from sim.battle.rules import caches, kit, radiation, scoring
from sim.battle.rules.contact import at_home, engaged, touches_place
from sim.battle.state import Figure, Place, State
from sim.battle.view import View

# A place that a friend is making for seems this much further off.
_CLAIMED_CM = 60


class Looter:
    """Remembers the place that each figure is making for, so that they spread out."""

    def decide(self, view: View) -> Decision:
        state = view.state
        if state.phase != "action":
            return habits.set_up(view)
        figure = ready_figures(view)[0]
        claims: dict[str, str] = {
            key: place
            for key, place in (view.memory or {}).items()
            if state.figures[key].standing and place in _worth_a_visit(state)
        }
        if engaged(state, figure):
            decision = habits.attack(view, figure)
        elif not kit.uses_kit(state, figure):
            decision = habits.charge(view, figure)
        else:
            decision = (
                habits.scavenge(view, figure)
                or habits.first(view, figure, "loots a body", cmd.LootBody)
                or _go_on(view, figure, claims)
                or habits.attack(view, figure)
                or habits.mend(view, figure)
                or habits.watch(view, figure)
            )
        return (decision or habits.rest(figure))._replace(memory=claims)


def _worth_a_visit(state: State) -> dict[str, Place]:
    """Return what is left to dig or search, outside the known hotspots."""
    hotspots = [disc for disc in radiation.live_discs(state) if disc.hot]
    return {
        place.id: place
        for place in [*caches.lying(state), *state.places.values()]
        if not place.searched and all(math.dist(d.at, place.at) > d.radius for d in hotspots)
    }


def _go_on(view: View, figure: Figure, claims: dict[str, str]) -> Decision | None:
    state = view.state
    places = list(_worth_a_visit(state).values())
    if not places:
        return _go_home(view, figure)
    if any(touches_place(state, figure, place) for place in places) or not figure.ap:
        return None

    def distance_cm(place: Place) -> float:
        if claims.get(figure.id) == place.id:
            return -math.inf
        return math.dist(figure.at, place.at) + _CLAIMED_CM * (place.id in claims.values())

    # The second is for when friends or terrain shut off the first.
    for place in sorted(places, key=distance_cm)[:2]:
        if step := step_towards(view, figure, place):
            claims[figure.id] = place.id
            return habits.because(
                step,
                figure,
                f"makes for a {'cache' if place.id in state.caches else 'hiding place'}",
            )
    return None


def _go_home(view: View, figure: Figure) -> Decision | None:
    state = view.state
    if not at_home(state, figure):
        return habits.because(step_home(view, figure), figure, "heads home with the loot")
    lead = scoring.lead(state, figure.gang)
    # The last to leave gives up the table, and with it the points for holding it.
    if lead <= state.rules.scoring.last_standing and not state.friends(figure):
        return None
    return habits.first(view, figure, "leaves with the loot", cmd.Leave)
