"""Write everything in the data folder that cannot be worked out again into one zip file."""

import argparse
from pathlib import Path

from game.cli.errors import BadInput, complain
from game.cli.streams import printable
from game.storage.backup import is_backup, write_backup
from game.storage.folder import DataFolder, default_folder, present


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("out", type=Path, metavar="OUT.zip", help="the file to write")


def run(args: argparse.Namespace) -> int:
    out, folder = args.out, DataFolder(default_folder(), claim=False)
    if out.is_dir():
        raise BadInput(f"{out} is a folder; name a file, as in {out / 'tienlen.zip'}")
    if present(out) and not (out.is_file() and (is_backup(out) or not out.stat().st_size)):
        raise BadInput(f"{out} is not a backup, and would be overwritten; choose another name")
    try:
        left_out = write_backup(folder, out)
    except OSError as error:
        raise BadInput(f"cannot write {out}: {error.strerror}") from None
    for name in left_out:
        complain("tienlen backup", f"{name} is damaged and has no good copy, so it was left out")
    print(printable(f"Backed up {folder.path} to {out}"))
    return 0
