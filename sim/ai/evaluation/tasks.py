"""Tasks: things to do that need no enemy in sight. Here are those that scavenge."""

import math
from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import NamedTuple

from sim.ai.evaluation.objectives import prize_points
from sim.ai.evaluation.outlook import Outlook
from sim.ai.evaluation.valuation import Valuation
from sim.ai.navigation.chart import Target
from sim.battle import commands as cmd
from sim.battle.rules import caches, first_aid, objectives, radiation, scoring
from sim.battle.rules.ability import ability_chance, ability_modifiers
from sim.battle.state import Cache, Disc, Figure, State


class Task(NamedTuple):
    aim: str
    command: cmd.Command
    #: What the figure must be beside; None if it can be done anywhere.
    target: Target | None
    points: float
    ap: int
    #: For its reason to quote.
    facts: Mapping[str, float] = MappingProxyType({})
    #: It is worth `if_short` points less, unless so many AP are left after it.
    spare_ap: int = 0
    if_short: float = 0.0
    #: What the figure must then walk on to, for the points to be gained.
    then: Target | None = None
    #: What the figure has more to lose, once it is done.
    load: float = 0.0
    #: What it is worth in a later turn, doses and all. At 0, it draws nobody from afar.
    later: float = 0.0
    #: Whether it ends the plan, and whether it takes the figure off the table.
    final: bool = False
    gone: bool = False

    @property
    def about(self) -> str | None:
        """The id of what it uses up."""
        thing = self.then or self.target
        return thing.id if thing else None


def scavenging(outlook: Outlook, figure: Figure) -> Iterator[Task]:
    valuation = outlook.valuation
    if valuation.profiles[figure.id].uses_kit:
        yield from _searches(outlook, figure)
        for cache in caches.lying(valuation.state):
            yield _dig(outlook, figure, cache)
        yield from _scans(outlook, figure)
        yield from _prizes(valuation, figure)
    yield from _bodies(valuation, figure)


def less_radiation(
    valuation: Valuation, figure: Figure, target: Target, points: float, ap: int
) -> float:
    """Return what is left of a task's points in a later turn, for any disc under its target."""
    state = valuation.state
    for disc in state.discs.values():
        if disc.hot is not False and (depth_cm := disc.radius - math.dist(disc.at, target.at)) > 0:
            hot = radiation.hot_chance(state, disc)
            spare_ap = figure.allowance - ap - state.rules.radiation.dose_ap
            # Out of reach from the rim, with no AP for the step in; and waiting is another dose.
            if (
                depth_cm > figure.radius
                and spare_ap < 1
                and not radiation.protection(state, figure)
            ):
                points *= 1 - hot
            points -= valuation.stepping_on(figure, disc)
    return points


def _searches(outlook: Outlook, figure: Figure) -> Iterator[Task]:
    """It leaves a place to a better searcher who is about to get to it."""
    valuation, state = outlook.valuation, outlook.state
    facts, ap = {"expected": valuation.search(figure)}, state.rules.ap.search
    points = valuation.weights.search * facts["expected"]
    better = [
        (friend.at, (friend.ap - ap) * valuation.profiles[friend.id].step_cm)
        for friend in outlook.gang
        if friend.ready and valuation.search(friend) > facts["expected"]
    ]
    for place in state.places.values():
        if not place.searched and all(math.dist(at, place.at) > cm for at, cm in better):
            later = less_radiation(valuation, figure, place, points, ap)
            yield Task(
                "search", cmd.Search(figure.id, place.id), place, points, ap, facts, later=later
            )


def _dig(outlook: Outlook, figure: Figure, cache: Cache) -> Task:
    valuation, state, weights = outlook.valuation, outlook.state, outlook.weights
    worth, ap = weights.dig * valuation.taking(cache), caches.dig_ap(state, figure.gang, cache)
    points = worth * (1 + outlook.race(cache))
    facts = {"expected": float(scoring.taking_points(state, cache))}
    later = less_radiation(valuation, figure, cache, worth, ap)
    task = Task("dig", cmd.Dig(figure.id, cache.id), cache, points, ap, facts, later=later)
    task = task._replace(load=weights.load * valuation.cache)
    disc = state.discs.get(cache.disc or "")
    if not disc or not radiation.in_doubt(state, disc) or radiation.protection(state, figure):
        return task
    hot = radiation.hot_chance(state, disc)
    if valuation.profiles[figure.id].has_detector and weights.scan:
        task = task._replace(later=max(later, _once_scanned(valuation, figure, disc, worth)))
    # A hotspot may take the AP that the digging needs, and the step out.
    lost_ap = state.rules.radiation.dose_ap + radiation.shock_ap(state, figure, disc)
    return task._replace(spare_ap=lost_ap + 1, if_short=hot * points * (1 - weights.put_off))


def _once_scanned(valuation: Valuation, figure: Figure, disc: Disc, points: float) -> float:
    """It can leave the cache, if the disc proves hot and the dose is not worth it."""
    hot = radiation.hot_chance(valuation.state, disc)
    return points - hot * min(points, valuation.if_hot(figure, disc))


def _scans(outlook: Outlook, figure: Figure) -> Iterator[Task]:
    """Beside any score, a scan may spare a dose or a shock, and makes the digging quick."""
    valuation, state, weights = outlook.valuation, outlook.state, outlook.weights
    if not valuation.profiles[figure.id].has_detector or not weights.scan:
        return
    costs, scores = state.rules.ap, state.rules.scoring
    for disc in (disc for disc in state.discs.values() if disc.face_down):
        command, hot = cmd.Scan(figure.id, disc.id), radiation.hot_chance(state, disc)
        knowing = hot * (1 - hot) * valuation.dose(figure)
        scored = weights.scan * scores.scan
        if cache := radiation.locatable(state, disc):
            scored += weights.scan * scoring.locating_points(state)
            saved_ap = costs.dig - costs.quick_dig + hot * state.rules.radiation.shock_ap
            knowing += weights.ap * saved_ap
            worth = weights.dig * valuation.taking(cache) * (1 + outlook.race(cache))
            points = _once_scanned(valuation, figure, disc, worth)
            dosed = not radiation.protection(state, figure)
            yield Task(
                "scan",
                command,
                disc,
                points + scored,
                costs.scan + costs.quick_dig,
                spare_ap=state.rules.radiation.dose_ap * dosed + 1,
                if_short=(points - (1 - hot) * worth) * (1 - weights.put_off) * dosed,
                then=cache,
                load=weights.load * valuation.cache,
            )
        points = scored + weights.scan * weights.knowing * knowing * (valuation.turns_left > 0)
        yield Task("scan", command, disc, points, costs.scan, later=points)


def _prizes(valuation: Valuation, figure: Figure) -> Iterator[Task]:
    state, weights = valuation.state, valuation.weights
    if not state.prizes or figure.prize or objectives.defends(state, figure.gang):
        return
    for prize in objectives.lying_prizes(state):
        forcing = ability_chance(state, ability_modifiers(state, figure, "force"))
        chance = forcing if prize.locked else 1.0
        swing = prize_points(state, weights, figure, prize)
        command, facts = cmd.Seize(figure.id, prize.id), {"chance": chance, "swing": swing}
        points = weights.objectives * chance * swing
        ap = objectives.seize_cost(state, figure, command)
        later, again = less_radiation(valuation, figure, prize, points, ap), (1 - chance) * points
        yield Task("seize", command, prize, points + again, ap, facts, ap, again, later=later)


def _bodies(valuation: Valuation, figure: Figure) -> Iterator[Task]:
    state, weights = valuation.state, valuation.weights
    for body in state.figures.values():
        if body.status == "dead" and body.items and valuation.profiles[figure.id].uses_kit:
            points, ap = weights.loot * _looting(valuation, figure, body), state.rules.ap.loot
            facts = {"expected": float(_kit_points(state, body, figure))}
            later = less_radiation(valuation, figure, body, points, ap)
            yield Task(
                "loot", cmd.LootBody(figure.id, body.id), body, points, ap, facts, later=later
            )
        elif body.status == "down" and body.gang != figure.gang:
            points, ap = _finishing(valuation, figure, body), state.rules.ap.finish
            later = less_radiation(valuation, figure, body, points, ap)
            yield Task("finish", cmd.Finish(figure.id, body.id), body, points, ap, later=later)


def _finishing(valuation: Valuation, figure: Figure, body: Figure) -> float:
    """A beast kills for a friend to loot."""
    state, weights = valuation.state, valuation.weights
    medic = any(first_aid.gives_first_aid(state, friend) for friend in state.friends(body))
    points = weights.revival * valuation.figure(body) * medic
    looters = (f for f in (figure, *state.friends(figure)) if valuation.profiles[f.id].uses_kit)
    if valuation.turns_left and body.items and (looter := next(looters, None)):
        points += weights.put_off * weights.loot * _looting(valuation, looter, body)
    # Each turn in a hotspot costs its own gang points, for as long as it lives.
    on_a_hotspot = any(disc.hot for disc in radiation.discs_touched(state, body, (body.at,)))
    return 0.0 if on_a_hotspot and valuation.turns_left else points


def _kit_points(state: State, body: Figure, looter: Figure) -> int:
    return sum([scoring.item_points(state, item, looter.gang) for item in body.items])


def _looting(valuation: Valuation, figure: Figure, body: Figure) -> float:
    state, kept = valuation.state, valuation.survives_looting
    gain = valuation.kit.gain(valuation.profiles[figure.id], figure.items + body.items)
    better_kit = kept * gain * valuation.turns_worth
    taken = _kit_points(state, body, figure)
    if body.gang != figure.gang:
        return kept * taken + valuation.finds(body) + better_kit
    # A friend's finds already score, and might be ruined; but then no enemy can have them.
    enemies_about = valuation.turns_left > 0 and bool(state.enemies(figure))
    denied = valuation.weights.spoils * valuation.spoils(body) * enemies_about
    return denied - (1 - kept) * taken + better_kit
