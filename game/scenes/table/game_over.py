"""What a table offers once its game has been settled: the way on, and a page with the rest."""

from collections.abc import Sequence
from functools import partial

from game.engine.record import Seat
from game.i18n.language import _
from game.i18n.numbers import points_text
from game.places import Place, Review
from game.scenes.table.buttons import Press, button_for, stack_buttons
from game.scenes.table.result import PODIUM, ResultScene
from game.session.messages import Attempt, Ending, Solved
from game.session.presenter.screen import SeatQuestion
from game.session.window_seats import WindowSeats
from game.ui import paint
from game.ui.avatars import seat_face
from game.ui.board.board import Board
from game.ui.dialog import Action, Dialog
from game.ui.paintings import cloth
from game.ui.scene import Scene, Shell
from game.ui.stars import star_picture
from game.ui.theme import GOLD_LIGHT, MUTED, points_colour
from game.ui.widgets import (
    Button,
    Child,
    Column,
    Heading,
    Icon,
    Label,
    Layers,
    Panel,
    Picture,
    Row,
    Widget,
    corner,
    with_note,
)


def add_game_over_buttons(scene: Scene, board: Board, seats: WindowSeats, press: Press) -> None:
    app, update, table = scene.app, seats.update, seats.onlooker.screen
    record, result, onward = seats.finished_record(), table.result, table.action("next")
    if not (record and result and onward and update.ending) or table.question:
        return
    main = button_for(onward, press)
    if table.standings:
        main = Button(PODIUM, _("Podium"), partial(press, PODIUM), "primary")
    details = partial(app.push, ResultScene(app, seats, result, update.deal, press))
    buttons = [main.irreversible(main.text)]
    if update.view.moves and not update.progress.in_evening:
        buttons.append(Button("review", _("Review"), partial(app.go, Review(record)), icon="chart"))
    tip = _("The points in detail, the deal, and more")
    buttons.append(Button("details", _("More…"), details, tooltip=tip))
    if update.progress.in_evening:
        standings = partial(app.go, Place.STANDINGS)
        buttons.append(Button("standings", _("Standings"), standings, icon="trophy"))
    else:
        buttons.append(Button("leave", _("Main menu"), partial(app.go, Place.MENU)))
    stack_buttons(scene, board, buttons)
    if update.progress.in_evening and main.wanted_width() > main.rect.w:
        _make_room(scene, board, main, beside_cards=bool(update.view.counts[board.geometry.bottom]))
    scene.default_focus = main.id


def _make_room(scene: Scene, board: Board, main: Button, beside_cards: bool) -> None:
    """The button says who comes in for whom. Where it would cover a hand, a note says it."""
    if beside_cards:
        wing = board.geometry.wing("right")
        note = Panel(Label(main.text, "strong", align="center", lines=2, elide=True), padding=8)
        scene.add(note, wing.move_to(h=scene.theme.text_px(62)))
        main.named(main.text).text = _("Deal")
    else:
        wider = min(main.wanted_width(), 3 * main.rect.w) - main.rect.w
        main.place(main.rect.move(-wider, 0).union(main.rect))


class EndingDialog(Dialog):
    """A mode's last words. Nothing is left to do at the table below, so Esc closes that too."""

    shade = (196, 188, 184)

    def __init__(
        self,
        app: Shell,
        ending: SeatQuestion,
        press: Press,
        seat: Seat,
        parts: Ending,
    ) -> None:
        actions = [
            Action(
                way.name,
                way.label,
                partial(press, way.name),
                "primary" if way.primary else "normal",
                irreversible=way.irreversible,
            )
            for way in ending.answers
        ]
        super().__init__(app, ending.title, ending.text, actions)
        self._seat, self._attempts, self._solved = seat, parts.attempts, parts.solved

    def content(self) -> Sequence[Child]:
        """A puzzle's has no ornament, which keeps it below the opponents' plates."""
        head, message, gap, buttons = super().content()
        if self._solved:
            head, gap = Heading(self.title, align="center", elide=True), None
        return [head, message, gap, buttons]

    def message(self) -> Widget:
        if self._solved:
            return self._lesson(self._solved).read_as(self.text)
        if not self._attempts:
            words = Column(super().message().grow(0), justify="center")
            return Row(self._prize().sized(150, 124), words.grow(), gap=14)
        then, now = (self._plate(attempt) for attempt in self._attempts)
        return Row(then.grow(), Icon("next", 22), now.grow()).read_as(self.text)

    def _lesson(self, solved: Solved) -> Widget:
        tag = partial(Row, padding=(10, 3), ground=paint.plate)
        chief = solved.themes[:2]  # A third would cut the names short.
        tags = (tag(Label(name, "caption", GOLD_LIGHT, elide=True)) for name in chief)
        idea = Column(Label(solved.moral, "strong"), Row(*tags, gap=6), justify="center")
        change = solved.after - solved.before
        figures = Row(
            bool(change) and Label(str(solved.before), "heading", MUTED, lines=1),
            bool(change) and Icon("next", 16),
            Label(str(solved.after), "title", points_colour(change), lines=1),
            gap=6,
        )
        words = with_note(_("Your puzzle rating"), solved.why)
        rating = Row(words.grow(), figures, gap=14, padding=(14, 6), ground=paint.plate)
        return Column(Row(self._prize(70).sized(100, 82), idea.grow(), gap=14), rating, gap=10)

    def _prize(self, size: float = 104) -> Widget:
        """The learner, pleased, under a star."""
        star = corner(Picture(partial(star_picture, met=True), size * 0.44), down="end")
        face = Layers(seat_face(self.app, self._seat, size, "happy"), star).grow()
        return Column(face, padding=(12, 6), ground=cloth("indigo"))

    def _plate(self, attempt: Attempt) -> Widget:
        points = attempt.points
        mood = "neutral" if not points else "happy" if points > 0 else "sad"
        figure = points is not None and Label(
            points_text(points), "title", points_colour(points), lines=1
        )
        words = Column(
            Label(attempt.caption, "caption", lines=1),
            Row(Label(attempt.standing, "strong", elide=True).grow(), figure, gap=4),
            gap=0,
        )
        ground = partial(paint.plate, selected=attempt is self._attempts[-1])
        face = seat_face(self.app, self._seat, 48, mood)
        return Row(face, words.grow(), padding=(10, 4), ground=ground)

    def _panel_width(self, panel: Panel) -> int:
        clear = self.rect.w - 2 * self.theme.px(150)  # of the person's own plate
        wanted = min(clear, self.theme.span(540 if self._attempts else 640))
        return max(super()._panel_width(panel), wanted)

    def build(self) -> None:
        """It lies at the near edge, and leaves the last play and the players in sight."""
        super().build()
        [panel] = self.controls.widgets
        panel.place(panel.rect.move_to(bottom=self.rect.bottom - self.theme.l))

    def back(self) -> None:
        self.app.go(Place.AWAY_FROM_TABLE)
