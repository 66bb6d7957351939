"""How the bots play figures that are not human, and play against them."""

import numpy as np
import pytest

from sim.ai.bots.baselines.looter import Looter
from sim.ai.bots.baselines.rusher import Rusher
from sim.ai.bots.baselines.turtle import Turtle
from sim.ai.bots.normal import NormalBot
from sim.ai.evaluation.profiles import FELL, Profile
from sim.ai.navigation.sight_lines import lines
from sim.ai.planning.claims import claims
from sim.battle import events as ev
from sim.battle.rules.sight import Cover
from sim.content.library import load_personality
from tests.ai.puzzles import FAR_AWAY, outlook, puzzle, situation, turns
from tests.kit import blue, place, red


@pytest.mark.parametrize("kind", ["insect", "brute"])
@pytest.mark.parametrize(
    "bot", [NormalBot(), NormalBot(load_personality("survivalist")), Looter(), Rusher(), Turtle()]
)
def test_a_beast_passes_a_crate_and_charges(kind, bot):
    battle = puzzle(red((20, 25), kind=kind), blue((60, 25), "pistol"), place((22, 28)))
    assert turns(battle, 2, bot).all(ev.Fought)


def test_a_beast_plans_no_task_that_needs_hands_and_is_offered_no_kit():
    battle = puzzle(
        red((20, 25), kind="insect"),
        red((20, 30), "assault_rifle", "shotgun"),
        blue((30, 25), "shotgun", status="dead"),
        place((24, 20)),
        ev.PrizePlaced("prize_1", (16, 25), False),
        *FAR_AWAY,
    )
    assert situation(battle).journeys == []
    assert {task.aim for task in situation(battle, "red.2").journeys} == {"search", "loot", "seize"}


@pytest.mark.parametrize(("kind", "mine"), [("insect", True), (None, False)])
def test_a_body_is_left_to_a_nearer_friend_only_if_that_can_loot(kind, mine):
    body = blue((50, 25), "shotgun", status="dead")
    battle = puzzle(red((20, 25)), red((45, 25), kind=kind), body, *FAR_AWAY)
    assert claims(situation(battle)).scavenges == mine


def test_tabled_odds_tell_a_hide_from_none():
    battle = puzzle(red((20, 25), "pistol"), blue((30, 20)), blue((30, 30), kind="robot"))
    shooter, *targets = (Profile.of(battle.state, f) for f in battle.state.figures.values())
    line = lines(shooter.limits, np.array(10.0), Cover.NONE)
    chances = [shooter.shots_at(target).odds[0, FELL, line] for target in targets]
    # A third of the dice hit. 2D6 makes 7 in 21 rolls of 36, and 9 in 10.
    assert chances == pytest.approx([21 / 108, 10 / 108])


def test_kinds_and_injuries_count_in_a_figures_worth():
    battle = puzzle(
        red((20, 10), "pistol"),
        red((20, 20), "pistol", injuries=("bad_eye",)),
        red((20, 30)),
        red((20, 40), kind="insect"),
        *FAR_AWAY,
    )
    sound, hurt, unarmed, insect = map(
        outlook(battle).valuation.future, battle.state.members("red")
    )
    assert sound > hurt and insect > unarmed


def test_beasts_go_for_one_enemy_and_reach_it_in_the_same_turn():
    pack = [red((8, y), kind="insect") for y in (8, 25, 42)]
    tough = [blue((70, y), "pistol", "combat_armour", quality="hero") for y in (10, 40)]
    battle = puzzle(*pack, *tough)
    assert not turns(battle, 1).all(ev.Fought)
    fights = turns(battle, 1).all(ev.Fought)
    assert len({fight.figure for fight in fights}) > 1 and fights[0].target == fights[-1].target
