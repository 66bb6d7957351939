"""Everything that a figure might do, with what it would be worth from each spot."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import combinations
from types import MappingProxyType
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from sim.ai.errands import Errand
from sim.ai.gunnery import chances
from sim.ai.situation import Situation
from sim.ai.spots import HERE
from sim.ai.worth import POINTS_PER_AP
from sim.battle import commands as cmd
from sim.battle.dice import totals
from sim.battle.options import supposing
from sim.battle.pipeline import check, cost_ap
from sim.battle.rules import close_combat, grenades, kit, movement, radiation
from sim.battle.rules.contact import enemies_in_contact, gap_cm
from sim.battle.rules.sight import Cover
from sim.battle.rules.wounds import wound_odds
from sim.battle.state import Cache, Disc, Figure, State
from sim.content.items import Grenade
from sim.content.layout import home_zone
from sim.geometry.shapes import Floats, Point, clamped, holds, lengths, rounded

IMPOSSIBLE = -1e6

# A kill cannot be undone by first aid, and leaves a body to loot.
_KILL_BONUS = 0.25
_FAULT_POINTS = 1.0
_ACTIVATION_POINTS = 2.5
_SPARE_GRENADE_POINTS_PER_TURN = 0.25
# A scattering grenade lands on a given figure nearby about this often.
_SCATTER_HITS = 0.08
# From the middle of a thing, as long as a wreck may be.
_ARMS_LENGTH_CM = 16.0
# What a cache is still worth to a figure that must come back for it.
_LATER = 0.4
_STEPS_IN_AP = (1, 2, 3)


class Candidate(NamedTuple):
    aim: str
    #: The id of what it is aimed at. Two candidates about the same thing are not both needed.
    about: str | None
    command: cmd.Command
    #: At each spot, or `IMPOSSIBLE`.
    points: Floats
    #: The chance, at each spot, that there is as much to gain by a second try.
    again: Floats | float = 0.0
    ends_activation: bool = False
    #: For its reason to quote: each the same at every spot, or one for each.
    facts: Mapping[str, Floats | float] = MappingProxyType({})
    #: The AP of what must follow it, for the points to be gained.
    then_ap: int = 0

    def ap(self, state: State) -> int:
        return cost_ap(state, self.command) + self.then_ap


def candidates(situation: Situation, peril: Floats | float = 0.0) -> list[Candidate]:
    """Those that are worth something at a spot that leaves the AP for them.

    `peril` is the chance of being felled at each spot, which would drop a cache taken there.
    """
    ap_left = situation.figure.ap - situation.spots.ap
    found = []
    for candidate in (candidate for source in _SOURCES for candidate in source(situation)):
        possible = ap_left >= candidate.ap(situation.state)
        if not isinstance(candidate.command, cmd.Fight):
            possible &= ~situation.engaged
        digs = candidate.aim == "dig" or candidate.then_ap > 0
        points = candidate.points * (1 - peril) if digs else candidate.points
        if (possible := possible & (points > 0)).any():
            found.append(candidate._replace(points=np.where(possible, points, IMPOSSIBLE)))
    return found


def used_up(situation: Situation, command: cmd.Command) -> str | None:
    """The id of an item that a command spends, if no other could serve a second one."""
    state, figure = situation.state, situation.figure
    match command:
        case cmd.PassItem():
            return command.item
        case cmd.Throw():
            stock = [item for item in figure.items if item.kind in state.rules.grenades]
        case cmd.UseAntiRad():
            stock = kit.doses(state, figure)
        case _:
            return None
    return stock[0].id if len(stock) == 1 else None


@lru_cache(maxsize=1)
def shots(situation: Situation) -> list[Candidate]:
    """From each spot, whatever AP it leaves."""
    return list(_shots(situation))


def _shots(situation: Situation) -> Iterator[Candidate]:
    state, figure = situation.state, situation.figure
    for lines in situation.lines:
        enemy = lines.enemy
        if lines.theirs.min() == Cover.HIDDEN or lines.gaps_cm.min() > situation.longest_cm(figure):
            continue
        if any(holder.id != figure.id for holder in enemies_in_contact(state, enemy)):
            continue
        prize = _prize(situation, enemy)
        for item in situation.guns(figure):
            gun = state.rules.guns[item.kind]
            for aim in (False, True):
                odds = chances(state, figure, enemy, gun, lines.gaps_cm, lines.theirs, aimed=aim)
                points = (odds.fell + _KILL_BONUS * odds.kill) * prize - odds.fault * _FAULT_POINTS
                points += odds.unwounded * _pinning(situation, enemy)
                command = cmd.Shoot(figure.id, enemy.id, item.id, aim)
                again, facts = 1 - odds.fell - odds.fault, {"chance": odds.fell}
                yield Candidate("shoot", enemy.id, command, points, again, facts=facts)


def _errands(situation: Situation) -> Iterator[Candidate]:
    for errand in situation.errands:
        if where := _where(situation, errand):
            points = np.zeros(len(situation.spots))
            points[where] = errand.points
            if isinstance(errand.target, Cache):
                points *= _chance_to_dig(situation, errand, errand.target)
            about = errand.target.id if errand.target else situation.figure.id
            yield Candidate(
                errand.aim, about, errand.command, points, errand.again, facts=errand.facts
            )


def _chance_to_dig(situation: Situation, errand: Errand, cache: Cache) -> Floats | float:
    """A hotspot may take the AP that the digging needs."""
    state, figure = situation.state, situation.figure
    disc = state.discs.get(cache.disc or "")
    if not disc or not radiation.in_doubt(state, disc) or radiation.protection(state, figure):
        return 1.0
    lost_ap = state.rules.radiation.dose_ap + radiation.shock_ap(state, figure, disc)
    short = figure.ap - situation.spots.ap - lost_ap < cost_ap(state, errand.command)
    return np.asarray(1 - short * radiation.hot_chance(state, disc) * (1 - _LATER))


def _scans_and_digs(situation: Situation) -> Iterator[Candidate]:
    """Scan a disc, step in, and dig: unless it proves hot, and the dose is not worth it."""
    state, figure, weights = situation.state, situation.figure, situation.weights
    prize = situation.worth.cache
    for errand in situation.errands:
        if isinstance(disc := errand.target, Disc) and (cache := radiation.locatable(state, disc)):
            hot, dose = radiation.hot_chance(state, disc), situation.worth.if_hot(figure, disc)
            points = np.zeros(len(situation.spots))
            points[_where(situation, errand)] = prize - hot * min(prize, weights.radiation * dose)
            # A scan goes through walls, and the walk does not.
            steps = situation.walks_cm(cache) / movement.cm_per_ap(state, figure)
            for ap in _STEPS_IN_AP:
                then_ap, there = ap + state.rules.ap.quick_dig, points * (np.ceil(steps) == ap)
                yield Candidate(
                    "scan", disc.id, errand.command, there, facts=errand.facts, then_ap=then_ap
                )


def _pinning(situation: Situation, enemy: Figure) -> float:
    state = situation.state
    lost_ap = state.rules.shooting.pin_ap * (situation.acts_again(enemy) and not enemy.pinned_ap)
    return situation.weights.attack * POINTS_PER_AP * lost_ap


def _leaving(situation: Situation) -> Iterator[Candidate]:
    state, figure = situation.state, situation.figure
    if (points := situation.worth.exit(figure, situation.strategy.leaving)) > 0:
        home = holds(
            home_zone(state.setup.map, state.setup.side(figure.gang).zone), situation.spots.at
        )
        yield Candidate(
            "leave", None, cmd.Leave(figure.id), np.where(home, points, 0.0), ends_activation=True
        )


def _where(situation: Situation, errand: Errand) -> list[int] | slice:
    state, figure, spots = situation.state, situation.figure, situation.spots
    if errand.target is None:
        return slice(None)
    if isinstance(errand.target, Disc):
        gaps_cm = lengths(spots.at - errand.target.at) - errand.target.radius - figure.radius
        return list(np.flatnonzero((gaps_cm >= 0) & (gaps_cm <= state.rules.radiation.scan_cm)))
    near = math.dist(figure.at, errand.target.at) < _ARMS_LENGTH_CM or figure.level is not None
    return spots.beside(errand.target) + [HERE] * (near and not check(state, errand.command))


def _fights(situation: Situation) -> Iterator[Candidate]:
    state, figure, spots = situation.state, situation.figure, situation.spots
    for enemy in situation.enemies:
        here = gap_cm(figure, enemy) < _ARMS_LENGTH_CM and close_combat.can_fight(
            state, figure, enemy
        )
        fell, felled = np.zeros((2, len(spots)))
        # The odds are the same on every side of it.
        for rows, charged in (([HERE] * here, figure.charged), (spots.beside(enemy), (enemy.id,))):
            if rows:
                attacker = replace(figure, at=spots.point(rows[0]), charged=charged)
                there = supposing(state, figure, attacker.at, figure.level, figure.ap)
                odds = close_combat.fight_odds(
                    there, *close_combat.fighters(there, attacker, enemy)
                )
                fell[rows], felled[rows] = odds.fell, odds.felled
        if fell.any():
            loss = felled * situation.worth.figure(figure) / situation.worth.boldness
            points = fell * situation.weights.melee * _prize(situation, enemy) - loss
            command, facts = cmd.Fight(figure.id, enemy.id), {"chance": fell, "risk": felled}
            yield Candidate("fight", enemy.id, command, points, 1 - fell - felled, facts=facts)


def _throws(situation: Situation) -> Iterator[Candidate]:
    state, figure = situation.state, situation.figure
    item = next((item for item in figure.items if item.kind in state.rules.grenades), None)
    if item is None:
        return
    grenade = state.rules.grenades[item.kind]
    aims = [(lines, lines.enemy.at) for lines in situation.lines]
    for a, b in combinations(situation.lines, 2):
        if gap_cm(a.enemy, b.enemy) < 2 * grenade.blast_cm:
            aims.append((a, rounded(np.add(a.enemy.at, b.enemy.at) / 2)))
    for lines, at in aims:
        gaps_cm = lengths(situation.spots.at - at) - figure.radius
        safe = (gaps_cm > grenade.blast_cm + 0.1) & (gaps_cm <= state.rules.throwing.range_cm)
        if (possible := safe & (lines.theirs != Cover.HIDDEN)).any():
            exposed = gaps_cm < _scatter_cm(situation)
            own_risk = _scatter_harm(situation, grenade, figure) * exposed
            points = (_blast_points(situation, grenade, at) - own_risk) * possible
            fell = wound_odds(state, lines.enemy, grenade.damage).fell
            caught = float(len(grenades.caught_in_blast(state, grenade, at)))
            facts = {"chance": grenades.throw_chance(state, figure) * fell, "caught": caught}
            command = cmd.Throw(figure.id, at, item.id)
            yield Candidate("throw", lines.enemy.id, command, points, facts=facts)


def _blast_points(situation: Situation, grenade: Grenade, at: Point) -> float:
    state, figure = situation.state, situation.figure
    lands = grenades.throw_chance(state, figure)
    points = -_SPARE_GRENADE_POINTS_PER_TURN * situation.worth.turns_left
    for victim in grenades.caught_in_blast(state, grenade, at):
        fell = lands * wound_odds(state, victim, grenade.damage).fell
        if state.hostile(figure.gang, victim.gang):
            points += fell * _prize(situation, victim) * (1 if victim.standing else _KILL_BONUS)
        elif victim.id != figure.id:
            # No trade of a friend for an enemy: it would score for the other side.
            return 0.0
    for friend in state.friends(figure):
        if math.dist(friend.at, at) < _scatter_cm(situation):
            points -= _scatter_harm(situation, grenade, friend)
    return points


def _scatter_cm(situation: Situation) -> int:
    """The farthest that a grenade can go astray."""
    return max(totals(situation.state.rules.throwing.scatter_cm))


def _scatter_harm(situation: Situation, grenade: Grenade, victim: Figure) -> float:
    misses = 1 - grenades.throw_chance(situation.state, situation.figure)
    fell = wound_odds(situation.state, victim, grenade.damage).fell
    return misses * _SCATTER_HITS * fell * situation.worth.figure(victim)


def _overwatch(situation: Situation) -> Iterator[Candidate]:
    state, figure = situation.state, situation.figure
    for item in situation.guns(figure):
        gun, points = state.rules.guns[item.kind], np.zeros(len(situation.spots))
        for lines in situation.lines:
            enemy = lines.enemy
            near = lines.gaps_cm.min() < gun.short_cm + situation.advance_cm(enemy, 0)
            if near and situation.acts_again(enemy):
                # The further it must come, the less likely it is to.
                to_come_cm = situation.walks_cm(enemy) - gun.short_cm
                comes = 0.4 * clamped(1 - to_come_cm / situation.advance_cm(enemy, 0), 0, 1)
                edge_cm = np.array([gun.short_cm])
                odds = chances(state, figure, enemy, gun, edge_cm, Cover.NONE, overwatch=True)
                likely = comes * (1 if enemy.ready else 0.5)
                points = np.maximum(points, likely * odds.fell * _prize(situation, enemy))
        command = cmd.Overwatch(figure.id, item.id)
        points = points * situation.weights.overwatch
        yield Candidate("overwatch", None, command, points, ends_activation=True)


def _prize(situation: Situation, enemy: Figure) -> float:
    """A panicked enemy has less of a future to lose, and one that has yet to act has more."""
    worth = situation.worth.figure(enemy) + _ACTIVATION_POINTS * enemy.ready
    return situation.weights.attack * worth * (0.8 if enemy.panicked else 1.0)


_SOURCES: tuple[Callable[[Situation], Iterable[Candidate]], ...] = (
    shots,
    _fights,
    _throws,
    _overwatch,
    _errands,
    _scans_and_digs,
    _leaving,
)
