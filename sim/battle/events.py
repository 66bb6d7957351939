"""What happened. Events carry outcomes, so applying one needs no rule and no die.

An event that spends AP has `figure` and `ap`. `item` and `weapon` name a kind, and
`item_id` the very item. docs/log.md describes each event for other programs.
"""

from collections.abc import Iterator
from typing import Any, Literal

from msgspec import Struct

from sim.battle.commands import Command
from sim.battle.messages import Message
from sim.battle.reasons import Reason
from sim.battle.setup import Setup
from sim.battle.state import Phase, Protection, Score, Status
from sim.content.ruleset import ProblemResult, Role, Skill
from sim.geometry.shapes import Path, Point
from sim.geometry.table import Level

LOG_FORMAT = 2

Rolls = tuple[int, ...]
Modifiers = dict[str, int]
How = Literal["walk", "fly", "flee", "leap", "jump", "climb", "fall", "dragged", "stand"]
Cause = Literal[
    "shot", "grenade", "close_combat", "finished", "bleeding", "radiation",
    "first_aid", "left", "dragged_off", "fled", "left_behind",
]  # fmt: skip
Fright = Literal["gory", "leader_fell", "losses", "rally"]


# The engine's own records, which views leave out. They hold the seed, the dice and bots' plans.


class BattleStarted(Message, frozen=True):
    format: int
    seed: int
    setup: Setup


class Commanded(Message, frozen=True, omit_defaults=True):
    gang: str
    command: Command
    reason: Reason | str | None = None
    memory: Any = None


class Awaited(Message, frozen=True):
    """The engine has stopped for a gang's command. A log that ends here can be played on."""

    gang: str
    phase: Phase
    dice_rolled: int


class Scored(Message, frozen=True):
    """A score has changed. A log says so, and so shows what happened whatever the rules become."""

    scores: dict[str, Score]


# Set-up


class HidingPlaceAdded(Message, frozen=True):
    place: str
    at: Point
    look: str
    level: Level = None
    terrain: str | None = None
    gang: str | None = None


class HotspotsRolled(Message, frozen=True):
    roll: int
    #: Hotspots that the scenario adds.
    extra: int = 0


class DiscPlaced(Message, frozen=True):
    disc: str
    at: Point
    diameter_cm: float


class FigureDeployed(Message, frozen=True, kw_only=True):
    figure: str
    gang: str
    name: str
    at: Point
    base_cm: float
    quality: str
    allowance: int
    roles: tuple[Role, ...]
    skills: tuple[Skill, ...]
    items: tuple[str, ...]
    item_ids: tuple[str, ...]
    worn: str | None
    kind: str | None = None
    injuries: tuple[str, ...] = ()
    wounds: int = 1
    own_gun: str | None = None


# The turn


class TurnStarted(Message, frozen=True):
    turn: int


class InitiativeRolled(Message, frozen=True):
    gang: str
    roll: int
    modifiers: Modifiers


class OrderDecided(Message, frozen=True):
    order: tuple[str, ...]


class ActivationStarted(Message, frozen=True):
    figure: str
    ap_left: int


class ActivationEnded(Message, frozen=True):
    figure: str


class GangWithdrew(Message, frozen=True):
    gang: str


class BleedingRolled(Message, frozen=True):
    figure: str
    roll: int
    died: bool


class BattleEnded(Message, frozen=True):
    winner: str | None
    scores: dict[str, int]
    turns: int
    hotspots: tuple[str, ...]
    breakdown: dict[str, Score]


# Moving


class Moved(Message, frozen=True):
    figure: str
    path: Path
    ap: int
    how: How
    level: Level
    #: What is left of the last AP that was bought.
    spare_cm: float = 0.0
    #: The enemies that the move brought it into contact with.
    charged: tuple[str, ...] = ()


class AbilityChecked(Message, frozen=True):
    figure: str
    purpose: Literal["leap", "jump", "first_aid", "force"]
    dice: Rolls
    modifiers: Modifiers
    passed: bool
    ap: int
    target: str | None = None


class Stumbled(Message, frozen=True):
    """No more leaps or jumps in this activation."""

    figure: str


class LeftTable(Message, frozen=True):
    figure: str
    ap: int


# Shooting


class Shot(Message, frozen=True, kw_only=True):
    figure: str
    target: str
    weapon: str
    item_id: str
    ap: int
    range_cm: float
    aimed: bool
    overwatch: bool
    #: Whether its flash gives the firer away in the dark.
    flash: bool = False


class HitRolled(Message, frozen=True):
    figure: str
    target: str
    roll: int
    modifiers: Modifiers
    hit: bool


class WeaponProblem(Message, frozen=True):
    figure: str
    weapon: str
    item_id: str
    roll: int
    result: ProblemResult


class _ItemUsed(Message, frozen=True):
    figure: str
    item: str
    item_id: str
    ap: int


class JamCleared(_ItemUsed, frozen=True):
    pass


class Reloaded(_ItemUsed, frozen=True):
    pass


class RepairRolled(_ItemUsed, frozen=True):
    dice: Rolls
    modifiers: Modifiers
    passed: bool


class OverwatchSet(_ItemUsed, frozen=True):
    pass


class OverwatchEnded(Message, frozen=True):
    figure: str
    cause: Literal["fired", "contact", "disarmed"]


class GrenadeThrown(_ItemUsed, frozen=True):
    to: Point
    dice: Rolls
    modifiers: Modifiers
    on_target: bool


class GrenadeScattered(Message, frozen=True):
    figure: str
    dice: Rolls
    #: From 1, which is up the table, clockwise.
    direction: int
    to: Point


class Blasted(Message, frozen=True):
    """By a hit from a gun with a blast. The wound rolls of those that are caught follow."""

    figure: str
    at: Point
    blast_cm: float
    caught: tuple[str, ...]


class GrenadeExploded(Blasted, frozen=True):
    pass


# Close combat, wounds and nerve


class Fought(Message, frozen=True):
    figure: str
    target: str
    ap: int


class FightRolled(Message, frozen=True):
    figure: str
    #: None for bare hands.
    weapon: str | None
    dice: Rolls
    modifiers: Modifiers
    total: int


class Finished(Message, frozen=True):
    figure: str
    target: str
    ap: int


class WoundRolled(Message, frozen=True):
    figure: str
    dice: Rolls
    modifiers: Modifiers
    total: int
    toughness: int
    gory: bool


class Wounded(Message, frozen=True):
    """It has lost one of several wounds, and still stands."""

    figure: str
    wounds: int


class Pinned(Message, frozen=True):
    """The AP come off the activation that is under way or still to come, or else the next."""

    figure: str
    lost_ap: int
    cause: Literal["shot", "shock"]


class SuitDamaged(Message, frozen=True):
    figure: str
    item: str
    item_id: str


class StatusChanged(Message, frozen=True):
    figure: str
    status: Status
    cause: Cause
    #: The figure that did it, if one did.
    by: str | None = None


class GangShaken(Message, frozen=True):
    gang: str


class ReactionTested(Message, frozen=True):
    figure: str
    cause: Fright
    dice: Rolls
    modifiers: Modifiers
    passed: bool


class Panicked(Message, frozen=True):
    figure: str


class Rallied(Message, frozen=True):
    figure: str


# Scavenging


class Searched(Message, frozen=True):
    figure: str
    place: str
    ap: int
    roll: int
    modifiers: Modifiers
    loot_rolls: int


class LootFound(Message, frozen=True):
    figure: str
    dice: Rolls
    item: str
    count: int
    item_ids: tuple[str, ...]


class LootedItem(Struct, frozen=True):
    item: str
    item_id: str
    roll: int
    kept: bool


class BodyLooted(Message, frozen=True):
    figure: str
    body: str
    ap: int
    items: tuple[LootedItem, ...]


class ItemPassed(Message, frozen=True):
    """`figure` gives. Any AP that house rules ask for are spent by `paid_by`, who is active."""

    figure: str
    to: str
    item: str
    item_id: str
    ap: int
    paid_by: str


class ArmourDonned(_ItemUsed, frozen=True):
    pass


# Radiation


class Scanned(Message, frozen=True):
    figure: str
    disc: str
    ap: int


class DiscTurned(Message, frozen=True):
    disc: str
    hot: bool


class DiscRemoved(Message, frozen=True):
    disc: str


class Irradiated(Message, frozen=True):
    figure: str
    disc: str
    allowance: int
    ap_left: int


class RadiationResisted(Message, frozen=True):
    figure: str
    disc: str
    by: Protection
    #: Whether this used up one of the turns that the protection lasts for.
    uses_turn: bool


class AntiRadUsed(_ItemUsed, frozen=True):
    target: str
    allowance: int


# Caches


class CachePlaced(Message, frozen=True):
    cache: str
    disc: str
    at: Point


class CacheLocated(Message, frozen=True):
    figure: str
    cache: str


class CacheTaken(Message, frozen=True):
    figure: str
    cache: str
    ap: int


class CacheDropped(Message, frozen=True):
    figure: str
    cache: str
    at: Point
    level: Level


# Objectives


class GroundMarked(Message, frozen=True):
    ground: str
    at: Point
    radius_cm: float


class GroundHeld(Message, frozen=True):
    ground: str
    gang: str
    points: int


class PrizePlaced(Message, frozen=True):
    prize: str
    at: Point
    locked: bool


class PrizeTaken(Message, frozen=True):
    figure: str
    prize: str
    ap: int
    points: int


class PrizeDropped(Message, frozen=True):
    figure: str
    prize: str
    at: Point
    level: Level


class PrizeSecured(Message, frozen=True):
    figure: str
    prize: str
    points: int


# The wilds


class BurrowMarked(Message, frozen=True):
    at: Point


class NoiseMade(Message, frozen=True):
    """Each creature that hears it will make for where it was."""

    figure: str
    at: Point
    carries_cm: float
    heard_by: tuple[str, ...]
    alarm: int


class AlarmRose(Message, frozen=True):
    alarm: int


class ArrivalsMarked(Message, frozen=True):
    """One wave's figures, and where each will come at the end of the next turn."""

    arriving: tuple[str, ...]
    places: Path


class CreatureTurned(Message, frozen=True):
    """It has a new quarry, or none; and a place to make for, or none."""

    figure: str
    target: str | None
    lure: Point | None = None


class DiscDrifted(Message, frozen=True):
    disc: str
    at: Point


Record = BattleStarted | Commanded | Awaited | Scored
Event = (
    Record
    | HidingPlaceAdded | HotspotsRolled | DiscPlaced | FigureDeployed
    | TurnStarted | InitiativeRolled | OrderDecided | ActivationStarted | ActivationEnded
    | GangWithdrew | BleedingRolled | BattleEnded
    | Moved | AbilityChecked | Stumbled | LeftTable
    | Shot | HitRolled | WeaponProblem | JamCleared | Reloaded | RepairRolled
    | OverwatchSet | OverwatchEnded | GrenadeThrown | GrenadeScattered | GrenadeExploded | Blasted
    | Fought | FightRolled | Finished | WoundRolled | Wounded | Pinned | SuitDamaged | StatusChanged
    | GangShaken | ReactionTested | Panicked | Rallied
    | Searched | LootFound | BodyLooted | ItemPassed | ArmourDonned
    | Scanned | DiscTurned | DiscRemoved | Irradiated | RadiationResisted | AntiRadUsed
    | CachePlaced | CacheLocated | CacheTaken | CacheDropped
    | GroundMarked | GroundHeld | PrizePlaced | PrizeTaken | PrizeDropped | PrizeSecured
    | BurrowMarked | NoiseMade | AlarmRose | ArrivalsMarked | CreatureTurned | DiscDrifted
)  # fmt: skip

#: Those that can change a score. If one does, `Scored` comes next.
Scoring = (
    LootFound | BodyLooted | Scanned | StatusChanged | Irradiated | AntiRadUsed
    | CacheLocated | CacheTaken | CacheDropped
    | GroundHeld | PrizeTaken | PrizeDropped | PrizeSecured
)  # fmt: skip

#: What a rule yields. The engine applies each event before the rule goes on.
Events = Iterator[Event]
