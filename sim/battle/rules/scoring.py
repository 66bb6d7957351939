"""The score, and the end of the battle."""

import math
from collections.abc import Mapping

import shapely

from sim.battle.commands import Search
from sim.battle.dice import Fate
from sim.battle.events import BattleEnded, Events, PrizePlaced, Scored, Scoring, TurnStarted
from sim.battle.rules import kit, objectives, radiation, scavenging
from sim.battle.rules.contact import marker_circle
from sim.battle.state import Figure, Item, Place, Score, State
from sim.geometry.shapes import EPSILON


def gangs_standing(state: State) -> list[str]:
    return [gang for gang in state.gangs if any(f.standing for f in state.members(gang))]


def item_points(state: State, item: Item, gang: str) -> int:
    """What an item scores for a gang that holds it."""
    return 0 if item.bought_by == gang else kind_points(state, item.kind)


def kind_points(state: State, kind: str) -> int:
    """What an item of this kind scores as loot, rounded up."""
    times = state.setup.scenario.scoring.loot_times
    return math.ceil(state.rules.items[kind].cost * times - EPSILON)


def felling_points(state: State, figure: Figure) -> float:
    changes = state.setup.scenario.scoring
    points = state.quality(figure).cost * state.rules.scoring.felled_share * changes.felled_times
    return points + changes.leader_bounty * ("leader" in figure.roles)


def score(state: State, gang: str) -> Score:
    """A gang's score if the battle ended now, before any free searches."""
    rules, record = state.rules.scoring, state.gangs[gang]
    items = [item for figure in state.members(gang) for item in figure.items] + [*record.used]
    loot = sum(item_points(state, item, gang) for item in items)
    felled = sum(_share_of(state, figure, gang) for figure in state.figures.values())
    scans = rules.scan * record.scans
    last_standing = rules.last_standing * (state.turn > 0 and gangs_standing(state) == [gang])
    won = record.ground_points + record.prize_points + objectives.standing_points(state, gang)
    total = math.floor(loot + scans + felled + last_standing + won + EPSILON)
    return Score(loot, scans, round(felled, 2), last_standing, total, won)


def with_scores(state: State, events: Events) -> Events:
    """The events, each followed by the scores if it has changed them."""
    for event in events:
        yield event
        if isinstance(event, (Scoring, PrizePlaced, TurnStarted)):
            scores = {gang: score(state, gang) for gang in state.gangs}
            if scores != state.scores:
                yield Scored(scores)


def lead(state: State, gang: str) -> int:
    """Over the best of the others. It is negative for a gang that is behind."""
    totals = {each: score(state, each).total for each in state.gangs}
    return totals.pop(gang) - max(totals.values())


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
    if len(standing := gangs_standing(state)) == 1:
        figures = [figure for figure in state.members(standing[0]) if figure.standing]
        searcher = max(figures, key=lambda f: (kit.uses_kit(state, f), "scavenger" in f.skills))
        yield from objectives.take_the_field(state, searcher)
        for place in list(state.places.values()) if kit.uses_kit(state, searcher) else ():
            if not place.searched and not _under_a_disc(state, place):
                search = Search(searcher.id, place.id)
                yield from scavenging.resolve_search(state, fate, searcher, search, ap=0)
    breakdown = {gang: score(state, gang) for gang in state.gangs}
    totals = {gang: points.total for gang, points in breakdown.items()}
    yield BattleEnded(sole_leader(totals), totals, state.turn, fate.hotspots, breakdown)


def _share_of(state: State, figure: Figure, gang: str) -> float:
    if figure.gang == gang or figure.status not in ("down", "dead"):
        return 0.0
    if figure.felled_by in (None, figure.gang):
        return felling_points(state, figure) / (len(state.gangs) - 1)
    return felling_points(state, figure) * (figure.felled_by == gang)


def _under_a_disc(state: State, place: Place) -> bool:
    discs = radiation.live_discs(state)
    if place.terrain is None:
        return any(marker_circle(state, place).gap_to(disc.circle) < 0 for disc in discs)
    shape = state.table.pieces[place.terrain].shape
    return any(shape.distance(shapely.Point(disc.at)) < disc.radius for disc in discs)
