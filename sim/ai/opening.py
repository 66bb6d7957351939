"""Where to add a hiding place, and where to deploy."""

import numpy as np

from sim.ai.survey import Survey, Target
from sim.battle.apply import apply
from sim.battle.commands import AddHidingPlace, Deploy
from sim.battle.rules import set_up
from sim.battle.rules.kit import has_detector
from sim.battle.state import Figure, State
from sim.content.layout import home_zone
from sim.geometry.lattice import lattice_of
from sim.geometry.shapes import Floats, as_array, holds, lengths, rounded
from sim.geometry.sight import Bases, in_sight

_MOST_SPOTS = 250
_FAR_CM = 1000.0
# What each of these is worth, in centimetres of walking.
_SEEN_CM = 25.0
_BUNCHED_CM = 6.0
_CLAIMED_CM = 20.0
_GRENADE_SPREAD_CM = 6.0


def add_hiding_place(state: State, gang: str) -> AddHidingPlace:
    """Near its own home zone by foot, and far from every other."""
    lattice = lattice_of(state.table, state.rules.table.base_cm / 2)
    weights = lattice.weights(state.rules.table.rough_factor, [np.inf] * len(lattice.hops))
    spots = _thinned(set_up.marker_spots(state), 4 * _MOST_SPOTS)
    anchors, walks_cm = lattice.anchors(spots, None), {}
    for side in state.setup.sides:
        home = holds(home_zone(state.setup.map, side.zone), lattice.points)
        from_home = lattice.costs_from(np.where(home, 0.0, np.inf), weights)
        walks_cm[side.id] = np.minimum(anchors.read(from_home), _FAR_CM)
    ours = walks_cm.pop(gang)
    theirs = np.min(list(walks_cm.values()), axis=0)
    return AddHidingPlace(rounded(spots[(theirs - 2 * ours).argmax()]))


def deploy(state: State, gang: str) -> Deploy:
    """Out of sight and spread out, each figure nearest to a prize that no friend has claimed."""
    room = {key: set_up.deployment_spots(state, gang, key) for key in state.reserves(gang)}
    profiles = state.setup.side(gang).profiles
    # Big bases first, while there is room for them.
    figure_id = max(
        (key for key, spots in room.items() if len(spots)),
        key=lambda key: state.setup.base_cm(profiles[key]),
    )
    spots = _thinned(room[figure_id], _MOST_SPOTS)
    friends = state.members(gang)
    deployed = state.copy()
    apply(deployed, set_up.deployment(state, gang, Deploy(figure_id, rounded(spots[0]))))
    figure = deployed.figures[figure_id]

    costs_cm = _to_nearest_prize(deployed, figure, friends, spots)
    costs_cm += _SEEN_CM * _seen_share(state, figure, spots)
    apart_cm = lengths(spots[:, None] - as_array(friend.at for friend in friends))
    costs_cm += _BUNCHED_CM * (apart_cm < _GRENADE_SPREAD_CM).sum(axis=1)
    return Deploy(figure_id, rounded(spots[costs_cm.argmin()]))


def _thinned(spots: Floats, most: int) -> Floats:
    return spots[np.linspace(0, len(spots) - 1, min(most, len(spots)), dtype=np.intp)]


def _to_nearest_prize(state: State, figure: Figure, friends: list[Figure], spots: Floats) -> Floats:
    prizes: list[Target] = [*state.discs.values()] if has_detector(state, figure) else []
    prizes = prizes or [*state.places.values()]
    if not prizes:
        return np.zeros(len(spots))
    survey = Survey(state, figure)
    fields = [survey.distances_cm(prize) for prize in prizes]
    claims = np.zeros(len(prizes))
    if friends:
        anchors = survey.anchors(friends)
        for walks_cm in np.array([anchors.read(field) for field in fields]).T:
            claims[(walks_cm + claims).argmin()] += _CLAIMED_CM
    anchors = survey.lattice.anchors(spots, None)
    walks_cm = np.array([anchors.read(field) for field in fields]) + claims[:, None]
    return np.asarray(walks_cm.min(axis=0, initial=_FAR_CM))


def _seen_share(state: State, figure: Figure, spots: Floats) -> Floats:
    """From how much of the enemy's home zones each spot can be seen."""
    others = [side for side in state.setup.sides if side.id != figure.gang]
    zones = [state.setup.layout.deployment_spots(side.zone, figure.radius) for side in others]
    ours = Bases.on_level(spots, figure.radius, None)
    lookouts = np.concatenate([_thinned(zone, 4) for zone in zones])
    seen = [in_sight(state.table, ours, Bases.one(rounded(at), figure.radius)) for at in lookouts]
    return np.asarray(np.sum(seen, axis=0) / max(1, len(seen)))
