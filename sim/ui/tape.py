"""Everything that the window has been given since it was last at a known point."""

from collections.abc import Sequence

import pygame

from sim.ai.bot import Decision
from sim.battle.view import View
from sim.storage.reports import Frame, Report
from sim.ui.thinker import BotFailed, Thinker

#: The only kinds of event that the game reads, and the only parts of them.
INPUTS = (
    pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT, pygame.QUIT,
    pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL,
    pygame.WINDOWLEAVE, pygame.WINDOWFOCUSLOST, pygame.DROPFILE,
)  # fmt: skip
_ATTRIBUTES = ("key", "mod", "text", "pos", "rel", "button", "buttons", "x", "y")


class Tape:
    """It stands between the game and its thinker, to note the frames that answers arrive in."""

    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker
        #: None until the game has a known point to begin from.
        self.report: Report | None = None
        self._resting = False

    def record(
        self, size_px: tuple[int, int], inputs: Sequence[pygame.Event], dt_s: float, *, idle: bool
    ) -> None:
        if self.report is None:
            return
        frames = self.report.frames
        resting = idle and not inputs
        if resting and self._resting and frames and frames[-1].size_px == size_px:
            # Or a game that was left running would fill the memory.
            frames[-1].dt_s += dt_s
        else:
            kept = [(e.type, {k: v for k, v in e.dict.items() if k in _ATTRIBUTES}) for e in inputs]
            frames.append(Frame(size_px, dt_s, kept))
        self._resting = resting

    def ask(self, bot: str, view: View) -> None:
        self._thinker.ask(bot, view)

    def answer(self) -> Decision | None:
        try:
            answer = self._thinker.answer()
        except BotFailed:
            self._note_answer()
            raise
        if answer:
            self._note_answer()
        return answer

    def _note_answer(self) -> None:
        if self.report and self.report.frames:
            self.report.frames[-1].answered = True
