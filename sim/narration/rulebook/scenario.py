"""What a scenario changes, in words."""

from collections.abc import Iterator

from sim.content.scenarios import Grounds, Prizes, Scenario
from sim.narration.names import plural, sentence
from sim.narration.rulebook.parts import Chapter, Rule, Table, cm


def scenario_chapter(scenario: Scenario) -> Chapter:
    parts: list[Rule | Table] = [Rule(scenario.name, "C", " ".join(scenario.description.split()))]
    if scenario.turns:
        parts.append(Rule("Length", "C", f"The battle stops after turn {scenario.turns}."))
    if scenario.grounds:
        parts.append(_grounds(scenario.grounds))
    if scenario.prizes:
        parts += _prizes(scenario.prizes, defended=scenario.defender)
    if extra := scenario.fallout.extra_hotspots:
        text = f"There are up to {plural(extra, 'more hotspot')} than the roll gives."
        parts.append(Rule("Fallout", "C", f"{text} Half of the discs are still hot."))
    if rows := list(_scores(scenario)):
        parts.append(Table("C", ("For", "Points"), rows))
    return Chapter("This scenario", parts)


def _grounds(grounds: Grounds) -> Rule:
    return Rule(
        "Holding ground",
        "C",
        f"At the end of each turn from turn {grounds.from_turn}, each lettered circle goes to the "
        "gang with the most standing figures touching it. Panicked figures do not count, and a "
        "tie gives it to nobody. The last gang standing holds every circle for the turns left.",
    )


def _prizes(prizes: Prizes, *, defended: bool) -> Iterator[Rule]:
    taking = f"A figure in base contact picks it up for {prizes.pick_up_ap} AP, and can carry one."
    if lock := prizes.lock:
        at = f" at {lock.modifier:+}" * bool(lock.modifier)
        taking = (
            f"A figure in base contact may try to {lock.deed} the {prizes.name}, for {lock.ap} AP "
            f"and an ability check{at}, as often as it can pay. On a pass it takes it. One that "
            f"has been dropped is picked up for {prizes.pick_up_ap} AP. A figure can carry one."
        )
    yield Rule("Taking it", "C", taking + " The defenders may not move it." * defended)
    slow = f" moves {cm(prizes.cm_per_ap)} an AP at most, and" if prizes.cm_per_ap else ""
    yield Rule(
        "Carrying it off",
        "C",
        f"A carrier{slow} drops it on falling or panicking. It is won when the carrier leaves the "
        "table from its home zone, and once none is left the battle ends with the turn. The last "
        f"gang standing {'keeps or ' * defended}carries off whatever is left.",
    )


def _scores(scenario: Scenario) -> Iterator[tuple[str, str]]:
    points: dict[str, int] = {}
    if scenario.grounds:
        points["Each ground held, each turn"] = scenario.grounds.points
    if prizes := scenario.prizes:
        name = f"each {prizes.name}" if prizes.count > 1 else f"the {prizes.name}"
        points[f"Freeing {name}"] = prizes.lock.points if prizes.lock else 0
        points[sentence(f"{name} carried off the table")] = prizes.home_points
        points[sentence(f"{name} still in hand at the end")] = prizes.carried_points
        points[sentence(f"{name} left lying, to the defenders")] = prizes.kept_points
    points["An enemy leader down or dead, more"] = scenario.scoring.leader_bounty
    yield from ((what, str(count)) for what, count in points.items() if count)
    if (times := scenario.scoring.loot_times) != 1:
        yield (
            "Each item of loot, and each cache, its locating and its digging",
            f"{times:g} times the usual, rounded up",
        )
    if (times := scenario.scoring.felled_times) != 1:
        yield "Each enemy felled", f"{times:g} times the usual"
