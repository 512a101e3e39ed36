"""The lobby: a code to scan, the seats as they fill, and the rules."""

from collections.abc import Sequence
from functools import partial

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
from game.scenes.setup.seat_cards import deal_button
from game.storage.profiles import NAME_LIMIT
from game.ui import paint
from game.ui.avatars import empty_seat, seat_face
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.theme import BAD, EGGSHELL, GOLD_LIGHT, GOOD, MUTED
from game.ui.widgets import (
    Button,
    Child,
    Column,
    Grid,
    Heading,
    IconButton,
    Kind,
    Label,
    NameField,
    Panel,
    Row,
    Spacer,
    Stepper,
    Toggle,
    Widget,
    captioned,
)

_GOALS = (
    Goal(),
    *(Goal(Length.GAMES, games) for games in (1, 3, 5, 10, 20)),
    *(Goal(Length.POINTS, points) for points in (10, 20, 50, 100, 200)),
)


class LobbyScene(Page):
    default_focus = "deal"
    widest, tallest = 1040, 560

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

    def tools(self) -> Sequence[Child]:
        kind: Kind = "primary" if self._needs_help() else "quiet"
        return [Button("help", _("Trouble joining?"), self._help, kind, "info")]

    def content(self) -> Widget:
        self._built_for, problem = self._situation(), self.lobby.problem
        places = [self._place(number, chair) for number, chair in enumerate(self.lobby.chairs)]
        places += map(self._empty_place, range(MAX_PLAYERS - len(places)))
        note = Label(problem or _("Joining closes at the deal."), align="right")
        table = Column(
            Panel(*(place.grow() for place in places), padding=12).grow(),
            self._terms(),
            Row(note.grow(), deal_button(self.theme, self._deal, enabled=not problem), gap=12),
            gap=12,
        )
        return Row(self._invitation().grow(0.62), table.grow(), gap=12)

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

    def _invitation(self) -> Widget:
        theme, room = self.theme, self.lobby.room
        if not room.address:
            return Panel(Label(joining.why_not_listening(room), align="center").grow())
        large, code = theme.title.sized(theme.px(24)), room.guests.invitations[ANYONE].code
        advice = self._needs_help() and joining.short_advice()
        return Panel(
            Heading(_("Scan with your phone’s camera"), "strong", align="center"),
            joining.qr_code(room.link(ANYONE), theme),
            Label(_("Or type this into its browser"), "caption", align="center"),
            Label(str(room.address), large, align="center", lines=1),
            Label(_("Code {code}").format(code=code), large, EGGSHELL, align="center", lines=1),
            advice and Label(advice, "caption", GOLD_LIGHT, align="center"),
            gap=5,
        )

    def _place(self, number: int, chair: Chair) -> Widget:
        swap, tip = partial(self.lobby.swap, number, number - 1), _("Sit one place earlier")
        up = IconButton(f"up-{number}", "up", swap, tip, "quiet") if number else Spacer(0)
        drop, tip = partial(self.lobby.remove, number), _("Remove this seat")
        remove = IconButton(f"remove-{number}", "close", drop, tip, "quiet")
        return Row(
            seat_face(self.app, chair.seat, 52),
            Spacer(2),
            self._name(number, chair).grow(),
            self._detail(number, chair).sized(140),
            up.sized(32, 32),
            remove.irreversible(chair.seat).sized(32, 32),
            gap=4,
            padding=(8, 4),
            ground=paint.plate,
        ).named(_("Seat {n}").format(n=number + 1))

    def _name(self, number: int, chair: Chair) -> Widget:
        def rename(name: str) -> None:
            chair.seat = seat._replace(name=name, profile="")  # The deal finds a profile by name.

        seat = chair.seat
        if seat.bot or chair.device:
            return Label(seat.name, "heading", EGGSHELL, elide=True).announced()
        field = NameField(f"name-{number}", seat.name, rename, _("Name"), NAME_LIMIT)
        field.suggested = is_numbered(seat.name)
        return field

    def _detail(self, number: int, chair: Chair) -> Widget:
        def set_level(level: str) -> None:
            chair.seat = seat._replace(bot=level)

        seat = chair.seat
        if character := character_at(seat):
            words, ink = rating_text(character), MUTED
        elif seat.bot:
            levels = [(level, level_name(level)) for level in LEVELS]
            return Stepper(f"level-{number}", _("Level"), levels, seat.bot, set_level)
        elif self.lobby.is_away(chair):
            words, ink = _("Away"), BAD
        else:
            words, ink = (_("On a phone"), GOOD) if chair.device else (_("At this computer"), MUTED)
        return Label(words, ink=ink, align="center", lines=1)

    def _empty_place(self, above: int) -> Widget:
        """`above` counts the empty places above this one."""
        lobby, tip = self.lobby, _("For someone without a phone")
        words, first = Label(_("Free seat"), ink=MUTED, lines=1), above == self._choosing()
        if above < self._choosing():
            words = Label(_("Someone is joining…"), ink=GOLD_LIGHT, lines=1)
        return Row(
            empty_seat(52),
            words.grow(),
            first and Button("add-bot", _("Add a bot"), lobby.add_bot),
            first and Button("add-person", _("Play here"), lobby.add_person, tooltip=tip),
            gap=10,
            padding=(8, 4),
        )

    def _terms(self) -> Widget:
        def allow(on: bool) -> None:
            self.app.change_settings(allow_hints=on)

        lobby, name = self.lobby, rules_name(self.app, self.lobby.rules)
        name = name if len(name) <= 22 else name[:21] + "…"
        goals = [(goal, _goal_text(goal)) for goal in dict.fromkeys((*_GOALS, lobby.goal))]
        length, set_goal = _("Match length"), partial(setattr, lobby, "goal")
        return Panel(
            Grid(
                captioned(_("Rules"), Button("rules", name, self._pick_rules, icon="edit")),
                captioned(length, Stepper("length", length, goals, lobby.goal, set_goal)),
                across=2,
                gap=12,
            ),
            Grid(Toggle("hints", _("Allow hints"), self.app.settings.allow_hints, allow), across=2),
            gap=4,
            padding=(16, 10),
        )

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
