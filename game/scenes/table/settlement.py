"""A finished game being settled on the table: the winner, then each payment, counted out."""

import math
from collections.abc import Sequence
from functools import partial

from game.engine.cards import Cards
from game.engine.instant import pattern_cards
from game.guard import GUARD_SECONDS
from game.i18n.events import event_headline, tell_event
from game.i18n.language import N_, _, ngettext
from game.i18n.numbers import points_text
from game.i18n.plays import cards_text
from game.scenes.table.moments import Moments
from game.session.messages import Update
from game.session.presenter.screen import GameResult
from game.session.settling import Payout, gains, points_so_far, rounds_of
from game.ui.board.banners import Banner, BannerStyle
from game.ui.board.board import Board
from game.ui.board.effects import MOULD, SEED_SECONDS, SEEDS_SPREAD, Effects
from game.ui.scene import Shell
from game.ui.theme import GOLD, GOLD_LIGHT, INK, RED, Colour
from game.ui.tween import Tween, lerp

LESSON_SECONDS = 1.6
"""How long the last play of a lesson or a puzzle stays on show."""
_WIN = BannerStyle(GOLD_LIGHT, RED, 40, "rise", "lotus", 1.6)
_INSTANT_WIN = BannerStyle(GOLD_LIGHT, (122, 78, 8), 44, "spread", "coin", 3.6)
_PAYMENT = BannerStyle(GOLD_LIGHT, INK, 24, "wipe", "seed", 1.6)
_ROT = BannerStyle(MOULD, (38, 44, 14), 32, "droop", "cloud", 1.9)
_WON = (N_("Good game, everyone!"), N_("Lucky me!"), N_("That was close!"))
_LOST = (N_("Well played!"), N_("Nicely done!"), N_("One more game?"))


class Settlement:
    """Each step is a banner, which starts its seeds and its count as it appears."""

    def __init__(
        self,
        app: Shell,
        board: Board,
        effects: Effects,
        moments: Moments,
        update: Update,
        result: GameResult | None,
    ) -> None:
        self._app, self._board, self._effects, self._moments = app, board, effects, moments
        self._update, self._view = update, (view := update.view)
        self._result = result
        self.marks = self._winning_cards()
        self._scores = update.progress.counted or points_so_far(view)
        counted = view.result and update.progress.saved
        self._rounds = (
            rounds_of(view.result, board.names, view.rules) if counted and view.result else []
        )
        unpaid = gains((t for each in self._rounds for t in each.transfers), view.players)
        self._from = self._to = tuple(map(int.__sub__, self._scores, unpaid))
        self._count = Tween(1, 1, 0)
        self._age, self._quiet, self._summed = 0.0, 0.0, False
        if view.result and update.news and not update.progress.amended:
            effects.banners.queue.append(self._winner(view.result.winner))
            effects.banners.queue.extend(map(self._payment, self._rounds))
            effects.banners.queue.append(self._summary())
        else:
            self._sum_up()

    @property
    def points(self) -> tuple[int, ...]:
        """Each seat's, in this game, as far as they have been counted."""
        return tuple(
            round(lerp(*ends, self._count.value)) for ends in zip(self._from, self._to, strict=True)
        )

    @property
    def shows_gains(self) -> bool:
        """Whether this game's points now stand beside the plates."""
        return self._summed and bool(self._rounds)

    @property
    def over(self) -> bool:
        return self._summed and (self._update.progress.saved or self._quiet >= LESSON_SECONDS)

    def update(self, dt: float) -> None:
        self._age += dt
        before, pace = self.points, self._app.settings.speed
        self._count.step(dt * max(1.0, pace))
        if self.points != before:
            self._app.sound.play("seeds")
        if self._summed:
            self._quiet += dt * pace

    def follow(self, update: Update, result: GameResult | None) -> None:
        """An evening may correct the game, or strike it out, while it lies on the table."""
        if update.deal != self._update.deal or not (self._result and result):
            return
        amended = update.progress.amended or self._update.progress.amended
        if amended and (result, update.progress) != (self._result, self._update.progress):
            self._update, self._result = update, result
            self._scores = update.progress.counted or points_so_far(self._view)
            self.finish()

    def cut_short(self) -> None:
        """The click that made the last play must not also cut this short."""
        if self._age >= GUARD_SECONDS:
            self._quiet = LESSON_SECONDS
            if not self._summed:
                self.finish()

    def finish(self) -> None:
        """Show the end of it at once."""
        self._effects.clear()
        self._sum_up()

    @property
    def _standing(self) -> Sequence[Payout]:
        """The payments as they were played, unless a correction or a strike-out replaced them."""
        return () if self._update.progress.amended else self._rounds

    def _winning_cards(self) -> dict[Cards, Colour]:
        view = self._view
        if not (view.instant_win and view.shown):
            return {}
        seat, pattern = view.instant_win
        return {pattern_cards(view.shown[seat], pattern, view.rules): GOLD}

    def _sum_up(self) -> None:
        self._settle()
        if self._view.result:
            self._effects.banners.queue.append(self._summary()._replace(on_show=None))

    def _settle(self) -> None:
        self._summed, self._from, self._to = True, self._scores, self._scores
        self.marks = self._winning_cards()
        self.marks |= {each.cards: _ink(each) for each in self._standing if each.cards}
        for seat, points in enumerate(self._scores if self._rounds else ()):
            self._effects.score(seat, points, math.inf)

    def _headline(self, winner: int) -> str:
        people = [seat for seat, player in enumerate(self._board.seats) if not player.bot]
        won = _("You win!") if people == [winner] else _("{name} wins")
        return won.format(name=self._board.names[winner])

    def _winner(self, winner: int) -> Banner:
        view, cheer = self._view, partial(self._cheer, winner)
        for event in self._update.story:
            if event.pattern:
                sentence = tell_event(event, self._board.names, view.rules)
                return Banner(event_headline(event, view.rules), sentence, _INSTANT_WIN, cheer)
        return Banner(self._headline(winner), "", _WIN, cheer)

    def _summary(self) -> Banner:
        """The points stand beside the players, so this has only who won, and how."""
        assert self._result
        winner, reason, progress = self._result.winner, self._result.reason, self._update.progress
        # The winner of a longer match is for its podium to tell, and may be someone else.
        closing = _("That was the last game") if progress.number > 1 else _("The match is over")
        headline = " · ".join(filter(None, (self._headline(winner), reason)))
        if progress.amended:
            headline = " · ".join(filter(None, (self._result.title, reason)))
        look = _WIN._replace(size=22 if reason else 32, motion="spread", seconds=math.inf)
        detail = " · ".join(filter(None, (self._rot_caption(), closing * progress.is_final)))
        return Banner(headline, detail, look, self._settle)

    def _rot_caption(self) -> str:
        """Why some cards stay raised. It speaks of the near seat's, if that has any."""
        rots = [t for each in self._standing if each.charge == "rot" for t in each.transfers]
        payers, near = {payer for payer, _payee, _points in rots}, self._board.geometry.bottom
        if near not in payers and len(payers) != 1:
            return _("The raised cards cost points") if payers else ""
        seat = near if near in payers else min(payers)
        cost = sum(points for payer, _payee, points in rots if payer == seat)
        words = ngettext(
            "The raised cards cost {name} {n} point",
            "The raised cards cost {name} {n} points",
            cost,
        )
        return words.format(name=self._board.names[seat], n=cost)

    def _payment(self, paid: Payout) -> Banner:
        names = self._board.names
        payers = {payer for payer, _payee, _points in paid.transfers}
        if len(paid.transfers) <= 2:
            pays = _("{payer} pays {payee} {points}")
            parts = [
                pays.format(payer=names[a], payee=names[b], points=n) for a, b, n in paid.transfers
            ]
        else:
            net = gains(paid.transfers, len(names))
            parts = [f"{names[seat]} {points_text(net[seat])}" for seat in sorted(payers)]
        if 0 < paid.cards.bit_count() <= 6:
            parts.insert(0, cards_text(paid.cards, self._view.rules))
        look = _ROT if paid.charge == "rot" else _PAYMENT
        return Banner(paid.rule, "  ·  ".join(parts), look, partial(self._pay, paid))

    def _cheer(self, winner: int) -> None:
        effects, instant = self._effects, self._view.instant_win is not None
        ours = not self._board.seats[winner].bot
        self._app.sound.play("instant_win" if instant else "win" if ours else "lose")
        effects.ripples(winner, GOLD, 2)
        if instant:
            effects.rays(GOLD_LIGHT)
        if ours or instant:
            effects.shower(instant, seed=len(self._update.story) + self._update.progress.number)
        self._moments.say(winner, _WON[1:2] if instant else _WON, "happy")
        if ours and not instant:  # Nobody played well who won on the deal.
            self._moments.say((winner + 1) % self._view.players, _LOST, "neutral")
        self._moments.talk_over(self._update)

    def _pay(self, paid: Payout) -> None:
        self._from = self._to
        self._to = tuple(map(int.__add__, self._to, gains(paid.transfers, self._view.players)))
        self._count = Tween(0, 1, SEEDS_SPREAD, lambda t: t, delay=SEED_SECONDS)
        if paid.cards:
            self.marks[paid.cards] = _ink(paid)
        if paid.charge == "rot":
            self._app.sound.play("rot")
        for payer, payee, points in paid.transfers:
            self._effects.pay(payer, payee, points)
            if paid.charge == "rot":
                self._effects.drift("fume", 14, payer, -70)


def _ink(paid: Payout) -> Colour:
    return (128, 190, 20) if paid.charge == "rot" else (255, 90, 60)
