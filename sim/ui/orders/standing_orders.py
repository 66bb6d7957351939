"""Orders that go on by themselves: over several turns, or for several figures."""

from typing import NamedTuple

from sim.battle import commands as cmd
from sim.battle.state import Figure, State
from sim.geometry.shapes import Point
from sim.ui.orders import threats
from sim.ui.orders.fire_lines import shots_of
from sim.ui.orders.intent import Intent
from sim.ui.orders.preview import Preview
from sim.ui.orders.previewer import Previewer

# Nothing that could go wrong, or would give the figure away, is done unasked.
_ROUTINE = cmd.Move, cmd.Search, cmd.Dig, cmd.LootBody, cmd.Scan


class Order(NamedTuple):
    goal: Point
    #: Whether it does what a click there would do, and not only walk.
    acts: bool
    #: The turn in which it was given, and the AP that the figure then had for each turn.
    turn: int
    allowance: int
    #: Whether it was sent with others, and so ends its activation when it arrives.
    together: bool = False


def enemy_near(state: State, figure: Figure) -> bool:
    """Return whether either could well fell the other in its next activation."""
    shots = shots_of(state, figure, Intent())
    return any(shot.fell >= threats.NEAR for shot in shots) or threats.is_near(
        threats.attacks_on(state, figure)
    )


def next_step(previewer: Previewer, order: Order) -> Preview | str:
    """Return how to go on with an order, or the surprise that stops it."""
    state, figure = previewer.state, previewer.figure
    if figure.allowance < order.allowance or figure.pinned_ap:
        return "it has been hurt"
    if enemy_near(state, figure):
        return "an enemy is near"
    step = previewer.approach(order.goal, acts=order.acts)
    if not step.allowed or not all(isinstance(command, _ROUTINE) for command in step.commands):
        return "the way is not as it was"
    if order.acts and not step.target:
        return "there is nothing left to do there"
    if step.warnings or step.caution:
        return "the way is not safe"
    # What lay ahead in the turn of the order was shown when it was given.
    if state.turn > order.turn and threats.is_near(step.attacks or ()):
        return "an enemy covers the way"
    return step
