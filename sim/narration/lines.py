"""Each event as a line of the battle's story."""

from functools import singledispatch
from typing import NamedTuple

from sim.battle import events as ev
from sim.battle.rules.kit import uses_kit
from sim.battle.rules.scoring import kind_points, locating_points, sickness_points, taking_points
from sim.battle.rules.wounds import is_wound
from sim.battle.setup import WILDS
from sim.battle.state import State
from sim.content.fields import parse_dice
from sim.geometry.shapes import path_length
from sim.narration import names
from sim.narration.names import (
    ap_cost,
    disc_name,
    figure_name,
    gang_name,
    kind_name,
    listed,
    plural,
)


class Line(NamedTuple):
    #: The gang that it is about, if any.
    gang: str | None
    headline: str
    dice: tuple[int, ...] = ()
    #: Reads on from the dice: each modifier, the total, and what came of it.
    detail: str = ""
    #: Routine, so a short account can leave it out.
    minor: bool = False


def describe(state: State, event: ev.Event) -> Line | None:
    """The line for an event that has just been applied; None if it needs none."""
    return _line(event, state)


@singledispatch
def _line(event: object, state: State) -> Line | None:
    return None


def _of(
    state: State,
    figure_id: str,
    deed: str,
    dice: ev.Rolls = (),
    detail: str = "",
    minor: bool = False,
) -> Line:
    figure = state.figures[figure_id]
    return Line(figure.gang, f"{figure.name} {deed}", dice, detail, minor)


def summed(dice: ev.Rolls, modifiers: ev.Modifiers, outcome: str = "") -> str:
    """Such as `+1 Fight, -1 light cover = 5: a miss`."""
    changes, total = names.modifiers_listed(modifiers), sum(dice) + sum(modifiers.values())
    if not changes and len(dice) == 1:
        return outcome
    return f"{changes} = {total}".strip() + (f": {outcome}" if outcome else "")


@_line.register
def _battle_started(event: ev.BattleStarted, state: State) -> Line:
    sides = " against ".join(side.gang.name for side in event.setup.all_sides)
    return Line(None, f"{event.setup.scenario.name} at {event.setup.map.name}", detail=sides)


@_line.register
def _hiding_place_added(event: ev.HidingPlaceAdded, state: State) -> Line | None:
    if event.gang is None:
        return None
    return Line(event.gang, f"A hiding place is added by {gang_name(state, event.gang)}")


@_line.register
def _hotspots_rolled(event: ev.HotspotsRolled, state: State) -> Line:
    hot, more = event.roll + event.extra, f"+{event.extra} for the scenario: " * bool(event.extra)
    detail = f"{more}{plural(hot, 'hotspot')} among {2 * hot} face-down discs"
    return Line(None, "Fallout settles", (event.roll,), detail)


@_line.register
def _figure_deployed(event: ev.FigureDeployed, state: State) -> Line:
    figure = state.figures[event.figure]
    if figure.wild:
        return _of(state, figure.id, "appears", minor=not state.turn)
    detail = names.calling(state.rules, figure)
    if uses_kit(state, figure):
        detail += f", with {names.kinds_listed(state, event.items)}"
    return _of(state, event.figure, "deploys", detail=detail, minor=True)


@_line.register
def _turn_started(event: ev.TurnStarted, state: State) -> Line:
    return Line(None, f"Turn {event.turn} of {state.setup.last_turn}")


@_line.register
def _initiative_rolled(event: ev.InitiativeRolled, state: State) -> Line:
    headline, dice = f"Initiative for {gang_name(state, event.gang)}", (event.roll,)
    return Line(event.gang, headline, dice, summed(dice, event.modifiers), minor=True)


@_line.register
def _order_decided(event: ev.OrderDecided, state: State) -> Line | None:
    if len(event.order) < 2:
        return None
    return Line(event.order[0], f"{gang_name(state, event.order[0])} to go first")


@_line.register
def _gang_withdrew(event: ev.GangWithdrew, state: State) -> Line:
    return Line(event.gang, f"{gang_name(state, event.gang)} withdraw", detail="All run for home")


@_line.register
def _bleeding_rolled(event: ev.BleedingRolled, state: State) -> Line:
    outcome = "too much" if event.died else "holds on"
    return _of(state, event.figure, "bleeds", (event.roll,), outcome, minor=not event.died)


@_line.register
def _battle_ended(event: ev.BattleEnded, state: State) -> Line:
    scores = ", ".join(f"{gang_name(state, gang)} {n}" for gang, n in event.scores.items())
    outcome = f"Victory for {gang_name(state, event.winner)}" if event.winner else "A draw"
    return Line(event.winner, f"{outcome} after {plural(event.turns, 'turn')}", detail=scores)


@_line.register
def _moved(event: ev.Moved, state: State) -> Line | None:
    far = f"{max(0.1, path_length(event.path)):.1f} cm"
    deeds = {
        "walk": f"moves {far}",
        "fly": f"flies {far}",
        "flee": f"runs {far} for home",
        "climb": "climbs on to a platform" if event.level else "climbs to the ground",
        "fall": "falls to the ground",
        "dragged": f"is dragged {far}",
    }
    if event.how not in deeds:
        return None
    met = listed(figure_name(state, enemy) for enemy in event.charged)
    deed = deeds[event.how] + (f", into contact with {met}" if event.charged else "")
    detail = f"{event.ap} AP" if event.ap else ""
    return _of(
        state, event.figure, deed, detail=detail, minor=event.how in ("walk", "fly", "dragged")
    )


@_line.register
def _ability_checked(event: ev.AbilityChecked, state: State) -> Line:
    deed = f"tries a {event.purpose}"
    if event.target and event.purpose == "force":
        deed = f"tries to {names.seizing(state, event.target)}"
    elif event.target:
        deed = f"gives {figure_name(state, event.target)} first aid"
    needs = f"fails, as it needs {state.rules.ability.passes_on}"
    detail = summed(event.dice, event.modifiers, "passes" if event.passed else needs)
    return _of(state, event.figure, deed, event.dice, detail)


@_line.register
def _shot(event: ev.Shot, state: State) -> Line:
    verb = "fires from overwatch at" if event.overwatch else "aims at" if event.aimed else "shoots"
    detail = f"{names.sentence(kind_name(state, event.weapon))}, {event.range_cm:.1f} cm"
    return _of(state, event.figure, f"{verb} {figure_name(state, event.target)}", detail=detail)


@_line.register
def _hit_rolled(event: ev.HitRolled, state: State) -> Line:
    rules, dice = state.rules.shooting, (event.roll,)
    by_total = event.roll + sum(event.modifiers.values()) >= rules.hits_on
    outcome = "a hit" if event.hit else "a miss"
    if event.hit != by_total:
        outcome += f", as a natural {event.roll} always is"
    deed = "hits" if event.hit else "misses"
    return _of(state, event.figure, deed, dice, summed(dice, event.modifiers, outcome))


@_line.register
def _weapon_problem(event: ev.WeaponProblem, state: State) -> Line:
    energy, costs = state.rules.guns[event.weapon].energy, state.rules.ap
    stoppage, cure = ("fails to fire", "reseat the pack") if energy else ("jams", "clear it")
    deed, detail = {
        "fine": ("stutters", "no harm done"),
        "jammed": (stoppage, f"{costs.clear_jam} AP to {cure}"),
        "empty": ("is empty", f"{costs.reload} AP to reload"),
        "broken": ("breaks", "only a Tech can repair it"),
    }[event.result]
    figure = state.figures[event.figure]
    headline = f"{figure.name}'s {kind_name(state, event.weapon)} {deed}"
    return Line(figure.gang, headline, (event.roll,), detail)


@_line.register
def _item_used(
    event: ev.JamCleared | ev.Reloaded | ev.ArmourDonned | ev.OverwatchSet, state: State
) -> Line:
    verbs = {
        ev.JamCleared: "clears",
        ev.Reloaded: "reloads",
        ev.ArmourDonned: "puts on",
        ev.OverwatchSet: "goes on overwatch with",
    }
    return _of(state, event.figure, f"{verbs[type(event)]} the {kind_name(state, event.item)}")


@_line.register
def _repair_rolled(event: ev.RepairRolled, state: State) -> Line:
    detail = summed(event.dice, event.modifiers, "repaired" if event.passed else "still broken")
    deed = f"works on the {kind_name(state, event.item)}"
    return _of(state, event.figure, deed, event.dice, detail)


@_line.register
def _overwatch_ended(event: ev.OverwatchEnded, state: State) -> Line | None:
    return None if event.cause == "fired" else _of(state, event.figure, "loses overwatch")


@_line.register
def _grenade_thrown(event: ev.GrenadeThrown, state: State) -> Line:
    detail = summed(event.dice, event.modifiers, "on target" if event.on_target else "wide")
    deed = f"throws the {kind_name(state, event.item)}"
    return _of(state, event.figure, deed, event.dice, detail)


@_line.register
def _grenade_scattered(event: ev.GrenadeScattered, state: State) -> Line:
    gang = state.figures[event.figure].gang
    most_cm = max(0, parse_dice(state.rules.throwing.scatter_cm).total(event.dice))
    return Line(gang, "The grenade scatters", event.dice, f"up to {most_cm} cm")


@_line.register
def _blasted(event: ev.Blasted, state: State) -> Line:
    caught = listed(figure_name(state, id_) for id_ in event.caught) if event.caught else "nobody"
    return Line(state.figures[event.figure].gang, f"The blast catches {caught}")


@_line.register
def _attacked(event: ev.Fought | ev.Finished, state: State) -> Line:
    verb = "attacks" if isinstance(event, ev.Fought) else "finishes"
    return _of(state, event.figure, f"{verb} {figure_name(state, event.target)}")


@_line.register
def _fight_rolled(event: ev.FightRolled, state: State) -> Line:
    weapon = names.weapon_name(state, state.figures[event.figure], event.weapon)
    weapon = f"the {weapon}" if event.weapon else weapon
    detail = summed(event.dice, event.modifiers)
    return _of(state, event.figure, f"fights with {weapon}", event.dice, detail)


@_line.register
def _wound_rolled(event: ev.WoundRolled, state: State) -> Line:
    last = state.figures[event.figure].wounds == 1
    outcome = ("felled" if last else "a wound") if is_wound(event) else "no effect"
    outcome += f" (toughness {event.toughness})" + (", and gory" if event.gory else "")
    victim, detail = state.figures[event.figure], summed(event.dice, event.modifiers, outcome)
    return Line(victim.gang, f"Wound roll against {victim.name}", event.dice, detail)


@_line.register
def _wounded(event: ev.Wounded, state: State) -> Line:
    return _of(state, event.figure, "is wounded", detail=f"{plural(event.wounds, 'wound')} left")


@_line.register
def _suit_damaged(event: ev.SuitDamaged, state: State) -> Line:
    figure = state.figures[event.figure]
    return Line(figure.gang, f"{figure.name}'s {kind_name(state, event.item)} is damaged")


@_line.register
def _status_changed(event: ev.StatusChanged, state: State) -> Line:
    by_cause = {
        "radiation": "dies of radiation",
        "bleeding": "bleeds to death",
        "first_aid": "is back up",
        "left": "leaves the table",
        "dragged_off": "is dragged off the table",
        "fled": "flees the table",
        "left_behind": "falls to the road, and is left behind",
    }
    return _of(state, event.figure, by_cause.get(event.cause, f"is {event.status}"))


@_line.register
def _gang_shaken(event: ev.GangShaken, state: State) -> Line:
    headline = f"Heavy losses for {gang_name(state, event.gang)}"
    return Line(event.gang, headline, detail="Everyone takes a reaction test")


@_line.register
def _reaction_tested(event: ev.ReactionTested, state: State) -> Line:
    deed, good, bad = {
        "gory": ("sees a gory wound", "holds", "panics"),
        "leader_fell": ("sees the leader fall", "holds", "panics"),
        "losses": ("counts the losses", "holds", "panics"),
        "rally": ("tries to rally", "rallies", "still panicked"),
    }[event.cause]
    detail = summed(event.dice, event.modifiers, good if event.passed else bad)
    return _of(state, event.figure, deed, event.dice, detail)


@_line.register
def _searched(event: ev.Searched, state: State) -> Line:
    outcome = plural(event.loot_rolls, "find") if event.loot_rolls else "nothing"
    deed, dice = f"searches the {names.place_name(state, event.place)}", (event.roll,)
    return _of(state, event.figure, deed, dice, summed(dice, event.modifiers, outcome))


@_line.register
def _loot_found(event: ev.LootFound, state: State) -> Line:
    found = names.kinds_listed(state, [event.item] * event.count)
    worth = plural(kind_points(state, event.item) * event.count, "point")
    row = parse_dice(state.rules.scavenging.loot_dice).total(event.dice)
    detail = f"{row} on the loot table: {worth}"
    return _of(state, event.figure, f"finds: {found}", event.dice, detail)


@_line.register
def _body_looted(event: ev.BodyLooted, state: State) -> Line:
    detail = f"takes {names.kinds_listed(state, (i.item for i in event.items if i.kept))}"
    if ruined := [looted.item for looted in event.items if not looted.kept]:
        detail += f"; ruined: {names.kinds_listed(state, ruined)}"
    dice = tuple(looted.roll for looted in event.items)
    return _of(state, event.figure, f"loots {figure_name(state, event.body)}", dice, detail)


@_line.register
def _item_passed(event: ev.ItemPassed, state: State) -> Line:
    item = kind_name(state, event.item)
    if event.paid_by == event.to:
        return _of(state, event.to, f"takes the {item} from {figure_name(state, event.figure)}")
    return _of(state, event.figure, f"gives {figure_name(state, event.to)} the {item}")


@_line.register
def _scanned(event: ev.Scanned, state: State) -> Line:
    points = state.rules.scoring.scan
    detail = f"Scores {plural(points, 'point')}" * bool(points)
    return _of(state, event.figure, f"scans {disc_name(event.disc)}", detail=detail)


@_line.register
def _cache_located(event: ev.CacheLocated, state: State) -> Line:
    gang = gang_name(state, state.figures[event.figure].gang)
    points = locating_points(state)
    scores = f"scores {points}, and " * bool(points)
    detail = f"{gang} {scores}can take it for {ap_cost(state.rules.ap.quick_dig)}"
    return _of(state, event.figure, "locates the cache", detail=detail)


@_line.register
def _cache_moved(event: ev.CacheTaken | ev.CacheDropped, state: State) -> Line:
    points = plural(taking_points(state, state.caches[event.cache]), "point")
    if isinstance(event, ev.CacheTaken):
        return _of(state, event.figure, "takes a cache", detail=f"Scores {points}")
    return _of(state, event.figure, "drops a cache", detail=f"{points} for whoever picks it up")


@_line.register
def _pinned(event: ev.Pinned, state: State) -> Line:
    deed = "is pinned" if event.cause == "shot" else "reels from the shock"
    return _of(state, event.figure, deed, detail=f"Loses {event.lost_ap} AP")


@_line.register
def _disc_turned(event: ev.DiscTurned, state: State) -> Line:
    face = "a hotspot" if event.hot else "a dummy"
    return Line(None, f"{names.sentence(disc_name(event.disc))} is {face}")


@_line.register
def _irradiated(event: ev.Irradiated, state: State) -> Line:
    points = sickness_points(state, state.figures[event.figure])
    detail = f"Down to {event.allowance} AP a turn" + f", -{points} points in all" * bool(points)
    return _of(state, event.figure, "takes a dose", detail=detail)


@_line.register
def _radiation_resisted(event: ev.RadiationResisted, state: State) -> Line:
    by = (
        names.title(event.by)
        if event.by == "radiation_resistance"
        else f"a {names.words(event.by)}"
    )
    detail = "Immune to radiation" if event.by == "immunity" else f"Protected by {by}"
    return _of(state, event.figure, "is unharmed in the hotspot", detail=detail)


@_line.register
def _anti_rad_used(event: ev.AntiRadUsed, state: State) -> Line:
    verb = "takes" if event.target == event.figure else f"gives {figure_name(state, event.target)}"
    detail = f"Back to {event.allowance} AP a turn"
    return _of(state, event.figure, f"{verb} {kind_name(state, event.item)}", detail=detail)


@_line.register
def _objective_placed(event: ev.GroundMarked | ev.PrizePlaced, state: State) -> Line | None:
    """The first of them says what the battle is for."""
    scenario, first = state.setup.scenario, len(state.grounds) + len(state.prizes) == 1
    brief = " ".join(scenario.description.split())
    if scenario.defender:
        brief += f" {state.setup.sides[0].gang.name} defend."
    return Line(None, "The objective", detail=brief.strip() or scenario.name) if first else None


@_line.register
def _ground_held(event: ev.GroundHeld, state: State) -> Line:
    headline = f"{gang_name(state, event.gang)} hold {names.ground_name(state, event.ground)}"
    return Line(event.gang, headline, detail=f"Scores {plural(event.points, 'point')}")


@_line.register
def _prize_moved(event: ev.PrizeTaken | ev.PrizeDropped | ev.PrizeSecured, state: State) -> Line:
    verbs = {ev.PrizeTaken: "takes", ev.PrizeDropped: "drops", ev.PrizeSecured: "carries off"}
    points = 0 if isinstance(event, ev.PrizeDropped) else event.points
    deed = f"{verbs[type(event)]} {names.prize_name(state, event.prize)}"
    return _of(state, event.figure, deed, detail=f"Scores {plural(points, 'point')}" * bool(points))


@_line.register
def _noise_made(event: ev.NoiseMade, state: State) -> Line | None:
    if not event.heard_by:
        return None
    heard = listed(figure_name(state, id_) for id_ in event.heard_by)
    gang = state.figures[event.figure].gang
    return Line(gang, f"The noise draws {heard}", detail=f"Alarm {event.alarm}")


@_line.register
def _arrivals_marked(event: ev.ArrivalsMarked, state: State) -> Line | None:
    name = state.setup.creature(event.arriving[0]).name
    return Line(WILDS, f"{name} will come", detail="After the next turn") if state.turn else None


@_line.register
def _creature_turned(event: ev.CreatureTurned, state: State) -> Line | None:
    if event.target is None:
        return None
    return _of(state, event.figure, f"hunts {figure_name(state, event.target)}")


@_line.register
def _disc_drifted(event: ev.DiscDrifted, state: State) -> Line:
    return Line(None, f"{names.sentence(disc_name(event.disc))} drifts", minor=True)
