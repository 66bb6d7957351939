"""The sums behind a plan: chances stay chances, and nothing is counted that cannot happen."""

import pytest

from sim.ai.bots.registry import make_bot
from sim.ai.evaluation.leaving import gang_leaves
from sim.ai.navigation.spots import HERE
from sim.ai.planning.claims import claims
from sim.ai.planning.planner import Planner
from sim.battle import commands as cmd
from sim.battle.rules.contact import engaged
from tests.ai.puzzles import LOOT_AT_COST, SPARE_DUMMY, decision, outlook, puzzle, situation
from tests.kit import barricade, blue, disc, place, red, wall


def test_a_second_brute_is_more_dangerous_than_one():
    def peril(*xs):
        brutes = [blue((x, 20), kind="brute", quality="veteran") for x in xs]
        here = situation(puzzle(red((30, 20), "pistol", quality="green"), *brutes))
        return Planner(here).endings.peril[HERE]

    assert 0.5 < peril(32.8) < peril(32.8, 27.2) <= 1


def test_a_failed_leap_leaves_the_figure_on_the_near_side():
    leaper = red((28.69, 21.5), "pistol", quality="green")
    things = blue((75, 45), acted=True), barricade(30, 0, 31, 50), place((45, 25))
    best = Planner(
        situation(puzzle(leaper, *things, rules={"ap.climb_barricade": 7}), search=5)
    ).best
    assert isinstance(best.steps[-1], cmd.Leap)
    # Most of its leaps fail, and then the place is still out of reach.
    assert -best.scores["failed_leap"] > 0.3 * best.points


def test_no_leap_is_tried_that_cannot_succeed():
    things = red((28.5, 25), "pistol"), blue((75, 45)), barricade(30, 0, 31, 44), place((38, 25))

    def ways(**options):
        spots = situation(puzzle(*things, **options)).spots
        steps = (step for row in range(len(spots)) for step in spots.steps_to(row) or ())
        return set(map(type, steps)) - {cmd.Move}

    assert cmd.Leap in ways()
    assert ways(rules={"ability.passes_on": 20}) == {cmd.Climb}


@pytest.mark.parametrize("grenades", [1, 2])
def test_it_plans_no_more_throws_than_it_has_grenades(grenades):
    enemies = blue((45, 15), "pistol"), blue((45, 35), "pistol")
    best = Planner(situation(puzzle(red((30, 25), *["frag_grenade"] * grenades), *enemies))).best
    assert [deed.aim for deed in best.deeds].count("throw") == grenades


@pytest.mark.parametrize("bot", ["easy", "normal:zealot"])
def test_a_gang_that_never_leaves_goes_on_hunting_when_far_ahead(bot):
    finds = "assault_rifle", "laser_rifle", "submachine_gun"
    rich = red((15, 25), "axe", *finds, found=finds, faults=dict.fromkeys(finds, "broken"))
    battle = puzzle(rich, blue((110, 25), "pistol"), size=(120, 50), turn=2, rules=LOOT_AT_COST)
    assert gang_leaves(outlook(battle))
    assert decision(battle, make_bot(bot)).reason.aim == "close_in"


def test_hard_copes_with_a_figure_that_is_worth_nothing():
    things = red((30, 20)), blue((45, 20), "pistol")
    battle = puzzle(*things, rules={"scoring.felled_share": 0}, turn=7)
    assert battle.refusal(decision(battle, make_bot("hard")).command) is None


@pytest.mark.parametrize(("allowance", "threatens"), [(2, False), (3, True)])
def test_a_figure_too_sick_to_shoot_is_no_threat(allowance, threatens):
    battle = puzzle(red((10, 20), "pistol", allowance=allowance), blue((30, 20)))
    assert bool(outlook(battle).fells(battle["red.1"], battle["blue.1"])) == threatens


def test_the_way_to_a_friend_goes_round_a_hotspot():
    def walk_cm(*discs):
        friends = red((20, 25), "anti_rad"), red((60, 25), allowance=3)
        battle = puzzle(*friends, blue((75, 45)), SPARE_DUMMY, *discs)
        here = situation(battle)
        return here.distances.careful_field(battle["red.2"])[here.chart.nearest_node(here.figure)]

    assert walk_cm(disc((40, 25), hot=True, face_up=True)) > walk_cm() + 1


def test_easy_keeps_to_the_roster_past_its_ninth_figure():
    gang = [red((5, 3 + 4 * number), "pistol", acted=number == 0) for number in range(11)]
    assert decision(puzzle(*gang, blue((70, 20))), make_bot("easy")).command.figure == "red.2"


def test_an_enemy_behind_a_thin_wall_is_not_in_contact():
    battle = puzzle(red((28.7, 25), "pistol"), blue((31.45, 25)), wall(30, 20, 30.15, 30))
    assert not engaged(battle.state, battle["red.1"])
    assert not Planner(situation(battle)).work.engaged[HERE]


def test_a_friend_with_no_detector_claims_no_scan_however_patient():
    friends = red((20, 25), "radiation_detector"), red((70, 5))
    battle = puzzle(*friends, blue((75, 45)), disc((40, 25), hot=True), disc((30, 40), hot=False))
    assert set(claims(situation(battle, patience=1)).shares.tolist()) == {1}
