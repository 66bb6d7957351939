"""Who could walk up and attack a figure, by the AI's own threat model, and with what chance."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from sim.ai.evaluation.profiles import Profile
from sim.ai.evaluation.threats import Threat, usual_chart
from sim.ai.navigation.sight_lines import lines
from sim.battle.rules.contact import engaged, gap_cm, in_contact
from sim.battle.rules.sight import Cover, Sight
from sim.battle.state import Figure, State
from sim.geometry.shapes import EPSILON, Circle, Indices, Point, lengths, rounded
from sim.geometry.sight import Bases

# Between the spots that an enemy is tried in. It is closer than the nodes, so all are.
_SPACING_CM = 2.0
#: An enemy that has this chance to fell a figure is near to it.
NEAR = 0.1
_WORTH_SHOWING = 0.005


class Attack(NamedTuple):
    """The best that an enemy could do with its next activation."""

    enemy: str
    base: Circle
    #: Where it would shoot from; None for a charge.
    start: Point | None
    fell: float
    next_turn: bool


def threat_of(state: State, enemy: Figure) -> Threat:
    ap = enemy.ap if enemy.ready else enemy.allowance - enemy.pinned_ap
    return Threat.of(state, enemy, Profile.of(state, enemy), max(0, ap), _SPACING_CM)


def _yet_to_act(state: State, figure: Figure) -> list[Figure]:
    """Return the enemies that have an activation to come, in this turn or the next."""
    more_turns = state.turn < state.setup.last_turn
    enemies = (enemy for enemy in state.enemies(figure) if enemy.ready or more_turns)
    return [enemy for enemy in enemies if not state.gangs[enemy.gang].withdrawn]


def _firing_spots(state: State, enemy: Figure, threat: Threat) -> tuple[Bases, Indices]:
    """Return where it stands and where it could walk to shoot, and the AP left at each."""
    lattice, (posts, left_ap) = usual_chart(state, enemy).lattice, threat.posts
    at = np.concatenate([[enemy.at], lattice.points[posts]])
    levels = np.concatenate([np.array([enemy.level], dtype=object), lattice.levels[posts]])
    return Bases(at, enemy.radius, levels), np.r_[threat.ap, left_ap]


def warming_up(state: State, figure: Figure) -> Iterator[Figure]:
    """Work out, an enemy at a time, all that does not depend on where the figure goes."""
    own = Profile.of(state, figure)
    for enemy in _within_reach(state, figure, figure.ap * own.step_cm):
        _firing_spots(state, enemy, threat_of(state, enemy))
        Profile.of(state, enemy).shots_at(own)
        yield enemy


def attacks_on(state: State, figure: Figure) -> tuple[Attack, ...]:
    """Return them, the likeliest to fell first. Other figures are taken to be in nobody's way."""
    if not (enemies := _within_reach(state, figure, 0)):
        return ()
    own = Profile.of(state, figure)
    ties = usual_chart(state, figure).lattice.anchors(np.array([figure.at]), figure.level)
    attacks = []
    for enemy in enemies:
        threat = threat_of(state, enemy)
        if in_contact(state, figure, enemy):
            fell, start = threat.fighting(own), None
        else:
            charge = float(threat.charging_over(own, ties.read(threat.walks_cm))[0])
            fell, start = _best_shot(state, enemy, threat, figure)
            fell, start = (fell, start) if fell > charge else (charge, None)
        if fell > _WORTH_SHOWING:
            attacks.append(Attack(enemy.id, enemy.base, start, fell, not enemy.ready))
    return tuple(sorted(attacks, key=lambda attack: -attack.fell))


def is_near(attacks: tuple[Attack, ...]) -> bool:
    return any(attack.fell >= NEAR for attack in attacks)


def _within_reach(state: State, figure: Figure, slack_cm: float) -> list[Figure]:
    def reach_cm(enemy: Figure) -> float:
        profile = Profile.of(state, enemy)
        return slack_cm + profile.stride_cm + profile.range_cm

    return [e for e in _yet_to_act(state, figure) if gap_cm(figure, e) <= reach_cm(e)]


def _best_shot(
    state: State, enemy: Figure, threat: Threat, figure: Figure
) -> tuple[float, Point | None]:
    theirs = Profile.of(state, enemy)
    if not theirs.range_cm or engaged(state, figure):
        return 0.0, None
    spots, left_ap = _firing_spots(state, enemy, threat)
    gaps_cm = lengths(spots.at - figure.at) - enemy.radius - figure.radius
    cover = np.full(len(gaps_cm), int(Cover.HIDDEN))
    if (near := gaps_cm <= theirs.range_cm + EPSILON).any():
        shooters = Bases(spots.at[near], spots.radius, spots.levels[near])
        cover[near] = Sight.of(state).covers(shooters, figure.bases)
    table = theirs.shots_at(Profile.of(state, figure)).fells
    fells = table[left_ap, lines(theirs.limits, gaps_cm, cover)]
    return float(fells.max()), rounded(spots.at[fells.argmax()])
