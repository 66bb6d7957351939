"""The rules of building a gang, and the gangs that are shipped."""

from typing import get_args

import pytest

from sim.content.gangs import Gang, Profile, gang_advice, gang_cost, gang_problems, profile_cost
from sim.content.library import (
    ASSETS,
    installed,
    kind_of,
    load_gang,
    load_personality,
    load_ruleset,
)
from sim.content.reader import ContentError
from sim.content.ruleset import Role, Skill
from tests.kit import ruleset

LEADER = Profile("Boss", "average", roles=("leader",))


def causes(*figures, rules=None, **fields):
    gang = Gang(name="Gang", figures=figures, **fields)
    return [problem.cause for problem in gang_problems(gang, ruleset(rules))]


def crowd(count, quality="green"):
    return [Profile(f"No. {number}", quality) for number in range(count)]


def test_a_figure_costs_its_quality_roles_skills_and_kit():
    medic = Profile("Doc", "veteran", ("medic",), ("runner",), ("radiation_detector", "anti_rad"))
    assert profile_cost(medic, load_ruleset()) == 16 + 2 + 2 + 10 + 5


def test_a_gang_has_exactly_one_leader():
    assert causes(LEADER) == []
    assert causes(*crowd(1)) == ["the gang has 0 leaders"]
    assert causes(LEADER, Profile("Rival", "green", ("leader",))) == ["the gang has 2 leaders"]


def test_a_gang_has_twelve_figures_at_most():
    assert causes(LEADER, *crowd(11)) == []
    assert causes(LEADER, *crowd(12)) == ["there are 13"]


def test_a_standard_gang_costs_150_points_at_most():
    veterans = crowd(8, "veteran")
    assert causes(LEADER, *veterans, Profile("A", "green", kit=("medical_kit",))) == []
    over = [LEADER, *veterans, Profile("A", "green", kit=("frag_grenade",))]
    assert causes(*over) == ["the gang costs 151 points, and may cost 150"]
    assert causes(*over, points=200) == []


@pytest.mark.parametrize(
    ("roles", "rules", "most"),
    [(("medic",), None, 3), ((), None, 2), ((), {"switches.anti_rad_bought": 1}, 1)],
)
def test_a_medic_may_buy_three_doses_and_others_two(roles, rules, most):
    def with_doses(count):
        return causes(LEADER, Profile("A", "green", roles, kit=("anti_rad",) * count), rules=rules)

    assert with_doses(most) == []
    assert with_doses(most + 1) == [f"A has {most + 1} doses of Anti-Rad"]


def test_a_figure_may_buy_two_grenades():
    assert causes(LEADER, Profile("A", "green", kit=("frag_grenade",) * 2)) == []
    assert causes(LEADER, Profile("A", "green", kit=("frag_grenade",) * 3)) == ["A has 3 grenades"]


def test_if_a_gang_buys_detectors_the_leader_carries_one():
    scout = Profile("A", "green", kit=("radiation_detector",))
    assert causes(LEADER, scout) == ["the gang has a radiation detector, but its leader has none"]
    assert causes(Profile("Boss", "average", ("leader",), kit=("radiation_detector",)), scout) == []


@pytest.mark.parametrize(
    ("detectors", "doses", "pieces"), [(3, 4, 0), (2, 4, 1), (3, 3, 1), (0, 0, 2)]
)
def test_three_detectors_and_more_than_a_dose_each_are_advised(detectors, doses, pieces):
    kits = [("radiation_detector",) * (n < detectors) for n in range(3)]
    kits[0] += ("anti_rad",) * doses
    gang = Gang(name="Gang", figures=tuple(Profile("A", "green", kit=kit) for kit in kits))
    assert len(list(gang_advice(gang, load_ruleset()))) == pieces


def test_names_roles_and_skills_are_not_repeated():
    twice = Profile("boss", "green", skills=("runner", "runner"))
    assert causes(LEADER, twice) == ["boss is taken", "one is listed twice"]


def test_the_shipped_gangs_cost_150_and_use_every_skill_and_role():
    gangs = [load_gang(name) for name in installed("gang")]
    figures = [figure for gang in gangs for figure in gang.figures]
    assert {gang_cost(gang, load_ruleset()) for gang in gangs} == {150}
    assert {skill for figure in figures for skill in figure.skills} == set(get_args(Skill))
    assert {role for figure in figures for role in figure.roles} == set(get_args(Role))


def test_a_misspelt_personality_gets_the_nearest(tmp_path):
    text = installed("gang")["ash_dogs"].read_text(encoding="utf-8")
    (path := tmp_path / "dogs.toml").write_text(text.replace('"raider"', '"Raidr"'), "utf-8")
    with pytest.raises(ContentError, match=r"personality.*'raider'"):
        load_gang(path)


def test_the_personality_in_the_manual_loads(tmp_path):
    page = (ASSETS.parent / "docs" / "ai.md").read_text(encoding="utf-8")
    (path := tmp_path / "mine.toml").write_text(page.split("```toml")[1].split("```")[0], "utf-8")
    assert (kind_of(path), load_personality(path).weights.overwatch) == ("personality", 2)
