"""Candidates that need no enemy in sight: scavenging, and looking after friends and kit."""

import math
from collections.abc import Callable, Iterator, Mapping
from types import MappingProxyType
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from sim.ai.objectives import prize_points
from sim.ai.survey import Survey, Target
from sim.ai.worth import POINTS_PER_AP, Worth
from sim.battle import commands as cmd
from sim.battle.rules import (
    caches,
    faults,
    first_aid,
    kit,
    movement,
    objectives,
    radiation,
    scoring,
)
from sim.battle.rules.ability import ability_chance, ability_modifiers
from sim.battle.state import Disc, Figure, Item
from sim.geometry.shapes import as_array, enters, lengths

# Less than this is not worth a walk, and passing kit for it would only look fussy.
_WORTH_PASSING = 0.5
_SAFE_FROM_LOOTERS = 0.2
# Both gangs see what a scan shows, and either may get to the cache first.
_OURS_TO_USE = 0.6
_NEARBY_CM = 25
_DOSED_AGAIN = 0.2


class Errand(NamedTuple):
    aim: str
    command: cmd.Command
    #: What the figure must be beside; None if it can be done anywhere.
    target: Target | None
    points: float
    #: The chance that it fails, and is as well worth trying again.
    again: float = 0.0
    #: For its reason to quote.
    facts: Mapping[str, float] = MappingProxyType({})


def errands(worth: Worth, figure: Figure, survey: Survey) -> list[Errand]:
    found = [*_scans(worth, figure, survey), *(e for each in _SOURCES for e in each(worth, figure))]
    return [errand for errand in found if errand.points > 0]


def _searches(worth: Worth, figure: Figure) -> Iterator[Errand]:
    facts = {"expected": worth.search(figure)}
    points = worth.weights.search * facts["expected"]
    for place in worth.state.places.values():
        if not place.searched:
            yield Errand("search", cmd.Search(figure.id, place.id), place, points, facts=facts)


def _digs(worth: Worth, figure: Figure) -> Iterator[Errand]:
    state = worth.state
    facts = {"expected": float(scoring.cache_points(state))}
    points = worth.cache
    for cache in caches.lying(state) if kit.uses_kit(state, figure) else ():
        yield Errand("dig", cmd.Dig(figure.id, cache.id), cache, points, facts=facts)


def _scans(worth: Worth, figure: Figure, survey: Survey) -> Iterator[Errand]:
    """Beside any score, a scan spares a dose or the way round, and makes the digging quick."""
    state = worth.state
    for disc in state.discs.values() if kit.has_detector(state, figure) else ():
        if disc.face_down:
            hot, detour_ap = (
                radiation.hot_chance(state, disc),
                _detour_ap(worth, figure, survey, disc),
            )
            knowing = (1 - hot) * (hot * worth.dose(figure) + POINTS_PER_AP * detour_ap)
            if radiation.locatable(state, disc):
                saved_ap = state.rules.ap.dig - state.rules.ap.quick_dig
                knowing += POINTS_PER_AP * (saved_ap + hot * state.rules.radiation.shock_ap)
            gain = _OURS_TO_USE * knowing * radiation.in_doubt(state, disc)
            points = worth.weights.scan * (state.rules.scoring.scan + gain)
            command, facts = cmd.Scan(figure.id, disc.id), {"detour_ap": detour_ap}
            yield Errand("scan", command, disc, points, facts=facts)


def _detour_ap(worth: Worth, figure: Figure, survey: Survey, disc: Disc) -> float:
    """What going round a disc nearby adds to the way to the nearest hiding place beyond it."""
    places = [place for place in worth.state.places.values() if not place.searched]
    if not places or figure.base.gap_to(disc.circle) > _NEARBY_CM:
        return 0.0
    ends = as_array(place.at for place in places)
    starts = np.array([figure.at]).repeat(len(ends), axis=0)
    beyond = enters([radiation.footprint(disc, figure)], starts, ends)[:, 0]
    beyond &= lengths(ends - disc.at) > disc.radius + figure.radius
    if not beyond.any():
        return 0.0
    place = places[int(np.where(beyond, lengths(ends - starts), np.inf).argmin())]
    fields = [survey.distances_cm(place, carefully=each) for each in (True, False)]
    round_cm, straight_cm = survey.anchors([figure]).read(np.array(fields))[:, 0].tolist()
    detour_cm = round_cm - straight_cm if math.isfinite(round_cm) else 0.0
    return detour_cm / movement.cm_per_ap(worth.state, figure)


def _bodies(worth: Worth, figure: Figure) -> Iterator[Errand]:
    for body in worth.state.figures.values():
        if body.status == "dead" and body.items:
            points = worth.weights.loot * _looting(worth, figure, body)
            facts = {
                "kit_cost": float(sum(worth.state.rules.items[i.kind].cost for i in body.items))
            }
            yield Errand("loot", cmd.LootBody(figure.id, body.id), body, points, facts=facts)
        elif body.status == "down" and worth.state.hostile(figure.gang, body.gang):
            medics = [
                f for f in worth.state.friends(body) if first_aid.gives_first_aid(worth.state, f)
            ]
            stays_down = 0.3 * worth.figure(body) * bool(medics)
            lootable = 0.4 * worth.weights.loot * _looting(worth, _looter(worth, figure), body)
            points = stays_down + lootable * (worth.turns_left > 0)
            yield Errand("finish", cmd.Finish(figure.id, body.id), body, points)


def _looter(worth: Worth, figure: Figure) -> Figure:
    """A beast kills for a friend to loot."""
    gang = (figure, *worth.state.friends(figure))
    return next((member for member in gang if kit.uses_kit(worth.state, member)), figure)


def _looting(worth: Worth, figure: Figure, body: Figure) -> float:
    if not kit.uses_kit(worth.state, figure):
        return 0.0
    kept = worth.survives_looting
    better_kit = kept * worth.gain(figure, figure.items + body.items)
    taken = sum(scoring.item_points(worth.state, item, figure.gang) for item in body.items)
    if body.gang != figure.gang:
        return kept * taken + worth.finds(body) + better_kit
    # A friend's finds already score, and might be ruined; but then no enemy can have them.
    enemies_about = bool(worth.state.enemies(figure)) and worth.turns_left > 0
    return 0.3 * worth.spoils(body) * enemies_about - (1 - kept) * taken + better_kit


def _prizes(worth: Worth, figure: Figure) -> Iterator[Errand]:
    state = worth.state
    if figure.prize or objectives.defends(state, figure.gang) or not kit.uses_kit(state, figure):
        return
    for prize in objectives.lying_prizes(state):
        forcing = ability_chance(state, ability_modifiers(state, figure, "force"))
        chance, swing = forcing if prize.locked else 1.0, prize_points(state, figure, prize)
        points, facts = (
            worth.weights.objectives * chance * swing,
            {"chance": chance, "swing": swing},
        )
        yield Errand("seize", cmd.Seize(figure.id, prize.id), prize, points, 1 - chance, facts)


def _first_aid(worth: Worth, figure: Figure) -> Iterator[Errand]:
    state = worth.state
    if first_aid.gives_first_aid(state, figure):
        chance = ability_chance(state, ability_modifiers(state, figure, "first_aid"))
        for friend in state.members(figure.gang):
            if friend.status == "down":
                points = worth.weights.care * chance * worth.figure(friend)
                command = cmd.FirstAid(figure.id, friend.id)
                yield Errand("first_aid", command, friend, points, 1 - chance, {"chance": chance})


def _anti_rad(worth: Worth, figure: Figure) -> Iterator[Errand]:
    state = worth.state
    for patient in state.members(figure.gang) if kit.doses(state, figure) else ():
        if patient.alive and patient.sick:
            points = worth.next_ap(patient, patient.allowance) * patient.standing
            points += _sickness_spared(worth, patient)
            # A found dose still scores once it is used, and then no looter can have it.
            found = (scoring.item_points(state, d, figure.gang) for d in kit.doses(state, figure))
            points += _SAFE_FROM_LOOTERS * max(found) * bool(state.enemies(figure))
            in_hotspot = radiation.discs_touched(state, patient, (patient.at,))
            if patient.allowance <= state.rules.radiation.dose_ap and worth.turns_left:
                points += worth.figure(patient) * (1.0 if in_hotspot else 0.1)
            command = cmd.UseAntiRad(figure.id, patient.id)
            yield Errand("anti_rad", command, _unless(figure, patient), worth.weights.care * points)


def _sickness_spared(worth: Worth, patient: Figure) -> float:
    """By getting one AP back: now, and if a hotspot should dose the patient again."""
    state = worth.state
    now, cured = (scoring.sickness_points(state, patient, ap) for ap in (0, -1))
    discs = (state.discs[cache.disc] for cache in caches.lying(state) if cache.disc)
    tempted = any(radiation.hot_chance(state, disc) for disc in discs)
    again = _DOSED_AGAIN * bool(tempted and patient.standing and worth.turns_left)
    return now - cured + again * (scoring.dose_points(state, patient) - now + cured)


def _mending(worth: Worth, figure: Figure) -> Iterator[Errand]:
    state = worth.state
    for gun in figure.items:
        if gun.fault in ("jammed", "empty"):
            cure = cmd.ClearJam if gun.fault == "jammed" else cmd.Reload
            yield Errand("mend", cure(figure.id, gun.id), None, _mended(worth, figure, gun))
    if "tech" in figure.roles:
        chance = faults.repair_chance(state, figure)
        for owner in (figure, *state.friends(figure)):
            for gun in (item for item in owner.items if item.fault == "broken"):
                points = worth.weights.care * chance * _mended(worth, owner, gun)
                command = cmd.Repair(figure.id, gun.id)
                yield Errand(
                    "repair",
                    command,
                    _unless(figure, owner),
                    points,
                    1 - chance,
                    {"chance": chance},
                )


def _mended(worth: Worth, owner: Figure, gun: Item) -> float:
    return worth.gain(owner, (*_without(owner, gun), replace(gun, fault=None)))


def _armour(worth: Worth, figure: Figure) -> Iterator[Errand]:
    for item in figure.items:
        if item.kind in worth.state.rules.armour:
            points = worth.kit(replace(figure, worn=item.id)) - worth.kit(figure)
            yield Errand("put_on", cmd.PutOn(figure.id, item.id), None, points)


def _sharing(worth: Worth, figure: Figure) -> Iterator[Errand]:
    """The best thing to give to each friend or take from it. The gang must gain by it."""
    ours = _spare(worth, figure)
    for friend in worth.state.members(figure.gang):
        if friend.alive and friend.id != figure.id:
            offers = [(figure, *spare) for spare in _spare(worth, friend)]
            offers += [(friend, *spare) for spare in ours if friend.standing]
            gains = (
                (worth.gain(taker, (*taker.items, item)) - loss, item.id, taker.id)
                for taker, item, loss in offers
                if kit.uses_kit(worth.state, taker)
            )
            points, item_id, to = max(gains, default=(0.0, "", ""))
            if points > _WORTH_PASSING:
                command = cmd.PassItem(figure.id, item_id, to)
                yield Errand("share", command, friend, worth.weights.care * points)


def _spare(worth: Worth, giver: Figure) -> list[tuple[Item, float]]:
    """What a figure could part with, and the loss to it. A down figure can spare anything."""
    most = worth.state.rules.switches.passes_per_turn
    losses = [
        (item, -worth.gain(giver, _without(giver, item)))
        for item in {(item.kind, item.fault): item for item in giver.items}.values()
        if item.id not in (giver.worn, giver.overwatch) and item.passes_this_turn < most
    ]
    return [(item, loss) for item, loss in losses if loss < _WORTH_PASSING or not giver.standing]


def _without(figure: Figure, item: Item) -> tuple[Item, ...]:
    return tuple(other for other in figure.items if other.id != item.id)


def _unless(figure: Figure, target: Figure) -> Figure | None:
    """Nobody need walk to reach itself."""
    return None if target.id == figure.id else target


_SOURCES: tuple[Callable[[Worth, Figure], Iterator[Errand]], ...] = (
    _searches,
    _digs,
    _bodies,
    _prizes,
    _first_aid,
    _anti_rad,
    _mending,
    _armour,
    _sharing,
)
