"""Shots and bursts, and their odds."""

from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from sim.battle.commands import Shoot
from sim.battle.dice import Fate
from sim.battle.events import Blasted, Events, HitRolled, Modifiers, Shot, WeaponProblem
from sim.battle.refusals import Refusal
from sim.battle.rules import noise, weather
from sim.battle.rules.contact import engaged, gap_cm
from sim.battle.rules.grenades import caught_in_blast
from sim.battle.rules.kit import held
from sim.battle.rules.modifiers import Modifier, applying, possible_modifiers
from sim.battle.rules.pinning import pin
from sim.battle.rules.sight import Cover, cover_of
from sim.battle.rules.wounds import Defence, wound
from sim.battle.state import Figure, Item, State
from sim.content.items import Gun
from sim.content.ruleset import Ruleset, ShootingRules, Switches
from sim.geometry.shapes import EPSILON, Floats, Indices


class Range(IntEnum):
    POINT_BLANK = 0
    SHORT = 1
    LONG = 2
    BEYOND = 3


class Burst(NamedTuple):
    """All that decides a shot, apart from who fires at whom and the dice."""

    gun: Gun
    dice: int
    range: Range
    cover: Cover
    aimed: bool = False
    overwatch: bool = False


class ShotOdds(NamedTuple):
    modifiers: Modifiers
    #: Of each die.
    hit: float
    #: Of the whole burst. A kill is also a felling.
    fell: float
    kill: float
    fault: float
    any_hit: float
    #: The share of the target's wounds that it takes on average. With one left, that is `fell`.
    harm: float
    any_wound: float

    @property
    def unwounded(self) -> float:
        """The chance of a hit that leaves the target standing, and so pins it."""
        return self.any_hit - self.fell


def ranges(rules: Ruleset, gun: Gun, gaps_cm: Floats) -> Indices:
    """The `Range` at each distance."""
    limits_cm = [min(rules.shooting.point_blank_cm, gun.short_cm), gun.short_cm, gun.long_cm]
    return np.searchsorted(limits_cm, gaps_cm - EPSILON)


def burst_at(state: State, shooter: Figure, target: Figure, weapon: Item) -> Burst:
    """Every die of a gun, unaimed, from where the two stand."""
    gun = state.rules.guns[weapon.kind]
    (band,) = ranges(state.rules, gun, np.array([gap_cm(shooter, target)]))
    return Burst(gun, gun.dice, Range(band), cover_of(state, shooter, target))


def burst_of(state: State, command: Shoot) -> Burst:
    shooter = state.figures[command.figure]
    burst = burst_at(state, shooter, state.figures[command.target], held(shooter, command.weapon))
    return burst._replace(dice=command.dice or burst.dice, aimed=command.aim)


def burst_fired(state: State, shot: Shot) -> Burst:
    """With every die of its gun, since a shot does not say how many it rolled."""
    shooter = state.figures[shot.figure]
    burst = burst_at(state, shooter, state.figures[shot.target], held(shooter, shot.item_id))
    return burst._replace(aimed=shot.aimed, overwatch=shot.overwatch)


class ShotTerms(NamedTuple):
    """All that a shot's odds take from the rules and the two figures. It can be a cache's key."""

    rules: ShootingRules
    switches: Switches
    possible: tuple[Modifier, ...]
    defence: Defence

    @classmethod
    def of(cls, state: State, shooter: Figure, target: Figure, gun: Gun) -> "ShotTerms":
        rules, possible = state.rules, possible_modifiers(state, shooter, "hit", gun)
        return cls(rules.shooting, rules.switches, possible, Defence.of(state, target))

    def modifiers(self, burst: Burst) -> Modifiers:
        return applying(
            self.possible,
            point_blank=burst.range == Range.POINT_BLANK,
            short_range=burst.range == Range.SHORT,
            long_range=burst.range == Range.LONG,
            aimed=burst.aimed,
            light_cover=burst.cover == Cover.LIGHT,
            heavy_cover=burst.cover == Cover.HEAVY,
            in_cover=burst.cover != Cover.NONE,
            overwatch=burst.overwatch,
            large_target=self.defence.large,
            darkness=burst.range != Range.POINT_BLANK and not self.defence.given_away,
        )

    def can_fault(self, gun: Gun, die: int) -> bool:
        return not gun.never_jams and (die == 0 or self.switches.burst_faults == "every_die")

    def odds(self, burst: Burst) -> ShotOdds:
        rules, modifiers = self.rules, self.modifiers(burst)
        hit = sum(_hits(rules, roll, modifiers) for roll in range(1, rules.die + 1)) / rules.die
        last = self.defence._replace(wounds=1).odds(burst.gun.damage, burst.cover == Cover.HEAVY)
        problems, wounds = rules.problems, hit * last.fell
        faulty = sum(result != "fine" for result in problems) / len(problems) / rules.die
        # The chance that the burst goes on, by the wounds that it has dealt.
        firing = [1.0] + [0.0] * (self.defence.wounds - 1)
        fell = kill = fault = dealt = any_wound = any_hit = 0.0
        missing = 1.0
        for die in range(burst.dice):
            faults = faulty * self.can_fault(burst.gun, die)
            fell += firing[-1] * wounds
            kill += firing[-1] * hit * last.kill
            fault += sum(firing) * faults
            dealt += sum(firing) * wounds
            any_wound += firing[0] * wounds
            pairs = pairwise([0.0, *firing])
            firing = [fewer * wounds + same * (1 - wounds - faults) for fewer, same in pairs]
            any_hit += missing * hit
            missing *= 1 - hit - faults
        return ShotOdds(modifiers, hit, fell, kill, fault, any_hit, dealt / len(firing), any_wound)


def shot_odds(state: State, shooter: Figure, target: Figure, burst: Burst) -> ShotOdds:
    return ShotTerms.of(state, shooter, target, burst.gun).odds(burst)


def least_hitting_roll(state: State, modifiers: Modifiers) -> int:
    faces = range(1, state.rules.shooting.die + 1)
    return next(roll for roll in faces if _hits(state.rules.shooting, roll, modifiers))


def check_working_gun(state: State, figure: Figure, weapon_id: str) -> Refusal | None:
    weapon = figure.item(weapon_id)
    if weapon is None:
        return Refusal.NO_SUCH_ITEM
    if weapon.kind not in state.rules.guns:
        return Refusal.NOT_A_GUN
    return Refusal(weapon.fault) if weapon.fault else None


def check_standing_enemy(state: State, figure: Figure, target_id: str) -> Refusal | None:
    target = state.figures.get(target_id)
    if target is None:
        return Refusal.NO_SUCH_TARGET
    if target.gang == figure.gang:
        return Refusal.NOT_AN_ENEMY
    return None if target.standing else Refusal.TARGET_NOT_STANDING


def check_shoot(state: State, figure: Figure, command: Shoot) -> Refusal | None:
    if refusal := check_working_gun(state, figure, command.weapon):
        return refusal
    if refusal := check_standing_enemy(state, figure, command.target):
        return refusal
    burst = burst_of(state, command)
    if command.dice is not None and command.dice not in range(1, burst.gun.dice + 1):
        return Refusal.WRONG_DICE
    if burst.cover == Cover.HIDDEN:
        return Refusal.OUT_OF_SIGHT
    if burst.range == Range.BEYOND:
        return Refusal.OUT_OF_RANGE
    return Refusal.TARGET_ENGAGED if engaged(state, state.figures[command.target]) else None


def shoot_cost(state: State, _: Figure, command: Shoot) -> int:
    return state.rules.ap.shoot + state.rules.ap.aim * command.aim


def resolve_shoot(state: State, fate: Fate, figure: Figure, command: Shoot, ap: int) -> Events:
    target, weapon = state.figures[command.target], held(figure, command.weapon)
    yield from fire(state, fate, figure, target, weapon, burst_of(state, command), ap)


def fire(
    state: State, fate: Fate, shooter: Figure, target: Figure, weapon: Item, burst: Burst, ap: int
) -> Events:
    """One die at a time, until the target falls or the gun faults."""
    terms = ShotTerms.of(state, shooter, target, burst.gun)
    rules, modifiers = terms.rules, terms.modifiers(burst)
    yield Shot(
        figure=shooter.id,
        target=target.id,
        weapon=weapon.kind,
        item_id=weapon.id,
        ap=ap,
        range_cm=round(gap_cm(shooter, target), 2),
        aimed=burst.aimed,
        overwatch=burst.overwatch,
        flash=bool(weather.darkness(state)) and not burst.gun.quiet,
    )
    struck = False
    for die in range(burst.dice):
        roll = fate.roll(rules.die)
        hit = _hits(rules, roll, modifiers)
        yield HitRolled(shooter.id, target.id, roll, modifiers, hit)
        if hit:
            yield from _strike(state, fate, shooter, target, burst)
            struck = True
        elif roll == 1 and terms.can_fault(burst.gun, die):
            problem = fate.roll(len(rules.problems))
            result = rules.problems[problem - 1]
            yield WeaponProblem(shooter.id, weapon.kind, weapon.id, problem, result)
        if not target.standing or held(shooter, weapon.id).fault:
            break
    if struck:
        yield from pin(target, rules.pin_ap, "shot")
    yield from noise.make(state, shooter, shooter.at, noise.shot_cm(state, burst.gun))


def bystanders(state: State, shooter: Figure, target: Figure, gun: Gun) -> list[Figure]:
    """Return those whom the blast of a hit would catch too. It spares whoever fires."""
    caught = caught_in_blast(state, gun, target.at) if gun.blast_cm else []
    return [figure for figure in caught if figure.id not in (shooter.id, target.id)]


def _strike(state: State, fate: Fate, shooter: Figure, target: Figure, burst: Burst) -> Events:
    gun, others = burst.gun, bystanders(state, shooter, target, burst.gun)
    if gun.blast_cm:
        yield Blasted(shooter.id, target.at, gun.blast_cm, tuple(f.id for f in (target, *others)))
    yield from wound(state, fate, target, gun.damage, shooter, "shot", burst.cover == Cover.HEAVY)
    for other in others:
        yield from wound(state, fate, other, gun.damage, shooter, "shot")


def _hits(rules: ShootingRules, roll: int, modifiers: Modifiers) -> bool:
    return roll != 1 and (roll == rules.die or roll + sum(modifiers.values()) >= rules.hits_on)
