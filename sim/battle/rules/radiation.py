"""Discs, scanning, doses, protection and Anti-Rad."""

from collections.abc import Iterable
from math import ceil, comb

from msgspec.structs import replace

from sim.battle import events as ev
from sim.battle.commands import Scan, UseAntiRad
from sim.battle.dice import Fate
from sim.battle.refusals import Refusal
from sim.battle.rules import caches, kit, nerve, weather
from sim.battle.rules.contact import check_friend_in_contact
from sim.battle.rules.pinning import pin
from sim.battle.state import Cache, Disc, Figure, Protection, State
from sim.geometry.shapes import Circle, Path, Point, entered, within

#: The protection that never runs out.
LASTING = ("suit", "immunity")


def hidden_hotspots(state: State) -> int:
    """How many of the face-down discs are hot: anyone can count, since half of all of them are."""
    return len(state.discs) // 2 - sum(disc.hot is True for disc in state.discs.values())


def hot_chance(state: State, disc: Disc) -> float:
    if disc.hot is not None:
        return float(disc.hot)
    return hidden_hotspots(state) / sum(other.face_down for other in state.discs.values())


def in_doubt(state: State, disc: Disc) -> bool:
    """Return whether a disc's face is neither seen nor to be counted out from the others'."""
    return 0 < hot_chance(state, disc) < 1


def live_discs(state: State) -> list[Disc]:
    """Face-down discs and known hotspots."""
    return [disc for disc in state.discs.values() if disc.hot is not False]


def footprint(disc: Disc, figure: Figure) -> Circle:
    """Where the centre of a figure's base is, when any of the base overlaps the disc."""
    return disc.circle.grown(figure.radius)


def discs_touched(state: State, figure: Figure, path: Path) -> list[Disc]:
    """The live discs that a base overlaps along a path, or at a single point, or where it lands.

    Creatures are at home in the glow: they turn no disc, and take no dose.
    """
    if figure.wild:
        return []
    discs, path = live_discs(state), path[-1:] if state.flies(figure) else path
    return [discs[index] for index in entered([footprint(disc, figure) for disc in discs], path)]


def protection(state: State, figure: Figure) -> Protection | None:
    """What would keep a hotspot from harming the figure now."""
    if figure.protected_by:
        return figure.protected_by
    if state.kind(figure).immune_to_radiation:
        return "immunity"
    worn = figure.item(figure.worn)
    if worn and state.rules.armour[worn.kind].suit:
        if not worn.damaged:
            return "suit"
        if worn.protected_turns < state.rules.radiation.damaged_suit_turns:
            return "damaged_suit"
    turns_left = figure.resisted_turns < state.rules.switches.resistance_turns
    return "radiation_resistance" if turns_left and has_resistance(state, figure) else None


def has_resistance(state: State, figure: Figure) -> bool:
    return "radiation_resistance" in figure.skills or state.kind(figure).resists_radiation


def discs_that_stop(state: State, figure: Figure) -> list[Disc]:
    """A move stops where a disc turns over, or where a dose is taken."""
    if figure.wild:
        return []
    harmed = protection(state, figure) is None
    return [
        disc
        for disc in live_discs(state)
        if disc.face_down or (harmed and disc.id not in figure.exposed_to)
    ]


def death_chance(state: State, figure: Figure, discs: Iterable[Disc]) -> float:
    """That being exposed to some discs now would kill a figure."""
    if protection(state, figure):
        return 0.0
    fresh = [disc for disc in discs if disc.id not in figure.exposed_to]
    fatal_doses = ceil(figure.allowance / state.rules.radiation.dose_ap)
    wanted = max(0, fatal_doses - sum(disc.hot is True for disc in fresh))
    turned = sum(disc.face_down for disc in fresh)
    if not turned:
        return float(not wanted)
    hidden, hot = sum(disc.face_down for disc in state.discs.values()), hidden_hotspots(state)
    hot = min(max(0, hot), hidden)
    ways = (comb(hot, n) * comb(hidden - hot, turned - n) for n in range(wanted, turned + 1))
    return sum(ways) / comb(hidden, turned)


def discs_next_turn(state: State, figure: Figure, at: Point) -> list[Disc]:
    """Return the live discs that a figure at a point will be on, once any wind has blown."""
    discs = [weather.drifted(state, disc) for disc in live_discs(state)]
    return [discs[index] for index in entered([footprint(disc, figure) for disc in discs], (at,))]


def dies_next_turn(state: State, figure: Figure) -> bool:
    """Whether the dose at the start of the next turn would kill a figure where it is."""
    rested = replace(figure, exposed_to=(), protected_by=None)
    fatal = death_chance(state, rested, discs_next_turn(state, figure, figure.at)) == 1
    return fatal and state.turn < state.setup.last_turn


def shock_ap(state: State, figure: Figure, disc: Disc) -> int:
    """Return the AP for which a figure would be pinned, if it trod on a disc and found it hot."""
    surprised = in_doubt(state, disc) and not protection(state, figure) and not figure.pinned_ap
    return state.rules.radiation.shock_ap * surprised


def expose(state: State, fate: Fate, figure: Figure, discs: Iterable[Disc]) -> ev.Events:
    """Turn over the discs that a figure is on, and dose it once a turn for each hot one."""
    for disc in discs:
        lost_ap = shock_ap(state, figure, disc)
        if disc.face_down:
            yield from _turn_over(state, fate, disc)
        if state.discs[disc.id].hot and figure.alive and disc.id not in figure.exposed_to:
            yield from _dose(state, fate, figure, disc)
            yield from pin(figure, lost_ap, "shock")


def ping(state: State, figure: Figure) -> float:
    """How loud a figure's detector is, from 0 to 1. Face-down discs all sound the same."""
    gaps_cm = [figure.base.gap_to(disc.circle) for disc in live_discs(state)]
    if not gaps_cm or not kit.has_detector(state, figure):
        return 0.0
    return min(1.0, max(0.0, 1 - min(gaps_cm) / state.rules.radiation.ping_cm))


def check_scan(state: State, figure: Figure, command: Scan) -> Refusal | None:
    disc = state.discs.get(command.disc)
    if not kit.has_detector(state, figure):
        return Refusal.NO_DETECTOR
    if disc is None:
        return Refusal.NO_SUCH_TARGET
    if not disc.face_down:
        return Refusal.ALREADY_TURNED
    near = within(figure.base.gap_to(disc.circle), state.rules.radiation.scan_cm)
    return None if near else Refusal.OUT_OF_RANGE


def locatable(state: State, disc: Disc) -> Cache | None:
    """Return the cache that a scan would locate. One that settles no doubt gains nothing."""
    return caches.under(state, disc) if in_doubt(state, disc) else None


def resolve_scan(state: State, fate: Fate, figure: Figure, command: Scan, ap: int) -> ev.Events:
    disc = state.discs[command.disc]
    cache = locatable(state, disc)
    yield ev.Scanned(figure.id, disc.id, ap)
    yield from _turn_over(state, fate, disc)
    if cache:
        yield ev.CacheLocated(figure.id, cache.id)


def check_anti_rad(state: State, figure: Figure, command: UseAntiRad) -> Refusal | None:
    if not kit.doses(state, figure):
        return Refusal.NO_ANTI_RAD
    if command.target in state.figures and not state.figures[command.target].sick:
        return Refusal.NOT_SICK
    if command.target == figure.id:
        return None
    return check_friend_in_contact(state, figure, command.target)


def resolve_anti_rad(
    state: State, _: Fate, figure: Figure, command: UseAntiRad, ap: int
) -> ev.Events:
    # A found dose first: it scores even once it is used, and then no looter can take it.
    dose = min(kit.doses(state, figure), key=lambda item: item.bought_by == figure.gang)
    target = state.figures[command.target]
    restored = target.allowance + state.rules.gear[dose.kind].restores_ap
    allowance = min(restored, target.normal_allowance)
    yield ev.AntiRadUsed(figure.id, dose.kind, dose.id, ap, target.id, allowance)


def _turn_over(state: State, fate: Fate, disc: Disc) -> ev.Events:
    hot = disc.id in fate.hotspots
    yield ev.DiscTurned(disc.id, hot)
    if not hot and state.rules.switches.remove_dummies:
        yield ev.DiscRemoved(disc.id)


def _dose(state: State, fate: Fate, figure: Figure, disc: Disc) -> ev.Events:
    if by := protection(state, figure):
        uses_turn = by not in LASTING and figure.protected_by is None
        yield ev.RadiationResisted(figure.id, disc.id, by, uses_turn)
        return
    loss, standing = state.rules.radiation.dose_ap, figure.standing
    yield ev.Irradiated(
        figure.id, disc.id, max(0, figure.allowance - loss), max(0, figure.ap - loss)
    )
    if figure.allowance == 0:
        yield ev.StatusChanged(figure.id, "dead", "radiation")
        yield from nerve.reactions(state, fate, figure, gory=False, fell=standing)
