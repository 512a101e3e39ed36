"""The standing of any evening, with its podium, which can be saved as a picture."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame

from game.cast import short_names
from game.evening.model import Evening
from game.i18n.language import _
from game.i18n.numbers import points_text
from game.modes.evening import LiveEvening, seat_in
from game.modes.evening_words import (
    SeatFor,
    StandingRow,
    missing_results_text,
    standing_note,
    standing_rows,
    verdict,
)
from game.modes.score_pad.pad import GAMES
from game.places import Place
from game.scenes.desktop import tell_where_saved
from game.scenes.evening.podium import (
    about_evening,
    draw_small_podium,
    podium_picture,
)
from game.scenes.evening.score_pad import ScorePadScene
from game.storage.folder import export_folder, unused_name
from game.storage.store import Store
from game.ui.avatars import seat_face
from game.ui.dialog import Dialog, close_action, confirm
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.theme import points_colour
from game.ui.widgets import (
    Button,
    Canvas,
    Child,
    Column,
    Divider,
    IconButton,
    Label,
    Panel,
    Row,
    Scroll,
    Spacer,
    Widget,
    with_note,
)


class StandingsScene(Page):
    """Of the evening in progress if it is given `live`, and otherwise of a past one."""

    default_focus = "picture"

    def __init__(
        self, app: Shell, store: Store, evening: Evening, live: LiveEvening | None = None
    ) -> None:
        super().__init__(app)
        self._store, self._shown, self._live = store, evening, live

    @property
    def evening(self) -> Evening:
        if self._live:
            return self._live.evening
        return self._store.evenings.get(self._shown.id) or self._shown

    def change(self, edit: Callable[[Evening], Evening]) -> None:
        if self._live:
            self._live.change(edit)
        else:
            self._store.evenings.save(edit(self.evening))

    @property
    def _seat_for(self) -> SeatFor:
        return partial(seat_in, self._store, self.evening)

    def title(self) -> str:
        return verdict(self.evening, self._seat_for)

    def tools(self) -> Sequence[Child]:
        code = partial(self.app.go, Place.PHONES)
        return [bool(self._live) and IconButton("code", "phone", code, _("Join code"))]

    def update(self, dt: float) -> None:
        if self._live and self._live.evening is not self._shown:
            self._shown = self._live.evening
            self.refresh()

    def content(self) -> Widget:
        evening, rows = self.evening, standing_rows(self.evening, self._seat_for)
        spoken = "; ".join(f"{row.place}: {row.player.name}" for row in rows[:3] if row.place)
        stage = Canvas(
            partial(draw_small_podium, self.app, rows),
            spoken or _("Podium"),
        )
        table = Panel(
            Row(
                Spacer(),
                *(
                    Label(words, "caption", align="right", lines=1).sized(72)
                    for words in (_("Points"), _("A game"))
                ),
                Spacer(6),
            ),
            Divider(),
            Scroll("standing", *map(self._line, rows), gap=4),
            Label(standing_note(evening), "caption"),
            gap=4,
            padding=12,
        )
        left = Column(Label(about_evening(evening), align="center"), stage.grow())
        return Column(
            Row(left.grow(), table.grow(), gap=20).grow(), Row(*self._foot(), gap=10), gap=12
        )

    def _line(self, row: StandingRow) -> Widget:
        return Row(
            Label(str(row.place or "–"), "heading", align="center", lines=1).sized(28),
            seat_face(self.app, row.player, 36),
            with_note(
                short_names([row.player])[0],
                " · ".join(filter(None, (row.reached, row.games))),
                elide=True,
            ).grow(),
            Label(
                points_text(row.points), ink=points_colour(row.points), align="right", lines=1
            ).sized(60),
            Label(row.average, "strong", align="right", lines=1).sized(72),
        ).read_as(row.words)

    def _foot(self) -> Sequence[Child]:
        live, played = self._live, bool(self.evening.counted)
        last: Child = None
        if live and live.evening.ended:
            last = Button("reopen", _("Play on"), partial(live.set, ended=False), icon="play")
        elif live:
            last = Button(
                "end", _("End the evening"), partial(self._ask_to_end, live), icon="trophy"
            )
        return [
            Button(
                "picture", _("Save as a picture"), self._save_picture, icon="export", enabled=played
            ),
            Button("games", _("All games"), self._show_games, icon="edit"),
            Spacer(),
            last,
        ]

    def _show_games(self) -> None:
        self.app.push(ScorePadScene(self.app, self._store, self._live or self, GAMES))

    def _ask_to_end(self, live: LiveEvening) -> None:
        words = _("The standings become the final ones, here and on every phone.")
        if live.evening.in_play:
            words += " " + _("Games that are still being played are thrown in.")
        if live.evening.awaited:
            words += " " + missing_results_text(live.evening)
        confirm(
            self.app,
            _("End the evening?"),
            words,
            _("End the evening"),
            live.end,
            danger=live.evening.underway,
        )

    def _save_picture(self) -> None:
        app = self.app
        try:
            path = self._write_picture()
        except (OSError, pygame.error) as error:
            words = _("The picture could not be written: {reason}.")
            reason = getattr(error, "strerror", None) or error
            app.push(Dialog(app, _("Not saved"), words.format(reason=reason), [close_action()]))
            return
        tell_where_saved(app, _("Picture saved"), path)

    def _write_picture(self) -> Path:
        picture = podium_picture(self.app, self.evening, self._seat_for)
        path = unused_name(export_folder(self._store.folder), "tienlen-evening", ".png")
        pygame.image.save(picture, path)
        return path
