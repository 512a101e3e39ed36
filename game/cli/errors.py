"""How the command line refuses bad input."""

import sys

from game.cli.streams import printable

BAD_INPUT = 2


class BadInput(Exception):
    """Ends the command with exit code 2 and this message as its one line on standard error."""


def complain(program: str, message: str) -> None:
    """Write one line to standard error, whatever control characters the message quotes."""
    print(f"{program}: {printable(message)}", file=sys.stderr)
