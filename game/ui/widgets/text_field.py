"""A line of editable text that works with input methods, and has Telex for want of one."""

import sys
import unicodedata
from collections.abc import Callable
from typing import Self

import pygame
from pygame import Event, Rect, Surface

from game.i18n.language import _, current_language
from game.ui import clipboard, paint, text
from game.ui.display import Position
from game.ui.layout import inset
from game.ui.telex import type_telex
from game.ui.theme import GOLD, GOLD_DARK, GOLD_LIGHT, INK, MUTED, RED_BRIGHT
from game.ui.widgets.base import ENTER_KEYS, SIDEWAYS, Control, Role, clipped
from game.ui.widgets.choice import draw_well

_PASSED_ON = (pygame.K_TAB, pygame.K_ESCAPE, pygame.K_UP, pygame.K_DOWN)
_TELEX = "Telex"


class TextField(Control):
    """Holds composed (NFC) text. While it has the focus, what was typed outlives a rebuild."""

    keeps_focus = True
    takes_text = True
    suggested = False  # the text is only a suggestion, so it is selected to be typed over

    def __init__(
        self,
        ident: str,
        text: str,
        on_change: Callable[[str], object],
        placeholder: str,
        max_length: int = 40,
        on_submit: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(ident)
        self.text, self.placeholder, self.max_length = text, placeholder, max_length
        self.on_change, self.on_submit = on_change, on_submit
        # The text, caret and anchor as they were before the word that an input method is
        # composing. That word counts as typed, so that Save and Enter never lose it.
        self._settled: tuple[str, int, int] | None = None
        self._given = text
        self._caret = self._anchor = len(text)
        self._scroll = 0

    @property
    def role(self) -> Role:
        return "field"

    @property
    def value_text(self) -> str:
        return self.text

    def default_name(self) -> str:
        return self.placeholder

    def measure_width(self) -> int:
        return self.theme.span(200)

    def adopt(self, old: Self) -> None:
        super().adopt(old)
        # The scene may hand back a tidied copy, such as one without the space just typed.
        tidied = self.text in (old._given, old.text.strip()) and self.text != ""
        if self.text == old.text or (tidied and self.scene.controls.focus is old):
            self.text, self._settled, self._scroll = old.text, old._settled, old._scroll
            self._caret, self._anchor = old._caret, old._anchor

    @property
    def selection(self) -> tuple[int, int]:
        """Where the selection began, and where the caret is."""
        return self._anchor, self._caret

    def select_all(self) -> None:
        """Select the whole text, so that typing replaces it."""
        self._anchor, self._caret = 0, len(self.text)

    def gain_focus(self) -> None:
        if self.suggested:
            self.select_all()

    def update(self, dt: float) -> None:
        super().update(dt)
        if not self.focused:
            self._settled = None

    def press(self, position: Position, clicks: int) -> None:
        if clicks > 1 or self.suggested:
            self.select_all()
        else:
            self._move(self._index_at(position), extend=False)

    def drag(self, position: Position) -> None:
        if not self.suggested:
            self._move(self._index_at(position), extend=True)

    def type(self, event: Event) -> None:
        if not (event.text or self._settled):
            return  # an input method is only clearing its draft
        before, settled = self.text, self._settled or (self.text, self._caret, self._anchor)
        self.text, self._caret, self._anchor = settled
        self._settled = settled if event.type == pygame.TEXTEDITING and event.text else None
        self._insert(event.text, before)

    def key(self, event: Event) -> bool:
        if event.key in ENTER_KEYS:
            if self.on_submit:
                self._fire(self.on_submit)
            return self.on_submit is not None
        if self._settled:
            return True  # the input method is using the keys
        key = getattr(event, "chord", event.key)
        # AltGr, which types letters, arrives as Ctrl with Alt.
        if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not event.mod & pygame.KMOD_ALT:
            self._shortcut(key)
        self._edit(key, extend=bool(event.mod & pygame.KMOD_SHIFT))
        return key not in _PASSED_ON

    def draw(self, surface: Surface) -> None:
        theme, style, room = self.theme, self.theme.body, self._room()
        draw_well(surface, self.rect, theme, 1.0 if self.focused else self.glow)
        shown = self.text
        if not shown:
            text.draw_text(surface, self.placeholder, style.tinted(MUTED), room)
        if not self.focused:
            text.draw_text(surface, shown, style, room, elide=True)
            return
        caret = text.width(shown[: self._caret], style)
        overflow = max(0, text.width(shown, style) - room.w)
        self._scroll = min(max(self._scroll, caret - room.w), caret, overflow)
        left, top = room.x - self._scroll, room.centery - style.line_height // 2
        with clipped(surface, room.inflate(theme.xs, 0)):
            start, end = (text.width(self.text[:n], style) for n in self._selection())
            surface.fill(RED_BRIGHT, (left + start, top, end - start, style.line_height))
            surface.blit(text.render(shown, style), (left, top))
            if self._settled:
                start = text.width(shown[: min(self._settled[1:])], style)
                line = Rect(left + start, top + style.line_height, caret - start, theme.hairline)
                surface.fill(GOLD, line)
            surface.fill(GOLD_LIGHT, (left + caret, top, theme.px(1.5), style.line_height))

    def _room(self) -> Rect:
        return inset(self.rect, self.theme.m, 0)

    def _selection(self) -> tuple[int, int]:
        return min(self._caret, self._anchor), max(self._caret, self._anchor)

    def _index_at(self, position: Position) -> int:
        x, style = position[0] - self._room().x + self._scroll, self.theme.body
        places = range(len(self.text) + 1)
        return min(places, key=lambda n: abs(text.width(self.text[:n], style) - x))

    def _move(self, index: int, extend: bool) -> None:
        self._caret = min(max(index, 0), len(self.text))
        if not extend:
            self._anchor = self._caret
        self.invalidate()

    def _shortcut(self, key: int) -> None:
        start, end = self._selection()
        if key == pygame.K_a:
            self.select_all()
            self.invalidate()
        elif key == pygame.K_v:
            self._insert(clipboard.paste().strip())
        elif key in (pygame.K_c, pygame.K_x) and start < end:
            clipboard.copy(self.text[start:end])
            if key == pygame.K_x:
                self._insert("")

    def _edit(self, key: int, extend: bool) -> None:
        if key in SIDEWAYS:
            self._move(self._caret + SIDEWAYS[key], extend)
        elif key in (pygame.K_HOME, pygame.K_END):
            self._move(0 if key == pygame.K_HOME else len(self.text), extend)
        elif key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            if self._caret == self._anchor:
                self._move(self._caret + (1 if key == pygame.K_DELETE else -1), extend=True)
            self._insert("")

    def _insert(self, typed: str, reported: str | None = None) -> None:
        """Put `typed` in place of the selection. A mark joins the letter before it."""
        start, end = self._selection()
        spaced = (" " if c.isspace() else c for c in typed[: 4 * self.max_length])
        kept = "".join(c for c in spaced if unicodedata.category(c)[0] != "C")
        tail = self.text[end:]
        head = unicodedata.normalize("NFC", self.text[:start] + kept)
        head = head[: max(start, self.max_length - len(tail))]
        before = self.text if reported is None else reported
        self.text = unicodedata.normalize("NFC", head + tail)
        self._move(len(head), extend=False)
        if self.text != before:
            self.scene.refresh()
            self.on_change(self.text)


class NameField(TextField):
    """A field for words rather than a code. It shows a switch for Telex while it has the focus."""

    _composed = False  # an input method is at work here, and Telex would double its marks
    _switch_shown = _switching = False

    @property
    def telex(self) -> bool:
        """Unless chosen, it is on for Vietnamese on Linux, where pygame reaches no input method."""
        chosen = self.scene.app.settings.telex
        needed = sys.platform == "linux" and current_language() == "vi"
        return not self._composed and (chosen == "on" if chosen else needed)

    @property
    def description(self) -> str:
        return _("Telex is on (Ctrl+T).") if self.telex else _("Telex is off (Ctrl+T).")

    def adopt(self, old: Self) -> None:
        super().adopt(old)
        self._composed, self._switch_shown = old._composed, old._switch_shown
        self._switching = old._switching

    def update(self, dt: float) -> None:
        super().update(dt)
        self._switch_shown = self.focused
        pointed = self._on_switch(self.scene.app.pointer)
        self.tooltip = _("Vietnamese typing: “Vieejt” gives “Việt” (Ctrl+T)") if pointed else ""

    def press(self, position: Position, clicks: int) -> None:
        # A double click that began before the switch was there is meant for the text.
        self._switching = self._on_switch(position) and (clicks == 1 or self._switching)
        if self._switching:
            self._switch_telex()
        else:
            super().press(position, clicks)

    def drag(self, position: Position) -> None:
        if not self._switching:
            super().drag(position)

    def type(self, event: Event) -> None:
        self._composed |= event.type == pygame.TEXTEDITING and bool(event.text)
        if len(event.text) != 1 or not self.telex:
            super().type(event)
            return
        start, end = self._selection()
        spelt = type_telex(self.text[:start], event.text)
        if len(spelt) + len(self.text) - end <= self.max_length:
            self._anchor, self._caret = 0, end
            self._insert(spelt)

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        if self.focused:
            theme, switch = self.theme, self._switch()
            fill, edge, ink = (GOLD, GOLD, INK) if self.telex else (None, GOLD_DARK, MUTED)
            paint.rounded(surface, switch, fill, switch.h // 2, edge, theme.hairline)
            text.draw_text(surface, _TELEX, theme.caption.tinted(ink), switch, "center")

    def _room(self) -> Rect:
        room = super()._room()
        if self.focused:
            room.w = self._switch().x - self.theme.xs - room.x
        return room

    def _switch(self) -> Rect:
        theme = self.theme
        wide = text.width(_TELEX, theme.caption) + theme.m
        switch = Rect(0, 0, wide, theme.caption.line_height + theme.xs)
        return switch.move_to(midright=(self.rect.right - theme.px(6), self.rect.centery))

    def _on_switch(self, position: Position) -> bool:
        reach = self._switch().inflate(self.theme.xs, self.theme.m)
        return self._switch_shown and reach.collidepoint(position)

    def _switch_telex(self) -> None:
        choice, self._composed = "off" if self.telex else "on", False
        self._fire(lambda: self.scene.app.change_settings(telex=choice))
        self.scene.app.announce(self.description)

    def _shortcut(self, key: int) -> None:
        if key == pygame.K_t:
            self._switch_telex()
        super()._shortcut(key)
