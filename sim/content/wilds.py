"""What a table has of its own: creatures, and a condition."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta

from sim.content.fields import Cm, Document, Id, Modifier, Problem
from sim.content.kinds import FigureKind
from sim.content.ruleset import Ruleset
from sim.content.spelling import suggestion


class Creature(Document, frozen=True, kw_only=True):
    """A group of figures that come together, and the numbers of their behaviour card."""

    kind: FigureKind
    quality: Id = "average"
    count: Annotated[int, Meta(ge=1, le=8)] = 1
    #: Where it comes from: the burrow nearest to the last noise, a known hotspot, or a cache.
    lair: Literal["burrow", "hotspot", "cache"] = "burrow"
    #: It takes for its quarry a figure that it can see within this distance.
    sight_cm: Cm = 15.0
    prefers: Literal["nearest", "loner", "bearer"] = "nearest"
    #: It hears a noise from this many times as far as that carries. With 0 it is deaf.
    ears: Annotated[float, Meta(ge=0, le=10)] = 1.0
    #: It never goes further than this from where it came.
    leash_cm: Cm | None = None


class Condition(Document, frozen=True, kw_only=True):
    """Each number does nothing unless it is given."""

    #: Nothing can be seen from further than this.
    sight_cm: Annotated[float, Meta(ge=1, le=1000)] | None = None
    #: To hit a figure beyond point blank, unless a muzzle flash has given it away.
    darkness: Modifier = 0
    #: How far the discs move at the end of each turn.
    drift_cm: Annotated[float, Meta(ge=0, le=30)] = 0.0


def creature_problems(creature: Creature, rules: Ruleset) -> Iterator[Problem]:
    if creature.quality not in rules.qualities:
        cause = f"there is no quality {creature.quality!r}"
        yield Problem("quality", cause, suggestion(creature.quality, rules.qualities))
    if (gun := creature.kind.gun) and gun.short_cm > gun.long_cm:
        yield Problem("kind.gun", "short_cm is beyond long_cm", "Swap or change them")


def wild_kind_id(creature: str) -> str:
    """Among a battle's kinds. No file can spell an id with two underscores running."""
    return f"{creature[:44]}__wild"
