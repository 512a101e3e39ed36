"""Effects, the menu's music and the sound of each place. With no audio device, all are silent."""

import random
import threading
from functools import cache
from queue import Empty, Queue

import pygame

from game.assets_path import ASSETS
from game.ui.sdl import open_audio_device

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
    "over_chop": 1,
    "frozen": 1,
    "rot": 1,
    "medal": 1,
    "seeds": 3,
    "sam": 1,
    "win": 1,
    "lose": 1,
    "flourish": 1,
    "drum_roll": 1,
    "firecrackers": 1,
}
MUSIC = ASSETS / "sounds" / "menu.ogg"
RATE = 44100

_CHANNELS = 18
_BUFFER = 1024
_FADE_MS, _PLACE_FADE_MS = 600, 1500
_PLACE_CHANNELS = 2  # so that one place can fade out while the next fades in
# A skipped animation fires its sounds all at once, and the copies would add up and clip.
_MOST_AT_ONCE = 3
# Idle seconds before the music fades, and before the audio device is closed.
_MUSIC_RESTS, _DEVICE_RESTS, _MUTED_RESTS = 300.0, 30.0, 0.7
_MIXER = threading.Lock()  # a process has one mixer, though tests run several apps


def effect_file(name: str, take: int) -> str:
    return str(ASSETS / "sounds" / f"{name}-{take + 1}.flac")


def place_file(name: str) -> str:
    return str(ASSETS / "sounds" / "places" / f"{name}.ogg")


class Sound:
    """Opens the audio device only while it is needed, since an open one keeps a laptop awake.

    Opening it can take many frames, so a thread does all the work, in the order it was asked for.
    """

    def __init__(self) -> None:
        self._effects_gain = self._music_gain = 1.0
        self._music_wanted = self._music_playing = self._no_device = False
        self._place_wanted = self._place_playing = ""
        self._place_channels = list(range(_PLACE_CHANNELS))
        # An effect's name, "" to follow the music and volumes alone, or None to stop.
        self._requests: Queue[str | None] = Queue()
        self._thread: threading.Thread | None = None

    def play(self, name: str) -> None:
        """Play an effect, never in the same take twice running."""
        if name not in EFFECTS:
            raise KeyError(name)
        self._ask(name if self._effects_gain else "")

    def music(self, on: bool) -> None:
        self._music_wanted = on
        self._ask("")

    def place(self, name: str) -> None:
        """Loop the sound of that place, as loud as the music is set. An empty name ends it."""
        self._place_wanted = name
        self._ask("")

    def set_volumes(self, effects: float, music: float, muted: bool) -> None:
        """Volumes run from 0 to 1, and apply at once to whatever is sounding."""
        self._effects_gain, self._music_gain = (0, 0) if muted else (_gain(effects), _gain(music))
        self._ask("")

    def close(self) -> None:
        if self._thread:
            self._requests.put(None)
            self._thread.join()
            self._thread = None

    def _ask(self, effect: str) -> None:
        wanted = effect or self._music_wanted or self._place_wanted
        if self._thread is None and wanted and pygame.mixer:
            self._thread = threading.Thread(target=self._serve, name="sound", daemon=True)
            self._thread.start()
        if self._thread:
            self._requests.put(effect)

    def _serve(self) -> None:
        while True:
            try:
                effect = self._requests.get(timeout=self._patience())
            except Empty:
                with _MIXER:
                    if self._music_playing:
                        self._follow_music(audible=False)
                    else:
                        self._release()
                continue
            with _MIXER:
                if effect is None:
                    self._release()
                else:
                    self._sound(effect)
            self._requests.task_done()
            if effect is None:
                return

    def _patience(self) -> float | None:
        if self._music_playing:
            return _MUSIC_RESTS
        if self._place_playing or not (self._no_device or pygame.mixer.get_init()):
            return None
        return _DEVICE_RESTS if self._effects_gain else _MUTED_RESTS

    def _sound(self, effect: str) -> None:
        music = self._music_wanted and self._music_gain > 0
        place = self._place_wanted if self._music_gain > 0 else ""
        if (effect or music or place) and not (pygame.mixer.get_init() or self._no_device):
            self._no_device = not open_audio_device(RATE, _BUFFER)
            if not self._no_device:
                pygame.mixer.init()  # adopts the open device, and the next line gives it channels
                pygame.mixer.set_num_channels(_CHANNELS)
                pygame.mixer.set_reserved(_PLACE_CHANNELS)
        self._follow_music(music)
        if not pygame.mixer.get_init():
            return
        channels = map(pygame.mixer.Channel, range(_PLACE_CHANNELS, _CHANNELS))
        sounding = [channel.get_sound() for channel in channels if channel.get_busy()]
        takes = _takes(effect) if effect else []
        for take in filter(None, (*sounding, *takes)):
            take.set_volume(self._effects_gain)
        if takes and sum(take in takes for take in sounding) < _MOST_AT_ONCE:
            takes.append(takes.pop(random.randrange(max(len(takes) - 1, 1))))
            takes[-1].play()
        self._follow_place(place)

    def _follow_place(self, place: str) -> None:
        current, spare = map(pygame.mixer.Channel, self._place_channels)
        if place != self._place_playing:
            current.fadeout(_PLACE_FADE_MS)
            self._place_playing = place
            self._place_channels.reverse()
            if place and (loop := _loaded(place_file(place))):
                loop.set_volume(self._music_gain)
                spare.play(loop, loops=-1, fade_ms=_PLACE_FADE_MS)
        for sounding in filter(None, (current.get_sound(), spare.get_sound())):
            sounding.set_volume(self._music_gain)

    def _follow_music(self, audible: bool) -> None:
        was_playing, self._music_playing = self._music_playing, False
        if not pygame.mixer.get_init():
            return
        player = pygame.mixer.music
        player.set_volume(self._music_gain)
        if audible and not was_playing:
            player.stop()  # loading would wait for a fade to end
            try:
                player.load(MUSIC)
            except (pygame.error, OSError):
                return
            player.play(loops=-1, fade_ms=_FADE_MS)
        elif was_playing and not audible:
            player.fadeout(_FADE_MS)
        self._music_playing = audible

    def _release(self) -> None:
        """The next sound looks for a device afresh, which finds one that was plugged in since."""
        self._music_playing = self._no_device = False
        self._place_playing = ""
        _takes.cache_clear()
        pygame.mixer.quit()


def _gain(volume: float) -> float:
    """Ears hear ratios, so a slider is squared. SDL would round less than 1/128 to silence."""
    return min(max(volume**2, 1 / 128), 1) if volume > 0 else 0


@cache
def _takes(name: str) -> list[pygame.mixer.Sound]:
    return list(filter(None, (_loaded(effect_file(name, take)) for take in range(EFFECTS[name]))))


def _loaded(file: str) -> pygame.mixer.Sound | None:
    try:
        return pygame.mixer.Sound(file)
    except (pygame.error, OSError):  # a damaged file is not worth ending a game for
        return None
