"""What a click would do, as plain data."""

from dataclasses import dataclass
from typing import NamedTuple

from sim.battle.commands import Command
from sim.geometry.shapes import Circle, Path, Point
from sim.ui.orders.intent import WayKind
from sim.ui.orders.threats import Attack
from sim.ui.orders.wording import WhyNot

Row = tuple[str, str]


@dataclass(frozen=True)
class Odds:
    """The card that explains a roll before it is made."""

    title: str
    subtitle: str
    #: Each modifier by name, and then what they come to.
    rows: tuple[Row, ...]
    summary: Row | None
    #: The chance that matters most, and the risk: such as ("40%", "to fell") and "18% fault".
    chance: Row
    risk: str = ""
    #: What follows from the first roll: the wound roll, and the lesser chances.
    follow_up: tuple[Row, ...] = ()


class FireLine(NamedTuple):
    """A shot between the moving figure and an enemy."""

    enemy: str
    base: Circle
    #: Where the moving figure then is.
    at: Point
    hit: float
    fell: float
    affordable: bool = True


class Caution(NamedTuple):
    """What to ask before going on."""

    question: str
    detail: str
    yes: str


class Way(NamedTuple):
    """One way to deal with a disc."""

    kind: WayKind
    label: str
    #: For all of it, over however many turns. None if it cannot be taken.
    ap: int | None
    risk: str
    path: Path = ()
    chosen: bool = False


@dataclass(frozen=True, kw_only=True)
class Preview:
    #: Given in order by a click, unless there is a `refusal`.
    commands: tuple[Command, ...] = ()
    #: The figure that a click would select instead.
    selects: str | None = None
    #: A click would only make a waypoint of the end of the path.
    adds_waypoint: bool = False
    cost_ap: int = 0
    label: str = ""
    refusal: WhyNot | None = None
    warnings: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    caution: Caution | None = None
    odds: Odds | None = None
    #: The shots that could be taken from where a move ends, and the overwatch that it draws.
    shots: tuple[FireLine, ...] = ()
    drawn_fire: tuple[FireLine, ...] = ()

    #: What enemies could do to the figure where it ends, and whether that was asked.
    attacks: tuple[Attack, ...] | None = None
    ways: tuple[Way, ...] = ()
    #: The walk that was meant, which may be more than the AP pay for; and the AP for all of it.
    whole_path: Path = ()
    whole_ap: int = 0
    #: The walk; then a leap or climb; and the base, or marker, where it all ends.
    path: Path = ()
    hop: Path = ()
    ghost: Circle | None = None
    #: Where a disc or overwatch will stop the walk, and what will have been paid by then.
    stop: Point | None = None
    stop_ap: int = 0
    #: What the action is done to, and where it is shot or thrown from.
    target: Circle | None = None
    fired_from: Point | None = None
    #: How far the action will be heard, and where the creatures are that it will draw.
    noise: Circle | None = None
    drawn: tuple[Point, ...] = ()

    @property
    def allowed(self) -> bool:
        return bool(self.commands) and self.refusal is None

    @property
    def unfinished(self) -> bool:
        """Whether what was meant needs another turn."""
        return self.allowed and self.whole_ap > self.cost_ap
