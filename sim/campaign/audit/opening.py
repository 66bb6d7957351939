"""The first event of a campaign's log."""

from typing import get_args

from sim.ai.bots.registry import stand_in
from sim.campaign import events as ev
from sim.campaign.audit.known import Faults, known, profile_faults
from sim.campaign.requirements import GANGS, scenario_seats, suits
from sim.content.ruleset import Role, Ruleset
from sim.content.ruleset_check import ruleset_problems
from sim.content.scenarios import Scenario, scenario_problems


def faults(started: ev.CampaignStarted) -> Faults:
    rules = started.rules
    yield from _rules_faults(rules)
    if len(started.gangs) != GANGS:
        yield f"a campaign has {GANGS} gangs"
    for gang in started.gangs.values():
        for profile in gang.figures:
            yield from profile_faults(rules, profile)
    for name, seats in scenario_seats(rules.campaign.sites):
        yield from known("scenario", started.scenarios, name)
        yield from scenario_faults(started.scenarios[name], seats)
    yield from bot_faults(started.level)


def scenario_faults(scenario: Scenario, seats: int) -> Faults:
    yield from (f"{scenario.name}: {p.place}: {p.cause}" for p in scenario_problems(scenario))
    if not suits(scenario, seats):
        yield f"{scenario.name} is not for {seats} gangs"


def bot_faults(name: str) -> Faults:
    if stand_in(name) is None:
        yield from known("bot", (), name)


def _rules_faults(rules: Ruleset) -> Faults:
    yield from (f"its rules: {p.place}: {p.cause}" for p in ruleset_problems(rules))
    yield from known("cost for the role", rules.role_costs, *get_args(Role))
    if rules.gangs.most_gangs < GANGS:
        yield "its rules allow no campaign"
    elif not rules.campaign.sites.kinds:
        yield "its rules have no kind of site"
