"""What a noise is worth: the creatures that it would draw, on to the gang or on to its rivals."""

import numpy as np

from sim.ai.planning.situation import Situation
from sim.battle.rules import noise, weather
from sim.battle.state import Figure
from sim.content.items import Gun
from sim.geometry.shapes import Floats, as_array, lengths

# Of a creature's attack, for each turn that it needs to get there.
_LATER = 0.6
# The chance that a figure with a gun makes no noise that a given creature hears.
_KEEPS_QUIET = 0.7
# The chance of being felled that a muzzle flash adds, for each enemy with a shot.
_FLASH_RISK = 0.04


def luring(situation: Situation, points: Floats, carries_cm: float, *, own: bool) -> Floats:
    """Return the worth of a noise at each of some points: where the figure is, if its `own`."""
    state, figure, worths = situation.state, situation.figure, np.zeros(len(points))
    if not (state.setup.waves and situation.weights.noise):
        return worths
    others = [f for f in state.figures.values() if f.standing and not f.wild and f is not figure]
    for creature in noise.listeners(state):
        if not (heard := noise.hears(state, creature, points, carries_cm)).any():
            continue
        stride_cm = situation.valuation.profiles[creature.id].stride_cm
        ways = points - creature.at
        far_cm = np.maximum(lengths(ways), 1e-6)
        stops = creature.at + ways * np.minimum(1, stride_cm / far_cm)[:, None]
        # It takes whoever is nearest to where it stops.
        gaps_cm = lengths(stops[:, None] - as_array(other.at for other in others))
        mine_cm = lengths(stops - (points if own else figure.at))
        victims = np.column_stack([gaps_cm, mine_cm]).argmin(axis=1)
        bites = np.array([_bite(situation, creature, each) for each in (*others, figure)])
        turns = far_cm // stride_cm
        worths += heard * bites[victims] * _LATER**turns * (turns <= situation.valuation.turns_left)
    # A creature heeds only the last noise that it hears.
    to_come = sum(f.ready and bool(situation.valuation.profiles[f.id].guns) for f in others)
    return situation.weights.noise * worths * _KEEPS_QUIET**to_come


def flash(situation: Situation, gun: Gun) -> Floats | float:
    """Return the price of being given away in the dark, at each spot."""
    figure = situation.figure
    if not weather.darkness(situation.state) or gun.quiet or figure.given_away:
        return 0.0
    profiles, outlook = situation.valuation.profiles, situation.outlook
    shooters = sum(
        outlook.likelihood(enemy) * (gaps_cm <= outlook.threat(enemy).reach_cm)
        for enemy, gaps_cm, _, _ in situation.sightings
        if profiles[enemy.id].guns
    )
    return -situation.weights.noise * _FLASH_RISK * situation.valuation.figure(figure) * shooters


def _bite(situation: Situation, creature: Figure, victim: Figure) -> float:
    valuation = situation.valuation
    fell = valuation.profiles[creature.id].blows_on(valuation.profiles[victim.id]).charging.fell
    return fell * valuation.figure(victim) * (-1 if victim.gang == situation.figure.gang else 1)
