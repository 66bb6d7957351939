"""What hovering shows is what then happens."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from sim.battle import commands as cmd
from sim.battle.apply import apply
from sim.battle.dice import Fate
from sim.battle.draw import Pool
from sim.battle.engine import Battle
from sim.battle.events import HitRolled, Moved, Shot
from sim.battle.pipeline import check, cost_ap, resolve
from sim.battle.refusals import Refusal
from sim.battle.rules.contact import in_contact, nearest_free_spot, touches_place
from sim.battle.rules.kit import working_guns
from sim.battle.rules.radiation import discs_touched
from sim.content.library import installed
from sim.geometry.shapes import as_array, rounded
from sim.match import run
from sim.ui.orders.intent import Intent
from sim.ui.orders.odds import percent
from sim.ui.orders.preview import Preview
from sim.ui.orders.previewer import Previewer
from tests.battle.rules.test_odds import every_roll
from tests.kit import Log, barricade, blue, disc, gap, place, platform, position, red, rough, wall

ME = "red.1"
FAR_ENEMY = blue((75, 45))


def preview(battle, at, **intent):
    return Previewer(battle.state, battle[ME]).preview(Intent(**intent), at)


def test_the_path_and_its_cost_are_those_of_the_move():
    battle = position(red((20, 25)), FAR_ENEMY, wall(24, 20, 26, 30), rough(28, 10, 32, 40))
    shown = preview(battle, (34, 25))
    moved = battle.do(*shown.commands).one(Moved)
    assert len(shown.path) > 2
    assert (moved.path, moved.ap) == (shown.path, shown.cost_ap)


def test_a_walk_too_long_to_pay_for_goes_as_far_as_it_can():
    shown = preview(position(red((20, 25)), FAR_ENEMY), (70, 25))
    assert (shown.path[-1], shown.cost_ap, shown.label) == ((50, 25), 6, "30.0 cm")


def with_discs(*, first_hot):
    discs = disc((30, 25), hot=first_hot), disc((60, 10), hot=not first_hot)
    return position(red((20, 25)), FAR_ENEMY, *discs)


def test_a_path_goes_round_a_disc():
    battle = with_discs(first_hot=True)
    shown = preview(battle, (40, 25))
    assert (shown.path[-1], shown.warnings) == ((40, 25), ())
    assert not discs_touched(battle.state, battle[ME], shown.path)


def test_a_path_on_to_a_disc_warns_and_shows_where_it_will_stop():
    battle = with_discs(first_hot=True)
    shown = preview(battle, (30, 25))
    assert shown.warnings == (
        "Touches a disc: 50% hot",
        "If hot: -1 AP now and each turn, -2 more from shock",
        "If hot, unless it steps out: another dose next turn, -30 points",
    )
    assert battle.do(*shown.commands).one(Moved).path[-1] == shown.stop


@pytest.mark.parametrize("at", [(30, 25), (40, 25), (60, 10)])
def test_swapping_the_faces_of_discs_changes_no_preview(at):
    assert preview(with_discs(first_hot=True), at) == preview(with_discs(first_hot=False), at)


def test_a_path_warns_of_overwatch():
    battle = position(red((20, 25)), blue((50, 25), "pistol", overwatch="pistol"))
    assert preview(battle, (40, 25)).warnings == ("Draws fire from Blue 1",)


@pytest.mark.parametrize("status", ["standing", "dead"])
def test_a_walk_that_ends_near_a_figure_snaps_into_contact(status):
    battle = position(red((20, 25)), blue((30, 25), status=status), FAR_ENEMY)
    battle.do(*preview(battle, (30, 28.2)).commands)
    assert in_contact(battle.state, battle[ME], battle["blue.1"])


def test_a_walk_that_ends_near_a_crate_snaps_into_contact():
    battle = position(red((20, 25)), place((30, 25)), FAR_ENEMY)
    battle.do(*preview(battle, (26.5, 25)).commands)
    assert touches_place(battle.state, battle[ME], battle.state.places["place_1"])


def test_a_target_shows_its_odds_with_each_modifier_named():
    shooter = red((20, 25), "pistol", quality="veteran")
    battle = position(shooter, blue((32, 25)), barricade(29, 20, 30, 30))
    odds = preview(battle, (32, 25), tool="shoot", aim=True).odds
    assert dict(odds.rows) == {"Fight": "+1", "Short range": "+1", "Aim": "+1", "Light cover": "-1"}
    # 4 or more hits, and 2D6 make 7 or more 21 times in 36.
    assert (odds.summary[1], odds.chance[0], odds.risk) == ("50%", "29%", "11% fault")


def test_the_odds_of_a_fight_count_the_charge_that_is_yet_to_be_made():
    shown = preview(position(red((20, 25)), blue((30, 25))), (30, 25))
    assert (shown.cost_ap, shown.odds.rows) == (4, (("Charge", "+2"),))


def test_a_throw_warns_of_friends_in_the_blast():
    battle = position(red((20, 25), "frag_grenade"), red((32, 25)), FAR_ENEMY)
    shown = preview(battle, (34, 25), tool="throw", subject="frag_grenade")
    assert shown.warnings == ("Red 2 is in the blast",)


def test_a_walk_warns_that_it_ends_in_contact_with_an_enemy():
    shown = preview(position(red((20, 25)), blue((30, 25))), (27, 25))
    assert shown.warnings == ("Ends in contact with Blue 1",)


def test_pointing_at_a_down_friend_in_contact_says_why_nothing_can_be_done():
    battle = position(red((20, 25)), red((22.6, 25), status="down"), FAR_ENEMY)
    assert preview(battle, (22.6, 25)).refusal is Refusal.NOT_A_MEDIC


def test_a_target_shows_the_number_needed_and_the_wound_roll():
    target = blue((32, 25), "combat_armour")
    odds = preview(position(red((20, 25), "pistol"), target), (32, 25)).odds
    assert odds.summary == ("Each die hits on 5+", "33%")
    # 2D6 make 9 or more 10 times in 36, and 12 once.
    assert dict(odds.follow_up) == {
        "Wound roll against toughness 7": "2D6",
        "Armour": "-2",
        "Each wound roll fells on 9+": "28%",
        "Kills outright": "1%",
        "Pins without felling": "24%",
    }


def hit(figures, log):
    return any(roll.hit for roll in log.all(HitRolled))


def felled(figure_id):
    return lambda figures, log: not figures[figure_id].standing


@pytest.mark.parametrize("aim", [False, True])
def test_the_odds_of_a_shot_are_those_of_every_roll(aim):
    target = blue((32, 25), "primitive_armour")
    battle = position(red((20, 25), "auto_pistol"), target, barricade(29, 20, 30, 30))
    shown = preview(battle, (32, 25), aim=aim)
    chance, rows = every_roll(battle, *shown.commands), dict(shown.odds.follow_up)
    killed = chance(lambda figures, log: figures["blue.1"].status == "dead")
    fault = chance(lambda figures, log: figures[ME].items[0].fault)
    assert shown.odds.chance[0] == percent(float(chance(felled("blue.1"))))
    assert shown.odds.risk == f"{percent(float(fault))} fault"
    assert rows["Kills outright"] == percent(float(killed))
    assert rows["At least one die hits"] == percent(float(chance(hit)))


def test_the_odds_from_the_end_of_a_move_are_those_of_every_roll_after_it():
    enemies = blue((45, 25)), blue((30, 40)), blue((30, 5)), FAR_ENEMY
    terrain = barricade(42, 20, 43, 30, cover="heavy"), wall(20, 10, 40, 12)
    battle = position(red((20, 25), "auto_pistol"), *enemies, *terrain)
    shown = preview(battle, (29, 25))
    battle.do(*shown.commands)
    assert [shot.enemy for shot in shown.shots] == ["blue.1", "blue.2"]
    for shot in shown.shots:
        chance = every_roll(battle, cmd.Shoot(ME, shot.enemy, "auto_pistol"))
        assert (shot.hit, shot.fell) == pytest.approx((chance(hit), chance(felled(shot.enemy))))


def test_a_move_says_when_it_leaves_too_few_ap_to_shoot():
    battle = position(red((20, 25), "pistol"), blue((60, 25)))
    assert [shot.affordable for shot in preview(battle, (35, 25)).shots] == [True]
    shown = preview(battle, (38, 25))
    assert [shot.affordable for shot in shown.shots] == [False]
    assert "Leaves 2 AP: too few to shoot" in shown.notes


def test_the_odds_of_overwatch_are_those_of_every_roll():
    battle = position(red((20, 25)), blue((50, 25), "auto_pistol", overwatch="auto_pistol"))
    shown = preview(battle, (40, 25))
    (fire,), chance = shown.drawn_fire, every_roll(battle, *shown.commands)
    assert (fire.hit, fire.fell) == pytest.approx((chance(hit), chance(felled(ME))))


def test_a_repair_shows_its_odds():
    friend = red((30, 25), "pistol", faults={"pistol": "broken"})
    battle = position(red((20, 25), "deluxe_tool_kit", roles=["tech"]), friend, FAR_ENEMY)
    odds = preview(battle, (30, 25)).odds
    assert (odds.summary[1], odds.chance[0]) == ("3+", "67%")


def test_a_small_chance_is_not_shown_as_none():
    assert [percent(each) for each in (0, 0.004, 0.996, 1)] == ["0%", "<1%", ">99%", "100%"]


def test_a_hair_too_far_does_not_cost_an_ap():
    battle = position(red((20, 25)), FAR_ENEMY)
    snapped, exact = preview(battle, (30.5, 25)), preview(battle, (30.5, 25), exact=True)
    assert (snapped.path[-1], snapped.cost_ap) == ((30, 25), 2)
    assert (exact.path[-1], exact.cost_ap) == ((30.5, 25), 3)


def test_a_walk_that_ends_near_cover_snaps_into_it():
    battle = position(red((20, 25)), blue((50, 25), "pistol"), barricade(35, 20, 36, 30))
    # The barricade shelters a base whose edge is within 5 cm: its centre at 28.75 or more.
    assert preview(battle, (28.3, 25), exact=True).notes == ("No cover from Blue 1",)
    assert preview(battle, (28.3, 25)).notes == ("Light cover from Blue 1",)


@pytest.mark.parametrize("y", [21.3, 23.9, 26.2, 28.4])
def test_a_leap_lands_where_the_pointer_is(y):
    battle = position(red((20, 25)), FAR_ENEMY, gap(26, 0, 28, 50))
    shown = preview(battle, (29.4, y), tool="leap")
    battle.do(shown.commands[0])
    battle.do(shown.commands[1], dice=[6, 6])
    assert (battle[ME].at, battle[ME].ap) == ((29.4, y), 6 - shown.cost_ap)


def test_an_enemy_out_of_sight_offers_the_cheapest_step_that_gives_a_shot():
    battle = position(red((20, 25), "pistol"), blue((36, 25)), wall(23, 22, 24, 28))
    shown = preview(battle, (36, 25))
    step, shot = shown.commands
    battle.do(step)
    assert (shown.cost_ap, battle.refusal(shot)) == (1 + 3, None)
    assert shown.odds.chance == preview(battle, (36, 25)).odds.chance


def test_a_dragged_friend_stops_the_walk_where_it_touches_a_disc():
    # The body is the wider, so it touches a disc that whoever drags it passes clear of.
    body = red((16.7, 25), status="down", base_cm=4)
    discs = disc((25, 31.7), hot=False), disc((60, 10), hot=True)
    battle = position(red((20, 25)), body, FAR_ENEMY, *discs)
    shown = preview(battle, (34, 25), tool="drag", subject="red.2")
    assert battle.do(*shown.commands).all(Moved)[0].path[-1] == shown.stop


def scattered(map_name, rng):
    """Two gangs strewn over a shipped map: some on overwatch, and one down beside the first."""
    battle = Battle.start(Pool.load(2, map_name=map_name).setup(1, ["random"] * 2), 1)
    next(_ for _ in run(battle) if battle.state.phase == "action")
    state = battle.state
    first, second = state.members(state.decider)[:2]
    spots = as_array((rng.uniform(20, 100), rng.uniform(15, 75)) for _ in range(100))
    open_ground = spots[state.table.floor(first.radius).fits(spots)]
    for figure in state.figures.values():
        figure.at = first.at if figure is second else rounded(rng.choice(open_ground))
        figure.at, figure.level = nearest_free_spot(state, figure, None), None
        if figure.gang != first.gang and rng.random() < 0.4:
            figure.overwatch = next((gun.id for gun in working_guns(state, figure)), None)
    second.status = "down"
    return battle, first, second


def checked_hovers(map_name, rng):
    """Holds random previews to what then happens, and counts the kinds that came up."""
    battle, dragger, body = scattered(map_name, rng)
    state, seen = battle.state, Counter()
    for figure in [figure for figure in state.members(state.decider) if figure.ready]:
        previewer, (x, y) = Previewer(state, figure), figure.at
        intent = Intent("drag", body.id) if figure is dragger else Intent()
        for number in range(24):
            at = x + rng.uniform(-20, 20), y + rng.uniform(-20, 20)
            shown = previewer.preview(intent, at) if state.table.contains(at) else Preview()
            if not shown.allowed or not isinstance(move := shown.commands[0], cmd.Move):
                continue
            after, fate, log = state.copy(), Fate(number), Log()
            assert check(after, move) is None
            for event in resolve(after, fate, move):
                apply(after, event)
                log.append(event)
            moved, firers = log.all(Moved)[0], [shot.figure for shot in log.all(Shot)]
            seen.update(all=1, drag=bool(move.drag), via=bool(intent.routes), stop=bool(shown.stop))
            if shown.stop:
                assert (moved.path[-1], moved.ap) == (shown.stop, shown.stop_ap)
                assert moved.path[:-1] == shown.path[: len(moved.path) - 1]
            else:
                rest_ap = sum(cost_ap(after, command) for command in shown.commands[1:])
                assert (moved.path, moved.ap + rest_ap) == (shown.path, shown.cost_ap)
            if not shown.hop:
                assert firers[:1] == [fire.enemy for fire in shown.drawn_fire][:1]
            if len(shown.commands) == 1 and not firers:
                for shot in shown.shots:
                    there = Previewer(after, after.figures[figure.id])
                    real = there.shot(Intent(), after.figures[shot.enemy])
                    assert (real.allowed, real.odds.chance[0]) == (
                        shot.affordable,
                        percent(shot.fell),
                    )
                    seen.update(shots=1)
                if number > 10 and not intent.routes and shown.cost_ap < figure.ap:
                    intent = replace(intent, routes=(shown.path,))
    return seen


@pytest.mark.parametrize("map_name", installed("map"))
def test_random_hovers_on_a_shipped_map_show_what_then_happens(map_name):
    rng = Random(map_name)
    seen, kinds = checked_hovers(map_name, rng), ("drag", "via", "stop", "shots")
    assert seen["all"] > 60
    if not all(seen[kind] for kind in kinds):
        # On a cramped map, one scattering may leave nobody a shot.
        seen += checked_hovers(map_name, rng)
    assert min(seen[kind] for kind in kinds) > 0


@pytest.mark.parametrize("kit", [(), ("radiation_detector",)])
def test_swapping_faces_changes_nothing_that_a_dying_figure_is_shown(kit):
    def shown(first_hot):
        discs = disc((26.5, 25), hot=first_hot), disc((20, 38), hot=not first_hot)
        me = red((20, 25), "pistol", *kit, allowance=1)
        battle = position(me, blue((40, 30), "pistol"), *discs)
        previewer = Previewer(battle.state, battle[ME])
        return [previewer.preview(Intent(), (x, y)) for x in (18, 23, 27, 35) for y in (25, 31, 38)]

    assert shown(first_hot=True) == shown(first_hot=False)


def test_a_flier_is_shown_a_straight_way_over_a_wall_and_on_to_a_platform():
    things = wall(24, 0, 25, 50), platform(30, 20, 40, 30), blue((70, 45))
    battle = position(red((20, 25), kind="angel"), *things)
    shown = Previewer(battle.state, battle[ME]).preview(Intent(exact=True), (35, 25))
    assert (shown.path, shown.cost_ap) == (((20, 25), (35, 25)), 3)
    battle.do(*shown.commands)
    assert battle[ME].level == "platform_2"


def test_a_shot_at_several_wounds_shows_the_chance_to_wound_and_who_is_in_the_blast():
    crowd = blue((35, 25), kind="demon"), red((35, 29.5))
    battle = position(red((20, 25), kind="dragon"), *crowd)
    shown = Previewer(battle.state, battle[ME]).preview(Intent(), (35, 25))
    assert (shown.odds.chance[1], shown.odds.risk) == ("to wound", "never jams")
    assert shown.warnings == ("Red 2 is in the blast",)
