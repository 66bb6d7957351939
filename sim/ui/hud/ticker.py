"""The commentary's line under the table."""

from pygame import FRect

from sim.battle.events import ActivationEnded, Event
from sim.battle.state import State
from sim.narration.commentary import Commentator, Remark, Weight
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.colours import Rgb, mix

# For how long, in the battle's time, a remark keeps a lesser one waiting.
_HOLD_S = {Weight.REASON: 0.0, Weight.DEED: 1.3, Weight.HIGHLIGHT: 2.6}
_FONT = theme.Font(14.5)


class Ticker:
    def __init__(self, state: State) -> None:
        self._commentator = Commentator(state)
        #: The one on show.
        self.remark = self._commentator.standing(state) if state.turn else None
        self._waiting: Remark | None = None
        self._held_s = 0.0

    def on_event(self, state: State, event: Event) -> None:
        if remark := self._commentator.tell(state, event):
            self._waiting = remark
            if self.remark is None or remark.weight >= self.remark.weight:
                self._held_s = 0
            self.update(0)
        elif isinstance(event, ActivationEnded) and self._waiting and not self._waiting.weight:
            # A reason for what is over and done is no longer true.
            self._waiting = None

    def update(self, dt_s: float) -> None:
        self._held_s -= dt_s
        if self._waiting and self._held_s <= 0:
            self.remark, self._waiting = self._waiting, None
            self._held_s = _HOLD_S[self.remark.weight]

    def draw(self, canvas: Canvas, box: FRect, colours: dict[str, Rgb]) -> None:
        remark = self.remark or Remark(None, "The gangs are setting up.", Weight.REASON)
        gang, text, weight, _ = remark
        colour, loud = colours.get(gang or "", theme.EDGE), weight is Weight.HIGHLIGHT
        canvas.panel(box, mix(theme.PANEL, colour, 0.24 if loud else 0.06))
        canvas.panel(FRect(box.left + 6, box.top + 5, 4, box.height - 10), colour, corner=2)
        font = _FONT._replace(bold=loud)
        ink = theme.TEXT if weight else theme.MUTED
        canvas.text(text, (box.left + 18, box.centery), font, ink, "midleft", fit=box.width - 26)
