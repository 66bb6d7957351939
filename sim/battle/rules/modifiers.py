"""Everything that is added to a figure's rolls, in one table.

The engine, the odds, the AI and the narration all read it, so a skill, a weapon's trait or a
condition that changes a roll needs only a row here.
"""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple, get_args

from sim.battle.events import Modifiers
from sim.battle.rules import kit, weather
from sim.battle.state import Figure, State
from sim.content.items import Gun, GunTrait
from sim.content.ruleset import Ruleset

#: A `wound` roll is made against the figure. It makes the others itself.
Roll = Literal[
    "hit", "throw", "fight", "wound", "leap", "first_aid", "force", "nerve", "search", "repair"
]


class Modifier(NamedTuple):
    name: str
    value: int
    #: The circumstance that it needs, such as `light_cover`. With none, it always counts.
    when: str | None


class _Roller(NamedTuple):
    state: State
    rules: Ruleset
    figure: Figure
    weapon: Gun | kit.Weapon | None


class _Row(NamedTuple):
    name: str
    rolls: tuple[Roll, ...]
    #: It must not depend on where anyone stands: that is what circumstances are for.
    value: Callable[[_Roller], int]
    when: str | None = None


def _circumstance(name: str, roll: Roll, value: Callable[[_Roller], int]) -> _Row:
    return _Row(name, (roll,), value, when=name)


def _best_gear(roller: _Roller, use: str) -> int:
    return max((getattr(kind, use) for kind in kit.gear(roller.state, roller.figure)), default=0)


def _lock(roller: _Roller) -> int:
    prizes = roller.state.setup.scenario.prizes
    return prizes.lock.modifier if prizes and prizes.lock else 0


def _trait(trait: GunTrait, when: str) -> _Row:
    def value(roller: _Roller) -> int:
        has_it = isinstance(roller.weapon, Gun) and roller.weapon.trait == trait
        return roller.rules.shooting.trait * has_it

    return _Row(trait, ("hit",), value, when)


_ATTACKS: tuple[Roll, ...] = "hit", "throw", "fight"
_ABILITY_CHECKS: tuple[Roll, ...] = "leap", "first_aid", "force"
# In the order in which the log and the tooltips list them.
_ROWS = (
    _Row("fight", _ATTACKS, lambda r: r.state.quality(r.figure).fight),
    _Row("quality", (*_ABILITY_CHECKS, "nerve"), lambda r: r.state.quality(r.figure).modifier),
    _circumstance("point_blank", "hit", lambda r: r.rules.shooting.point_blank),
    _circumstance("short_range", "hit", lambda r: r.rules.shooting.short_range),
    _circumstance("long_range", "hit", lambda r: r.rules.shooting.long_range),
    _circumstance("aimed", "hit", lambda r: r.rules.shooting.aimed),
    _circumstance("light_cover", "hit", lambda r: r.rules.shooting.light_cover),
    _circumstance("heavy_cover", "hit", lambda r: r.rules.shooting.heavy_cover),
    _circumstance("overwatch", "hit", lambda r: r.rules.shooting.overwatch),
    _circumstance("large_target", "hit", lambda r: r.rules.shooting.large_target),
    _Row(
        "handrails",
        ("leap",),
        lambda r: r.state.rules.movement.handrails * r.state.setup.map.rolling,
    ),
    _circumstance("darkness", "hit", lambda r: weather.darkness(r.state)),
    _trait("handy", when="point_blank"),
    _trait("spread", when="in_cover"),
    _trait("steady", when="overwatch"),
    _trait("long_shot", when="long_range"),
    _trait("scoped", when="aimed"),
    _circumstance("friends", "fight", lambda r: r.rules.close_combat.per_friend),
    _circumstance("charge", "fight", lambda r: r.rules.close_combat.charge),
    _circumstance("from_below", "fight", lambda r: r.rules.close_combat.from_below),
    _Row("armour", ("wound",), lambda r: -kit.armour(r.state, r.figure)),
    _circumstance("heavy_cover", "wound", lambda r: r.rules.wounds.heavy_cover),
    _circumstance("leader", "nerve", lambda r: r.rules.nerve.leader_bonus),
    _Row(
        "medic",
        ("first_aid",),
        lambda r: r.rules.wounds.medic_first_aid * ("medic" in r.figure.roles),
    ),
    _Row("medical_kit", ("first_aid",), lambda r: _best_gear(r, "first_aid")),
    _Row("lock", ("force",), _lock),
    _Row("in_battle", ("repair",), lambda r: r.rules.repair.in_battle),
    _Row("tool_kit", ("repair",), lambda r: _best_gear(r, "repair")),
    _Row(
        "scavenger",
        ("search",),
        lambda r: r.rules.scavenging.scavenger_bonus * ("scavenger" in r.figure.skills),
    ),
    _Row(
        "radiation",
        _ATTACKS + _ABILITY_CHECKS,
        lambda r: r.rules.radiation.penalty * r.figure.irradiated,
    ),
    _Row("weapon", ("fight",), lambda r: r.weapon.bonus if isinstance(r.weapon, kit.Weapon) else 0),
)
_ROWS_OF = {roll: [row for row in _ROWS if roll in row.rolls] for roll in get_args(Roll)}


def possible_modifiers(
    state: State, figure: Figure, roll: Roll, weapon: Gun | kit.Weapon | None = None
) -> tuple[Modifier, ...]:
    """Return all that could change a figure's roll, wherever it stands. It can be a cache's key."""
    roller = _Roller(state, state.rules, figure, weapon)
    rows = _ROWS_OF[roll]
    return tuple(Modifier(row.name, by, row.when) for row in rows if (by := row.value(roller)))


def applying(possible: Iterable[Modifier], **circumstances: int) -> Modifiers:
    """Return those that count, by name. Each counts as many times as its circumstance holds."""
    return {
        name: value * times
        for name, value, when in possible
        if (times := circumstances.get(when, 0) if when else 1)
    }


def modifiers_of(state: State, figure: Figure, roll: Roll, **circumstances: int) -> Modifiers:
    """Return what is added to a roll that is made with no weapon."""
    return applying(possible_modifiers(state, figure, roll), **circumstances)


def named(**modifiers: int) -> Modifiers:
    """Return the modifiers that make a difference, for a roll that no figure in a battle makes."""
    return {name: value for name, value in modifiers.items() if value}
