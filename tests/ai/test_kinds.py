"""How the bots play figures that are not human, and play against them."""

import numpy as np
import pytest

from sim.ai.baselines.looter import Looter
from sim.ai.baselines.rusher import Rusher
from sim.ai.baselines.turtle import Turtle
from sim.ai.errands import errands
from sim.ai.gunnery import chances
from sim.ai.normal import NormalBot
from sim.ai.strategy import Strategy
from sim.ai.survey import Survey
from sim.ai.worth import Worth
from sim.battle import events as ev
from sim.battle.rules.sight import Cover
from sim.content.library import load_personality
from sim.content.personalities import Weights
from tests.ai.puzzles import FAR_AWAY, puzzle, turns
from tests.kit import blue, place, red


def errands_of(battle, figure_id):
    state, figure = battle.state, battle[figure_id]
    return errands(Worth(state, "red", Weights()), figure, Survey(state, figure))


@pytest.mark.parametrize("kind", ["insect", "brute"])
@pytest.mark.parametrize(
    "bot", [NormalBot(), NormalBot(load_personality("survivalist")), Looter(), Rusher(), Turtle()]
)
def test_a_beast_passes_a_crate_and_charges(kind, bot):
    battle = puzzle(red((20, 25), kind=kind), blue((60, 25), "pistol"), place((22, 28)))
    assert turns(battle, 2, bot).all(ev.Fought)


def test_a_beast_plans_no_errand_that_needs_hands_and_is_offered_no_kit():
    battle = puzzle(
        red((20, 25), kind="insect"),
        red((20, 30), "assault_rifle", "shotgun"),
        blue((30, 25), "shotgun", status="dead"),
        place((24, 20)),
        ev.PrizePlaced("prize_1", (16, 25), False),
        *FAR_AWAY,
    )
    assert errands_of(battle, "red.1") == []
    assert {errand.aim for errand in errands_of(battle, "red.2")} == {"search", "loot", "seize"}


@pytest.mark.parametrize(("kind", "mine"), [("insect", True), (None, False)])
def test_a_body_is_left_to_a_nearer_friend_only_if_that_can_loot(kind, mine):
    body = blue((50, 25), "shotgun", status="dead")
    battle = puzzle(red((20, 25)), red((45, 25), kind=kind), body, *FAR_AWAY)
    state, figure = battle.state, battle["red.1"]
    strategy = Strategy(Worth(state, "red", Weights()))
    claims = strategy.claims(Survey(state, figure), figure, errands_of(battle, "red.1"))
    assert claims.scavenges == mine


def test_tabled_odds_tell_a_hide_from_none():
    battle = puzzle(red((20, 25), "pistol"), blue((30, 20)), blue((30, 30), kind="robot"))
    state, gap_cm = battle.state, np.array([10.0])
    human, robot = (
        chances(state, battle["red.1"], battle[key], state.rules.guns["pistol"], gap_cm, Cover.NONE)
        for key in ("blue.1", "blue.2")
    )
    # A third of the dice hit. 2D6 makes 7 in 21 rolls of 36, and 9 in 10.
    assert (human.fell[0], robot.fell[0]) == pytest.approx((21 / 108, 10 / 108))


def test_kinds_and_injuries_count_in_worth_and_menace():
    battle = puzzle(
        red((20, 10), "pistol"),
        red((20, 20), "pistol", injuries=("bad_eye",)),
        red((20, 30)),
        red((20, 40), kind="insect"),
        *FAR_AWAY,
    )
    worth = Worth(battle.state, "red", Weights())
    sound, hurt, unarmed, insect = battle.state.members("red")
    assert worth.kit(sound) > worth.kit(hurt)
    assert worth.kit(insect) > worth.kit(unarmed) == 0
    assert worth.menace(insect, 25) > worth.menace(unarmed, 25) == 0
