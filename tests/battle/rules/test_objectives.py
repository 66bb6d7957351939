import math

import pytest
from msgspec.structs import replace

import sim
from sim.battle import commands as cmd
from sim.battle import events as ev
from sim.battle.apply import apply
from sim.battle.refusals import Refusal
from sim.content.layout import home_zone
from sim.content.library import shipped
from sim.content.scenarios import Grounds, Lock, Prizes, Scenario, Scoring
from tests.kit import blue, gold, position, red

HOLD = Scenario(name="Hold", grounds=Grounds(radius_cm=5, points=4, from_turn=2))
LOCK = Lock(ap=3, points=5)
PRIZES = Prizes(lock=LOCK, cm_per_ap=3, home_points=40, carried_points=15)
DASH = Scenario(name="Dash", prizes=PRIZES)
RAID = Scenario(name="Raid", defender_cm=20, prizes=replace(PRIZES, kept_points=8))
SEIZE = cmd.Seize("red.1", "prize_1")


def holding(*figures, turn=2):
    battle = position(*figures, scenario=HOLD, turn=turn)
    apply(battle.state, ev.GroundMarked("ground_1", (40, 25), 5))
    return battle


def with_prizes(*figures, at=((20, 25),), scenario=DASH, locked=True, **options):
    battle = position(*figures, scenario=scenario, **options)
    for number, where in enumerate(at, 1):
        apply(battle.state, ev.PrizePlaced(f"prize_{number}", where, locked))
    return battle


def won(battle, gang):
    return sim.score(battle.state, gang).objectives


@pytest.mark.parametrize(
    ("reds", "blues", "points"),
    [
        ([(33.75, 25)], [(70, 25)], (4, 0)),
        ([(33.7, 25)], [(70, 25)], (0, 0)),
        ([(37, 25)], [(43, 25)], (0, 0)),
        ([(37, 25)], [(43, 22), (43, 28)], (0, 4)),
    ],
)
def test_ground_goes_to_the_gang_with_most_figures_touching_it(reds, blues, points):
    battle = holding(*map(red, reds), *map(blue, blues))
    battle.end_turn()
    assert (won(battle, "red"), won(battle, "blue")) == points


def test_ground_scores_from_its_first_turn_and_adds_up():
    battle, totals = holding(red((40, 25)), blue((70, 25)), turn=1), []
    for _ in range(3):
        battle.end_turn()
        totals.append(won(battle, "red"))
    assert totals == [0, 4, 8]


def test_a_panicked_figure_holds_nothing():
    battle = holding(red((37, 25)), blue((43, 25)), turn=8)
    apply(battle.state, ev.Panicked("blue.1"))
    battle.end_turn(dice=[])
    assert (won(battle, "red"), won(battle, "blue")) == (4, 0)


def test_the_last_gang_standing_holds_the_ground_for_the_turns_left():
    battle = holding(red((20, 25)), blue((70, 25), status="dead"), turn=4)
    battle.end_turn(dice=[])
    assert battle.result.breakdown["red"].objectives == 3 * 4


@pytest.mark.parametrize(
    ("dice", "carrying", "points"), [([4, 4], None, 0), ([4, 5], "prize_1", 20)]
)
def test_a_locked_prize_takes_an_ability_check(dice, carrying, points):
    battle = with_prizes(red((17, 25)), blue((70, 25)))
    log = battle.do(SEIZE, dice=dice)
    assert (battle["red.1"].prize, battle["red.1"].ap, won(battle, "red")) == (carrying, 3, points)
    assert sum(getattr(event, "ap", 0) for event in log) == 3


def test_the_lock_and_radiation_modify_the_check():
    hard = replace(DASH, prizes=replace(PRIZES, lock=replace(LOCK, modifier=-2)))
    battle = with_prizes(
        red((17, 25), quality="veteran", irradiated=True), blue((70, 25)), scenario=hard
    )
    check = battle.do(SEIZE, dice=[5, 5]).one(ev.AbilityChecked)
    assert (check.modifiers, check.passed) == ({"quality": 1, "lock": -2, "radiation": -1}, False)


def test_who_may_not_seize():
    battle = with_prizes(
        red((17, 25)), blue((70, 25)), at=[(20, 25), (17, 28), (30, 25)], locked=False
    )
    assert battle.refusal(cmd.Seize("red.1", "prize_3")) == Refusal.NOT_IN_CONTACT
    battle.do(SEIZE)
    assert battle.refusal(SEIZE) == Refusal.NO_SUCH_TARGET
    assert battle.refusal(cmd.Seize("red.1", "prize_2")) == Refusal.HANDS_FULL
    defender = with_prizes(red((17, 25)), blue((70, 25)), scenario=RAID)
    assert defender.refusal(SEIZE) == Refusal.DEFENDING


def test_a_carrier_is_slow_and_leaving_wins_the_prize_and_ends_the_battle():
    battle = with_prizes(red((17, 25)), red((30, 40)), blue((70, 25)), locked=False)
    battle.do(SEIZE)
    battle.do(cmd.Move("red.1", ((17, 25), (8, 25))))
    assert battle["red.1"].ap == 6 - 1 - 3
    battle.do(cmd.Leave("red.1"))
    battle.end_turn(dice=[])
    assert (battle.result.turns, battle.result.scores) == (1, {"red": 40, "blue": 0})


def test_a_felled_carrier_drops_the_prize_unlocked_where_it_fell():
    battle = with_prizes(red((17, 25)), red((5, 45)), red((5, 5)), blue((27, 25), "pistol"))
    battle["red.1"].roles = ()
    battle.do(SEIZE, dice=[6, 6])
    battle.do(cmd.EndActivation("red.1"))
    battle.do(cmd.Shoot("blue.1", "red.1", "pistol"), dice=[6, 4, 3])
    prize = battle.state.prizes["prize_1"]
    assert (prize.at, prize.carrier, prize.locked, won(battle, "red")) == ((17, 25), None, False, 5)
    assert battle.cost(cmd.Seize("blue.1", "prize_1")) == 1


def test_defenders_score_what_is_left_lying():
    places = [(20, 25), (20, 40)]
    battle = with_prizes(red((5, 5)), blue((23, 25)), at=places, scenario=RAID, first="blue")
    assert won(battle, "red") == 16
    battle.do(cmd.Seize("blue.1", "prize_1"), dice=[6, 6])
    assert (won(battle, "red"), won(battle, "blue")) == (8, 20)


@pytest.mark.parametrize(("fallen", "points"), [("red", (0, 45)), ("blue", (8, 0))])
def test_the_last_gang_standing_has_the_prizes(fallen, points):
    status = {gang: "dead" if gang == fallen else "standing" for gang in ("red", "blue")}
    figures = red((5, 5), status=status["red"]), blue((70, 25), status=status["blue"])
    battle = with_prizes(*figures, scenario=RAID, first="blue" if fallen == "red" else "red")
    battle.end_turn(dice=[])
    assert (won(battle, "red"), won(battle, "blue")) == points


def test_a_scenario_weighs_loot_and_felling():
    scenario = Scenario(name="Bounty", scoring=Scoring(0.5, 2, 10))
    victim = blue((70, 25), status="dead", roles=("leader",), felled_by="red")
    battle = position(red((20, 25)), victim, gold((40, 45)), scenario=scenario)
    apply(battle.state, ev.LootFound("red.1", (5, 5), "pistol", 1, ("found",)))
    score = sim.score(battle.state, "red")
    assert (score.loot, score.felled) == (2, 10 + 10)


def started(scenario, map_id, seed=1):
    rules, scenario = sim.load_ruleset(), sim.load_scenario(scenario)
    gangs = [sim.load_gang("tin_saints")] * scenario.gangs[0]
    setup = sim.make_setup(rules, sim.load_map(map_id), scenario, gangs, ["normal"] * len(gangs))
    return sim.Battle.start(setup, seed)


@pytest.mark.parametrize("map_id", shipped("map"))
def test_objectives_are_sited_fairly_on_every_map(map_id):
    state = started("hold_ground", map_id).state
    homes = [home_zone(state.setup.map, zone).centroid.coords[0] for zone in (0, 1)]
    sites = [ground.at for ground in state.grounds.values()]
    first, second = (sum(math.dist(home, at) for at in sites) for home in homes)
    assert len(sites) == 3
    assert first == pytest.approx(second, rel=0.15)
    for prize in started("raid", map_id).state.prizes.values():
        assert math.dist(prize.at, homes[0]) < math.dist(prize.at, homes[1])
        assert state.table.floor(1.25).fits_at(prize.at)


def test_extra_discs_lie_round_the_prize_and_half_are_hot():
    battle = started("hot_prize", "motorway_nine")
    while battle.state.phase == "hiding":
        battle.play(sim.set_up_choices(sim.View.of(battle))[0])
    rolled = next(event for event in battle.events if isinstance(event, ev.HotspotsRolled))
    discs, prize = battle.state.discs.values(), battle.state.prizes["prize_1"]
    assert (len(discs), len(battle.fate.hotspots)) == (2 * rolled.roll + 2, rolled.roll + 1)
    assert max(math.dist(disc.at, prize.at) for disc in discs) <= 1.5 * 32


def test_a_scenario_refuses_the_wrong_number_of_gangs():
    content = sim.load_ruleset(), sim.load_map("reactor_yard"), sim.load_scenario("free_for_all")
    with pytest.raises(sim.ContentError, match=r"not for 2 gangs\. Field 3 to 4"):
        sim.make_setup(*content, [sim.load_gang("ash_dogs")] * 2, ["normal"] * 2)
