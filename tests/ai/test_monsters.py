"""Every level of bot uses the traits of monsters, and allows for them."""

import pytest

from sim.ai.bots.registry import make_bot
from sim.ai.planning.resting import huddling
from sim.battle import events as ev
from tests.ai.puzzles import FAR_AWAY, activation, puzzle, situation, turns
from tests.kit import blue, disc, red, wall


@pytest.fixture(params=["easy", "normal", "hard"])
def bot(request):
    return make_bot(request.param)


def test_a_flier_goes_over_a_wall_for_a_cache(bot):
    discs = disc((32, 25), hot=False, face_up=True, cache=True), disc((60, 8), hot=True)
    battle = puzzle(red((20, 25), kind="angel"), wall(24, 0, 25, 50), *discs, *FAR_AWAY)
    assert turns(battle, 2, bot).all(ev.CacheTaken)


def test_a_dragon_breathes_fire_on_a_huddle(bot):
    huddle = [blue((34, y), acted=True) for y in (22, 25, 28)]
    log = activation(puzzle(red((20, 25), kind="dragon", ap=3), *huddle), bot)
    assert log.all(ev.Shot)[0].item_id == "red.1.gun"


def test_but_not_where_it_would_burn_a_friend(bot):
    friend, enemy = red((36, 29), acted=True), blue((38, 25), acted=True)
    assert not activation(puzzle(red((20, 25), kind="dragon", ap=3), friend, enemy), bot).all(
        ev.Shot
    )


def test_a_figure_with_several_wounds_is_worth_a_shot(bot):
    battle = puzzle(red((20, 25), "shotgun", ap=3), blue((34, 25), kind="demon", acted=True))
    assert activation(battle, bot).all(ev.Shot)


@pytest.mark.parametrize(("kind", "feared"), [("dragon", True), ("demon", False)])
def test_standing_together_is_feared_near_a_blast(kind, feared):
    battle = puzzle(red((20, 25), "pistol"), red((20, 28), "pistol"), blue((45, 25), kind=kind))
    assert (huddling(situation(battle))[0] < 0) == feared
