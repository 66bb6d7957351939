"""Each gang's dice against what was to be expected of them. The odds are the engine's own."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum
from statistics import fmean, pvariance

from sim.battle import commands as cmd
from sim.battle import events as ev
from sim.battle.apply import apply
from sim.battle.dice import chance_of, chance_to_beat, totals
from sim.battle.rules import (
    ability,
    close_combat,
    faults,
    grenades,
    radiation,
    scavenging,
    shooting,
)
from sim.battle.rules.wounds import is_wound
from sim.battle.state import Figure, State
from sim.content.ruleset import Ruleset
from sim.narration.account import Passage
from sim.narration.deeds import blow
from sim.narration.names import gang_name


class Kind(Enum):
    """Each with what it counts, what it is counted over, and whether more is better."""

    HITS = "Hits", "dice fired", True
    WOUNDS = "Wounds dealt", "wound rolls against enemies", True
    FAULTS = "Weapon faults", "dice fired", False
    FIGHTS = "Fights won", "fights", True
    SEARCHES = "Finds", "searches", True
    LOOT = "Worth of the finds", "finds", True
    CHECKS = "Checks passed", "leaps, repairs, throws and first aid", True
    NERVE = "Nerve held", "reaction tests", True
    DISCS = "Hotspots stepped on", "face-down discs stepped on", False
    BLEEDING = "Bled to death", "bleeding rolls", False

    def __init__(self, label: str, over: str, welcome: bool) -> None:
        self.label, self.over, self.welcome = label, over, welcome


@dataclass(frozen=True)
class Tally:
    rolls: int = 0
    got: float = 0.0
    expected: float = 0.0
    variance: float = 0.0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.rolls + other.rolls,
            self.got + other.got,
            self.expected + other.expected,
            self.variance + other.variance,
        )


Luck = Mapping[Kind, Tally]
#: A gang, and one roll of its own.
_Roll = tuple[str, Kind, Tally]

_VERDICTS = ("Very unlucky", "Unlucky", "About average", "Lucky", "Very lucky")
_STREAKS = {
    "Lucky in part": "a lucky streak",
    "Unlucky in part": "an unlucky streak",
    "Mixed": "luck of both kinds",
}
# Fewer rolls than this make no streak.
_FEW = 3
_FORTUNES = (
    "The dice were cruel to {}",
    "The dice went against {}",
    "{} rolled about as expected",
    "The dice favoured {}",
    "The dice were very kind to {}",
)


def luck(start: State, events: Iterable[ev.Event]) -> dict[str, Luck]:
    """By gang, for the events that follow a state."""
    state, seen = start.copy(), []
    tallies = {gang: dict.fromkeys(Kind, Tally()) for gang in state.gangs}
    for event in events:
        seen.append(event)
        # Before it is applied: the odds are those that the roll was made at.
        for gang, kind, roll in (*_attack_rolls(state, seen), *_other_rolls(state, seen)):
            tallies[gang][kind] += roll
        apply(state, event)
    return dict(tallies)


def swing(luck: Luck) -> float:
    """How many more rolls went well than were expected to."""
    return sum((t.got - t.expected) * _weight(kind, t) for kind, t in luck.items())


def grade(luck: Luck) -> int:
    """Whole standard deviations of good luck, from -2 to 2, taking the rolls as independent."""
    spread = math.sqrt(sum(t.variance * _weight(kind, t) ** 2 for kind, t in luck.items()))
    return max(-2, min(2, math.trunc(round(swing(luck) / spread, 9)))) if spread else 0


def extremes(luck: Luck) -> dict[Kind, int]:
    """Return the kinds of roll that went very well or very badly, which a sum may hide."""
    grades = {kind: grade({kind: tally}) for kind, tally in luck.items() if tally.rolls >= _FEW}
    return {kind: level for kind, level in grades.items() if abs(level) == 2}


def verdict(luck: Luck) -> str:
    if not any(tally.rolls for tally in luck.values()):
        return "No rolls"
    if grade(luck) or not (levels := set(extremes(luck).values())):
        return _VERDICTS[grade(luck) + 2]
    return "Mixed" if len(levels) > 1 else "Lucky in part" if max(levels) > 0 else "Unlucky in part"


def luck_passage(state: State, lucks: Mapping[str, Luck]) -> Passage:
    """Each gang's verdict, with the kinds of roll that did most to earn it."""
    if not any(grade(own) or extremes(own) for own in lucks.values()):
        text = "By count, whatever hung on them, each gang's good rolls were about as expected."
        return Passage("The dice", text)
    sentences = []
    for gang, own in lucks.items():
        kinds, name = list(extremes(own)), gang_name(state, gang)
        text = _FORTUNES[grade(own) + 2].format(name)
        if way := grade(own):
            kinds = [max(own, key=lambda kind: way * swing({kind: own[kind]})), *kinds]
        elif kinds:
            text = f"{name} had {_STREAKS[verdict(own)]}"
        tallies = (
            f"{kind.label.lower()}: {own[kind].got:g}, with {own[kind].expected:.1f} expected"
            for kind in dict.fromkeys(kinds)
        )
        sentences.append(f"{text} ({'; '.join(tallies)})." if kinds else f"{text}.")
    return Passage("The dice", " ".join(sentences))


def worth_passage(state: State, worths: Mapping[str, float]) -> Passage:
    """Set what luck was worth to the best two gangs, in points, against the margin between them."""
    totals = state.totals
    first, second, *_ = sorted(totals, key=lambda gang: -totals[gang])
    edge, margin = round(worths[first] - worths[second]), totals[first] - totals[second]
    favoured = first if edge >= 0 else second
    text = "In shots, fights, searches and discs, luck was worth about "
    text += f"{abs(edge)} points to {gang_name(state, favoured)}"
    if not margin:
        text += ", in a drawn battle."
    elif edge < 0:
        text += f", and {gang_name(state, first)} still won by {margin}."
    elif edge >= margin:
        text += f": enough to account for the margin of {margin}."
    else:
        text += f", or {edge / margin:.0%} of the margin of {margin}."
    return Passage("How much was luck", text, favoured)


def chances_to_fall(state: State, command: cmd.Command) -> Iterator[tuple[Figure, float]]:
    """Yield each figure that a shot or a fight could fell, with its chance to."""
    if isinstance(command, cmd.Shoot | cmd.Fight):
        figure, target = state.figures[command.figure], state.figures[command.target]
        if isinstance(command, cmd.Shoot):
            burst = shooting.burst_of(state, command)
            yield target, shooting.shot_odds(state, figure, target, burst).fell
        else:
            sides = close_combat.fighters(state, figure, target, command.weapon)
            odds = close_combat.fight_odds(state, *sides)
            yield from ((target, odds.fell), (figure, odds.felled))


def _weight(kind: Kind, tally: Tally) -> float:
    """In rolls that went well. The worth of an average find counts as one."""
    if kind is Kind.LOOT and tally.expected:
        return tally.rolls / tally.expected
    return 1 if kind.welcome else -1


def _find(rules: Ruleset, event: ev.LootFound) -> Tally:
    chances, mean, square = totals(rules.scavenging.loot_dice), 0.0, 0.0
    for loot in rules.scavenging.loot:
        for count, share in (totals(loot.count) if loot.count else {1: 1.0}).items():
            chance = chances.get(loot.roll, 0) * share
            worth = rules.items[loot.item].cost * max(0, count)
            mean, square = mean + chance * worth, square + chance * worth**2
    return Tally(1, rules.items[event.item].cost * event.count, mean, max(0.0, square - mean**2))


def _chance(happened: bool, chance: float) -> Tally:
    return Tally(1, happened, chance, max(0.0, chance * (1 - chance)))


def _attack_rolls(state: State, seen: list[ev.Event]) -> Iterator[_Roll]:
    rules, figures = state.rules, state.figures
    match event := seen[-1]:
        case ev.HitRolled():
            hit, fault = _odds_of_die(state, seen)
            yield figures[event.figure].gang, Kind.HITS, _chance(event.hit, hit)
            if fault:
                yield figures[event.figure].gang, Kind.FAULTS, _chance(False, fault)
        case ev.WeaponProblem() if event.result != "fine":
            # Its chance was counted with the die that led to it.
            yield figures[event.figure].gang, Kind.FAULTS, Tally(got=1)
        case ev.WoundRolled():
            by, damage = blow(state, seen)
            # The weapon's own bonus is already in its damage.
            defences = sum(n for name, n in event.modifiers.items() if name != "weapon")
            chance = chance_of(damage, event.toughness - defences)
            if figures[by].gang != figures[event.figure].gang:
                yield figures[by].gang, Kind.WOUNDS, _chance(is_wound(event), chance)
        case ev.FightRolled() if isinstance(first := seen[-2], ev.FightRolled):
            for own, other in ((first, event), (event, first)):
                lead = sum(own.modifiers.values()) - sum(other.modifiers.values())
                chance = chance_to_beat(rules.close_combat.dice, lead)
                yield (
                    figures[own.figure].gang,
                    Kind.FIGHTS,
                    _chance(own.total > other.total, chance),
                )


def _odds_of_die(state: State, seen: list[ev.Event]) -> tuple[float, float]:
    """That the die just rolled would hit, and that it would fault."""
    shot, fired = next((e, n) for n, e in enumerate(reversed(seen)) if isinstance(e, ev.Shot))
    shooter, target = state.figures[shot.figure], state.figures[shot.target]
    burst = shooting.burst_fired(state, shot)._replace(dice=1)
    terms = shooting.ShotTerms.of(state, shooter, target, burst.gun)
    odds = terms.odds(burst)
    return odds.hit, odds.fault * terms.can_fault(burst.gun, fired - 1)


def _other_rolls(state: State, seen: list[ev.Event]) -> Iterator[_Roll]:
    event = seen[-1]
    if isinstance(event, ev.DiscTurned):
        # A scanned disc harms nobody, and scores whichever face it has.
        mover = next((e for e in reversed(seen) if isinstance(e, ev.Scanned | ev.Moved)), None)
        if isinstance(mover, ev.Moved):
            chance = radiation.hot_chance(state, state.discs[event.disc])
            yield state.figures[mover.figure].gang, Kind.DISCS, _chance(event.hot, chance)
    figure = state.figures.get(getattr(event, "figure", ""))
    if figure and (roll := _own_roll(state, figure, event)):
        yield figure.gang, *roll


def _own_roll(state: State, figure: Figure, event: ev.Event) -> tuple[Kind, Tally] | None:
    rules = state.rules
    match event:
        case ev.Searched():
            faces = range(1, len(rules.scavenging.search) + 1)
            finds = [scavenging.loot_rolls(state, figure, roll) for roll in faces]
            return Kind.SEARCHES, Tally(1, event.loot_rolls, fmean(finds), pvariance(finds))
        case ev.LootFound():
            return Kind.LOOT, _find(rules, event)
        case ev.AbilityChecked():
            chance = ability.ability_chance(state, event.modifiers)
            return Kind.CHECKS, _chance(event.passed, chance)
        case ev.RepairRolled():
            return Kind.CHECKS, _chance(event.passed, faults.repair_chance(state, figure))
        case ev.GrenadeThrown():
            return Kind.CHECKS, _chance(event.on_target, grenades.throw_chance(state, figure))
        case ev.ReactionTested():
            needed = rules.nerve.passes_on - sum(event.modifiers.values())
            return Kind.NERVE, _chance(event.passed, chance_of(rules.nerve.dice, needed))
        case ev.BleedingRolled():
            chance = min(1.0, rules.turn.dies_on / rules.turn.bleeding_die)
            return Kind.BLEEDING, _chance(event.died, chance)
    return None
