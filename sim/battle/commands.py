"""What a player can ask for. Figures, items, discs and places are named by their ids."""

from typing import get_args

from msgspec import ValidationError, msgpack
from msgspec.structs import force_setattr

from sim.battle.messages import Message
from sim.geometry.shapes import Path, Point, rounded

#: Names no weapon at all, in a `Fight`.
BARE_HANDS = "bare_hands"


class AddHidingPlace(Message, frozen=True):
    at: Point

    def __post_init__(self) -> None:
        force_setattr(self, "at", rounded(self.at))


class Deploy(Message, frozen=True):
    figure: str
    at: Point

    def __post_init__(self) -> None:
        force_setattr(self, "at", rounded(self.at))


class Withdraw(Message, frozen=True):
    """The whole gang runs for home and leaves. Given instead of an activation."""


class Action(Message, frozen=True):
    """Something that one figure does. A figure's first action begins its activation."""

    figure: str


class _ToPoint(Action, frozen=True):
    to: Point

    def __post_init__(self) -> None:
        force_setattr(self, "to", rounded(self.to))


class Move(Action, frozen=True):
    """Walk through the points in order, perhaps dragging a down friend."""

    path: Path
    drag: str | None = None

    def __post_init__(self) -> None:
        force_setattr(self, "path", tuple(map(rounded, self.path)))


class Leap(_ToPoint, frozen=True):
    """Leap a barricade, jump a gap, or leap from one platform to another."""


class Climb(_ToPoint, frozen=True):
    """Climb over a barricade, or on or off a platform."""


class Leave(Action, frozen=True):
    drag: str | None = None


class Shoot(Action, frozen=True):
    target: str
    weapon: str
    aim: bool = False
    #: All of the weapon's dice, unless given.
    dice: int | None = None


class Overwatch(Action, frozen=True):
    weapon: str


class Throw(_ToPoint, frozen=True):
    grenade: str


class ClearJam(Action, frozen=True):
    weapon: str


class Reload(Action, frozen=True):
    weapon: str


class Repair(Action, frozen=True):
    weapon: str


class Fight(Action, frozen=True):
    target: str
    #: An item's id or `BARE_HANDS`; the weapon with the best odds, unless given.
    weapon: str | None = None


class Finish(Action, frozen=True):
    target: str


class FirstAid(Action, frozen=True):
    target: str


class Search(Action, frozen=True):
    place: str


class LootBody(Action, frozen=True):
    body: str


class PassItem(Action, frozen=True):
    """Give an item to a friend; or take one from a friend, when `to` is the figure itself."""

    item: str
    to: str


class PutOn(Action, frozen=True):
    item: str


class Scan(Action, frozen=True):
    disc: str


class Dig(Action, frozen=True):
    """Dig up a cache, or pick up one that was dropped."""

    cache: str


class UseAntiRad(Action, frozen=True):
    target: str


class Seize(Action, frozen=True):
    """Pick up a scenario's prize, which takes an ability check while it is locked."""

    prize: str


class EndActivation(Action, frozen=True):
    pass


Command = (
    AddHidingPlace
    | Deploy
    | Withdraw
    | Move
    | Leap
    | Climb
    | Leave
    | Shoot
    | Overwatch
    | Throw
    | ClearJam
    | Reload
    | Repair
    | Fight
    | Finish
    | FirstAid
    | Search
    | LootBody
    | PassItem
    | PutOn
    | Scan
    | Dig
    | UseAntiRad
    | Seize
    | EndActivation
)

_KINDS = frozenset(get_args(Command))


def is_well_formed(command: object) -> bool:
    """Whether it is a command that a log can hold. Structs do not check their own fields' types."""
    if type(command) not in _KINDS:
        return False
    try:
        msgpack.decode(msgpack.encode(command), type=type(command))
    except (TypeError, ValueError, OverflowError, ValidationError):
        return False
    return True
