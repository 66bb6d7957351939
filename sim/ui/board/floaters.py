"""The results that float up from the table."""

import math
from dataclasses import dataclass

from msgspec.structs import asdict

from sim.battle import events as ev
from sim.battle.state import State
from sim.geometry.shapes import Point
from sim.narration.names import kind_name, plural, sentence
from sim.ui import theme
from sim.ui.art.colours import Rgb
from sim.ui.board.brush import Brush

_LIFE_S = 1.5
_RISE = 16
_ROW = 22
_SAME_SPOT_CM = 6

_Result = tuple[str, Rgb]

_ALWAYS: dict[type, _Result] = {
    ev.Panicked: ("Panics", theme.DANGER),
    ev.Rallied: ("Rallies", theme.TEXT),
    ev.Stumbled: ("Stumbles", theme.DANGER),
    ev.JamCleared: ("Cleared", theme.TEXT),
    ev.Reloaded: ("Reloaded", theme.TEXT),
    ev.OverwatchSet: ("Overwatch", theme.CHOSEN),
    ev.ArmourDonned: ("Armoured", theme.TEXT),
    ev.AntiRadUsed: ("Anti-Rad", theme.RADIATION),
    ev.Irradiated: ("Irradiated", theme.RADIATION),
    ev.RadiationResisted: ("Protected", theme.RADIATION),
}
_STATUSES: dict[str, _Result] = {
    "standing": ("Back up", theme.TEXT),
    "down": ("DOWN", theme.DANGER),
    "dead": ("DEAD", theme.DANGER),
    "gone": ("Gone", theme.MUTED),
}


@dataclass
class _Floater:
    text: str
    colour: Rgb
    at: Point
    age_s: float = 0.0
    #: Later results at the same spot push it up a row.
    row: int = 0


class Floaters:
    def __init__(self) -> None:
        self._floaters: list[_Floater] = []

    def notice(self, state: State, event: ev.Event) -> None:
        if (result := _result(state, event)) is None:
            return
        at = _spot(state, event)
        for older in self._floaters:
            older.row += math.dist(older.at, at) < _SAME_SPOT_CM
        self._floaters.append(_Floater(*result, at))

    def update(self, dt_s: float) -> None:
        for floater in self._floaters:
            floater.age_s += dt_s
        self._floaters = [floater for floater in self._floaters if floater.age_s < _LIFE_S]

    def draw(self, brush: Brush) -> None:
        for floater in self._floaters:
            rise = _ROW * (floater.row + 0.6) + _RISE * (floater.age_s / _LIFE_S) ** 0.5
            brush.tag(floater.text, floater.at, floater.colour, drop=-rise, font=theme.STRONG)


def _spot(state: State, event: ev.Event) -> Point:
    match event:
        case ev.DiscTurned():
            return state.discs[event.disc].at
        case ev.HitRolled() | ev.AntiRadUsed():
            figure = state.figures[event.target]
        case _:
            figure = state.figures[asdict(event)["figure"]]
    return figure.at[0], figure.at[1] - figure.radius


def _result(state: State, event: ev.Event) -> _Result | None:
    match event:
        case ev.HitRolled():
            return ("Hit", theme.ACCENT) if event.hit else ("Miss", theme.MUTED)
        case ev.WoundRolled():
            harmless = event.total < event.toughness
            return ("No wound", theme.MUTED) if harmless else (f"Wound {event.total}", theme.ACCENT)
        case ev.StatusChanged():
            return _STATUSES[event.status]
        case ev.WeaponProblem() if event.result != "fine":
            return event.result.upper(), theme.ACCENT
        case ev.FightRolled():
            return str(event.total), theme.TEXT
        case ev.RepairRolled() | ev.AbilityChecked():
            return ("Passed", theme.TEXT) if event.passed else ("Failed", theme.MUTED)
        case ev.DiscTurned():
            return ("HOTSPOT", theme.RADIATION) if event.hot else ("Dummy", theme.TEXT)
        case ev.Searched() if not event.loot_rolls:
            return "Nothing", theme.MUTED
        case ev.LootFound() | ev.ItemPassed():
            return sentence(kind_name(state, event.item)), theme.ACCENT
        case ev.BodyLooted():
            return plural(sum(item.kept for item in event.items), "item"), theme.ACCENT
    return _ALWAYS.get(type(event))
