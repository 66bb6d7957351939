"""What it costs to get to each spot, beside the AP: discs, overwatch and effort."""

import math
from typing import NamedTuple

import numpy as np

from sim.ai.navigation.sight_lines import lines
from sim.ai.planning.situation import Situation
from sim.battle.rules import overwatch, radiation
from sim.battle.rules.sight import Cover
from sim.battle.state import Disc, Figure
from sim.geometry.shapes import Floats, Indices, Path, as_array, enters, inside, lengths

_WATCH_EVERY_CM = 1.0


class Going(NamedTuple):
    """Each field has a row for each spot. Points are 0 or less."""

    discs_crossed: Floats
    overwatch_drawn: Floats
    effort: Floats
    #: On arriving, after any dose that is sure to be taken.
    left_ap: Indices

    def at(self, spot: int) -> dict[str, float]:
        """Return the points for one spot, by name."""
        return {
            "discs_crossed": float(self.discs_crossed[spot]),
            "overwatch_drawn": float(self.overwatch_drawn[spot]),
            "effort": float(self.effort[spot]),
        }


def going_to(situation: Situation) -> Going:
    """It is a guess from the straight line, which `along` betters for the plans that matter."""
    figure, spots, weights = situation.figure, situation.spots, situation.weights
    moves, discs_crossed, left_ap = ~spots.stays, np.zeros(len(spots)), figure.ap - spots.ap
    if (discs := situation.discs) and len(rows := spots.bold.nonzero()[0]):
        footprints, ends = [radiation.footprint(disc, figure) for disc in discs], spots.at[rows]
        crossed = enters(footprints, np.array([figure.at]).repeat(len(rows), axis=0), ends)
        crossed &= not situation.state.flies(figure)
        crossed |= inside(footprints, ends)
        discs_crossed[rows] = -(crossed @ [_harm(situation, disc) for disc in discs])
        left_ap[rows] -= crossed @ [_dose_ap(situation, disc) for disc in discs]
    fire = np.zeros(len(spots))
    for enemy, _, _, back in situation.sightings:
        if enemy.overwatch:
            drawn = _overwatch(situation, enemy).take(back)
            # Whoever is watched where it stands draws fire with its first step.
            fire -= np.maximum(drawn, drawn[0]) * moves
    effort = (-weights.restlessness - weights.effort * spots.ap) * moves
    return Going(discs_crossed, fire, effort, left_ap)


def along(situation: Situation, path: Path) -> tuple[dict[str, float], int]:
    """Return what the discs and the overwatch on a real path come to, and the AP of its doses."""
    state, figure = situation.state, situation.figure
    discs = radiation.discs_touched(state, figure, path) if situation.discs else []
    fire = 0.0
    for watcher, gaps_cm, _, _ in situation.sightings:
        if watcher.overwatch and gaps_cm.min() <= overwatch.range_cm(state, watcher):
            points = _every_step(path)
            if len(seen := points[overwatch.watched(state, watcher, figure, points)]):
                gap_cm = lengths(seen[:1] - watcher.at) - figure.radius - watcher.radius
                line = lines(situation.profile.limits, gap_cm, Cover.NONE)
                fire -= float(_overwatch(situation, watcher)[line[0]])
    harm = sum(_harm(situation, disc) for disc in discs)
    dose_ap = sum(_dose_ap(situation, disc) for disc in discs)
    return {"discs_crossed": -harm, "overwatch_drawn": fire}, dose_ap


def _harm(situation: Situation, disc: Disc) -> float:
    figure = situation.figure
    to_rim_cm = max(0.0, figure.base.gap_to(disc.circle) - figure.spare_cm)
    left_ap = figure.ap - math.ceil(to_rim_cm / situation.profile.step_cm)
    return situation.valuation.stepping_on(figure, disc, left_ap)


def _dose_ap(situation: Situation, disc: Disc) -> int:
    state, figure = situation.state, situation.figure
    spared = disc.id in figure.exposed_to or radiation.protection(state, figure)
    return state.rules.radiation.dose_ap * (not spared and radiation.hot_chance(state, disc) == 1)


def _overwatch(situation: Situation, watcher: Figure) -> Floats:
    """Return the harm to expect of its shot along each line."""
    assert watcher.overwatch is not None
    valuation = situation.valuation
    fells = valuation.profiles[watcher.id].overwatch_on(situation.profile, watcher.overwatch)
    return situation.weights.watched * valuation.figure(situation.figure) * fells


def _every_step(path: Path) -> Floats:
    corners = as_array(path)
    along_cm = np.r_[0, lengths(np.diff(corners, axis=0)).cumsum()]
    marks_cm = np.r_[np.arange(0, along_cm[-1], _WATCH_EVERY_CM), along_cm[-1]]
    return np.column_stack([np.interp(marks_cm, along_cm, axis) for axis in corners.T])
