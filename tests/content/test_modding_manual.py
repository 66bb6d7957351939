"""The examples in docs/modding.md."""

import re

from sim.battle.draw import Pool
from sim.battle.engine import Battle
from sim.content.folders import FOLDERS
from sim.content.library import ASSETS, kind_of
from tests.content.own_files import put


def test_the_examples_make_a_battle_together():
    page = (ASSETS.parent / "docs" / "modding.md").read_text(encoding="utf-8")
    examples = re.findall(r"```toml\n# (\w+)/(\S+)\n(.*?)```", page, re.DOTALL)
    assert len(examples) == page.count("```toml")
    kinds = {folder: kind for kind, folder in FOLDERS.items()}
    for folder, name, text in examples:
        assert kind_of(put(kinds[folder], name, text)) == kinds[folder]
    pool = Pool.load(2, "long_war", "water_rights", "crossing", ["long_guns"])
    setup = Battle.start(pool.setup(1, ["normal"] * 2), 1).state.setup
    names = setup.rules.name, setup.scenario.name, setup.map.name, setup.sides[0].gang.name
    assert names == ("Long War", "Water Rights", "Crossing", "Long Guns")
    mission = Pool.load(1, scenario_name="rat_run").setup(1, ["normal"])
    state = Battle.start(mission, 1).state
    assert (mission.condition.name, mission.creatures["rats"].count) == ("Smog", 4)
    assert state.setup.rivals[-1] == "the_wilds"
