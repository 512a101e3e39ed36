"""The pad's page for one game: faces in finishing order, cards left, and anything else."""

from collections.abc import Iterator, Sequence
from itertools import starmap
from typing import NamedTuple

from game.cast import short_names
from game.engine.extras import Prize
from game.engine.record import Seat
from game.engine.state import Charge
from game.engine.typed import SAM_CALL, Mark, dealt_sizes, priced, priced_game, prizes_for
from game.evening.model import ScoredGame
from game.i18n.language import N_, _, ngettext
from game.i18n.names import place_name
from game.i18n.plays import capitalised
from game.i18n.scores import prize_text
from game.modes.evening_words import place_in
from game.modes.score_pad.entry import NEEDS_NOBODY, NEEDS_PRIZES, NEEDS_TWO, Entry
from game.modes.score_pad.screen import Key, KeyGroup, PadRow, PadScreen, Taps
from game.modes.score_pad.words import chop_note, mark_text, mark_words
from game.session.presenter.screen import ScoreLine
from game.session.settling import itemised

_WHO_CAME = (N_("Who won?"), N_("Who came second?"), N_("Who came third?"))


class GameForm(NamedTuple):
    entry: Entry
    counting: int | None = None
    """Whose cards left are being told again."""
    adding: Mark | None = None
    """A mark that is half told."""
    swapping: bool = False
    going: int | None = None
    """While `swapping`, the seat that someone else played in."""

    @property
    def game(self) -> ScoredGame | None:
        """What would be saved, once there is something to save."""
        entry = self.entry
        return entry.scored() if entry.is_whole and not entry.misfit else None

    def screen(
        self, others: Sequence[Seat] = (), several: bool = False
    ) -> tuple[PadScreen, Taps["GameForm"]]:
        """`others` might have played in place of someone. There may be `several` tables."""
        entry, taps = self.entry, Taps[GameForm]()
        if self.swapping:
            return self._swap_page(others, several, taps), taps
        if self.adding:
            return self._mark_page(self.adding, taps)._replace(rows=self.rows()), taps
        marks = self._marks(taps, may_swap=bool(others))
        groups = (self._faces(taps), self._numbers(taps), *marks, self._sheets(taps))
        problem = ""
        if misfit := entry.misfit:
            words = _("“{mark}” does not fit the rest. Remove it, or change the result.")
            problem = words.format(mark=mark_text(misfit, self._names, entry.rules))
        shown = tuple(group for group in groups if group.keys)
        return PadScreen(groups=shown, rows=self.rows(), problem=problem), taps

    @property
    def _names(self) -> list[str]:
        return short_names(self.entry.seats)

    # The order and the cards left

    def _faces(self, taps: Taps["GameForm"]) -> KeyGroup:
        entry, order = self.entry, self.entry.typed.order
        keys, game = [], self.game
        for seat, player in enumerate(entry.seats):
            told = self._told_of(seat)
            on = seat == self._counted or (bool(told) and not entry.asks_for_cards)
            key = Key(f"face-{seat}", self._names[seat], told, player, on or seat in order[:1])
            key = key._replace(points=game.points[seat] if game else None)
            keys.append(taps.offer(key, self._after_face(seat)))
        title, note = _("Tap a face to change it"), ""
        if not order or (entry.untold and not entry.asks_for_cards):
            placed = [seat for seat in order if seat not in entry.frozen]
            title = _(_WHO_CAME[len(placed)])
            if entry.is_whole:
                note = _("The winner takes all, so you can save without the other places.")
        return KeyGroup("faces", title, tuple(keys), note)

    def _after_face(self, seat: int) -> "GameForm":
        """A face that has a place gives it up, and so do those after it."""
        entry, order = self.entry, self.entry.typed.order
        if order and entry.asks_for_cards and seat != order[0]:
            return GameForm(entry, counting=seat)
        if seat in order:
            return GameForm(entry.told(order=order[: order.index(seat)]))
        return GameForm(entry.told(order=(*order, seat)) if seat in entry.untold else entry)

    def _told_of(self, seat: int) -> str:
        entry, typed = self.entry, self.entry.typed
        if seat in typed.order[:1]:
            return place_name(1, len(entry.seats))
        if seat in entry.frozen and entry.rules.freezes:
            return _("Frozen")
        if not typed.order or seat in entry.untold or entry.ended_early:
            return ""
        if entry.asks_for_cards:
            left = typed.left[seat] or dealt_sizes(entry.rules, len(entry.seats))[0]
            return ngettext("{n} card", "{n} cards", left).format(n=left)
        return place_name(entry.ranking.index(seat) + 1, len(entry.seats))

    @property
    def _counted(self) -> int | None:
        """Whose cards the numbers are for."""
        entry = self.entry
        if not (entry.asks_for_cards and entry.typed.order):
            return None
        return next(iter(entry.untold), None) if self.counting is None else self.counting

    def _numbers(self, taps: Taps["GameForm"]) -> KeyGroup:
        entry, seat = self.entry, self._counted
        if seat is None:
            return KeyGroup("numbers", "", ())
        keys = (
            taps.offer(
                Key(f"left-{count}", str(count), on=count == entry.typed.left[seat]),
                GameForm(entry.with_cards_left(seat, count)),
            )
            for count in range(1, dealt_sizes(entry.rules, len(entry.seats)).stop)
        )
        title = _("How many cards has {name} left?").format(name=self._names[seat])
        return KeyGroup("numbers", title, tuple(keys))

    def _sheets(self, taps: Taps["GameForm"]) -> KeyGroup:
        entry = self.entry
        plain = _("Plain {points}").format(points="-".join(map(str, reversed(entry.everyone))))
        keys = (
            taps.offer(Key(name, label, on=on == entry.plain), GameForm(entry._replace(plain=on)))
            for name, label, on in (("by-rules", _("Our rules"), False), ("plain", plain, True))
        )
        return KeyGroup("words", _("Score it by"), tuple(keys))

    # Anything else

    def _marks(self, taps: Taps["GameForm"], may_swap: bool) -> Iterator[KeyGroup]:
        entry, rules = self.entry, self.entry.rules
        charges = () if entry.plain else priced(rules, len(entry.seats))
        offers = (
            taps.offer(
                Key(f"add-{charge}", mark_words(charge, rules).name, enabled=self._may_add(charge)),
                self._begun(charge),
            )
            for charge in charges
        )
        swap = Key("swap", _("Someone else played"))
        swaps = [taps.offer(swap, GameForm(entry, swapping=True))] if may_swap else []
        yield KeyGroup("words", _("Anything else?"), (*offers, *swaps))
        marks = (
            taps.offer(
                Key(f"remove-{index}", mark_text(mark, self._names, rules), _("Remove")),
                GameForm(entry.without_mark(index)),
            )
            for index, mark in enumerate(entry.marks)
        )
        yield KeyGroup("marks", "", tuple(marks))

    def _may_add(self, charge: Charge) -> bool:
        return self.entry.may_add(charge) and bool(self.entry.could_be(charge))

    def _begun(self, charge: Charge) -> "GameForm":
        seats = self.entry.could_be(charge)
        only = seats[0] if len(seats) == 1 and charge not in NEEDS_NOBODY else None
        return self._continued(Mark(charge, only))

    def _continued(self, mark: Mark) -> "GameForm":
        """A mark that has no cards to tell is added as soon as its people are known."""
        if _has_its_people(mark) and mark.charge not in NEEDS_PRIZES:
            return GameForm(self.entry.with_mark(mark))
        return GameForm(self.entry, adding=mark)

    def _mark_page(self, mark: Mark, taps: Taps["GameForm"]) -> PadScreen:
        entry, words = self.entry, mark_words(mark.charge, self.entry.rules)

        def people(title: str, field: str, opposite: str) -> KeyGroup:
            def key(seat: int) -> Key:
                on, enabled = getattr(mark, field) == seat, seat in entry.could_be(mark.charge)
                told = {opposite: None} if getattr(mark, opposite) == seat else {}
                return taps.offer(
                    Key(f"{field}-{seat}", self._names[seat], "", entry.seats[seat], on, enabled),
                    self._continued(mark._replace(**told, **{field: seat})),  # type: ignore[arg-type]
                )

            return KeyGroup("people", title, tuple(map(key, entry.everyone)))

        groups = [people(words.who, "seat", "other")]
        if mark.charge in NEEDS_TWO:
            groups.insert(mark.charge is not Charge.CHOP, people(words.other, "other", "seat"))
        actions = [taps.offer(Key("cancel", _("Cancel")), GameForm(entry))]
        if mark.charge in NEEDS_PRIZES:
            keys = (
                self._prize(mark, prize, taps) for prize in prizes_for(mark.charge, entry.rules)
            )
            note = _("Tap again for one more.")
            if mark.charge is Charge.CHOP:
                note += " " + chop_note(entry.rules)
            groups.append(KeyGroup("words", words.what, tuple(keys), note))
            ready = _has_its_people(mark) and bool(mark.prizes)
            add = Key("add", _("Add"), enabled=ready, primary=True)
            actions.append(taps.offer(add, GameForm(entry.with_mark(mark))))
        return PadScreen(groups=tuple(groups), actions=tuple(actions))

    def _prize(self, mark: Mark, prize: Prize, taps: Taps["GameForm"]) -> Key:
        """Each tap adds one, until there can be no more and it goes back to none."""
        count, most = mark.prizes.count(prize), self.entry.most(prize)
        others = tuple(each for each in mark.prizes if each is not prize)
        after = mark._replace(prizes=others + (prize,) * ((count + 1) * (count < most)))
        label = capitalised(prize_text(prize, count or 1))
        key = Key(f"prize-{prize}", label, on=count > 0, enabled=most > 0)
        return taps.offer(key, self._replace(adding=after))

    def _swap_page(
        self, others: Sequence[Seat], several: bool, taps: Taps["GameForm"]
    ) -> PadScreen:
        entry, going = self.entry, self.going
        seated = (
            taps.offer(
                Key(f"seat-{seat}", self._names[seat], "", player, seat == going),
                self._replace(going=seat),
            )
            for seat, player in enumerate(entry.seats)
        )

        def instead(number: int, person: Seat) -> Key:
            seats = tuple(person if n == going else each for n, each in enumerate(entry.seats))
            key = Key(
                f"other-{number}", short_names([person])[0], "", person, False, going is not None
            )
            return taps.offer(key, GameForm(entry._replace(seats=seats)))

        note = _("Someone from another table changes places with them.") if several else ""
        groups = (
            KeyGroup("people", _("Who sat out?"), tuple(seated)),
            KeyGroup(
                "people", _("Who played instead?"), tuple(starmap(instead, enumerate(others))), note
            ),
        )
        cancel = taps.offer(Key("cancel", _("Cancel")), GameForm(entry))
        return PadScreen(groups=groups, actions=(cancel,))

    # The result

    def rows(self) -> tuple[PadRow, ...]:
        entry = self.entry
        if not entry.is_whole or entry.misfit:
            return ()
        game = entry.scored()
        result = None if entry.plain else priced_game(entry.typed, entry.rules)[0]

        def row(seat: int) -> PadRow:
            lines = itemised(result, seat, self._names, entry.rules) if result else []
            standing = place_in(game, seat)
            if result and seat in entry.typed.seats(SAM_CALL):
                standing = _("Sâm made!") if seat == result.winner else _("Sâm broken!")
            why = tuple(ScoreLine(*line) for line in lines)
            return PadRow(entry.seats[seat], standing, game.points[seat], why)

        return tuple(map(row, sorted(entry.everyone, key=game.places.__getitem__)))


def _has_its_people(mark: Mark) -> bool:
    if mark.charge in NEEDS_NOBODY:
        return True
    return mark.seat is not None and (mark.other is not None or mark.charge not in NEEDS_TWO)
