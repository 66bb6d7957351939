"""What a scenario's grounds and prizes are worth to a gang, in victory points."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import shapely

from sim.battle.rules import kit, movement, objectives
from sim.battle.state import Figure, Ground, Prize, State
from sim.content.personalities import Weights
from sim.geometry.shapes import Point

# How a carrier's way home winds.
_WINDING = 1.25
# The share of a ground's points that one more figure there makes the difference to, by how many
# its gang would otherwise lead there. A lead of one is easily lost.
_DECISIVE = {-2: 0.4, -1: 0.9, 0: 1.0, 1: 0.35}
_SURPLUS = 0.08
# A figure this near to a prize, or to its carrier, is as good as with it.
_RAIDING_CM = 10.0


class Post(NamedTuple):
    """Somewhere that a figure would do well to be."""

    aim: str
    target: Ground | Prize | Figure
    points: float
    #: A walk of no more than this from it is as good as there.
    slack_cm: float


def in_play(state: State) -> bool:
    """Whether leaving the table would give anything up to the enemy."""
    unsecured = any(not prize.secured for prize in state.prizes.values())
    return bool(state.grounds or state.setup.scenario.mission) or unsecured


def open_points(state: State) -> float:
    """Return the points of the prizes that are still to be won."""
    unsecured = sum(not prize.secured for prize in state.prizes.values())
    return unsecured and unsecured * objectives.prize_terms(state).home_points


def prize_points(state: State, weights: Weights, figure: Figure, prize: Prize) -> float:
    """The swing if a figure takes a prize now."""
    terms = objectives.prize_terms(state)
    opening = terms.lock.points if terms.lock and prize.locked else 0
    return opening + _carrying(state, weights, figure, prize.at)


def stake(state: State, weights: Weights, figure: Figure) -> float:
    """What its gang would lose of the objectives, if a figure were felled."""
    if figure.prize:
        return _carrying(state, weights, figure, figure.at) / 2
    points = 0.0
    if terms := state.setup.scenario.grounds:
        held = (g for g in state.grounds.values() if objectives.counts_in(figure, g))
        points += terms.points * sum(decisive(state, figure, ground) for ground in held)
    if state.prizes and kit.uses_kit(state, figure) and not objectives.defends(state, figure.gang):
        near = (p for p in objectives.lying_prizes(state) if _apart_cm(figure, p) < _RAIDING_CM)
        points += weights.guarding * max(
            (prize_points(state, weights, figure, p) for p in near), default=0
        )
    return points


def homecoming(state: State, lead: int) -> float:
    """Of a carrier's leaving the table. The last prize ends the battle, so it had better win it."""
    terms = objectives.prize_terms(state)
    last = sum(not prize.secured for prize in state.prizes.values()) == 1
    loses = last and lead + terms.home_points - terms.carried_points <= 0
    return 0.0 if loses and state.turn < state.setup.last_turn - 2 else float(terms.home_points)


def decisive(state: State, figure: Figure, ground: Ground, coming: int = 0) -> float:
    """How much it matters that this figure is there, given those who are and friends on the way."""
    counts = dict.fromkeys(state.gangs, 0)
    for other in state.figures.values():
        counts[other.gang] += other.id != figure.id and objectives.counts_in(other, ground)
    lead = counts.pop(figure.gang) + coming - max(counts.values())
    return _DECISIVE.get(max(lead, min(_DECISIVE)), _SURPLUS)


def posts(state: State, weights: Weights, figure: Figure) -> list[Post]:
    """A carrier has only one place to be, which is home."""
    if figure.prize or not in_play(state):
        return []
    sources = _on_grounds, _by_prizes, _by_carriers, _by_prey
    return [post for source in sources for post in source(state, weights, figure)]


def _on_grounds(state: State, weights: Weights, figure: Figure) -> Iterator[Post]:
    if terms := state.setup.scenario.grounds:
        turns = min(weights.turns_held, state.setup.last_turn - state.turn)
        for ground in state.grounds.values():
            share = decisive(state, figure, ground, _friends_on_the_way(state, figure, ground))
            yield Post("hold_ground", ground, terms.points * turns * share, 0)


def _by_prizes(state: State, weights: Weights, figure: Figure) -> Iterator[Post]:
    """Each friend who is there already makes one more matter less."""
    for prize in objectives.lying_prizes(state):
        near_cm = min(_RAIDING_CM, _apart_cm(figure, prize))
        crowd = 1 + sum(_apart_cm(friend, prize) < near_cm for friend in state.friends(figure))
        if not objectives.defends(state, figure.gang):
            points = weights.raiding * prize_points(state, weights, figure, prize) / crowd
            yield Post("raid", prize, points, _RAIDING_CM)
        elif raiders := state.enemies(figure):
            points = prize_points(
                state, weights, min(raiders, key=lambda e: _apart_cm(e, prize)), prize
            )
            yield Post("guard", prize, weights.guarding * points / crowd, _RAIDING_CM)


def _by_carriers(state: State, weights: Weights, figure: Figure) -> Iterator[Post]:
    for carrier in (other for other in state.figures.values() if other.prize):
        aim, share = ("escort", weights.guarding) if carrier.gang == figure.gang else ("chase", 1)
        yield Post(aim, carrier, share * stake(state, weights, carrier), _RAIDING_CM)


def _by_prey(state: State, weights: Weights, figure: Figure) -> Iterator[Post]:
    """Within range of it, if it has a gun, and each with a share of the bounty."""
    guns = (state.rules.guns[gun.kind].short_cm for gun in kit.working_guns(state, figure))
    range_cm, hunters = max(guns, default=0.0), 1 + len(state.friends(figure))
    for prey in filter(None, map(state.figures.get, objectives.prey(state))):
        if prey.standing:
            share = state.setup.waves[prey.id].bounty / hunters
            yield Post("hunt", prey, share, range_cm + _RAIDING_CM)


def _friends_on_the_way(state: State, figure: Figure, ground: Ground) -> int:
    """Those nearer to it than this figure, whose nearest ground it is."""
    return sum(
        not objectives.counts_in(friend, ground)
        and _apart_cm(friend, ground) < _apart_cm(figure, ground)
        and min(state.grounds.values(), key=lambda other: _apart_cm(friend, other)) is ground
        for friend in state.friends(figure)
        if not friend.panicked
    )


def _carrying(state: State, weights: Weights, figure: Figure, at: Point) -> float:
    terms, setup = objectives.prize_terms(state), state.setup
    home = setup.way_out(figure.gang)
    step_cm = movement.carriers_cm_per_ap(state, figure)
    turns = _WINDING * home.distance(shapely.Point(at)) / (step_cm * max(1, figure.allowance))
    in_time = turns < setup.last_turn - state.turn + 0.5
    more = max(0, terms.home_points - terms.carried_points)
    return float(terms.kept_points + terms.carried_points + weights.gets_home * in_time * more)


def _apart_cm(figure: Figure, thing: Ground | Prize) -> float:
    return math.dist(figure.at, thing.at)
