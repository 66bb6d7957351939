import pytest

from sim.content.gangs import gang_cost, gang_problems
from sim.content.handicap import with_points
from sim.content.library import installed, load_gang, load_ruleset

RULES = load_ruleset()
# A Green figure with a pistol.
CHEAPEST_RECRUIT = RULES.qualities["green"].cost + RULES.guns["pistol"].cost


@pytest.mark.parametrize("gang_id", installed("gang"))
@pytest.mark.parametrize("points", [75, 100, 125, 175, 200, 225])
def test_the_gang_is_legal_and_spends_its_points(gang_id, points):
    gang = with_points(load_gang(gang_id), RULES, points)
    assert list(gang_problems(gang, RULES)) == []
    # A leader is kept whatever it costs, and the Marshal alone costs 85.
    assert gang_cost(gang, RULES) <= max(points, 85 * (gang_id == "marshals_own"))
    full = len(gang.figures) == RULES.gangs.most_figures
    assert full or points - gang_cost(gang, RULES) < CHEAPEST_RECRUIT


def test_more_points_keep_every_figure_and_too_few_keep_the_leader():
    gang = load_gang("tin_saints")
    assert with_points(gang, RULES, 200).figures[: len(gang.figures)] == gang.figures
    alone = with_points(gang, RULES, 1)
    assert [profile.roles for profile in alone.figures] == [("leader",)]
    assert list(gang_problems(alone, RULES)) == []
