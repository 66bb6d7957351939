"""The events at the fire."""

import pytest
from msgspec.structs import replace

from sim.campaign import commands as cmd
from sim.campaign import events as ev
from sim.campaign.happenings import begin_happening
from sim.content.happenings import happenings, unknown_in
from tests.campaign.camps import CREW, only, started


def all_that_come(campaign):
    """By name, each with the figure that it is about."""
    state, camp = campaign.state, campaign.state.camps["red"]
    began = [e for _ in happenings() for e in campaign._record(begin_happening(state, camp))]
    return {event.happening.name: event.figure for event in began}


def named(name):
    return next(each for each in happenings() if each.name == name)


def test_every_event_has_a_free_choice_and_names_only_what_exists():
    rules = started().state.rules
    for happening in happenings():
        assert any(choice.outcome.is_free for choice in happening.choices), happening
        assert not any(unknown_in(outcome, rules) for outcome in happening.outcomes), happening


def test_every_event_comes_to_a_gang_of_means_before_any_comes_twice():
    assert all_that_come(started()).keys() == {each.name for each in happenings()}


def test_no_event_supposes_water_that_the_gang_lacks():
    came = all_that_come(started(changes={"campaign.upkeep.starting_water": 0}))
    thirsty = {
        "The pedlar",
        "A cracked cistern",
        "Short measure",
        "The old soldier",
        "The settlers",
    }
    assert came.keys() == {each.name for each in happenings()} - thirsty


def test_no_robot_steals_water_or_sickens():
    robots = [replace(profile, kind="robot") for profile in CREW]
    fleshly = {"Short measure", "The tanker", "Black rain"}
    assert not fleshly & all_that_come(started(crew=robots)).keys()
    came = all_that_come(started(crew=[*robots[:4], CREW[4]]))
    assert {came[name] for name in fleshly} == {"red.5"}


@pytest.mark.parametrize("gift", [{"items": ("ray_gun",)}, {"recruit": "legend"}])
def test_an_event_never_gives_what_the_campaigns_own_rules_lack(monkeypatch, gift):
    first, second = named("The dead scout").choices
    first = replace(first, outcome=replace(first.outcome, **gift))
    newer = replace(named("The dead scout"), name="Newer", choices=(first, second))
    monkeypatch.setattr("sim.campaign.happenings.happenings", lambda: [newer])
    assert all_that_come(started()) == {}


def test_what_is_told_as_lost_is_what_was_lost():
    campaign = started()
    campaign._record([ev.HappeningBegan("red", named("A stranger at the wire"), "red.1")])
    (settled,) = only(ev.HappeningSettled, campaign.play(cmd.Choose(1)))
    assert (settled.outcome.renown, campaign.state.camps["red"].renown) == (0, 0)
