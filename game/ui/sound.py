"""Sound effects and the menu's music. Without an audio device, everything here is silent."""

import random

import pygame

from game.assets_path import ASSETS

# Each effect, and how many takes of it there are.
EFFECTS = {
    "shuffle": 1,
    "cut": 1,
    "deal": 4,
    "slide": 3,
    "slap": 4,
    "sweep": 2,
    "select": 3,
    "click": 1,
    "refuse": 1,
    "pass": 2,
    "turn": 1,
    "chop": 1,
    "last_card": 1,
    "instant_win": 1,
    "tick": 2,
    "win": 1,
    "lose": 1,
}
MUSIC = ASSETS / "sounds" / "menu.ogg"
RATE = 44100

_CHANNELS = 16
_BUFFER = 1024
_FADE_MS = 600
# A skipped animation fires its sounds all at once, and the copies would add up and clip.
_MOST_AT_ONCE = 3


def effect_file(name: str, take: int) -> str:
    return str(ASSETS / "sounds" / f"{name}-{take + 1}.wav")


class Sound:
    """Opens the mixer at the first audible sound, which keeps it off the launch path."""

    def __init__(self) -> None:
        self._effects_gain = self._music_gain = 1.0
        self._music_wanted = self._music_playing = False
        self._open: bool | None = None
        self._takes: dict[str, list[pygame.mixer.Sound]] = {}

    def play(self, name: str) -> None:
        """Play an effect, never in the same take twice running."""
        count = EFFECTS[name]
        if not self._effects_gain or not self._ready():
            return
        if name not in self._takes:
            self._takes[name] = _load(name, count)
        takes = self._takes[name]
        if takes and sum(take.get_num_channels() for take in takes) < _MOST_AT_ONCE:
            takes.append(takes.pop(random.randrange(max(len(takes) - 1, 1))))
            takes[-1].set_volume(self._effects_gain)
            takes[-1].play()

    def music(self, on: bool) -> None:
        self._music_wanted = on
        self._follow_music()

    def set_volumes(self, effects: float, music: float, muted: bool) -> None:
        """Volumes run from 0 to 1, and apply at once to whatever is sounding."""
        self._effects_gain, self._music_gain = (0, 0) if muted else (_gain(effects), _gain(music))
        for takes in self._takes.values():
            for take in takes:
                take.set_volume(self._effects_gain)
        self._follow_music()

    def close(self) -> None:
        self._takes.clear()
        if self._open:
            pygame.mixer.quit()
        self._open, self._music_playing = None, False

    def _ready(self) -> bool:
        if self._open is None:
            try:
                pygame.mixer.init(RATE, buffer=_BUFFER)
                pygame.mixer.set_num_channels(_CHANNELS)
                self._open = True
            except (pygame.error, NotImplementedError):  # no device, or pygame without a mixer
                self._open = False
        return self._open

    def _follow_music(self) -> None:
        audible = self._music_wanted and self._music_gain > 0
        if not (audible or self._music_playing) or not self._ready():
            return
        player = pygame.mixer.music
        player.set_volume(self._music_gain)
        if audible and not self._music_playing:
            player.stop()  # loading would wait for a fade to end
            try:
                player.load(MUSIC)
            except (pygame.error, OSError):
                return
            player.play(loops=-1, fade_ms=_FADE_MS)
        elif not audible:
            player.fadeout(_FADE_MS)
        self._music_playing = audible


def _gain(volume: float) -> float:
    """Ears hear ratios, so a slider is squared. SDL would round less than 1/128 to silence."""
    return min(max(volume**2, 1 / 128), 1) if volume > 0 else 0


def _load(name: str, count: int) -> list[pygame.mixer.Sound]:
    try:
        return [pygame.mixer.Sound(effect_file(name, take)) for take in range(count)]
    except (pygame.error, OSError):  # a damaged file is not worth ending a game for
        return []
