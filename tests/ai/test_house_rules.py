"""The AI under rules that it was never tuned for."""

from random import Random

import pytest
from msgspec.structs import replace

from sim.battle import events as ev
from sim.content.library import load_ruleset
from tests.ai.house_battles import fight
from tests.content.mutants import house_rules


@pytest.mark.parametrize(
    ("seed", "rival"), [(0, "easy"), (1, "hard"), (3, "looter"), (4, "turtle")]
)
def test_a_battle_ends_under_rules_at_their_limits(tmp_path, seed, rival):
    random = Random(seed)
    rules = house_rules(random, tmp_path / "house.toml", 40)
    assert replace(rules, id="standard") != load_ruleset()
    assert fight(random, rules, ("normal", rival)).result is not None


def test_the_ai_stops_shooting_when_a_shot_costs_more_than_it_has(tmp_path):
    def shots(text):
        (path := tmp_path / "house.toml").write_text(text)
        battle = fight(Random(2), load_ruleset(path))
        return sum(isinstance(event, ev.HitRolled) for event in battle.events)

    assert shots("[ap]\nshoot = 9\noverwatch = 9") == 0 < shots("[ap]\nshoot = 1")
