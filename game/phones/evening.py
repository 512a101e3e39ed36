"""An evening on its phones: a seat's screen for those with a hand, and the bench for the rest."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from game.cast import short_names
from game.engine.move_json import whole_number
from game.engine.rule_code import rules_to_code
from game.engine.rules import Rules
from game.engine.view import ONLOOKER
from game.evening.model import Door, Evening
from game.i18n.glance import at_a_glance
from game.i18n.language import _, current_language
from game.modes import evening_words as words
from game.modes.evening import LiveEvening
from game.modes.evening_results import explained, explained_as_it_stood, last_game_of
from game.modes.knockout_words import is_just_decided, round_name
from game.modes.rules_names import rules_name_in
from game.phones.addresses import Address, first_choices, parse_address, ports_at
from game.phones.arrivals import Arrivals
from game.phones.guests import ANYONE, Invitation
from game.phones.mailbox import Json
from game.phones.people import person
from game.phones.room import Room
from game.phones.score_pads import ScorePads
from game.phones.seat import PhoneSeat
from game.phones.table import note_absent
from game.session.host import Host
from game.session.messages import Update
from game.session.player import Player
from game.session.presenter.screen import to_json

_SEAT_ACTS = ("select", "arrange", "press")


class PhoneEvening:
    def __init__(self, room: Room, live: LiveEvening) -> None:
        self.room, self.live, self._store = room, live, live.store
        self.arrivals = Arrivals(room, live)
        self.wanted = False
        """Whether the host has asked for phones, even if there is no network for them yet."""
        self._to_json = partial(to_json, player=partial(person, live.store))
        self._pads = ScorePads(live, self._to_json)
        self._seats: dict[str, tuple[Host, PhoneSeat]] = {}
        """By person, so that a selection outlasts a reload or a change of phone."""
        self._results: dict[tuple[int, str], Json] = {}
        """By game and language, for the evening as it is now. A table's people share one."""
        self._results_of: Evening | None = None
        self._watching: dict[str, int] = {}
        self._onlookers: dict[tuple[int, str], tuple[Host, Player]] = {}
        self._standings: dict[str, tuple[object, Json]] = {}
        self._followed: object = None

    @property
    def publics(self) -> list[Update]:
        return [table.host.update_for(ONLOOKER) for table in self.live.tables.values()]

    def away(self) -> set[str]:
        """Those who play on a phone, and have none that is answering."""
        players, is_away = self.room.guests.players, self.room.mailbox.is_away
        answering = {player for device, player in players.items() if not is_away(device)}
        on_phones = (guest for guest in self.live.evening.guests if guest.here and guest.on_phone)
        return {guest.id for guest in on_phones} - answering

    def follow(self) -> None:
        self.live.follow()
        self.arrivals.note_addresses()
        if self._followed is not self.live.evening:
            self._followed = self.live.evening
            self.arrivals.follow()
        away = self.away()
        for table in self.live.tables.values():
            host = table.host
            note_absent(
                host, [seat for seat in host.people if host.match.seats[seat].profile in away]
            )

    # The door

    def listen(self) -> None:
        """At the address that the phones already know, if that can be had."""
        last = None
        with suppress(ValueError):
            last = parse_address(self.live.evening.door.address)
        self.wanted = True
        self._open(first_choices(last))

    def move_to(self, host: str) -> None:
        """A browser keeps its token for one address, so every phone is yet to scan."""
        self.room.move(())
        self.live.set(guests=tuple(guest._replace(device="") for guest in self.live.evening.guests))
        self._open(ports_at(host))

    def renew_code(self) -> None:
        self.room.guests.invite(ANYONE)
        self.live.set(
            door=Door(self.live.evening.door.address, *self.room.guests.invitations[ANYONE])
        )

    def _open(self, choices: Iterable[Address]) -> None:
        self.room.listen(choices)
        address, secret, code = self.live.evening.door
        if secret and code:
            self.room.guests.invitations[ANYONE] = Invitation(secret, code)
        else:
            self.renew_code()
        if self.room.address and str(self.room.address) != address:
            self.live.set(door=self.live.evening.door._replace(address=str(self.room.address)))
        self.arrivals.follow()

    def joined(self, device: str) -> None:
        self.arrivals.recognise(device)

    def admit(self, device: str) -> None:
        self.arrivals.admit(device)

    def knock_words(self, device: str) -> str:
        return self.arrivals.knock_words(device)

    # What a device does and sees

    def rules_for(self, device: str) -> Rules:
        seat = self._seat_of(self.room.guests.players[device])
        return seat.player.update.view.rules if seat else self.live.evening.rules_in_force

    def take(self, device: str, data: Json) -> Json:
        player, act = self.room.guests.players[device], data.get("act")
        seat = self._seat_of(player)
        if act == "sit" and player == ANYONE:
            problem = self.arrivals.sit(device, data)
            return {"text": problem, "tone": "bad"} if problem else {}
        if act == "stand" and not seat:
            self.arrivals.stand(device)
        elif act == "watch":
            self._watching[device] = whole_number(data.get("table"), "the table")
        elif act == "pad":
            return self._pads.take(player, data)
        elif act == "device" and player != ANYONE:
            problem = self.live.move_hand(player, to_phone=data.get("phone") is True)
            return {"text": problem, "tone": "bad"} if problem else {}
        elif act == "games":
            return {"games": self._games(player)}
        elif act == "explain":
            return {"result": self._explain(whole_number(data.get("game"), "the game"))}
        elif seat and act not in ("sit", "stand"):
            return seat.take(data)
        elif act not in ("sit", "stand", "device", *_SEAT_ACTS):  # Those may just have been late.
            raise ValueError("a phone cannot ask for that")
        return {}

    def facts(self, device: str) -> object:
        player, live = self.room.guests.players[device], self.live
        shared = player, live.evening, self._store.profiles.value, live.arranging
        if player == ANYONE:
            return shared, self.arrivals.facts(device)
        if seat := self._seat_of(player):
            return shared, seat.facts()
        number = self._watched(device)
        watched = number is not None and live.tables[number].host.update_for(ONLOOKER)
        return shared, number, watched, live.is_minded(player), self._pads.facts(player)

    def screen(self, device: str) -> Json:
        player = self.room.guests.players[device]
        if player == ANYONE:
            return self.arrivals.screen(device)
        profile, seat = self._store.profiles.get(player), self._seat_of(player)
        screen = self._at_table(seat) if seat else self._on_bench(device, player)
        evening, own = self.live.evening, self.live.seat_for(player).name
        news, why = words.news_for(evening, player, self.live.seat_for)
        return screen | {
            "evening": self._standing() | {"own": own, "news": news, "why": why},
            "language": profile.language if profile else "",
            "large": bool(profile and (profile.large_cards or profile.text_size > 1)),
        }

    def _seat_of(self, player: str) -> PhoneSeat | None:
        """Only for someone who was dealt a hand in this round, and plays it on their phone."""
        guest, place = self.live.evening.guest(player), self.live.host_of(player)
        if not (guest and guest.on_phone and place) or self.live.evening.ended:
            self._seats.pop(player, None)
            return None
        host, number = place
        if player not in self._seats or self._seats[player][0] is not host:
            self._seats[player] = host, PhoneSeat(self._store, host, number)
        seat = self._seats[player][1]
        seat.player.seat = number
        return seat

    def _at_table(self, seat: PhoneSeat) -> Json:
        screen, live = seat.screen(), self.live
        if seat.player.update.done and not live.deals_from_table:
            waiting = live.problem or _("The host will deal the next game.")
            if is_just_decided(live.evening):
                waiting = _("The knock-out is over.")
            screen["message"] = {"text": waiting, "detail": "", "tone": "quiet"}
        return screen

    def _on_bench(self, device: str, player: str) -> Json:
        live, store, evening = self.live, self._store, self.live.evening
        guest, rules = evening.guest(player), evening.rules_in_force
        coming = []
        if rules != evening.rules:
            change = _("These are this round’s rules. New ones begin with the next deal: {name}.")
            name = rules_name_in(store, evening.rules, evening.rules_picked_as)
            coming.append(change.format(name=name))
        awaited = (live.awaited_at(n) for n, table in enumerate(evening.tables) if table.real)
        return {
            "screen": "bench" if evening.round else "lobby",
            "status": words.whereabouts(evening, player, live.is_minded(player)),
            "ended": evening.ended,
            "on_phone": bool(guest and guest.on_phone),
            "people": [
                person(store, live.seat_for(each)) | {"own": each == player}
                for each in evening.present
            ],
            "title": rules_name_in(store, rules, evening.picked_as_in_force),
            "code": rules_to_code(rules),
            "rules": [*coming, *at_a_glance(rules)],
            "disowning": self.arrivals.stand_words(player),
            "tables": [[number, words.table_name(number)] for number in self._watchable()],
            "pad": self._pads.screen(player),
            "scoring": any(seat.profile == player for seats in awaited for seat in seats),
            "watch": self._watch(self._watched(device)),
            "result": self._last_game(player),
        }

    def _games(self, player: str) -> list[Json]:
        """The latest first. A page asks when its score sheet is open, as the list grows long."""
        evening = self.live.evening
        return [
            {
                "number": index + 1 if game.places and not game.struck else 0,
                "title": words.game_title(evening, game),
                "points": words.points_in(game),
                "own": any(seat.profile == player for seat in game.seats),
            }
            for index, game in reversed(list(enumerate(evening.games)))
        ]

    def _explain(self, number: int) -> Json | None:
        evening = self.live.evening
        if not (0 < number <= len(evening.games) and evening.games[number - 1].places):
            return None
        result: Json = self._to_json(explained_as_it_stood(self._store, evening, number - 1))
        return result | {"heading": words.game_title(evening, evening.games[number - 1])}

    def _last_game(self, player: str) -> Json | None:
        evening = self.live.evening
        if not (game := last_game_of(evening, player)):
            return None
        if self._results_of is not evening:
            self._results_of, self._results = evening, {}
        if (key := (id(game), current_language())) not in self._results:
            self._results[key] = self._to_json(explained(self._store, evening, game))
        return self._results[key]

    def _watchable(self) -> list[int]:
        """A table that has turned to real cards has nothing to show."""
        evening = self.live.evening
        dealt_to = (number for number, table in enumerate(evening.tables) if table.match)
        return [] if evening.ended else [n for n in dealt_to if n in self.live.tables]

    def _watched(self, device: str) -> int | None:
        tables, wanted = self._watchable(), self._watching.get(device)
        own, _seat = self.live.evening.seat_of(self.room.guests.players[device]) or (None, 0)
        in_play = self.live.evening.in_play
        return next((n for n in (wanted, own, *in_play, *tables) if n in tables), None)

    def _watch(self, number: int | None) -> Json | None:
        """Written from the onlooker's update, like the big screen."""
        if number is None:
            return None
        host, key = self.live.tables[number].host, (number, current_language())
        if key not in self._onlookers or self._onlookers[key][0] is not host:
            self._onlookers[key] = host, Player(host, ONLOOKER, keeps_results=False)
        screen = self._onlookers[key][1].screen
        return {
            "table": number,
            "names": short_names(host.match.seats),
            "plates": self._to_json(screen.plates),
            "top": self._to_json(screen.pile[-1] if screen.pile else None),
            "message": screen.result.title if screen.result else screen.message.text,
        }

    def _standing(self) -> Json:
        live, language = self.live, current_language()
        key = live.evening, self._store.profiles.value
        if self._standings.get(language, (None,))[0] != key:
            rows = words.standing_rows(live.evening, live.seat_for)
            self._standings[language] = (
                key,
                {
                    "title": words.verdict(live.evening, live.seat_for),
                    "note": words.standing_note(live.evening),
                    "rows": self._to_json(tuple(rows)),
                    "round": round_name(live.evening, live.evening.round),
                    "edition": live.evening.edition % 2**32,
                },
            )
        return self._standings[language][1]
