"""Repaint the places under assets/scenery."""

import argparse

from tools.art.scenery.files import SETTINGS, write_place


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art.scenery", description=__doc__)
    parser.add_argument("--only", action="append", choices=SETTINGS, help="only this place")
    for name in parser.parse_args().only or SETTINGS:
        write_place(name)


if __name__ == "__main__":
    main()
