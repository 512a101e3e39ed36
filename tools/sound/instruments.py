"""Paper, wood, bronze and strings."""

import numpy as np

from tools.sound.signals import Rng, Wave, clock, decay, mix, noise, sine, swell

_SCALE = (0, 2, 5, 7, 9)  # hò, xự, xang, xê, cống: the bright northern mode
_TONIC = 293.66


def pitch(step: int) -> float:
    """The frequency of a step of the pentatonic scale, counted from the D above middle C."""
    octave, degree = divmod(step, 5)
    return float(_TONIC * 2 ** (octave + _SCALE[degree] / 12))


def _ring(seconds: float, hertz: float, *modes: tuple[float, float, float]) -> Wave:
    """A struck body. Each mode is a ratio to `hertz`, a strength and a life in seconds."""
    turns = 2 * np.pi * hertz * clock(seconds)
    waves = [gain * np.sin(turns * ratio) * decay(seconds, life) for ratio, gain, life in modes]
    return np.asarray(np.sum(waves, axis=0))


def flick(rng: Rng, brightness: float = 1) -> Wave:
    """The edge of one card snapping free."""
    edge = noise(rng, 0.05, 1800 * brightness, 5500 * brightness) * decay(0.05, 0.004, 0.0004)
    return edge + 0.6 * noise(rng, 0.05, 500, 1500 * brightness) * decay(0.05, 0.008)


def rub(rng: Rng, seconds: float, peak: float, brightness: float = 1) -> Wave:
    """Card sliding over cloth: a hiss, roughened by the fibres, that dulls as it slows."""
    progress = clock(seconds) / seconds
    fast = noise(rng, seconds, 1700 * brightness, 4800 * brightness)
    slow = noise(rng, seconds, 600 * brightness, 2000 * brightness)
    fibres = 1 + 0.25 * noise(rng, seconds, 40, 220)
    return (fast * (1 - progress) + slow * progress) * fibres * swell(seconds, peak)


def pat(rng: Rng, hertz: float) -> Wave:
    """Cards landing flat on a padded table."""
    air = noise(rng, 0.16, 200, 900) * decay(0.16, 0.016)
    return 0.8 * air + _ring(0.16, hertz, (1, 1.2, 0.028), (1.7, 0.6, 0.018))


def woodblock(rng: Rng, hertz: float, life: float = 0.022) -> Wave:
    seconds = life * 7
    body = _ring(seconds, hertz, (1, 1, life), (2.4, 0.35, life / 2), (4.1, 0.14, life / 3))
    return body + 0.2 * noise(rng, seconds, hertz, hertz * 4) * decay(seconds, 0.003, 0.0004)


def drum(rng: Rng, hertz: float) -> Wave:
    """A festival drum, whose pitch drops as its skin relaxes."""
    falling = hertz * (1 + 0.6 * np.exp(-clock(0.7) / 0.025))
    modes = ((1, 1, 0.17), (1.59, 0.6, 0.1), (2.3, 0.45, 0.07), (3.6, 0.25, 0.04))
    skin = np.sum(
        [g * sine(falling * ratio) * decay(0.7, life) for ratio, g, life in modes], axis=0
    )
    return np.asarray(skin + 0.5 * noise(rng, 0.7, 250, 1800) * decay(0.7, 0.014))


def gong(hertz: float, seconds: float) -> Wave:
    """Close pairs of modes beat against each other, as cast bronze does."""
    ratios = (1, 1.008, 2, 2.013, 2.98, 3.46, 4.17, 5.43, 6.8, 8.2)
    return _ring(seconds, hertz, *((r, 0.5 / r**0.8, seconds / 3 / r**0.4) for r in ratios))


def bell(hertz: float, seconds: float) -> Wave:
    life = seconds / 4
    return _ring(seconds, hertz, (1, 1, life), (2.76, 0.25, life / 2), (5.4, 0.07, life / 4))


def zither(rng: Rng, step: int, seconds: float, bend: float = 0, vibrato: float = 0) -> Wave:
    """A steel string of the đàn tranh.

    The left hand presses behind the bridge: `bend` semitones after the pluck, and `vibrato` deep.
    """
    t = clock(seconds)
    pressed = np.clip((t - 0.16) / 0.16, 0, 1)
    tremble = (1 - np.cos(2 * np.pi * 5.2 * t)) / 2 * np.clip((t - 0.2) / 0.3, 0, 1)
    semitones = bend * pressed**2 * (3 - 2 * pressed) + vibrato * tremble + 0.1 * np.exp(-t / 0.04)
    turns = np.cumsum(pitch(step) * 2 ** (semitones / 12)) * 2 * np.pi * t[1]
    place = rng.uniform(0.12, 0.16)
    life = 0.9 * (_TONIC / pitch(step)) ** 0.4
    string = np.zeros(len(t))
    for n in range(1, min(18, int(9000 / pitch(step))) + 1):
        stiffness = np.sqrt(1 + 0.00006 * n * n)
        strength = np.sin(np.pi * n * place) / n**1.25
        string += strength * np.sin(turns * n * stiffness) * np.exp(-t / life * n**0.7)
    string *= decay(seconds, 99) * (1 + 0.7 * np.exp(-t / 0.06))
    return mix(seconds, (0, string), (0, 0.04 * flick(rng, 0.7)))


def flute(rng: Rng, step: int, seconds: float) -> Wave:
    """A breathy bamboo sáo, which scoops up to its note."""
    t = clock(seconds)
    semitones = 0.14 * np.sin(2 * np.pi * 4.8 * t) * np.minimum(t, 1) - 0.5 * np.exp(-t / 0.07)
    hertz = pitch(step) * 2 ** (semitones / 12)
    tone = sine(hertz) + 0.2 * sine(2 * hertz) + 0.07 * sine(3 * hertz)
    breath = 0.04 * noise(rng, seconds, pitch(step), 3 * pitch(step))
    return np.asarray((tone + breath) * swell(seconds, 0.3) ** 0.7)
