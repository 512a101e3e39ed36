"""Synthesise every file under assets/sounds."""

import argparse
from pathlib import Path

import soundfile

from game.ui.sound import EFFECTS, MUSIC, RATE, effect_file, place_file
from tools.sound import ogg
from tools.sound.effects import effect
from tools.sound.music import menu_loop
from tools.sound.places import PLACES, STORED_RATE, place_loop


def main() -> None:
    argparse.ArgumentParser(prog="python -m tools.sound", description=__doc__).parse_args()
    MUSIC.parent.mkdir(exist_ok=True)
    for name, takes in EFFECTS.items():
        for take in range(takes):
            soundfile.write(effect_file(name, take), effect(name, take), RATE, "PCM_16")
    MUSIC.write_bytes(ogg.encode(menu_loop()))
    for name in PLACES:
        file = Path(place_file(name))
        file.parent.mkdir(exist_ok=True)
        file.write_bytes(ogg.encode(place_loop(name), STORED_RATE, compression=1))


if __name__ == "__main__":
    main()
