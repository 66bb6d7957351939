"""Make the few waves that all sounds are built from."""

import numpy as np
from numpy.typing import NDArray

RATE_HZ = 44_100

#: Samples from -1 to 1.
Wave = NDArray[np.float64]

# A sound has died away, to a 400th of its height, after this many of its decay times.
_DECAYS = 6
# A wave that starts or stops away from zero is heard as a click.
_EASE_IN_S = 0.001
_EASE_OUT_S = 0.01


def hiss(low_hz: float, high_hz: float, decay_s: float, attack_s: float = _EASE_IN_S) -> Wave:
    """Return a burst of noise between two pitches."""
    envelope = _envelope(attack_s, decay_s)
    # A power of two keeps the transform quick.
    length = 1 << len(envelope).bit_length()
    white = np.random.default_rng(round(low_hz + high_hz)).standard_normal(length)
    pitches_hz = np.fft.rfftfreq(length, 1 / RATE_HZ)
    above, below = (pitches_hz / low_hz) ** 2, (pitches_hz / high_hz) ** 2
    band = np.fft.irfft(np.fft.rfft(white) * above / (1 + above) / (1 + below**2))
    return _peaking(band[: len(envelope)] * envelope, 1)


def tone(
    pitch_hz: float, decay_s: float, *, to_hz: float | None = None, attack_s: float = 0.002
) -> Wave:
    """Return a sine wave, which may slide to another pitch as it dies."""
    envelope, to_hz = _envelope(attack_s, decay_s), to_hz or pitch_hz
    slide = np.exp(-np.arange(len(envelope)) / (RATE_HZ * decay_s))
    turns = np.cumsum(to_hz + (pitch_hz - to_hz) * slide) / RATE_HZ
    return np.sin(2 * np.pi * turns) * envelope


def clink(pitch_hz: float, decay_s: float) -> Wave:
    """Return the sound of something small and hard being struck, with a bar's overtones."""
    return mixed(
        0.7 * tone(pitch_hz, decay_s, attack_s=_EASE_IN_S),
        0.3 * tone(pitch_hz * 2.76, decay_s / 2, attack_s=_EASE_IN_S),
        0.6 * hiss(pitch_hz, pitch_hz * 3, 0.004),
    )


def note(pitch_hz: float, decay_s: float) -> Wave:
    return mixed(
        *(tone(pitch_hz * n, decay_s / n**0.5, attack_s=0.008) / n**1.5 for n in (1, 2, 3))
    )


def after(delay_s: float, wave: Wave) -> Wave:
    return np.concatenate([np.zeros(round(delay_s * RATE_HZ)), wave])


def mixed(*waves: Wave) -> Wave:
    total = np.zeros(max(map(len, waves)))
    for wave in waves:
        total[: len(wave)] += wave
    return total


def mastered(wave: Wave, peak: float) -> Wave:
    """Scale a wave to its peak in the mix, and fade its end to silence."""
    left_s = np.arange(len(wave))[::-1] / RATE_HZ
    return _peaking(wave * np.minimum(1, left_s / _EASE_OUT_S), peak)


def _envelope(attack_s: float, decay_s: float) -> Wave:
    times_s = np.arange(round((attack_s + _DECAYS * decay_s) * RATE_HZ)) / RATE_HZ
    return np.minimum(times_s / attack_s, np.exp((attack_s - times_s) / decay_s))


def _peaking(wave: Wave, peak: float) -> Wave:
    return wave * (peak / float(np.abs(wave).max()))
