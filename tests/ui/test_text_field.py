"""Key repeat and paste."""

import pygame

from tests.ui.window import Window


def test_keys_repeat_only_while_typing_and_a_paste_is_one_line_that_fits():
    window = Window()
    window.click("gang builder", "gang_name")
    assert pygame.key.get_repeat() > (0, 0)
    pygame.scrap.put_text("Rust\r\n\tRats\x07 " + "s" * 100)
    window.frame(pygame.Event(pygame.KEYDOWN, key=pygame.K_v, mod=pygame.KMOD_LCTRL))
    assert window.scene.work.gang.name == "Rust Rats " + "s" * 50
    window.press(pygame.K_RETURN)
    assert pygame.key.get_repeat() == (0, 0)
