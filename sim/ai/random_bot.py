"""A bot that gives any legal command: a baseline, and a way to visit odd corners of the rules."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from sim.battle import commands as cmd
from sim.battle.dice import Fate
from sim.battle.options import actions, spots_beside
from sim.battle.rules import movement, set_up
from sim.battle.rules.close_combat import weapons
from sim.battle.rules.contact import floor_of, in_contact, in_the_way
from sim.battle.state import Figure, Place, State
from sim.battle.view import View
from sim.geometry.lattice import lattice_of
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
        by_kind: dict[type, list[cmd.Command]] = {}
        for command in (*actions(state, figure), *_aimed_actions(state, dice, figure)):
            by_kind.setdefault(type(command), []).append(command)
        if dice.roll(_LEAVES_ONE_IN) != 1:
            del by_kind[cmd.Leave]
        kinds = _shuffled(dice, list(by_kind.values()))
        return next(c for kind in kinds for c in _shuffled(dice, kind) if not view.check(c))


def _any(dice: Fate, choices: Sequence[_Choice]) -> _Choice:
    return choices[dice.pick(len(choices))]


def _any_point(dice: Fate, points: Floats) -> Point:
    return rounded(points[dice.pick(len(points))])


def _shuffled(dice: Fate, choices: list[_Choice]) -> Iterator[_Choice]:
    while choices:
        yield choices.pop(dice.pick(len(choices)))


def _aimed_actions(state: State, dice: Fate, figure: Figure) -> Iterator[cmd.Command]:
    """A sample of the actions that have too many forms to list."""
    yield from _moves(state, dice, figure)
    hops = lattice_of(state.table, figure.radius).hops
    for hop in hops:
        if figure.base.gap_to(Circle(hop.end, 0)) < _HOP_CM:
            yield from (cmd.Leap(figure.id, hop.end), cmd.Climb(figure.id, hop.end))
    for enemy in state.enemies(figure):
        yield cmd.Fight(figure.id, enemy.id, _any(dice, weapons(state, figure)).id)
        for item in figure.items:
            if item.kind in state.rules.grenades:
                yield cmd.Throw(figure.id, enemy.at, item.id)
            elif item.kind in state.rules.guns:
                yield cmd.Shoot(figure.id, enemy.id, item.id, dice=1)


def _moves(state: State, dice: Fate, figure: Figure) -> Iterator[cmd.Move]:
    """One walk to anywhere, and one up to something; dragging a friend too, if one is there."""
    limit_cm, rough_factor = movement.range_cm(state, figure), state.rules.table.rough_factor
    if limit_cm == 0:
        return
    floor = floor_of(state, figure)
    reach = Reach(floor, figure.at, in_the_way(state, figure), rough_factor, limit_cm)
    things: list[Figure | Place] = [*state.figures.values(), *state.places.values()]
    near = [thing for thing in things if figure.base.gap_to(Circle(thing.at, 0)) < limit_cm]
    anywhere = lattice_of(state.table, figure.radius).points
    for goals in (anywhere, spots_beside(state, figure, _any(dice, near))):
        goals = goals[lengths(goals - figure.at) < limit_cm]
        if len(goals) and (path := reach.path_to(_any_point(dice, goals))):
            yield cmd.Move(figure.id, path)
            for friend in state.members(figure.gang):
                if friend.status == "down" and in_contact(state, figure, friend):
                    yield cmd.Move(figure.id, path, drag=friend.id)
