"""What the table says of each event: its outcome in a word or two, and the dice that gave it."""

from collections.abc import Sequence
from typing import NamedTuple

from sim.battle import events as ev
from sim.battle.rules.scoring import taking_points
from sim.battle.rules.wounds import is_wound
from sim.battle.state import State
from sim.geometry.shapes import Circle
from sim.narration.deeds import die_sides
from sim.narration.names import kind_name, plural, sentence
from sim.ui.art.prizes import OBJECTIVE
from sim.ui.toolkit import theme
from sim.ui.toolkit.colours import Rgb

_Words = tuple[str, Rgb]

_ALWAYS: dict[type, _Words] = {
    ev.Panicked: ("Panics", theme.DANGER),
    ev.Rallied: ("Rallies", theme.TEXT),
    ev.CacheDropped: ("Cache dropped", OBJECTIVE),
    ev.CacheLocated: ("Cache located", OBJECTIVE),
    ev.Stumbled: ("Stumbles", theme.DANGER),
    ev.JamCleared: ("Cleared", theme.TEXT),
    ev.Reloaded: ("Reloaded", theme.TEXT),
    ev.OverwatchSet: ("Overwatch", theme.CHOSEN),
    ev.GrenadeScattered: ("Scatters", theme.DANGER),
    ev.ArmourDonned: ("Armoured", theme.TEXT),
    ev.SuitDamaged: ("Suit damaged", theme.ACCENT),
    ev.AntiRadUsed: ("Anti-Rad", theme.RADIATION),
    ev.Irradiated: ("Irradiated", theme.RADIATION),
    ev.RadiationResisted: ("Protected", theme.RADIATION),
}
_STATUSES: dict[str, _Words] = {
    "standing": ("Back up", theme.TEXT),
    "down": ("DOWN", theme.DANGER),
    "dead": ("DEAD", theme.DANGER),
    "gone": ("Gone", theme.MUTED),
}


class Result(NamedTuple):
    text: str
    colour: Rgb
    #: What it is shown beside.
    subject: Circle
    dice: tuple[int, ...]
    sides: int
    of_a_figure: bool


def result_of(state: State, event: ev.Event, attack: Sequence[ev.Event]) -> Result | None:
    """`attack` is the events of the latest attack, which say what dice a wound is rolled with."""
    words = _of_fighting(event) or _of_finding(state, event) or _ALWAYS.get(type(event))
    if words is None:
        return None
    dice = (event.roll,) if hasattr(event, "roll") else getattr(event, "dice", ())
    if isinstance(event, ev.WoundRolled) and not attack:
        dice = ()
    sides = die_sides(state, [*attack, event]) if dice else 0
    of_a_figure = not isinstance(event, ev.DiscTurned | ev.GroundHeld | ev.GrenadeScattered)
    return Result(*words, _subject(state, event), dice, sides, of_a_figure)


def _subject(state: State, event: ev.Event) -> Circle:
    match event:
        case ev.DiscTurned():
            return state.discs[event.disc].circle
        case ev.GroundHeld():
            return state.grounds[event.ground].circle
        case ev.GrenadeScattered():
            return Circle(event.to, 1)
        case ev.HitRolled() | ev.AntiRadUsed():
            return state.figures[event.target].base
        case ev.ItemPassed():
            return state.figures[event.to].base
    return state.figures[getattr(event, "figure", "")].base


def _of_fighting(event: ev.Event) -> _Words | None:
    match event:
        case ev.HitRolled():
            return ("Hit", theme.ACCENT) if event.hit else ("Miss", theme.MUTED)
        case ev.WoundRolled():
            wound = f"{'Gory wound' if event.gory else 'Wound'} {event.total}"
            return (wound, theme.ACCENT) if is_wound(event) else ("No wound", theme.MUTED)
        case ev.Wounded():
            return f"{plural(event.wounds, 'wound')} left", theme.DANGER
        case ev.CreatureTurned() if event.target:
            return "Hunts", theme.DANGER
        case ev.StatusChanged():
            lost = event.cause == "left_behind"
            return ("Left behind", theme.DANGER) if lost else _STATUSES[event.status]
        case ev.WeaponProblem():
            fine = event.result == "fine"
            return ("No fault", theme.MUTED) if fine else (event.result.upper(), theme.ACCENT)
        case ev.Pinned():
            return (
                f"{'Pinned' if event.cause == 'shot' else 'Shock'}: -{event.lost_ap} AP",
                theme.DANGER,
            )
        case ev.GrenadeThrown():
            return ("On target", theme.ACCENT) if event.on_target else ("Wide", theme.MUTED)
        case ev.FightRolled():
            return f"Fights at {event.total}", theme.TEXT
        case ev.ReactionTested():
            return ("Holds", theme.TEXT) if event.passed else ("Nerve fails", theme.DANGER)
        case ev.BleedingRolled():
            return ("Bleeds out", theme.DANGER) if event.died else ("Hangs on", theme.MUTED)
    return None


def _of_finding(state: State, event: ev.Event) -> _Words | None:
    match event:
        case ev.RepairRolled() | ev.AbilityChecked():
            return ("Passed", theme.TEXT) if event.passed else ("Failed", theme.MUTED)
        case ev.GroundHeld() | ev.PrizeSecured():
            return f"+{event.points}", OBJECTIVE
        case ev.CacheTaken():
            return f"Cache +{taking_points(state, state.caches[event.cache])}", OBJECTIVE
        case ev.PrizeTaken() | ev.PrizeDropped():
            return "Seized" if isinstance(event, ev.PrizeTaken) else "Dropped", OBJECTIVE
        case ev.DiscTurned():
            return ("HOTSPOT", theme.RADIATION) if event.hot else ("Dummy", theme.TEXT)
        case ev.Searched() if not event.loot_rolls:
            return "Nothing", theme.MUTED
        case ev.Searched():
            return plural(event.loot_rolls, "find"), theme.ACCENT
        case ev.LootFound() if event.count > 1:
            return f"{sentence(kind_name(state, event.item))} ({event.count})", theme.ACCENT
        case ev.LootFound() | ev.ItemPassed():
            return sentence(kind_name(state, event.item)), theme.ACCENT
        case ev.BodyLooted():
            return plural(sum(item.kept for item in event.items), "item"), theme.ACCENT
    return None
