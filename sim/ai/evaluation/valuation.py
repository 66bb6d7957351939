"""What figures, caches and doses are worth to one gang in one position, in victory points."""

import math
from functools import cached_property

from sim.ai.evaluation import objectives
from sim.ai.evaluation.kit import KitValues
from sim.ai.evaluation.profiles import Profile
from sim.ai.evaluation.win_chance import Forecast, Standing, forecast, logistic, standing_of
from sim.ai.memo import Memo
from sim.battle.rules import kit, radiation, scavenging, scoring
from sim.battle.rules.objectives import escape_points
from sim.battle.state import Cache, Disc, Figure, State
from sim.content.personalities import Weights

# Boldness is read off the curve of the win chance, for a gamble of this many points either way:
# about what a turn of bold play puts at stake.
_USUAL_GAMBLE = 45.0
# Past these odds a battle is as good as decided, and a gang plays on as if it were not quite.
_SUREST_LOG_ODDS = 2.5
_BOLDEST = 3.0
_USUAL_ALLOWANCE = 6
_FORBIDDEN = 1000.0
_STRAY = 0.2

_KIT_VALUES: Memo[tuple[State, KitValues]] = Memo(8)
_SEARCHES: Memo[float] = Memo(256)


class Valuation:
    def __init__(self, state: State, gang: str, weights: Weights) -> None:
        self.state = state
        self.gang = gang
        self.weights = weights
        #: Whole turns after this one.
        self.turns_left = state.setup.last_turn - state.turn
        self.profiles = {f.id: Profile.of(state, f) for f in state.figures.values() if f.alive}
        # The state is kept with them, so that no other set-up can come to have its id.
        self.kit = _KIT_VALUES.get(
            (id(state.setup), weights), lambda: (state, KitValues(state.rules, weights))
        )[1]
        self.cache_points = scoring.cache_points(state)
        self._carriers = [cache.carrier for cache in state.caches.values()]
        #: What a cache that is taken now is worth, since it must then be kept to the end.
        self.cache = self.cache_points * weights.cache_kept**self.turns_left
        self._figures: dict[str, float] = {}

    @cached_property
    def lead(self) -> int:
        scores = {gang: each.score for gang, each in self._standing.features.items()}
        return int(scores.pop(self.gang, 0) - max(scores.values()))

    @cached_property
    def forecast(self) -> Forecast:
        return forecast(self._standing, self.gang)

    @cached_property
    def _standing(self) -> Standing:
        return standing_of(self.state, self.profiles)

    @cached_property
    def boldness(self) -> float:
        """What a gain does to its chance to win, over what a loss does: above 1 when behind."""
        if not self.weights.temper:
            return 1.0
        now = max(-_SUREST_LOG_ODDS, min(_SUREST_LOG_ODDS, self.forecast.log_odds))
        gamble = _USUAL_GAMBLE / self.forecast.spread
        gain, loss = logistic(now + gamble) - logistic(now), logistic(now) - logistic(now - gamble)
        return float(max(1 / _BOLDEST, min(_BOLDEST, (gain / loss) ** self.weights.temper)))

    @cached_property
    def turns_worth(self) -> float:
        """The turns that are left, each counted more for what is still to be fought over."""
        state = self.state
        open_to_all = sum(c is None or state.figures[c].alive for c in self._carriers)
        points = open_to_all * self.cache_points + objectives.open_points(state)
        return self.turns_left * (1 + self.weights.contest * points / 100)

    def figure(self, figure: Figure) -> float:
        """Return the swing if it is felled: its points, its load, its kit and its future."""
        if figure.id not in self._figures:
            state, weights = self.state, self.weights
            self._figures[figure.id] = (
                scoring.felling_points(state, figure)
                + weights.load * self.cache * self._carriers.count(figure.id)
                + weights.spoils * self.spoils(figure) * (self.turns_left > 0)
                + self.future(figure) * self._concern(figure)
                + escape_points(state, figure.gang) * (not figure.wild)
                + weights.objectives * objectives.stake(state, weights, figure)
            )
        return self._figures[figure.id]

    def _concern(self, figure: Figure) -> float:
        """Return how much of what it will do is this gang's affair. A creature's may be none."""
        if not figure.wild or self.state.setup.scenario.mission:
            return 1.0
        quarry = self.state.figures.get(figure.quarry or "")
        return _STRAY if quarry is None else float(quarry.gang == self.gang)

    def taking(self, cache: Cache) -> float:
        """Return what it is worth to dig up a cache, or pick one up."""
        return self.cache + scoring.digging_points(self.state, cache)

    def future(self, figure: Figure) -> float:
        """Return what it will do in the turns that are left."""
        body = self.weights.body * figure.allowance / _USUAL_ALLOWANCE
        return (body + self.kit.own(self.profiles[figure.id])) * self.turns_worth

    def carried(self, figure: Figure) -> int:
        """Return what the caches that it carries score."""
        return self.cache_points * self._carriers.count(figure.id)

    def spoils(self, body: Figure) -> float:
        """Return the swing if an enemy loots it: they gain what survives, and its finds go."""
        costs = sum([scoring.kind_points(self.state, item.kind) for item in body.items])
        return costs * self.survives_looting + self.finds(body)

    def finds(self, figure: Figure) -> float:
        """Return what its kit scores for its own gang."""
        return sum([scoring.item_points(self.state, item, figure.gang) for item in figure.items])

    @cached_property
    def survives_looting(self) -> float:
        rules = self.state.rules
        faces = range(1, rules.scavenging.ruin_die + 1)
        return sum(scavenging.survives_looting(rules, roll) for roll in faces) / len(faces)

    def search(self, figure: Figure) -> float:
        """Return what a search by a figure scores on average."""
        if not (profile := self.profiles[figure.id]).uses_kit:
            return 0.0
        return _SEARCHES.get(profile, lambda: scoring.search_points(self.state, figure))

    def lost_ap(self, figure: Figure, allowance: int) -> float:
        """Return the worth of one more AP in every turn left, to a figure with that allowance."""
        scarcity = figure.normal_allowance / max(1, allowance)
        return self.weights.lost_ap * scarcity * self.turns_worth

    def dose(self, figure: Figure, earlier: int = 0) -> float:
        """Return the harm of a dose that nothing keeps out, after so many `earlier` ones."""
        state, weights, loss = self.state, self.weights, self.state.rules.radiation.dose_ap
        if (allowance := figure.allowance - loss * (earlier + 1)) <= 0:
            return 2 * self.figure(figure)
        harm = weights.ap + loss * self.lost_ap(figure, allowance)
        if not figure.irradiated and not earlier:
            harm += weights.shaky_aim * self.kit.own(self.profiles[figure.id]) * self.turns_worth
        before, after = (
            scoring.sickness_points(state, figure, loss * (earlier + n)) for n in (0, 1)
        )
        curable = self.turns_left and kit.doses(state, figure)
        return harm + (after - before) * (weights.curable if curable else 1)

    def if_hot(self, figure: Figure, disc: Disc) -> float:
        """Return the harm of touching a disc in this turn, if it is known for a hotspot."""
        protection = radiation.protection(self.state, figure)
        if not self.weights.steps_on_discs:
            return _FORBIDDEN
        if disc.id in figure.exposed_to or protection in radiation.LASTING:
            return 0.0
        # Protection that runs out is worth keeping, though far less than a dose is worth avoiding.
        share = self.weights.resistance if protection else 1.0
        return self.weights.radiation * share * self.dose(figure)

    def stepping_on(self, figure: Figure, disc: Disc, ap: float = math.inf) -> float:
        """Return the harm to expect from a disc, for a figure that gets to its rim with some AP."""
        state, weights = self.state, self.weights
        if not (hot := radiation.hot_chance(state, disc)):
            return 0.0
        shock_ap = radiation.shock_ap(state, figure, disc)
        harm = self.if_hot(figure, disc) + weights.ap * min(ap, shock_ap)
        if shock_ap and ap - shock_ap - state.rules.radiation.dose_ap < 1 and self.turns_left:
            # With no AP left to step out, it takes a second dose when the next turn begins.
            harm += weights.radiation * self.dose(figure, earlier=1)
        return hot * harm
