"""The line above the hand, and the question that can stand in its place."""

from functools import partial

from pygame import Rect, Surface

from game.engine.view import ONLOOKER
from game.i18n.language import _
from game.scenes.table.player import Player
from game.session import words
from game.session.messages import Act
from game.session.window_seats import WindowSeats
from game.session.words import Message
from game.ui import paint, text
from game.ui.board.banners import Banners
from game.ui.board.board import Board
from game.ui.dialog import Action
from game.ui.layout import FILL, columns, inset, rows
from game.ui.scene import Scene
from game.ui.theme import BAD, EGGSHELL, GOLD, GOLD_LIGHT, GOOD, INK, MUTED, Style
from game.ui.widgets.buttons import Button, button_width
from game.ui.widgets.labels import Canvas, Label

_INKS = {"plain": EGGSHELL, "turn": GOLD_LIGHT, "good": GOOD, "bad": BAD, "quiet": MUTED}


class MessageLine:
    """It shares the room under the pile with the pile's caption and the banners."""

    def __init__(
        self, scene: Scene, board: Board, banners: Banners, window_seats: WindowSeats
    ) -> None:
        self._scene, self._board, self._banners, self._window_seats = (
            scene,
            board,
            banners,
            window_seats,
        )
        self._said: Message | None = None
        """None while a banner has the room."""
        self._asking = Rect()

    def follow(self, player: Player | None, curtained: bool) -> None:
        board, update = self._board, self._window_seats.update
        if player and player.is_busy and self._banners.queue and self._said is None:
            self._banners.clear()
        said: Message | None
        if board.dealing:
            dealer = board.names[update.progress.dealer]
            said = Message(_("{name} shuffles and deals").format(name=dealer), _("Click to skip"))
        elif self._banners.queue:
            said = None
        elif update.done or curtained or self._asking or (update.prompt and update.prompt.waiting):
            said = Message()
        else:
            said = player.message() if player else words.prompt(update, board.names)
        plate = self._plate(said) if said and said.text else self._asking
        captioned = said is not None and not plate.colliderect(board.geometry.caption())
        if (said, captioned) != (self._said, board.captioned):
            self._said, board.captioned = said, captioned
            self._scene.invalidate(self._area)

    def draw(self, surface: Surface) -> None:
        said, theme = self._said, self._scene.theme
        if not (said and said.text and surface.get_clip().colliderect(self._area)):
            return
        plate, (strong, small) = self._plate(said), self._styles(said)
        self._draw_ground(surface, plate)
        room = Rect(self._board.geometry.message().inflate(-2 * theme.m, 0))
        room.y, room.h = plate.y + theme.px(5), plate.h - theme.px(10)
        top, below = rows(room, [FILL, small.line_height * bool(said.detail)])
        text.draw_text(surface, said.text, strong, top, "center", wrap=True)
        text.draw_text(surface, said.detail, small, below, "center")

    def question(self, player: Player | None) -> tuple[Message, list[Action]] | None:
        """One that can be ignored: the game goes on round it."""
        window_seats, app = self._window_seats, self._scene.app
        update, settings = window_seats.update, app.settings
        if update.undo_asked_by is not None:
            allow = Action("allow", _("Allow"), partial(window_seats.send, Act.AGREE, ONLOOKER))
            refuse = Action("refuse", _("No"), partial(window_seats.send, Act.DECLINE, ONLOOKER))
            return words.prompt(update, self._board.names), [allow, refuse]
        offered = (
            settings.auto_pass or settings.auto_pass_offered or window_seats.shared or update.prompt
        )
        if offered or not player or not player.is_beaten or player.is_busy or self._banners.queue:
            return None
        decide = partial(app.change_settings, auto_pass_offered=True)
        always = Action("auto-pass", _("Yes, always"), partial(decide, auto_pass=True))
        offer = words.prompt(update, self._board.names)
        offer = offer._replace(detail=_("Pass for you whenever that is so?"))
        return offer, [always, Action("no-auto-pass", _("No"), decide)]

    def add_question(self, player: Player | None) -> None:
        add, theme, room = self._scene.add, self._scene.theme, self._board.geometry.message()
        self._asking = Rect()
        if not (question := self.question(player)):
            return
        message, answers = question
        self._asking = plate = Rect(room.x, 0, room.w, min(room.h, theme.text_px(50)))
        plate.bottom = room.bottom
        add(Canvas(plate, self._draw_ground))
        widths = [button_width(theme, answer.text) - theme.m for answer in answers]
        asked, *places = columns(inset(plate, theme.m, theme.px(5)), [FILL, *widths], theme.s)
        top, below = rows(asked, [1.15, 1.0]) if message.detail else (asked, Rect())
        add(Label(top, message.text, theme.strong.tinted(_INKS[message.tone]), elide=True))
        add(Label(below, message.detail, theme.caption.tinted(EGGSHELL)))
        for answer, place in zip(answers, places, strict=True):
            assert answer.callback
            add(Button(answer.id, inset(place, 0, theme.px(2)), answer.text, answer.callback))

    @property
    def _area(self) -> Rect:
        return self._board.geometry.message().inflate(self._scene.theme.l, self._scene.theme.l)

    def _styles(self, said: Message) -> tuple[Style, Style]:
        theme = self._scene.theme
        strong = theme.strong.sized(theme.text_px(19.5 if self._board.shared_display else 15))
        return strong.tinted(_INKS[said.tone]), theme.caption.sized(theme.text_px(13))

    def _plate(self, said: Message) -> Rect:
        """No larger than its words, and standing on the bottom of its room."""
        theme, room = self._scene.theme, self._board.geometry.message()
        (strong, small), widest = self._styles(said), room.w - 2 * theme.m
        wide, lines = text.width(said.text, strong), 1
        if wide > widest:
            wide, lines = wide // 2 + theme.text_px(50), 2
        below = small.line_height * bool(said.detail)
        tall = min(lines * strong.line_height, room.h - theme.s - below)
        wide = min(max(wide, text.width(said.detail, small)), widest)
        plate = Rect(0, 0, wide + 2 * theme.m + theme.s, tall + below + theme.px(10))
        plate.midbottom = room.midbottom
        return plate

    def _draw_ground(self, surface: Surface, plate: Rect) -> None:
        theme = self._scene.theme
        paint.rounded(surface, plate, (*INK, 232), theme.m, (*GOLD, 110), theme.hairline)
