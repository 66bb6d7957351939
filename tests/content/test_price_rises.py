import pytest

from sim.battle.draw import Pool
from sim.battle.warnings import pool_warnings, setup_warnings
from sim.campaign.engine import Campaign
from sim.content.library import load_gang, load_ruleset
from sim.content.reader import ContentError

NOTICE = "Prices have risen: Pistols costs 190 points, and its budget is 150. It plays as it is."


def pistols(folder, count):
    """Each cost 15 in the first release."""
    figure = '[[figures]]\nname = "No {}"\nquality = "average"\nkit = ["heavy_pistol"]\n'
    figures = "".join(map(figure.format, range(count)))
    (path := folder / "pistols.toml").write_text(f'name = "Pistols"\n{figures}roles = ["leader"]')
    return str(path)


def test_a_gang_that_new_prices_put_over_its_budget_plays_whole_with_a_notice(tmp_path):
    pool = Pool.load(2, gang_names=[pistols(tmp_path, 10)])
    setup = pool.setup(1, ["normal"] * 2)
    assert len(setup.sides[0].profiles) == 10
    assert pool_warnings(pool, 2)[0] == setup_warnings(setup)[0] == NOTICE
    assert Campaign.start(pool.rules, pool.draw_gangs(1, 4), "easy", 1).notices == [NOTICE]


def test_one_that_was_over_at_the_old_prices_too_is_refused(tmp_path):
    with pytest.raises(ContentError, match="costs 209 points, and may cost 150"):
        load_gang(pistols(tmp_path, 11))


def test_a_price_of_the_users_own_has_not_risen(tmp_path):
    (rules := tmp_path / "dear.toml").write_text('name = "Dear"\n[guns.heavy_pistol]\ncost = 6')
    with pytest.raises(ContentError, match="costs 160 points"):
        load_gang(pistols(tmp_path, 10), load_ruleset(rules))
