"""The recipe and the loudness of each effect."""

import zlib
from collections.abc import Callable, Sequence

import numpy as np

from tools.sound.instruments import bell, drum, flick, gong, pat, pitch, rub, woodblock, zither
from tools.sound.signals import Rng, Wave, mastered, mix, reverberate

# Loudness in dB: the more often a sound is heard, the quieter it is.
TOUCH, CARDS, CUE, MOMENT = -26.0, -22.0, -20.0, -15.0


def _in_room(rng: Rng, seconds: float, *parts: tuple[float, Wave]) -> Wave:
    return mix(seconds, (0, reverberate(mix(seconds, *parts), rng, 0.2, 0.3)))


def _run(rng: Rng, start: float, gap: float, steps: Sequence[int]) -> list[tuple[float, Wave]]:
    """Á, the zither's sweep across its strings, growing as it goes."""
    gains = np.linspace(0.35, 0.7, len(steps))
    return [(start + i * gap, gains[i] * zither(rng, step, 0.7)) for i, step in enumerate(steps)]


def _shuffle(rng: Rng) -> Wave:
    """Two halves riffle together ever faster, then are pushed home and squared."""
    moments = 0.03 + 0.58 * np.linspace(0, 1, 40) ** 0.8 + rng.uniform(0, 0.006, 40)
    gains = (0.4 + 0.6 * np.sin(np.linspace(0.2, 2.8, 40))) * rng.uniform(0.6, 1, 40)
    riffle = [(moments[i], gains[i] * flick(rng, 0.8 + 0.2 * (i % 2) + i / 160)) for i in range(40)]
    return mix(1.05, *riffle, (0.62, 0.26 * rub(rng, 0.26, 0.5)), (0.86, 0.45 * pat(rng, 210)))


def _cut(rng: Rng) -> Wave:
    lift = 0.4 * rub(rng, 0.14, 0.4)
    return mix(0.42, (0, lift), (0.2, 0.7 * pat(rng, 220)), (0.2, 0.7 * flick(rng, 0.8)))


def _deal(rng: Rng) -> Wave:
    brightness = rng.uniform(0.85, 1.2)
    return mix(0.12, (0, flick(rng, brightness)), (0.004, 0.4 * rub(rng, 0.1, 0.25, brightness)))


def _slide(rng: Rng) -> Wave:
    return rub(rng, rng.uniform(0.16, 0.22), 0.3, rng.uniform(0.85, 1.1))


def _slap(rng: Rng) -> Wave:
    return mix(
        0.2,
        (0, 1.5 * flick(rng, rng.uniform(0.7, 0.95))),
        (0.002, pat(rng, rng.uniform(140, 190))),
        (rng.uniform(0.008, 0.016), 0.7 * flick(rng)),
        (0.015, 0.14 * rub(rng, 0.11, 0.2)),
    )


def _sweep(rng: Rng) -> Wave:
    edges = [(start, 0.8 * flick(rng, 0.8)) for start in rng.uniform(0.12, 0.32, 5)]
    return mix(0.48, (0, rub(rng, 0.42, 0.4, 0.75)), *edges, (0.33, 0.5 * pat(rng, 200)))


def _select(rng: Rng) -> Wave:
    tap = 0.6 * woodblock(rng, rng.uniform(760, 900), 0.008)
    return mix(0.07, (0, flick(rng, 0.9)), (0, tap), (0, 0.2 * rub(rng, 0.06, 0.3)))


def _refuse(rng: Rng) -> Wave:
    low = zither(rng, -4, 0.16, bend=-1)
    return mix(
        0.3,
        (0, woodblock(rng, 233)),
        (0, zither(rng, -3, 0.1)),
        (0.11, woodblock(rng, 196)),
        (0.11, low),
    )


def _pass(rng: Rng) -> Wave:
    """Two knocks on the table."""
    hertz, gap = rng.uniform(300, 340), rng.uniform(0.11, 0.13)
    knocks = [(t, g * (woodblock(rng, hertz * g**0.2, 0.014))) for t, g in ((0, 1), (gap, 0.75))]
    return mix(0.3, *knocks, (0, 0.3 * pat(rng, 150)), (gap, 0.2 * pat(rng, 150)))


def _turn(rng: Rng) -> Wave:
    chime = 0.12 * bell(pitch(10), 0.6)
    return _in_room(
        rng, 0.8, (0, 0.7 * zither(rng, 3, 0.4)), (0.1, zither(rng, 5, 0.7)), (0.1, chime)
    )


def _chop(rng: Rng) -> Wave:
    crack = 0.8 * _slap(rng)
    return _in_room(
        rng, 1.4, (0, crack), (0, 1.3 * drum(rng, 88)), (0.015, 0.9 * gong(pitch(-5), 1.35))
    )


def _over_chop(rng: Rng) -> Wave:
    """Two blows, the second on a deeper drum and gong."""
    first = (0, 0.6 * _slap(rng)), (0, drum(rng, 98))
    second = (0.14, 0.8 * _slap(rng)), (0.14, 1.5 * drum(rng, 66)), (0.15, gong(pitch(-8), 1.6))
    return _in_room(rng, 1.8, *first, *second, *_run(rng, 0.3, 0.04, range(3, 9)))


def _frozen(rng: Rng) -> Wave:
    """Icicles, falling."""
    drops = [
        (i * 0.075, (1 - i / 9) * bell(pitch(s), 0.6)) for i, s in enumerate(range(17, 11, -1))
    ]
    return _in_room(rng, 1.1, (0, 0.25 * rub(rng, 0.7, 0.3, 1.6)), *drops)


def _rot(rng: Rng) -> Wave:
    """A slack string, sagging twice."""
    sags = (0, zither(rng, -3, 0.3, bend=-2)), (0.26, zither(rng, -5, 0.7, bend=-4, vibrato=0.5))
    return _in_room(rng, 1, *sags, (0, 0.5 * pat(rng, 110)))


def _medal(rng: Rng) -> Wave:
    return _in_room(rng, 0.9, *_run(rng, 0, 0.06, (3, 5, 8)), (0.18, 0.5 * bell(pitch(13), 0.7)))


def _seeds(rng: Rng) -> Wave:
    starts = (0, *rng.uniform(0.01, 0.05, 2))
    return mix(0.09, *((t, woodblock(rng, rng.uniform(1700, 2600), 0.005)) for t in starts))


def _sam(rng: Rng) -> Wave:
    """The village drum calls everyone in."""
    beats = [(t, g * drum(rng, 92)) for t, g in ((0, 0.8), (0.22, 0.8), (0.44, 1.2))]
    return _in_room(rng, 1.3, *beats, (0.44, 0.7 * zither(rng, 5, 0.8, bend=2)))


def _last_card(rng: Rng) -> Wave:
    taps = [(i * 0.085, 0.7 * woodblock(rng, pitch(7 + i))) for i in range(3)]
    return _in_room(rng, 1, *taps, (0.255, zither(rng, 7, 0.74, bend=2)))


def _instant_win(rng: Rng) -> Wave:
    roll = [(i * 0.07, (0.12 + i * 0.035) * drum(rng, 130)) for i in range(8)]
    sparks = [
        (0.7 + i * 0.11, 0.2 * bell(pitch(s), 0.8)) for i, s in enumerate((10, 13, 12, 15, 13, 15))
    ]
    chord = [(0.62, 0.7 * zither(rng, step, 1.6, vibrato=0.3)) for step in (0, 5, 8, 10)]
    crash = (0.62, gong(pitch(-5), 1.7)), (0.62, drum(rng, 98))
    return _in_room(rng, 2.3, *roll, *_run(rng, 0, 0.055, range(-1, 10)), *crash, *chord, *sparks)


def _win(rng: Rng) -> Wave:
    tune = [
        (0.2 + t, zither(rng, s, 0.6))
        for t, s in ((0, 5), (0.15, 7), (0.3, 8), (0.52, 7), (0.63, 8))
    ]
    chord = [
        (1 + i * 0.015, 0.7 * zither(rng, s, 1.2, vibrato=0.3)) for i, s in enumerate((0, 3, 5, 10))
    ]
    beats = [(t, g * drum(rng, 110)) for t, g in ((0.2, 0.35), (0.5, 0.25), (1, 0.6))]
    chime = 1, 0.25 * bell(pitch(15), 1)
    return _in_room(rng, 2.2, *_run(rng, 0, 0.04, range(5)), *tune, *chord, *beats, chime)


def _lose(rng: Rng) -> Wave:
    """A shrug rather than a scolding."""
    sigh = [(i * 0.2, 0.8 * zither(rng, step, 0.6)) for i, step in enumerate((4, 3, 1))]
    last = zither(rng, 0, 1, bend=-3, vibrato=0.25)
    return _in_room(rng, 1.6, *sigh, (0.62, last), (0.8, 0.4 * zither(rng, -6, 0.8)))


def _flourish(rng: Rng) -> Wave:
    """A fan snaps open, and the zither climbs a string for each card."""
    top = [(1.1, 0.7 * zither(rng, step, 0.9, vibrato=0.3)) for step in (5, 8, 10)]
    snap = (0, 0.5 * rub(rng, 0.22, 0.8)), (0.2, 0.8 * _slap(rng)), (1.1, 0.7 * drum(rng, 98))
    return _in_room(rng, 2, *snap, *_run(rng, 0.25, 0.095, range(9)), *top)


def _drum_roll(rng: Rng) -> Wave:
    """The lion dance's drum, ever faster and louder, and then a breath."""
    moments = 1.08 * np.linspace(0, 1, 19) ** 0.72
    beats = [(t, (0.3 + 0.7 * t) * drum(rng, 122 + 8 * (i % 2))) for i, t in enumerate(moments)]
    return _in_room(rng, 1.4, *beats)


def _firecrackers(rng: Rng) -> Wave:
    """A gong, and the winner's tune over a string of crackers."""
    moments = np.sort(rng.uniform(0.05, 1.45, 34))
    cracks = [
        (t, rng.uniform(0.2, 0.55) * mix(0.16, (0, flick(rng, 0.75)), (0, 0.4 * pat(rng, 240))))
        for t in moments
    ]
    crash = (0, 0.9 * gong(pitch(-5), 1.8)), (0, 1.1 * drum(rng, 84))
    return mix(2.4, (0, _in_room(rng, 2.4, *crash, *cracks)), (0.1, _win(rng)))


RECIPES: dict[str, tuple[Callable[[Rng], Wave], float]] = {
    "shuffle": (_shuffle, CARDS),
    "cut": (_cut, CARDS),
    "deal": (_deal, TOUCH),
    "slide": (_slide, TOUCH),
    "slap": (_slap, CUE),
    "sweep": (_sweep, CARDS),
    "select": (_select, TOUCH),
    "click": (lambda rng: woodblock(rng, pitch(8), 0.011), TOUCH),
    "refuse": (_refuse, CUE),
    "pass": (_pass, CARDS),
    "turn": (_turn, CUE),
    "chop": (_chop, MOMENT),
    "last_card": (_last_card, CUE),
    "instant_win": (_instant_win, MOMENT),
    "over_chop": (_over_chop, MOMENT),
    "frozen": (_frozen, CUE),
    "rot": (_rot, CUE),
    "medal": (_medal, CUE),
    "seeds": (_seeds, TOUCH),
    "sam": (_sam, MOMENT),
    "win": (_win, MOMENT),
    "lose": (_lose, CUE),
    "flourish": (_flourish, MOMENT),
    "drum_roll": (_drum_roll, CUE),
    "firecrackers": (_firecrackers, MOMENT),
}


def effect(name: str, take: int) -> Wave:
    recipe, level = RECIPES[name]
    return mastered(recipe(np.random.default_rng([zlib.crc32(name.encode()), take])), level)
