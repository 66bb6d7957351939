"""Every command can be given with the mouse."""

from typing import get_args

import pygame
import pytest

from sim.battle import commands as cmd
from sim.battle.events import PrizePlaced
from sim.ui.dialogs.confirm import ConfirmScene
from tests.kit import barricade, blue, disc, gap, place, platform, position, red
from tests.ui.window import Window

ME, FRIEND, ENEMY = "red.1", "red.2", "blue.1"
HERE, BESIDE, NEAR = (20, 25), (22.6, 25), (30, 25)
FAR_ENEMY = blue((70, 45))


def window_on(*things):
    return Window(position(*things, FAR_ENEMY, seed=1))


def animated(window):
    """Draw each beat of what has been played, and give the window's own copy of the state."""
    session = window.scene.session
    while not session.caught_up:
        window.frame(dt_s=0.25)
    return session.state


def case(things, clicks, command):
    return pytest.param(things, clicks, command, id=" ".join(map(str, clicks)))


def faulty(fault, **fields):
    return red(HERE, "pistol", faults={"pistol": fault}, **fields)


ARMED = [red(HERE, "pistol", "submachine_gun"), blue(NEAR)]
DOWN_FRIEND = [red(HERE, roles=["medic"]), red(BESIDE, "knife", status="down")]
AT_HOME = [red((5, 25)), red((7.6, 25), status="down")]
EXACT = [
    case(ARMED, [NEAR], cmd.Shoot(ME, ENEMY, "submachine_gun")),
    case(ARMED, ["shoot", "aim", NEAR], cmd.Shoot(ME, ENEMY, "submachine_gun", aim=True)),
    case(ARMED, ["shoot", "gun", "gun:pistol", NEAR], cmd.Shoot(ME, ENEMY, "pistol")),
    case(ARMED, ["shoot", "dice", "dice:2", NEAR], cmd.Shoot(ME, ENEMY, "submachine_gun", dice=2)),
    case(ARMED, ["overwatch", "overwatch:pistol"], cmd.Overwatch(ME, "pistol")),
    case([red(HERE, "pistol"), blue(BESIDE)], [BESIDE], cmd.Fight(ME, ENEMY)),
    case(
        [red(HERE, "axe", "knife"), blue(NEAR)],
        ["fight", "weapon", "weapon:knife", NEAR],
        cmd.Fight(ME, ENEMY, "knife"),
    ),
    case([red(HERE), blue(BESIDE, status="down")], ["more", "finish"], cmd.Finish(ME, ENEMY)),
    case([red(HERE), blue((25, 25), "axe", status="dead")], [(25, 25)], cmd.LootBody(ME, ENEMY)),
    case([faulty("jammed")], ["now:clear_jam"], cmd.ClearJam(ME, "pistol")),
    case([faulty("empty")], ["more", "reload"], cmd.Reload(ME, "pistol")),
    case([faulty("broken", roles=["tech"])], ["more", "repair"], cmd.Repair(ME, "pistol")),
    case(DOWN_FRIEND, ["more", "first_aid"], cmd.FirstAid(ME, FRIEND)),
    case(
        DOWN_FRIEND, ["more", "pass_item", f"pass_item:knife:{ME}"], cmd.PassItem(ME, "knife", ME)
    ),
    case(
        [red(HERE, "axe"), red(BESIDE)],
        ["now:pass_item", f"pass_item:axe:{FRIEND}"],
        cmd.PassItem(ME, "axe", FRIEND),
    ),
    case([red(HERE), place(NEAR)], [NEAR], cmd.Search(ME, "place_1")),
    case([red(HERE), place(BESIDE)], ["search"], cmd.Search(ME, "place_1")),
    case([red(HERE, "nbc_suit", worn=None)], ["more", "put_on"], cmd.PutOn(ME, "nbc_suit")),
    case(
        [red(HERE, "radiation_detector"), disc(NEAR, hot=True), disc((60, 10), hot=False)],
        ["scan"],
        cmd.Scan(ME, "disc_1"),
    ),
    case([red(HERE, "anti_rad", allowance=5)], ["more", "use_anti_rad"], cmd.UseAntiRad(ME, ME)),
    case(AT_HOME, ["more", "leave", "leave:None"], cmd.Leave(ME)),
    case(AT_HOME, ["more", "leave", f"leave:{FRIEND}"], cmd.Leave(ME, FRIEND)),
    case([red(HERE)], ["more", "withdraw", "yes"], cmd.Withdraw()),
    case(
        [red(HERE), PrizePlaced("prize_1", BESIDE, False)], ["now:seize"], cmd.Seize(ME, "prize_1")
    ),
    case(
        [red(HERE), disc(HERE, hot=False, face_up=True, cache=True)],
        ["now:dig"],
        cmd.Dig(ME, "cache_1"),
    ),
    case([red(HERE)], ["end"], cmd.EndActivation(ME)),
]
# These end wherever the pointer is, which is only known to a pixel, or at a landing near it.
AIMED = [
    case([red(HERE)], [NEAR], cmd.Move(ME, (NEAR,))),
    case(DOWN_FRIEND, ["more", "drag", (12, 25)], cmd.Move(ME, ((12, 25),), FRIEND)),
    case([red(HERE, "frag_grenade")], ["more", "throw", NEAR], cmd.Throw(ME, NEAR, "frag_grenade")),
    case([red(HERE), gap(26, 0, 28, 50)], ["leap", (33, 25)], cmd.Leap(ME, (29.3, 25))),
    case([red(HERE), barricade(27, 0, 28, 50)], ["climb", (27, 25)], cmd.Climb(ME, (29.3, 25))),
    case([red(HERE), platform(28, 22, 38, 28)], [NEAR], cmd.Climb(ME, (29.3, 25))),
    case([red(NEAR), platform(28, 22, 38, 28)], [HERE], cmd.Climb(ME, (26.7, 25))),
]


@pytest.mark.parametrize(("things", "clicks", "command"), EXACT)
def test_a_command_is_given_by_clicking(things, clicks, command):
    window = window_on(*things)
    window.click(*clicks)
    assert window.commands[-1] == command
    assert animated(window) == window.battle.state


@pytest.mark.parametrize(("things", "clicks", "command"), AIMED)
def test_a_command_is_given_by_pointing(things, clicks, command):
    window = window_on(*things)
    window.click(*clicks)
    given = window.commands[-1]
    assert type(given) is type(command)
    if isinstance(command, cmd.Move):
        assert (given.path[-1], given.drag) == (
            pytest.approx(command.path[-1], abs=0.1),
            command.drag,
        )
    else:
        assert given.to == pytest.approx(command.to, abs=2.6)
    assert animated(window) == window.battle.state


def test_the_cases_above_cover_every_command_after_the_set_up():
    covered = {type(each.values[-1]) for each in (*EXACT, *AIMED)}
    assert set(get_args(cmd.Command)) - covered == {cmd.AddHidingPlace, cmd.Deploy}


def test_selecting_commits_nothing_and_the_first_action_does():
    window = window_on(red(HERE), red(NEAR))
    window.click(NEAR, f"roster:{ME}")
    window.press(pygame.K_TAB)
    assert (window.scene.commander.selected, window.commands) == (FRIEND, [])
    window.click((40, 25))
    window.settle()
    window.click(f"roster:{ME}")
    assert window.state.active == window.scene.commander.selected == FRIEND


def test_withdrawing_can_be_thought_better_of():
    window = window_on(red(HERE))
    window.click("more", "withdraw")
    assert isinstance(window.scene, ConfirmScene)
    window.click("no")
    assert window.commands == []


def test_a_right_click_puts_down_the_tool():
    window = window_on(*ARMED)
    window.click("shoot", "aim")
    window.click(NEAR, button=pygame.BUTTON_RIGHT)
    assert (window.scene.commander.intent.tool, window.commands) == ("move", [])


@pytest.mark.parametrize(
    ("figure", "key", "why"),
    [
        (red(HERE), "shoot", "no gun"),
        (faulty("jammed"), "shoot", "jammed"),
        (red(HERE, "pistol", ap=2), "shoot", "not enough AP"),
        (red(HERE), "scan", "no detector"),
        (red(HERE), "leap", "nothing near"),
        (red(HERE, ap=0), "move", "not enough AP"),
    ],
)
def test_an_unavailable_action_says_why(figure, key, why):
    window = window_on(figure, blue(NEAR), disc((50, 10), hot=True), disc((65, 10), hot=False))
    assert not window.enabled(key)
    assert why in window.controls[key].tip


@pytest.mark.parametrize("hot", [True, False])
def test_a_walk_over_a_disc_goes_on_to_its_action_unless_the_disc_is_hot(hot):
    window = window_on(red(HERE), place(NEAR), disc(NEAR, hot=hot), disc((60, 10), hot=not hot))
    assert [type(c) for c in window.preview(NEAR).commands] == [cmd.Move, cmd.Search]
    window.click(NEAR)
    assert [type(c) for c in window.commands] == [cmd.Move] + [cmd.Move, cmd.Search] * (not hot)
