"""Looks over a scene for what would trouble a player: text that cannot be read, or reached."""

from collections import Counter
from contextlib import contextmanager
from itertools import combinations

import pygame
from pygame import Event, Surface

from game.ui import text
from game.ui.glyphs import missing_glyphs
from game.ui.layout import columns
from game.ui.widgets import Box, Control, Label, Layers, Scroll, VirtualList
from game.ui.widgets.scroll import Scroller

LEAST_CONTRAST = 4.5


def contrast(a, b):
    """The WCAG contrast ratio of two colours."""
    darker, lighter = sorted((_luminance(a), _luminance(b)))
    return (lighter + 0.05) / (darker + 0.05)


def texts_drawn(scene):
    """Each string that the scene draws, in order. One that is scrolled past is listed once."""
    frames = []
    with _observing(lambda drawn: drawn.text and frames[-1].append(drawn.text)):
        for paint in _paintings(scene, Surface(scene.app.size)):
            frames.append([])
            paint()
    later = dict.fromkeys(string for frame in frames[1:] for string in frame)
    return frames[0] + [string for string in later if string not in frames[0]]


def faults(app):
    """A line for each fault in the top scene."""
    found, texts = [], []
    app.stage.skip_fade()
    app.step(0.0)
    canvas = app.window.surface.copy()

    def paint_afresh(paint):
        if app.scene.overlay:
            canvas.blit(app.stage.picture_below(canvas), (0, 0))
        with (
            _observing(lambda drawn: found.extend(_text_faults(drawn, canvas))),
            _observing(texts.append),
        ):
            paint()

    for paint in _paintings(app.scene, canvas):
        paint_afresh(paint)
    if not texts:
        found.append("no text is drawn")
    return list(dict.fromkeys([*found, *_control_faults(app.scene), *_widget_faults(app.scene)]))


@contextmanager
def _observing(observer):
    text.observers.append(observer)
    try:
        yield
    finally:
        text.observers.remove(observer)


def _paintings(scene, canvas):
    """Yields a way to paint the scene as it is, and then at each page of each scrolling area."""
    scene.prepare()
    yield lambda: scene.paint(canvas)
    for area in scene.controls.all:
        if isinstance(area, Scroll) and area.limit:
            before, page = area.offset, max(1, area.rect.h * 3 // 4)
            for offset in range(0, area.limit + page, page):
                area.scroll_to(offset)
                yield lambda: scene.paint(canvas)
            area.scroll_to(before)


def _text_faults(drawn, canvas):
    if missing := missing_glyphs(drawn.text):
        yield f"no glyph for {missing!r} in {drawn.text!r}"
    if drawn.clipped:
        yield f"clipped: {drawn.text!r}"
    if drawn.surface is not canvas or not drawn.text.strip():
        return  # what lies behind a text drawn on a surface of its own is not known yet
    shown, window = canvas.get_clip(), canvas.get_rect()
    ink = drawn.area.inflate(0, -drawn.style.size // 2)
    sideways = ink.x < shown.x or ink.right > shown.right
    if shown.colliderect(ink) and (sideways or (shown == window and not window.contains(ink))):
        yield f"cut off at an edge: {drawn.text!r}"
    if shown.contains(ink):
        parts = [part for part in columns(ink, max(1, ink.w // (3 * drawn.style.size))) if part]
        grounds = (pygame.transform.average_color(canvas, part) for part in parts)
        worst = min((contrast(drawn.style.colour, ground) for ground in grounds), default=21)
        if worst < LEAST_CONTRAST:
            yield f"contrast {worst:.1f}: {drawn.text!r}"


def _control_faults(scene):
    controls = scene.controls.all
    for name, count in Counter(control.id for control in controls).items():
        if count > 1:
            yield f"{count} controls have the id {name!r}"
    plain = [control for control in controls if not isinstance(control, Scroller)]
    for control in plain:
        room = control.area.view if control.area else scene.rect
        sideways = control.rect.x < room.x or control.rect.right > room.right
        if sideways or not control.rect or not (control.area or room.contains(control.rect)):
            yield f"out of view: {control.id!r}"
    for one, other in combinations(plain, 2):
        if one.area is other.area and one.rect.colliderect(other.rect):
            yield f"{one.id!r} overlaps {other.id!r}"
    reached = _reached_by_tab(scene)
    for control in plain:
        if control.enabled and control.id not in reached:
            yield f"the keyboard cannot reach {control.id!r}"


def _widget_faults(scene):
    for root in scene.controls.widgets:
        if root.rect and not scene.rect.contains(root.rect):
            yield f"overflows: {_called(root)}"
    widgets = scene.controls.walk()
    for rows in [widget for widget in widgets if isinstance(widget, VirtualList)]:
        widgets += [widget for index in rows.in_view() for widget in rows.row(index).walk()]
    for widget in widgets:
        if not widget.name and widget.role not in ("decoration", "layout"):
            yield f"no name: {_called(widget)}"
        if isinstance(widget, Box):
            yield from _layout_faults(widget)


def _layout_faults(box):
    for child in box.children:
        if child.rect and not box.rect.contains(child.rect):
            yield f"overflows: {_called(child)}"
        # Pictures and lists fit any room. Text that grows is set smaller, and checked for clipping.
        fixed_text = isinstance(child, Label) and not child.share
        needs_room = fixed_text or (isinstance(child, Control) and not child.fills)
        if needs_room and child.rect.h < 0.85 * child.wanted_height(child.rect.w):
            yield f"squeezed: {_called(child)}"
    if not isinstance(box, Layers) and box.gap >= 0:
        for one, other in combinations(box.children, 2):
            if one.rect.colliderect(other.rect):
                yield f"{_called(one)} overlaps {_called(other)}"


def _called(widget):
    return f"{type(widget).__name__} {widget.id or widget.words()[:40]!r}"


def _reached_by_tab(scene):
    controls, reached = scene.controls, set()
    focus = controls.focus
    offsets = [(area, area.offset) for area in controls.all if isinstance(area, Scroller)]
    for _ in controls.all:
        controls.handle(Event(pygame.KEYDOWN, key=pygame.K_TAB, mod=0))
        if controls.focus and controls.focus.contains(controls.focus.rect.center):
            reached.add(controls.focus.id)
    controls.set_focus(focus)
    for area, offset in offsets:
        area.scroll_to(offset)
    return reached


def _luminance(colour):
    levels = [part / 255 for part in colour[:3]]
    red, green, blue = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in levels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
