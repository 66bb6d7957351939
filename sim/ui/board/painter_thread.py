"""Painting tables in a thread, so that the window goes on drawing.

The painter is given only a map, which is frozen data, and makes its own geometry from it.
"""

import sys
import threading
from collections import OrderedDict

import pygame

from sim.content.maps import Map
from sim.ui.art.table import muted, painting_in_steps

_Order = tuple[Map, float]

# Of finished paintings, at four bytes each.
_KEPT_PIXELS = 24_000_000
# A frame lets go of the interpreter at many calls, and would wait 5 ms each time to get it back.
_SWITCH_S = 0.0001

_paintings: OrderedDict[_Order, pygame.Surface] = OrderedDict()
_one_at_a_time = threading.Lock()


class PaintJob:
    """A painting that has been asked for. Work on it stops if a later one is asked for."""

    _latest: "PaintJob | None" = None

    def __init__(self, map_: Map, px_per_cm: float) -> None:
        self.px_per_cm = px_per_cm
        self._order = map_, px_per_cm
        #: None until it is finished. It is shared, so copy it before changing it.
        self.painting = _paintings.get(self._order)
        self._failure: Exception | None = None
        self._thread: threading.Thread | None = None

    def ensure_running(self, *, wait: bool = False) -> None:
        """Start the work, or start it again if it made way for another."""
        while self.painting is None:
            idle = self._thread is None or not self._thread.is_alive()
            if self._failure:
                raise self._failure
            if idle and self.painting is None:
                self._start()
            if not wait or self._thread is None:
                return
            self._thread.join()

    def _start(self) -> None:
        PaintJob._latest = self
        self._thread = threading.Thread(target=self._paint, name="painter")
        self._thread.start()

    def _wanted(self) -> bool:
        return PaintJob._latest is self and threading.main_thread().is_alive()

    def _paint(self) -> None:
        with _one_at_a_time:
            usual_s = sys.getswitchinterval()
            sys.setswitchinterval(_SWITCH_S)
            try:
                steps = painting_in_steps(*self._order)
                while self._wanted():
                    next(steps)
            except StopIteration as finished:
                _keep(self._order, painting := muted(finished.value, self._order[0]))
                self.painting = painting
            except Exception as failure:
                self._failure = failure
            finally:
                sys.setswitchinterval(usual_s)


def _keep(order: _Order, painting: pygame.Surface) -> None:
    _paintings[order] = painting
    while sum(kept.width * kept.height for kept in _paintings.values()) > _KEPT_PIXELS:
        _paintings.popitem(last=False)
