"""Several wounds, flying, natural guns, blasts, guns that never jam, and large bases."""

import pytest

from sim.battle import events as ev
from sim.battle.commands import Fight, Move, PassItem, Shoot
from sim.battle.refusals import Refusal
from sim.battle.rules import close_combat, shooting
from tests.battle.rules.book import BYSTANDER, HERE, east, south, table
from tests.kit import blue, disc, platform, red, rough, wall

SPIT = {"name": "spit", "dice": 1, "damage": "2D6", "short_cm": 15, "long_cm": 30}
KINDS = {
    "tough": {"wounds": 2},
    "winged": {"traits": ["flying"]},
    "spitting": {"gun": SPIT},
    "huge": {"base_cm": 5},
}
RULES = {
    "kinds": {key: {"name": key, "cost": 6, **fields} for key, fields in KINDS.items()},
    "guns.bow": SPIT | {"cost": 1, "dice": 2, "never_jams": True},
    "guns.flamer": SPIT | {"cost": 1, "blast_cm": 4},
    "shooting.large_target": 1,
}


def zoo(*things, **options):
    return table(*things, rules=RULES, **options)


def odds_of(battle, shot):
    figures, burst = battle.state.figures, shooting.burst_of(battle.state, shot)
    return shooting.shot_odds(battle.state, figures[shot.figure], figures[shot.target], burst)


def test_even_the_highest_roll_takes_one_wound_and_the_last_fells():
    battle = zoo(red(HERE, "pistol"), blue(east(10), kind="tough"))
    log = battle.do(Shoot("red.1", "blue.1", "pistol"), dice=[6, 6, 6])
    assert (log.one(ev.Wounded).wounds, battle["blue.1"].standing) == (1, True)
    battle.do(Shoot("red.1", "blue.1", "pistol"), dice=[6, 4, 3])
    assert battle["blue.1"].status == "down"


def test_the_odds_of_a_burst_against_two_wounds():
    battle = zoo(red(HERE, "bow"), blue(east(10), kind="tough"))
    odds = odds_of(battle, Shoot("red.1", "blue.1", "bow"))
    each = odds.hit * 21 / 36
    assert (odds.fell, odds.any_wound) == pytest.approx((each**2, 1 - (1 - each) ** 2))
    assert (odds.harm, odds.fault) == pytest.approx((each, 0))


def test_one_blow_cannot_fell_a_figure_with_two_wounds():
    battle = zoo(red(HERE, "axe"), blue(east(0), kind="tough"))
    sides = close_combat.fighters(battle.state, battle["red.1"], battle["blue.1"])
    odds = close_combat.fight_odds(battle.state, *sides)
    assert (odds.fell, odds.harm) == pytest.approx((0, odds.win * 30 / 36 / 2))
    assert battle.do(Fight("red.1", "blue.1"), dice=[6, 6, 1, 1, 3, 3]).all(ev.Wounded)


def test_a_natural_one_is_only_a_miss_for_a_gun_that_never_jams():
    battle = zoo(red(HERE, "bow"), blue(east(10)))
    log = battle.do(Shoot("red.1", "blue.1", "bow"), dice=[1, 1])
    assert (len(log.all(ev.HitRolled)), log.all(ev.WeaponProblem)) == (2, [])


def test_a_natural_gun_shoots_and_is_no_item():
    battle = zoo(red(HERE, kind="spitting"), red(south(0)), blue(east(10)))
    assert battle["red.1"].items == ()
    assert battle.refusal(PassItem("red.1", "red.1.gun", "red.2")) is Refusal.NO_SUCH_ITEM
    assert not battle.do(Shoot("red.1", "blue.1", "red.1.gun"), dice=[1]).all(ev.WeaponProblem)
    battle.do(Shoot("red.1", "blue.1", "red.1.gun"), dice=[6, 4, 3])
    assert battle["blue.1"].status == "down"


def test_a_blast_catches_friend_and_foe_but_not_the_firer_nor_anyone_behind_a_wall():
    near, hidden, far = blue((24, 29)), blue((24, 20.5)), blue((30, 25))
    crowd = blue((24, 25)), near, hidden, far, red((27.5, 28))
    battle = zoo(red(HERE, "flamer"), *crowd, wall(15, 22.2, 35, 22.8))
    log = battle.do(Shoot("red.1", "blue.1", "flamer"), dice=[6, 1, 1, 1, 2, 1, 3])
    assert [roll.figure for roll in log.all(ev.WoundRolled)] == ["blue.1", "blue.2", "red.2"]


@pytest.mark.parametrize(("kind", "bonus"), [("huge", 1), (None, None)])
def test_a_large_base_is_easier_to_hit(kind, bonus):
    battle = zoo(red(HERE, "pistol"), blue(east(10), kind=kind))
    assert (
        odds_of(battle, Shoot("red.1", "blue.1", "pistol")).modifiers.get("large_target") == bonus
    )


def test_a_flier_passes_over_everything_at_its_own_pace():
    in_the_way = wall(23, 0, 24, 50), rough(25, 0, 45, 50), disc((32, 25), hot=True), blue((39, 25))
    battle = zoo(red(HERE, kind="winged"), *in_the_way)
    log = battle.do(Move("red.1", ((45, 25),)))
    assert (log.one(ev.Moved).how, log.one(ev.Moved).ap) == ("fly", 5)
    assert not log.all(ev.DiscTurned)


def test_it_lands_on_a_platform_or_a_disc_but_not_on_a_wall():
    things = platform(28, 20, 36, 30), wall(23, 0, 26, 50), disc((44, 25), hot=True)
    battle = zoo(red(HERE, kind="winged"), *things, BYSTANDER)
    assert battle.refusal(Move("red.1", ((24.5, 25),))) is Refusal.NO_ROOM
    battle.do(Move("red.1", ((32, 25),)))
    assert battle["red.1"].level == "platform_1"
    assert battle.do(Move("red.1", ((42, 25),))).all(ev.Irradiated)
    assert battle["red.1"].level is None


@pytest.mark.parametrize(("watcher_at", "shots"), [((35, 42), 0), ((20, 35), 1), ((50, 35), 1)])
def test_it_draws_overwatch_only_where_it_takes_off_or_lands(watcher_at, shots):
    battle = zoo(red(HERE, kind="winged"), blue(watcher_at, "pistol", overwatch="pistol"))
    log = battle.do(Move("red.1", ((50, 25),)), dice=[2] * shots)
    assert (len(log.all(ev.Shot)), battle["red.1"].at) == (shots, (50, 25))


def test_a_hit_as_it_takes_off_never_leaves_it_owing_ap():
    watcher = blue((20, 35), "pistol", overwatch="pistol")
    battle = table(red(HERE, kind="winged"), watcher, rules=RULES | {"shooting.pin_ap": 2})
    battle.do(Move("red.1", ((50, 25),)), dice=[6, 1, 1])
    assert battle["red.1"].ap == 0


def test_it_cannot_drag():
    battle = zoo(red(HERE, kind="winged"), red(east(0), status="down"), BYSTANDER)
    assert battle.refusal(Move("red.1", ((15, 25),), "red.2")) is Refusal.FLIES
