"""Makes the standard streams safe to use on any console, or on none."""

import io
import os
import sys


def prepare_streams() -> None:
    """Speak UTF-8, and give a windowed program somewhere to print."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115, PTH123
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.encoding != "utf-8-sig":
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")


def discard_output() -> None:
    """Drop what is still buffered for an output that failed, so that exiting cannot fail too."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def printable(text: str) -> str:
    """A name in someone else's file must not be able to drive the terminal."""
    return "".join(char if char.isprintable() else " " for char in text)
