"""Shares out a frame's time between the preview under the pointer and the slow chores."""

from sim.geometry.shapes import Point
from sim.ui.orders.background_work import Slices
from sim.ui.orders.commander import Commander
from sim.ui.orders.offers import Offers
from sim.ui.orders.preview import Preview

_SLICES_A_FRAME = 2


class FrameBudget:
    """A frame does one slow thing at most. A click never waits: it asks for its own preview."""

    def __init__(self, commander: Commander) -> None:
        self._commander = commander
        self._offers: Offers | None = None
        self._preview = Preview()
        self._behind = False
        # The next preview. It is finished even if the pointer moves on, or none ever would be.
        self._coming: Slices[Preview] | None = None
        self._background_turn = False

    @property
    def busy(self) -> bool:
        return self._behind or self._commander.background.busy

    def frame(self, pointer: Point | None) -> Preview:
        """The preview to draw: the last one, while the next is on its way."""
        commander, slices = self._commander, 0
        if commander.offers is not self._offers:
            # Making those was this frame's work.
            self._offers, self._preview, self._behind = commander.offers, Preview(), bool(pointer)
            self._coming = None
        elif pointer is None:
            self._preview, self._behind, slices = Preview(), False, _SLICES_A_FRAME
            self._coming = None
        elif self._background_turn and commander.background.busy:
            self._background_turn, self._behind, slices = False, True, _SLICES_A_FRAME
        elif self._coming or commander.prepare(pointer):
            slices = 0 if self._work_on_preview(pointer) else _SLICES_A_FRAME
        else:
            self._behind = True
        commander.background.work(slices)
        return self._preview

    def _work_on_preview(self, pointer: Point) -> bool:
        """Return whether there was anything to do."""
        last, self._coming = self._preview, self._coming or self._commander.previewing(pointer)
        try:
            next(self._coming)
        except StopIteration as done:
            self._preview, self._coming = done.value, None
        self._behind = self._background_turn = self._preview is not last or bool(self._coming)
        return self._behind
