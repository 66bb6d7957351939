"""What there is to say about a figure and its kit, in a few words each."""

from collections import Counter

from sim.battle.rules import caches, radiation
from sim.battle.rules.scoring import sickness_points
from sim.battle.state import Figure, Item, State
from sim.narration.kinds import blast_of, gun_numbers
from sim.narration.names import kind_name, plural


def state_of(figure: Figure) -> str:
    """One word; none for a figure that is ready to act."""
    if not figure.standing:
        return figure.status
    if figure.panicked:
        return "panicked"
    if figure.pinned_ap:
        return "pinned"
    return "overwatch" if figure.overwatch else "acted" if figure.acted else ""


def sickness(state: State, figure: Figure) -> list[str]:
    lost = figure.normal_allowance - figure.allowance
    points = sickness_points(state, figure)
    notes = {
        f"sick: {lost} AP lost" + f", -{points} points" * bool(points): figure.sick,
        f"irradiated: {state.rules.radiation.penalty:+} to rolls": figure.irradiated,
    }
    return [note for note, applies in notes.items() if applies]


def wounds(state: State, figure: Figure) -> list[str]:
    hurt = figure.standing and figure.wounds < state.kind(figure).wounds
    return [f"wounded: {plural(figure.wounds, 'wound')} left"] * hurt


def gun_traits(state: State, figure: Figure) -> list[str]:
    """Of the guns that it carries."""
    guns = dict.fromkeys(filter(None, (state.rules.guns.get(item.kind) for item in figure.items)))
    reliable = [f"the {gun.name} never jams" for gun in guns if gun.never_jams]
    return reliable + [blast_of(gun) for gun in guns if gun.blast_cm]


def load(state: State, figure: Figure) -> list[str]:
    count = len(caches.carried_by(state, figure))
    return [f"carries {plural(count, 'cache')}"] * bool(count)


def protection_left(state: State, figure: Figure) -> list[str]:
    """What stands between a figure and the next hotspot, unless it is immune and needs nothing."""
    if state.kind(figure).immune_to_radiation:
        return []
    rules, notes = state.rules, ["protected this turn"] if figure.protected_by else []
    worn = figure.item(figure.worn)
    if worn and rules.armour[worn.kind].suit:
        turns = rules.radiation.damaged_suit_turns - worn.protected_turns
        notes.append(f"damaged suit: {_left(turns)}" if worn.damaged else "suit intact: no doses")
    if radiation.has_resistance(state, figure):
        turns = rules.switches.resistance_turns - figure.resisted_turns
        notes.append(f"Radiation Resistance: {_left(turns)}")
    return notes


def injuries(state: State, figure: Figure) -> list[str]:
    counted = Counter(state.rules.injuries[key].name for key in figure.injuries)
    return [name + f" x{count}" * (count > 1) for name, count in counted.items()]


def faults(state: State, figure: Figure) -> list[str]:
    return [f"{kind_name(state, item.kind)} {item.fault}" for item in figure.items if item.fault]


def item_note(state: State, figure: Figure, item: Item) -> str:
    """What is wrong with it, or else the numbers that matter most."""
    rules = state.rules
    if item.fault:
        return item.fault
    if gun := rules.guns.get(item.kind):
        return gun_numbers(gun)
    if blade := rules.blades.get(item.kind):
        return f"{blade.bonus:+} · {blade.damage}"
    if grenade := rules.grenades.get(item.kind):
        return grenade.damage
    if armour := rules.armour.get(item.kind):
        where = "worn" if figure.worn == item.id else "not worn"
        return f"{where} · {'damaged' if item.damaged else f'armour {armour.armour}'}"
    heard = rules.gear[item.kind].detector and figure.id in state.figures
    return "pinging" if heard and radiation.ping(state, figure) else ""


def _left(turns: int) -> str:
    return f"{plural(turns, 'turn')} left" if turns > 0 else "used up"
