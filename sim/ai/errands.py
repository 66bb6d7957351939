"""Candidates that need no enemy in sight: scavenging, and looking after friends and kit."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from sim.ai.survey import Target
from sim.ai.worth import Worth
from sim.battle import commands as cmd
from sim.battle.rules import faults, first_aid, kit, radiation, scoring
from sim.battle.rules.ability import ability_chance
from sim.battle.state import Figure, Item

# Less than this is not worth a walk, and passing kit for it would only look fussy.
_WORTH_PASSING = 0.5


class Errand(NamedTuple):
    aim: str
    command: cmd.Command
    #: What the figure must be beside; None if it can be done anywhere.
    target: Target | None
    points: float
    #: The chance that it fails, and is as well worth trying again.
    again: float = 0.0


def errands(worth: Worth, figure: Figure) -> list[Errand]:
    return [e for source in _SOURCES for e in source(worth, figure) if e.points > 0]


def _searches(worth: Worth, figure: Figure) -> Iterator[Errand]:
    points = worth.weights.search * worth.search(figure)
    for place in worth.state.places.values():
        if not place.searched:
            yield Errand("search", cmd.Search(figure.id, place.id), place, points)


def _scans(worth: Worth, figure: Figure) -> Iterator[Errand]:
    state = worth.state
    for disc in state.discs.values():
        if disc.face_down and kit.has_detector(state, figure):
            hot = radiation.hot_chance(state, disc)
            knowing = hot * (1 - hot) * worth.dose(figure)
            points = worth.weights.scan * (state.rules.scoring.scan + knowing)
            yield Errand("scan", cmd.Scan(figure.id, disc.id), disc, points)


def _bodies(worth: Worth, figure: Figure) -> Iterator[Errand]:
    for body in worth.state.figures.values():
        if body.status == "dead" and body.items:
            points = worth.weights.loot * _looting(worth, figure, body)
            yield Errand("loot", cmd.LootBody(figure.id, body.id), body, points)
        elif body.status == "down" and body.gang != figure.gang:
            medics = [
                f for f in worth.state.friends(body) if first_aid.gives_first_aid(worth.state, f)
            ]
            stays_down = 0.3 * worth.figure(body) * bool(medics)
            lootable = 0.4 * worth.weights.loot * _looting(worth, figure, body)
            points = stays_down + lootable * (worth.turns_left > 0)
            yield Errand("finish", cmd.Finish(figure.id, body.id), body, points)


def _looting(worth: Worth, figure: Figure, body: Figure) -> float:
    kept = worth.survives_looting
    better_kit = kept * worth.gain(figure, figure.items + body.items)
    taken = sum(scoring.item_points(worth.state, item, figure.gang) for item in body.items)
    if body.gang != figure.gang:
        return kept * taken + worth.finds(body) + better_kit
    # A friend's finds already score, and might be ruined; but then no enemy can have them.
    enemies_about = bool(worth.state.enemies(figure)) and worth.turns_left > 0
    return 0.3 * worth.spoils(body) * enemies_about - (1 - kept) * taken + better_kit


def _first_aid(worth: Worth, figure: Figure) -> Iterator[Errand]:
    state = worth.state
    if first_aid.gives_first_aid(state, figure):
        chance = ability_chance(state, first_aid.first_aid_modifiers(state, figure))
        for friend in state.members(figure.gang):
            if friend.status == "down":
                points = worth.weights.care * chance * worth.figure(friend)
                command = cmd.FirstAid(figure.id, friend.id)
                yield Errand("first_aid", command, friend, points, again=1 - chance)


def _anti_rad(worth: Worth, figure: Figure) -> Iterator[Errand]:
    state = worth.state
    for patient in state.members(figure.gang) if kit.doses(state, figure) else ():
        if patient.alive and patient.sick:
            points = 2 * worth.lasting_ap(1) * patient.standing
            in_hotspot = radiation.discs_touched(state, patient, (patient.at,))
            if patient.allowance <= state.rules.radiation.dose_ap and worth.turns_left:
                points += worth.figure(patient) * (1.0 if in_hotspot else 0.1)
            command = cmd.UseAntiRad(figure.id, patient.id)
            yield Errand("anti_rad", command, _unless(figure, patient), worth.weights.care * points)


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
                yield Errand("repair", command, _unless(figure, owner), points, again=1 - chance)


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
    _scans,
    _bodies,
    _first_aid,
    _anti_rad,
    _mending,
    _armour,
    _sharing,
)
