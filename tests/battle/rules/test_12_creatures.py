"""Each creature follows its card; noise draws them; the alarm brings more."""

import math

import pytest

from sim.battle import events as ev
from sim.battle.apply import apply
from sim.battle.commands import Fight, Search, Shoot
from sim.battle.rules.scoring import score
from sim.battle.setup import WILDS
from tests.battle.rules.book import BYSTANDER, HERE, east, table
from tests.kit import RED_FIRST, blue, disc, place, red, wall
from tests.kit.wilds import BEAST, haunted

#: The first roller wins a fight, and its wound roll fails.
GRAZES = [6, 6, 1, 1, 1, 1]
MISS = [2]
NEAR = blue(east(10, of=HERE))


def shoot(battle, gun="pistol", dice=MISS):
    return battle.do(Shoot("red.1", "blue.1", gun), dice=dice)


def test_a_creature_that_has_seen_and_heard_nothing_waits():
    log = haunted(red(HERE), BYSTANDER, at=east(16.5)).end_turn()
    assert not log.all(ev.Moved)


def test_it_goes_at_a_figure_within_its_sight_and_fights_once():
    battle = haunted(red(HERE), BYSTANDER, at=east(15.5))
    log = battle.end_turn([*GRAZES, *RED_FIRST])
    assert (log.one(ev.Fought).target, battle[BEAST].quarry) == ("red.1", "red.1")


def test_it_does_not_see_through_a_wall():
    log = haunted(red(HERE), BYSTANDER, wall(25, 5, 26, 45), at=east(10)).end_turn()
    assert not log.all(ev.CreatureTurned)


def test_dogs_pass_over_nearer_figures_for_the_straggler():
    pair = red((40, 19)), red((43, 19))
    battle = haunted(*pair, red((40, 39)), BYSTANDER, at=(40, 25))
    assert battle.end_turn([*GRAZES, *RED_FIRST]).one(ev.Fought).target == "red.3"


def test_it_keeps_its_quarry_though_another_is_nearer():
    battle = haunted(red(HERE), blue(east(18)), creature="wasp", at=east(10))
    battle[BEAST].quarry = "red.1"
    assert battle.end_turn([*GRAZES, *RED_FIRST]).one(ev.Fought).target == "red.1"


def test_the_wasp_passes_over_a_nearer_figure_for_a_bearer():
    things = red(HERE), blue(east(18)), disc((60, 8), hot=True, cache=True)
    battle = haunted(*things, creature="wasp", at=east(10))
    apply(battle.state, ev.CacheTaken("red.1", "cache_1", 0))
    assert battle.end_turn([*GRAZES, *RED_FIRST]).one(ev.Fought).target == "red.1"


@pytest.mark.parametrize(("gap_cm", "shots"), [(17, 1), (19, 0)])
def test_the_sentry_shoots_once_within_18_cm_and_never_moves(gap_cm, shots):
    battle = haunted(red(HERE), BYSTANDER, creature="sentry", at=east(gap_cm))
    log = battle.end_turn([*MISS * 2 * shots, *RED_FIRST])
    assert (len(log.all(ev.Shot)), log.all(ev.Moved)) == (shots, [])


def test_mites_give_up_a_quarry_beyond_their_leash_and_go_home():
    battle = haunted(red(HERE), BYSTANDER, creature="swarm", at=(45, 25))
    battle[BEAST].at, battle[BEAST].quarry = (32, 25), "red.1"
    battle.end_turn()
    assert battle[BEAST].quarry is None
    assert math.dist(battle[BEAST].at, (45, 25)) < 5


def test_a_creature_turns_no_disc_and_takes_no_dose():
    battle = haunted(red(HERE), BYSTANDER, disc((32, 25), hot=True), at=east(15))
    log = battle.end_turn([*GRAZES, *RED_FIRST])
    assert log.all(ev.Moved)
    assert not log.all(ev.DiscTurned | ev.Irradiated)


def test_whom_a_creature_fells_scores_for_the_other_gang():
    fallen = red(HERE, status="down", felled_by=WILDS)
    state = haunted(fallen, red((5, 5)), BYSTANDER, at=(50, 25)).state
    assert [score(state, gang).felled for gang in ("red", "blue")] == [0, 5]


def test_the_last_gang_standing_wins_though_creatures_stand():
    battle = haunted(red(HERE), blue((60, 20), status="dead"), at=(70, 40))
    ended = battle.end_turn(dice=()).one(ev.BattleEnded)
    assert (ended.winner, ended.scores) == ("red", {"red": 15, "blue": 0})


@pytest.mark.parametrize(
    ("creature", "cm", "hears"),
    [("wasp", 34, True), ("wasp", 36, False), ("dogs", 52, True), ("dogs", 53, False)],
)
def test_a_shot_carries_35_cm_times_the_creatures_ears(creature, cm, hears):
    battle = haunted(red(HERE, "pistol"), NEAR, creature=creature, at=(20 + cm, 25))
    noise = shoot(battle).one(ev.NoiseMade)
    assert (noise.heard_by, noise.alarm) == ((BEAST,) * hears, 1)


def test_a_creature_that_has_a_quarry_heeds_no_noise():
    battle = haunted(red(HERE, "pistol"), NEAR, at=(50, 25))
    battle[BEAST].quarry = "blue.1"
    assert not shoot(battle).one(ev.NoiseMade).heard_by


def test_it_makes_for_the_noise_and_takes_whomever_it_then_sees():
    battle = haunted(red(HERE, "pistol"), blue((30, 30)), at=(65, 25))
    shoot(battle)
    battle.end_turn()
    assert (battle[BEAST].at[0] < 45, battle[BEAST].quarry) == (True, "blue.1")


def test_a_search_is_heard_but_a_fight_and_a_quiet_gun_are_not():
    bow = {"name": "bow", "cost": 1, "dice": 1, "damage": "2D6", "short_cm": 20, "long_cm": 40}
    rules = {"guns.bow": bow | {"quiet": True}}
    archer = haunted(red(HERE, "bow"), NEAR, at=(45, 40), rules=rules)
    fighter = haunted(red(HERE, "knife"), blue(east(0)), at=(45, 40))
    searcher = haunted(red(HERE), BYSTANDER, place(HERE), at=(45, 25))
    assert not shoot(archer, "bow").all(ev.NoiseMade)
    assert not fighter.do(Fight("red.1", "blue.1"), GRAZES).all(ev.NoiseMade)
    assert searcher.do(Search("red.1", "place_1"), [1]).one(ev.NoiseMade).carries_cm == 20


def test_a_table_with_no_creatures_has_no_noise_and_no_alarm():
    battle = table(red(HERE, "pistol"), NEAR)
    assert not shoot(battle).all(ev.NoiseMade)
    assert not battle.end_turn().all(ev.AlarmRose)


def test_a_wave_is_marked_at_the_burrow_nearest_the_last_noise_and_comes_a_turn_later():
    battle = haunted(red(HERE, "pistol"), NEAR, wave={"alarm": 3})
    for burrow in (75, 45), (60, 5):
        apply(battle.state, ev.BurrowMarked(burrow))
    shoot(battle)
    log = battle.end_turn()
    assert (battle.state.alarm, log.one(ev.ArrivalsMarked).places) == (3, ((60, 5),) * 3)
    assert not battle.state.members(WILDS)
    come = battle.end_turn().all(ev.FigureDeployed)
    assert [math.dist(each.at, (60, 5)) < 6 for each in come] == [True] * 3


def test_without_the_noise_that_wave_is_not_yet_due():
    battle = haunted(red(HERE), NEAR, wave={"alarm": 3})
    apply(battle.state, ev.BurrowMarked((60, 5)))
    assert not battle.end_turn().all(ev.ArrivalsMarked)


@pytest.mark.parametrize("face_up", [False, True])
def test_mites_wait_for_a_known_hotspot_and_so_give_none_away(face_up):
    things = red(HERE), BYSTANDER, disc((50, 10), hot=True, face_up=face_up)
    log = haunted(*things, creature="swarm", wave={"alarm": 0}).end_turn()
    assert [marked.places[0] for marked in log.all(ev.ArrivalsMarked)] == [(50, 10)] * face_up
