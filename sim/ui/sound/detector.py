"""Decide when the radiation detector pings."""

_SLOWEST_S = 1.5
_QUICKEST_S = 0.3
_FAINTEST = 0.25
# While the reading stays the same, the player is thinking: the pings fade out over this long.
_PATIENCE_S = 6.0


class Detector:
    def __init__(self) -> None:
        self._loudness = 0.0
        self._steady_s = 0.0
        self._silent_s = _SLOWEST_S

    def update(self, loudness: float, dt_s: float) -> float:
        """Return the volume of the ping that is due now, or 0 if none is."""
        self._steady_s = self._steady_s + dt_s if loudness == self._loudness else 0.0
        self._loudness = loudness
        self._silent_s += dt_s
        if not loudness or self._silent_s < _SLOWEST_S + (_QUICKEST_S - _SLOWEST_S) * loudness:
            return 0.0
        self._silent_s = 0.0
        fade = max(0.0, 1 - (self._steady_s / _PATIENCE_S) ** 2)
        return (_FAINTEST + (1 - _FAINTEST) * loudness) * fade
