"""How long the window dwells on each event."""

from dataclasses import dataclass

from sim.battle import events as ev
from sim.geometry.shapes import path_length

_WALK_CM_PER_S = 26
#: For a walk that the battle does not wait for.
GLIDE_S = 0.6
_HOP_S = 0.55
_USUAL_S = 0.6
#: These rightly take no time: they are records, or the events round them show what they change.
INSTANT = (
    ev.BattleStarted, ev.Commanded, ev.Awaited, ev.Scored, ev.HotspotsRolled, ev.InitiativeRolled,
    ev.OrderDecided, ev.LeftTable, ev.OverwatchEnded, ev.GangShaken, ev.GroundMarked,
    ev.PrizePlaced, ev.CachePlaced, ev.AlarmRose, ev.BurrowMarked,
)  # fmt: skip
# Every other event is seen on the board: for the usual time, unless it is a move or is here.
_SECONDS: dict[type, float] = {
    ev.HidingPlaceAdded: 0.25,
    ev.DiscPlaced: 0.1,
    ev.FigureDeployed: 0.15,
    ev.TurnStarted: 1.3,
    ev.ActivationStarted: 0.4,
    ev.ActivationEnded: 0.2,
    ev.GangWithdrew: 1.0,
    ev.BattleEnded: 1.6,
    ev.AbilityChecked: 0.8,
    ev.Shot: 0.45,
    ev.WeaponProblem: 0.8,
    ev.RepairRolled: 0.8,
    ev.GrenadeThrown: 0.9,
    ev.GrenadeExploded: 1.0,
    ev.Blasted: 0.8,
    ev.Wounded: 0.6,
    ev.NoiseMade: 0.3,
    ev.ArrivalsMarked: 1.0,
    ev.CreatureTurned: 0.2,
    ev.DiscDrifted: 0.12,
    ev.Fought: 0.45,
    ev.Finished: 0.45,
    ev.WoundRolled: 0.75,
    ev.StatusChanged: 0.9,
    ev.Panicked: 0.5,
    ev.Rallied: 0.3,
    ev.BleedingRolled: 0.5,
    ev.Stumbled: 0.3,
    ev.SuitDamaged: 0.3,
    ev.Searched: 0.85,
    ev.LootFound: 0.8,
    ev.BodyLooted: 0.8,
    ev.ItemPassed: 0.4,
    ev.GroundHeld: 0.9,
    ev.CacheTaken: 0.9,
    ev.PrizeTaken: 0.9,
    ev.PrizeDropped: 0.7,
    ev.PrizeSecured: 1.2,
    ev.Scanned: 0.7,
    ev.DiscTurned: 1.8,
    ev.DiscRemoved: 0.4,
    ev.Irradiated: 0.8,
    ev.AntiRadUsed: 0.7,
}


def is_quiet(event: ev.Event) -> bool:
    """Return whether nothing is at stake in it."""
    if isinstance(event, ev.Moved):
        return event.how in ("walk", "fly") and not event.charged
    return isinstance(event, (*INSTANT, ev.ActivationStarted, ev.ActivationEnded))


@dataclass
class EventTiming:
    """An event that has been applied, and is still being shown."""

    event: ev.Event
    duration_s: float
    elapsed_s: float = 0.0

    @classmethod
    def of(cls, event: ev.Event) -> "EventTiming":
        if isinstance(event, INSTANT):
            return cls(event, 0.0)
        if not isinstance(event, ev.Moved):
            return cls(event, _SECONDS.get(type(event), _USUAL_S))
        if not (length_cm := path_length(event.path)):
            return cls(event, 0.0)
        if event.how in ("walk", "fly", "flee", "dragged"):
            return cls(event, 0.1 + length_cm / _WALK_CM_PER_S)
        return cls(event, _HOP_S)

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        return min(1.0, self.elapsed_s / self.duration_s) if self.duration_s else 1.0
