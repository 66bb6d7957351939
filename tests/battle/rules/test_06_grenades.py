"""Section 6: grenades."""

import pytest

from sim.battle import events as ev
from sim.battle.commands import Throw
from sim.battle.refusals import Refusal
from tests.battle.rules.book import BYSTANDER, HERE, table
from tests.kit import barricade, blue, red, wall

AIM = (35, 25)
HARMLESS = [1, 1]


def throw(to=AIM):
    return Throw("red.1", to, "frag_grenade")


def thrower(*things, **fields):
    return table(red(HERE, "frag_grenade", **fields), BYSTANDER, *things)


@pytest.mark.parametrize(
    ("to", "refusal"),
    [((41.25, 25), None), ((41.26, 25), Refusal.OUT_OF_RANGE), ((20, 10), Refusal.OUT_OF_SIGHT),
     ((20, 15.5), Refusal.OUT_OF_SIGHT)],
)  # fmt: skip
def test_a_grenade_is_thrown_at_a_point_in_sight_within_twenty(to, refusal):
    assert thrower(wall(15, 15, 25, 16)).refusal(throw(to)) == refusal


@pytest.mark.parametrize(("quality", "needed"), [("green", 5), ("average", 4), ("hero", 2)])
def test_four_or_more_with_fight_lands_it_there(quality, needed):
    battle = thrower(quality=quality)
    assert battle.do(throw(), [needed]).one(ev.GrenadeExploded).at == AIM
    assert battle.kit("red.1") == []
    missed = thrower(quality=quality).do(throw(), [needed - 1, 1, 1, 1])
    assert missed.one(ev.GrenadeExploded).at == (35, 23)


@pytest.mark.parametrize(
    ("direction", "at"),
    list(enumerate([(35, 20), (38.54, 21.46), (40, 25), (38.54, 28.54),
                    (35, 30), (31.46, 28.54), (30, 25), (31.46, 21.46)], 1)),
)  # fmt: skip
def test_otherwise_it_scatters_2d6_in_one_of_eight_directions(direction, at):
    battle = thrower()
    assert battle.do(throw(), [3, 2, 3, direction]).one(ev.GrenadeExploded).at == at
    assert battle.fate.sides == [6, 6, 6, 8]


@pytest.mark.parametrize(("piece", "x"), [(wall, 38), (barricade, 47)])
def test_scatter_stops_at_a_wall(piece, x):
    log = thrower(piece(38, 20, 39, 30)).do(throw(), [1, 6, 6, 3])
    assert log.one(ev.GrenadeExploded).at == pytest.approx((x, 25), abs=0.05)


def test_scatter_stops_at_the_edge_of_the_table():
    log = thrower().do(throw((5, 25)), [1, 6, 6, 7])
    assert log.one(ev.GrenadeExploded).at == pytest.approx((0, 25), abs=0.05)


def test_rounding_never_puts_a_grenade_inside_a_wall_where_it_would_harm_nobody():
    # Five to the south-east is x = 38.5355, which rounds to 38.54.
    battle = thrower(wall(38.537, 20, 40, 35), blue((36, 29)))
    assert battle.do(throw(), [1, 2, 3, 4, *HARMLESS]).one(ev.WoundRolled).figure == "blue.2"


@pytest.mark.parametrize(
    ("things", "caught"),
    [
        ([blue((39.25, 25))], ("blue.2",)),
        ([blue((39.26, 25))], ()),
        ([red((37, 25))], ("red.2",)),
        ([blue((37, 25), status="down")], ("blue.2",)),
        ([blue((37, 25), status="dead")], ()),
        ([blue((37, 25), status="gone")], ()),
        ([blue((38, 25)), wall(36, 20, 36.5, 30)], ()),
        ([blue((38, 25)), barricade(36, 20, 36.5, 30, cover="heavy")], ("blue.2",)),
        ([blue((38, 25)), red((32, 25))], ("blue.2", "red.2")),
    ],
)
def test_everyone_within_three_and_not_behind_a_wall_takes_a_wound_roll(things, caught):
    wounds = thrower(*things).do(throw(), [4, *HARMLESS * len(caught)]).all(ev.WoundRolled)
    assert [(wound.figure, wound.total) for wound in wounds] == [(f, 3) for f in caught]


def test_a_thrower_can_fell_itself():
    battle = thrower()
    battle.do(throw((22, 25)), [4, 3, 3])
    assert (battle["red.1"].status, battle.state.decider) == ("down", "blue")
