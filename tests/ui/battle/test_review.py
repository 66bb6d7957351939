"""The end of a battle: its turning points, its luck, and the review of a person's moves."""

import pytest

from sim.ai.bots.leanings import weights_of
from sim.ai.bots.review import regret
from sim.ai.evaluation.luck_worth import luck_worth
from sim.battle import commands as cmd
from sim.battle.rules.shooting import burst_of, shot_odds
from sim.battle.view import View
from sim.narration.account import turning_points
from sim.narration.luck import Kind, Tally, luck_passage, verdict
from sim.storage.log import read_battle
from sim.ui.battle.modes import play_scene
from sim.ui.battle.result import ResultScene
from sim.ui.playback.review import Review
from tests.kit import blue, position, red
from tests.samples import SAMPLE
from tests.ui.window import Window

ME, SHOT = "red.1", cmd.Shoot("red.1", "blue.1", "shotgun")
KILL = [6, 6, 6, 6]


def duel(**options):
    return position(red((20, 20), "shotgun"), blue((28, 20), "pistol"), **options)


def test_passing_up_a_good_shot_is_regretted_and_taking_it_is_not():
    view = View.of(duel())
    passed = regret(view, cmd.EndActivation(ME))
    assert passed.points > 5 and passed.better.reason.aim == "shoot"
    assert regret(view, passed.better.command) is None


def test_the_review_judges_a_decision_and_not_its_dice():
    costs = []
    for dice in ([2], KILL):
        battle = duel()
        start = battle.state.copy()
        battle.do(SHOT, dice)
        review = Review(start, battle.events, "red")
        while not review.done:
            review.work()
        costs.append([mistake.points for mistake in review.mistakes])
    assert costs[0] == costs[1]


def test_luck_is_what_came_of_a_shot_less_its_odds():
    battle = duel()
    fell = shot_odds(battle.state, battle[ME], battle["blue.1"], burst_of(battle.state, SHOT)).fell
    worths = []
    for dice in (KILL, [2]):
        battle = duel()
        start = battle.state.copy()
        battle.do(SHOT, dice)
        worths.append(luck_worth(start, battle.events, weights_of(None))["blue"])
    assert worths[0] < 0 < worths[1]
    assert fell * worths[0] + (1 - fell) * worths[1] == pytest.approx(0)


def test_a_streak_in_one_kind_of_roll_is_not_called_average():
    own = {Kind.SEARCHES: Tally(10, 19, 10.1, 11), Kind.HITS: Tally(90, 26, 32, 20)}
    assert verdict(own) == "Lucky in part"
    text = luck_passage(duel().state, {"red": own}).text
    assert text == "Red had a lucky streak (finds: 19, with 10.1 expected)."


def test_a_turning_point_is_the_deed_that_moved_the_chances():
    battle = duel(turn=3)
    start, log = battle.state.copy(), battle.do(SHOT, KILL)
    chances = [(0, {"red": 0.4, "blue": 0.6}), (len(log), {"red": 0.8, "blue": 0.2})]
    (passage,) = turning_points(start, log, chances)
    assert passage.text == "Red 1 shot Blue 1 dead with the shotgun. Red went from 40% to 80%."


def test_a_lost_battle_is_reviewed_and_can_be_played_on_from_a_mistake():
    window = Window(size=(640, 360))
    stage = window.app.stage
    stage.push(scene := play_scene(stage, read_battle(SAMPLE)))
    while not isinstance(window.scene, ResultScene):
        if scene.commander.offers:
            scene.commander.take(scene.commander.offers.on_bar("end"))
        scene.update(600)
    window.frame()
    window.click("tab:review")
    review = window.scene.review
    while not review.done:
        review.work()
    window.frame()
    first, *rest = review.mistakes
    assert len(rest) == 2 and all(first.points >= other.points for other in rest)
    window.click("play_on:0")
    assert window.state.figures == first.state.figures
    assert window.scene.session.awaits_person
