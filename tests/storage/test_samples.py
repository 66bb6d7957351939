"""Each format's sample still opens whole. Battle saves and settings have their own tests."""

import sim
from sim.campaign import commands as cmd
from sim.campaign import quartermaster
from sim.storage.campaign_log import read_campaign
from tests.samples import SAMPLES


def test_a_campaign_of_format_1_opens_and_goes_on():
    campaign = read_campaign(SAMPLES / "campaign-1.jsonl")
    state = campaign.state
    stores = [(c.renown, c.water, c.scrap, len(state.roster(c.id))) for c in state.camps.values()]
    assert stores == [(1, 6, 9, 4), (0, 9, 0, 6), (1, 6, 3, 4), (2, 4, 4, 5)]
    assert (state.round, len(state.items)) == (2, 54)
    campaign.delegate(quartermaster.orders)
    campaign.play(cmd.March(0, "human"))
    assert campaign.next_battle().state.decider


def test_content_files_of_format_1_make_a_battle():
    rules = sim.load_ruleset(SAMPLES / "rules-1.toml")
    gang, map_ = sim.load_gang(SAMPLES / "gang-1.toml"), sim.load_map(SAMPLES / "map-1.toml")
    scenario = sim.load_scenario(SAMPLES / "scenario-1.toml")
    battle = sim.Battle.start(sim.make_setup(rules, map_, scenario, [gang] * 2, ["normal"] * 2), 1)
    assert (len(battle.state.prizes), map_.name) == (3, "Tanner's Cut")
    assert "robot" in [profile.kind for profile in gang.figures]
