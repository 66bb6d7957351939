"""The gang AI, making the mistakes that a new player makes."""

import math

from msgspec.structs import replace

from sim.ai.normal import NormalBot
from sim.ai.strategy import Strategy
from sim.ai.survey import Target
from sim.battle.dice import keyed
from sim.battle.state import Figure
from sim.battle.view import View
from sim.content.personalities import Weights

# Nobody overlooks what is this near, and anything this far is overlooked half the time.
_UNDER_ITS_NOSE_CM = 8.0
_FAR_CM = 24.0


class EasyBot(NormalBot):
    """It overlooks things, makes light of danger, and moves its figures in the roster's order."""

    def weights(self, view: View) -> Weights:
        own = super().weights(view)
        return replace(
            own,
            danger=own.danger * 0.25,
            radiation=own.radiation * 0.4,
            loot=own.loot * 0.3,
            care=own.care * 0.4,
            scan=own.scan * 0.4,
            # It wants what is near, and takes no notice of the score.
            patience=own.patience * 0.6,
            temper=0,
            caution=0,
        )

    def order(self, strategy: Strategy) -> list[Figure]:
        return strategy.roster_order()[:1]

    def overlooked(self, view: View, figure: Figure) -> set[str]:
        """Much the same things all through an activation, and others in the next turn."""
        state = view.state
        things: list[Target] = [*state.figures.values(), *state.places.values()]
        return {
            thing.id
            for thing in [*things, *state.discs.values(), *state.caches.values()]
            if keyed(state.turn, figure.id, str(thing.at)) % 100
            < 100 * _chance_to_miss(figure, thing)
        }


def _chance_to_miss(figure: Figure, thing: Target) -> float:
    beyond_cm = math.dist(thing.at, figure.at) - _UNDER_ITS_NOSE_CM
    return min(1.0, beyond_cm / (_FAR_CM - _UNDER_ITS_NOSE_CM)) / 2
