"""The lobby: a code to scan, the seats as they fill, and the rules."""

from functools import partial

from pygame import Rect, Surface

from game.characters import character_at
from game.engine.record import LEVELS, MAX_PLAYERS, Goal, Length
from game.engine.rules import Rules
from game.i18n.characters import rating_text
from game.i18n.language import _, ngettext
from game.i18n.names import level_name
from game.modes.seating import is_numbered
from game.phones.addresses import first_choices
from game.phones.guests import ANYONE
from game.phones.lobby import Chair, Lobby
from game.scenes.names import rules_name
from game.scenes.phones import joining
from game.scenes.rules.picker import RulesPicker
from game.storage.profiles import NAME_LIMIT
from game.ui import paint
from game.ui.avatars import seat_picture
from game.ui.layout import FILL, centred, columns, inset, rows
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.theme import BAD, EGGSHELL, GOLD_DARK, GOLD_LIGHT, GOOD, MUTED
from game.ui.widgets.buttons import Button, IconButton, Kind, button_width, draw_plate
from game.ui.widgets.choices import Stepper, Toggle
from game.ui.widgets.field import NameField
from game.ui.widgets.labels import Canvas, Label, Panel, Picture

_GOALS = (
    Goal(),
    *(Goal(Length.GAMES, games) for games in (1, 3, 5, 10, 20)),
    *(Goal(Length.POINTS, points) for points in (10, 20, 50, 100, 200)),
)


class LobbyScene(Page):
    default_focus = "deal"
    widest = 1040

    def __init__(self, app: Shell, lobby: Lobby) -> None:
        super().__init__(app)
        self.lobby = lobby
        self._opened = self._looked = app.time
        self._built_for, self._phones = self._situation(), 0

    def title(self) -> str:
        return _("Play with phones")

    def update(self, dt: float) -> None:
        if not self.lobby.room.address and self.app.time > self._looked + joining.LOOK_SECONDS:
            self._looked = self.app.time  # The host may have joined the Wi-Fi by now.
            self.lobby.room.listen(first_choices(None))
        if self._situation() != self._built_for:
            self.refresh()
        before, self._phones = self._phones, sum(bool(c.device) for c in self.lobby.chairs)
        if self._phones > before:
            self.app.sound.play("turn")

    def close(self) -> None:
        self.lobby.closed = True

    def build_page(self, body: Rect) -> None:
        theme, self._built_for = self.theme, self._situation()
        body.h = min(body.h, theme.px(560))
        label = _("Trouble joining?")
        place = columns(self.header, [FILL, button_width(theme, label, icon=True)])[1]
        kind: Kind = "primary" if self._needs_help() else "quiet"
        self.add(Button("help", place, label, self._help, kind, "info"))
        left, right = columns(body, [theme.px(352), FILL], theme.m)
        self._build_invitation(self.add(Panel(left)).inner(theme))
        seats, terms, foot = rows(right, [FILL, theme.px(132), theme.px(50)], theme.m)
        places = rows(inset(self.add(Panel(seats)).rect, theme.m), MAX_PLAYERS, theme.s)
        for number, row in enumerate(places):
            self._build_place(number, row)
        self._build_terms(inset(self.add(Panel(terms)).rect, theme.px(16), theme.m))
        self._build_foot(foot)

    def _situation(self) -> object:
        lobby = self.lobby
        chairs = [(chair.seat, lobby.is_away(chair)) for chair in lobby.chairs]
        return chairs, lobby.room.address, self._needs_help(), self._choosing()

    def _needs_help(self) -> bool:
        room, waited = self.lobby.room, self.app.time - self._opened
        return not room.address or (waited > joining.PATIENCE_SECONDS and not room.guests.devices)

    def _choosing(self) -> int:
        """Phones that have scanned the code and not yet said whose they are."""
        room = self.lobby.room
        unseated = [device for device, player in room.guests.players.items() if player == ANYONE]
        return sum(not room.mailbox.is_away(device) for device in unseated)

    def _build_invitation(self, inner: Rect) -> None:
        theme, room = self.theme, self.lobby.room
        if not room.address:
            self.add(Label(inner, joining.why_not_listening(room), theme.body, "center", wrap=True))
            return
        line, note = theme.px(34), theme.caption.line_height
        sizes = [theme.px(28), FILL, note, line, line, 3 * note * self._needs_help()]
        top, code, lead, address, short, advice = rows(inner, sizes, theme.xs)
        self.add(Label(top, _("Scan with your phone’s camera"), theme.strong, "center"))
        self.add(joining.qr_code(inset(code, 0, theme.xs), room.link(ANYONE), theme))
        self.add(Label(lead, _("Or type this into its browser"), theme.caption, "center"))
        large = theme.title.sized(theme.px(25))
        self.add(Label(address, str(room.address), large, "center"))
        words = _("Code {code}").format(code=room.guests.invitations[ANYONE].code)
        self.add(Label(short, words, large.tinted(EGGSHELL).sized(theme.px(21)), "center"))
        if advice.h:
            style = theme.caption.tinted(GOLD_LIGHT)
            self.add(Label(advice, joining.short_advice(), style, "center", wrap=True))

    def _build_place(self, number: int, row: Rect) -> None:
        theme, chairs = self.theme, self.lobby.chairs
        face, rest = columns(
            inset(row, theme.s, theme.px(5)), [row.h - theme.px(10), FILL], theme.m
        )
        rest = centred(rest, rest.w, min(rest.h, theme.px(36)))
        if number >= len(chairs):
            self._build_empty(number - len(chairs), face, rest)
            return
        chair = chairs[number]
        self.add(Canvas(row, lambda surface, rect: draw_plate(surface, rect, theme)))
        self.add(Picture(face, seat_picture(self.app, chair.seat, face.h)))
        sizes = [FILL, theme.px(150), rest.h, rest.h]
        name, detail, up, remove = columns(rest, sizes, theme.xs)
        self._build_player(number, chair, inset(name, theme.xs, 0), detail)
        if number:
            swap = partial(self.lobby.swap, number, number - 1)
            self.add(
                IconButton(f"up-{number}", up, "up", swap, _("Sit one place earlier"), "quiet")
            )
        drop, tip = partial(self.lobby.remove, number), _("Remove this seat")
        button = IconButton(f"remove-{number}", remove, "close", drop, tip, "quiet")
        self.add(button.irreversible(chair.seat))

    def _build_player(self, number: int, chair: Chair, name: Rect, detail: Rect) -> None:
        theme, seat = self.theme, chair.seat

        def set_level(level: str) -> None:
            chair.seat = seat._replace(bot=level)

        def rename(name: str) -> None:
            chair.seat = seat._replace(name=name, profile="")  # The deal finds a profile by name.

        if character := character_at(seat):
            self.add(Label(detail, rating_text(character), theme.body.tinted(MUTED), "center"))
        elif seat.bot:
            levels = [(level, level_name(level)) for level in LEVELS]
            self.add(Stepper(f"level-{number}", detail, levels, seat.bot, set_level))
        else:
            words, ink = (_("On a phone"), GOOD) if chair.device else (_("At this computer"), MUTED)
            if self.lobby.is_away(chair):
                words, ink = _("Away"), BAD
            self.add(Label(detail, words, theme.body.tinted(ink), "center"))
        if seat.bot or chair.device:
            self.add(Label(name, seat.name, theme.heading.tinted(EGGSHELL), elide=True))
        else:
            field = NameField(f"name-{number}", name, seat.name, rename, _("Name"), NAME_LIMIT)
            self.add(field).suggested = is_numbered(seat.name)

    def _build_empty(self, free: int, face: Rect, rest: Rect) -> None:
        """`free` counts the empty places above this one."""
        theme, lobby = self.theme, self.lobby

        def draw_ring(surface: Surface, rect: Rect) -> None:
            paint.ring(surface, rect.center, rect.h / 2, GOLD_DARK, theme.px(2))

        self.add(Canvas(face, draw_ring))
        if free < self._choosing():
            self.add(Label(rest, _("Someone is joining…"), theme.body.tinted(GOLD_LIGHT)))
        elif free == self._choosing():
            words, bot, person = columns(rest, [0.75, FILL, 1.2], theme.s)
            self.add(Label(words, _("Free seat"), theme.body.tinted(MUTED)))
            self.add(Button("add-bot", bot, _("Add a bot"), lobby.add_bot))
            tip = _("For someone without a phone")
            self.add(Button("add-person", person, _("Play here"), lobby.add_person, tooltip=tip))
        else:
            self.add(Label(rest, _("Free seat"), theme.body.tinted(MUTED)))

    def _build_terms(self, room: Rect) -> None:
        theme, lobby = self.theme, self.lobby
        heads, line, hints = rows(room, [theme.caption.line_height, theme.px(38), FILL], theme.xs)
        for place, words in zip(
            columns(heads, 2, theme.m), (_("Rules"), _("Match length")), strict=True
        ):
            self.add(Label(place, words, theme.caption))
        rules, length = columns(line, 2, theme.m)
        name = rules_name(self.app, lobby.rules)
        name = name if len(name) <= 22 else name[:21] + "…"
        self.add(Button("rules", rules, name, self._pick_rules, icon="edit"))
        goals = [(goal, _goal_text(goal)) for goal in dict.fromkeys((*_GOALS, lobby.goal))]
        self.add(Stepper("length", length, goals, lobby.goal, partial(setattr, lobby, "goal")))

        def allow(on: bool) -> None:
            self.app.change_settings(allow_hints=on)

        hints = columns(hints, 2, theme.m)[0]
        self.add(Toggle("hints", hints, _("Allow hints"), self.app.settings.allow_hints, allow))

    def _build_foot(self, foot: Rect) -> None:
        theme, problem = self.theme, self.lobby.problem
        left, right = columns(foot, [FILL, theme.px(200)], theme.m)
        words = problem or _("Joining closes at the deal.")
        self.add(Label(left, words, theme.body, "right", wrap=True))
        style = theme.heading.sized(theme.px(20))
        deal = Button("deal", right, _("Deal"), self._deal, "primary", "cards", style=style)
        self.add(deal).enabled = not problem

    def _help(self) -> None:
        self.app.push(joining.HelpScene(self.app, self.lobby.room, self.lobby.move_to))

    def _pick_rules(self) -> None:
        def take(rules: Rules) -> None:
            self.lobby.rules = rules

        self.app.push(RulesPicker(self.app, self.lobby.store.house_rules, self.lobby.rules, take))

    def _deal(self) -> None:
        match = self.lobby.deal()
        self.app.pop()
        self.app.go(match)


def _goal_text(goal: Goal) -> str:
    if goal.length is Length.GAMES:
        return ngettext("{n} game", "{n} games", goal.target).format(n=goal.target)
    if goal.length is Length.POINTS:
        return ngettext("{n} point", "{n} points", goal.target).format(n=goal.target)
    return _("No limit")
