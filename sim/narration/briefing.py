"""What to know before a battle: why the gangs are there, how to win, and three things more."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from sim.battle.setup import Setup
from sim.content.gangs import Profile, profile_cost
from sim.narration.names import listed, plural
from sim.narration.wilds import effects

_THINGS = 3


class Briefing(NamedTuple):
    why: str
    how: str
    things: list[str]


def briefing(setup: Setup, gang: str | None) -> Briefing:
    """For the gang that a person plays, or for someone who only watches."""
    why = " ".join(f"{setup.map.description} {setup.scenario.description}".split())
    how = f"Have most points after turn {setup.last_turn}. " + " ".join(_scores(setup, gang))
    return Briefing(why, how, list(islice(_things(setup, gang), _THINGS)))


def _scores(setup: Setup, gang: str | None) -> Iterator[str]:
    scenario, points = setup.scenario, setup.rules.scoring
    if mission := scenario.mission:
        yield f"The Wilds begin with {mission.par}."
        if mission.escape:
            each = mission.escape / len(setup.sides[0].gang.figures)
            yield f"Each figure that leaves by the way out scores {each:.0f}."
    for wave in (wave for wave in scenario.waves if wave.bounty):
        yield f"The bounty on the {setup.creatures[wave.creature].kind.name} is {wave.bounty}."
    if grounds := scenario.grounds:
        yield (
            f"From turn {grounds.from_turn}, each lettered circle scores {grounds.points} a turn "
            "for the gang with most figures in it."
        )
    if prizes := scenario.prizes:
        if scenario.defender and gang == setup.sides[0].id:
            yield f"You defend: each {prizes.name} that is left scores {prizes.kept_points}."
        else:
            yield f"Each {prizes.name} that is carried off the table scores {prizes.home_points}."
    cache, dug = map(scenario.scoring.as_loot, (points.cache, points.digging))
    if setup.rules.switches.radiation and cache:
        digging = f"{dug} for digging it up, and " * bool(dug)
        yield f"A cache scores {digging}{cache} while its bearer stands."
    yield "Felled enemies and loot score too."


def _things(setup: Setup, gang: str | None) -> Iterator[str]:
    rules = setup.rules
    if setup.condition:
        yield f"{setup.condition.name}. {effects(setup.condition)}"
    if setup.waves:
        yield (
            "Creatures act at the end of each turn: point at one for its card. Shots, grenades and "
            "searches draw them, and raise the alarm that brings more."
        )
    if setup.map.rolling:
        yield f"A jump that comes to {rules.movement.left_behind_on} or less leaves you behind."
    if rules.switches.radiation:
        second = f" A second costs {rules.scoring.sickness} points." * bool(rules.scoring.sickness)
        under = " The caches lie under them." * bool(rules.scoring.cache)
        dose = f"A dose takes {rules.radiation.dose_ap} AP for good."
        yield f"Half of the face-down discs are hot.{under} {dose}{second}"
        if gang:
            yield _against_radiation(setup, gang)
    for side in (side for side in setup.sides if side.id != gang):
        best = max(side.gang.figures, key=lambda profile: profile_cost(profile, rules))
        yield f"Of {side.gang.name}, watch {best.name}: {_described(setup, best)}."
    yield "Gangs take turns to activate one figure each, until all have acted."
    yield f"A figure in heavy cover is {rules.shooting.heavy_cover} to hit."


def _against_radiation(setup: Setup, gang: str) -> str:
    rules, own = setup.rules, setup.side(gang).gang.figures
    scanners = [p.name for p in own if "radiation_detector" in p.kit]
    proof = [p.name for p in own if _is_proof(setup, p)]
    scan = f"{listed(scanners)} can scan a disc from {rules.radiation.scan_cm:g} cm."
    doses = sum(p.kit.count("anti_rad") for p in own)
    parts = [
        scan if scanners else "You have no detector, so every disc is a gamble.",
        f"{listed(proof)} can stand a hotspot." * bool(proof),
        f"You have {plural(doses, 'dose')} of Anti-Rad." * bool(doses),
    ]
    return " ".join(filter(None, parts))


def _is_proof(setup: Setup, profile: Profile) -> bool:
    rules = setup.rules
    kind, suits = (
        rules.kind(profile.kind),
        (rules.armour[k] for k in profile.kit if k in rules.armour),
    )
    resists = kind.resists_radiation or "radiation_resistance" in profile.skills
    return kind.immune_to_radiation or resists or any(armour.suit for armour in suits)


def _described(setup: Setup, profile: Profile) -> str:
    rules = setup.rules
    what = " ".join(
        [profile.quality, rules.kind(profile.kind).name] if profile.kind else [profile.quality]
    )
    guns = [rules.guns[kind] for kind in profile.kit if kind in rules.guns]
    if own := rules.kind(profile.kind).gun:
        return f"{what}, whose {own.name} reaches {own.long_cm:g} cm"
    if gun := max(guns, key=lambda gun: gun.cost, default=None):
        return f"{what}, whose {gun.name} reaches {gun.long_cm:g} cm"
    return f"{what}, who must come close to fight"
