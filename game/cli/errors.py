"""How the command line refuses bad input."""

import sys

BAD_INPUT = 2


class BadInput(Exception):
    """Ends the command with exit code 2 and this message as its one line on standard error."""


def complain(program: str, message: str) -> None:
    """Write one line to standard error, whatever control characters the message quotes."""
    line = "".join(char if char.isprintable() else " " for char in message)
    print(f"{program}: {line}", file=sys.stderr)
