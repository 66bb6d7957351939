"""Where to add a hiding place, and where to deploy."""

from functools import partial

import numpy as np

from sim.ai.bot import Decision
from sim.ai.memo import Memo
from sim.ai.survey import Survey, Target
from sim.battle.apply import apply
from sim.battle.commands import AddHidingPlace, Deploy
from sim.battle.reasons import Reason
from sim.battle.rules import set_up
from sim.battle.rules.kit import has_detector, uses_kit
from sim.battle.rules.sight import Sight
from sim.battle.state import Figure, State
from sim.content.layout import home_zone
from sim.geometry.lattice import Anchors, lattice_of
from sim.geometry.shapes import Floats, as_array, holds, inside, lengths, rounded
from sim.geometry.sight import Bases

_MOST_SPOTS = 250
_FAR_CM = 1000.0
# What each of these is worth, in centimetres of walking.
_SEEN_CM = 25.0
_BUNCHED_CM = 6.0
_CLAIMED_CM = 20.0
_GRENADE_SPREAD_CM = 6.0

_ZONES: Memo[tuple[Floats, Anchors, Floats]] = Memo(16)


def add_hiding_place(state: State, gang: str) -> Decision:
    """Near its own home zone by foot, and far from every other."""
    lattice = lattice_of(state.table, state.rules.table.base_cm / 2)
    weights = lattice.weights_on_foot(state.rules.table.rough_factor)
    spots = _thinned(set_up.marker_spots(state), 2 * _MOST_SPOTS)
    anchors, walks_cm = lattice.anchors(spots, None), {}
    for side in state.setup.sides:
        home = holds(home_zone(state.setup.map, side.zone), lattice.points)
        from_home = lattice.costs_from(np.where(home, 0.0, np.inf), weights)
        walks_cm[side.id] = np.minimum(anchors.read(from_home), _FAR_CM)
    ours = walks_cm.pop(gang)
    theirs = np.min(list(walks_cm.values()), axis=0)
    return Decision(AddHidingPlace(rounded(spots[(theirs - 2 * ours).argmax()])), Reason("hide"))


def deploy(state: State, gang: str) -> Decision:
    """Out of sight and spread out, each figure nearest to a prize that no friend has claimed."""
    profiles = state.setup.side(gang).profiles
    firsts = {state.setup.base_cm(profiles[key]): key for key in reversed(state.reserves(gang))}
    room = {key: set_up.deployment_spots(state, gang, key) for key in firsts.values()}
    # Big bases first, while there is room for them.
    figure_id = max(
        (key for key, spots in room.items() if len(spots)),
        key=lambda key: state.setup.base_cm(profiles[key]),
    )
    friends, deployed = state.members(gang), state.copy()
    apply(deployed, set_up.deployment(state, gang, Deploy(figure_id, rounded(room[figure_id][0]))))
    figure = deployed.figures[figure_id]
    zones = tuple(side.zone for side in state.setup.sides)
    key = (
        state.table,
        state.setup.side(gang).zone,
        zones,
        figure.radius,
        state.setup.layout.deploy_cm,
    )
    spots, anchors, seen = _ZONES.get(key, partial(_survey_zone, state, figure))

    prizes = _prizes(deployed, figure)
    walks_cm = _walks_cm(deployed, figure, friends, prizes, anchors)
    costs_cm = walks_cm.min(axis=0, initial=_FAR_CM) + _SEEN_CM * seen
    apart_cm = lengths(spots[:, None] - as_array(friend.at for friend in friends))
    costs_cm += _BUNCHED_CM * (apart_cm < _GRENADE_SPREAD_CM).sum(axis=1)
    costs_cm[inside(set_up.in_the_way_of_deploying(state, figure.radius), spots).any(axis=1)] = (
        np.inf
    )
    best = int(costs_cm.argmin())
    at = rounded(spots[best] if costs_cm[best] < np.inf else room[figure_id][0])
    prize = prizes[int(walks_cm[:, best].argmin())].id if prizes else None
    return Decision(Deploy(figure_id, at), Reason("deploy", prize, at=at))


def _survey_zone(state: State, figure: Figure) -> tuple[Floats, Anchors, Floats]:
    """Spots in its home zone, with their ties to the lattice and how much each is seen."""
    zone = state.setup.side(figure.gang).zone
    spots = _thinned(state.setup.layout.deployment_spots(zone, figure.radius), _MOST_SPOTS)
    anchors = lattice_of(state.table, figure.radius).anchors(spots, None)
    return spots, anchors, _seen_share(state, figure, spots)


def _thinned(spots: Floats, most: int) -> Floats:
    return spots[np.linspace(0, len(spots) - 1, min(most, len(spots)), dtype=np.intp)]


def _prizes(state: State, figure: Figure) -> list[Target]:
    if not uses_kit(state, figure) and (enemies := state.enemies(figure)):
        return [*enemies]
    discs: list[Target] = [*state.discs.values()] if has_detector(state, figure) else []
    return discs or [*state.prizes.values()] or [*state.caches.values(), *state.places.values()]


def _walks_cm(
    state: State, figure: Figure, friends: list[Figure], prizes: list[Target], spots: Anchors
) -> Floats:
    """To each prize (rows) from each spot, with more for a prize that a friend will go for."""
    if not prizes:
        return np.empty((0, len(spots.spots)))
    survey = Survey(state, figure)
    fields = np.array([survey.distances_cm(prize) for prize in prizes])
    claims = np.zeros(len(prizes))
    if friends:
        for walks_cm in survey.anchors(friends).read(fields).T:
            claims[(walks_cm + claims).argmin()] += _CLAIMED_CM
    return np.asarray(spots.read(fields) + claims[:, None])


def _seen_share(state: State, figure: Figure, spots: Floats) -> Floats:
    """From how much of the enemy's home zones each spot can be seen."""
    others = [side for side in state.setup.sides if state.hostile(figure.gang, side.id)]
    zones = [state.setup.layout.deployment_spots(side.zone, figure.radius) for side in others]
    ours = Bases.on_level(spots, figure.radius, None)
    lookouts = np.concatenate([_thinned(zone, 4) for zone in zones])
    seen = [Sight.of(state).sees(ours, Bases.one(rounded(at), figure.radius)) for at in lookouts]
    return np.asarray(np.sum(seen, axis=0) / max(1, len(seen)))
