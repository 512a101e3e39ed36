"""Merge a backup into the data folder. Nothing is removed, and a second time changes nothing."""

import argparse
import sys
from contextlib import closing
from pathlib import Path

from game.cli.errors import BadInput, complain
from game.cli.streams import printable
from game.i18n.language import ENGLISH, speaking
from game.scenes.notices import notice_text
from game.storage.json_file import FileError
from game.storage.profiles import takes_the_name
from game.storage.restore import restore
from game.storage.store import Store


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--same-people", action="store_true", help="merge players of the same name without asking"
    )
    parser.add_argument("file", type=Path, metavar="FILE.zip", help="a backup")


def run(args: argparse.Namespace) -> int:
    with closing(Store()) as store:
        if not store.data.is_ours:
            raise BadInput("the game is open; close it first, or drop the backup on its window")
        try:
            added = restore(store, args.file)
        except FileError as error:
            raise BadInput(f"{args.file}: {error}") from None
        except OSError as error:
            raise BadInput(f"cannot write to {store.folder}: {error.strerror or error}") from None
        finally:
            with speaking(ENGLISH):
                for notice in store.take_notices():
                    complain("tienlen restore", notice_text(notice))
        print(
            f"Matches added or taken further: {added.matches}. Players added: {len(added.people)}."
        )
        if added.house_rules:
            print(printable(f"House rules added: {', '.join(added.house_rules)}."))
        if added.spare_deals:
            print(f"League deals begun on both, now ordinary rated games: {added.spare_deals}.")
        if added.second_tries:
            print(
                f"League deals finished on both, whose other try is casual: {added.second_tries}."
            )
        if added.split:
            print(f"Matches that were played differently, and are now two: {added.split}.")
        if added.skipped:
            complain("tienlen restore", f"damaged files that were left out: {added.skipped}")
        for theirs, ours in added.namesakes:
            question = printable(
                f"Is {theirs.name} in the backup the same person as {ours.name} here?"
            )
            if (theirs.id, ours.id) in added.merged_there:
                print(
                    printable(f"{theirs.name} and {ours.name} were merged on the other computer.")
                )
                question = "Are they the same person?"
            if args.same_people or _agrees(question):
                gone, kept = added.gone_and_kept(theirs, ours)
                if takes_the_name(*map(store.history.games_begun, (gone.id, kept.id))):
                    gone, kept = kept, gone
                store.merge_people(gone.id, into=kept.id)
            else:
                advice = "To merge them, use Players in the game, or restore with --same-people."
                print(printable(f"{theirs.name} and {ours.name} are kept apart. {advice}"))
    return 0


def _agrees(question: str) -> bool:
    """With nobody to ask, the answer is no, since a merge cannot be undone."""
    if not (sys.stdin and sys.stdin.isatty()):
        return False
    print(f"{question} [y/N] ", end="", flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")
