"""What the public API works out for a bot."""

import pytest

import sim
from sim import commands as cmd
from sim.battle.rules.contact import at_home
from tests.kit import barricade, blue, disc, place, position, red, wall


def walk_on(battle, step_of):
    while step := step_of(view := sim.View.of(battle), view.state.figures["red.1"]):
        battle.do(step)


def to_the_place(view, figure):
    return sim.step_towards(view, figure, view.state.places["place_1"])


@pytest.mark.parametrize(
    "between",
    [
        [wall(25, 15, 26, 25)],
        [disc((28, 20), hot=True), disc((60, 40), hot=False)],
        [red((24, 20))],
        [barricade(25, 0, 26, 50)],
    ],
)
def test_steps_lead_to_a_place_past_whatever_is_between(between):
    battle = position(red((20, 20), quality="hero"), blue((75, 45)), place((38, 20)), *between)
    walk_on(battle, to_the_place)
    assert battle.refusal(cmd.Search("red.1", "place_1")) in (None, sim.Refusal.NOT_ENOUGH_AP)
    assert all(disc.face_down for disc in battle.state.discs.values())


def test_a_step_keeps_the_ap_that_were_asked_for():
    battle = position(red((15, 20)), blue((75, 20)))
    walk_on(battle, lambda view, figure: sim.step_towards(view, figure, (60, 20), keep_ap=3))
    assert (battle["red.1"].ap, battle["red.1"].at) == (3, (30, 20))


def test_steps_lead_home():
    battle = position(red((30, 20)), blue((75, 20)))
    walk_on(battle, sim.step_home)
    assert at_home(battle.state, battle["red.1"])


def test_only_legal_actions_are_listed_and_their_odds_are_the_rulebooks():
    view = sim.View.of(position(red((20, 20), "pistol", ap=3), blue((30, 20)), blue((75, 20))))
    (shot,) = sim.legal_actions(view, view.state.figures["red.1"], cmd.Shoot)
    # At short range a 5 or 6 hits, and then 7 or more on 2D6 fells.
    assert sim.chance_to_fell(view, shot) == pytest.approx(2 / 6 * 21 / 36)


def test_a_figure_may_turn_back_once_but_does_not_pace():
    battle = position(red((15, 20), quality="hero"), blue((75, 20)))
    for goal in ((25, 20), (15, 20), (25, 20)):
        walk_on(battle, lambda view, figure, goal=goal: sim.step_towards(view, figure, goal))
    assert (battle["red.1"].ap, battle["red.1"].at) == (4, (15, 20))
    walk_on(battle, lambda view, figure: sim.step_towards(view, figure, (15, 30)))
    assert battle["red.1"].at == (15, 30)
