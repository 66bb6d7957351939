"""What the bots make of creatures and missions."""

import pytest

from sim.ai.bots.registry import make_bot
from sim.ai.evaluation.win_chance import forecast, standing_of
from sim.battle import events as ev
from sim.content.scenarios import Mission
from tests.ai.puzzles import activation
from tests.kit import blue, red, wall
from tests.kit.wilds import BEAST, haunted


@pytest.mark.parametrize(("beast_x", "shoots"), [(4, False), (78, True)])
def test_a_poor_shot_is_taken_only_if_the_noise_sets_the_beast_on_the_enemy(beast_x, shoots):
    cell = wall(22, 0, 38, 23.6), wall(22, 26.4, 38, 50)
    things = red((30, 25), "assault_rifle", ap=3), blue((58, 25), "combat_armour", quality="hero")
    battle = haunted(*things, *cell, creature="behemoth", at=(beast_x, 25), seed=1)
    assert bool(activation(battle, make_bot("normal")).all(ev.Shot)) == shoots


def test_a_lone_gangs_chance_rises_as_its_prey_is_wounded():
    hunt = {"gangs": (1, 1), "mission": Mission(par=90)}
    things = red((20, 20)), red((20, 30))
    state = haunted(
        *things, creature="behemoth", at=(60, 25), wave={"bounty": 80}, scenario=hunt
    ).state
    whole = forecast(standing_of(state), "red").chance
    state.figures[BEAST].wounds = 1
    assert whole < 0.5 < forecast(standing_of(state), "red").chance
