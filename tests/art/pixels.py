"""Pictures as arrays, and as other eyes would see them."""

import numpy as np
import pygame

_LUMINANCE = (0.2126, 0.7152, 0.0722)


def rgb(surface):
    """Indexed by x, then y."""
    return pygame.surfarray.array3d(surface).astype(float)


def linear(colours):
    shares = np.asarray(colours) / 255
    return np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)


def luminance(colours):
    return linear(colours) @ _LUMINANCE


def contrast(first, second):
    dark, light = sorted((luminance(first), luminance(second)))
    return (light + 0.05) / (dark + 0.05)


def coloured(surface, colour):
    """Where a surface is solidly of one colour."""
    solid = pygame.surfarray.array_alpha(surface) == 255
    return solid & (np.abs(rgb(surface) - colour).max(axis=2) <= 6)


def patches(where, least=1):
    """The bounding rectangles of the separate areas of at least that many pixels."""
    surface = pygame.surfarray.make_surface(where.astype(np.uint8))
    surface.set_colorkey(0)
    areas = pygame.mask.from_surface(surface).connected_components(least)
    return [area.get_bounding_rects()[0] for area in areas]
