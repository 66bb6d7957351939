"""Section 1: distances, base contact, terrain, sight and cover."""

import pytest

from sim.battle.commands import Move, Shoot
from sim.battle.events import HitRolled
from sim.battle.refusals import Refusal
from sim.battle.rules.contact import gap_cm, in_contact
from sim.battle.rules.sight import Cover, cover_of
from sim.battle.setup import make_setup
from sim.content.maps import HomeZone, Map
from sim.content.reader import ContentError
from tests.battle.rules.book import BYSTANDER, HERE, east, table
from tests.kit import barricade, blue, gap, platform, red, rough, wall

#: 17.5 from HERE. Its base begins at x = 38.75, and the three lines run at y = 23.75, 25, 26.25.
THERE = (40, 25)


def cover(*terrain, shooter=HERE, target=THERE):
    battle = table(red(shooter), blue(target), *terrain)
    return cover_of(battle.state, battle["red.1"], battle["blue.1"])


def touching(*things):
    battle = table(*things)
    return in_contact(battle.state, battle["red.1"], battle["blue.1"])


def test_distances_are_edge_to_edge_whatever_the_bases():
    battle = table(red(HERE), blue((30, 25)), blue((20, 35), base_cm=6))
    assert gap_cm(battle["red.1"], battle["blue.1"]) == 7.5
    assert gap_cm(battle["red.1"], battle["blue.2"]) == 5.75


@pytest.mark.parametrize(("gap_", "contact"), [(0, True), (0.3, True), (0.31, False)])
def test_base_contact_is_a_gap_of_three_millimetres_or_less(gap_, contact):
    assert touching(red(HERE), blue(east(gap_))) == contact


def test_there_is_no_contact_through_a_wall():
    assert not touching(red(HERE), blue(east(0.3)), wall(21.3, 20, 21.5, 30))


def test_there_is_no_contact_between_levels():
    assert not touching(red(HERE), blue(east(0.1)), platform(21.3, 20, 30, 30))


@pytest.mark.parametrize(("gangs", "allowed"), [(1, False), (2, True), (4, True), (5, False)])
def test_two_to_four_gangs_play(gangs, allowed):
    setup = table(red(HERE), BYSTANDER).state.setup
    zones = tuple(HomeZone(name="Zone", at=(10 + 20 * n, 10), size=(10, 10)) for n in range(5))
    arguments = setup.rules, Map(name="Five", home_zones=zones), setup.scenario
    sides = [setup.sides[0].gang] * gangs, ["human"] * gangs
    if allowed:
        assert len({side.id for side in make_setup(*arguments, *sides).sides}) == gangs
    else:
        with pytest.raises(ContentError):
            make_setup(*arguments, *sides)


@pytest.mark.parametrize("piece", [wall, barricade, platform, gap])
def test_only_rough_ground_can_be_walked_through(piece):
    battle = table(red(HERE), BYSTANDER, piece(24, 20, 26, 30))
    assert battle.refusal(Move("red.1", [(30, 25)])) == Refusal.WAY_BLOCKED


@pytest.mark.parametrize(("to_x", "ap"), [(30, 3), (30.01, 4)])
def test_each_cm_of_rough_counts_double(to_x, ap):
    battle = table(red(HERE), BYSTANDER, rough(22, 20, 27, 30))
    assert battle.cost(Move("red.1", [(to_x, 25)])) == ap


@pytest.mark.parametrize("piece", [barricade, platform, gap, rough])
def test_only_walls_block_sight(piece):
    assert cover(piece(25, 20, 27, 30)) == Cover.NONE
    assert cover(wall(25, 20, 27, 30)) == Cover.HIDDEN


@pytest.mark.parametrize(
    ("walls", "expected"),
    [
        ([wall(30, 10, 31, 23.75)], Cover.NONE),
        ([wall(30, 10, 31, 24)], Cover.HEAVY),
        ([wall(30, 10, 31, 26.25)], Cover.HEAVY),
        ([wall(30, 10, 31, 26.26)], Cover.HIDDEN),
        ([wall(30, 24.5, 31, 25.5)], Cover.HEAVY),
        ([wall(30, 10, 31, 24.5), wall(30, 25.5, 31, 40)], Cover.HEAVY),
        ([wall(30, 10, 31, 25), wall(30, 25, 31, 40)], Cover.HIDDEN),
    ],
    ids=["grazed", "one cut", "two cut", "three cut", "post", "loophole", "seam"],
)
def test_one_clear_line_of_three_gives_sight_and_a_cut_one_gives_cover(walls, expected):
    assert cover(*walls) == expected
    assert cover(*walls, shooter=THERE, target=HERE) == expected


@pytest.mark.parametrize("y", [1.25, 1.24, 48.75, 48.76])
def test_nobody_sees_round_a_wall_that_meets_the_edge_of_the_table(y):
    assert cover(wall(30, 0, 31, 50), shooter=(20, y), target=(40, y)) == Cover.HIDDEN


@pytest.mark.parametrize("y", [25, 24.99])
def test_pressing_against_a_wall_that_hides_nothing_gives_no_cover(y):
    assert cover(wall(10, 20, 50, 23.75), target=(40, y)) == Cover.NONE


def test_figures_do_not_block_sight():
    battle = table(red(HERE, "pistol"), red((25, 25)), blue(THERE), blue((30, 25), base_cm=5))
    log = battle.do(Shoot("red.1", "blue.1", "pistol"), dice=[2])
    assert log.one(HitRolled).modifiers == {}


@pytest.mark.parametrize(("far_side", "expected"), [(24.25, Cover.NONE), (24.27, Cover.HEAVY)])
def test_a_shooter_leans_round_a_corner_within_three(far_side, expected):
    post = wall(23, 24.5, far_side, 25.5)
    assert cover(post) == expected
    assert cover(post, shooter=THERE, target=HERE) == Cover.HEAVY


@pytest.mark.parametrize(
    ("piece", "expected"),
    [
        (barricade(36, 20, 37, 30), Cover.LIGHT),
        (barricade(36, 20, 37, 30, cover="heavy"), Cover.HEAVY),
        (platform(32, 20, 37, 30), Cover.HEAVY),
        (gap(35, 20, 37, 30), Cover.NONE),
        (rough(38, 20, 45, 30), Cover.LIGHT),
        (rough(30, 20, 38, 30), Cover.NONE),
        (barricade(33, 20, 33.75, 30), Cover.LIGHT),
        (barricade(33, 20, 33.74, 30), Cover.NONE),
        (barricade(36, 20, 37, 24.9), Cover.NONE),
        (barricade(42, 20, 43, 30), Cover.NONE),
    ],
    ids=["light", "heavy", "platform", "gap", "in rough", "behind rough", "at 5", "beyond 5",
         "off the centre line", "behind the target"],
)  # fmt: skip
def test_cover_from_low_terrain(piece, expected):
    assert cover(piece) == expected


def test_a_barricade_covers_only_the_figure_that_is_nearer_to_it():
    fence = barricade(22, 20, 22.5, 30)
    assert cover(fence, target=east(4)) == Cover.NONE
    assert cover(fence, shooter=east(4), target=HERE) == Cover.LIGHT


def test_only_the_best_cover_counts():
    terrain = rough(38, 20, 45, 30), barricade(36, 20, 37, 30, cover="heavy"), wall(30, 9, 31, 24)
    battle = table(red(HERE, "pistol"), blue(THERE), *terrain)
    log = battle.do(Shoot("red.1", "blue.1", "pistol"), dice=[2])
    assert log.one(HitRolled).modifiers == {"heavy_cover": -2}


@pytest.mark.parametrize(
    ("piece", "expected"),
    [
        (barricade(36, 20, 37, 30), Cover.NONE),
        (rough(38, 20, 45, 30), Cover.NONE),
        (barricade(36, 20, 37, 30, cover="heavy"), Cover.LIGHT),
        (platform(32, 20, 37, 30), Cover.HEAVY),
        (wall(30, 10, 31, 24), Cover.HEAVY),
    ],
)
def test_a_shooter_on_a_platform_sees_over_low_cover(piece, expected):
    assert cover(platform(17, 22, 23, 28), piece) == expected


def test_a_platform_does_not_cover_whoever_stands_on_it():
    assert cover(platform(36, 20, 44, 30)) == Cover.NONE
