"""Section 3: hiding places, discs, stashes and deployment."""

import math
from itertools import combinations

import pytest

from sim.battle.commands import AddHidingPlace, Deploy, Move, Search
from sim.battle.events import DiscPlaced, FigureDeployed, HotspotsRolled
from sim.battle.refusals import Refusal
from sim.content.maps import Shape
from tests.battle.rules.book import BYSTANDER, CORE_NUMBERS, HERE, table
from tests.kit import Log, Position, blue, place, platform, red, setup_of, wall

GANGS = red(HERE, "pistol", "nbc_suit", "combat_armour"), red(HERE), blue(HERE), blue(HERE)
SEEDS = range(24)


def started(*things, seed=1, rules=None, **map_fields):
    """Red's home zone ends at x = 10, and blue's begins at x = 70."""
    setup = setup_of(*GANGS, *things, rules=CORE_NUMBERS | (rules or {}), **map_fields)
    return Position.start(setup, seed)


def laid(*things, **options):
    battle = started(*things, **options)
    battle.play(AddHidingPlace((30, 10)))
    battle.play(AddHidingPlace((30, 40)))
    return battle


@pytest.fixture(scope="module")
def tables():
    """A building at x 35 to 45 and y 15 to 35, with a yard inside that cannot be walked to."""
    yard = wall(35, 15, 45, 16), wall(35, 34, 45, 35), wall(35, 15, 36, 35), wall(44, 15, 45, 35)
    return [laid(*yard, seed=seed) for seed in SEEDS]


def stashes(battle):
    return [spot.at for spot in battle.state.places.values() if spot.look == "stash"]


def test_the_map_marks_hiding_places_and_each_gang_adds_one_before_any_disc_is_laid():
    battle = started(place((40, 25)), platform(50, 5, 56, 15, hiding_place=True))
    for gang, at in (("red", (30, 10)), ("blue", (30, 40))):
        assert (battle.state.decider, battle.state.discs) == (gang, {})
        battle.play(AddHidingPlace(at))
    places = [(p.terrain, p.added_by) for p in battle.state.places.values() if p.look != "stash"]
    assert places == [(None, None), ("platform_1", None), (None, "red"), (None, "blue")]
    assert battle.refusal(AddHidingPlace((40, 5))) == Refusal.WRONG_PHASE


@pytest.mark.parametrize(
    ("at", "refusal"),
    [
        ((26.5, 5), None),
        ((26.49, 5), Refusal.TOO_NEAR_HOME),
        ((53.5, 5), None),
        ((53.51, 5), Refusal.TOO_NEAR_HOME),
        ((40, 42), Refusal.UNREACHABLE),
        ((40, 51), Refusal.OFF_TABLE),
        ((42.9, 25), Refusal.NO_ROOM),
        ((43, 25), None),
    ],
)
def test_an_added_hiding_place_is_fifteen_or_more_from_every_home_zone(at, refusal):
    assert started(place((40, 25)), wall(35, 40, 45, 45)).refusal(AddHidingPlace(at)) == refusal


def test_a_marker_blocks_nothing():
    battle = table(red(HERE), BYSTANDER, place((25, 25)))
    assert battle.refusal(Move("red.1", [(30, 25)])) is None


@pytest.mark.parametrize(
    ("at", "refusal"),
    [((28.45, 25), None), ((33, 25), None), ((28.44, 25), Refusal.NOT_IN_CONTACT)],
)
def test_a_car_is_searched_from_beside_it_or_on_top(at, refusal):
    battle = table(red(at), BYSTANDER, platform(30, 20, 36, 30, hiding_place=True))
    assert battle.refusal(Search("red.1", "place_1")) == refusal


def test_radiation_is_on_by_default_and_can_be_switched_off():
    assert laid().state.discs
    battle = laid(rules={"switches.radiation": False})
    assert not (battle.state.discs or stashes(battle) or Log(battle.events).all(HotspotsRolled))


def test_a_d4_gives_the_hotspots_and_there_are_as_many_dummies(tables):
    rolls = [Log(battle.events).one(HotspotsRolled).roll for battle in tables]
    assert set(rolls) == {1, 2, 3, 4}
    for battle, roll in zip(tables, rolls, strict=True):
        assert [d.diameter_cm for d in Log(battle.events).all(DiscPlaced)] == [10] * 2 * roll
        assert len(set(battle.fate.hotspots) & set(battle.state.discs)) == roll
        assert all(disc.face_down for disc in battle.state.discs.values())


def test_discs_are_shuffled_and_placed_at_random(tables):
    assert {"disc_1" in battle.fate.hotspots for battle in tables} == {True, False}
    assert len({battle.state.discs["disc_1"].at for battle in tables}) > len(tables) / 2


def test_discs_lie_on_the_table_apart_clear_of_home_and_where_figures_can_walk(tables):
    for battle in tables:
        centres = [disc.at for disc in battle.state.discs.values()]
        assert all(15 <= x <= 65 and 5 <= y <= 45 for x, y in centres)
        assert all(math.dist(a, b) > 10 for a, b in combinations(centres, 2))
        assert not any(35 <= x <= 45 and 15 <= y <= 35 for x, y in centres)


def test_discs_fall_in_the_fallout_areas_unless_they_will_not_fit():
    fitted = set()
    for seed in SEEDS:
        # Room for two discs, and never for four.
        battle = laid(seed=seed, fallout_areas=(Shape(at=(50, 25), size=(2, 26)),))
        discs = battle.state.discs.values()
        inside = all(49 < disc.at[0] < 51 and 12 < disc.at[1] < 38 for disc in discs)
        assert inside == (len(discs) == 2)
        fitted.add(inside)
    assert fitted == {True, False}


def test_half_of_the_discs_hide_a_stash_whatever_their_faces(tables):
    faces = []
    for battle in tables:
        stashed = [d.id for d in battle.state.discs.values() if d.at in stashes(battle)]
        assert len(stashed) == len(stashes(battle)) == len(battle.state.discs) / 2
        faces += [disc in battle.fate.hotspots for disc in stashed]
    assert 0.3 < sum(faces) / len(faces) < 0.7


@pytest.mark.parametrize(
    ("figure", "at", "refusal"),
    [
        ("red.1", (8.75, 25), None),
        ("red.1", (8.8, 25), Refusal.OUTSIDE_HOME),
        ("red.1", (75, 25), Refusal.OUTSIDE_HOME),
        ("red.1", (5, 5), Refusal.NO_ROOM),
        ("red.1", (1, 25), Refusal.NO_ROOM),
        ("blue.1", (75, 25), Refusal.NOT_YOUR_FIGURE),
    ],
)
def test_a_figure_deploys_wholly_in_its_own_home_zone(figure, at, refusal):
    assert laid(wall(4, 4, 6, 6)).refusal(Deploy(figure, at)) == refusal


def test_gangs_deploy_a_figure_each_in_turn_and_then_the_first_turn_begins():
    battle = laid()
    deployed = Log(battle.play(Deploy("red.1", (5, 25)))).one(FigureDeployed)
    assert (deployed.allowance, deployed.base_cm, deployed.worn) == (6, 2.5, "nbc_suit")
    battle.play(Deploy("blue.2", (75, 25)))
    assert battle.refusal(Deploy("red.1", (5, 35))) == Refusal.ALREADY_DEPLOYED
    assert battle.refusal(Deploy("red.2", (5, 27))) == Refusal.NO_ROOM
    assert battle.refusal(Move("red.1", [(6, 25)])) == Refusal.WRONG_PHASE
    battle.play(Deploy("red.2", (5, 35)))
    battle.play(Deploy("blue.1", (75, 35)))
    assert (battle.state.turn, battle.state.phase) == (1, "action")


CACHES = {"scoring.cache": 20, "set_up.stashes": 0}
FORWARD = {"set_up.deploy_cm": 24, "set_up.deploy_apart_cm": 40}


def test_a_cache_lies_at_the_middle_of_every_disc():
    state = laid(rules=CACHES).state
    assert {c.disc: c.at for c in state.caches.values()} == {
        disc.id: disc.at for disc in state.discs.values()
    }
    assert not laid().state.caches


def test_no_disc_falls_much_nearer_to_one_home_than_to_the_other():
    """The homes are mirrored about x = 60, and walks are measured to within about 3 cm."""

    def furthest_cm(rules):
        states = (laid(seed=seed, rules=rules, size=(120, 50)).state for seed in SEEDS)
        return max(abs(disc.at[0] - 60) for state in states for disc in state.discs.values())

    assert furthest_cm({"set_up.disc_nearer_cm": 30}) < 15 + 3 < 30 < furthest_cm({})


def test_the_fairest_of_several_layouts_is_kept():
    def imbalance_cm(layouts):
        states = (laid(seed=s, rules={"set_up.disc_layouts": layouts}).state for s in SEEDS)
        return sum(abs(sum(d.at[0] - 40 for d in state.discs.values())) for state in states)

    assert imbalance_cm(8) < imbalance_cm(1) / 2


@pytest.mark.parametrize(("width_cm", "reach_cm"), [(120, 24), (80, 10), (60, 0)])
def test_a_gang_deploys_up_to_24_cm_forward_but_40_cm_from_the_other(width_cm, reach_cm):
    rules = FORWARD | {"switches.radiation": False}
    battle = laid(rules=rules, size=(width_cm, 50))
    gang, front_cm = battle.state.decider, 10 + reach_cm - 1.25

    def refusal(x):
        return battle.refusal(Deploy(f"{gang}.1", (x if gang == "red" else width_cm - x, 25)))

    assert (refusal(front_cm), refusal(front_cm + 0.1)) == (None, Refusal.OUTSIDE_HOME)


def test_nobody_deploys_on_a_disc():
    battle = laid(rules={"set_up.deploy_cm": 30, "set_up.deploy_apart_cm": 0})
    figure = f"{battle.state.decider}.1"
    refusals = {battle.refusal(Deploy(figure, disc.at)) for disc in battle.state.discs.values()}
    assert refusals == {Refusal.NO_ROOM}


def test_no_cache_hides_a_marker():
    markers = [place((x, y)) for x in range(20, 61, 5) for y in range(16, 36, 5)]
    for state in (laid(*markers, seed=seed, rules=CACHES).state for seed in range(6)):
        pairs = ((c, p) for c in state.caches.values() for p in state.places.values())
        assert min(math.dist(cache.at, spot.at) for cache, spot in pairs) >= 3
