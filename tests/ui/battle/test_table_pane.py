"""Waypoints, errands, warnings, undo, hotkeys, the tape and the overlays, by mouse and keys."""

import pygame
import pytest
import shapely
from msgspec.structs import replace

from sim.battle import commands as cmd
from sim.battle.engine import Battle
from sim.battle.rules.set_up import deployment_spots
from sim.battle.setup import HUMAN
from sim.ui.dialogs.confirm import ConfirmScene
from sim.ui.orders.background_work import finished
from sim.ui.orders.overlay_samples import OverlaySampler
from sim.ui.toolkit.keys import Key
from tests.kit import barricade, blue, disc, gap, place, position, red, wall
from tests.kit.yard import yard_setup
from tests.ui.window import Window

ME, FRIEND, ENEMY = "red.1", "red.2", "blue.1"
HERE, NEAR = (20, 25), (30, 25)
OTHER_DISC = disc((60, 10), hot=False)


def window_on(*things, **options):
    return Window(position(*things, blue((70, 45)), seed=1, **options))


def release(window, key):
    window.frame(pygame.Event(pygame.KEYUP, key=key))


def rest(window):
    for _ in range(1000):
        window.frame()
        if not window.scene.pane.busy:
            return
    raise AssertionError("the table never came to rest")


def kinds(window):
    return [type(command) for command in window.commands]


def near(*points):
    return tuple(pytest.approx(point, abs=0.1) for point in points)


def test_shift_adds_waypoints_and_a_right_click_or_escape_removes_the_last():
    window = window_on(red(HERE))
    window.press(pygame.K_LSHIFT)
    window.click((20, 32), (26, 32), (26, 38), (32, 38))
    release(window, pygame.K_LSHIFT)
    window.click(NEAR, button=pygame.BUTTON_RIGHT)
    window.press(pygame.K_ESCAPE)
    assert window.commands == []
    window.click((26, 26))
    assert window.commands[0].path == near(HERE, (20, 32), (26, 32), (26, 26))


def test_a_waypoint_needs_no_keyboard_and_can_be_shot_from():
    window = window_on(red(HERE, "pistol"), blue(NEAR))
    window.click("waypoint", (20, 32), NEAR)
    assert kinds(window) == [cmd.Move, cmd.Shoot]
    assert window.commands[0].path == near(HERE, (20, 32))


def test_a_right_drag_pans_and_does_not_cancel():
    window = window_on(red(HERE, "pistol"), blue(NEAR))
    window.click("shoot")
    press = {"pos": (600, 300), "button": pygame.BUTTON_RIGHT}
    window.frame(pygame.Event(pygame.MOUSEBUTTONDOWN, press))
    window.drag((40, 0))
    window.frame(pygame.Event(pygame.MOUSEBUTTONUP, press))
    assert window.scene.commander.intent.tool == "shoot"


def with_detector():
    return window_on(red(HERE, "radiation_detector"), disc((40, 25), hot=True), OTHER_DISC)


def test_a_face_down_disc_is_walked_up_to_and_scanned():
    window = with_detector()
    # 20 cm, less two radii and the detector's 5 cm, is 2 AP; and the scan is 2.
    assert window.preview((40, 25)).cost_ap == 4
    window.click((40, 25))
    assert (kinds(window), window.battle[ME].allowance) == ([cmd.Move, cmd.Scan], 6)


@pytest.mark.parametrize("by_key", [True, False])
def test_a_disc_can_still_be_walked_on_to(by_key):
    window = with_detector()
    if by_key:
        window.press(pygame.K_LALT)
    else:
        window.click("exact")
    window.click((40, 25))
    assert (kinds(window), window.battle[ME].allowance) == ([cmd.Move], 5)


@pytest.mark.parametrize(
    ("me", "friend", "deeds"),
    [
        (red(HERE, roles=["medic"]), red(NEAR, status="down"), [cmd.FirstAid]),
        (red(HERE, "anti_rad"), red(NEAR, allowance=4), [cmd.UseAntiRad]),
        (red(HERE, roles=["tech"]), red(NEAR, "pistol", faults={"pistol": "broken"}), [cmd.Repair]),
        (red(HERE), red(NEAR, acted=True), []),
    ],
)
def test_a_friend_is_walked_up_to_and_helped(me, friend, deeds):
    window = window_on(me, friend)
    shown = window.preview(NEAR)
    window.click(NEAR)
    assert kinds(window) == [cmd.Move, *deeds]
    assert window.battle[ME].ap == 6 - shown.cost_ap


@pytest.mark.parametrize("face_up", [True, False])
def test_a_walk_that_could_kill_asks_first(face_up):
    hot = disc(NEAR, hot=True, face_up=face_up)
    window = window_on(red(HERE, allowance=1), red((5, 5)), hot, OTHER_DISC)
    caution = window.preview(NEAR).caution
    assert caution.question == f"Radiation {'will' if face_up else 'could'} kill Red 1"
    window.click(NEAR, "no")
    assert window.commands == []
    window.click(NEAR, "yes")
    assert window.battle[ME].status == "dead"


@pytest.mark.parametrize("me", [red(HERE, allowance=2), red(HERE, "nbc_suit", allowance=1)])
def test_a_dose_that_cannot_kill_asks_nothing(me):
    window = window_on(me, disc(NEAR, hot=True, face_up=True), OTHER_DISC)
    window.click(NEAR)
    assert (kinds(window), window.battle[ME].status) == ([cmd.Move], "standing")


def test_a_leap_into_a_fatal_dose_asks_first():
    hot = disc((35, 25), hot=True, face_up=True)
    window = window_on(red((24.7, 25), allowance=1), gap(26, 0, 28, 50), hot, OTHER_DISC)
    window.click("leap", (29.5, 25))
    assert (type(window.scene), window.commands) == (ConfirmScene, [])


@pytest.mark.parametrize(("turn", "asks"), [(1, True), (7, False)])
def test_ending_where_the_next_dose_kills_asks_first(turn, asks):
    me = red(HERE, allowance=1, exposed_to=("disc_1",))
    window = window_on(me, disc(HERE, hot=True, face_up=True), OTHER_DISC, turn=turn)
    window.press(pygame.K_SPACE)
    assert kinds(window) == ([] if asks else [cmd.EndActivation])


@pytest.mark.parametrize(
    ("ap", "warn", "asks"), [(3, True, True), (2, True, False), (3, False, False)]
)
def test_ending_with_a_shot_unspent_asks_first(ap, warn, asks):
    window = window_on(red(HERE, "pistol", ap=ap), blue(NEAR))
    window.app.stage.settings = replace(window.app.stage.settings, warn_of_unspent_shot=warn)
    window.click("end")
    assert isinstance(window.scene, ConfirmScene) == asks
    window.click(*["yes"] * asks)
    assert kinds(window) == [cmd.EndActivation]


def test_an_activation_with_nothing_left_says_so_and_waits_if_automatic_steps_are_off():
    window = window_on(red(HERE, ap=1))
    window.app.stage.change_settings(automatic_steps=False)
    assert not window.scene.commander.offers.spent
    window.click((40, 25))
    window.settle()
    assert (window.scene.commander.offers.spent, window.state.active) == (True, ME)


def test_undo_selects_the_figure_that_acted_even_while_the_reply_is_shown():
    window = window_on(red(HERE), red(NEAR))
    assert not window.enabled("undo")
    window.click(NEAR, "end")
    window.settle()
    window.click((60, 45))
    assert not window.scene.session.caught_up
    window.click("undo")
    assert window.scene.commander.selected == ENEMY
    window.press(pygame.K_z)
    assert (window.scene.commander.selected, window.commands) == (FRIEND, [])


def test_undo_says_why_a_roll_stands():
    window = window_on(red(HERE), place(NEAR))
    window.click(NEAR)
    window.settle()
    window.press(pygame.K_z)
    assert (window.enabled("undo"), kinds(window)) == (False, [cmd.Move, cmd.Search])
    assert "die was rolled" in window.controls["undo"].tip


def test_a_deployment_can_be_undone():
    window = Window(Battle.start(yard_setup(1, [HUMAN, HUMAN]), 1))
    while window.state.phase == "hiding":
        window.click("delegate")
        window.settle()
    gang = window.state.decider
    last = window.state.reserves(gang)[-1]
    window.click(f"roster:{last}", deployment_spots(window.state, gang, last)[0].tolist())
    window.settle()
    window.click("undo")
    assert (window.state.figures, window.scene.commander.selected) == ({}, last)


def busy_table():
    me, discs = red(HERE, "pistol", "radiation_detector"), (disc((20, 15), hot=True), OTHER_DISC)
    return window_on(me, blue(NEAR), place((17.2, 25)), barricade(15, 30, 25, 31), *discs)


def test_hotkeys_take_up_tools_and_tips_name_them():
    window = busy_table()
    for key in (Key.SHOOT, Key.FIGHT, Key.LEAP, Key.CLIMB, Key.MOVE):
        window.press(key.codes[0])
        assert window.scene.commander.intent.tool == key.name.lower()
        assert f"Key: {key.cap}." in window.controls[key.name.lower()].tip
    window.press(pygame.K_a)
    window.click(NEAR)
    assert window.commands == [cmd.Shoot(ME, ENEMY, "pistol", aim=True)]


@pytest.mark.parametrize(
    ("key", "kind"),
    [(Key.OVERWATCH, cmd.Overwatch), (Key.SEARCH, cmd.Search), (Key.SCAN, cmd.Scan)],
)
def test_hotkeys_give_orders(key, kind):
    window = busy_table()
    window.press(key.codes[0])
    assert kinds(window) == [kind]


def test_every_action_has_a_tip_in_full_sentences():
    window = window_on(red(HERE))
    window.click("more")
    commander = window.scene.commander
    for offer in (*commander.offers.bar, *commander.menu.offers):
        tip = window.controls[offer.key].tip
        assert tip.endswith(".") and len(tip.split()) > 7


def test_keys_zoom_and_pan():
    window = window_on(red(HERE))
    camera, pane = window.scene.board.camera, window.scene.pane
    whole = camera.px_per_cm
    for key in (pygame.K_PLUS, pygame.K_PLUS, pygame.K_PLUS, pygame.K_MINUS):
        window.press(key)
    assert camera.px_per_cm == pytest.approx(2 * whole)
    rest(window)
    places = [camera.to_px(HERE)[0]]
    for step in (lambda: window.press(pygame.K_LEFT), window.frame):
        step()
        assert pane.busy and camera.to_px(HERE)[0] > places[-1]
        places.append(camera.to_px(HERE)[0])
    release(window, pygame.K_LEFT)
    assert (pane.busy, camera.to_px(HERE)[0]) == (False, places[-1])
    window.press(pygame.K_0)
    assert camera.px_per_cm == whole


@pytest.mark.parametrize(
    ("at", "length_cm"), [((30.5, 25), 7.5), ((20, 42), 13.75), ((20, 10), 12.25), ((10, 25), 8.75)]
)
def test_the_tape_measures_from_edge_to_edge(at, length_cm):
    window = window_on(red(HERE), blue(NEAR), disc((20, 45), hot=True), place((20, 10)))
    window.click("overlay:tape", (20.5, 25))
    window.hover(at)
    assert window.scene.pane.measurement.length_cm == pytest.approx(length_cm, abs=0.06)
    window.press(pygame.K_ESCAPE)
    assert (window.scene.pane.measurement, window.commands) == (None, [])


def test_the_overlays_follow_the_rules():
    gunners = blue((50, 25), "pistol", overwatch="pistol"), blue((50, 45), "pistol")
    battle = position(red(HERE), *gunners, wall(56, 15, 58, 35), barricade(30, 0, 31, 20))
    state, sampler = battle.state, OverlaySampler(battle.state)
    shooters = state.enemies(battle[ME])
    patches = finished(sampler.sight(state, battle[ENEMY]))
    patches |= finished(sampler.threat(state, shooters, battle[ME]))
    patches |= finished(sampler.cover(state, shooters, 1.25))

    def ground(*at):
        return {name for name, shape in patches.items() if shapely.contains_xy(shape, *at)}

    assert ground(2, 5) == set()
    assert ground(10, 25) == {"after_a_walk"}
    assert ground(42, 25) == {"watched"}
    assert ground(28, 38) == {"many_guns"}
    assert ground(27, 12) == {"one_gun", "light"}
    assert ground(60, 22) == {"unseen", "after_a_walk"}


@pytest.mark.parametrize("key", [Key.SIGHT, Key.THREAT, Key.COVER])
def test_an_overlay_is_switched_by_its_key_and_its_button(key):
    things = wall(40, 30, 42, 40), barricade(30, 0, 31, 20)
    window = window_on(red(HERE, ap=0), blue((50, 25), "pistol"), *things)
    x, y = window.scene.board.camera.to_px((47, 40) if key is Key.SIGHT else (27, 12))

    def pixels():
        rest(window)
        return pygame.image.tobytes(window.surface.subsurface(x - 8, y - 8, 16, 16), "RGB")

    window.press(key.codes[0])
    shown = pixels()
    window.click(f"overlay:{key.name.lower()}")
    assert (pixels() != shown, window.scene.pane.overlays.shown) == (True, set())


def test_a_demo_has_overlays_and_keeps_the_space_bar():
    window = Window(Battle.start(yard_setup(1, ["random", "random"]), 1))
    pane = window.scene.pane
    window.press(pygame.K_1)
    assert pane.overlays.shown == {"sight"}
    assert not pane.handle(pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE))
