"""Every table and the bench: as they are while a round is played, and then as they will be."""

from collections.abc import Callable, Sequence
from functools import partial

from game.cast import short_names
from game.engine.record import MAX_PLAYERS, Seat
from game.evening.knockout import undecided
from game.evening.lineup import next_lineup, swapped, this_lineup, with_real_cards
from game.i18n.language import _, pgettext
from game.i18n.numbers import points_text
from game.modes.evening_words import name_of, place_in, table_name
from game.modes.knockout_words import current_round_name, tie_breaks
from game.phones.evening import PhoneEvening
from game.scenes.evening.at_table import AtTable, Place, rimmed
from game.scenes.evening.people import GuestScene, device_words
from game.scenes.evening.score_pad import ScorePadScene
from game.scenes.evening.table_in_play import TableInPlay
from game.scenes.names import for_everyone
from game.ui.avatars import avatar_of, seat_face
from game.ui.dialog import confirm
from game.ui.scene import Scene
from game.ui.theme import GOLD_LIGHT, MUTED, Colour, points_colour
from game.ui.widgets import (
    Button,
    Child,
    Column,
    Grid,
    Heading,
    IconButton,
    Label,
    Panel,
    Row,
    Scroll,
    Spacer,
    Tile,
    Widget,
)
from game.ui.widgets.picture import IconDisc

_BENCH_ACROSS = 4
_FACE = 64
_CLOTHS = ("jade", "indigo", "brocade", "deck")  # so that the tables can be told apart


class Tables:
    """Between rounds, two taps swap two people. During one, a tap opens that person's card."""

    def __init__(self, scene: Scene, phones: PhoneEvening, follow: Callable[[int], object]) -> None:
        self._app, self._phones, self._live, self._follow = scene.app, phones, phones.live, follow
        self._picked, self._table_count = "", 1
        self._away: set[str] = set()
        self._in_play: dict[int, TableInPlay] = {}

    def follow_play(self) -> None:
        """Redraw only what a move has changed. Building the whole room takes several frames."""
        for number, card in self._in_play.items():
            card.show(self._live.tables[number].window_seats.onlooker.screen)

    def panel(self) -> Widget:
        self._in_play, self._away = {}, self._phones.away()
        live, evening = self._live, self._live.evening
        if evening.underway:
            lineup, seats, self._picked = (
                this_lineup(evening),
                [t.seats for t in evening.tables],
                "",
            )
        else:
            lineup, seats = next_lineup(evening), live.next_seats()
        numbers = list(range(len(evening.tables)))
        if current_round_name(evening):  # A knock-out's tables close as people go out.
            numbers = [n for n in numbers if any(lineup.tables[n])] or numbers
        self._table_count = len(numbers)
        cards = [self._card(n, lineup.tables[n], seats[n]) for n in numbers]
        pairs: list[Widget] = [
            Row(*(card.grow() for card in cards[n : n + 2]), gap=8).grow()
            for n in range(0, len(cards), 2)
        ]
        if len(cards) == 2:
            pairs = [card.grow() for card in cards]
        # An empty bench only says how to swap, which takes two people and some room.
        has_bench = bool(lineup.bench) or (len(cards) <= 2 and len(evening.present) > 1)
        return Column(*pairs, has_bench and self._bench(lineup.bench), gap=8)

    def _card(self, number: int, people: Sequence[str], seats: Sequence[Seat]) -> Widget:
        evening, table = self._live.evening, self._live.tables.get(number)
        playing = None
        if table and number in evening.in_play:
            playing = self._in_play[number] = TableInPlay(table.window_seats.onlooker.screen)
        room = AtTable() if self._table_count == 1 else None
        places = [
            self._seat(number, n, seat, playing, room).grow()
            for n, seat in enumerate(self._spread(people, seats))
        ]
        table_top = room or Row(gap=4, padding=8, ground=rimmed(_CLOTHS[number]))
        table_top.children = places
        name = table_name(number)
        top = Row(
            Heading(name, "strong", GOLD_LIGHT, elide=True),
            (playing.pile if playing else Spacer()).grow(),
            *self._real_cards(number),
            *self._buttons(number),
            gap=6,
        )
        card = Panel(
            top.sized(height=32),
            table_top.grow(),
            gap=4,
            padding=8,
        )
        return card.named(name)

    def _spread(self, people: Sequence[str], seats: Sequence[Seat]) -> list[Seat | None]:
        """With None for each empty place, so that a seat stays where it was tapped."""
        if len(seats) == MAX_PLAYERS or self._live.evening.underway:
            return [*seats, *[None] * (MAX_PLAYERS - len(seats))]
        by_person = {seat.profile: seat for seat in seats}
        return [by_person.get(person) for person in people]

    def open_pad(self, number: int) -> None:
        self._live.play_on()
        self._app.push(ScorePadScene(self._app, self._live.store, self._live, number))

    def real_cards_switch(
        self, number: int, then: Callable[[int], object] | None = None
    ) -> Button | None:
        """`then` is given the table's number once it has turned to real cards."""
        live, evening = self._live, self._live.evening
        if number in evening.in_play:
            return None
        real = evening.tables[number].real

        def ask_first() -> None:
            if number not in live.evening.awaited:
                switch()
                return
            words = _("It scores nothing, and cannot be resumed.")
            confirm(self._app, _("Throw this game in?"), words, _("Throw in"), switch, danger=True)

        def switch() -> None:
            if real:
                live.abandon(number)
            shown = next_lineup(live.evening)
            live.change(lambda each: with_real_cards(each, number, not real))
            if not live.evening.underway and next_lineup(live.evening) != shown:
                self._app.toast(_("Seats have changed, as the laptop serves one dealt table."))
            if then and not real and live.awaited_at(number):
                then(number)

        return Button(
            f"real-{number}",
            _("Real cards") if self._table_count <= 2 else "",
            ask_first,
            icon="check" if real else "cards",
            selected=real,
            tooltip=_("Real cards: the game only keeps the score"),
        )

    def _real_cards(self, number: int) -> list[Child]:
        """With only one table, these stand at the foot of the room instead."""
        tables, switch = self._live.evening.tables, self.real_cards_switch(number)
        if len(tables) == 1 or not switch:
            return []
        pad = Button(f"pad-{number}", _("Keep score"), partial(self.open_pad, number), "primary")
        awaited = tables[number].real and bool(self._live.awaited_at(number))
        return [switch.sized(height=30), awaited and pad.sized(height=30)]

    def _buttons(self, number: int) -> list[Child]:
        table, in_play = self._live.tables.get(number), number in self._live.evening.in_play
        throw_in = partial(self._ask_to_abandon, number)
        bin_ = IconButton(f"abandon-{number}", "trash", throw_in, _("Throw this game in"), "quiet")
        if number in self._live.evening.awaited:
            return [bin_.sized(30, 30)]
        if not table or self._live.evening.tables[number].real:
            return []
        label, icon = (_("Watch") if in_play else _("Result")), "eye"
        if here := in_play and bool(table.window_seats.people):
            label, icon = _("Play"), "play"
        follow = partial(self._follow, number)
        return [
            Button(f"follow-{number}", label, follow, "primary" if here else "normal", icon).sized(
                height=30
            ),
            in_play and bin_.sized(30, 30),
        ]

    def _ask_to_abandon(self, number: int) -> None:
        words, abandon = (
            _("It scores nothing, and cannot be resumed."),
            partial(self._live.abandon, number),
        )
        confirm(self._app, _("Throw this game in?"), words, _("Throw in"), abandon, danger=True)

    def _seat(
        self,
        number: int,
        place: int,
        seat: Seat | None,
        playing: TableInPlay | None,
        room: AtTable | None,
    ) -> Widget:
        person = seat.profile if seat else ""
        words, ink = self._about(number, place, seat) if seat else ("", MUTED)
        note = Label(words, "caption", ink, align="center", elide=True)
        name = short_names([seat])[0] if seat else _("Free seat")
        if room:
            avatar, waves = avatar_of(self._app, seat) if seat else "", person == self._picked
            above = [room.sitter(avatar, waves and bool(person))]
        else:
            above = [(seat_face(self._app, seat, _FACE) if seat else IconDisc("people", 40)).grow()]
        ink_of_name, size = None if seat else MUTED, 17 if room else 13
        tile = Place(
            f"seat-{number}-{place}",
            partial(self._tap, person or (number, place)),
            above,
            [Label(name, "strong", ink_of_name, align="center", elide=True, size=size), note],
            selected=bool(person) and person == self._picked,
        )
        if playing and seat:
            playing.add_seat(place, tile, None if person in self._away else note)
        return tile

    def _about(self, number: int, place: int, seat: Seat) -> tuple[str, Colour]:
        evening = self._live.evening
        if number in evening.in_play:
            away = seat.profile in self._away
            return device_words(self._phones, evening.guest(seat.profile)) if away else ("", MUTED)
        # An earlier deal that counts in a round's place may have been seated differently.
        was = (number, place) if evening.underway else evening.seat_of(seat.profile)
        game = evening.result_at(was[0]) if was else None
        if game and seat.identity in (played := [each.identity for each in game.seats]):
            own = played.index(seat.identity)
            points = game.points[own]
            return f"{place_in(game, own)} {points_text(points)}".strip(), points_colour(points)
        if evening.tables[number].real:
            return "", MUTED
        return (
            (_("Bot"), MUTED)
            if seat.bot
            else device_words(self._phones, evening.guest(seat.profile))
        )

    def _bench(self, bench: Sequence[str]) -> Widget:
        """Those who are out of a knock-out stand here too, in no queue."""
        live, evening = self._live, self._live.evening
        bracket = undecided(evening)
        queue = [person for person in bench if not bracket or person in bracket.alive]
        beaten = bracket.out if bracket else {}  # A latecomer was never in.

        def tile(number: int, person: str) -> Widget:
            seat, waits = live.seat_for(person), person in queue
            name = Label(short_names([seat])[0], ink=None if waits else MUTED, elide=True).grow()
            place = waits and Label(str(queue.index(person) + 1), "caption")
            out = (
                bool(queue)
                and person in beaten
                and Label(pgettext("knock-out", "Out"), "caption", lines=1)
            )
            return Tile(
                f"bench-{number}",
                partial(self._tap if waits else self._open_card, person),
                Row(place, seat_face(self._app, seat, 30), name, out, gap=5),
                padding=(6, 4),
                selected=person == self._picked,
            )

        def title() -> str:
            if bench and not queue:
                all_beaten = all(person in beaten for person in bench)
                return _("Out of the knock-out") if all_beaten else _("Not in the knock-out")
            return _("The bench") if bench else _("Nobody is waiting")

        advice = "" if evening.underway else _("Tap two people to swap them.")
        if self._picked:
            advice = _("Now tap the other person, or a seat.")
        ties = tie_breaks(evening, partial(name_of, live.seat_for))
        tiles = [tile(number, person) for number, person in enumerate(bench)]
        rows = min(-(-len(tiles) // _BENCH_ACROSS), 3 if self._table_count == 1 else 1)
        people = Grid(*tiles, across=_BENCH_ACROSS, gap=4)
        return Panel(
            Row(
                Heading(for_everyone(self._app, title), "strong", GOLD_LIGHT, elide=True),
                Label(advice, "caption", align="right", elide=True).grow(),
            ),
            bool(tiles)
            and Scroll("bench", ties and Label(ties, "caption", GOLD_LIGHT), people, gap=4).sized(
                height=44 * rows + 20 * bool(ties)
            ),
            gap=4,
            padding=8,
        )

    def _open_card(self, person: str) -> None:
        self._app.push(GuestScene(self._app, self._phones, person))

    def _tap(self, target: str | tuple[int, int]) -> None:
        picked, self._picked = self._picked, ""
        if self._live.evening.underway:
            if isinstance(target, str):
                self._open_card(target)
        elif picked and picked != target:
            self._live.change(lambda evening: swapped(evening, picked, target))
        elif isinstance(target, str) and not picked:
            self._picked = target
