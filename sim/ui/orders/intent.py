"""What a person has chosen to do, before pointing at where."""

from dataclasses import dataclass
from typing import Literal

from sim.geometry.shapes import Path

Tool = Literal["move", "shoot", "fight", "leap", "climb", "throw", "drag"]
#: The ways to deal with a disc that lies between a figure and where it is going.
WayKind = Literal["through", "scan", "round"]


@dataclass(frozen=True)
class Intent:
    """Whatever is left as None is chosen for the best odds."""

    tool: Tool = "move"
    #: The id of the grenade to throw, or of the friend to drag.
    subject: str | None = None
    gun: str | None = None
    aim: bool = False
    most_dice: int | None = None
    #: For close combat.
    weapon: str | None = None
    #: The whole walk to each waypoint, from where the figure stands.
    routes: tuple[Path, ...] = ()
    #: The next click adds a waypoint.
    adding_waypoint: bool = False
    #: A walk ends exactly at the pointer, whatever is there or near.
    exact: bool = False
    #: The safest, unless given.
    way: WayKind | None = None
    #: The ids of the friends that are sent along with it.
    together: frozenset[str] = frozenset()

    @property
    def wants_ground(self) -> bool:
        """Whether the pointer means the ground, even where a model stands in front of that."""
        return self.exact or self.adding_waypoint or self.tool not in ("move", "shoot", "fight")

    @property
    def walks(self) -> bool:
        return self.tool in ("move", "drag")
