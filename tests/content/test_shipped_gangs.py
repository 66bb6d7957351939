"""The shipped gangs, taken together."""

from itertools import combinations
from typing import get_args

import numpy as np
import pytest

from sim.content.gangs import GangLook, gang_cost
from sim.content.library import load_gang, load_personality, load_ruleset, shipped
from sim.content.ruleset import Role, Skill

RULES = load_ruleset()
GANGS = [load_gang(name, RULES) for name in shipped("gang")]
FIGURES = [figure for gang in GANGS for figure in gang.figures]
#: What each kind of eye makes of linear RGB, after Machado, Oliveira and Fernandes (2009).
EYES = {
    "usual": np.eye(3),
    "protan": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deutan": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritan": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}


def test_eight_standard_gangs_are_shipped():
    assert [gang_cost(gang, RULES) <= 150 for gang in GANGS] == [True] * 8


def test_between_them_they_use_every_quality_skill_role_suit_kind_and_look():
    suits = {key for key, armour in RULES.armour.items() if armour.suit}
    assert {figure.quality for figure in FIGURES} == set(RULES.qualities)
    assert {skill for figure in FIGURES for skill in figure.skills} == set(get_args(Skill))
    assert {role for figure in FIGURES for role in figure.roles} == set(get_args(Role))
    assert {kind for figure in FIGURES for kind in figure.kit} >= suits
    assert {figure.kind for figure in FIGURES} == {None, *RULES.kinds}
    assert {gang.look for gang in GANGS} == set(get_args(GangLook))


def test_no_two_share_a_personality_or_a_figures_name():
    assert len({load_personality(gang.personality).weights for gang in GANGS}) == len(GANGS)
    assert len({figure.name for figure in FIGURES}) == len(FIGURES)


@pytest.mark.parametrize("eye", EYES)
def test_their_colours_are_far_apart_to_every_eye(eye):
    linear = (np.array([list(bytes.fromhex(gang.colour[1:])) for gang in GANGS]) / 255) ** 2.2
    seen = 255 * np.clip(linear @ np.transpose(EYES[eye]), 0, 1) ** (1 / 2.2)
    assert min(np.linalg.norm(a - b) for a, b in combinations(seen, 2)) > 50
