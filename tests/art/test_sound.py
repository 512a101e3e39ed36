import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pygame
import pytest
import soundfile

from game.ui import sound as sound_module
from game.ui.art import PLACES
from game.ui.sound import EFFECTS, MUSIC, RATE, Sound, effect_file, place_file
from tools.sound import ogg
from tools.sound.effects import RECIPES, effect
from tools.sound.signals import loudness

TAKES = [(name, take) for name, count in EFFECTS.items() for take in range(count)]
LOOPS = [Path(place_file(name)) for name in PLACES]


class Patient(Sound):
    """Waits for its thread to do each thing that is asked."""

    def _ask(self, effect):
        super()._ask(effect)
        wait_for(lambda: not self._requests.unfinished_tasks)


@pytest.fixture
def sound():
    pygame.mixer.quit()
    sound = Patient()
    yield sound
    sound.close()


def wait_for(condition):
    limit = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < limit
        time.sleep(0.001)


def sounding():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [channel.get_sound() for channel in channels if channel.get_busy()]


@pytest.mark.parametrize(("name", "take"), TAKES)
def test_an_effect_is_what_the_tool_makes_and_is_clean(name, take):
    wave, rate = soundfile.read(effect_file(name, take))
    assert rate == RATE
    assert np.abs(wave - effect(name, take)).max() < 0.001, "run python -m tools.sound"
    assert np.abs(wave).max() < 0.71
    assert abs(wave[0]) < 0.001
    assert np.abs(wave[-40:]).max() < 0.002
    assert abs(wave.mean()) < 0.002
    assert loudness(wave) == pytest.approx(RECIPES[name][1], abs=1.5)


def test_every_file_is_used_no_two_are_alike_and_together_they_are_small():
    files = set(MUSIC.parent.rglob("*.*"))
    assert files == {MUSIC, *(Path(effect_file(*take)) for take in TAKES), *LOOPS}
    assert len({file.read_bytes() for file in files}) == len(files)
    assert sum(file.stat().st_size for file in files) < 2_000_000


def test_the_music_is_quiet_pentatonic_and_loops_without_a_seam():
    stereo, _ = soundfile.read(MUSIC)
    assert 0.1 < np.abs(stereo).max() < 0.5
    assert np.abs(stereo[0] - stereo[-1]).max() < 4 * np.diff(stereo[-2000:], axis=0).std()
    assert stereo[-4000:].std() > 0.1 * stereo.std()
    opening = stereo[: 2**20, 0]
    power = np.abs(np.fft.rfft(opening))[1:] ** 2
    semitones = np.rint(12 * np.log2(np.fft.rfftfreq(2**20, 1 / RATE)[1:] / 440)) % 12
    assert power[np.isin(semitones, (0, 2, 5, 7, 10))].sum() > 0.9 * power.sum()


def test_each_place_is_quieter_than_the_music_and_loops_without_a_seam_as_the_mixer_plays_it(sound):
    sound.play("click")
    music = soundfile.read(MUSIC, frames=10 * RATE)[0].std()
    for file in LOOPS:
        wave = pygame.sndarray.array(pygame.mixer.Sound(file))[:, 0] / 2**15
        assert 0.2 * music < wave.std() < 1.2 * music, file
        across = np.concatenate([wave[-RATE // 5 :], wave[: RATE // 5]])
        steps, seam = np.abs(np.diff(across)), RATE // 5
        assert steps[seam - 20 : seam + 20].max() < np.percentile(steps, 99.5), file
        assert 0.5 < across[:seam].std() / across[seam:].std() < 2, file


def test_a_place_follows_the_music_volume_and_no_effect_cuts_it_off(sound):
    def loops():
        return [each for each in sounding() if each.get_length() > 10]

    sound.set_volumes(1, 0, muted=False)
    sound.place("market")
    assert pygame.mixer.get_init() is None
    sound.set_volumes(1, 0.5, muted=False)
    for name in EFFECTS:
        sound.play(name)
    assert [loop.get_volume() for loop in loops()] == [0.25]
    sound.set_volumes(1, 0.5, muted=True)
    assert not any(loop.get_volume() for loop in loops())
    wait_for(lambda: pygame.mixer.get_init() is None)
    sound.set_volumes(1, 1, muted=False)
    assert [loop.get_volume() for loop in loops()] == [1]


def test_compressing_twice_gives_the_same_playable_file(tmp_path):
    stereo = np.random.default_rng(0).uniform(-0.1, 0.1, (4000, 2))
    (tmp_path / "noise.ogg").write_bytes(ogg.encode(stereo))
    assert (tmp_path / "noise.ogg").read_bytes() == ogg.encode(stereo)
    assert soundfile.read(tmp_path / "noise.ogg")[0].shape == stereo.shape


def test_the_mixer_stays_shut_until_something_can_be_heard(sound):
    sound.set_volumes(1, 1, muted=True)
    sound.play("win")
    sound.music(True)
    assert pygame.mixer.get_init() is None
    sound.set_volumes(1, 1, muted=False)
    assert pygame.mixer.music.get_busy()


def test_the_device_is_let_go_when_muted_and_taken_again_for_the_next_sound(sound):
    sound.music(True)
    assert pygame.mixer.get_init()
    sound.set_volumes(1, 1, muted=True)
    wait_for(lambda: pygame.mixer.get_init() is None)
    sound.set_volumes(1, 1, muted=False)
    sound.play("win")
    assert sounding()
    assert pygame.mixer.music.get_busy()


@pytest.mark.parametrize("music", [False, True])
def test_the_device_is_let_go_when_nobody_is_there(sound, monkeypatch, music):
    sound.music(music)
    with monkeypatch.context() as patch:
        patch.setattr(sound_module, "_MUSIC_RESTS", 0.05)
        patch.setattr(sound_module, "_DEVICE_RESTS", 0.05)
        sound.play("click")
        wait_for(lambda: pygame.mixer.get_init() is None)
    sound.play("win")
    assert sounding()
    assert pygame.mixer.music.get_busy() == music


@pytest.mark.skipif(sys.platform != "linux", reason="makes a device of a named pipe")
def test_the_game_runs_on_while_a_slow_device_opens(tmp_path):
    """SDL's disk driver cannot open the pipe until the script gets as far as reading it."""
    os.mkfifo(pipe := tmp_path / "speaker")
    script = f"""
import os, time
from game.ui.sound import Sound
Sound().play("win")
time.sleep(0.3)
speaker = open({str(pipe)!r}, "rb")
while not any(speaker.read(4096)):
    pass
os._exit(0)
"""
    environment = os.environ | {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(pipe)}
    subprocess.run([sys.executable, "-c", script], env=environment, timeout=30, check=True)


def test_no_audio_device_means_silence(sound, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    sound.music(True)
    for name in EFFECTS:
        sound.play(name)
    sound.set_volumes(0.5, 0.5, muted=False)
    sound.music(False)
    assert pygame.mixer.get_init() is None


def test_missing_and_damaged_files_are_silent(sound, monkeypatch, tmp_path):
    shutil.copytree(MUSIC.parent, tmp_path / "sounds")
    (tmp_path / "sounds" / "win-1.flac").write_bytes(b"not a sound")
    (tmp_path / "sounds" / "lose-1.flac").unlink()
    monkeypatch.setattr(sound_module, "ASSETS", tmp_path)
    monkeypatch.setattr(sound_module, "MUSIC", tmp_path / "gone.ogg")
    sound.music(True)
    for name in ("win", "lose", "instant_win"):
        sound.play(name)
    assert len(sounding()) == 1


def test_a_misspelt_effect_is_an_error_even_when_muted(sound):
    sound.set_volumes(1, 1, muted=True)
    with pytest.raises(KeyError):
        sound.play("slapp")


def test_takes_vary_and_never_repeat_at_once(sound):
    heard = []
    for _ in range(60):
        sound.play("slap")
        heard.append(sounding()[0])
        pygame.mixer.stop()
    assert len(set(heard)) == EFFECTS["slap"]
    assert all(heard[i] is not heard[i + 1] for i in range(59))


def test_a_burst_of_one_effect_does_not_pile_up(sound):
    for _ in range(13):
        sound.play("instant_win")
    assert len(sounding()) == 3
    pygame.mixer.stop()
    sound.play("instant_win")
    assert len(sounding()) == 1


def test_volumes_are_separate_and_mute_cuts_what_is_sounding(sound):
    sound.play("instant_win")
    sound.music(True)
    (fanfare,) = sounding()
    sound.set_volumes(0.5, 1, muted=False)
    assert fanfare.get_volume() == 0.25
    sound.set_volumes(1, 0.05, muted=False)
    assert fanfare.get_volume() == 1
    assert 0 < pygame.mixer.music.get_volume() < 0.02
    sound.set_volumes(1, 1, muted=True)
    assert fanfare.get_volume() == pygame.mixer.music.get_volume() == 0
