"""Tasks that look after friends and kit."""

from collections.abc import Iterator

from msgspec.structs import replace

from sim.ai.evaluation.kit import without
from sim.ai.evaluation.tasks import Task, less_radiation
from sim.ai.evaluation.valuation import Valuation
from sim.battle import commands as cmd
from sim.battle.rules import caches, faults, first_aid, kit, radiation, scoring
from sim.battle.rules.ability import ability_chance, ability_modifiers
from sim.battle.state import Figure, Item

# Less than this is not worth a walk, and passing kit for it would only look fussy.
_WORTH_PASSING = 0.5


def care(valuation: Valuation, figure: Figure) -> Iterator[Task]:
    gang = [member for member in valuation.state.members(figure.gang) if member.alive]
    for source in (_first_aid, _anti_rad, _repairs, _sharing):
        for task in source(valuation, figure, gang):
            points = valuation.weights.care * task.points
            if task.target is figure:
                yield task._replace(target=None, points=points)
            elif task.target:
                later = less_radiation(valuation, figure, task.target, points, task.ap)
                yield task._replace(points=points, later=later)
    yield from _own_kit(valuation, figure)


def _first_aid(valuation: Valuation, figure: Figure, gang: list[Figure]) -> Iterator[Task]:
    state, down = valuation.state, [friend for friend in gang if friend.status == "down"]
    if down and first_aid.gives_first_aid(state, figure):
        chance = ability_chance(state, ability_modifiers(state, figure, "first_aid"))
        for friend in down:
            command, points = cmd.FirstAid(figure.id, friend.id), chance * valuation.figure(friend)
            ap = state.rules.ap.first_aid
            yield Task("first_aid", command, friend, points, ap, {"chance": chance})


def _anti_rad(valuation: Valuation, figure: Figure, gang: list[Figure]) -> Iterator[Task]:
    state, sick = valuation.state, [patient for patient in gang if patient.sick]
    for patient in sick if sick and kit.doses(state, figure) else ():
        points = valuation.lost_ap(patient, patient.allowance) * patient.standing
        points += _sickness_spared(valuation, patient)
        if patient.allowance <= state.rules.radiation.dose_ap and valuation.turns_left:
            points += valuation.figure(patient) * radiation.dies_next_turn(state, patient)
        command = cmd.UseAntiRad(figure.id, patient.id)
        yield Task("anti_rad", command, patient, points, state.rules.ap.anti_rad)


def _sickness_spared(valuation: Valuation, patient: Figure) -> float:
    """By getting one AP back: now, and if a hotspot should dose the patient again."""
    state = valuation.state
    now, cured = (scoring.sickness_points(state, patient, ap) for ap in (0, -1))
    discs = (state.discs[cache.disc] for cache in caches.lying(state) if cache.disc)
    tempted = patient.standing and any(radiation.hot_chance(state, disc) for disc in discs)
    again = valuation.weights.dosed_again * bool(tempted and valuation.turns_left)
    return now - cured + again * (scoring.dose_points(state, patient) - now + cured)


def _repairs(valuation: Valuation, figure: Figure, gang: list[Figure]) -> Iterator[Task]:
    state = valuation.state
    for owner in gang if "tech" in figure.roles else ():
        for gun in (item for item in owner.items if item.fault == "broken" and owner.standing):
            chance, command = faults.repair_chance(state, figure), cmd.Repair(figure.id, gun.id)
            points = chance * _mended(valuation, owner, gun)
            yield Task("repair", command, owner, points, state.rules.ap.repair, {"chance": chance})


def _sharing(valuation: Valuation, figure: Figure, gang: list[Figure]) -> Iterator[Task]:
    """Yield the best thing to give to each friend, or to take from it."""
    own, ap = valuation.profiles[figure.id], valuation.state.rules.ap.pass_item
    for friend in gang:
        if friend.id != figure.id:
            theirs = valuation.profiles[friend.id]
            give, take = valuation.kit.best_gift(own, theirs), valuation.kit.best_gift(theirs, own)
            (gain, item), to = (give, friend) if give >= take else (take, figure)
            if (
                points := gain * valuation.turns_worth
            ) > _WORTH_PASSING and item != friend.overwatch:
                yield Task("share", cmd.PassItem(figure.id, item, to.id), friend, points, ap)


def _own_kit(valuation: Valuation, figure: Figure) -> Iterator[Task]:
    rules, profile = valuation.state.rules, valuation.profiles[figure.id]
    for item in figure.items:
        if item.fault == "jammed":
            points = _mended(valuation, figure, item)
            yield Task("mend", cmd.ClearJam(figure.id, item.id), None, points, rules.ap.clear_jam)
        elif item.fault == "empty":
            points = _mended(valuation, figure, item)
            yield Task("mend", cmd.Reload(figure.id, item.id), None, points, rules.ap.reload)
        elif item.kind in rules.armour and item.id != figure.worn:
            gain = valuation.kit.of(profile, figure.items, item.id) - valuation.kit.own(profile)
            points = gain * valuation.turns_worth
            yield Task("put_on", cmd.PutOn(figure.id, item.id), None, points, rules.ap.put_on)


def _mended(valuation: Valuation, owner: Figure, gun: Item) -> float:
    """It may yet be fired in this turn."""
    items = *without(owner.items, gun), replace(gun, fault=None)
    gain = valuation.kit.gain(valuation.profiles[owner.id], items)
    return gain * (valuation.turns_worth + owner.ready)
