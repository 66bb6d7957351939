"""Whom a creature is likely to go for, by its card."""

import math

import numpy as np

from sim.battle.rules import movement
from sim.battle.rules.creatures import KEEPS_QUARRY
from sim.battle.state import Figure, State
from sim.geometry.shapes import Floats


def minds(state: State, creature: Figure, figure: Figure, gaps_cm: Floats) -> Floats:
    """Return 1 at the distances at which it may go for a figure in this turn, or else 0."""
    card, pace_cm = state.setup.creature(creature.id), movement.cm_per_ap(state, creature)
    if creature.quarry and creature.quarry != figure.id and state.figures[creature.quarry].standing:
        return np.asarray(gaps_cm <= state.rules.table.contact_cm, float)
    notice_cm = card.sight_cm * (KEEPS_QUARRY if creature.quarry == figure.id else 1)
    if creature.lure:
        notice_cm += min(math.dist(creature.at, creature.lure), pace_cm * creature.allowance / 2)
    return np.asarray(gaps_cm <= notice_cm, float)
