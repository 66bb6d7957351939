"""Previews of adding a hiding place and of deploying."""

from collections.abc import Callable
from functools import partial

from sim.battle.commands import AddHidingPlace, Command, Deploy
from sim.battle.pipeline import check
from sim.battle.rules.set_up import deployment_spots, marker_spots
from sim.battle.state import State
from sim.geometry.shapes import Circle, Floats, Point, lengths, rounded
from sim.narration.commands import label
from sim.ui.orders.preview import Preview

_SNAP_CM = 4.0


def hiding_preview(state: State, at: Point) -> Preview:
    radius = state.rules.set_up.marker_cm / 2
    return _placing(state, AddHidingPlace, Circle(at, radius), lambda: marker_spots(state))


def deploy_preview(state: State, gang: str, figure_id: str, at: Point) -> Preview:
    radius = state.setup.base_cm(state.setup.side(gang).profiles[figure_id]) / 2
    spots = partial(deployment_spots, state, gang, figure_id)
    return _placing(state, partial(Deploy, figure_id), Circle(at, radius), spots)


def _placing(
    state: State, command_at: Callable[[Point], Command], ghost: Circle, legal: Callable[[], Floats]
) -> Preview:
    """At the pointer; or, if that is refused, at a legal spot close by."""
    if check(state, command_at(ghost.at)) and len(spots := legal()):
        away_cm = lengths(spots - ghost.at)
        if away_cm.min() <= _SNAP_CM:
            ghost = Circle(rounded(spots[away_cm.argmin()]), ghost.radius)
    command = command_at(ghost.at)
    refusal = check(state, command)
    return Preview(commands=(command,), label=label(state, command), refusal=refusal, ghost=ghost)
