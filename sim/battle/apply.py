"""The only code that changes a battle's state. It knows no rules and rolls no dice."""

from collections.abc import Callable
from typing import Any, get_args, get_type_hints

from msgspec.structs import replace

from sim.battle import events as ev
from sim.battle.setup import WILDS
from sim.battle.state import Cache, Disc, Figure, Ground, Item, Place, Prize, State

_Change = Callable[[State, Any], None]
_CHANGES: dict[type, _Change] = {}


def apply(state: State, event: ev.Event) -> None:
    """Bring the state up to date with one event. Those that only report a roll change nothing."""
    if change := _CHANGES.get(type(event)):
        change(state, event)


def _applies(change: _Change) -> _Change:
    """Register a function for the kinds of event in its annotation."""
    kinds = get_type_hints(change)["event"]
    _CHANGES.update(dict.fromkeys(get_args(kinds) or [kinds], change))
    return change


def _spend(state: State, figure_id: str, ap: int) -> Figure:
    """Pay for an action, which also ends whatever a move left over."""
    figure = state.figures[figure_id]
    figure.ap -= ap
    figure.spare_cm, figure.charged = 0.0, ()
    return figure


def _take(figure: Figure, item_id: str) -> Item:
    (item,) = (item for item in figure.items if item.id == item_id)
    figure.items = tuple(kept for kept in figure.items if kept is not item)
    if figure.worn == item_id:
        figure.worn = None
    return item


def _change_item(state: State, item_id: str, **changes: Any) -> None:
    if figure := state.holder(item_id):
        figure.items = tuple(replace(i, **changes) if i.id == item_id else i for i in figure.items)


@_applies
def _awaited(state: State, event: ev.Awaited) -> None:
    state.decider, state.phase = event.gang, event.phase


@_applies
def _scored(state: State, event: ev.Scored) -> None:
    for gang, score in event.scores.items():
        state.gangs[gang].score = score


@_applies
def _hiding_place_added(state: State, event: ev.HidingPlaceAdded) -> None:
    place = Place(event.place, event.at, event.look, event.level, event.terrain, event.gang)
    state.places[place.id] = place


@_applies
def _disc_placed(state: State, event: ev.DiscPlaced) -> None:
    state.discs[event.disc] = Disc(event.disc, event.at, event.diameter_cm / 2)


@_applies
def _figure_deployed(state: State, event: ev.FigureDeployed) -> None:
    kit = zip(event.item_ids, event.items, strict=True)
    items = tuple(Item(item_id, kind, event.gang) for item_id, kind in kit)
    state.items_made += len(items)
    state.figures[event.figure] = Figure(
        id=event.figure,
        gang=event.gang,
        name=event.name,
        quality=event.quality,
        roles=event.roles,
        skills=event.skills,
        kind=event.kind,
        injuries=event.injuries,
        base_cm=event.base_cm,
        at=event.at,
        items=items,
        worn=next((item.id for item in items if item.kind == event.worn), None),
        normal_allowance=event.allowance,
        allowance=event.allowance,
        wounds=event.wounds,
        own_gun=Item(f"{event.figure}.gun", event.own_gun) if event.own_gun else None,
        lair=event.at if event.gang == WILDS else None,
        ap=event.allowance if state.turn else 0,
    )
    state.arrivals = tuple(each for each in state.arrivals if each[0] != event.figure)


@_applies
def _turn_started(state: State, event: ev.TurnStarted) -> None:
    state.turn, state.phase = event.turn, "action"
    for figure in state.figures.values():
        figure.ap = max(0, figure.allowance - figure.pinned_ap) if figure.standing else 0
        figure.acted, figure.exposed_to, figure.protected_by = False, (), None
        figure.items = tuple(replace(item, passes_this_turn=0) for item in figure.items)


@_applies
def _order_decided(state: State, event: ev.OrderDecided) -> None:
    state.order, state.last_gang = event.order, None


@_applies
def _activation_started(state: State, event: ev.ActivationStarted) -> None:
    state.active, figure = event.figure, state.figures[event.figure]
    figure.overwatch, figure.given_away = None, False


@_applies
def _activation_ended(state: State, event: ev.ActivationEnded) -> None:
    figure = _spend(state, event.figure, state.figures[event.figure].ap)
    figure.acted, figure.stumbled, figure.pinned_ap = True, False, 0
    state.active, state.last_gang = None, figure.gang


@_applies
def _gang_withdrew(state: State, event: ev.GangWithdrew) -> None:
    state.gangs[event.gang].withdrawn = True
    for figure in state.members(event.gang):
        figure.overwatch = None


@_applies
def _battle_ended(state: State, event: ev.BattleEnded) -> None:
    state.phase, state.decider = "over", None
    _scored(state, ev.Scored(event.breakdown))


@_applies
def _paid(state: State, event: ev.AbilityChecked | ev.LeftTable | ev.Fought | ev.Finished) -> None:
    _spend(state, event.figure, event.ap)


@_applies
def _moved(state: State, event: ev.Moved) -> None:
    figure = _spend(state, event.figure, event.ap)
    figure.at, figure.level = event.path[-1], event.level
    figure.spare_cm, figure.charged = event.spare_cm, event.charged


@_applies
def _stumbled(state: State, event: ev.Stumbled) -> None:
    state.figures[event.figure].stumbled = True


@_applies
def _weapon_problem(state: State, event: ev.WeaponProblem) -> None:
    if event.result != "fine":
        _change_item(state, event.item_id, fault=event.result)


@_applies
def _fault_worked_on(state: State, event: ev.JamCleared | ev.Reloaded | ev.RepairRolled) -> None:
    _spend(state, event.figure, event.ap)
    if not isinstance(event, ev.RepairRolled) or event.passed:
        _change_item(state, event.item_id, fault=None)


@_applies
def _overwatch_set(state: State, event: ev.OverwatchSet) -> None:
    _spend(state, event.figure, event.ap).overwatch = event.item_id


@_applies
def _overwatch_ended(state: State, event: ev.OverwatchEnded) -> None:
    state.figures[event.figure].overwatch = None


@_applies
def _used_up(state: State, event: ev.GrenadeThrown | ev.AntiRadUsed) -> None:
    figure = _spend(state, event.figure, event.ap)
    state.gangs[figure.gang].used += (_take(figure, event.item_id),)
    if isinstance(event, ev.AntiRadUsed):
        state.figures[event.target].allowance = event.allowance


@_applies
def _wounded(state: State, event: ev.Wounded) -> None:
    state.figures[event.figure].wounds = event.wounds


@_applies
def _pinned(state: State, event: ev.Pinned) -> None:
    figure = _spend(state, event.figure, min(event.lost_ap, state.figures[event.figure].ap))
    figure.pinned_ap, figure.overwatch = event.lost_ap, None


@_applies
def _suit_damaged(state: State, event: ev.SuitDamaged) -> None:
    _change_item(state, event.item_id, damaged=True)


@_applies
def _status_changed(state: State, event: ev.StatusChanged) -> None:
    figure = _spend(state, event.figure, state.figures[event.figure].ap)
    figure.status, figure.acted, figure.panicked, figure.overwatch = event.status, True, False, None
    figure.pinned_ap = 0
    if event.status == "standing":
        figure.felled_by = None
    elif event.by and event.status != "gone":
        figure.felled_by = state.figures[event.by].gang


@_applies
def _gang_shaken(state: State, event: ev.GangShaken) -> None:
    state.gangs[event.gang].shaken = True


@_applies
def _panicked(state: State, event: ev.Panicked) -> None:
    figure = _spend(state, event.figure, state.figures[event.figure].ap)
    figure.panicked, figure.acted, figure.overwatch = True, True, None


@_applies
def _rallied(state: State, event: ev.Rallied) -> None:
    state.figures[event.figure].panicked = False


@_applies
def _searched(state: State, event: ev.Searched) -> None:
    _spend(state, event.figure, event.ap)
    state.places[event.place] = replace(state.places[event.place], searched=True)


@_applies
def _loot_found(state: State, event: ev.LootFound) -> None:
    state.figures[event.figure].items += tuple(Item(key, event.item) for key in event.item_ids)
    state.items_made += event.count


@_applies
def _body_looted(state: State, event: ev.BodyLooted) -> None:
    figure = _spend(state, event.figure, event.ap)
    for looted in event.items:
        item = _take(state.figures[event.body], looted.item_id)
        if looted.kept:
            figure.items += (item,)


@_applies
def _item_passed(state: State, event: ev.ItemPassed) -> None:
    _spend(state, event.paid_by, event.ap)
    item = _take(state.figures[event.figure], event.item_id)
    state.figures[event.to].items += (replace(item, passes_this_turn=item.passes_this_turn + 1),)


@_applies
def _armour_donned(state: State, event: ev.ArmourDonned) -> None:
    _spend(state, event.figure, event.ap).worn = event.item_id


@_applies
def _scanned(state: State, event: ev.Scanned) -> None:
    state.gangs[_spend(state, event.figure, event.ap).gang].scans += 1


@_applies
def _disc_turned(state: State, event: ev.DiscTurned) -> None:
    state.discs[event.disc] = replace(state.discs[event.disc], hot=event.hot)


@_applies
def _disc_removed(state: State, event: ev.DiscRemoved) -> None:
    state.discs[event.disc] = replace(state.discs[event.disc], removed=True)


@_applies
def _irradiated(state: State, event: ev.Irradiated) -> None:
    figure = state.figures[event.figure]
    figure.allowance, figure.ap, figure.irradiated = event.allowance, event.ap_left, True
    figure.exposed_to += (event.disc,)


@_applies
def _radiation_resisted(state: State, event: ev.RadiationResisted) -> None:
    figure = state.figures[event.figure]
    figure.exposed_to += (event.disc,)
    figure.protected_by = event.by
    if event.uses_turn and event.by == "radiation_resistance":
        figure.resisted_turns += 1
    elif event.uses_turn and (suit := figure.item(figure.worn)):
        _change_item(state, suit.id, protected_turns=suit.protected_turns + 1)


@_applies
def _cache_placed(state: State, event: ev.CachePlaced) -> None:
    state.caches[event.cache] = Cache(event.cache, event.at, "cache", disc=event.disc)


@_applies
def _cache_located(state: State, event: ev.CacheLocated) -> None:
    gang = state.figures[event.figure].gang
    state.caches[event.cache] = replace(state.caches[event.cache], located_by=gang)


@_applies
def _cache_taken(state: State, event: ev.CacheTaken) -> None:
    cache, gang = state.caches[event.cache], _spend(state, event.figure, event.ap).gang
    dug_by = cache.dug_by or gang
    state.caches[cache.id] = replace(cache, disc=None, dug_by=dug_by, carrier=event.figure)


@_applies
def _cache_dropped(state: State, event: ev.CacheDropped) -> None:
    cache = state.caches[event.cache]
    state.caches[cache.id] = replace(
        cache, at=event.at, level=event.level, dropped=True, carrier=None
    )


@_applies
def _ground_marked(state: State, event: ev.GroundMarked) -> None:
    state.grounds[event.ground] = Ground(event.ground, event.at, event.radius_cm)


@_applies
def _ground_held(state: State, event: ev.GroundHeld) -> None:
    state.gangs[event.gang].ground_points += event.points


@_applies
def _prize_placed(state: State, event: ev.PrizePlaced) -> None:
    state.prizes[event.prize] = Prize(event.prize, event.at, "prize", locked=event.locked)


@_applies
def _prize_taken(state: State, event: ev.PrizeTaken) -> None:
    figure = _spend(state, event.figure, event.ap)
    figure.prize = event.prize
    state.gangs[figure.gang].prize_points += event.points
    state.prizes[event.prize] = replace(state.prizes[event.prize], locked=False, carrier=figure.id)


@_applies
def _prize_dropped(state: State, event: ev.PrizeDropped) -> None:
    state.figures[event.figure].prize = None
    prize = state.prizes[event.prize]
    state.prizes[prize.id] = replace(prize, at=event.at, level=event.level, carrier=None)


@_applies
def _prize_secured(state: State, event: ev.PrizeSecured) -> None:
    figure, prize = state.figures[event.figure], state.prizes[event.prize]
    figure.prize = None if figure.prize == prize.id else figure.prize
    state.gangs[figure.gang].prize_points += event.points
    state.prizes[prize.id] = replace(prize, locked=False, carrier=figure.id, secured=True)


@_applies
def _shot(state: State, event: ev.Shot) -> None:
    _spend(state, event.figure, event.ap).given_away |= event.flash


@_applies
def _burrow_marked(state: State, event: ev.BurrowMarked) -> None:
    state.burrows += (event.at,)


@_applies
def _noise_made(state: State, event: ev.NoiseMade) -> None:
    state.alarm, state.last_noise = event.alarm, event.at
    for creature in event.heard_by:
        state.figures[creature].lure = event.at


@_applies
def _alarm_rose(state: State, event: ev.AlarmRose) -> None:
    state.alarm = event.alarm


@_applies
def _arrivals_marked(state: State, event: ev.ArrivalsMarked) -> None:
    state.arrivals += tuple(zip(event.arriving, event.places, strict=True))


@_applies
def _creature_turned(state: State, event: ev.CreatureTurned) -> None:
    figure = state.figures[event.figure]
    figure.quarry, figure.lure = event.target, event.lure


@_applies
def _disc_drifted(state: State, event: ev.DiscDrifted) -> None:
    state.discs[event.disc] = replace(state.discs[event.disc], at=event.at)
