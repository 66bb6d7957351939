"""Hotkeys with modifiers, and on other layouts. The events are those that SDL gives."""

import pygame
import pytest

from sim.ui.toolkit.keys import Key, key_of
from tests.kit import blue, position, red
from tests.ui.map_editor.editor_window import Editor
from tests.ui.window import Window

SHIFT, CTRL, ALT, CMD = pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_LALT, pygame.KMOD_LGUI
ALTGR = pygame.KMOD_RALT
CYRILLIC = dict(zip("QWERTYUIOPASDFGHJKLZXCVBNM", "йцукенгшщзфывапролдячсмить", strict=True))


def press(place, label, mod=0, types=None):
    """The key in the `place` of a US keyboard, which the layout gives that `label`."""
    scancode = getattr(pygame, f"KSCAN_{place}")
    typed = label if types is None else types
    return pygame.Event(pygame.KEYDOWN, key=ord(label), scancode=scancode, mod=mod, unicode=typed)


@pytest.mark.parametrize("mod", [CTRL, CMD, ALT, CTRL | ALT])
def test_a_hotkey_with_a_modifier_is_not_that_hotkey(mod):
    presses = {
        code: pygame.Event(pygame.KEYDOWN, key=code, mod=mod) for k in Key for code in k.codes
    }
    acting = {code: key for code, event in presses.items() if (key := key_of(event))}
    assert acting == ({pygame.K_z: Key.UNDO, pygame.K_s: Key.SAVE} if mod in (CTRL, CMD) else {})


def test_the_locks_are_no_modifiers():
    assert key_of(press("S", "s", pygame.KMOD_CAPS | pygame.KMOD_NUM, "S")) is Key.SHOOT


LAYOUTS = {
    "US Alt+dot": (press("PERIOD", ".", ALT), None),
    "German Z": (press("Y", "z"), Key.UNDO),
    "German Y": (press("Z", "y"), None),
    "German +": (press("RIGHTBRACKET", "+"), Key.ZOOM_IN),
    "German -": (press("SLASH", "-"), Key.ZOOM_OUT),
    "German ?": (press("MINUS", "ß", SHIFT, "?"), Key.HELP),
    "German [": (press("8", "8", ALTGR, "["), Key.SLOWER),
    "German ] on Windows": (press("9", "9", CTRL | ALTGR, "]"), Key.FASTER),
    "German [ on a Mac": (press("5", "5", ALT, "["), Key.SLOWER),
    "German euro": (press("E", "e", ALTGR, "€"), None),
    "French A": (press("Q", "a"), Key.AIM),
    "French M": (press("SEMICOLON", "m"), Key.MOVE),
    "French 1": (press("1", "&"), Key.SIGHT),
    "French 0": (press("0", "à"), Key.WHOLE_TABLE),
    "French -": (press("6", "6", types="-"), Key.ZOOM_OUT),
    "French dot": (press("COMMA", ";", SHIFT, "."), Key.STEP),
    "French comma": (press("M", ","), Key.COMMAND_BACK),
    "French ]": (press("MINUS", ")", ALTGR, "]"), Key.FASTER),
    "Russian ]": (press("RIGHTBRACKET", "ъ"), Key.FASTER),
    "Russian dot": (press("SLASH", "."), Key.STEP),
    "Russian comma": (press("SLASH", ".", SHIFT, ","), Key.COMMAND_BACK),
}


@pytest.mark.parametrize(("event", "key"), LAYOUTS.values(), ids=LAYOUTS)
def test_a_hotkey_is_what_the_layout_types(event, key):
    assert key_of(event) is key


def russian(place, mod=0):
    return press(place, CYRILLIC[place], mod)


def test_a_russian_keyboard_has_each_letter_in_its_us_place():
    lettered = [key for key in Key if key.cap in CYRILLIC]
    assert Key.SHOOT in lettered
    assert [key_of(russian(key.cap)) for key in lettered] == lettered


def test_alt_tab_selects_nobody():
    window = Window(position(red((20, 25)), red((20, 35)), blue((70, 25))))
    before = window.scene.commander.selected
    window.frame(pygame.Event(pygame.KEYDOWN, key=pygame.K_TAB, mod=ALT))
    assert window.scene.commander.selected == before
    window.press(pygame.K_TAB)
    assert window.scene.commander.selected != before


def test_the_editor_takes_a_russian_keyboard_and_heeds_modifiers():
    editor = Editor()
    before = editor.map
    editor.frame(russian("W"), press("G", "g", ALT), press("B", "b", CMD))
    assert editor.scene.tools.tool == "wall"
    editor.stroke((40, 40), (50, 50))
    assert editor.map != before
    editor.frame(russian("Z", CTRL))
    assert editor.map == before


def test_the_builder_takes_a_russian_keyboard():
    window = Window()
    window.click("gang builder", "gang_name")
    before = window.scene.doc.gang.name
    window.type("Rust")
    window.frame(russian("A", CTRL))
    window.type("Rats")
    assert window.scene.doc.gang.name == "Rats"
    window.frame(russian("Z", CTRL))
    assert window.scene.doc.gang.name == before
