"""The sound, banner and animation for each public event."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count

from game.ai.levels import FALLBACK
from game.characters import character_at
from game.engine.beating import bomb_level
from game.engine.cards import in_order
from game.engine.events import Event, Happening
from game.engine.shapes import Play, laid_out
from game.i18n.events import event_headline, tell_event
from game.i18n.language import N_, _
from game.i18n.names import level_name
from game.i18n.plays import name_play
from game.session.messages import HINTED, REMARKS, STOOD_IN, Remark, Update
from game.session.talk import SpokenLine, TableTalk, Talk
from game.ui.board.banners import Banner, BannerStyle
from game.ui.board.board import Board
from game.ui.board.effects import SHOWCASE_SECONDS, Effects
from game.ui.board.plates import ICE, METALS
from game.ui.scene import Shell
from game.ui.theme import BAD, EGGSHELL, GOLD, GOLD_LIGHT, JADE, RED, RED_BRIGHT

_EMBER, _VERMILION, _BLACK_LACQUER = (255, 170, 70), (240, 84, 44), (44, 16, 16)
_CHOP = BannerStyle(GOLD_LIGHT, RED_BRIGHT, 42, "slam")
_OVER_CHOP = BannerStyle(GOLD_LIGHT, _BLACK_LACQUER, 46, "slam", "star", SHOWCASE_SECONDS, True)
_BIG_FINISH = BannerStyle(GOLD_LIGHT, (14, 70, 56), 36, "spread", "blossom", SHOWCASE_SECONDS, True)
_BIG_PLAY = 5  # cards
_FINE = BannerStyle(BAD, (52, 26, 26), 22)
_LOOKS = {
    Happening.LAST_CARD: BannerStyle(_EMBER, (70, 28, 8), 28, "pulse"),
    Happening.WENT_OUT: BannerStyle(GOLD_LIGHT, (6, 44, 48), 30, "rise", "lotus"),
    Happening.FROZEN: BannerStyle(EGGSHELL, (28, 78, 132), 36, "spread", "snowflake"),
    Happening.STUCK: BannerStyle(EGGSHELL, (62, 66, 78), 28, "droop"),
    Happening.SAM_CALLED: BannerStyle(GOLD_LIGHT, RED, 44, "slam", "drum", 2.0),
    Happening.SAM_WON: BannerStyle(GOLD_LIGHT, RED, 40, "rise", "drum", SHOWCASE_SECONDS, True),
    Happening.SAM_FAILED: BannerStyle(BAD, (40, 20, 24), 38, "droop"),
    Happening.TRIBUTE_PAID: BannerStyle(GOLD_LIGHT, (70, 48, 14), 28, "wipe", "crown", 2.4),
}
_SOUNDS = {
    Happening.LED: "slap",
    Happening.PLAYED: "slap",
    Happening.PASSED: "pass",
    Happening.TRIBUTE_RETURNED: "slide",
}
_TOLD_WITH = {
    Happening.CHOPPED_IN: Happening.CHOPPED,
    Happening.WENT_OUT: Happening.GAME_OVER,
    Happening.INSTANT_WIN: Happening.GAME_OVER,
}
"""When both happen at once, the second one's banner serves for the first."""
_CHOPPED = (N_("Ouch! Well played."), N_("Oh, my poor cards!"), N_("You got me!"))
_CHOPPING = (N_("I was saving this!"), N_("Not so fast!"))
_LAST_CARD = (N_("Just one left!"), N_("Nearly there…"))
_MOODS = {"laugh": "happy", "clap": "happy", "wow": "surprised", "sad": "sad"}


class Moments:
    def __init__(
        self,
        app: Shell,
        board: Board,
        effects: Effects,
        update: Update,
        table_talk: TableTalk,
        react: Callable[[str], object],
    ) -> None:
        """`react` is given what a character says, for a screen reader."""
        self._react = react
        self._app, self._board, self._effects, self._rules = app, board, effects, update.view.rules
        self._rewinds, self._told, self._remarks = update.rewinds, 0, 0
        self._turn, self._talk = count(), Talk(table_talk, update.progress)
        self._excused: set[int] = set()
        self._view = update.view

    def pass_over(self, update: Update) -> None:
        """What has happened so far is old news, since the window was not showing the table."""
        self._rewinds, self._told = update.rewinds, len(update.news)
        self._remarks = len(update.remarks)

    def follow(self, update: Update) -> None:
        """Show whatever has happened since the last update."""
        self._view = update.view
        if update.rewinds != self._rewinds:
            self._rewinds, self._told = update.rewinds, 0
            self._effects.clear()
        events, self._told = update.news[self._told :], len(update.news)
        remarks, self._remarks = update.remarks[self._remarks :], len(update.remarks)
        for remark in remarks:
            self._remark(remark)
        if events and not update.skipping:
            self._effects.forget_position()
            self._show(events)
            if self._app.settings.table_talk:
                self._speak(self._talk.in_play(update, events))

    def say(self, seat: int, lines: Sequence[str], mood: str) -> None:
        """Change the portrait's mood. Only a bot that is not a character also says a line."""
        player = self._board.seats[seat]
        speaks = lines and player.bot and self._app.settings.table_talk and not character_at(player)
        words = _(lines[next(self._turn) % len(lines)]) if speaks else ""
        self._effects.speech.say(seat, words, mood)

    def talk_over(self, update: Update) -> None:
        """Let a character have a word on the finished game."""
        if self._app.settings.table_talk:
            self._speak(self._talk.at_end(update))

    def _speak(self, line: SpokenLine | None) -> None:
        if line:
            self._effects.speech.say(line.seat, line.words, line.mood)
            self._react(line.words and f"{self._board.names[line.seat]}: {line.words}")

    def _show(self, events: Sequence[Event]) -> None:
        kinds = {event.kind for event in events}
        for event in events:
            if sound := _SOUNDS.get(event.kind):
                self._app.sound.play(sound)
            if event.kind is Happening.WENT_OUT and (last := self._big_finish(event, events)):
                words = f"{tell_event(event, self._board.names, self._rules)} · {name_play(last)}"
                savour = partial(self._savour_finish, event, last)
                self._effects.banners.queue.append(
                    Banner(_("What a finish!"), words, _BIG_FINISH, savour)
                )
                continue
            if _TOLD_WITH.get(event.kind) in kinds or event.kind is Happening.GAME_OVER:
                continue
            bomb = event.beaten and event.play and bomb_level(event.play, self._rules)
            if event.kind is Happening.PLAYED and bomb and Happening.CHOPPED not in kinds:
                self._announce(event, _("Bomb!"), _CHOP._replace(size=34, ground=RED))
            elif event.kind is Happening.CHOPPED:
                out_of_turn = Happening.CHOPPED_IN in kinds and not self._is_over_chop(event)
                told = event._replace(kind=Happening.CHOPPED_IN) if out_of_turn else event
                look = _OVER_CHOP if self._is_over_chop(event) else _CHOP
                self._announce(event, event_headline(told, self._rules), look)
            elif headline := event_headline(event, self._rules):
                self._announce(event, headline, _LOOKS.get(event.kind, _FINE))

    def _big_finish(self, went_out: Event, events: Sequence[Event]) -> Play | None:
        """The last play, if it is a long one or a bomb, and nothing greater came with it."""
        plays = [each for each in events if each.play and each.seat == went_out.seat]
        greater = any(
            each.kind is Happening.SAM_WON
            or (each.kind is Happening.CHOPPED and self._is_over_chop(each))
            for each in events
        )
        play = plays[-1].play if plays and not greater else None
        return play if play and (play.size >= _BIG_PLAY or bomb_level(play, self._rules)) else None

    def _savour_finish(self, went_out: Event, play: Play) -> None:
        self._app.sound.play("flourish")
        self._effects.show_off(laid_out(play, self._rules), JADE)
        self.say(went_out.seat, (), "happy")

    def _announce(self, event: Event, headline: str, look: BannerStyle) -> None:
        sentence = tell_event(event, self._board.names, self._rules)
        banner = Banner(headline, sentence, look, partial(self._celebrate, event))
        self._effects.banners.queue.append(banner)

    def _celebrate(self, event: Event) -> None:
        effects, seat, play = self._effects, event.seat, self._app.sound.play
        match event.kind:
            case Happening.PLAYED | Happening.CHOPPED:
                self._chop(event)
            case Happening.LAST_CARD:
                play("last_card")
                effects.ripples(seat, _EMBER, 3)
                self.say(seat, _LAST_CARD, "happy")
            case Happening.WENT_OUT:
                play("medal")
                effects.ripples(seat, METALS[min(event.place, len(METALS)) - 1], 1)
                effects.burst("star", 16 if event.place == 1 else 8, seat)
            case Happening.FROZEN:
                play("frozen")
                effects.ripples(seat, ICE, 1)
                effects.drift("snowflake", 18, seat, 90)
            case Happening.SAM_CALLED | Happening.SAM_WON:
                made = event.kind is Happening.SAM_WON
                play("firecrackers" if made else "sam")
                if made:
                    effects.show_off(
                        in_order(self._view.played[seat], self._rules.suits), RED_BRIGHT
                    )
                effects.shake(5)
                effects.ripples(seat, GOLD, 3)
                for other in range(len(self._board.seats)):
                    self.say(other, (), "happy" if other == seat else "surprised")
            case Happening.TRIBUTE_PAID:
                play("medal")
            case _:
                play("refuse")
                self.say(seat, (), "sad")

    def _chop(self, event: Event) -> None:
        effects, over = self._effects, self._is_over_chop(event)
        self._app.sound.play("over_chop" if over else "chop")
        effects.shake(13 if over else 7)
        effects.slash(-17, _VERMILION if over else GOLD)
        if over and event.play:
            effects.slash(17, _VERMILION, delay=0.14)
            effects.show_off(laid_out(event.play, self._rules), _BLACK_LACQUER)
        else:
            effects.burst("star", 22)
        self.say(event.seat, _CHOPPING, "happy")
        if event.other is not None:
            self.say(event.other, _CHOPPED, "surprised")
            if event.points:  # All that is at stake, which replaces any sum before it.
                effects.score(event.seat, event.points)
                effects.score(event.other, -event.points)
                effects.pay(event.other, event.seat, event.points)

    def _is_over_chop(self, event: Event) -> bool:
        return bool(event.beaten and bomb_level(event.beaten, self._rules))

    def _remark(self, remark: Remark) -> None:
        seat, word = remark
        if word == HINTED and sum(not player.bot for player in self._board.seats) < 2:
            return  # It is said for the other people's sake.
        if word != STOOD_IN:
            self._effects.speech.say(seat, _(REMARKS[word]), _MOODS.get(word, "neutral"))
        elif seat not in self._excused:
            self._excused.add(seat)
            notice = _("{name} could not think that move through, so {level} made it instead.")
            self._app.toast(notice.format(name=self._board.names[seat], level=level_name(FALLBACK)))
