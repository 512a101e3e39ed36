"""A finished game's deal: every hand, its code and fingerprint, and ways to play it again."""

from functools import partial

from pygame import Rect

from game.engine.cards import in_order
from game.engine.deal_code import Deal, deal_code
from game.engine.fingerprint import fingerprint, sealed_text
from game.engine.record import Record
from game.i18n.glance import rules_title
from game.i18n.language import _
from game.i18n.learn.luck import luck_text
from game.i18n.names import place_name
from game.i18n.numbers import points_text
from game.places import Place, Replay, TryAgain
from game.scenes.desktop import copy_text
from game.scenes.learn.drawings import draw_progress
from game.session.recording import ExpertTrial, Recording
from game.session.worker import Jobs
from game.ui import text
from game.ui.avatars import seat_picture
from game.ui.layout import FILL, columns, inset, rows
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.theme import EGGSHELL, GOLD_LIGHT, MUTED
from game.ui.widgets.buttons import Button, IconButton, button_width
from game.ui.widgets.labels import Canvas, CardRow, Divider, Label, Panel, Picture


class DealScene(Page):
    def __init__(self, app: Shell, worker: Jobs, record: Record, seat: int) -> None:
        super().__init__(app)
        self._worker, self._record, self._seat = worker, record, seat
        self._game = game = record.games[-1]
        self.code = deal_code(Deal(record.rules, game.hands, game.leader, self._seat))
        self.trial: ExpertTrial | None = None

    def title(self) -> str:
        return _("This deal")

    def build_page(self, body: Rect) -> None:
        theme, label = self.theme, _("Play a friend’s deal")
        rules, friend = columns(self.header, [FILL, button_width(theme, label, True)], theme.m)
        self.add(Label(rules, rules_title(self._record.rules), theme.body, elide=True))
        self.add(
            Button("friend", friend, label, partial(self.app.go, Place.DEAL_CODE), icon="paste")
        )
        hands, side = columns(body, [FILL, theme.px(372)], theme.m)
        self._add_hands(inset(self.add(Panel(hands)).rect, theme.px(16), theme.s))
        places = rows(side, [0.9, 1.2, 1.0], theme.s)
        sections = (
            (_("Deal code"), self._add_code),
            (_("Was the deal fair?"), self._add_proof),
            (_("Expert with your cards"), self._add_trial),
        )
        for (heading, fill), place in zip(sections, places, strict=True):
            room = inset(self.add(Panel(place)).rect, theme.px(16), theme.m)
            top, rest = rows(room, [theme.strong.line_height, FILL], theme.px(2))
            self.add(Label(top, heading, theme.strong.tinted(GOLD_LIGHT)))
            fill(*rows(rest, [FILL, theme.control], theme.xs))

    def update(self, dt: float) -> None:
        if self.trial and self.trial.poll():
            self.refresh()

    def _add_hands(self, room: Rect) -> None:
        theme, game, players = self.theme, self._game, len(self._game.hands)
        room = inset(room, 0, max(0, room.h - players * theme.px(170)) // 2)
        for seat, row in enumerate(rows(room, players)):
            if seat:
                self.add(Divider(Rect(row.x, row.y, row.w, 1)))
            top, cards = rows(inset(row, 0, theme.s), [theme.control, FILL], theme.px(6))
            own, sitter = seat == self._seat, self._record.seats[seat]
            label = _("Play this hand")
            sizes = [top.h, FILL, max(theme.px(140), button_width(theme, label))]
            face, words, button = columns(top, sizes, theme.s)
            self.add(Picture(face, seat_picture(self.app, sitter, face.h)))
            name, luck = (
                rows(words.inflate(0, theme.s), [1.25, 1.0]) if game.luck else (words, None)
            )
            self.add(Label(name, sitter.name, theme.strong, elide=True))
            if luck:
                self.add(Label(luck, luck_text(game.luck[seat]), theme.caption))
            playing = partial(self.app.go, TryAgain(self._record, seat))
            self.add(Button(f"seat-{seat}", button, label, playing, "primary" if own else "normal"))
            cards.h = min(cards.h, theme.px(72))
            self.add(CardRow(cards, in_order(game.hands[seat], self._record.rules.suits)))

    def _add_code(self, about: Rect, foot: Rect) -> None:
        self._add_note(about, _("Send it to a friend, who then gets the same cards and rules."))
        self._add_copyable("copy-code", foot, self.code, self.code, _("Copy the code"))

    def _add_proof(self, about: Rect, foot: Rect) -> None:
        game = self._game
        if not game.salt:
            self._add_note(about.union(foot), _("This deal was not sealed with a fingerprint."))
            return
        note = _(
            "This fingerprint is worked out afresh from the cards shown here. If it matches the "
            "one shown before play, no card was changed. Copy the sealed text to check it with "
            "any SHA-256 tool."
        )
        self._add_note(about, note)
        shown, sealed = fingerprint(game.hands, game.salt), sealed_text(game.hands, game.salt)
        self._add_copyable("copy-proof", foot, shown, sealed, _("Copy the sealed text"))

    def _add_trial(self, about: Rect, foot: Rect) -> None:
        theme, trial = self.theme, self.trial
        if trial is None or trial.failed:
            note = _("Expert takes your seat, and knows no more than you did.")
            self._add_note(about, _("Expert could not finish the game.") if trial else note)
            self.add(Button("expert", foot, _("Let Expert try"), self._start_trial, icon="bot"))
        elif not trial.done:
            self._add_note(about, _("Expert is playing…"))
            self.add(Canvas(foot, lambda on, at: draw_progress(on, at, theme, trial.progress)))
        else:
            games = ((_("You"), self._record), (_("Expert"), trial.record))
            for (who, game), line in zip(games, rows(about, 2), strict=True):
                name, outcome = columns(line, [theme.text_px(90), FILL])
                self.add(Label(name, who, theme.body.tinted(MUTED)))
                self.add(Label(outcome, self._outcome(game), theme.body, "right"))
            watching = partial(self.app.go, Replay(trial.record, self._seat))
            self.add(Button("watch", foot, _("Watch Expert’s game"), watching, icon="eye"))

    def _add_note(self, rect: Rect, note: str) -> None:
        style = self.theme.caption.sized(self.theme.text_px(13))
        self.add(Label(rect, note, style, valign="top", wrap=True))

    def _add_copyable(self, name: str, row: Rect, shown: str, copied: str, tip: str) -> None:
        theme = self.theme
        words, button = columns(row, [FILL, row.h], theme.s)
        style = theme.strong.tinted(EGGSHELL).sized(theme.px(17))
        if text.width(shown, style) > words.w * 1.15:
            # Only spaces let a line break, and a code reads the same with them.
            shown, style = shown.replace("-", " "), style.sized(theme.px(13))
        self.add(Label(words, shown, style, wrap=" " in shown))
        self.add(IconButton(name, button, "copy", partial(copy_text, self.app, copied), tip))

    def _outcome(self, record: Record) -> str:
        result = Recording(record).result
        if result is None:
            return _("Unfinished")
        place = place_name(result.ranking.index(self._seat) + 1, len(record.seats))
        return f"{place} ({points_text(result.scores[self._seat])})"

    def _start_trial(self) -> None:
        self.trial = ExpertTrial(self._worker, self._record, self._game, self._seat)
