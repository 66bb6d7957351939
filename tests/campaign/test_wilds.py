"""Missions, creatures, conditions and caches in a campaign."""

import pytest
from msgspec.structs import replace

from sim.battle import events as battle_ev
from sim.battle.setup import WILDS
from sim.campaign import events as ev
from sim.campaign import quartermaster
from sim.campaign.audit import Unsound, audit
from sim.campaign.muster import gain
from sim.campaign.report import last_round, report_of
from sim.campaign.sites import offer_sites
from sim.content.folders import user_root
from sim.content.library import shipped
from tests.campaign.camps import deployed, ended, falls, finish_round, march, only, started

EVERY_SCENARIO = ["scavenge", "hold_ground", "hot_prize", "raid", "convoy", "hunt", "break_out"]


def on_a_mission(scenario="hunt"):
    campaign = started(changes={"campaign.sites.scenarios": ["scavenge", scenario]})
    march(campaign, [site.scenario.id for site in campaign.state.sites].index(scenario))
    return campaign


def test_no_map_or_mission_comes_twice_running():
    changes = {"campaign.sites.scenarios": EVERY_SCENARIO}
    state, seen = started(changes=changes | {"campaign.battles": 30}).state, set()
    for state.round in range(2, 31):
        last = state.last_site = state.sites[state.round % len(state.sites)]
        state.sites = offer_sites(state)
        maps, scenarios = (
            [getattr(s, part).id for s in state.sites] for part in ("map", "scenario")
        )
        assert last.map.id not in maps
        if state.round < 30:
            assert len({*maps}) == len({*scenarios} - {last.scenario.id}) == 3
        seen.update(scenarios)
    assert seen == set(EVERY_SCENARIO)


def test_risk_brings_creatures_and_a_site_holds_all_that_it_names():
    changes = {"campaign.sites.most_risk": 2, "campaign.sites.condition_share": 1}
    sites = [site for seed in range(3) for site in started(seed, changes).state.sites]
    assert {(site.risk, len(site.scenario.waves)) for site in sites} == {(0, 0), (1, 2), (2, 5)}
    for site in sites:
        assert site.creatures.keys() == {wave.creature for wave in site.scenario.waves}
        assert site.condition.id == site.scenario.condition


def test_a_mission_leaves_two_rivals_to_fight_and_one_with_a_mission_of_its_own():
    engagements = on_a_mission().state.engagements
    assert [len(each.site.gangs) for each in engagements] == [1, 2, 1]
    assert len({each.site.map.name for each in engagements}) == 3


def test_a_gang_that_the_table_beats_loses_and_its_dead_name_the_creature():
    campaign = on_a_mission()
    battle = ended(deployed(campaign), falls("red.5", "dead", by=f"{WILDS}.1"))
    events = campaign.settle(battle) + finish_round(campaign)
    camp = campaign.state.camps["red"]
    assert (events[0].winner, events[0].holder, camp.losses, camp.renown) == (WILDS, None, 1, 0)
    report = report_of(campaign.state, last_round(campaign.events))
    (lost,) = (outcome for outcome in report.outcomes if outcome.ending == "lost")
    assert (lost.member.id, lost.health.endswith("By the behemoth")) == ("red.5", True)
    assert (len(report.outcomes), len(report.news), report.won["renown"]) == (5, 2, 0)
    audit(campaign.events)


def test_any_number_of_creatures_are_worth_one_enemy_and_make_no_guns_name():
    campaign = on_a_mission("break_out")
    dogs = [falls(f"{WILDS}.{number}", "dead", by="red.1") for number in (1, 2, 3)]
    events = campaign.settle(ended(deployed(campaign), *dogs))
    boss = next(event for event in only(ev.Served, events) if event.figure == "red.1")
    # One for living through it, and one for the dogs.
    assert (boss.felled, boss.creatures, boss.experience) == ((), ("feral dog",) * 3, 2)


def test_one_who_falls_from_a_truck_rolls_for_recovery():
    campaign = started(changes={"campaign.sites.scenarios": ["convoy"]})
    march(campaign)
    battle = ended(deployed(campaign), battle_ev.StatusChanged("red.2", "gone", "left_behind"))
    assert [roll.figure for roll in only(ev.RecoveryRolled, campaign.settle(battle))] == ["red.2"]


def test_each_cache_that_is_brought_home_is_one_roll():
    campaign = started(changes={"campaign.sites.caches": [{"water": 2, "items": ["axe"]}]})
    march(campaign)
    battle = deployed(campaign)
    kept, dropped = (
        [battle_ev.CacheTaken(who, key, 0) for key in [*battle.state.caches][part]]
        for who, part in (("red.1", slice(1)), ("red.2", slice(1, 2)))
    )
    events = campaign.settle(ended(battle, *kept, *dropped, falls("red.2")))
    assert [(e.gang, e.water) for e in only(ev.StoresChanged, events) if e.why == "caches"] == [
        ("red", 2)
    ]
    assert [(e.item, e.holder) for e in only(ev.ItemGained, events) if e.how == "cache"] == [
        ("axe", None)
    ]


def test_junk_is_what_nobody_has_a_use_for():
    campaign = started()
    state = campaign.state
    for kind in ("laser_rifle", "pistol", "pistol", "pistol", "combat_armour", "tool_kit"):
        campaign._record([gain(state, "red", kind, "red.3", "found")])
    # The Tech found them all. Five figures and one spare need both rifles, the shotgun and three
    # pistols.
    junk = quartermaster.junk(state, state.camps["red"])
    assert [item.kind for item in junk] == ["pistol", "pistol", "tool_kit"]


def test_a_campaign_goes_on_when_a_creatures_file_has_gone():
    files = {
        "creatures/rat.toml": shipped("creature")["dogs"].read_text(),
        "scenarios/rats.toml": 'name = "Rats"\nwaves = [{ creature = "rat" }]',
    }
    for name, text in files.items():
        (user_root() / name).parent.mkdir(parents=True)
        (user_root() / name).write_text(text)
    campaign = started(changes={"campaign.sites.scenarios": ["rats"]})
    (user_root() / "creatures/rat.toml").unlink()
    march(campaign)
    assert f"{WILDS}.1" in campaign.next_battle().state.setup.waves
    finish_round(campaign)
    assert {site.scenario.id for site in campaign.state.sites} == {"scavenge"}


def test_a_save_whose_site_lacks_its_creatures_is_refused():
    *before, offered = started(changes={"campaign.sites.scenarios": ["hunt"]}).events
    with pytest.raises(Unsound, match="there is no creature 'behemoth'"):
        audit([*before, ev.SitesOffered((replace(offered.sites[0], creatures={}),))])
