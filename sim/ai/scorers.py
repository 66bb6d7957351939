"""Named scorers. Each says, in victory points, what it thinks of every spot."""

from collections.abc import Callable

import numpy as np
from msgspec.structs import replace

from sim.ai.candidates import shots
from sim.ai.footsteps import BACK_CM, footsteps
from sim.ai.gunnery import Lines, chances
from sim.ai.objectives import decisive
from sim.ai.situation import Situation
from sim.ai.spots import HERE
from sim.battle.rules import close_combat, overwatch, radiation
from sim.battle.rules.kit import held
from sim.battle.rules.sight import Cover
from sim.battle.state import Figure
from sim.geometry.shapes import (
    Circle,
    Floats,
    Indices,
    Path,
    Trace,
    clamped,
    enters,
    inside,
    lengths,
)

Scorer = Callable[[Situation], Floats]
#: By each enemy's id, the chance that it fells the figure at each spot.
Threats = dict[str, Floats]

_PATH_STEPS = 10
_STEPPING_OUT = 0.85


def danger(situation: Situation, threats: Threats) -> Floats:
    """The chance of being felled before acting again, times what that would cost."""
    worth = situation.worth
    stake = situation.weights.danger / worth.boldness * worth.figure(situation.figure)
    return -stake * peril(situation, threats)


def peril(situation: Situation, threats: Threats) -> Floats:
    safe = np.ones(len(situation.spots))
    for threat in threats.values():
        safe *= 1 - threat
    return 1 - safe


def guessed_threats(situation: Situation) -> Threats:
    """From where each enemy stands, and how far it would have to walk."""
    return {
        lines.enemy.id: likelihood(lines.enemy)
        * np.maximum(_shot_threat(situation, lines), fight_threat(situation, lines))
        for lines in situation.lines
        if situation.threatens(lines)
    }


def likelihood(enemy: Figure) -> float:
    """That it gets its attack in. One that has acted may be beaten to it in the next turn."""
    return (1.0 if enemy.ready else 0.6) * (0.4 if enemy.panicked else 1.0)


def fallout(situation: Situation) -> Floats:
    """The dose at the start of the next turn, for staying on a disc."""
    state, figure = situation.state, situation.figure
    discs = radiation.live_discs(state)
    rested = replace(figure, protected_by=None)
    if situation.worth.turns_left == 0 or radiation.protection(state, rested) in radiation.LASTING:
        return np.zeros(len(situation.spots))
    on = inside([radiation.footprint(disc, figure) for disc in discs], situation.spots.at)
    # One that it has yet to step on will have dosed it once already.
    dosed = replace(figure, allowance=figure.allowance - state.rules.radiation.dose_ap)
    spared = bool(radiation.protection(state, figure))
    harms = [
        radiation.hot_chance(state, disc)
        * situation.worth.dose(figure if spared or disc.id in figure.exposed_to else dosed)
        for disc in discs
    ]
    return np.asarray(-situation.weights.radiation * (on @ np.array(harms)))


def firing_position(situation: Situation) -> Floats:
    """The best shot in the next turn, from here or a step away, if the target stays."""
    best = np.zeros(len(situation.spots))
    for shot in shots(situation) if situation.worth.turns_left else ():
        best = np.maximum(best, shot.points)
    if best.any():
        shooting = best.nonzero()[0]
        near = situation.spots.a_step_apart[shooting]
        stepping_out = _STEPPING_OUT * (near * best[shooting, None]).max(axis=0)
        best = np.maximum(best, stepping_out)
    return situation.weights.firing_position * best * ~situation.engaged


def holding(situation: Situation) -> Floats:
    """What the scenario's grounds will score at the end of this turn, for its being on one."""
    state, figure, points = situation.state, situation.figure, np.zeros(len(situation.spots))
    if (terms := state.setup.scenario.grounds) and state.turn >= terms.from_turn:
        for ground in state.grounds.values():
            on = inside([ground.circle.grown(figure.radius)], situation.spots.at)[:, 0]
            points += on * terms.points * decisive(state, figure, ground)
    return situation.weights.objectives * points


def backtracking(situation: Situation) -> Floats:
    """Against going back to where it stood before, if it has done nothing since but move."""
    been = [Circle(at, BACK_CM) for at in footsteps(situation.history, situation.figure)]
    near: Floats = np.asarray(inside(been, situation.spots.at).any(axis=1), dtype=float)
    near[HERE] = 0
    return -situation.weights.backtracking * near


def effort(situation: Situation) -> Floats:
    """Against moving for next to nothing."""
    weights = situation.weights
    points: Floats = -weights.restlessness - weights.effort * situation.spots.ap
    points[HERE] = 0
    return points


def discs_crossed(situation: Situation) -> Floats:
    """A guess from the straight line, which `path_risks` betters for the plans that matter."""
    state, figure, spots = situation.state, situation.figure, situation.spots
    reach_cm = spots.ways.limit_cm
    discs = [d for d in radiation.live_discs(state) if figure.base.gap_to(d.circle) < reach_cm]
    if not discs:
        return np.zeros(len(spots))
    footprints = [radiation.footprint(disc, figure) for disc in discs]
    crossed = enters(footprints, np.broadcast_to(figure.at, spots.at.shape), spots.at)
    crossed &= spots.bold[:, None]
    harm = np.array([situation.worth.stepping_on(figure, disc) for disc in discs])
    crossed |= inside(footprints, spots.at)
    return np.asarray(-situation.weights.radiation * (crossed @ harm))


def overwatch_drawn(situation: Situation) -> Floats:
    """From the watchers who cover the spot itself; `path_risks` adds those on the way."""
    points = np.zeros(len(situation.spots))
    for lines in situation.lines:
        if lines.enemy.overwatch:
            points += _overwatch_harm(situation, lines.enemy, lines.gaps_cm, lines.ours)
    points[HERE] = 0
    return points


def path_risks(situation: Situation, path: Path) -> dict[str, float]:
    """What `discs_crossed` and `overwatch_drawn` come to along a real path."""
    state, figure = situation.state, situation.figure
    discs = radiation.discs_touched(state, figure, path)
    harm = sum(situation.worth.stepping_on(figure, disc) for disc in discs)
    fire = 0.0
    for watcher in overwatch.watchers(state, figure):
        points = Trace(path).points[::-_PATH_STEPS][::-1]
        if len(seen := points[overwatch.watched(state, watcher, figure, points)]):
            gaps_cm = lengths(seen[:1] - watcher.at) - figure.radius - watcher.radius
            fire += _overwatch_harm(situation, watcher, gaps_cm, np.array([Cover.NONE]))[0]
    return {"discs_crossed": -situation.weights.radiation * harm, "overwatch_drawn": fire}


def _overwatch_harm(
    situation: Situation, watcher: Figure, gaps_cm: Floats, cover: Indices
) -> Floats:
    state, figure = situation.state, situation.figure
    assert watcher.overwatch is not None
    gun = state.rules.guns[held(watcher, watcher.overwatch).kind]
    odds = chances(state, watcher, figure, gun, gaps_cm, cover, overwatch=True)
    return np.asarray(-odds.fell * (gaps_cm <= gun.short_cm) * situation.worth.figure(figure))


def _shot_threat(situation: Situation, lines: Lines) -> Floats:
    """The better for the enemy of standing to shoot, and moving up for one shot."""
    state, figure, enemy = situation.state, situation.figure, lines.enemy
    threat = np.zeros(len(lines.gaps_cm))
    if not situation.guns(enemy) or lines.gaps_cm.min() > situation.strike_cm(enemy):
        return threat
    advance_cm = situation.advance_cm(enemy, state.rules.ap.shoot)
    closer_cm = np.maximum(1, lines.gaps_cm - advance_cm)
    # Cover is worth less the nearer the enemy is to walking round it.
    walks_cm = situation.walks_cm(enemy)
    outflanks = clamped(1.1 - walks_cm / (3 * advance_cm + 1), 0.15, 0.8)
    for item in situation.guns(enemy):
        gun = state.rules.guns[item.kind]
        still, behind, exposed = (
            chances(state, enemy, figure, gun, gaps_cm, cover).fell
            for gaps_cm, cover in (
                (lines.gaps_cm, lines.ours),
                (closer_cm, lines.ours),
                (closer_cm, Cover.NONE),
            )
        )
        standing = 1 - (1 - still) ** (enemy.allowance // state.rules.ap.shoot)
        threat = np.maximum.reduce([threat, standing, behind + outflanks * (exposed - behind)])
    # Contact shields it only until someone breaks away, which leaves that one a shot.
    return threat * np.where(situation.engaged, np.where(situation.touching(lines), 0.7, 0.5), 1)


def fight_threat(situation: Situation, lines: Lines) -> Floats | float:
    state, enemy = situation.state, lines.enemy
    charge_cm = situation.advance_cm(enemy, state.rules.ap.fight)
    if lines.gaps_cm.min() > charge_cm:
        return 0.0
    charger = replace(enemy, charged=(situation.figure.id,))
    odds = close_combat.fight_odds(state, *close_combat.fighters(state, charger, situation.figure))
    # It would not start a fight that it is as likely to lose.
    edge = max(0.0, odds.fell - odds.felled / 2)
    twice = 1 - (1 - edge) ** 2
    return np.where(
        situation.touching(lines), twice, edge * (situation.walks_cm(enemy) < charge_cm)
    )


#: What a spot is like to end the activation on, beside its `danger`.
RESTING: tuple[Scorer, ...] = (fallout, firing_position, holding)
#: What it costs to go there.
GOING: tuple[Scorer, ...] = (effort, discs_crossed, overwatch_drawn)
