"""A bot that gives any legal command: a baseline, and a way to visit odd corners of the rules."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from sim.battle import commands as cmd
from sim.battle.dice import Fate
from sim.battle.options import actions, spots_beside
from sim.battle.rules import kit, movement, set_up
from sim.battle.rules.close_combat import weapons
from sim.battle.rules.contact import floor_of, in_contact, in_the_way
from sim.battle.state import Figure, Place, State
from sim.battle.view import View
from sim.geometry.lattice import hops_of, lattice_of
from sim.geometry.paths import Reach
from sim.geometry.shapes import Circle, Floats, Point, lengths, rounded

_Choice = TypeVar("_Choice")

# Leaving and withdrawing cannot be undone. As likely as the rest, they would end every battle
# in its first turn, which would make a poor baseline and test nothing.
_LEAVES_ONE_IN = 30
_WITHDRAWS_ONE_IN = 300
_HOP_CM = 8


class RandomBot:
    """Picks a kind of action at random from those that are legal, and then one of that kind."""

    def decide(self, view: View) -> cmd.Command:
        state, dice = view.state, view.dice()
        if state.phase == "hiding":
            return cmd.AddHidingPlace(_any_point(dice, set_up.marker_spots(state)))
        if state.phase == "deployment":
            room = {
                f: set_up.deployment_spots(state, view.gang, f) for f in state.reserves(view.gang)
            }
            figure_id = _any(dice, [key for key, spots in room.items() if len(spots)])
            return cmd.Deploy(figure_id, _any_point(dice, room[figure_id]))
        if state.active is None and dice.roll(_WITHDRAWS_ONE_IN) == 1:
            return cmd.Withdraw()

        ready = [figure for figure in state.members(view.gang) if figure.ready]
        figure = state.figures[state.active] if state.active else _any(dice, ready)
        by_kind: defaultdict[type, list[cmd.Command]] = defaultdict(list)
        for command in actions(state, figure):
            by_kind[type(command)].append(command)
        if dice.roll(_LEAVES_ONE_IN) != 1:
            del by_kind[cmd.Leave]
        for kind in _shuffled(dice, list(dict.fromkeys([*by_kind, *_SAMPLERS]))):
            # Only now, since finding a walk costs more than all the rest of a decision.
            samples = _SAMPLERS[kind](state, dice, figure) if kind in _SAMPLERS else ()
            for command in _shuffled(dice, [*by_kind[kind], *samples]):
                if view.cost_ap(command) <= figure.ap and not view.check(command):
                    return command
        raise AssertionError("an activation can always be ended")


def _any(dice: Fate, choices: Sequence[_Choice]) -> _Choice:
    return choices[dice.pick(len(choices))]


def _any_point(dice: Fate, points: Floats) -> Point:
    return rounded(points[dice.pick(len(points))])


def _shuffled(dice: Fate, choices: list[_Choice]) -> Iterator[_Choice]:
    while choices:
        yield choices.pop(dice.pick(len(choices)))


def _hops(
    kind: type[cmd.Leap | cmd.Climb], state: State, _: Fate, figure: Figure
) -> Iterator[cmd.Command]:
    for hop in hops_of(state.table, figure.radius):
        if math.dist(figure.at, hop.end) < figure.radius + _HOP_CM:
            yield kind(figure.id, hop.end)


def _fights(state: State, dice: Fate, figure: Figure) -> Iterator[cmd.Fight]:
    arms = weapons(state, figure)
    return (cmd.Fight(figure.id, e.id, _any(dice, arms).id) for e in state.enemies(figure))


def _throws(state: State, _: Fate, figure: Figure) -> Iterator[cmd.Throw]:
    grenades = [item for item in figure.items if item.kind in state.rules.grenades]
    return (cmd.Throw(figure.id, e.at, g.id) for e in state.enemies(figure) for g in grenades)


def _single_shots(state: State, _: Fate, figure: Figure) -> Iterator[cmd.Shoot]:
    for gun in kit.guns(state, figure):
        yield from (cmd.Shoot(figure.id, e.id, gun.id, dice=1) for e in state.enemies(figure))


def _moves(state: State, dice: Fate, figure: Figure) -> Iterator[cmd.Move]:
    """One walk, to anywhere or up to something; dragging a friend too, if one is there."""
    limit_cm, rough_factor = movement.range_cm(state, figure), state.rules.table.rough_factor
    if limit_cm == 0:
        return
    floor = floor_of(state, figure)
    reach = Reach(floor, figure.at, in_the_way(state, figure), rough_factor, limit_cm)
    things: list[Figure | Place] = [*state.figures.values(), *state.places.values()]
    near = [thing for thing in things if figure.base.gap_to(Circle(thing.at, 0)) < limit_cm]
    for thing in _shuffled(dice, [None, _any(dice, near)]):
        anywhere = lattice_of(state.table, figure.radius).points
        goals = spots_beside(state, figure, thing) if thing else anywhere
        goals = goals[lengths(goals - figure.at) < limit_cm]
        if len(goals) and (path := reach.path_to(_any_point(dice, goals))):
            yield cmd.Move(figure.id, path)
            for friend in state.members(figure.gang):
                if friend.status == "down" and in_contact(state, figure, friend):
                    yield cmd.Move(figure.id, path, drag=friend.id)
            return


#: For each kind of action that has too many forms to list, a sample of them.
_SAMPLERS: dict[type, Callable[[State, Fate, Figure], Iterator[cmd.Command]]] = {
    cmd.Move: _moves,
    cmd.Leap: partial(_hops, cmd.Leap),
    cmd.Climb: partial(_hops, cmd.Climb),
    cmd.Fight: _fights,
    cmd.Throw: _throws,
    cmd.Shoot: _single_shots,
}
