"""Fights and their odds, and finishing the fallen."""

from typing import NamedTuple

from sim.battle.commands import BARE_HANDS, Fight, Finish
from sim.battle.dice import Fate, chance_to_beat
from sim.battle.events import Events, FightRolled, Finished, Fought, Modifiers, StatusChanged
from sim.battle.refusals import Refusal
from sim.battle.rules.contact import gap_cm, in_contact, touches_piece
from sim.battle.rules.kit import Weapon
from sim.battle.rules.modifiers import applying, possible_modifiers
from sim.battle.rules.shooting import check_standing_enemy
from sim.battle.rules.wounds import wound, wound_odds
from sim.battle.state import Figure, State
from sim.geometry.shapes import within


class Fighter(NamedTuple):
    figure: Figure
    weapon: Weapon
    modifiers: Modifiers

    @property
    def bonus(self) -> int:
        return sum(self.modifiers.values())


class FightOdds(NamedTuple):
    """For the attacker."""

    win: float
    lose: float
    fell: float
    felled: float
    #: The shares of their wounds that the other, and it, lose on average.
    harm: float
    harmed: float


def weapons(state: State, figure: Figure) -> list[Weapon]:
    rules, found = state.rules.close_combat, []
    for item in figure.items:
        if blade := state.rules.blades.get(item.kind):
            found.append(Weapon(item.id, item.kind, blade.bonus, blade.damage))
        elif item.kind in state.rules.guns:
            found.append(Weapon(item.id, item.kind, rules.gun_butt.bonus, rules.gun_butt.damage))
    return [*found, own_weapon(state, figure)]


def own_weapon(state: State, figure: Figure) -> Weapon:
    """Its natural weapon, or else its bare hands."""
    own = state.kind(figure).weapon or state.rules.close_combat.bare_hands
    return Weapon(BARE_HANDS, None, own.bonus, own.damage)


def reaches_up(state: State, lower: Figure, upper: Figure) -> bool:
    """Whether one figure touches a platform, and the other stands at that edge of it."""
    return (
        upper.level is not None
        and within(gap_cm(lower, upper), state.rules.close_combat.platform_reach_cm)
        and touches_piece(state, lower, upper.level)
        and not state.table.wall_between(lower.at, upper.at)
    )


def can_fight(state: State, a: Figure, b: Figure) -> bool:
    return in_contact(state, a, b) or reaches_up(state, a, b) or reaches_up(state, b, a)


def fighters(
    state: State, attacker: Figure, defender: Figure, weapon_id: str | None = None
) -> tuple[Fighter, Fighter]:
    """Both sides, each with the weapon likeliest to fell the other unless the attacker picks."""
    armed = _with_each_weapon(state, attacker, defender, charged=defender.id in attacker.charged)
    attacks = [attack for attack in armed if weapon_id in (None, attack.weapon.id)]
    answers = _with_each_weapon(state, defender, attacker, charged=False)
    attack = _best(state, attacks, defender, max(answer.bonus for answer in answers))
    return attack, _best(state, answers, attacker, attack.bonus)


def fight_odds(state: State, attacker: Fighter, defender: Fighter) -> FightOdds:
    dice = state.rules.close_combat.dice
    lead = attacker.bonus - defender.bonus
    win, lose = chance_to_beat(dice, lead), chance_to_beat(dice, -lead)
    dealt = wound_odds(state, defender.figure, attacker.weapon.damage)
    taken = wound_odds(state, attacker.figure, defender.weapon.damage)
    fell, felled = win * dealt.fell, lose * taken.fell
    return FightOdds(win, lose, fell, felled, win * dealt.harm, lose * taken.harm)


def check_fight(state: State, figure: Figure, command: Fight) -> Refusal | None:
    if refusal := check_standing_enemy(state, figure, command.target):
        return refusal
    if command.weapon not in (None, *(weapon.id for weapon in weapons(state, figure))):
        return Refusal.NOT_A_WEAPON if figure.item(command.weapon) else Refusal.NO_SUCH_ITEM
    near = can_fight(state, figure, state.figures[command.target])
    return None if near else Refusal.NOT_IN_CONTACT


def resolve_fight(state: State, fate: Fate, figure: Figure, command: Fight, ap: int) -> Events:
    # Settled first, since paying for the fight ends the charge.
    sides = fighters(state, figure, state.figures[command.target], command.weapon)
    yield Fought(figure.id, command.target, ap)
    totals = []
    for side in sides:
        dice = fate.rolls(state.rules.close_combat.dice)
        totals.append(sum(dice) + side.bonus)
        yield FightRolled(side.figure.id, side.weapon.kind, dice, side.modifiers, totals[-1])
    if totals[0] != totals[1]:
        winner, loser = sides if totals[0] > totals[1] else sides[::-1]
        damage = winner.weapon.damage
        yield from wound(state, fate, loser.figure, damage, winner.figure, "close_combat")


def check_finish(state: State, figure: Figure, command: Finish) -> Refusal | None:
    target = state.figures.get(command.target)
    if target is None:
        return Refusal.NO_SUCH_TARGET
    if target.gang == figure.gang:
        return Refusal.NOT_AN_ENEMY
    if target.status != "down":
        return Refusal.TARGET_NOT_DOWN
    return None if in_contact(state, figure, target) else Refusal.NOT_IN_CONTACT


def resolve_finish(state: State, _: Fate, figure: Figure, command: Finish, ap: int) -> Events:
    yield Finished(figure.id, command.target, ap)
    yield StatusChanged(command.target, "dead", "finished", figure.id)


def _with_each_weapon(
    state: State, figure: Figure, opponent: Figure, *, charged: bool
) -> list[Fighter]:
    friends = sum(in_contact(state, friend, opponent) for friend in state.friends(figure))
    circumstances = {
        "friends": min(friends, state.rules.close_combat.most_friends),
        "charge": charged,
        "from_below": figure.level is None and opponent.level is not None,
    }
    choices = ((w, possible_modifiers(state, figure, "fight", w)) for w in weapons(state, figure))
    return [Fighter(figure, w, applying(possible, **circumstances)) for w, possible in choices]


def _best(state: State, choices: list[Fighter], opponent: Figure, their_bonus: int) -> Fighter:
    def chance_to_fell(fighter: Fighter) -> float:
        win = chance_to_beat(state.rules.close_combat.dice, fighter.bonus - their_bonus)
        return win * wound_odds(state, opponent, fighter.weapon.damage).wound

    return max(choices, key=chance_to_fell)
