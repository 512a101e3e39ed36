"""The menu's tune: sixteen bars for zither and flute that lead back into themselves."""

import numpy as np

from tools.sound.instruments import flute, woodblock, zither
from tools.sound.signals import Rng, Wave, band, clock, loudness, mix, reverberate

LEVEL = -22.0
_BEAT = 60 / 72
_BAR = 4 * _BEAT

# A note is step:beats. "~" trembles, "^" is pressed up from the string below, and "/" is led
# into by a sweep of the strings.
_TUNE = (
    "5:1.5~ 6:.5 5:.5 4:.5 3:1~",
    "2:.5 3:.5 4:.5 5:.5 3:2~",
    "3:1^ 2:.5 1:.5 0:1 1:.5 2:.5",
    "1:.5 0:.5 -1:.5 0:.5 1:2~",
    "5:1.5/ 6:.5 8:1^ 7:.5 6:.5",
    "5:.5 6:.5 5:.5 4:.5 3:2~",
    "2:1 3:.5 5:.5 4:.5 3:.5 1:.5 2:.5",
    "0:4~",
    "7:1.5/ 8:.5 9:1^ 8:1~",
    "7:.5 8:.5 7:.5 6:.5 5:2~",
    "4:1 5:.5 6:.5 7:1~ 6:.5 5:.5",
    "4:.5 5:.5 4:.5 2:.5 3:2~",
    "5:1/ 4:.5 3:.5 4:1.5^ 3:.5",
    "2:.5 3:.5 2:.5 1:.5 0:1~ 1:.5 2:.5",
    "3:1.5^ 2:.5 1:1~ -1:1",
    "0:3~ 3:.5 4:.5",
)
_ROOTS = (-5, -3, -5, -7, -5, -6, -3, -5, -3, -5, -6, -7, -5, -3, -7, -5)
_FLUTE = {8: 4, 9: 3, 10: 2, 11: 1, 12: 3, 13: 2, 14: 1, 15: 0}

Part = list[tuple[float, Wave]]


def _melody(rng: Rng) -> Part:
    notes: Part = []
    now = 0.0
    for note in " ".join(_TUNE).split():
        step_text, length = note.rstrip("~^/").split(":")
        step, beats = int(step_text), float(length)
        # Every step marked "^" lies a whole tone above its neighbour.
        pressed = note.endswith("^")
        vibrato = 0.4 if beats >= 1 else 0
        wave = zither(rng, step - pressed, beats * _BEAT + 1.1, 2 * pressed, vibrato)
        touch = rng.uniform(0.85, 1) * (1 if beats >= 1 else 0.72)
        notes.append((now + rng.uniform(0, 0.014), touch * wave))
        if note.endswith("/"):
            notes += [(now - i * 0.055, 0.26 * zither(rng, step + i, 0.8)) for i in range(1, 7)]
        now += beats * _BEAT
    return notes


def _accompaniment(rng: Rng) -> Part:
    notes: Part = []
    for bar, root in enumerate(_ROOTS):
        for beat, rise, gain in ((0, 0, 0.55), (1, 3, 0.26), (2, 5, 0.3), (3, 3, 0.2)):
            notes.append((bar * _BAR + beat * _BEAT, gain * zither(rng, root + rise, 2.6)))
        if bar % 4 == 3:
            notes.append((bar * _BAR + 3 * _BEAT, 0.07 * woodblock(rng, 1175)))
    notes += [(bar * _BAR, 0.07 * flute(rng, step, _BAR * 1.05)) for bar, step in _FLUTE.items()]
    return notes


def menu_loop() -> Wave:
    """Stereo samples. What rings on past the last bar is folded onto the first."""
    rng = np.random.default_rng(1)
    seconds = len(_TUNE) * _BAR
    lead, backing = mix(2 * seconds, *_melody(rng)), mix(2 * seconds, *_accompaniment(rng))
    length = len(clock(seconds))
    channels = []
    for pan in (0.85, 1.15):
        wet = reverberate(lead * pan + backing * (2 - pan), rng, 0.38, 0.45)
        channels.append(band(wet[:length] + wet[length : 2 * length], 50, 6500))
    stereo = np.stack(channels, axis=1)
    return np.asarray(stereo * 10 ** ((LEVEL - loudness(stereo.mean(axis=1))) / 20))
