"""Provide the base of the dialogs that save something under what is typed."""

from abc import abstractmethod

import pygame

from sim.ui.shell.stage import Dialog, Stage
from sim.ui.toolkit.keyboard import ENTER, pressed
from sim.ui.toolkit.text_field import LONGEST_NAME, TextField


class TextDialog(Dialog):
    def __init__(self, stage: Stage, text: str, longest: int = LONGEST_NAME) -> None:
        super().__init__(stage)
        self._field = TextField(text, longest)

    def handle(self, event: pygame.Event) -> None:
        if pressed(event) in ENTER:
            self._save()
        else:
            self._field.handle(event)
            super().handle(event)

    @abstractmethod
    def _save(self) -> None: ...
