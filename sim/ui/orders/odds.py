"""The rules' own odds, laid out as cards."""

from collections import Counter

from sim.battle import commands as cmd
from sim.battle.events import Modifiers
from sim.battle.rules import close_combat, faults, grenades, scavenging, shooting, wounds
from sim.battle.rules.ability import ability_chance, ability_modifiers
from sim.battle.rules.contact import gap_cm
from sim.battle.rules.kit import held
from sim.battle.rules.modifiers import modifiers_of
from sim.battle.rules.sight import Cover
from sim.battle.state import Figure, State
from sim.narration import names
from sim.narration.commands import label
from sim.ui.orders.preview import Odds, Row

_NOISE = 1e-9


def odds_of(state: State, command: cmd.Command) -> Odds | None:
    """None for a command that is certain."""
    match command:
        case cmd.Shoot():
            return _shot(state, command)
        case cmd.Fight():
            return _fight(state, command)
        case cmd.Throw():
            return _throw(state, command)
        case cmd.Search():
            return _search(state, command)
        case cmd.Repair():
            return _repair(state, command)
        case cmd.Leap():
            modifiers = ability_modifiers(state, state.figures[command.figure], "leap")
            return _ability(state, command, modifiers, "to make it")
        case cmd.FirstAid():
            modifiers = ability_modifiers(state, state.figures[command.figure], "first_aid")
            return _ability(state, command, modifiers, "to stand")
        case cmd.Seize() if state.prizes[command.prize].locked:
            modifiers = ability_modifiers(state, state.figures[command.figure], "force")
            return _ability(state, command, modifiers, "to free it")
    return None


def percent(chance: float) -> str:
    """Never rounded to a certainty that is not one."""
    shown = f"{chance:.0%}"
    if _NOISE < chance < 1 - _NOISE:
        return {"0%": "<1%", "100%": ">99%"}.get(shown, shown)
    return shown


def shot_odds(state: State, command: cmd.Shoot) -> shooting.ShotOdds:
    shooter, target = state.figures[command.figure], state.figures[command.target]
    return shooting.shot_odds(state, shooter, target, shooting.burst_of(state, command))


def _rows(modifiers: Modifiers) -> tuple[Row, ...]:
    return tuple(
        (names.sentence(names.modifier_name(name)), f"{by:+}") for name, by in modifiers.items()
    )


def _shot(state: State, command: cmd.Shoot) -> Odds:
    shooter, target = state.figures[command.figure], state.figures[command.target]
    burst = shooting.burst_of(state, command)
    odds, dice = shooting.shot_odds(state, shooter, target, burst), burst.dice
    pins = state.rules.shooting.pin_ap and not target.pinned_ap
    gun = names.sentence(names.kind_name(state, held(shooter, command.weapon).kind))
    needed = shooting.least_hitting_roll(state, odds.modifiers)
    others = shooting.bystanders(state, shooter, target, burst.gun)
    return Odds(
        label(state, command),
        f"{gun} · {names.plural(dice, 'die', 'dice')} · {gap_cm(shooter, target):.1f} cm",
        _rows(odds.modifiers),
        (f"Each die hits on {needed}+", percent(odds.hit)),
        _chance(target, odds.fell, odds.any_wound),
        "never jams" if burst.gun.never_jams else f"{percent(odds.fault)} fault",
        (
            *_wound_rows(state, target, burst.gun.damage, burst.cover == Cover.HEAVY),
            *([("At least one die hits", percent(odds.any_hit))] if dice > 1 else []),
            ("Kills outright", percent(odds.kill))
            if target.wounds == 1
            else (f"Takes all {target.wounds} wounds", percent(odds.fell)),
            *((f"The blast of a hit catches {other.name}", "") for other in others),
            *([("Pins without felling", percent(odds.unwounded))] if pins else []),
        ),
    )


def _chance(target: Figure, fell: float, wound: float) -> tuple[str, str]:
    return (percent(fell), "to fell") if target.wounds == 1 else (percent(wound), "to wound")


def _wound_rows(state: State, victim: Figure, damage: str, heavy_cover: bool) -> tuple[Row, ...]:
    needed = wounds.Defence.of(state, victim).damage_to_wound(heavy_cover)
    chance = wounds.wound_odds(state, victim, damage, heavy_cover).wound
    does = "fells" if victim.wounds == 1 else f"takes 1 of {victim.wounds} wounds"
    return (
        (f"Wound roll against toughness {state.quality(victim).toughness}", damage),
        *_rows(modifiers_of(state, victim, "wound", heavy_cover=heavy_cover)),
        (f"Each wound roll {does} on {needed}+", percent(chance)),
    )


def _fight(state: State, command: cmd.Fight) -> Odds:
    figure, target = state.figures[command.figure], state.figures[command.target]
    attacker, defender = close_combat.fighters(state, figure, target, command.weapon)
    odds = close_combat.fight_odds(state, attacker, defender)
    loss = "go down" if figure.wounds == 1 else "are wounded"
    theirs = ((f"Enemy's roll: {name.lower()}", by) for name, by in _rows(defender.modifiers))
    arms = " against ".join(
        names.weapon_name(state, side.figure, side.weapon.kind) for side in (attacker, defender)
    )
    return Odds(
        label(state, command),
        names.sentence(arms),
        (*_rows(attacker.modifiers), *theirs),
        ("Wins the roll", percent(odds.win)),
        _chance(target, odds.fell, odds.harm * target.wounds),
        f"{percent(odds.harmed * figure.wounds)} you {loss}",
        _wound_rows(state, target, attacker.weapon.damage, heavy_cover=False),
    )


def caught_by(state: State, command: cmd.Throw) -> list[Figure]:
    """Those in the blast of a grenade that lands where it is thrown."""
    kind = held(state.figures[command.figure], command.grenade).kind
    return grenades.caught_in_blast(state, state.rules.grenades[kind], command.to)


def _throw(state: State, command: cmd.Throw) -> Odds:
    figure = state.figures[command.figure]
    return Odds(
        label(state, command),
        f"Catches {names.listed(victim.name for victim in caught_by(state, command))}",
        _rows(modifiers_of(state, figure, "throw")),
        None,
        (percent(grenades.throw_chance(state, figure)), "to land there"),
    )


def _search(state: State, command: cmd.Search) -> Odds:
    figure, sides = state.figures[command.figure], len(state.rules.scavenging.search)
    ways = Counter(scavenging.loot_rolls(state, figure, roll) for roll in range(1, sides + 1))
    finds = ((names.plural(n, "find"), percent(ways[n] / sides)) for n in sorted(ways) if n)
    return Odds(
        label(state, command),
        f"One D{sides}, once a battle",
        (*_rows(modifiers_of(state, figure, "search")), *finds),
        None,
        (percent(1 - ways[0] / sides), "to find something"),
    )


def _repair(state: State, command: cmd.Repair) -> Odds:
    tech = state.figures[command.figure]
    needed = faults.least_repairing_roll(state, tech)
    return Odds(
        label(state, command),
        f"One D{state.rules.repair.die}",
        _rows(modifiers_of(state, tech, "repair")),
        ("Mended on a roll of", f"{needed}+") if needed else None,
        (percent(faults.repair_chance(state, tech)), "to mend it"),
    )


def _ability(state: State, command: cmd.Command, modifiers: Modifiers, outcome: str) -> Odds:
    rules = state.rules.ability
    return Odds(
        label(state, command),
        f"Ability check · {rules.dice}",
        _rows(modifiers),
        ("Passes on a roll of", f"{rules.passes_on - sum(modifiers.values())}+"),
        (percent(ability_chance(state, modifiers)), outcome),
    )
