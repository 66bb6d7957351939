"""Choose the sounds that each event makes."""

from sim.battle import events as ev
from sim.battle.state import State
from sim.ui.art.looks import gun_style

_ALWAYS: dict[type, tuple[str, ...]] = {
    ev.HidingPlaceAdded: ("click",),
    ev.FigureDeployed: ("click",),
    ev.HotspotsRolled: ("dice",),
    ev.TurnStarted: ("turn",),
    ev.GangWithdrew: ("panic",),
    ev.BleedingRolled: ("dice",),
    ev.AbilityChecked: ("dice",),
    ev.JamCleared: ("reload",),
    ev.Reloaded: ("reload",),
    ev.RepairRolled: ("dice", "rummage"),
    ev.OverwatchSet: ("reload",),
    ev.GrenadeThrown: ("throw", "dice"),
    ev.GrenadeScattered: ("dice",),
    ev.GrenadeExploded: ("blast",),
    ev.Blasted: ("blast",),
    ev.ArrivalsMarked: ("growl",),
    ev.Fought: ("blow",),
    ev.FightRolled: ("dice",),
    ev.Finished: ("blow",),
    ev.WoundRolled: ("dice",),
    ev.ReactionTested: ("dice",),
    ev.Panicked: ("panic",),
    ev.Searched: ("rummage", "dice"),
    ev.LootFound: ("loot",),
    ev.BodyLooted: ("rummage", "loot"),
    ev.ItemPassed: ("rummage",),
    ev.ArmourDonned: ("rummage",),
    ev.GroundHeld: ("loot",),
    ev.CacheTaken: ("rummage", "loot"),
    ev.CacheDropped: ("flip",),
    ev.PrizeTaken: ("rummage", "loot"),
    ev.PrizeDropped: ("flip",),
    ev.PrizeSecured: ("loot",),
    ev.Scanned: ("scan",),
    ev.DiscTurned: ("flip",),
    ev.Irradiated: ("dose",),
    ev.AntiRadUsed: ("anti_rad",),
}


class Cues:
    """This remembers the gun of the last shot, since the dice of a burst do not name it."""

    def __init__(self) -> None:
        self._gun = "pistol"

    def of(self, state: State, event: ev.Event) -> tuple[str, ...]:
        match event:
            case ev.TurnStarted() if condition := state.setup.condition:
                return "turn", "crickets" if condition.darkness else "wind"
            case ev.CreatureTurned() if event.target:
                return ("growl",)
            case ev.Shot():
                self._gun = gun_style(state.rules, event.weapon)
            case ev.HitRolled():
                return (self._gun,)
            case ev.WeaponProblem():
                return ("dice",) if event.result == "fine" else ("jam",)
            case ev.Moved(how="leap" | "jump" | "fly"):
                return ("throw",)
            case ev.Moved(how="fall") | ev.StatusChanged(status="down" | "dead"):
                return ("fall",)
            case ev.Moved():
                return ("steps",)
        return _ALWAYS.get(type(event), ())
