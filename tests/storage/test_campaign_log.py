"""A campaign's file that has been damaged or edited is refused, or can be played on."""

import json

import pytest

from sim.campaign import audit, quartermaster
from sim.campaign import commands as cmd
from sim.campaign.sites import offer_sites
from sim.content.reader import ContentError
from sim.storage.campaign_log import read_campaign
from sim.storage.campaigns import CampaignSave
from sim.storage.log import encode_log
from tests.campaign.mutating import opening_mutants, real_logs
from tests.samples import SAMPLES

IN_CAMP, IN_BATTLE, OVER = range(3)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "campaign.jsonl"


def test_a_real_log_opens_whole(path):
    for log in real_logs():
        path.write_bytes(log)
        assert encode_log(read_campaign(path).events) == log


def test_whatever_is_done_to_a_log_it_is_refused_or_play_goes_on(path):
    opened = 0
    for campaign in opening_mutants(path, range(50)):
        opened += 1
        if campaign.state.phase == "ended":
            campaign.play(cmd.PlayOn())
        if campaign.state.phase == "camp":
            campaign.delegate(quartermaster.orders)
            campaign.play(cmd.March(0, "human"))
        battle = campaign.next_battle()
        assert battle.state.decider and campaign.awaits(battle)
    assert 5 < opened < 45


@pytest.mark.parametrize(
    ("log", "kind", "place", "value", "cause"),
    [
        (OVER, "campaign_started", "level", "human", "there is no bot 'human'"),
        (OVER, "campaign_started", "scenarios", {}, "there is no scenario 'scavenge'"),
        (OVER, "campaign_started", "rules.campaign.sites.kinds", {}, "no kind of site"),
        (OVER, "campaign_ended", "standings", ["red"], "do not list each gang once"),
        (OVER, "battle_settled", "winner", "nobody", "there is no gang in this battle 'nobody'"),
        (OVER, "round_started", "round", 9, "round_started cannot come here"),
        (OVER, "stores_changed", "water", -999, "lose more water than they have"),
        (OVER, "joined", "profile.base_cm", 10, "a wider base"),
        (OVER, "recovery_rolled", "dice", [3, 7], "a D6 cannot roll 7"),
        (OVER, "trained", "learnt", "flying", "there is no skill 'flying'"),
        (IN_CAMP, "market_changed", "market.water", 10**9, "<= 100"),
        (IN_CAMP, "happening_began", "happening.choices.0.outcome.items", ["ray"], "'ray'"),
        (IN_CAMP, "sites_offered", "sites.0.map.home_zones.0.size", [1, 1], "has no room for"),
        (IN_CAMP, "sites_offered", "sites.0.map.terrain.0", {"kind": "wall"}, "shape is unclear"),
        (IN_BATTLE, "marched", "engagements.0.fielded", {}, "not those of the gangs at the site"),
    ],
)
def test_an_edit_is_refused_at_its_line(path, log, kind, place, value, cause):
    events = [json.loads(line) for line in real_logs()[log].splitlines()]
    index = max(n for n, event in enumerate(events) if event["type"] == kind)
    *route, key = (int(step) if step.isdigit() else step for step in place.split("."))
    holder = events[index]
    for step in route:
        holder = holder[step]
    holder[key] = value
    path.write_text("\n".join(map(json.dumps, events)))
    with pytest.raises(ContentError, match=f"line {index + 1}: .*{cause}"):
        read_campaign(path)


def test_a_campaign_of_the_first_release_goes_on_when_none_of_its_maps_is_left(path):
    sample = CampaignSave(SAMPLES / "release-1" / "campaigns" / "campaign-9-1.jsonl")
    first, *rest = sample.file.path.read_bytes().splitlines()
    started = json.loads(first) | {"maps": ["gone", "forgotten"]}
    path.write_bytes(b"\n".join([json.dumps(started).encode(), *rest]))
    campaign = read_campaign(path)
    assert campaign.events[1:] == sample.read().events[1:]
    battle = sample.battle_in_hand(campaign)
    assert battle.events == sample.battle.read().events
    assert len({site.map.name for site in offer_sites(campaign.state)}) == 3


def test_a_log_past_the_limit_is_refused(path, monkeypatch):
    monkeypatch.setattr(audit, "MOST_EVENTS", 100)
    path.write_bytes(real_logs()[OVER])
    with pytest.raises(ContentError, match=r"line 101: .*100 events at most"):
        read_campaign(path)
