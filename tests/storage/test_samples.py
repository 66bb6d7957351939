"""Each format's sample still opens whole. Battle saves and settings have their own tests."""

import sim
from tests.samples import SAMPLES


def test_content_files_of_format_1_make_a_battle():
    rules = sim.load_ruleset(SAMPLES / "rules-1.toml")
    gang, map_ = sim.load_gang(SAMPLES / "gang-1.toml"), sim.load_map(SAMPLES / "map-1.toml")
    scenario = sim.load_scenario(SAMPLES / "scenario-1.toml")
    battle = sim.Battle.start(sim.make_setup(rules, map_, scenario, [gang] * 2, ["normal"] * 2), 1)
    assert (len(battle.state.prizes), map_.name) == (3, "Tanner's Cut")
    assert "robot" in [profile.kind for profile in gang.figures]
