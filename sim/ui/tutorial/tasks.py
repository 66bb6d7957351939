"""What a lesson asks for: which orders lead to it, and when it has been done."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from sim.battle import commands as cmd
from sim.battle.events import Commanded, Event
from sim.battle.pipeline import check, cost_ap
from sim.battle.refusals import Refusal
from sim.battle.rules import movement, radiation
from sim.battle.state import Figure, State
from sim.geometry.shapes import Circle
from sim.ui.tutorial.position import PUPIL

# With less than this to walk, a figure has nothing useful left.
_LEAST_WALK_CM = 1.0


class WalkTask(NamedTuple):
    """To a ring on the table, or until something else is true of the figure."""

    ring: Circle
    until: Callable[[State, Figure], bool] | None = None
    over_discs: bool = False

    def target(self, state: State) -> Circle:
        return self.ring

    def allows(self, state: State, commands: Sequence[cmd.Command]) -> bool:
        return all(_leads_to(state, command, self.ring, self.over_discs) for command in commands)

    def out_of_ap(self, state: State) -> bool:
        return movement.range_cm(state, state.figures[PUPIL]) < _LEAST_WALK_CM

    def done(self, state: State, since: Sequence[Event]) -> bool:
        pupil = state.figures[PUPIL]
        if self.until:
            return self.until(state, pupil)
        return math.dist(pupil.at, self.ring.at) <= self.ring.radius


class ActionTask(NamedTuple):
    """An action, and any walk to it."""

    #: Only its kind and its cost matter: the pupil may aim, or pick another gun.
    command: Callable[[State], cmd.Command]
    #: What to click: something on the table, or a button by its key.
    where: Callable[[State], Circle] | str
    dice: tuple[int, ...] = ()

    def target(self, state: State) -> Circle | str:
        return self.where if isinstance(self.where, str) else self.where(state)

    def allows(self, state: State, commands: Sequence[cmd.Command]) -> bool:
        wanted, target = self.command(state), self.target(state)
        may_walk = isinstance(target, Circle) and not self._in_reach(state)
        over_discs = isinstance(wanted, cmd.Dig)
        return all(
            _alike(command, wanted)
            or (
                may_walk
                and isinstance(target, Circle)
                and _leads_to(state, command, target, over_discs)
            )
            for command in commands
        )

    def out_of_ap(self, state: State) -> bool:
        pupil = state.figures[PUPIL]
        if self._in_reach(state):
            return pupil.ap < cost_ap(state, self.command(state))
        return movement.range_cm(state, pupil) < _LEAST_WALK_CM

    def done(self, state: State, since: Sequence[Event]) -> bool:
        wanted = self.command(state)
        return any(isinstance(e, Commanded) and _alike(e.command, wanted) for e in since)

    def _in_reach(self, state: State) -> bool:
        return check(state, self.command(state)) in (None, Refusal.NOT_ENOUGH_AP)


def _alike(given: cmd.Command, wanted: cmd.Command) -> bool:
    objects = ("figure", "target", "place", "body", "disc", "cache")
    same = (getattr(given, name, None) == getattr(wanted, name, None) for name in objects)
    return type(given) is type(wanted) and all(same)


def _leads_to(state: State, command: cmd.Command, goal: Circle, over_discs: bool = False) -> bool:
    if not isinstance(command, cmd.Move):
        return False
    pupil = state.figures[PUPIL]
    nearer = math.dist(command.path[-1], goal.at) < math.dist(pupil.at, goal.at)
    return nearer and (over_discs or not radiation.discs_touched(state, pupil, command.path))
