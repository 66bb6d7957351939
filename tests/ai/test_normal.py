"""Small puzzles: what would a good player do here?"""

import math

import pytest

from sim.battle import events as ev
from sim.battle.rules.sight import Cover, cover_of
from tests.ai.puzzles import FAR_AWAY, LOOT_AT_COST, SPARE_DUMMY, activation, puzzle, turns
from tests.kit import barricade, blue, disc, place, platform, red, wall


def test_takes_cover_when_it_cannot_shoot_back():
    battle = puzzle(red((20, 25)), blue((65, 25), "assault_rifle"), wall(24, 8, 26, 18))
    activation(battle)
    assert cover_of(battle.state, battle["blue.1"], battle["red.1"]) == Cover.HIDDEN


def test_shoots_and_ducks_back():
    rifleman = blue((60, 25), "assault_rifle", quality="hero")
    sniper = red((20, 25), "laser_rifle", quality="veteran")
    battle = puzzle(sniper, rifleman, wall(22, 8, 24, 22), seed=None)
    with battle.fate.script([2]):
        assert not activation(battle).one(ev.HitRolled).hit
    assert battle["blue.1"].standing
    assert cover_of(battle.state, battle["blue.1"], battle["red.1"]) == Cover.HIDDEN


@pytest.mark.parametrize(("sheltered_y", "exposed_y"), [(15, 35), (35, 15)])
def test_picks_the_target_with_the_better_odds(sheltered_y, exposed_y):
    battle = puzzle(
        red((20, 25), "pistol", ap=3),
        blue((32, sheltered_y), "pistol"),
        blue((32, exposed_y), "pistol"),
        barricade(28, sheltered_y - 5, 29, sheltered_y + 5, cover="heavy"),
    )
    assert activation(battle).one(ev.Shot).target == "blue.2"


def test_scans_before_it_risks_a_disc():
    battle = puzzle(
        red((20, 25), "radiation_detector"),
        disc((32, 25), hot=False),
        disc((72, 8), hot=True),
        place((32, 25)),
        *FAR_AWAY,
    )
    log = turns(battle, 2)
    assert log.all(ev.Scanned)[0].disc == "disc_1"
    assert log.index(log.all(ev.Scanned)[0]) < log.index(log.one(ev.Searched))


def test_leaves_a_disc_for_the_friend_with_the_detector():
    battle = puzzle(
        red((24, 25)),
        red((5, 25), "radiation_detector", acted=True),
        disc((32, 25), hot=True),
        disc((50, 8), hot=False),
        place((32, 25)),
        place((24, 40)),
        *FAR_AWAY,
    )
    log = activation(battle)
    assert log.one(ev.Searched).place == "place_2"
    assert not log.all(ev.DiscTurned)


def test_walks_round_a_known_hotspot():
    hotspot = disc((30, 25), hot=True, face_up=True)
    log = turns(puzzle(red((20, 25)), hotspot, SPARE_DUMMY, place((44, 25)), *FAR_AWAY), 2)
    assert log.all(ev.Searched)
    assert not log.all(ev.Irradiated)


def test_walks_through_a_hotspot_in_a_sound_suit():
    hotspot = disc((30, 25), hot=True, face_up=True)
    battle = puzzle(red((22, 25), "hazmat_suit"), hotspot, SPARE_DUMMY, place((39, 25)), *FAR_AWAY)
    log = activation(battle)
    assert log.all(ev.RadiationResisted)
    assert log.all(ev.Searched)


def test_steps_out_of_a_hotspot():
    hotspot = disc((30, 25), hot=True, face_up=True)
    battle = puzzle(red((30, 25), exposed_to=("disc_1",)), hotspot, SPARE_DUMMY, *FAR_AWAY)
    activation(battle)
    assert math.dist(battle["red.1"].at, (30, 25)) >= 5 + 1.25


def test_will_not_die_of_a_dose_for_a_stash():
    hotspot = disc((30, 25), hot=True, face_up=True)
    battle = puzzle(red((23, 25), allowance=1), hotspot, SPARE_DUMMY, place((30, 25)), *FAR_AWAY)
    turns(battle, 3)
    assert battle["red.1"].standing


def test_climbs_for_a_crate_on_a_platform_and_comes_down_for_the_next():
    crates = place((36, 25)), place((60, 25))
    log = turns(puzzle(red((25, 25)), platform(30, 19, 42, 31), *crates, *FAR_AWAY), 5)
    assert {search.place for search in log.all(ev.Searched)} == {"place_1", "place_2"}


def test_loots_a_body_and_shoots_with_what_it_took():
    battle = puzzle(
        red((20, 25), "pistol"),
        blue((24, 25), "assault_rifle", status="dead"),
        blue((70, 25)),
        # With nothing left for the enemy to find, walking off with the rifle would win.
        *(place((76, y)) for y in (4, 46)),
        rules={"scavenging.ruined_on": 0},
    )
    log = turns(battle, 2)
    assert log.all(ev.BodyLooted)
    assert {shot.weapon for shot in log.all(ev.Shot)} == {"assault_rifle"}


def test_hands_a_spare_gun_to_an_unarmed_friend():
    battle = puzzle(red((20, 25), "assault_rifle", "shotgun"), red((28, 25), acted=True), *FAR_AWAY)
    activation(battle)
    assert (battle.kit("red.1"), battle.kit("red.2")) == (["assault_rifle"], ["shotgun"])


def test_puts_on_armour_that_it_found():
    battle = puzzle(red((20, 25), "combat_armour", worn=None), *FAR_AWAY)
    assert activation(battle).one(ev.ArmourDonned).item == "combat_armour"


@pytest.mark.parametrize(("fault", "cure"), [("jammed", ev.JamCleared), ("empty", ev.Reloaded)])
def test_gets_its_gun_working_and_fires_it(fault, cure):
    log = activation(puzzle(red((20, 25), "shotgun", faults={"shotgun": fault}), blue((35, 25))))
    assert log.index(log.all(cure)[0]) < log.index(log.all(ev.Shot)[0])


def test_a_tech_walks_over_to_repair_a_friends_gun():
    friend = red((28, 25), "assault_rifle", faults={"assault_rifle": "broken"}, acted=True)
    battle = puzzle(red((20, 25), "pistol", roles=["tech"]), friend, *FAR_AWAY)
    assert activation(battle).all(ev.RepairRolled)


def _a_friend_down_in_a_hotspot(**options):
    return puzzle(
        red((18, 25), "anti_rad"),
        red((25, 25), allowance=1, status="down"),
        disc((30, 25), hot=True, face_up=True),
        SPARE_DUMMY,
        *FAR_AWAY,
        **options,
    )


def test_doses_a_friend_who_would_die_at_the_next_turn_and_is_too_heavy_to_move():
    battle = _a_friend_down_in_a_hotspot(rules={"movement.drag_factor": 10})
    assert activation(battle).one(ev.AntiRadUsed).target == "red.2"


def test_drags_a_friend_out_of_a_hotspot():
    activation(battle := _a_friend_down_in_a_hotspot())
    assert math.dist(battle["red.2"].at, (30, 25)) >= 5 + 1.25


def test_drags_a_friend_off_the_table_when_the_gang_goes():
    finds = "assault_rifle", "laser_rifle", "submachine_gun"
    broken = {"found": finds, "faults": dict.fromkeys(finds, "broken")}
    friend = red((8, 25), quality="veteran", status="down")
    enemies = [blue((70, y), "assault_rifle") for y in (20, 30)]
    battle = puzzle(red((5, 25), *finds, **broken), friend, *enemies, rules=LOOT_AT_COST)
    turns(battle, 1)
    assert battle["red.2"].status == "gone"


def test_withdraws_a_gang_that_is_ahead_outgunned_and_two_turns_from_home():
    finds = "assault_rifle", "laser_rifle", "submachine_gun"
    broken = {"found": finds, "faults": dict.fromkeys(finds, "broken")}
    gang = red((42, 20), *finds, **broken), red((42, 30))
    enemies = [blue((115, y), "assault_rifle", quality="hero") for y in (10, 25, 40)]
    battle = puzzle(*gang, *enemies, size=(120, 50), rules=LOOT_AT_COST)
    assert turns(battle, 2).all(ev.GangWithdrew) and battle.result.winner == "red"


def test_takes_its_own_anti_rad():
    battle = puzzle(red((20, 25), "anti_rad", allowance=5), *FAR_AWAY)
    assert activation(battle).one(ev.AntiRadUsed).allowance == 6


def test_a_medic_patches_up_a_friend():
    battle = puzzle(red((20, 25), roles=["medic"]), red((30, 25), status="down"), *FAR_AWAY)
    assert activation(battle).all(ev.AbilityChecked)[0].target == "red.2"


def test_charges_with_an_axe():
    battle = puzzle(red((20, 25), "axe", quality="veteran"), blue((35, 25), "pistol"))
    assert activation(battle).all(ev.FightRolled)[0].modifiers["charge"] == 2


def test_does_not_pace_when_there_is_nothing_to_do():
    assert not turns(puzzle(red((20, 25), "pistol"), *FAR_AWAY), 4).all(ev.Moved)
