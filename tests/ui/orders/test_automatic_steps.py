"""What is done without a click, and what stops it."""

import pygame
import pytest
from msgspec.structs import replace

from sim.ai.bot import Decision
from sim.battle import commands as cmd
from sim.battle.engine import Battle
from tests.kit import blue, disc, place, position, red
from tests.ui.window import Window

ME, FRIEND = "red.1", "red.2"
WIDE = {"size": (160, 60)}
FAR_ENEMY = blue((155, 55))


class Enemy:
    """It gives the commands that it is told to, and then only ends activations."""

    def __init__(self, *commands):
        self._commands = list(commands)

    def ask(self, _, view):
        self._view = view

    def answer(self):
        figure = next(f for f in self._view.state.members(self._view.gang) if f.ready)
        return Decision(self._commands.pop(0) if self._commands else cmd.EndActivation(figure.id))


def playing(*things, enemy=(), automatic=True):
    battle = position(*things, **WIDE, seed=1)
    person, other = battle.state.setup.sides
    battle.state.setup = replace(
        battle.state.setup, sides=(person, replace(other, player="normal"))
    )
    solo = Battle(battle.state, battle.fate)
    solo.events = battle.events
    window = Window(solo, size=(640, 360), bot_runner=Enemy(*enemy))
    window.app.stage.change_settings(automatic_steps=automatic)
    window.scene.board.camera.show_all()
    window.frame()
    return window


def order(window, *wheres):
    window.click(*wheres)
    window.settle()


@pytest.mark.parametrize(
    ("x", "automatic", "ends"),
    [(39, True, True), (34, True, True), (24, True, False), (39, False, False)],
)
def test_an_activation_ends_itself_when_too_few_ap_are_left_to_do_anything(x, automatic, ends):
    window = playing(red((10, 30)), red((10, 50)), FAR_ENEMY, automatic=automatic)
    order(window, (x, 30))
    assert (cmd.EndActivation(ME) in window.commands) == ends
    assert window.scene.commander.selected == (FRIEND if ends else ME)


def test_undo_takes_the_end_back_with_the_walk():
    window = playing(red((10, 30)), red((10, 50)), FAR_ENEMY)
    order(window, (39, 30))
    order(window, "undo")
    assert window.commands == []


def test_a_figure_that_can_still_step_off_a_disc_is_not_ended():
    discs = disc((38, 30), hot=True, face_up=True), disc((90, 10), hot=False)
    window = playing(red((10, 30), "nbc_suit"), FAR_ENEMY, *discs)
    order(window, (34, 30))
    assert window.state.active == ME


@pytest.mark.parametrize(("automatic", "searched"), [(True, True), (False, False)])
def test_an_order_goes_on_in_later_turns(automatic, searched):
    window = playing(red((10, 30)), place((82, 30)), FAR_ENEMY, automatic=automatic)
    order(window, (82, 30))
    if not automatic:
        order(window, "end")
    assert window.state.places["place_1"].searched == searched
    assert window.scene.commander.orders == {}


def test_an_order_stops_when_an_enemy_comes_near():
    walk = cmd.Move("blue.1", ((62, 30),))
    window = playing(red((10, 30)), blue((90, 30), "pistol"), enemy=[walk])
    window.click((75, 30))
    while not window.scene.session.awaits_person:
        window.frame(dt_s=0.5)
    assert window.state.turn == 2 and window.state.figures[ME].ap == 6
    assert window.app.stage.notice.text == "Red 1 waits for your order: an enemy is near."


def test_figures_go_together_but_for_one_with_an_enemy_near():
    gang = red((10, 20)), red((10, 30)), red((10, 40)), red((120, 50))
    window = playing(*gang, blue((150, 55), "pistol"))
    window.press(pygame.K_v)
    assert window.scene.commander.intent.together == {"red.2", "red.3"}
    order(window, (25, 28))
    # The one in danger is the player's to play first.
    assert window.scene.commander.selected == "red.4"
    order(window, "end")
    assert window.state.turn == 2
    assert all(
        window.state.figures[f"red.{n}"].at[0] == pytest.approx(25, abs=1) for n in (1, 2, 3)
    )


@pytest.mark.parametrize(("hurried", "waits"), [(True, False), (False, True)])
def test_the_enemys_quiet_walks_are_not_waited_for(hurried, waits):
    walk = cmd.Move("blue.1", ((130, 55),))
    window = playing(red((10, 30)), red((10, 50)), FAR_ENEMY, enemy=[walk])
    window.app.stage.change_settings(hurry_walks=hurried)
    window.click("end")
    for _ in range(8):
        window.frame(dt_s=0.1)
    assert window.scene.session.awaits_person != waits


@pytest.mark.parametrize("by", ["tab", "roster", "turn"])
def test_the_camera_goes_to_the_figure_that_is_offered(by):
    window = playing(red((10, 10)), red((150, 10)), blue((80, 55)))
    camera = window.scene.board.camera
    window.wheel((10, 10), 3)
    assert not camera.viewport.collidepoint(camera.to_px((150, 10)))
    if by == "tab":
        window.press(pygame.K_TAB)
    else:
        order(window, "end" if by == "turn" else f"roster:{FRIEND}")
    for _ in range(3):
        window.frame(dt_s=1)
    assert camera.viewport.collidepoint(camera.to_px((150, 10)))
