"""Generated gangs are legal, armed, and spend their points."""

import pytest
from msgspec.structs import replace

from sim.content.gang_generator import generate_gang
from sim.content.gangs import gang_cost, gang_problems, uses_kit
from sim.content.library import load_ruleset, usable_personality
from sim.content.reader import ContentError

RULES = load_ruleset()


@pytest.mark.parametrize("rules_id", ["standard", "scrap_iron"])
@pytest.mark.parametrize("points", [30, 75, 150, 300])
def test_it_is_legal_armed_and_spends_nearly_all(points, rules_id):
    rules = load_ruleset(rules_id)
    for seed in range(3):
        gang = generate_gang(seed, points, rules)
        assert list(gang_problems(gang, rules)) == []
        assert points - 3 <= gang_cost(gang, rules) <= points
        assert usable_personality(gang.personality)
        for profile in gang.figures:
            assert sum(kind in rules.guns for kind in profile.kit) == uses_kit(profile, rules)


def test_the_seed_decides_it():
    assert generate_gang(1, 150, RULES) == generate_gang(1, 150, RULES)
    assert generate_gang(1, 150, RULES).figures != generate_gang(2, 150, RULES).figures


def test_the_least_budget_buys_one_green_leader():
    assert [profile.quality for profile in generate_gang(1, 6, RULES).figures] == ["green"]
    with pytest.raises(ContentError, match="Allow 6 at least"):
        generate_gang(1, 5, RULES)


def test_without_radiation_nothing_is_bought_against_it():
    rules = replace(RULES, switches=replace(RULES.switches, radiation=False))
    bought = {word for p in generate_gang(1, 300, rules).figures for word in p.kit + p.skills}
    assert not bought & {"anti_rad", "radiation_detector", "hazmat_suit", "radiation_resistance"}
