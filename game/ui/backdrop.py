"""The lacquer ground behind every scene but the table."""

from pygame import Surface

from game.ui import art


def draw_backdrop(surface: Surface) -> None:
    """Cover `surface` with it."""
    surface.blit(art.backdrop("lacquer", surface.get_size()), (0, 0))
