"""The value of a position, as each gang's chance to win. Its weights are fitted to self-play."""

import math
import tomllib
from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

import msgspec

from sim.ai.evaluation import missions
from sim.ai.evaluation.profiles import Profile
from sim.battle.rules import caches, objectives, scoring
from sim.battle.setup import WILDS
from sim.battle.state import Figure, State
from sim.content.folders import ASSETS
from sim.geometry.shapes import Point

FITTED = ASSETS / "ai" / "win_chance.toml"

# Each so much further to go halves a gang's claim to something.
_CLAIM_CM = 12.0
# A bearer this near to an enemy is in half as much danger as one in contact.
_DANGER_CM = 30.0


class Features(NamedTuple):
    """Of one gang in one position. All but the score dwindle as the turns run out."""

    score: float
    figures: float
    #: Of their weapons, by their AP and toughness.
    strength: float
    #: Of their charges alone, and how hard they are to wound.
    fighting: float
    toughness: float
    #: Of those that have yet to act in this turn.
    ready_strength: float
    #: The points of every cache on the table, by the gang's share of all the strength.
    contest: float
    #: The points of the caches that it carries on the table; and the same, by the danger to them.
    carried: float
    exposed: float
    #: What is there for the taking, by the gang's claim to each.
    caches: float
    places: float
    objectives: float


class Stakes(NamedTuple):
    """What is still open in a position."""

    #: Counting what is left of this one.
    turns: float
    #: The points of the caches and objectives that are not safe yet.
    points: float


class Standing(NamedTuple):
    #: Of each gang that plays to score.
    features: dict[str, Features]
    stakes: Stakes


class Model(msgspec.Struct, frozen=True):
    #: What each of the `Features` adds to a gang's final score, in points.
    weights: dict[str, float]
    #: A lead of one spread makes the odds e to 1. Its square has these three parts.
    spread: float
    spread_a_turn: float
    spread_a_turn_a_point: float

    def spread_over(self, stakes: Stakes) -> float:
        """Return the part of the spread that comes from the turns left to play."""
        a_turn = math.hypot(self.spread_a_turn, self.spread_a_turn_a_point * stakes.points)
        return a_turn * math.sqrt(stakes.turns)


class Forecast(NamedTuple):
    """One gang's."""

    #: The log of the odds that it wins.
    log_odds: float
    #: The points that add 1 to that.
    spread: float

    @property
    def chance(self) -> float:
        return logistic(self.log_odds)


@cache
def fitted() -> Model:
    return msgspec.convert(tomllib.loads(FITTED.read_text(encoding="utf-8")), Model)


def logistic(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2


def forecast(standing: Standing, gang: str, model: Model | None = None) -> Forecast:
    model = model or fitted()
    spread = math.hypot(model.spread, model.spread_over(standing.stakes))
    values = {
        each: sum(model.weights[name] * x for name, x in features._asdict().items()) / spread
        for each, features in standing.features.items()
    }
    own, best = values.pop(gang, 0.0), max(values.values())
    others = best + math.log(sum(math.exp(value - best) for value in values.values()))
    return Forecast(own - others, spread)


def standing_of(state: State, profiles: Mapping[str, Profile] | None = None) -> Standing:
    """It uses nothing that a view lacks. `profiles` saves time, where they are at hand."""
    standing = [f for f in state.figures.values() if f.standing and f.gang in state.setup.rivals]
    profiles = profiles or {figure.id: Profile.of(state, figure) for figure in standing}
    gangs = {gang: [f for f in standing if f.gang == gang] for gang in state.setup.rivals}
    hands = {g: [f.at for f in gangs[g] if profiles[f.id].uses_kit] for g in gangs}
    strength = {f.id: _strength(profiles[f.id]) * (1 - f.panicked / 2) for f in standing}
    this_turn = sum(figure.ready for figure in standing) / max(1, len(standing))
    contested = sum(map(bool, gangs.values())) > 1
    turns = this_turn + max(0, state.setup.last_turn - state.turn) * contested
    if state.setup.scenario.mission:
        return _of_a_mission(state, gangs, this_turn + max(0, state.setup.last_turn - state.turn))
    long, soon = math.sqrt(turns), min(1.0, turns / 2)

    cache_points, lying = scoring.cache_points(state), caches.lying(state)
    loads = dict.fromkeys(strength, 0)
    for each in state.caches.values():
        if each.carrier in loads:
            loads[each.carrier] += cache_points
    at_stake = cache_points * len(lying) + sum(loads.values())
    cache_claims = _claims(hands, ((each.at, cache_points) for each in lying))
    place_claims = _claims(hands, ((p.at, 1) for p in state.places.values() if not p.searched))
    sites = list(_objectives(state, turns))
    site_claims = _claims({gang: [f.at for f in gangs[gang]] for gang in gangs}, sites)

    found = {}
    for gang, members in gangs.items():
        own = sum(strength[figure.id] for figure in members)
        found[gang] = Features(
            score=scoring.score(state, gang).total,
            figures=len(members) * long,
            strength=own * long,
            fighting=long * sum(profiles[f.id].fighting * f.allowance for f in members),
            toughness=long * sum(1 / (0.5 + profiles[f.id].frailty) for f in members),
            ready_strength=sum(strength[f.id] for f in members if f.ready) * contested,
            contest=at_stake * long * own / (sum(strength.values()) or 1),
            carried=long * contested * sum(loads[figure.id] for figure in members),
            exposed=soon * sum(_danger(f, standing) * loads[f.id] for f in members if loads[f.id]),
            caches=soon * cache_claims[gang],
            places=soon * place_claims[gang],
            objectives=soon * site_claims[gang],
        )
    return Standing(found, Stakes(turns, at_stake + sum(points for _, points in sites)))


def _of_a_mission(state: State, gangs: dict[str, list[Figure]], turns: float) -> Standing:
    """The weights are fitted to gangs against gangs, so this counts only the points in prospect."""
    nothing, found = Features(*[0.0] * len(Features._fields)), {}
    for gang, members in gangs.items():
        hope = 0.0 if gang == WILDS else missions.prospect(state, members, turns)
        found[gang] = nothing._replace(score=scoring.score(state, gang).total + hope)
    return Standing(found, Stakes(turns, 0.0))


def _strength(profile: Profile) -> float:
    attack = max(profile.shooting, profile.fighting / 2)
    return attack * profile.figure.allowance / (1 + profile.frailty)


def _danger(bearer: Figure, standing: list[Figure]) -> float:
    enemies = (math.dist(other.at, bearer.at) for other in standing if other.gang != bearer.gang)
    return float(0.5 ** (min(enemies, default=math.inf) / _DANGER_CM))


def _claims(
    gangs: dict[str, list[Point]], things: Iterable[tuple[Point, float]]
) -> dict[str, float]:
    """Share out the points of each thing, by how near each gang's nearest figure is to it."""
    claims, present = dict.fromkeys(gangs, 0.0), [gang for gang in gangs if gangs[gang]]
    for at, points in things:
        pulls = [0.5 ** (min([math.dist(at, p) for p in gangs[g]]) / _CLAIM_CM) for g in present]
        for gang, pull in zip(present, pulls, strict=True):
            claims[gang] += points * pull / sum(pulls)
    return claims


def _objectives(state: State, turns: float) -> Iterable[tuple[Point, float]]:
    if terms := state.setup.scenario.grounds:
        scoring_turns = min(math.ceil(turns), state.setup.last_turn - terms.from_turn + 1)
        yield from ((ground.at, terms.points * scoring_turns) for ground in state.grounds.values())
    for prize in state.prizes.values():
        if not prize.secured:
            at = state.figures[prize.carrier].at if prize.carrier else prize.at
            yield at, objectives.prize_terms(state).home_points
