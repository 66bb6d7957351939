"""Random clicks, keys and resizes on every screen and in every phase."""

from random import Random

import pygame
import pytest

from sim.battle.engine import Battle
from sim.storage.log import read_battle
from sim.ui.battle.result import ResultScene
from sim.ui.battle.scene import BattleScene
from sim.ui.menu.scene import MenuScene
from sim.ui.toolkit.keys import Key
from tests.kit.yard import yard_setup
from tests.samples import SAMPLE
from tests.ui.window import Window

KEYS = [*(key.codes[0] for key in Key), pygame.K_LSHIFT, pygame.K_LALT, pygame.K_BACKSPACE]
SIZES = [(1280, 720), (1280, 720), (1000, 900), (1500, 400), (333, 222), (40, 30)]
# These end the run, or would leave the screen under test too soon.
SHUNNED = ("quit", "leave")


def the_end():
    window = Window(Battle.start(yard_setup(1, ("random", "random")), 1))
    while isinstance(window.scene, BattleScene):
        window.scene.update(600)
    return window


def from_the_menu(*clicks):
    window = Window()
    window.click(*clicks)
    return window


def asking_for_help():
    window = Window(read_battle(SAMPLE))
    window.press(pygame.K_w)
    window.click("ask_hint")
    return window


STARTS = {
    "menu": from_the_menu,
    "set-up": lambda: from_the_menu("play"),
    "rules": lambda: from_the_menu("rules"),
    "tutorial": lambda: from_the_menu("tutorial"),
    "hiding and deployment": lambda: Window(Battle.start(yard_setup(2, ("human", "random")), 2)),
    "action": lambda: Window(read_battle(SAMPLE)),
    "hint and why": asking_for_help,
    "demo": lambda: Window(Battle.start(yard_setup(3, ("random", "random")), 3)),
    "result": the_end,
}


def meddle(window, random):
    """One frame of input, with no regard to what is on offer."""
    width, height = window.surface.get_size()
    keys = [key for key in window.controls if key not in SHUNNED]
    at = random.randrange(width), random.randrange(height)
    if keys and random.random() < 0.55:
        at = window.app.canvas.px(window.controls[random.choice(keys)].box).center
    held = (0, 0, random.random() < 0.1)
    events = [pygame.Event(pygame.MOUSEMOTION, pos=at, rel=(9, -7), buttons=held)]
    roll = random.random()
    if roll < 0.62:
        press = {"pos": at, "button": random.choice([1, 1, 1, 1, 1, 1, 2, 3])}
        events.append(pygame.Event(pygame.MOUSEBUTTONDOWN, press))
        events += [pygame.Event(pygame.MOUSEBUTTONUP, press)] * (random.random() < 0.9)
    elif roll < 0.88:
        key = {"key": random.choice(KEYS), "mod": 0}
        events += [pygame.Event(pygame.KEYDOWN, key), pygame.Event(pygame.TEXTINPUT, text="é/")]
        events += [pygame.Event(pygame.KEYUP, key)] * (random.random() < 0.9)
    elif roll < 0.96:
        events.append(pygame.Event(pygame.MOUSEWHEEL, x=0, y=random.choice([-3, -1, 1])))
    else:
        window.surface = pygame.display.set_mode(random.choice(SIZES))
    shunned = [window.controls[key].box for key in SHUNNED if key in window.controls]
    if not any(box.collidepoint(window.app.canvas.point(at)) for box in shunned):
        window.frame(*events, dt_s=random.choice([0.016, 0.3, 20]))


#: Tables are painted in the background from these starts.
PAINTED = "menu", "action"


def find_the_menu(window):
    """With Escape, and the pause menu's way out."""
    window.resize((1280, 720))
    for _ in range(12):
        if isinstance(window.scene, MenuScene):
            return
        if "leave" in window.controls and not isinstance(window.scene, BattleScene):
            window.click("leave")
        else:
            window.press(pygame.K_ESCAPE)
    raise AssertionError(f"trapped in {window.scene}")


def monkey(start, seed, frames):
    window, random = STARTS[start](), Random(seed)
    for _ in range(frames):
        meddle(window, random)
    find_the_menu(window)
    return window


@pytest.mark.parametrize(
    "start", [pytest.param(s, marks=[pytest.mark.painter] * (s in PAINTED)) for s in STARTS]
)
def test_nothing_crashes_and_there_is_always_a_way_out(start):
    window = monkey(start, seed=1, frames=120)
    if window.enabled("continue"):
        window.click("continue")
        window.settle()
        # If the person had nobody left to order, the AI has played it to the end.
        assert isinstance(window.scene, ResultScene) or window.scene.session.awaits_person
