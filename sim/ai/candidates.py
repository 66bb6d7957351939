"""Everything that a figure might do, with what it would be worth from each spot."""

import math
from collections.abc import Callable, Iterator
from itertools import combinations
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from sim.ai.errands import Errand
from sim.ai.situation import Situation
from sim.ai.spots import HERE
from sim.battle import commands as cmd
from sim.battle.options import supposing
from sim.battle.pipeline import check, cost_ap
from sim.battle.rules import close_combat, grenades
from sim.battle.rules.contact import enemies_in_contact, gap_cm
from sim.battle.rules.sight import Cover
from sim.battle.rules.wounds import wound_odds
from sim.battle.state import Disc, Figure
from sim.content.items import Grenade
from sim.geometry.shapes import Floats, Point, lengths, rounded

IMPOSSIBLE = -1e6

# A kill cannot be undone by first aid, and leaves a body to loot.
_KILL_BONUS = 0.25
_FAULT_POINTS = 1.0
_SPARE_GRENADE_POINTS_PER_TURN = 0.25
# A scattering grenade lands on a given figure nearby about this often.
_SCATTER_HITS = 0.08
_SCATTER_CM = 12.0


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


def candidates(situation: Situation) -> list[Candidate]:
    """Those that are worth something at a spot that leaves the AP for them."""
    ap_left = situation.figure.ap - situation.spots.ap
    found = []
    for candidate in (candidate for source in _SOURCES for candidate in source(situation)):
        possible = ap_left >= cost_ap(situation.state, candidate.command)
        if not isinstance(candidate.command, cmd.Fight):
            possible &= ~situation.engaged
        if (possible := possible & (candidate.points > 0)).any():
            found.append(
                candidate._replace(points=np.where(possible, candidate.points, IMPOSSIBLE))
            )
    return found


def shots(situation: Situation) -> Iterator[Candidate]:
    state, figure = situation.state, situation.figure
    for lines in situation.lines:
        enemy = lines.enemy
        if any(holder.id != figure.id for holder in enemies_in_contact(state, enemy)):
            continue
        if (lines.theirs == Cover.HIDDEN).all():
            continue
        prize = _prize(situation, enemy)
        for item in situation.guns(figure):
            gun = state.rules.guns[item.kind]
            for aim in (False, True):
                odds = situation.gunnery.chances(
                    state, figure, enemy, gun, lines.gaps_cm, lines.theirs, aimed=aim
                )
                points = (odds.fell + _KILL_BONUS * odds.kill) * prize - odds.fault * _FAULT_POINTS
                command = cmd.Shoot(figure.id, enemy.id, item.id, aim)
                yield Candidate("shoot", enemy.id, command, points, 1 - odds.fell - odds.fault)


def _errands(situation: Situation) -> Iterator[Candidate]:
    for errand in situation.errands:
        points = np.zeros(len(situation.spots))
        points[_where(situation, errand)] = errand.points
        about = errand.target.id if errand.target else situation.figure.id
        yield Candidate(errand.aim, about, errand.command, points, errand.again)


def _where(situation: Situation, errand: Errand) -> list[int] | slice:
    state, figure, spots = situation.state, situation.figure, situation.spots
    if errand.target is None:
        return slice(None)
    if isinstance(errand.target, Disc):
        gaps_cm = lengths(spots.at - errand.target.at) - errand.target.radius - figure.radius
        return list(np.flatnonzero(gaps_cm <= state.rules.radiation.scan_cm))
    return spots.beside(errand.target) + [HERE] * (not check(state, errand.command))


def _fights(situation: Situation) -> Iterator[Candidate]:
    state, figure, spots = situation.state, situation.figure, situation.spots
    for enemy in situation.enemies:
        points, again = np.zeros((2, len(spots)))
        here = [HERE] * close_combat.can_fight(state, figure, enemy)
        for index in here + spots.beside(enemy):
            charged = figure.charged if index == HERE else (enemy.id,)
            attacker = replace(figure, at=spots.all[index].at, charged=charged)
            there = supposing(state, figure, attacker.at, figure.level, figure.ap)
            odds = close_combat.fight_odds(there, *close_combat.fighters(there, attacker, enemy))
            loss = odds.felled * situation.worth.figure(figure) / situation.worth.boldness
            points[index] = odds.fell * _prize(situation, enemy) - loss
            again[index] = 1 - odds.fell - odds.felled
        yield Candidate("fight", enemy.id, cmd.Fight(figure.id, enemy.id), points, again)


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
            own_risk = _scatter_harm(situation, grenade, figure) * (gaps_cm < _SCATTER_CM)
            points = (_blast_points(situation, grenade, at) - own_risk) * possible
            yield Candidate("throw", lines.enemy.id, cmd.Throw(figure.id, at, item.id), points)


def _blast_points(situation: Situation, grenade: Grenade, at: Point) -> float:
    state, figure = situation.state, situation.figure
    lands = grenades.throw_chance(state, figure)
    points = -_SPARE_GRENADE_POINTS_PER_TURN * situation.worth.turns_left
    for victim in grenades.caught_in_blast(state, grenade, at):
        fell = lands * wound_odds(state, victim, grenade.damage).fell
        if victim.gang != figure.gang:
            points += fell * _prize(situation, victim) * (1 if victim.standing else _KILL_BONUS)
        elif victim.id != figure.id:
            # No trade of a friend for an enemy: it would score for the other side.
            return 0.0
    for friend in state.friends(figure):
        if math.dist(friend.at, at) < _SCATTER_CM:
            points -= _scatter_harm(situation, grenade, friend)
    return points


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
            if situation.acts_again(enemy):
                # The further it must come, the less likely it is to.
                to_come_cm = situation.walks_cm(enemy) - gun.short_cm
                comes = 0.4 * np.clip(1 - to_come_cm / situation.advance_cm(enemy, 0), 0, 1)
                edge_cm = np.array([gun.short_cm])
                odds = situation.gunnery.chances(
                    state, figure, enemy, gun, edge_cm, Cover.NONE, overwatch=True
                )
                likely = comes * (1 if enemy.ready else 0.5)
                points = np.maximum(points, likely * odds.fell * _prize(situation, enemy))
        command = cmd.Overwatch(figure.id, item.id)
        points = points * situation.weights.overwatch
        yield Candidate("overwatch", None, command, points, ends_activation=True)


def _prize(situation: Situation, enemy: Figure) -> float:
    """A panicked enemy has less of a future to lose."""
    worth = situation.weights.attack * situation.worth.figure(enemy)
    return worth * (0.8 if enemy.panicked else 1.0)


_SOURCES: tuple[Callable[[Situation], Iterator[Candidate]], ...] = (
    shots,
    _fights,
    _throws,
    _overwatch,
    _errands,
)
