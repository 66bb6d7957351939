"""Key repeat, paste and input methods."""

import pygame

from sim.ui.toolkit import text_rendering
from tests.ui.window import Window


def test_keys_repeat_only_while_typing_and_a_paste_is_one_line_that_fits():
    window = Window()
    window.click("gang builder", "gang_name")
    assert pygame.key.get_repeat() > (0, 0)
    pygame.scrap.put_text("Rust\r\n\tRats\x07 " + "s" * 100)
    window.frame(pygame.Event(pygame.KEYDOWN, key=pygame.K_v, mod=pygame.KMOD_LCTRL))
    assert window.scene.doc.gang.name == "Rust Rats " + "s" * 50
    window.press(pygame.K_RETURN)
    assert pygame.key.get_repeat() == (0, 0)


def naming(text):
    window = Window()
    window.click("gang builder", "gang_name")
    window.type(text)
    return window


def compose(window, text):
    window.frame(pygame.Event(pygame.TEXTEDITING, text=text, start=len(text), length=0))


def test_a_composition_is_drawn_at_the_caret_and_is_no_text_until_it_is_chosen(monkeypatch):
    window, drawn, rendered = naming("Vt"), [], text_rendering.rendered
    monkeypatch.setattr(
        text_rendering,
        "rendered",
        lambda text, *style: drawn.append(text) or rendered(text, *style),
    )
    window.press(pygame.K_LEFT)
    compose(window, "iê")
    assert "Viêt" in drawn
    assert window.scene.doc.gang.name == "Vt"
    drawn.clear()
    window.type("iệ")
    assert window.scene.doc.gang.name == "Việt"
    assert "Việt" in drawn


def test_while_an_input_method_composes_the_keys_are_its_own():
    window = naming("Rats")
    compose(window, "ka")
    for key in (pygame.K_BACKSPACE, pygame.K_RETURN, pygame.K_ESCAPE):
        window.press(key)
    assert window.app.canvas.typing
    assert window.scene.doc.gang.name == "Rats"
    compose(window, "")
    window.press(pygame.K_BACKSPACE)
    assert window.scene.doc.gang.name == "Rat"


def test_a_letter_typed_with_altgr_is_no_command():
    window = naming("D")
    altgr_on_windows = pygame.KMOD_LCTRL | pygame.KMOD_RALT
    window.frame(pygame.Event(pygame.KEYDOWN, key=pygame.K_a, mod=altgr_on_windows))
    window.type("ą")
    assert window.scene.doc.gang.name == "Dą"
