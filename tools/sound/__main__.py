"""Synthesise every file under assets/sounds."""

import argparse

import soundfile

from game.ui.sound import EFFECTS, MUSIC, RATE, effect_file
from tools.sound import ogg
from tools.sound.effects import effect
from tools.sound.music import menu_loop


def main() -> None:
    argparse.ArgumentParser(prog="python -m tools.sound", description=__doc__).parse_args()
    MUSIC.parent.mkdir(exist_ok=True)
    for name, takes in EFFECTS.items():
        for take in range(takes):
            soundfile.write(effect_file(name, take), effect(name, take), RATE, "PCM_16")
    MUSIC.write_bytes(ogg.encode(menu_loop()))


if __name__ == "__main__":
    main()
