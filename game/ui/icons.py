"""Line icons, drawn on a grid of 24 and rendered at any size and in any colour."""

from pygame import Surface

from game.ui.art import draw_svg
from game.ui.surface_cache import cached
from game.ui.theme import Colour


def _circle(x: float, y: float, radius: float) -> str:
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0z"


_SPEAKER = "M3.5 9.5h3.5l5-4.5v14l-5-4.5h-3.5z"
_TRAY = "M4.5 14.5v5h15v-5"
_PATHS = {
    "screen": "M4 9.5v-5h5M15 4.5h5v5M20 14.5v5h-5M9 19.5h-5v-5",
    "music": "M9.5 17v-11l9-2v11" + _circle(7, 17, 2.5) + _circle(16, 15, 2.5),
    "back": "M14.5 5.5l-6.5 6.5 6.5 6.5",
    "next": "M9.5 5.5l6.5 6.5-6.5 6.5",
    "up": "M5.5 15l6.5-6.5 6.5 6.5",
    "arrow_left": "M21 12h-18M9.5 5.5l-6.5 6.5 6.5 6.5",
    "arrow_right": "M3 12h18M14.5 5.5l6.5 6.5-6.5 6.5",
    "arrow_up": "M12 21v-18M5.5 9.5l6.5-6.5 6.5 6.5",
    "arrow_down": "M12 3v18M5.5 14.5l6.5 6.5 6.5-6.5",
    "close": "M6.5 6.5l11 11M17.5 6.5l-11 11",
    "check": "M4.5 13l5 5 10-11.5",
    "plus": "M12 5.5v13M5.5 12h13",
    "play": "M7.5 5l11.5 7-11.5 7z",
    "pause": "M7 5.5h2.5v13h-2.5zM14.5 5.5h2.5v13h-2.5z",
    "first": "M6.5 6v12M17.5 6l-6 6 6 6",
    "last": "M17.5 6v12M6.5 6l6 6-6 6",
    "undo": "M8.5 4.5l-4.5 4.5 4.5 4.5M4 9h10.5a5.2 5.2 0 0 1 0 10.4h-5",
    "redo": "M15.5 4.5l4.5 4.5-4.5 4.5M20 9h-10.5a5.2 5.2 0 0 0 0 10.4h5",
    "menu": "M4.5 6.5h15M4.5 12h15M4.5 17.5h15",
    "settings": "M3.5 7.5h2.5M11.5 7.5h9M3.5 16.5h9M18 16.5h2.5"
    + _circle(8.7, 7.5, 2.7)
    + _circle(15.3, 16.5, 2.7),
    "hint": "M9 16.5c0-2.5-3-3.5-3-7.5a6 6 0 0 1 12 0c0 4-3 5-3 7.5zM10 20.5h4",
    "sort": "M4 6.5h4M4 12h6.5M4 17.5h8M17.5 5v14M14.5 16l3 3 3-3",
    "sound": _SPEAKER + "M15.5 9a4.2 4.2 0 0 1 0 6M18.3 6.2a8.2 8.2 0 0 1 0 11.6",
    "mute": _SPEAKER + "M16 9.5l5 5M21 9.5l-5 5",
    "book": "M12 6.5c-2-1.7-5-2-8.5-1.7v13c3.5-.3 6.5 0 8.5 1.7"
    "c2-1.7 5-2 8.5-1.7v-13c-3.5-.3-6.5 0-8.5 1.7v13",
    "learn": "M2.5 9.5l9.5-5 9.5 5-9.5 5zM6.5 12v4.5c3 3 8 3 11 0v-4.5M21.5 10v5",
    "history": _circle(12, 12, 8.5) + "M12 7v5.3l3.5 2.2",
    "chart": "M4 4v16h16M9 16v-4M13.5 16v-9.5M18 16v-6.5",
    "people": _circle(9, 8.5, 3.3) + "M2.8 19.5c.5-6 11.9-6 12.4 0M15.5 5.4a3.3 3.3 0 0 1 0 6.2"
    "M18 15.3c1.9.7 3 2.1 3.2 4.2",
    "phone": "M7 3h10v18h-10zM11 17.7h2",
    "bot": "M5 8.5h14v11h-14zM12 8.5v-4M9.3 13v1.5M14.7 13v1.5M2 12.5v3M22 12.5v3",
    "edit": "M4.5 19.5l1-4.5 10.5-10.5 3.5 3.5-10.5 10.5zM13.5 7l3.5 3.5",
    "trash": "M4.5 7h15M9.5 7v-3h5v3M6.5 7l1 13h9l1-13M12 11v5",
    "copy": "M9 9h11v11h-11zM5.5 15h-1.5v-11h11v1.5",
    "paste": "M8.5 5.5h-3v15h13v-15h-3M9 3.5h6v4h-6zM9 12h6M9 16h4",
    "print": "M7 9v-5h10v5M7 17h-3.5v-8h17v8h-3.5M7 14h10v6.5h-10z",
    "export": _TRAY + "M12 15v-11M8 8l4-4 4 4",
    "search": _circle(10.5, 10.5, 6.2) + "M15.2 15.2l5 5",
    "info": _circle(12, 12, 9) + "M12 11.3v5.2M12 7.6v.2",
    "star": "M12 3.5l2.6 5.6 6 .8-4.4 4.2 1.1 6-5.3-2.9-5.3 2.9 1.1-6-4.4-4.2 6-.8z",
    "eye": "M2.5 12c4.5-8.5 14.5-8.5 19 0c-4.5 8.5-14.5 8.5-19 0z" + _circle(12, 12, 2.6),
    "cards": "M10.5 3.5l10.5 2-2.8 15-10.5-2zM6.5 6l-4 1 2.5 12",
    "trophy": "M7.5 4h9v6a4.5 4.5 0 0 1-9 0zM7.5 6h-4c0 3.5 1.5 5 4 5.2"
    "M16.5 6h4c0 3.5-1.5 5-4 5.2M12 14.5v5.5M8 20h8",
    "calendar": "M4 6h16v14h-16zM4 10.5h16M8.5 3.5v4M15.5 3.5v4",
    "puzzle": "M4 8h4.3a2.7 2.7 0 1 1 3.4 0h4.3v4.3a2.7 2.7 0 1 1 0 3.4v4.3h-12z",
    "target": _circle(12, 12, 8.5) + _circle(12, 12, 4.3) + "M12 11.9v.2",
    "quit": "M12 3.5v8M7.2 6.5a7.8 7.8 0 1 0 9.6 0",
    "globe": _circle(12, 12, 9) + "M3 12h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18",
    "lock": "M5.5 10.5h13v10h-13zM8.3 10.5v-3a3.7 3.7 0 0 1 7.4 0v3M12 14.5v2",
    "missing": "M5 3h14v18h-14z",
}
_FILLED = frozenset({"play", "pause", "star"})
ICONS = tuple(_PATHS)


@cached(megabytes=0.5)
def icon(name: str, size: int, colour: Colour) -> Surface:
    """The icon as a square of `size` pixels. The surface is shared: do not draw on it."""
    ink = "#{:02x}{:02x}{:02x}".format(*colour)
    drawing = (
        f'<svg width="24" height="24"><path d="{_PATHS[name]}" stroke="{ink}" stroke-width="2" '
        f'fill="{ink if name in _FILLED else "none"}" stroke-linecap="round" '
        'stroke-linejoin="round"/></svg>'
    )
    return draw_svg(drawing, (size, size))
