"""The sound of each place: a quiet bed of noise, and a few things heard over it.

Everything wraps round from the end to the start, so a loop has no seam.
"""

import zlib
from collections.abc import Callable, Iterable

import numpy as np

from tools.sound.instruments import bell, drum, gong, pitch, woodblock
from tools.sound.signals import (
    Rng,
    Wave,
    band,
    clock,
    decay,
    loudness,
    mix,
    noise,
    reverberate,
    sine,
    swell,
)

SECONDS = 20
STORED_RATE = 11025  # nothing in the background is shrill, and the files are half the size
LEVEL = -25.0  # a little under the music, whose volume it shares
_TIME = clock(SECONDS)


def _wrapped(wave: Wave) -> Wave:
    return np.asarray(
        np.pad(wave, (0, -len(wave) % len(_TIME))).reshape(-1, len(_TIME)).sum(axis=0)
    )


def _at(starts: Iterable[float], sound: Callable[[], Wave]) -> Wave:
    return _wrapped(mix(2 * SECONDS, *((start, sound()) for start in starts)))


def _now_and_then(rng: Rng, count: int, sound: Callable[[], Wave]) -> Wave:
    """Spread over the loop, at uneven times and strengths."""
    starts = (np.arange(count) + rng.uniform(0, 0.9, count)) * SECONDS / count
    return _at(starts, lambda: rng.uniform(0.35, 1) * sound())


def _drift(rng: Rng, hertz: float) -> Wave:
    """Wanders between 0 and 1, about that often."""
    spectrum = np.fft.rfft(rng.standard_normal(len(_TIME)))
    spectrum *= np.exp(-((np.arange(len(spectrum)) / SECONDS / hertz) ** 2))
    wave = np.fft.irfft(spectrum, len(_TIME))
    return np.asarray(0.5 + 0.5 * np.tanh((wave - wave.mean()) / wave.std()))


def _air(rng: Rng, low: float, high: float) -> Wave:
    return noise(rng, SECONDS, low, high) * (0.7 + 0.3 * _drift(rng, 0.3))


def _far(rng: Rng, wave: Wave, high: float = 2500, life: float = 0.3) -> Wave:
    return band(_wrapped(reverberate(wave, rng, life, 0.8)), 60, high)


def _bubble(rng: Rng, low: float, high: float) -> Wave:
    """Its pitch rises as it nears the surface."""
    return sine(rng.uniform(low, high) * (1 + 7 * clock(0.09))) * decay(0.09, 0.018, 0.003)


def _water(rng: Rng) -> Wave:
    laps = _drift(rng, 1.1) ** 3
    drops = _now_and_then(rng, 130, lambda: _bubble(rng, 280, 900))
    return 0.1 * _air(rng, 90, 400) + laps * (0.4 * noise(rng, SECONDS, 250, 1100) + 1.1 * drops)


def _crickets(rng: Rng, hertz: float, count: int) -> Wave:
    t = clock(0.16)
    chirp = np.sin(2 * np.pi * hertz * t) * np.sin(np.pi * 25 * t) ** 4 * swell(0.16, 0.4)
    return _at(np.arange(count) * SECONDS / count, lambda: chirp) * _drift(rng, 0.2)


def _bird(rng: Rng, hertz: float) -> Wave:
    def note() -> Wave:
        seconds = rng.uniform(0.05, 0.12)
        slide = rng.uniform(-0.3, 0.35) * clock(seconds) / seconds
        return sine(hertz * rng.uniform(0.85, 1.2) * (1 + slide)) * swell(seconds, 0.35)

    return mix(
        1.3, *((start, note()) for start in np.cumsum(rng.uniform(0.1, 0.17, rng.integers(3, 7))))
    )


def _engine(rng: Rng, seconds: float, beats: float, high: float) -> Wave:
    """It comes and goes, and its pitch drops as it passes."""
    t = clock(seconds) / seconds
    firing = (0.5 + 0.5 * sine(beats * (1 - 0.07 * np.tanh(8 * t - 4)))) ** 5
    wave = band(firing * (1 + 0.6 * noise(rng, seconds, 100, high)), 90, high)
    return np.asarray(wave / wave.std() * swell(seconds, 0.5) ** 1.5)


def _chatter(rng: Rng) -> Wave:
    """People in the next room: bands of noise that come and go like syllables."""
    vowels = [band(noise(rng, SECONDS, f, f), f, f) for f in rng.uniform(260, 950, 7)]
    voices = np.sum([v / v.std() * _drift(rng, 5) ** 2 * _drift(rng, 0.5) for v in vowels], axis=0)
    return _far(rng, voices, 1200, 0.12)


def _clink(rng: Rng) -> Wave:
    hertz = rng.uniform(1900, 2900)
    return mix(
        0.5, (0, bell(hertz, 0.22)), (rng.uniform(0.06, 0.15), 0.5 * bell(hertz * 1.13, 0.18))
    )


def _fan(rng: Rng) -> Wave:
    blades = 1 + 0.22 * np.sin(2 * np.pi * 11 * _TIME)
    return noise(rng, SECONDS, 110, 480) * blades + 0.2 * np.sin(2 * np.pi * 120 * _TIME)


def _crackle(rng: Rng) -> Wave:
    return noise(rng, 0.03, 900, 4200) * decay(0.03, 0.003, 0.0003) * rng.random() ** 2


def _kitchen(rng: Rng) -> Wave:
    fire = 0.13 * _air(rng, 70, 330) + 0.7 * _now_and_then(rng, 90, lambda: _crackle(rng))
    pot = 0.5 * _now_and_then(rng, 170, lambda: _bubble(rng, 170, 420))
    return fire + pot + 0.07 * _far(rng, _crickets(rng, 4100, 38), 5000)


def _market(rng: Rng) -> Wave:
    boat = _at([3], lambda: _engine(rng, 13, 13, 420))
    hulls = _now_and_then(rng, 5, lambda: woodblock(rng, rng.uniform(150, 210), 0.04))
    birds = _now_and_then(rng, 3, lambda: _bird(rng, 2500))
    return _water(rng) + _far(rng, 0.16 * boat + 0.5 * hulls + 0.1 * birds, 3500)


def _cafe(rng: Rng) -> Wave:
    def horn() -> Wave:
        hertz = np.full(len(clock(0.13)), rng.uniform(420, 520))
        beep = np.tanh(3 * sine(hertz)) * swell(0.13, 0.3) ** 0.4
        return mix(0.4, (0, beep), (0.2, beep))

    scooters = _now_and_then(
        rng, 7, lambda: _engine(rng, rng.uniform(4, 7), rng.uniform(55, 95), 800)
    )
    street = _far(rng, 0.36 * scooters + 0.16 * _now_and_then(rng, 3, horn), 1700, 0.2)
    return 0.12 * _air(rng, 80, 400) + street + 0.3 * _now_and_then(rng, 3, lambda: _clink(rng))


def _teahouse(rng: Rng) -> Wave:
    china = _now_and_then(rng, 8, lambda: _clink(rng))
    bird = _now_and_then(rng, 4, lambda: _bird(rng, 3100))
    return (
        0.05 * _fan(rng) + 0.16 * _chatter(rng) + _far(rng, 0.36 * china + 0.24 * bird, 5000, 0.12)
    )


def _hall(rng: Rng) -> Wave:
    wooden_fish = _at(9 + np.arange(9) * 0.8, lambda: woodblock(rng, 392, 0.03))
    sparrows = _now_and_then(rng, 5, lambda: _bird(rng, 3700))
    heard = 0.3 * _at([1], lambda: gong(pitch(-5), 9)) + 0.3 * wooden_fish + 0.08 * sparrows
    return 0.05 * _air(rng, 90, 450) + _far(rng, heard, 3500, 0.5)


def _quarter(rng: Rng) -> Wave:
    ticks = _at(np.arange(0.3, SECONDS, 2), lambda: woodblock(rng, 1250, 0.006))
    ticks += _at(np.arange(1.3, SECONDS, 2), lambda: woodblock(rng, 980, 0.007))
    drips = _now_and_then(rng, 50, lambda: _bubble(rng, 800, 1700))
    bicycle = _at([12, 12.09, 12.4, 12.49], lambda: bell(2350, 0.9))
    street = 0.07 * drips + 0.06 * bicycle + 0.04 * _at([2], lambda: _engine(rng, 7, 62, 600))
    return 0.025 * _air(rng, 200, 1300) + 0.55 * ticks + _far(rng, street, 3500, 0.2)


def _lake(rng: Rng) -> Wave:
    def frog() -> Wave:
        t = clock(0.22)
        return np.asarray(
            np.sin(2 * np.pi * rng.uniform(480, 620) * t)
            * np.sin(np.pi * 36 * t) ** 6
            * swell(0.22, 0.6)
        )

    night = 0.16 * _crickets(rng, 4300, 46) + 0.1 * _crickets(rng, 3700, 31)
    return 0.55 * _water(rng) + _far(rng, night + 0.26 * _now_and_then(rng, 7, frog), 5000)


def _overseas(rng: Rng) -> Wave:
    car = _at([8], lambda: noise(rng, 8, 150, 800) * swell(8, 0.55) ** 2)
    chimes = _now_and_then(rng, 26, lambda: bell(pitch(int(rng.integers(8, 13))), 2.2))
    outside = 0.2 * car + 0.2 * chimes * _drift(rng, 0.2) ** 2 + 0.05 * _crickets(rng, 3900, 42)
    return 0.08 * _fan(rng) + _far(rng, outside, 4500, 0.15)


def _tet(rng: Rng) -> Wave:
    def firework() -> Wave:
        sparks = ((0.5 + rng.gamma(2, 0.25), 0.5 * _crackle(rng)) for _ in range(50))
        return mix(3, (0, noise(rng, 1.2, 50, 240) * decay(1.2, 0.2, 0.006)), *sparks)

    beats = [2 + bar * 1.6 + beat * 0.2 for bar in range(5) for beat in (0, 2, 3, 4, 6)]
    dance = _at(beats, lambda: rng.uniform(0.6, 1) * drum(rng, 115)) * np.sin(
        np.pi * _TIME / 12
    ).clip(0)
    heard = 0.5 * _now_and_then(rng, 4, firework) + 0.2 * dance
    return 0.04 * _air(rng, 90, 450) + 0.1 * _chatter(rng) + _far(rng, heard, 2600, 0.4)


PLACES: dict[str, Callable[[Rng], Wave]] = {
    "kitchen": _kitchen,
    "market": _market,
    "cafe": _cafe,
    "teahouse": _teahouse,
    "hall": _hall,
    "quarter": _quarter,
    "lake": _lake,
    "overseas": _overseas,
    "tet": _tet,
}


def place_loop(name: str) -> Wave:
    """It starts at its quietest instant, because decoding blurs the two ends of a file."""
    wave = band(PLACES[name](np.random.default_rng(zlib.crc32(name.encode()))), 60, 5000)
    wave *= 10 ** ((LEVEL - loudness(wave)) / 20)
    length = SECONDS * STORED_RATE
    stored = np.fft.irfft(np.fft.rfft(wave), length) * length / len(wave)
    return np.roll(stored, -int(np.argmin(np.convolve(stored**2, np.hanning(24), "valid"))) - 12)
