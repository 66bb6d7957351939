"""A whole shot, fight or search as one line: the event that began it, and what came of it."""

from collections.abc import Iterator, Sequence

from sim.battle import events as ev
from sim.battle.rules.close_combat import own_weapon
from sim.battle.rules.shooting import least_hitting_roll
from sim.battle.state import State
from sim.content.fields import parse_dice
from sim.narration import names
from sim.narration.lines import Line
from sim.narration.names import figure_name, plural

_CONSEQUENCES = (
    ev.HitRolled, ev.WeaponProblem, ev.FightRolled, ev.WoundRolled, ev.SuitDamaged,
    ev.GrenadeScattered, ev.Blasted, ev.GangShaken, ev.LootFound, ev.CacheLocated,
    ev.Pinned, ev.Wounded, ev.NoiseMade,
)  # fmt: skip


def follows_on(opening: ev.Event, event: ev.Event) -> bool:
    """Whether an event is part of the deed that `opening` began."""
    match event:
        case ev.StatusChanged():
            return event.cause not in ("left", "dragged_off", "fled")
        case ev.ReactionTested():
            return event.cause != "rally"
        case ev.DiscTurned():
            return isinstance(opening, ev.Scanned)
        case ev.InitiativeRolled() | ev.OrderDecided():
            return isinstance(opening, ev.InitiativeRolled)
    return isinstance(event, _CONSEQUENCES)


def summary(state: State, events: Sequence[ev.Event], lines: Sequence[Line]) -> Line:
    """Of a deed's events so far, each with its line. The detail is the outcome, in brief."""
    if isinstance(events[-1], ev.OrderDecided):
        return lines[-1]._replace(minor=True)
    outcomes = [*_outcomes(state, events, lines[0]), *_aftermath(state, events)]
    return lines[0]._replace(dice=(), detail=", ".join(filter(None, outcomes)))


def blow(state: State, events: Sequence[ev.Event]) -> tuple[str, str]:
    """Who made the wound roll that ends these events, and with what dice of damage."""
    rules, wound = state.rules, events[-1]
    assert isinstance(wound, ev.WoundRolled)
    for event in reversed(events):
        match event:
            case ev.Shot():
                return event.figure, rules.guns[event.weapon].damage
            case ev.GrenadeThrown():
                return event.figure, rules.grenades[event.item].damage
            case ev.FightRolled() if event.figure != wound.figure:
                if event.weapon is None:
                    return event.figure, own_weapon(state, state.figures[event.figure]).damage
                held = rules.blades.get(event.weapon) or rules.close_combat.gun_butt
                return event.figure, held.damage
    raise ValueError("a wound roll with no attack before it")


def needed(state: State, event: ev.Event) -> int | None:
    """What an event's dice had to show, as a card says it, if it had a target number."""
    rules, bonus = state.rules, sum(getattr(event, "modifiers", {}).values())
    if isinstance(event, ev.HitRolled):
        return least_hitting_roll(state, event.modifiers)
    if isinstance(event, ev.WoundRolled):
        # A weapon's own bonus is written with its dice, as in 2D6+1.
        return event.toughness - bonus + event.modifiers.get("weapon", 0)
    targets: dict[type, int | None] = {
        ev.AbilityChecked: rules.ability.passes_on,
        ev.ReactionTested: rules.nerve.passes_on,
        ev.RepairRolled: rules.repair.passes_on,
        ev.GrenadeThrown: rules.throwing.lands_on,
        ev.BleedingRolled: rules.turn.dies_on + 1,
        ev.BodyLooted: rules.scavenging.ruined_on + 1,
        ev.Searched: next((n for n, won in enumerate(rules.scavenging.search, 1) if won), None),
    }
    target = targets.get(type(event))
    return None if target is None else target - bonus


def die_sides(state: State, events: Sequence[ev.Event]) -> int:
    """Of the dice that the last of a deed's events rolled; 0 if it rolled none."""
    if isinstance(events[-1], ev.WoundRolled):
        return parse_dice(blow(state, events)[1]).sides
    rules = state.rules
    sides: dict[type, int] = {
        ev.HotspotsRolled: rules.set_up.hotspot_die,
        ev.InitiativeRolled: rules.turn.initiative_die,
        ev.BleedingRolled: rules.turn.bleeding_die,
        ev.AbilityChecked: parse_dice(rules.ability.dice).sides,
        ev.HitRolled: rules.shooting.die,
        ev.WeaponProblem: len(rules.shooting.problems),
        ev.RepairRolled: rules.repair.die,
        ev.GrenadeThrown: rules.throwing.die,
        ev.GrenadeScattered: parse_dice(rules.throwing.scatter_cm).sides,
        ev.FightRolled: parse_dice(rules.close_combat.dice).sides,
        ev.ReactionTested: parse_dice(rules.nerve.dice).sides,
        ev.Searched: len(rules.scavenging.search),
        ev.LootFound: parse_dice(rules.scavenging.loot_dice).sides,
        ev.BodyLooted: rules.scavenging.ruin_die,
    }
    return sides.get(type(events[-1]), 0)


def _outcomes(state: State, events: Sequence[ev.Event], opening_line: Line) -> list[str]:
    match opening := events[0]:
        case ev.Shot() | ev.Fought() | ev.GrenadeThrown():
            return [_attack(state, events)]
        case ev.Searched():
            found = [e.item for e in events if isinstance(e, ev.LootFound) for _ in e.item_ids]
            waiting = opening.loot_rolls and len(events) == 1
            return [] if waiting else [names.kinds_listed(state, found)]
        case ev.Scanned():
            turned = (e for e in events if isinstance(e, ev.DiscTurned))
            return ["a hotspot" if disc.hot else "a dummy" for disc in turned]
        case ev.AbilityChecked() | ev.RepairRolled() | ev.ReactionTested():
            return ["succeeds" if opening.passed else "fails"]
        case ev.BleedingRolled():
            return [] if opening.died else [opening_line.detail]
        case ev.FigureDeployed() | ev.InitiativeRolled():
            return []
        case ev.Irradiated() | ev.RadiationResisted() | ev.AntiRadUsed() | ev.GangWithdrew():
            return [opening_line.detail[0].lower() + opening_line.detail[1:]]
    return [opening_line.detail]


def _attack(state: State, events: Sequence[ev.Event]) -> str:
    """Nothing if somebody fell or was wounded, which says it all."""
    if any(isinstance(event, ev.StatusChanged | ev.Wounded) for event in events):
        return ""
    hits = [event.hit for event in events if isinstance(event, ev.HitRolled)]
    totals = [event.total for event in events if isinstance(event, ev.FightRolled)]
    wounds = [event for event in events if isinstance(event, ev.WoundRolled)]
    if any(hits):
        return plural(sum(hits), "hit") + ", no wound" * bool(wounds)
    if hits:
        return "misses"
    if len(totals) == 2:
        lead = totals[0] - totals[1]
        return ("wins" if lead > 0 else "loses" if lead else "a tie") + ", no wound" * bool(wounds)
    exploded = any(isinstance(event, ev.GrenadeExploded) for event in events)
    return "nobody is hurt" if exploded else ""


def _aftermath(state: State, events: Sequence[ev.Event]) -> Iterator[str]:
    opening = events[0]
    # Whom the headline ends on, or is about, needs no naming again.
    subject = getattr(opening, "target", None) or getattr(opening, "figure", None)
    if isinstance(opening, ev.Fought | ev.GrenadeThrown):
        subject = None
    for event in events[1:]:
        match event:
            case ev.StatusChanged():
                status: str = "back up" if event.status == "standing" else event.status
                status = "left behind" if event.cause == "left_behind" else status
                who = f"{figure_name(state, event.figure)} is "
                yield status if event.figure == subject else who + status
            case ev.Wounded():
                who = f"{figure_name(state, event.figure)} is " * (event.figure != subject)
                yield f"{who}wounded ({event.wounds} left)"
            case ev.Pinned():
                yield (
                    "pinned" if event.cause == "shot" else f"and the shock costs {event.lost_ap} AP"
                )
            case ev.CacheLocated():
                yield "cache located"
            case ev.NoiseMade() if event.heard_by:
                yield f"heard by {plural(len(event.heard_by), 'creature')}"
            case ev.WeaponProblem() if event.result != "fine":
                yield f"gun {event.result}"
            case ev.ReactionTested() if not event.passed:
                yield f"{figure_name(state, event.figure)} panics"
