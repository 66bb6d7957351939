"""The gang's plan: who scavenges and who covers, whom to close on, who acts first, when to go.

It is worked out afresh from the position, so it survives a save and never goes stale.
"""

import math
from collections.abc import Sequence
from functools import cached_property
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from sim.ai import objectives
from sim.ai.errands import Errand
from sim.ai.survey import Survey
from sim.ai.worth import Worth
from sim.battle.rules import caches, kit, movement, scoring
from sim.battle.rules.contact import gap_cm
from sim.battle.state import Figure
from sim.geometry.shapes import Floats

# What is left of a prize that a friend is better placed for, or that an enemy will reach first.
_FRIENDS_CLAIM = 0.3
_ENEMYS_CLAIM = 0.6
_HEAD_START_CM = 10
_OPEN_TO_ALL = ("search", "dig", "loot", "finish", "scan", "seize")
# A gun with this much still to do halves its bearer's bid for an errand.
_TOO_GOOD_TO_SCAVENGE = 60.0
# Standard deviations, in points: of what a turn does to a lead, and of a search for its mean.
_TURNS_SWING = 12.0
_SEARCHS_SWING = 1.8
# Likewise, of what a turn does to one cache, for its worth.
_CACHES_SWING = 0.4
# Leaving cannot be undone, so it must be clearly the better chance.
_CLEARLY_BETTER = 0.03


class Claims(NamedTuple):
    #: How much of each errand is one figure's.
    shares: Floats
    #: From the figure to each.
    walks_cm: Floats
    #: False if friends are better placed for them all, which leaves this one to cover them.
    scavenges: bool


class Strategy:
    def __init__(self, worth: Worth) -> None:
        self._worth = worth
        self._state = worth.state
        self._gang = [f for f in worth.state.members(worth.gang) if f.standing]
        self._enemies = self._state.enemies(self._gang[0])

    def order(self) -> list[Figure]:
        """Those in the fray first; then scanners, to clear the way; then the furthest from harm."""

        def urgency(figure: Figure) -> tuple[int, float]:
            if stake := self._stake(figure):
                return 2, stake
            nearest_cm = min((gap_cm(figure, enemy) for enemy in self._enemies), default=0.0)
            return int(kit.has_detector(self._state, figure)), nearest_cm

        ready = [figure for figure in self._gang if figure.ready]
        return sorted(ready, key=urgency, reverse=True) if len(ready) > 1 else ready

    def roster_order(self) -> list[Figure]:
        roster = list(self._state.setup.side(self._worth.gang).profiles)
        return sorted((f for f in self._gang if f.ready), key=lambda f: roster.index(f.id))

    @cached_property
    def focus(self) -> str | None:
        """The id of the enemy that is worth most for how near the gang's guns are to it."""

        def appeal(enemy: Figure) -> float:
            nearness = (1 / (1 + gap_cm(friend, enemy) / 30) for friend in self._gang)
            return self._worth.figure(enemy) * sum(nearness)

        return max(self._enemies, key=appeal).id if self._enemies else None

    @cached_property
    def leaving(self) -> bool:
        """Whether the gang is likelier to win by taking what it has off the table."""
        worth, state = self._worth, self._state
        if worth.lead <= state.rules.scoring.last_standing or not self._enemies:
            return False
        if objectives.in_play(state) or not worth.weights.caution:
            return False
        turns = max(self._turns_from_home(figure) for figure in self._gang)
        if turns > worth.turns_left + 1:
            return False
        # Staying, each side gets its share of what is left. Leaving, the enemy gets it all.
        unsearched = sum(not place.searched for place in state.places.values())
        search = max(map(worth.search, self._enemies))
        luck = _SEARCHS_SWING * search * math.sqrt(unsearched)
        cache, lying = scoring.cache_points(state), len(caches.lying(state))
        swing = math.hypot(_TURNS_SWING, _CACHES_SWING * cache * math.sqrt(len(state.caches)))
        outnumbered = len(self._enemies) / len(self._gang)
        stay = _chance(worth.lead, swing * outnumbered**0.5, worth.turns_left + 1, luck)
        lead = worth.lead - state.rules.scoring.last_standing - unsearched * search
        lead -= lying * cache
        fallen = (f for f in state.members(worth.gang) if f.status in ("down", "dead"))
        lead -= sum(map(worth.spoils, fallen)) * min(1.0, turns / 2)
        return _chance(lead, swing, max(0.0, turns - 1), luck) > stay + _CLEARLY_BETTER

    def claims(self, survey: Survey, figure: Figure, errands: Sequence[Errand]) -> Claims:
        """The gang shares out the errands, best bid first."""
        state, worth = self._state, self._worth
        gang = [figure, *(f for f in self._gang if f.id != figure.id and not f.panicked)]
        everyone = gang + self._enemies
        if not errands:
            return Claims(np.ones(0), np.ones(0), scavenges=False)
        fields = np.array([survey.distances_cm(e.target) for e in errands if e.target])
        walks_cm = survey.anchors(everyone).read(fields)
        detectors = np.array([kit.has_detector(state, other) for other in everyone])
        hands = np.array([kit.uses_kit(state, other) for other in everyone])
        for row, errand in enumerate(errands):
            able = detectors if errand.aim == "scan" else hands | (errand.aim == "finish")
            walks_cm[row, 1:][~able[1:] | (errand.aim not in _OPEN_TO_ALL)] = np.inf

        theirs_cm = walks_cm[:, len(gang) :].min(axis=1, initial=np.inf)
        shares = np.where(theirs_cm < walks_cm[:, 0] - _HEAD_START_CM, _ENEMYS_CLAIM, 1.0)
        turns = walks_cm[:, : len(gang)] / [self._stride_cm(friend) for friend in gang]
        bids = (shares * [e.points for e in errands])[:, None] * worth.weights.patience**turns
        bids *= np.isfinite(turns)
        bids /= [1 + worth.kit(friend) / _TOO_GOOD_TO_SCAVENGE for friend in gang]
        searches = [errand.aim == "search" for errand in errands]
        bids[searches] *= [worth.search(f) / (worth.search(figure) or 1) for f in gang]
        scavenges = False
        while bids.max() > 0:
            row, column = divmod(int(bids.argmax()), len(gang))
            # A cache is so rich that even a small share would draw the whole gang to it.
            left = _FRIENDS_CLAIM ** (2 if errands[row].aim == "dig" else 1)
            shares[row] *= left if column else 1
            scavenges |= column == 0
            bids[row, :] = bids[:, column] = 0
        return Claims(shares, walks_cm[:, 0], scavenges)

    def _stake(self, figure: Figure) -> float:
        """Roughly what it stands to lose by waiting: its own skin, and a shot that may go."""
        worth, stake = self._worth, 0.0
        for enemy in self._enemies:
            if enemy.ready:
                apart_cm = gap_cm(figure, enemy)
                theirs = worth.menace(enemy, apart_cm) * worth.figure(figure)
                ours = worth.menace(figure, apart_cm) * worth.figure(enemy)
                stake = max(stake, theirs + ours)
        return stake

    def _stride_cm(self, figure: Figure) -> float:
        return max(1, figure.allowance) * movement.cm_per_ap(self._state, figure)

    def _turns_from_home(self, figure: Figure) -> float:
        """Counting this one, and the AP to leave."""
        state, survey = self._state, Survey(self._state, figure)
        home_cm = float(survey.anchors([figure]).read(survey.home_cm())[0])
        ap = home_cm / movement.cm_per_ap(state, figure) + state.rules.ap.leave
        return float(1 + np.ceil(max(0.0, ap - figure.ap) / max(1, figure.allowance)))


def _chance(lead: float, swing: float, turns: float, luck: float) -> float:
    """That a lead lasts."""
    return NormalDist(0, math.sqrt(swing**2 * turns + luck**2) + 0.1).cdf(lead)
