"""Spreading the painting of sprites over frames."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

import pygame


class _Kept(NamedTuple):
    appearance: Hashable
    px_per_cm: float
    image: pygame.Surface


class Sprites:
    """Keeps each piece's sprite. A zoom outdates them all, and they are far too slow to paint
    at once, so one is painted a frame while the rest are shown stretched.
    """

    def __init__(self) -> None:
        self._kept: dict[Hashable, _Kept] = {}
        self._px_per_cm = 1.0
        self._painted = False
        #: Whether any sprite of this frame was a stand-in.
        self.behind = False
        self._jumped = False

    def jump(self) -> None:
        """Everything has changed at once, so even what pieces show may lag for a few frames."""
        self._jumped = self.behind = True

    def begin(self, px_per_cm: float) -> None:
        self._jumped &= self.behind
        self._px_per_cm, self._painted, self.behind = px_per_cm, False, False

    def of(
        self,
        piece: Hashable,
        appearance: Hashable,
        paint: Callable[[], pygame.Surface],
    ) -> pygame.Surface:
        """Return the sprite of a piece. Only a `jump` puts off a change in its `appearance`."""
        kept, scale = self._kept.get(piece), self._px_per_cm
        if kept and kept[:2] == (appearance, scale):
            return kept.image
        if self._painted and (self._jumped or (kept and kept.appearance == appearance)):
            self.behind = True
            if kept is None:
                return pygame.Surface((0, 0))
            return pygame.transform.scale_by(kept.image, scale / kept.px_per_cm)
        self._painted = True
        self._kept[piece] = kept = _Kept(appearance, scale, paint())
        return kept.image
