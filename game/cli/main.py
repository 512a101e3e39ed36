"""The `tienlen` command: opens the game, or hands over to one subcommand's module."""

import argparse
import importlib
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from game import __version__
from game.cli.errors import BAD_INPUT, BadInput, complain
from game.cli.streams import discard_output, prepare_streams

PROGRAM = "tienlen"
# Each is a module of this package with `add_arguments(parser)` and `run(args) -> int`.
COMMANDS = {
    "judge": "say whether cards may be played, and why",
    "replay": "check game records and print their results",
    "review": "grade one seat's decisions in a game",
    "par": "see what a field of characters scores with one seat's cards",
    "sheet": "write a printable rule sheet",
    "bot": "play one seat for another program",
    "arena": "run a tournament between bots",
    "characters": "list the characters, with their games and ratings",
    "stats": "print each player's games, rating and rank",
    "backup": "write the players, games and settings into a zip file",
    "restore": "merge a backup into the data folder",
}
INTERRUPTED = 130
PIPE_CLOSED = 141


class Parser(argparse.ArgumentParser):
    """Reports a mistake in one line, without the usage text."""

    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message} (see {self.prog} --help)")

    def exit(self, status: int = 0, message: str | None = None) -> NoReturn:
        sys.stdout.flush()  # While `main` can still deal with a closed pipe.
        super().exit(status, message)


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line and return its exit code."""
    arguments = list(sys.argv[1:] if argv is None else argv)
    prepare_streams()
    command = arguments[0] if arguments and arguments[0] in COMMANDS else None
    program = f"{PROGRAM} {command}" if command else PROGRAM
    try:
        code = _run_command(command, arguments[1:]) if command else _run_game(arguments)
        sys.stdout.flush()
    except BadInput as error:
        complain(program, str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        discard_output()
        return PIPE_CLOSED
    except OSError as error:
        discard_output()
        cause = error.strerror or str(error)
        complain(program, f"{error.filename}: {cause}" if error.filename else cause)
        return BAD_INPUT
    return code


def _run_command(command: str, arguments: list[str]) -> int:
    module = importlib.import_module(f"game.cli.{command}")
    parser = Parser(prog=f"{PROGRAM} {command}", description=module.__doc__)
    module.add_arguments(parser)
    return int(module.run(parser.parse_args(arguments)))


def _run_game(arguments: list[str]) -> int:
    options = argparse.Namespace(file=None, phones=False, listen=None)
    if arguments:
        _refuse_unknown_command(arguments[0])
        options = _game_parser().parse_args(arguments)
        if options.version:
            print(_version())
            return 0
    from game.cli.window import open_window

    return open_window(options.file, options.phones, options.listen)


def _game_parser() -> Parser:
    commands = "\n".join(f"  {name:12}{summary}" for name, summary in COMMANDS.items())
    parser = Parser(
        prog=PROGRAM,
        usage="%(prog)s [FILE] [--phones] [--listen HOST:PORT]\n       %(prog)s COMMAND ...",
        description="Tiến Lên, the Vietnamese card game. With no command, opens the game.",
        epilog=f"commands (each has its own --help):\n{commands}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("file", nargs="?", metavar="FILE", help="a game record to play on from")
    parser.add_argument("--phones", action="store_true", help="put every person's hand on a phone")
    parser.add_argument("--listen", metavar="HOST:PORT", help="the only address to serve phones on")
    parser.add_argument("--version", action="store_true", help="print the version and exit")
    return parser


def _refuse_unknown_command(word: str) -> None:
    """A bare word that names no file was meant as a command."""
    if not word.isalpha() or os.path.lexists(word):
        return
    import difflib

    close = difflib.get_close_matches(word.lower(), [*COMMANDS, "--help", "--version"], n=1)
    advice = f"did you mean '{close[0]}'?" if close else f"the commands are {', '.join(COMMANDS)}"
    raise BadInput(f"no command or file is named '{word}'; {advice}")


def _version() -> str:
    from game.ai.kernel import is_compiled

    return f"{PROGRAM} {__version__} ({'compiled' if is_compiled() else 'plain Python'} kernel)"
