"""What each field of a logged event may hold. A name means the same in every event."""

from collections.abc import Callable, Collection, Iterator
from typing import Any, TypeGuard, get_args

from msgspec import Struct

from sim.battle import events as ev
from sim.battle.reasons import Reason
from sim.battle.state import State
from sim.content.maps import PlaceLook, TerrainLook
from sim.geometry.shapes import Point

#: Of any number that has no tighter limit.
MOST_NUMBER = 10**9
#: Of the points in a path, or the entries in any other list.
MOST_ENTRIES = 10_000
#: How far from the table a point may lie, as a grenade that scatters may.
MOST_OFF_TABLE_CM = 2000

_LIMITS: dict[str, tuple[float, float]] = {
    **dict.fromkeys(["ap", "ap_left", "lost_ap", "allowance"], (0, 10_000)),
    **dict.fromkeys(["roll", "dice", "direction"], (1, 100)),
    **dict.fromkeys(["count", "loot_rolls", "turns"], (0, 1000)),
    **dict.fromkeys(["diameter_cm", "radius_cm"], (0.1, 1000)),
    **dict.fromkeys(["blast_cm", "spare_cm", "carries_cm"], (0, 2000)),
    "wounds": (1, 10),
    "dice_rolled": (0, MOST_NUMBER),
}
_IDS: dict[str, Callable[[State], Collection[str]]] = {
    **dict.fromkeys(
        [
            "figure",
            "target",
            "by",
            "to",
            "body",
            "paid_by",
            "charged",
            "caught",
            "drag",
            "heard_by",
        ],
        lambda state: state.figures,
    ),
    **dict.fromkeys(["gang", "winner", "order"], lambda state: state.gangs),
    **dict.fromkeys(["item", "weapon", "items", "worn"], lambda state: state.rules.items),
    **dict.fromkeys(["disc", "hotspots"], lambda state: state.discs),
    "place": lambda state: state.places,
    "cache": lambda state: state.caches,
    "prize": lambda state: state.prizes,
    "ground": lambda state: state.grounds,
    "terrain": lambda state: state.table.pieces,
    "level": lambda state: [k for k, p in state.table.pieces.items() if p.kind == "platform"],
    "look": lambda _: (*get_args(PlaceLook), *get_args(TerrainLook)),
    "own_gun": lambda state: state.rules.guns,
    "item_id": lambda state: [
        item.id for f in state.figures.values() for item in (*f.items, f.own_gun) if item
    ],
}
_MAY_STRAY = (
    ev.GrenadeScattered
    | ev.GrenadeExploded
    | ev.GrenadeThrown
    | ev.HidingPlaceAdded
    | ev.NoiseMade
    | ev.CreatureTurned
)
#: The field in which an event names something new.
_INTRODUCES: dict[type, str] = {
    ev.FigureDeployed: "figure",
    ev.HidingPlaceAdded: "place",
    ev.DiscPlaced: "disc",
    ev.CachePlaced: "cache",
    ev.PrizePlaced: "prize",
    ev.GroundMarked: "ground",
}


def field_faults(state: State, event: ev.Event) -> Iterator[str]:
    """What is wrong with an event's fields, one by one, in the state before it."""
    if isinstance(event, ev.Commanded):
        yield from _command_faults(state, event)
        return
    if isinstance(event, ev.Scored | ev.BattleEnded):
        by_gang = event.breakdown if isinstance(event, ev.BattleEnded) else event.scores
        if by_gang.keys() != state.scores.keys():
            yield "it must give a score for each gang"
    elif isinstance(event, ev.FigureDeployed | ev.LootFound):
        held = _IDS["item_id"](state)
        if len({*held, *event.item_ids}) < len(held) + len(event.item_ids):
            yield "item_ids has an id that is taken"
    yield from _struct_faults(state, event)


def _struct_faults(state: State, record: Struct) -> Iterator[str]:
    for name in record.__struct_fields__:
        yield from _value_faults(state, record, name, getattr(record, name))


def _value_faults(state: State, record: Struct, name: str, value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield from _id_faults(state, record, name, value)
    elif isinstance(value, (int, float)):
        least, most = _LIMITS.get(name, (-MOST_NUMBER, MOST_NUMBER))
        if not least <= value <= most:
            yield f"{name} must be from {least:,} to {most:,}"
    elif isinstance(value, Struct):
        yield from _struct_faults(state, value)
    elif _is_point(value):
        off_cm = MOST_OFF_TABLE_CM if isinstance(record, _MAY_STRAY) else 1
        if not _is_near_table(state, value, off_cm):
            yield f"{name} is off the table"
    elif isinstance(value, (tuple, dict)):
        if len(value) > MOST_ENTRIES:
            yield f"{name} has more than {MOST_ENTRIES:,} entries"
        for entry in value.values() if isinstance(value, dict) else value:
            yield from _value_faults(state, record, name, entry)


def _id_faults(state: State, record: Struct, name: str, value: str) -> Iterator[str]:
    if name not in _IDS or (name == "by" and isinstance(record, ev.RadiationResisted)):
        return
    forced = (
        name == "target" and isinstance(record, ev.AbilityChecked) and record.purpose == "force"
    )
    known = value in _IDS["prize" if forced else name](state)
    if name == _INTRODUCES.get(type(record)):
        if known:
            yield f"there is already a {name} {value!r}"
    elif not known:
        yield f"{name} names {value[:60]!r}, which is not in the battle"


def _command_faults(state: State, event: ev.Commanded) -> Iterator[str]:
    """A command's points and its reason's are drawn. Its events are what changes the battle."""
    command = event.command
    points = [*getattr(command, "path", ()), *(getattr(command, n, None) for n in ("at", "to"))]
    if isinstance(event.reason, Reason):
        plans = event.reason, *event.reason.runners_up
        points += [point for plan in plans for point in (plan.at, plan.ends_at)]
    if len(points) > MOST_ENTRIES:
        yield f"it has more than {MOST_ENTRIES:,} points"
    if not all(_is_near_table(state, p, MOST_OFF_TABLE_CM) for p in points if _is_point(p)):
        yield "it names a point that is far off the table"
    figures = state.setup.side(event.gang).profiles if event.gang in state.gangs else ()
    if getattr(command, "figure", None) not in (None, *figures):
        yield f"{event.gang} has no such figure"


def _is_point(value: object) -> TypeGuard[Point]:
    return isinstance(value, tuple) and len(value) == 2 and isinstance(value[0], float)


def _is_near_table(state: State, point: Point, off_cm: float) -> bool:
    (x, y), table = point, state.setup.map
    return -off_cm <= x <= table.width_cm + off_cm and -off_cm <= y <= table.height_cm + off_cm
