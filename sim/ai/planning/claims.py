"""How a gang shares out its tasks. It is worked out afresh each time, so it never goes stale."""

from typing import NamedTuple

import numpy as np

from sim.ai.planning.situation import Situation
from sim.geometry.lattice import Anchors
from sim.geometry.shapes import Floats

_OPEN_TO_ALL = ("search", "dig", "loot", "finish", "scan", "seize")
# An enemy must be this many turns nearer to be likely to get there first.
_HEAD_START = 0.3
_NEVER = 1000.0


class Claims(NamedTuple):
    #: How much of each of a figure's journeys is its own.
    shares: Floats
    #: False if friends are better placed for them all, which leaves this one to cover them.
    scavenges: bool


def claims(situation: Situation) -> Claims:
    """Each task goes to the best bid: near, good at it, and not too good with a gun to spare."""
    figure, outlook = situation.figure, situation.outlook
    valuation, weights = situation.valuation, situation.weights
    shares = np.ones(len(situation.journeys))
    rows = [n for n, t in enumerate(situation.journeys) if t.later > 0 and t.aim in _OPEN_TO_ALL]
    if not rows:
        return Claims(shares, scavenges=False)
    tasks, profiles = [situation.journeys[row] for row in rows], valuation.profiles
    hands = (f for f in outlook.gang if profiles[f.id].uses_kit and not f.panicked)
    gang = [figure, *(friend for friend in hands if friend is not figure)]
    everyone = gang + [enemy for enemy in outlook.enemies if profiles[enemy.id].uses_kit]

    entrances = Anchors.joined(
        [outlook.chart.entrance(task.target) for task in tasks if task.target]
    )
    walks_cm = entrances.read(np.array([outlook.threat(each).walks_cm for each in everyone]))
    walks_cm[0] = situation.journeys_cm[rows]
    strides_cm, ready, detectors = np.array(
        [(profiles[f.id].stride_cm, f.ready, profiles[f.id].has_detector) for f in everyone]
    ).T[..., None]
    aims = np.array([task.aim for task in tasks])
    turns = np.minimum(walks_cm / strides_cm + 1 - ready, _NEVER)
    turns[(detectors == 0) & (aims == "scan")] = _NEVER

    theirs = turns[len(gang) :].min(axis=0, initial=_NEVER)
    own = np.where(theirs < turns[0] - _HEAD_START, weights.enemys_claim, 1.0)
    turns = turns[: len(gang)]
    bids = own * [task.later for task in tasks] * weights.patience**turns * (turns < _NEVER)
    bids /= [[1 + weights.covering * valuation.kit.own(profiles[friend.id])] for friend in gang]
    own_search = valuation.search(figure) or 1
    bids[:, aims == "search"] *= [[valuation.search(friend) / own_search] for friend in gang]
    scavenges = False
    for _ in gang:
        bidder, column = divmod(int(bids.argmax()), len(tasks))
        if bids[bidder, column] <= 0:
            break
        # A cache is so rich that even a small share would draw the whole gang to it.
        own[column] *= weights.friends_claim ** (1 + (tasks[column].aim == "dig")) if bidder else 1
        scavenges |= bidder == 0
        bids[bidder, :] = bids[:, column] = 0
    shares[rows] = own
    return Claims(shares, scavenges)
