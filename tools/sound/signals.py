"""Noise, filters, mixing and loudness, on arrays of samples."""

import numpy as np
from numpy.typing import NDArray

from game.ui.sound import RATE

Wave = NDArray[np.float64]
Rng = np.random.Generator

CEILING = 0.7
_LOUDNESS_WINDOW = 0.1


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def decay(seconds: float, life: float, attack: float = 0.001) -> Wave:
    """An envelope that rises in `attack`, dies by a factor of e each `life`, and ends at zero."""
    t = clock(seconds)
    release = np.minimum((seconds - t) / (0.2 * seconds), 1)
    return np.asarray((1 - np.exp(-t / attack)) * np.exp(-t / life) * release)


def swell(seconds: float, peak: float) -> Wave:
    """An envelope that rises and falls smoothly, at its highest `peak` of the way through."""
    return (
        np.sin(np.interp(clock(seconds), (0, peak * seconds, seconds), (0, np.pi / 2, np.pi))) ** 2
    )


def band(wave: Wave, low: float, high: float) -> Wave:
    """Keep the frequencies between two gentle slopes. The wave is treated as a loop."""
    hertz = np.fft.rfftfreq(len(wave), 1 / RATE)
    response = hertz**2 / np.hypot(hertz**2, low**2) / np.hypot(1, (hertz / high) ** 2)
    return np.fft.irfft(np.fft.rfft(wave) * response, len(wave))


def noise(rng: Rng, seconds: float, low: float, high: float) -> Wave:
    wave = band(rng.standard_normal(len(clock(seconds))), low, high)
    return wave / float(wave.std())


def sine(hertz: Wave) -> Wave:
    """A tone that follows a changing frequency."""
    return np.sin(2 * np.pi * np.cumsum(hertz) / RATE)


def mix(seconds: float, *parts: tuple[float, Wave]) -> Wave:
    """Add waves, each from its own start time. What runs past the end is cut."""
    total = np.zeros(len(clock(seconds)))
    for start, wave in parts:
        room = total[round(start * RATE) :][: len(wave)]
        room += wave[: len(room)]
    return total


def reverberate(wave: Wave, rng: Rng, life: float, wet: float) -> Wave:
    """Add the echoes of a room. The result is longer than the wave by their tail."""
    echoes = noise(rng, 6 * life, 250, 3500) * decay(6 * life, life, 0.02)
    echoes *= wet / np.sqrt(np.sum(echoes**2))
    echoes[0] = 1
    length = len(wave) + len(echoes)
    size = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(echoes, size))[:length]


def loudness(wave: Wave) -> float:
    """The level of the loudest tenth of a second in dB below full scale, less the deep bass."""
    window = round(_LOUDNESS_WINDOW * RATE)
    energy = np.cumsum(band(np.pad(wave, window), 120, RATE) ** 2)
    return float(10 * np.log10(np.max(energy[window:] - energy[:-window]) / window))


def mastered(wave: Wave, level: float) -> Wave:
    """Bring a wave to a loudness, with its peaks rounded off and both its ends at rest."""
    wave = band(np.pad(wave, (44, RATE)), 35, 14000)[: len(wave) + 441]
    for _ in range(3):
        wave = CEILING * np.tanh(wave * 10 ** ((level - loudness(wave)) / 20) / CEILING)
    t = np.arange(len(wave))
    return np.asarray(wave * np.minimum(t / 44, 1) * np.minimum(t[::-1] / (len(t) / 6), 1))
