"""The editor in the real window, driven with the mouse and the keys."""

import pygame

from tests.ui.window import Window


class Editor(Window):
    def __init__(self, **options):
        super().__init__(**options)
        self.click("map editor")

    @property
    def map(self):
        return self.scene.doc.map

    @property
    def findings(self):
        self.scene.checker.follow(self.map, wait=True)
        self.frame()
        return [(each.title, each.detail) for each in self.scene.checker.findings]

    def stroke(self, start, end, *, let_go=True):
        """Drag with the left button, between spots given in centimetres."""
        down = pygame.Event(pygame.MOUSEBUTTONDOWN, pos=self._px(start), button=1)
        self.frame(self._motion(start), down)
        up = pygame.Event(pygame.MOUSEBUTTONUP, pos=self._px(end), button=1)
        self.frame(self._motion(end), *[up] * let_go)

    def command(self, letter, mod=0):
        self.frame(pygame.Event(pygame.KEYDOWN, key=ord(letter), mod=pygame.KMOD_LCTRL | mod))

    def fill(self, field, text):
        self.click(field)
        self.type(text)
        self.press(pygame.K_RETURN)

    def drop(self, path):
        self.frame(pygame.Event(pygame.DROPFILE, file=str(path)))

    def px(self, at):
        x, y = self.scene.table.camera.to_px(at)
        return round(x), round(y)

    def _px(self, where):
        return super()._px(where) if isinstance(where, str) else self.px(where)
