"""Each enemy's best reply, and what follows from it for the whole gang."""

import math
from typing import NamedTuple

import numpy as np

from sim.ai.evaluation.outlook import Outlook
from sim.ai.evaluation.threats import Threat
from sim.ai.evaluation.valuation import Valuation
from sim.battle.rules import caches, radiation
from sim.battle.state import Cache, Figure
from sim.geometry.shapes import Floats

# A real path is a little shorter than the way by the lattice.
_SHORTCUT_AP = 0.2


class Reply(NamedTuple):
    """Something that a figure could do with its next activation."""

    points: float
    #: The id of the figure that it would attack, or of the cache that it would take.
    about: str
    chance: float


class Foresight(Outlook):
    """It knows that an enemy has one activation, and will spend it on whatever hurts most."""

    spacing_cm = 4.5

    def __init__(self, valuation: Valuation) -> None:
        super().__init__(valuation)
        self._replies: dict[Threat, list[Reply]] = {}

    def replies(self, figure: Figure, threat: Threat | None = None) -> list[Reply]:
        """Return those of a figure of either side, best first."""
        threat = threat or self.threat(figure)
        if threat not in self._replies:
            targets = self.enemies if figure.gang == self.valuation.gang else self.gang
            found = [self._attack(figure, threat, target) for target in targets]
            found += [self._dig(figure, threat, cache) for cache in caches.lying(self.state)]
            self._replies[threat] = sorted((r for r in found if r.points > 0), reverse=True)
        return self._replies[threat]

    def best_reply(self, enemy: Figure, but: Figure, threat: Threat | None = None) -> float:
        """Return the points of its best reply that leaves one figure alone."""
        return next((r.points for r in self.replies(enemy, threat) if r.about != but.id), 0.0)

    def peril(self, enemy: Figure, figure: Figure, fells: Floats) -> Floats:
        """An attack on this figure costs the gang only what it adds to the enemy's next best."""
        forgone = self.weights.distracted * self.best_reply(enemy, figure)
        more = fells - forgone / max(1, self.valuation.figure(figure))
        return self.likelihood(enemy) * np.maximum(more, self.weights.spite * fells)

    def activation(self, enemy: Figure, figure: Figure) -> float:
        spared = self.likelihood(enemy) * self.best_reply(enemy, figure)
        return super().activation(enemy, figure) + self.weights.reply * spared

    def pin(self, enemy: Figure, figure: Figure) -> float:
        """A pin may leave an enemy too few AP for its shot, or for its cache."""
        if not (usual := super().pin(enemy, figure)):
            return 0.0
        pinned = self.threat_with(enemy, self.threat(enemy).ap - self.state.rules.shooting.pin_ap)
        spared = self.best_reply(enemy, figure) - self.best_reply(enemy, figure, pinned)
        return usual + self.weights.attack * self.weights.reply * self.likelihood(enemy) * spared

    def race(self, cache: Cache) -> float:
        """An enemy that has another cache to go for loses less by being beaten to this one."""
        chances = [0.0]
        for enemy in self.enemies:
            digs = [reply for reply in self.replies(enemy) if reply.about in self.state.caches]
            wanted = sum(reply.chance for reply in digs if reply.about == cache.id)
            chances.append(self.likelihood(enemy) * wanted / max(1, len(digs)))
        return self.weights.race * max(chances)

    def forestalls(self, about: str, figure: Figure) -> str | None:
        for enemy in (enemy for enemy in self.enemies if enemy.ready):
            for reply in self.replies(enemy)[:1]:
                if about == enemy.id and reply.about != figure.id:
                    return reply.about
                if about == reply.about and about in self.state.caches:
                    return enemy.id
        return None

    def at_stake(self, figure: Figure) -> float:
        """It also stands to lose a cache that an enemy can reach."""
        races = (
            reply.points * self.race(self.state.caches[reply.about])
            for reply in self.replies(figure)
            if reply.about in self.state.caches
        )
        return super().at_stake(figure) + max(races, default=0.0)

    def _attack(self, figure: Figure, threat: Threat, target: Figure) -> Reply:
        chance = self.fells(figure, target, threat)
        return Reply(chance and chance * self.valuation.figure(target), target.id, chance)

    def _dig(self, figure: Figure, threat: Threat, cache: Cache) -> Reply:
        state, profile = self.state, self.valuation.profiles[figure.id]
        spare_ap = threat.ap - caches.dig_ap(state, figure.gang, cache)
        reach_cm = spare_ap * profile.step_cm + figure.radius + state.rules.set_up.marker_cm
        if not profile.uses_kit or math.dist(figure.at, cache.at) > reach_cm:
            return Reply(0, cache.id, 0)
        walk_cm = float(self.chart.entrance(cache).read(threat.walks_cm)[0])
        spare_ap -= math.ceil(min(walk_cm / profile.step_cm - _SHORTCUT_AP, threat.ap + 1))
        chance = float(spare_ap >= 0)
        if (disc := state.discs.get(cache.disc or "")) and not radiation.protection(state, figure):
            lost_ap = state.rules.radiation.dose_ap + radiation.shock_ap(state, figure, disc)
            chance *= 1 - radiation.hot_chance(state, disc) * (spare_ap < lost_ap)
        return Reply(chance * self.valuation.taking(cache), cache.id, chance)
