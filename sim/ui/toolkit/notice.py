"""Show a few words at the top of the window, which go away by themselves."""

from pygame import FRect

from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas

_WIDTH = 560
# Below the bar that says whose move it is.
_TOP = 44
_GLANCE_S = 2.0
_LETTERS_PER_S = 18


class Notice:
    def __init__(self) -> None:
        #: Empty while there is nothing to say.
        self.text = ""
        self._colour = theme.ACCENT
        self._left_s = 0.0

    def say(self, text: str) -> None:
        self.text, self._colour = text, theme.ACCENT
        self._left_s = _GLANCE_S + len(text) / _LETTERS_PER_S

    def warn(self, text: str) -> None:
        self.say(text)
        self._colour = theme.DANGER

    def update(self, dt_s: float) -> None:
        self._left_s -= dt_s
        if self._left_s <= 0:
            self.text = ""

    def draw(self, canvas: Canvas) -> None:
        if lines := canvas.wrap(self.text, theme.BODY, _WIDTH):
            width = max(canvas.width(line, theme.BODY) for line in lines)
            box = FRect(0, 0, width + 32, len(lines) * theme.BODY.line + 16)
            box.midtop = canvas.box.centerx, _TOP
            canvas.panel(box, theme.BACKGROUND, self._colour)
            canvas.lines(lines, (box.left + 16, box.top + 8), theme.BODY, theme.TEXT)
