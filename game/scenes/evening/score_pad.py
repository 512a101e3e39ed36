"""The score pad in the window. `ScorePad` decides everything, and this page draws it."""

from collections.abc import Callable, Sequence
from functools import partial

from game.cast import short_names
from game.engine.cards import cards_in, parse_cards
from game.engine.extras import Prize
from game.engine.record import MAX_PLAYERS
from game.i18n.language import _
from game.i18n.numbers import points_text
from game.modes.evening import LiveEvening, seat_in
from game.modes.evening_words import standing_rows
from game.modes.score_pad.pad import Score, ScorePad
from game.modes.score_pad.screen import Key, KeyGroup, PadRow
from game.places import Place
from game.scenes.evening.at_table import gathering
from game.scenes.evening.pad_cards import player_cards
from game.scenes.evening.pad_sheet import COLUMNS, pad_sheet
from game.scenes.evening.podium import draw_small_podium
from game.scenes.evening.short_standings import standing_lines
from game.scenes.table.result import score_line
from game.storage.store import Store
from game.ui import paint
from game.ui.avatars import seat_face
from game.ui.dialog import confirm
from game.ui.page import Page
from game.ui.paintings import Illustration
from game.ui.scene import Shell
from game.ui.theme import GOLD_LIGHT, MUTED, points_colour
from game.ui.widgets import (
    Button,
    CardRow,
    Child,
    Column,
    Decoration,
    Grid,
    Heading,
    Icon,
    IconButton,
    Kind,
    Label,
    Panel,
    Row,
    Scroll,
    Segmented,
    Spacer,
    Tile,
    Widget,
    with_note,
)
from game.ui.widgets.label import StyleName

_ACROSS = {"people": 4, "numbers": 7, "words": 3, "marks": 1, "games": 1}
_FEW_GAMES = 3  # These leave room for a picture.
_AT_A_TABLE = 6  # people in that picture
_PRIZES = {
    f"prize-{Prize.TWO}": "2S",
    f"prize-{Prize.BLACK_TWO}": "2S",
    f"prize-{Prize.RED_TWO}": "2H",
    f"prize-{Prize.THREE_PAIRS}": "4S 4H 5C 5D 6S 6H",
    f"prize-{Prize.QUAD}": "9S 9C 9D 9H",
    f"prize-{Prize.BIG_BOMB}": "4S 4H 5C 5D 6S 6H 7C 7D",
}
"""The cards that stand for each of those keys."""


class ScorePadScene(Page):
    default_focus = "save"

    def __init__(self, app: Shell, store: Store, score: Score, page: int | str) -> None:
        super().__init__(app)
        self.pad, self._store, self._score = ScorePad(store, score, page), store, score
        self._built_for: object = None

    def title(self) -> str:
        return self.pad.screen.title

    def update(self, dt: float) -> None:
        if self.pad.facts != self._built_for:
            self.refresh()

    def back(self) -> None:
        if self.pad.tap("cancel"):
            self.refresh()
        elif not self._asked_first(_("Leave"), self.app.pop):
            super().back()

    def ask_before_quitting(self, quit_anyway: Callable[[], object]) -> bool:
        return self._asked_first(_("Quit"), quit_anyway)

    def _asked_first(self, label: str, leave: Callable[[], object]) -> bool:
        if self.pad.is_unsaved:
            words = _("What you have tapped is not on the score yet.")
            confirm(self.app, _("Leave without saving?"), words, label, leave, True)
        return self.pad.is_unsaved

    def tools(self) -> Sequence[Child]:
        tabs = self.pad.screen.tabs
        chosen = next(key.name for key in tabs if key.on)
        pages = [(key.name, key.label) for key in tabs]
        # With real cards this page is up all evening, and a latecomer needs the code.
        code = partial(self.app.go, Place.PHONES)
        return [
            isinstance(self._score, LiveEvening)
            and IconButton("code", "phone", code, _("Join code")),
            Segmented("page", _("Show"), pages, chosen, self.pad.tap),
        ]

    def content(self) -> Widget:
        screen, self._built_for = self.pad.screen, self.pad.facts
        # Each page keeps its own place in the scroll.
        keys = Scroll(f"keys-{screen.groups[0].kind}", *map(self._group, screen.groups), gap=4)
        ink = points_colour(-1) if screen.problem else GOLD_LIGHT
        note = Label(screen.problem or screen.message, "caption", ink, lines=2, elide=True)
        foot = Row(note.announced().grow(), *map(self._action, screen.actions), gap=10)
        left, side = Panel(keys, padding=(14, 10)), self._side()
        if screen.groups[0].kind == "games" and len(screen.groups[0].keys) <= _FEW_GAMES:
            evening = self._score.evening
            here = [seat_in(self._store, evening, p) for p in evening.present[:_AT_A_TABLE]]
            left = Panel(keys.grow(0), gathering(self.app, here).grow(), gap=12, padding=14)
        panels = Row(left.grow(), side.grow(0.64), gap=12)
        return Column(panels.grow(), foot.sized(height=46), gap=10)

    def _side(self) -> Column:
        """What a game will score and why once it has a result, and until then who leads."""
        screen, evening = self.pad.screen, self._score.evening
        seat_for = partial(seat_in, self._store, evening)
        rows = standing_rows(evening, seat_for)
        picture: Widget = Illustration("menu/waiting").sized(height=0).grow()
        if screen.rows and not screen.is_adjustment:
            name, title = "why", _("This game")
            parts: list[Child] = [
                *map(self._row, screen.rows),
                len(screen.rows) < MAX_PLAYERS and picture,
            ]
        elif screen.groups[0].kind == "games" and len(rows) <= COLUMNS:
            name, title = "sheet", _("Score sheet")
            parts = [pad_sheet(self.app, evening, seat_for).grow()]
        else:
            name, title = "standing", _("Standings")
            if any(row.place for row in rows):
                picture = Decoration(partial(draw_small_podium, self.app, rows)).grow()
            roomy = len(rows) * self.theme.text_scale**2 <= _AT_A_TABLE
            parts = [
                roomy and picture,
                Column(*standing_lines(self.app, evening, seat_for), gap=2),
            ]
        return Panel(Scroll(name, Heading(title, "strong", GOLD_LIGHT), *parts, gap=4), padding=14)

    def _row(self, row: PadRow) -> Widget:
        name, mood = short_names([row.player])[0], "sad" if row.points < 0 else "happy"
        top = Row(
            seat_face(self.app, row.player, 30, mood),
            Label(name, "strong", elide=True).grow(),
            Label(row.standing, "caption", GOLD_LIGHT, lines=1),
            Label(points_text(row.points), "heading", points_colour(row.points), lines=1),
        )
        lines = map(score_line, row.lines)
        return Column(top, *lines, gap=0, padding=(8, 4), ground=paint.plate).named(name)

    def _group(self, group: KeyGroup) -> Widget:
        if group.kind == "faces" or (group.kind == "people" and self.pad.screen.is_adjustment):
            return self._cards(group)
        across = _ACROSS[group.kind]
        if group.kind == "numbers":  # on one line, or else on two equal ones
            across = len(group.keys) if len(group.keys) <= 10 else -(-len(group.keys) // 2)
        elif group.kind == "words" and (0 < len(group.keys) <= 4 or _are_prizes(group)):
            across = len(group.keys)
        keys = (self._key(group.kind, key) for key in group.keys)
        title = Label(group.title, "strong", GOLD_LIGHT)
        is_question = group.kind == "numbers" or group == self.pad.screen.groups[0]
        return Column(
            group.title and (title.announced() if is_question else title),
            bool(group.keys) and Grid(*keys, across=across, gap=4),
            group.note and Label(group.note, "caption"),
            gap=4,
        ).named(group.title)

    def _cards(self, group: KeyGroup) -> Widget:
        """They take whatever room the other keys leave."""
        screen, title = self.pad.screen, Label(group.title, "heading", align="center")
        column = Column(
            title.announced() if group == screen.groups[0] else title,
            player_cards(self.app, screen, group, self.pad.totals, self._tap).grow(),
            group.note and Label(group.note, "caption", align="center"),
            gap=6,
        )
        return column.named(group.title).grow()

    def _key(self, kind: str, key: Key) -> Widget:
        tile = partial(
            Tile, key.name, partial(self._tap, key), selected=key.on, enabled=key.enabled
        )
        if key.player:
            ink, side = None if key.enabled else MUTED, 58 / self.theme.text_scale**2
            name = Label(key.label, "strong", ink, align="center", elide=True, size=13)
            face = seat_face(self.app, key.player, side) if key.enabled else Spacer(side)
            return tile(face, name, gap=1, padding=(4, 4))
        if cards := _PRIZES.get(key.name):
            shown = CardRow(cards_in(parse_cards(cards)), 44, "center", overlap=True)
            name = Label(key.label, ink=None if key.enabled else MUTED, align="center", size=12)
            return tile(shown, name.grow(), gap=3, padding=(5, 6)).named(key.label)
        if kind == "marks":
            words = Label(key.label, size=13).grow()
            return tile(Row(words, Icon("close", 16)), padding=(8, 6), tooltip=key.note).described(
                key.note
            )
        if kind == "games":
            return tile(with_note(key.label, key.note, elide=True), padding=(10, 5))
        style: StyleName = "strong" if key.enabled else "caption"
        if kind == "numbers" and self.pad.screen.is_adjustment:
            return tile(Label(key.label, style, align="center", size=26), padding=(4, 14))
        words = Label(key.label, style, align="center", size=17 if kind == "numbers" else 14)
        return tile(words, padding=(4, 7 if kind == "numbers" else 11))

    def _tap(self, key: Key) -> None:
        """Say what it did, and move the keyboard on if the key has gone."""
        rows_before, actions = self.pad.screen.rows, self.pad.screen.actions
        self.pad.tap(key.name)
        screen = self.pad.screen
        if key not in actions:  # What an action did is in the message.
            self.app.announce(next((k for k in screen.keys if k.name == key.name), key).label)
        for row in screen.rows if screen.rows != rows_before else ():
            self.app.announce(f"{row.player.name} {points_text(row.points)}")
        live = [each for each in screen.keys[len(screen.tabs) :] if each.enabled]
        if self.app.keyboard and live and all(each.name != key.name for each in live):
            self.focus_on(next((each for each in live if each.primary), live[0]).name)

    def _action(self, key: Key) -> Widget:
        kind: Kind = "primary" if key.primary else "normal"
        button = Button(key.name, key.label, partial(self._tap, key), kind, enabled=key.enabled)
        return button.irreversible(key.guarded).sized(140 if key.primary else None)


def _are_prizes(group: KeyGroup) -> bool:
    return any(key.name in _PRIZES for key in group.keys)
