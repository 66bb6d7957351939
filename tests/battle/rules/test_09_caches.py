"""Caches, shock and the price of sickness. A base touches a cache within 2.75 of its middle."""

import pytest

from sim.battle import commands as cmd
from sim.battle import events as ev
from sim.battle.apply import apply
from sim.battle.refusals import Refusal
from sim.battle.rules.scoring import score
from sim.narration.scores import itemised
from tests.battle.rules.book import BYSTANDER, HERE, east, table
from tests.kit import blue, disc, red

RULES = {"scoring.cache": 20, "scoring.sickness": 8, "scoring.scan": 0, "radiation.shock_ap": 2}
DIG, SCAN = cmd.Dig("red.1", "cache_1"), cmd.Scan("red.1", "disc_1")
STEP_IN = cmd.Move("red.1", [(27.5, 25)])


def beside_a_disc(*things, hot, other_up=False, **rules):
    """red.1 is 3.75 from the rim of disc_1, and disc_2 has the other face."""
    discs = disc((30, 25), hot=hot, cache=True), disc((60, 10), hot=not hot, face_up=other_up)
    return table(*things, *discs, rules=RULES | rules)


def walk_in(battle):
    """The first move stops at the rim."""
    return battle.do(STEP_IN) + battle.do(STEP_IN)


def bearer(*others, at=HERE):
    """red.1 has just dug up a cache."""
    dummy = disc(at, hot=False, face_up=True, cache=True)
    battle = table(red(at), *others, dummy, disc((60, 10), hot=True), rules=RULES)
    battle.do(DIG)
    return battle


def test_a_cache_is_dug_up_from_base_contact_for_3_ap_and_scores_20():
    battle = beside_a_disc(red(HERE), BYSTANDER, hot=False)
    assert battle.refusal(DIG) is Refusal.NOT_IN_CONTACT
    walk_in(battle)
    assert battle.do(DIG).one(ev.CacheTaken).ap == 3
    assert (battle["red.1"].ap, battle.state.totals["red"]) == (1, 20)
    assert battle.refusal(DIG) is Refusal.NO_SUCH_TARGET


def test_digging_scores_10_once_and_for_good():
    dummy = disc(HERE, hot=False, face_up=True, cache=True)
    battle = table(red(HERE), BYSTANDER, dummy, rules=RULES | {"scoring.digging": 10})
    battle.do(DIG)
    assert battle.state.totals["red"] == 20 + 10
    assert itemised(battle.state, "red")[0].items == [("1 cache", 20), ("Digging", 10)]
    apply(battle.state, ev.CacheDropped("red.1", "cache_1", HERE, None))
    apply(battle.state, ev.CacheTaken("blue.1", "cache_1", 0))
    assert [score(battle.state, gang).caches for gang in ("red", "blue")] == [10, 20]


def test_a_beast_cannot_dig():
    dummy = disc(HERE, hot=False, face_up=True, cache=True)
    battle = table(red(HERE, kind="insect"), BYSTANDER, dummy, rules=RULES)
    assert battle.refusal(DIG) is Refusal.CANNOT_USE_KIT


def test_a_scan_makes_the_dig_quick_for_its_own_gang_alone():
    battle = beside_a_disc(red(HERE, "radiation_detector"), red((5, 5)), BYSTANDER, hot=False)
    battle.do(SCAN)
    costs = [battle.cost(cmd.Dig(figure, "cache_1")) for figure in ("red.1", "red.2", "blue.1")]
    assert (costs, battle.state.totals["red"]) == ([1, 1, 3], 0)


def test_a_scan_of_a_face_that_can_be_counted_out_gains_nothing():
    battle = beside_a_disc(red(HERE, "radiation_detector"), BYSTANDER, hot=True, other_up=True)
    assert not battle.do(SCAN).all(ev.CacheLocated)
    assert (battle.cost(DIG), battle.state.totals["red"]) == (3, 0)


@pytest.mark.parametrize(("counted_out", "points"), [(False, 5), (True, 0)])
def test_locating_a_cache_scores_5_whoever_takes_it(counted_out, points):
    options = {"hot": False, "other_up": counted_out, "scoring.locating": 5}
    battle = beside_a_disc(red(HERE, "radiation_detector"), BYSTANDER, **options)
    battle.do(SCAN)
    assert battle.state.totals["red"] == points
    apply(battle.state, ev.CacheTaken("blue.1", "cache_1", 0))
    assert score(battle.state, "red").scans == points


def test_a_hotspot_that_might_have_been_a_dummy_shocks_for_2_ap_beside_its_dose():
    battle = beside_a_disc(red(HERE), BYSTANDER, hot=True)
    assert battle.do(STEP_IN).one(ev.Pinned) == ev.Pinned("red.1", 2, "shock")
    assert (battle["red.1"].ap, battle["red.1"].allowance) == (6 - 1 - 1 - 2, 5)


def test_the_shock_is_over_with_the_activation():
    battle = beside_a_disc(red(HERE), BYSTANDER, hot=True)
    battle.do(STEP_IN)
    battle.do(cmd.Move("red.1", [HERE]))
    battle.end_turn()
    assert battle["red.1"].ap == 5


@pytest.mark.parametrize(
    ("figure", "options"),
    [
        (red(HERE), {"hot": True, "other_up": True}),
        (red(HERE, "hazmat_suit"), {"hot": True}),
        (red(HERE), {"hot": False}),
        (red(HERE), {"hot": True, "radiation.shock_ap": 0}),
    ],
    ids=["counted out", "protected", "a dummy", "rule off"],
)
def test_no_shock(figure, options):
    assert not beside_a_disc(figure, BYSTANDER, **options).do(STEP_IN).all(ev.Pinned)


def test_each_ap_lost_to_radiation_costs_8_points_until_it_is_treated():
    battle = beside_a_disc(red(HERE, "anti_rad"), BYSTANDER, hot=True, other_up=True)
    battle.do(STEP_IN)
    assert battle.state.totals["red"] == -8
    battle.do(cmd.UseAntiRad("red.1", "red.1"))
    assert battle.state.totals["red"] == 0


@pytest.mark.parametrize(("allowance", "points"), [(6, 0), (5, 0), (4, -20), (3, -40)])
def test_a_figures_first_lost_ap_can_be_free(allowance, points):
    rules = {"scoring.sickness": 20, "scoring.sickness_free_ap": 1}
    battle = table(red(HERE, allowance=allowance), red((5, 5), allowance=5), BYSTANDER, rules=rules)
    assert battle.state.totals["red"] == points


def test_sickness_still_counts_when_the_figure_has_fallen():
    things = red(HERE, allowance=4, status="dead"), red((5, 5)), BYSTANDER
    assert table(*things, rules=RULES).state.gangs["red"].score.sickness == -16


def test_a_bearer_who_falls_drops_the_cache_and_anyone_picks_it_up_for_1_ap():
    battle = bearer(red((5, 5)), blue(east(4), "pistol"))
    battle.do(cmd.EndActivation("red.1"))
    log = battle.do(cmd.Shoot("blue.1", "red.1", "pistol"), [6, 4, 3, 6, 6])
    assert log.one(ev.CacheDropped).at == HERE
    assert battle.state.gangs["red"].score.caches == 0
    battle.do(cmd.Move("blue.1", [east(0.1)]))
    assert battle.do(cmd.Dig("blue.1", "cache_1")).one(ev.CacheTaken).ap == 1
    assert battle.state.gangs["blue"].score.caches == 20


def test_a_bearer_who_panics_drops_the_cache():
    battle = bearer(red((5, 5)), BYSTANDER)
    battle.do(cmd.EndActivation("red.1"))
    apply(battle.state, ev.Panicked("red.1"))
    assert battle.do(cmd.EndActivation("blue.1")).one(ev.CacheDropped).at == HERE
    assert battle.state.totals["red"] == 0


def test_a_cache_that_is_carried_off_the_table_still_scores():
    battle = bearer(red((5, 5)), BYSTANDER, at=(7, 25))
    assert not battle.do(cmd.Leave("red.1")).all(ev.CacheDropped)
    assert battle.state.totals["red"] == 20


def test_the_last_gang_standing_gathers_the_dropped_caches_and_not_the_buried():
    discs = (disc((x, 10), hot=False, face_up=True, cache=True) for x in (30, 50))
    battle = table(red(HERE), blue((78, 48), status="dead"), *discs, rules=RULES)
    apply(battle.state, ev.CacheTaken("blue.1", "cache_1", 0))
    assert battle.end_turn(dice=()).one(ev.CacheTaken) == ev.CacheTaken("red.1", "cache_1", 0)
    assert battle.state.gangs["red"].score.caches == 20


def test_an_item_of_loot_scores_its_cost_up_to_4():
    finder = red(HERE, "knife", "assault_rifle", found=("knife", "assault_rifle"))
    battle = table(finder, BYSTANDER, rules={"scoring.most_for_an_item": 4})
    assert battle.state.totals["red"] == 2 + 4


def test_a_mutant_resists_radiation_for_a_while_and_is_not_immune():
    battle = table(red(HERE, kind="mutant"), BYSTANDER, disc(HERE, hot=True, face_up=True))
    turns = battle.state.rules.switches.resistance_turns
    doses = [len(battle.end_turn().all(ev.Irradiated)) for _ in range(turns + 1)]
    assert doses == [0] * turns + [1]
