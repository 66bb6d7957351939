"""Who could walk up and attack a figure, by the AI's own threat model, and with what chance."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from sim.ai.evaluation.notice import minds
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
    #: The victim's. With several, `fell` is the share of them that it would lose on average.
    wounds: int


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
    for enemy, shot, start in zip(enemies, *_best_shots(state, enemies, figure), strict=True):
        threat = threat_of(state, enemy)
        if in_contact(state, figure, enemy):
            blow = threat.fighting(own)
        else:
            blow = float(threat.charging_over(own, ties.read(threat.walks_cm))[0])
        heeds = not enemy.wild or minds(state, enemy, figure, np.array(gap_cm(figure, enemy)))
        if heeds and (fell := max(shot, blow)) > _WORTH_SHOWING:
            shoots_from = start if shot > blow else None
            later, wounds = not enemy.ready, figure.wounds
            attacks.append(Attack(enemy.id, enemy.base, shoots_from, fell, later, wounds))
    return tuple(sorted(attacks, key=lambda attack: -attack.fell))


def is_near(attacks: tuple[Attack, ...]) -> bool:
    return any(attack.fell >= NEAR for attack in attacks)


def _within_reach(state: State, figure: Figure, slack_cm: float) -> list[Figure]:
    def reach_cm(enemy: Figure) -> float:
        profile = Profile.of(state, enemy)
        return slack_cm + profile.stride_cm + profile.range_cm

    return [e for e in _yet_to_act(state, figure) if gap_cm(figure, e) <= reach_cm(e)]


def _best_shots(
    state: State, enemies: list[Figure], figure: Figure
) -> tuple[list[float], list[Point]]:
    """Return each one's best chance to fell, and where from. All are asked about in one pass."""
    own, profiles = Profile.of(state, figure), [Profile.of(state, enemy) for enemy in enemies]
    spots = [_firing_spots(state, enemy, threat_of(state, enemy)) for enemy in enemies]
    whose = np.repeat(np.arange(len(enemies)), [len(left_ap) for _, left_ap in spots])
    at, levels = (np.concatenate([bases[n] for bases, _ in spots]) for n in (0, 2))
    radii, ranges_cm = np.array([(p.figure.radius, p.range_cm) for p in profiles])[whose].T
    gaps_cm = lengths(at - figure.at) - radii - figure.radius
    cover = np.full(len(at), int(Cover.HIDDEN))
    in_range = (gaps_cm <= ranges_cm + EPSILON) & (not engaged(state, figure))
    for radius in set(radii[in_range].tolist()):
        rows = in_range & (radii == radius)
        cover[rows] = Sight.of(state).covers(Bases(at[rows], radius, levels[rows]), figure.bases)
    fire, chances, starts = lines(own.limits, gaps_cm, cover), [], []
    for number, (profile, (bases, left_ap)) in enumerate(zip(profiles, spots, strict=True)):
        fells = profile.shots_at(own).fells[left_ap, fire[whose == number]]
        chances.append(float(fells.max()))
        starts.append(rounded(bases.at[fells.argmax()]))
    return chances, starts
