"""Section 11: the end of a battle, and the score."""

import pytest

from sim.battle import commands as cmd
from sim.battle import events as ev
from sim.battle.refusals import Refusal
from sim.battle.rules.scoring import score
from tests.battle.rules.book import BYSTANDER, HERE, east, north, south, table
from tests.kit import RED_FIRST, blue, disc, gold, green, place, platform, red

#: Heroes take no reaction tests, which keeps those dice out of the scripts.
RED_HERO, BLUE_HERO = red((2, 2), quality="hero"), blue((78, 2), quality="hero")
GREEN = green((40, 5))
FELLS = [6, 4, 3]


def scores(battle):
    return {gang: score(battle.state, gang).total for gang in battle.state.gangs}


def test_a_battle_ends_after_turn_eight():
    battle = table(red(HERE), BYSTANDER, turn=7)
    battle.end_turn()
    assert battle.result is None
    battle.end_turn(dice=[])
    assert battle.result.turns == 8
    assert battle.refusal(cmd.EndActivation("red.1")) == Refusal.WRONG_PHASE


def test_or_at_the_end_of_a_turn_with_one_gang_standing_which_scores_ten():
    battle = table(red(HERE, "pistol"), blue(east(10)))
    battle.do(cmd.Shoot("red.1", "blue.1", "pistol"), FELLS)
    assert battle.result is None
    battle.end_turn(dice=[6])
    assert (battle.result.winner, battle.result.scores) == ("red", {"red": 5 + 10, "blue": 0})


def test_it_goes_on_while_two_gangs_stand():
    battle = table(red(HERE), blue(east(10), status="dead"), GREEN)
    battle.end_turn(RED_FIRST)
    assert (battle.result, battle.state.turn) == (None, 2)


def test_with_nobody_standing_nobody_holds_the_table():
    battle = table(red((5, 25)), blue((75, 25)), place(HERE))
    battle.do(cmd.Leave("red.1"))
    battle.do(cmd.Leave("blue.1"))
    assert (battle.result.winner, battle.result.scores) == (None, {"red": 0, "blue": 0})


def test_a_find_scores_its_cost_and_starting_kit_nothing():
    battle = table(red(HERE, "assault_rifle"), BYSTANDER, place(HERE), turn=8)
    battle.do(cmd.Search("red.1", "place_1"), [7, 6, 7, 3, 4, 2])
    battle.end_turn(dice=[])
    assert battle.result.scores == {"red": 7 + 2 * 5, "blue": 0}


@pytest.mark.parametrize("status", ["down", "dead", "gone"])
def test_a_find_scores_whoever_holds_it_and_even_broken(status):
    holder = red(HERE, "shotgun", found=["shotgun"], faults={"shotgun": "broken"}, status=status)
    assert scores(table(holder, RED_HERO, BYSTANDER))["red"] == 7


def test_looting_takes_the_points_for_finds_and_earns_those_for_the_enemys_kit():
    body = blue(east(0), "shotgun", "axe", "knife", found=["shotgun", "knife"], status="dead")
    battle = table(red(HERE), body, BYSTANDER)
    assert scores(battle) == {"red": 5, "blue": 7 + 2}
    battle.do(cmd.LootBody("red.1", "blue.1"), [6, 6, 1])
    assert scores(battle) == {"red": 5 + 7 + 3, "blue": 0}


def test_a_gangs_own_kit_never_scores_even_when_it_is_won_back():
    reds = red(HERE, "axe", quality="hero"), red(east(0, of=east(0)), "shotgun", status="dead")
    battle = table(*reds, blue(east(0.31)), BLUE_HERO, first="blue")
    battle.do(cmd.LootBody("blue.1", "red.2"), [6])
    battle.do(cmd.EndActivation("blue.1"))
    battle.do(cmd.Move("red.1", [(20.2, 25)]))
    battle.do(cmd.Fight("red.1", "blue.1"), [6, 6, 1, 1, 4, 4])
    battle.do(cmd.LootBody("red.1", "blue.1"), [6])
    assert (battle.kit("red.1"), score(battle.state, "red").loot) == (["axe", "shotgun"], 0)


@pytest.mark.parametrize(("found", "points"), [(["anti_rad", "frag_grenade"], 11), ([], 0)])
def test_found_doses_and_grenades_score_once_used(found, points):
    battle = table(red(HERE, "anti_rad", "frag_grenade", found=found, allowance=5), BYSTANDER)
    battle.do(cmd.UseAntiRad("red.1", "red.1"))
    battle.do(cmd.Throw("red.1", (35, 25), "frag_grenade"), [6])
    assert (battle.kit("red.1"), scores(battle)["red"]) == ([], points)


def test_a_found_dose_is_used_before_a_bought_one_so_that_no_looter_takes_its_points():
    battle = table(red(HERE, "anti_rad", "anti_rad", found=["anti_rad#2"], allowance=5), BYSTANDER)
    log = battle.do(cmd.UseAntiRad("red.1", "red.1"))
    assert log.one(ev.AntiRadUsed).item_id == "anti_rad#2"


def test_each_disc_scanned_scores_five_and_one_stepped_on_nothing():
    discs = disc((30, 25), hot=True), disc((20, 35), hot=False), disc((20, 15), hot=False)
    battle = table(red(HERE, "radiation_detector"), BYSTANDER, *discs)
    battle.do(cmd.Scan("red.1", "disc_1"))
    battle.do(cmd.Scan("red.1", "disc_2"))
    assert battle.do(cmd.Move("red.1", [(20, 20)])).all(ev.DiscTurned)
    assert scores(battle)["red"] == 10


@pytest.mark.parametrize(
    ("quality", "points"),
    [("green", 3), ("average", 5), ("veteran", 8), ("elite", 14), ("hero", 20)],
)
def test_a_felled_enemy_scores_half_its_quality_cost(quality, points):
    victim = blue(east(10), "axe", quality=quality, roles=["medic"])
    battle = table(red(HERE, "pistol"), victim, BLUE_HERO, GREEN)
    battle.do(cmd.Shoot("red.1", "blue.1", "pistol"), [6, 5, 4])
    assert scores(battle) == {"red": points, "blue": 0, "green": 0}


def test_it_scores_for_the_last_to_fell_it():
    victim = blue(east(10), status="down", felled_by="green")
    battle = table(red(HERE, "frag_grenade"), victim, BLUE_HERO, GREEN)
    assert scores(battle) == {"red": 0, "blue": 0, "green": 5}
    battle.do(cmd.Throw("red.1", east(10), "frag_grenade"), FELLS)
    assert scores(battle) == {"red": 5, "blue": 0, "green": 0}


def test_bleeding_to_death_does_not_change_who_felled_it():
    battle = table(red(HERE), blue(east(10), status="down", felled_by="green"), BLUE_HERO, GREEN)
    battle.end_turn([1, 3, 2, 1])
    assert scores(battle) == {"red": 0, "blue": 0, "green": 5}


@pytest.mark.parametrize(
    ("rescue", "dice"),
    [(cmd.FirstAid("red.1", "red.2"), [6, 6]), (cmd.Leave("red.1", "red.2"), [])],
)
def test_a_figure_that_is_back_on_its_feet_or_dragged_off_scores_nothing(rescue, dice):
    fallen = red((7.5, 25), status="down", felled_by="blue")
    battle = table(red((5, 25), roles=["medic"]), fallen, RED_HERO, BYSTANDER)
    assert scores(battle)["blue"] == 5
    battle.do(rescue, dice)
    assert scores(battle)["blue"] == 0


def test_losses_to_radiation_are_shared_and_scores_round_down():
    battle = table(red(HERE, allowance=1), RED_HERO, BYSTANDER, GREEN, disc((27, 25), hot=True))
    battle.do(cmd.Move("red.1", [(22, 25)]))
    assert scores(battle) == {"red": 0, "blue": 2, "green": 2}


def test_losses_to_friends_are_shared_and_only_the_total_is_rounded():
    victims = red(east(10)), red(north(0, of=east(10))), red(south(0, of=east(10)))
    heroes = [red((2, y), quality="hero") for y in (2, 6, 10)]
    others = BYSTANDER, GREEN, gold((40, 45))
    battle = table(red(HERE, "frag_grenade"), *victims, *heroes, *others)
    battle.do(cmd.Throw("red.1", east(10), "frag_grenade"), [6, *[3, 3] * 3])
    assert scores(battle) == {"red": 0, "blue": 5, "green": 5, "gold": 5}


def test_the_only_gang_standing_searches_for_free_each_place_that_no_disc_covers():
    places = place(HERE), place((40, 10)), place((40, 25)), place((40, 40)), place((55, 10))
    car = platform(52, 30, 58, 40, hiding_place=True)
    discs = (
        disc((40, 25), hot=False),
        disc((40, 40), hot=True, face_up=True),
        disc((55, 10), hot=False, face_up=True),
    )
    battle = table(red(HERE), blue((70, 25), status="gone"), *places, car, *discs)
    battle.do(cmd.Search("red.1", "place_1"), [1])
    log = battle.end_turn(dice=[6, 4, 4, 1, 1])
    free = [(search.place, search.ap) for search in log.all(ev.Searched)]
    assert free == [("place_2", 0), ("place_5", 0), ("place_6", 0)]
    assert (battle.result.scores["red"], battle.result.hotspots) == (10 + 2, ("disc_2",))


@pytest.mark.parametrize(
    ("green_find", "winner"), [("knife", "red"), ("axe", None), ("shotgun", "green")]
)
def test_the_highest_score_wins_and_equal_top_scores_draw(green_find, winner):
    finders = red(HERE, "pistol", found=["pistol"]), green((40, 5), green_find, found=[green_find])
    battle = table(*finders, BYSTANDER, place((40, 25)), turn=8)
    assert battle.end_turn(dice=[]).one(ev.BattleEnded).winner == winner
