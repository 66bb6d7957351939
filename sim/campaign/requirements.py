"""What a campaign needs of a ruleset, which may be sound for single battles without it."""

from collections.abc import Iterator

from sim.campaign.atlas import suited
from sim.content.campaign_rules import SiteRules
from sim.content.fields import Problem
from sim.content.library import load_condition, load_scenario
from sim.content.reader import ContentError
from sim.content.ruleset import Ruleset
from sim.content.scenarios import Scenario

#: The player's, and three rivals.
GANGS = 4


def require_fit(rules: Ruleset) -> None:
    """Raises `ContentError` unless a campaign can begin under these rules."""
    if problems := list(obstacles(rules)):
        raise ContentError(rules.name, problems)


def obstacles(rules: Ruleset) -> Iterator[Problem]:
    if (most := rules.gangs.most_gangs) < GANGS:
        cause = f"it is {most}, and a campaign's last battle is between {GANGS} gangs"
        yield Problem("gangs.most_gangs", cause, f"Make it {GANGS} or more")
    for name, seats in scenario_seats(rules.campaign.sites):
        try:
            scenario = load_scenario(name)
        except ContentError as error:
            cause = f"the scenario {name} cannot be used: {error.problems[0].cause}"
            yield Problem("campaign.sites", cause, error.problems[0].mend)
            continue
        if not suits(scenario, seats):
            yield Problem("campaign.sites", f"{name} is not for {seats} gangs", "Name another")
    for name in rules.campaign.sites.conditions:
        try:
            load_condition(name)
        except ContentError as error:
            cause = f"the condition {name} cannot be used: {error.problems[0].cause}"
            yield Problem("campaign.sites.conditions", cause, error.problems[0].mend)
    if not any(len(map_.home_zones) >= GANGS for map_ in suited(rules)):
        cause = f"no map for {GANGS} gangs suits these rules, and the last battle needs one"
        yield Problem("", cause, "Make the bases or the discs smaller, or fewer")


def scenario_seats(terms: SiteRules) -> list[tuple[str, int]]:
    """Each scenario that a campaign uses, and how many gangs will play it."""
    return [*((name, 2) for name in dict.fromkeys(terms.scenarios)), (terms.finale_scenario, GANGS)]


def suits(scenario: Scenario, seats: int) -> bool:
    """A mission for one can take the place of a battle for two."""
    least, most = scenario.gangs
    return least <= seats <= most or (seats == 2 and scenario.mission is not None)
