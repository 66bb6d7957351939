"""The score, and the end of the battle."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

import shapely

from sim.battle.commands import Search
from sim.battle.dice import Fate
from sim.battle.events import (
    BattleEnded,
    CacheTaken,
    Events,
    PrizePlaced,
    Scored,
    Scoring,
    TurnStarted,
)
from sim.battle.rules import caches, kit, objectives, radiation, scavenging
from sim.battle.rules.contact import marker_circle
from sim.battle.setup import WILDS
from sim.battle.state import NO_SCORE, Cache, Figure, Item, Place, Score, State
from sim.geometry.shapes import EPSILON


class Award(NamedTuple):
    points: float
    #: What earned them: an item, a figure, or a word that the narration knows.
    earned_by: Item | Figure | str


def gangs_standing(state: State) -> list[str]:
    """Return the rivals that have a figure standing. The table stands until its prey falls."""

    def stands(gang: str) -> bool:
        if gang == WILDS:
            return not objectives.hunt_is_over(state)
        return any(figure.standing for figure in state.members(gang))

    return list(filter(stands, state.setup.rivals))


def item_points(state: State, item: Item, gang: str) -> int:
    """What an item scores for a gang that holds it."""
    return 0 if item.bought_by == gang else kind_points(state, item.kind)


def kind_points(state: State, kind: str) -> int:
    """What an item of this kind scores as loot, rounded up."""
    cost = min(state.rules.items[kind].cost, state.rules.scoring.most_for_an_item)
    return state.setup.scenario.scoring.as_loot(cost)


def cache_points(state: State) -> int:
    return state.setup.scenario.scoring.as_loot(state.rules.scoring.cache)


def locating_points(state: State) -> int:
    return state.setup.scenario.scoring.as_loot(state.rules.scoring.locating)


def digging_points(state: State, cache: Cache) -> int:
    """Return what taking a cache scores for good. One that was dropped has scored it already."""
    return 0 if cache.dropped else _dug_points(state)


def taking_points(state: State, cache: Cache) -> int:
    """Return all that it scores, for now."""
    return cache_points(state) + digging_points(state, cache)


def _dug_points(state: State) -> int:
    return state.setup.scenario.scoring.as_loot(state.rules.scoring.digging)


def sickness_points(state: State, figure: Figure, more_ap: int = 0) -> int:
    """Return what a figure's sickness costs its gang, or would with so many more AP lost."""
    rules, lost_ap = state.rules.scoring, figure.normal_allowance - figure.allowance + more_ap
    return rules.sickness * max(0, lost_ap - rules.sickness_free_ap)


def dose_points(state: State, figure: Figure) -> int:
    """Return what one more dose would add to that."""
    dose_ap = state.rules.radiation.dose_ap
    return sickness_points(state, figure, dose_ap) - sickness_points(state, figure)


def search_points(state: State, figure: Figure) -> float:
    """Return what a search by this figure scores on average."""
    finds = scavenging.mean_finds(state.rules)
    a_roll = sum(count * kind_points(state, kind) for kind, count in finds)
    return scavenging.mean_loot_rolls(state, figure) * a_roll


def felling_points(state: State, figure: Figure) -> float:
    changes = state.setup.scenario.scoring
    points = state.quality(figure).cost * state.rules.scoring.felled_share * changes.felled_times
    bounty = state.setup.waves[figure.id].bounty if figure.wild else 0
    return points + bounty + changes.leader_bounty * ("leader" in figure.roles)


def _objectives(state: State, gang: str) -> Iterator[Award]:
    record = state.gangs[gang]
    if (mission := state.setup.scenario.mission) and gang == WILDS:
        yield Award(mission.par, "par")
    gone = sum(figure.status == "gone" for figure in state.members(gang))
    yield Award(round(gone * objectives.escape_points(state, gang)), "escaped")
    yield Award(record.ground_points, "ground_held")
    yield Award(record.prize_points, "prizes_won")
    on_the_table = "prizes_kept" if objectives.defends(state, gang) else "prizes_in_hand"
    yield Award(objectives.standing_points(state, gang), on_the_table)


def _caches(state: State, gang: str) -> Iterator[Award]:
    yield from (Award(cache_points(state), "cache") for _ in caches.kept_by(state, gang))
    dug = sum(cache.dug_by == gang for cache in state.caches.values())
    yield Award(_dug_points(state) * dug, "digging")


def _sickness(state: State, gang: str) -> Iterator[Award]:
    """Count every figure's, or a gang would gain by letting its sick be killed."""
    return (Award(-sickness_points(state, figure), figure) for figure in state.members(gang))


def _loot(state: State, gang: str) -> Iterator[Award]:
    held = [item for figure in state.members(gang) for item in figure.items]
    return (
        Award(item_points(state, item, gang), item) for item in (*held, *state.gangs[gang].used)
    )


def _scans(state: State, gang: str) -> Iterable[Award]:
    located = [cache.located_by for cache in state.caches.values()].count(gang)
    scans = [Award(state.rules.scoring.scan, "disc")] * state.gangs[gang].scans
    return scans + [Award(locating_points(state), "cache_located")] * located


def _felled(state: State, gang: str) -> Iterator[Award]:
    """Score the fallen. One that no other rival felled is shared by all the other rivals."""
    for figure in state.figures.values():
        if figure.status in ("down", "dead") and figure.gang != gang:
            others = [rival for rival in state.setup.rivals if rival != figure.gang]
            if figure.felled_by not in others:
                yield Award(felling_points(state, figure) / len(others), figure)
            elif figure.felled_by == gang:
                yield Award(felling_points(state, figure), figure)


def _last_standing(state: State, gang: str) -> Iterator[Award]:
    if state.turn > 0 and gangs_standing(state) == [gang] != [WILDS]:
        yield Award(state.rules.scoring.last_standing, "")


#: Every source of points, by its field in `Score`, in the order in which they are shown.
SOURCES: dict[str, Callable[[State, str], Iterable[Award]]] = {
    "objectives": _objectives,
    "caches": _caches,
    "loot": _loot,
    "scans": _scans,
    "felled": _felled,
    "sickness": _sickness,
    "last_standing": _last_standing,
}


def score(state: State, gang: str) -> Score:
    """Return a gang's score if the battle ended now, before any free searches."""
    if gang not in state.setup.rivals:
        return NO_SCORE
    parts: dict[str, Any] = {
        name: sum(award.points for award in source(state, gang)) for name, source in SOURCES.items()
    }
    total = math.floor(sum(parts.values()) + EPSILON)
    parts["felled"] = round(float(parts["felled"]), 2)
    return Score(total=total, **parts)


def with_scores(state: State, events: Events) -> Events:
    """The events, each followed by the scores if it has changed them."""
    for event in events:
        yield event
        if isinstance(event, (Scoring, PrizePlaced, TurnStarted)):
            scores = {gang: score(state, gang) for gang in state.setup.rivals}
            if scores != state.scores:
                yield Scored(scores)


def lead(state: State, gang: str) -> int:
    """Over the best of the others. It is negative for a gang that is behind."""
    totals = {each: score(state, each).total for each in state.setup.rivals}
    return totals.pop(gang, 0) - max(totals.values())


def is_over(state: State) -> bool:
    """Asked at the end of each turn."""
    decided = len(gangs_standing(state)) <= 1 or objectives.all_carried_off(state)
    return decided or state.turn >= state.setup.last_turn


def leaders(totals: Mapping[str, int]) -> list[str]:
    """The gangs with the best score. At the end, more than one is a draw between them."""
    return [gang for gang, total in totals.items() if total == max(totals.values())]


def sole_leader(totals: Mapping[str, int]) -> str | None:
    first, *level = leaders(totals)
    return None if level else first


def end_battle(state: State, fate: Fate) -> Events:
    if len(standing := gangs_standing(state)) == 1 and standing != [WILDS]:
        figures = [figure for figure in state.members(standing[0]) if figure.standing]
        searcher = max(figures, key=lambda f: (kit.uses_kit(state, f), "scavenger" in f.skills))
        yield from objectives.take_the_field(state, searcher)
        for cache in caches.lying(state) if kit.uses_kit(state, searcher) else ():
            if cache.disc is None:
                yield CacheTaken(searcher.id, cache.id, ap=0)
        for place in list(state.places.values()) if kit.uses_kit(state, searcher) else ():
            if not place.searched and not _under_a_disc(state, place):
                search = Search(searcher.id, place.id)
                yield from scavenging.resolve_search(state, fate, searcher, search, ap=0)
    breakdown = {gang: score(state, gang) for gang in state.setup.rivals}
    totals = {gang: points.total for gang, points in breakdown.items()}
    yield BattleEnded(sole_leader(totals), totals, state.turn, fate.hotspots, breakdown)


def _under_a_disc(state: State, place: Place) -> bool:
    discs = radiation.live_discs(state)
    if place.terrain is None:
        return any(marker_circle(state, place).gap_to(disc.circle) < 0 for disc in discs)
    shape = state.table.pieces[place.terrain].shape
    return any(shape.distance(shapely.Point(disc.at)) < disc.radius for disc in discs)
