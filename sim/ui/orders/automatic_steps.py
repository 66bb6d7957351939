"""What is done for a person without a click: ending activations, and keeping to orders."""

from collections.abc import Callable

from sim.battle import commands as cmd
from sim.battle.rules import caches, radiation
from sim.battle.state import Figure, State
from sim.geometry.shapes import Circle
from sim.ui.orders import cautions
from sim.ui.orders.commander import Commander
from sim.ui.orders.standing_orders import enemy_near, next_step
from sim.ui.playback.session import Session


class AutomaticSteps:
    def __init__(
        self, session: Session, commander: Commander, say: Callable[[str], object]
    ) -> None:
        self._session, self._commander, self._say = session, commander, say
        self._looked_at: int | None = None

    def update(self, *, on: bool) -> None:
        """Figures that were sent together go even if this is not `on`, for that one turn."""
        session, commander = self._session, self._commander
        commander.refresh()
        if not commander.offers or self._looked_at == session.revision:
            return
        self._looked_at, state = session.revision, session.state
        for key, order in [*commander.orders.items()]:
            if not state.figures[key].standing or not (on or order.turn == state.turn):
                del commander.orders[key]
        if not state.active:
            self._go_on()
        elif self._is_done(state.figures[state.active], on):
            session.give([cmd.EndActivation(state.active)], follows=True)
        commander.refresh()

    def _is_done(self, figure: Figure, on: bool) -> bool:
        state, commander = self._session.state, self._commander
        last, offers = commander.last_order, commander.offers
        if not (last and offers) or cautions.of_command(
            state, cmd.EndActivation(figure.id), unspent_shot=False
        ):
            return False
        # It is where it was sent, unless something stopped it on the way.
        arrived = isinstance(last, cmd.Move) and last.path[-1] == figure.at
        if arrived and commander.sent == figure.id:
            return True
        idle = offers.spent or (arrived and offers.only_walks and _too_few_ap(state, figure))
        return on and idle and not _cache_at_hand(state, figure)

    def _go_on(self) -> None:
        """Which figure goes first may matter once an enemy is near any, so that is not chosen."""
        state, commander = self._session.state, self._commander
        ready = commander.selectable()
        free = [state.figures[key] for key in ready if key not in commander.orders]
        if len(free) == len(ready) or any(enemy_near(state, figure) for figure in free):
            return
        key = next(key for key in ready if key in commander.orders)
        commander.select(key)
        assert commander.previewer is not None
        order = commander.orders.pop(key)
        if isinstance(step := next_step(commander.previewer, order), str):
            self._say(f"{state.figures[key].name} waits for your order: {step}.")
        else:
            commander.go_on(step, order)


def _too_few_ap(state: State, figure: Figure) -> bool:
    """It could only walk on a little. That is of use only if it must get off a disc."""
    costs, here = state.rules.ap, radiation.discs_touched(state, figure, (figure.at,))
    return figure.ap < min(costs.shoot, costs.fight, costs.search) and not here


def _cache_at_hand(state: State, figure: Figure) -> bool:
    step_cm = state.rules.cm_per_ap(figure.kind, figure.skills)
    reach_cm = figure.ap * step_cm + figure.spare_cm + state.rules.set_up.marker_cm / 2
    near = (c for c in caches.lying(state) if figure.base.gap_to(Circle(c.at, 0)) <= reach_cm)
    return any(not caches.dig_ap(state, figure.gang, cache) for cache in near)
