"""The system clipboard, as plain text."""

import pygame


def copy(text: str) -> bool:
    """Put `text` on the clipboard. False if the system would not take it."""
    try:
        pygame.scrap.put_text(text)
    except (pygame.error, ValueError):
        return False
    return True


def paste() -> str:
    """The text on the clipboard, or nothing."""
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""


def paste_line(limit: int) -> str:
    """The start of the text on the clipboard, on one line and singly spaced."""
    return " ".join(paste()[:limit].split())
