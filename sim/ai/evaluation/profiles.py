"""What a figure can do wherever it stands, with the engine's exact odds in tables.

To the AI, taking one of a figure's three wounds is a third of felling it.
"""

import math
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import astuple, replace

from sim.ai.memo import Memo
from sim.ai.navigation.sight_lines import limits_of
from sim.battle.dice import chance_of, chance_to_beat
from sim.battle.rules import close_combat, grenades, kit, movement
from sim.battle.rules.close_combat import FightOdds
from sim.battle.rules.modifiers import modifiers_of
from sim.battle.rules.shooting import Burst, Range, ShotTerms, ranges
from sim.battle.rules.sight import Cover
from sim.battle.rules.wounds import Defence
from sim.battle.state import Figure, State
from sim.content.items import Gun
from sim.geometry.shapes import Floats, Indices

# What the odds cannot depend on. Any other field of a figure, new ones too, is in a profile's key.
_WHEREVER: dict[str, Any] = {
    "at": (0, 0),
    "level": None,
    "ap": 0,
    "acted": False,
    "overwatch": None,
    "exposed_to": (),
    "spare_cm": 0,
    "charged": (),
    "stumbled": False,
    "lair": None,
    "quarry": None,
    "lure": None,
}
# The yardsticks by which one figure is compared with another.
_USUAL_DAMAGE, _USUAL_TOUGHNESS, _USUAL_RANGE_CM = "2D6+1", 7, 30.0

#: The rows of a table of odds.
FELL, KILL, FAULT, PIN = range(4)

_PROFILES: Memo["Profile"] = Memo(1024)


class Shots(NamedTuple):
    """The ways in which one figure can shoot at another. Tables end in an axis of `Lines`."""

    #: The id of the gun, whether it is aimed, and the AP.
    kinds: list[tuple[str, bool, int]]
    #: (kinds, `FELL` to `PIN`, lines)
    odds: Floats
    #: (AP, lines): the best chance to fell with so many AP, by shots or a grenade.
    fells: Floats


class Blows(NamedTuple):
    """The odds of one figure's attack on another, with nobody else in the fight."""

    charging: FightOdds
    standing: FightOdds


class Profile:
    def __init__(self, state: State, figure: Figure) -> None:
        self._state = state = State.of(state.setup)
        self.figure = figure
        self.limits = limits_of(state.rules)
        self.step_cm = movement.cm_per_ap(state, figure)
        self.stride_cm = self.step_cm * max(1, figure.allowance)
        self.uses_kit = kit.uses_kit(state, figure)
        self.has_detector = kit.has_detector(state, figure)
        self.defence = Defence.of(state, figure)
        rules = state.rules
        kinds = {item.kind: item for item in kit.working_guns(state, figure)}
        #: One working gun of each kind, by its item's id.
        self.guns = {item.id: rules.guns[kind] for kind, item in kinds.items()}
        self.grenades = [item for item in figure.items if item.kind in rules.grenades]
        throw_cm = rules.throwing.range_cm * bool(self.grenades)
        self.range_cm = max([throw_cm, *(gun.long_cm for gun in self.guns.values())])
        self._shots: dict[Defence, Shots] = {}
        self._watches: dict[tuple[str, Defence], Floats] = {}
        self._blows: dict[Profile, Blows] = {}
        self.fells_with = lru_cache(maxsize=32)(self._fells_with)

    @classmethod
    def of(cls, state: State, figure: Figure) -> "Profile":
        plain = replace(figure, **_WHEREVER)
        # A profile keeps its set-up, so no other can come to have that id.
        return _PROFILES.get((id(state.setup), astuple(plain)), lambda: cls(state, plain))

    def shots_at(self, target: "Profile") -> Shots:
        if target.defence not in self._shots:
            self._shots[target.defence] = self._table_shots(target)
        return self._shots[target.defence]

    def overwatch_on(self, target: "Profile", gun_id: str) -> Floats:
        """Return the chance to fell a mover along each line. It is 0 beyond short range."""
        if (key := (gun_id, target.defence)) not in self._watches:
            gun = self._state.rules.guns[kit.held(self.figure, gun_id).kind]
            terms = ShotTerms.of(self._state, self.figure, target.figure, gun)
            bands = np.where((bands := self._bands(gun)) > Range.SHORT, Range.BEYOND, bands)
            self._watches[key] = _odds(terms, gun, False, True)[FELL, bands].ravel()
        return self._watches[key]

    def blows_on(self, target: "Profile") -> Blows:
        if target not in self._blows:
            charger = replace(self.figure, charged=(target.figure.id,))
            self._blows[target] = Blows(
                *(fight_odds(self._state, each, target.figure) for each in (charger, self.figure))
            )
        return self._blows[target]

    def _fells_with(self, gun: Gun) -> float:
        """Return a rough chance for one shot at a usual figure, with more for a longer reach."""
        rules = self._state.rules.shooting
        bonus = sum(modifiers_of(self._state, self.figure, "hit", short_range=1).values())
        hits = min(rules.die - 1, max(1, rules.die + 1 - rules.hits_on + bonus)) / rules.die
        misses = 1 - hits * chance_of(gun.damage, _USUAL_TOUGHNESS)
        return (1 - misses**gun.dice) * math.sqrt(
            (gun.short_cm + gun.long_cm) / 2 / _USUAL_RANGE_CM
        )

    @cached_property
    def shooting(self) -> float:
        """The same, for its best working gun."""
        shoots = self.figure.allowance >= self._state.rules.ap.shoot
        return max(map(self.fells_with, self.guns.values()), default=0.0) * shoots

    @cached_property
    def fighting(self) -> float:
        """A rough chance that its charge fells a usual figure, less that of being beaten."""
        state, rules = self._state, self._state.rules.close_combat
        bonus = sum(modifiers_of(state, self.figure, "fight", charge=1).values())

        def edge(weapon: kit.Weapon) -> float:
            lead = bonus + weapon.bonus
            wins = chance_to_beat(rules.dice, lead) * chance_of(weapon.damage, _USUAL_TOUGHNESS)
            return wins - chance_to_beat(rules.dice, -lead) * self.frailty / 2

        pace = self.step_cm / state.rules.movement.cm_per_ap
        return max(0.0, *map(edge, close_combat.weapons(state, self.figure))) * pace

    @cached_property
    def frailty(self) -> float:
        """How easily it is wounded, beside a usual figure."""
        return self.defence.odds(_USUAL_DAMAGE).harm / chance_of(_USUAL_DAMAGE, _USUAL_TOUGHNESS)

    def _bands(self, gun: Gun) -> Indices:
        return ranges(self._state.rules, gun, np.array([*self.limits, np.inf]))

    def _table_shots(self, target: "Profile") -> Shots:
        state, costs = self._state, self._state.rules.ap
        kinds, tables, lines = [], [], (len(self.limits) + 1) * len(Cover)
        for gun_id, gun in self.guns.items():
            terms, bands = ShotTerms.of(state, self.figure, target.figure, gun), self._bands(gun)
            for aimed in (False, True):
                kinds.append((gun_id, aimed, costs.shoot + costs.aim * aimed))
                tables.append(_odds(terms, gun, aimed, False)[:, bands])
        odds = np.array(tables).reshape(len(kinds), PIN + 1, lines)

        misses = np.ones((self.figure.normal_allowance + 1, lines))
        for (_, _, ap), each in zip(kinds, 1 - odds[:, FELL], strict=True):
            for left_ap in range(max(1, ap), len(misses)):
                np.minimum(
                    misses[left_ap], misses[left_ap - max(1, ap)] * each, out=misses[left_ap]
                )
        for item in self.grenades[:1]:
            fell = target.defence.odds(state.rules.grenades[item.kind].damage).harm
            thrown = np.zeros((len(self.limits) + 1, len(Cover)))
            thrown[: self.limits.index(state.rules.throwing.range_cm) + 1, : Cover.HIDDEN] = (
                grenades.throw_chance(state, self.figure) * fell
            )
            after = misses[costs.throw :]
            np.minimum(after, misses[: len(after)] * (1 - thrown.ravel()), out=after)
        return Shots(kinds, odds, 1 - misses)


def fight_odds(state: State, attacker: Figure, defender: Figure) -> FightOdds:
    odds = close_combat.fight_odds(state, *close_combat.fighters(state, attacker, defender))
    return odds._replace(fell=odds.harm, felled=odds.harmed)


@lru_cache(maxsize=1024)
def _odds(terms: ShotTerms, gun: Gun, aimed: bool, overwatch: bool) -> Floats:
    """Return the engine's odds, as (`FELL` to `PIN`, `Range`, `Cover`)."""
    table = np.zeros((PIN + 1, len(Range), len(Cover)))
    for band in list(Range)[: Range.BEYOND]:
        for cover in list(Cover)[: Cover.HIDDEN]:
            odds = terms.odds(Burst(gun, gun.dice, band, cover, aimed, overwatch))
            table[:, band, cover] = odds.harm, odds.kill, odds.fault, odds.unwounded
    return table
