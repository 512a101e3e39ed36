"""Random evenings, compared after every step with a small model that shares no code with them.

Requests go straight into the mailbox, so no server or window runs.
"""

import json
import re
import shutil
import tempfile
from concurrent.futures import Future
from pathlib import Path
from unittest.mock import patch

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from game.engine.cards import format_cards
from game.engine.replay import final_state
from game.engine.rules import parse_rules
from game.engine.scoring import places_of, result_of
from game.evening.knockout import bracket_of, switched
from game.evening.lineup import swapped, this_lineup, with_tables
from game.evening.standing import standing
from game.modes.evening import LiveEvening, open_evening
from game.phones.evening import PhoneEvening
from game.phones.mailbox import Request
from game.phones.room import Room
from game.session.worker import InlineWorker
from game.storage.store import Store
from tests.evening.family import NAMES, enrol, play_out

PEOPLE = NAMES[:10]
RULES = [parse_rules(f"{preset},instant=none") for preset in ("classic", "southern", "northern")]
anyone, index = st.sampled_from(PEOPLE), st.integers(0, 99)


class Model:
    """By name. It knows who sits at the tables, but not at which."""

    def __init__(self, tables, people):
        self.room, self.arrived, self.here = 4 * tables, list(people), set(people)
        self.phones = {}
        self.seated, self.queue, self.getting_up, self.picked = set(), [], {}, None
        self.dealt, self.games, self.head_starts = 0, [], {}
        self.knocking_out, self.entrants, self.out = False, set(), set()
        self.has_begun = self.is_final = False
        self.latest = {}  # The games of the knock-out's latest round, by table.

    def come(self, name):
        self.here.add(name)
        self.arrived += [name] * (name not in self.arrived)

    def next_round(self):
        seated, queue = self.picked or (self.seated, self.queue)
        seated = seated & self.here
        queue = [n for n in dict.fromkeys(queue + self.arrived) if n in self.here - seated]
        while queue and len(seated) < self.room:
            seated.add(queue.pop(0))
        orders = [] if self.picked else [self.getting_up[n] for n in sorted(self.getting_up)]
        still_here = ([n for n in g["order"] if n in self.here] for g in orders if not g["struck"])
        for name in [order[-1] for order in still_here if order][::-1][: len(queue)]:
            seated = seated - {name} | {queue.pop(0)}
            queue.append(name)
        return seated, queue

    def deal(self):
        self.seated, self.queue = self.next_round()
        self.dealt, self.getting_up, self.picked = self.dealt + 1, {}, None

    def results(self):
        return [game for game in self.latest.values() if not game["struck"]]

    def final(self):
        return next(iter(self.results()), None) if self.is_final else None

    def in_knockout(self):
        return self.knocking_out and not self.final()

    def check_who_goes(self, going):
        """A tie may go either way here, but nobody is beaten by someone who finished below them."""
        tables = [game["places"] for game in self.results()]
        spare = max(0, len(self.entrants - self.out) - 4)
        assert len(going) == min(spare, sum(max(0, len(table) - 2) for table in tables))
        for table in tables:
            staying = [place for name, place in table.items() if name not in going]
            assert len(staying) >= min(2, len(table))
            assert all(table[name] >= max(staying) for name in going & set(table))

    def deal_knockout(self, going, seated, queue):
        """It cannot tell which of those who played will now wait, and so is told."""
        self.has_begun |= bool(self.results())
        if not self.has_begun:  # Its first round counts only once it has a result.
            self.entrants, self.out = set(self.here), set()
        self.out |= going | (self.entrants - self.here)
        alive = self.entrants - self.out
        assert seated <= alive
        assert len(seated) == min(len(alive), self.room)
        self.seated, self.queue, self.is_final = seated, queue, len(alive) <= 4
        self.dealt, self.getting_up, self.picked = self.dealt + 1, {}, None
        self.latest = self.getting_up

    def totals(self):
        counted = [game["points"] for game in self.games if not game["struck"]]
        played = {name: [each[name] for each in counted if name in each] for name in self.arrived}
        return {
            name: (len(points), sum(points) + self.head_starts.get(name, 0))
            for name, points in played.items()
            if points or name in self.here
        }


class Evenings(RuleBasedStateMachine):
    @initialize(tables=st.integers(1, 2), people=st.sampled_from([10, 6, 3]), on=st.booleans())
    def begin(self, tables, people, on):
        self.home = Path(tempfile.mkdtemp())
        self.launch()
        self.ids = {profile.name: profile.id for profile in enrol(self.store, len(PEOPLE))}
        self.live.change(lambda evening: with_tables(evening, tables)._replace(rules=RULES[1]))
        self.model, self.devices, self.rules = Model(tables, PEOPLE[:people]), [], RULES[1]
        for name in PEOPLE[:people]:
            self.scan_in(name, let_in=True)
        self.switch_knockout(on)

    def launch(self):
        self.store, self.room = Store(self.home, is_scratch=True), Room()
        self.live = LiveEvening(self.store, InlineWorker(), open_evening(self.store))
        self.phones = PhoneEvening(self.room, self.live)
        with patch.object(self.room, "listen"):
            self.phones.listen()

    def teardown(self):
        if hasattr(self, "home"):
            self.store.close()
            shutil.rmtree(self.home)

    def send(self, device, act, address="home", **data):
        request = Request(
            self.room.mailbox.identify(device, address),
            address,
            "en",
            {"act": act, **data},
            Future(),
        )
        self.room.mailbox._requests.append(request)
        self.room.read_requests(self.phones)
        return request

    def screen(self, device):
        return self.phones.screen(device) if device in self.room.guests.players else None

    def answer(self, device, let_in):
        (self.phones.admit if let_in else self.room.guests.remove)(device)

    def records(self):
        """Of this round, by table, as the match files have them."""
        tables = enumerate(self.live.evening.tables)
        return {
            n: self.store.matches.read(table.match).record for n, table in tables if table.match
        }

    def unfinished(self):
        return [n for n in self.records() if n not in self.model.getting_up]

    def may_deal(self):
        model = self.model
        begun = model.in_knockout() and (model.results() or model.has_begun)
        playing = model.entrants - model.out - self.going() if begun else model.here
        return playing & model.here and not self.unfinished()

    def names(self, people):
        names = {profile: name for name, profile in self.ids.items()}
        return [names[person] for person in people]

    def going(self):
        """Those whom the knock-out's latest round has put out."""
        bracket = bracket_of(self.live.evening)
        return set(self.names(bracket.out)) - self.model.out if bracket else set()

    # People

    @rule(name=anyone, let_in=st.booleans())
    def scan_in(self, name, let_in):
        model, device = self.model, f"phone-{len(self.devices)}"
        self.devices.append(device)
        self.send(device, "join", secret=self.live.evening.door.secret)
        self.send(device, "sit", name=name, known=PEOPLE.index(name) + 1)
        knocks = device in self.room.guests.knocks
        assert knocks or not model.dealt, "someone got in after the deal without the host"
        if knocks:
            assert self.screen(device) is None
            self.answer(device, let_in)
        if let_in or not knocks:
            model.come(name)
            model.phones[name] = device

    @rule(name=anyone)
    def leave(self, name):
        if name in self.model.here:
            self.live.change_guest(self.ids[name], here=False)
            self.model.here.remove(name)

    @rule(name=anyone)
    def overhear_a_token(self, name):
        device = self.model.phones.get(name)
        if name in self.model.here:
            thief = self.send(device, "join", address="next door").device
            assert thief not in self.room.guests.players
            assert self.send(device, "select", address="next door").reply.exception().status == 403
            self.room.guests.remove(thief)

    # The host

    @precondition(may_deal)
    @rule(phone_too=st.booleans(), host_first=st.booleans())
    def deal(self, phone_too, host_first):
        """A phone's Next game may arrive on either side of the host's Deal. One round is dealt."""
        seated = sorted(self.model.seated & self.model.here) if phone_too else []
        device = seated and self.model.phones[seated[0]]
        at = device and self.screen(device).get("at")
        going = self.going()
        if host_first:
            self.live.deal()
        if at:
            self.send(device, "press", name="next", at=at)
        self.live.deal()
        if self.model.in_knockout():
            lineup = this_lineup(self.live.evening)
            self.model.deal_knockout(
                going, set(self.names(lineup.seated)), self.names(lineup.bench)
            )
        else:
            self.model.deal()
        assert {record.rules for record in self.records().values()} == {self.rules}

    @precondition(
        lambda self: self.may_deal() and self.model.next_round()[1] and not self.model.knocking_out
    )
    @rule(choice=index)
    def swap(self, choice):
        seated, queue = self.model.next_round()
        going, coming = sorted(seated)[choice % len(seated)], queue[choice % len(queue)]
        self.live.change(lambda evening: swapped(evening, self.ids[going], self.ids[coming]))
        self.model.picked = (
            seated - {going} | {coming},
            [going if n == coming else n for n in queue],
        )

    @rule(on=st.booleans())
    def switch_knockout(self, on):
        self.live.change(lambda evening: switched(evening, on))
        self.model.knocking_out, self.model.picked = on, None

    @rule(rules=st.sampled_from(RULES))
    def change_rules(self, rules):
        self.live.set(rules=rules)
        self.rules = rules

    @rule(name=anyone, points=st.integers(0, 9))
    def give_head_start(self, name, points):
        if name in self.model.here:
            self.live.change_guest(self.ids[name], head_start=points)
            self.model.head_starts[name] = points

    @precondition(lambda self: self.model.games)
    @rule(choice=index, struck=st.booleans(), points=st.integers(-9, 9))
    def correct(self, choice, struck, points):
        number = choice % len(self.model.games)
        game, everyone = self.model.games[number], (points,) * 4
        told = {"struck": struck, "points": everyone, "typed": {"corrected": True}}
        self.live.change(lambda evening: evening.corrected(number, **told))
        game.update(struck=struck, points=dict.fromkeys(game["points"], points))

    @rule()
    def restart(self):
        """Nothing is closed first, as after a kill."""
        self.store.data.wait()
        self.store.data.release()
        self.launch()

    # The tables

    @precondition(unfinished)
    @rule(choice=index, moves=st.sampled_from([3, 1000, 1000]))
    def play(self, choice, moves):
        number = self.unfinished()[choice % len(self.unfinished())]
        play_out(self.live.tables[number].host, moves)
        record = self.records()[number]
        state = final_state(record.rules, record.games[-1])
        if result := result_of(state):
            places = places_of(
                result, [h.bit_count() for h in state.hands], state.frozen, state.stuck
            )
            people = [n for n, seat in enumerate(record.seats) if not seat.bot]
            game = {
                "order": [record.seats[n].name for n in sorted(people, key=places.__getitem__)],
                "points": {record.seats[n].name: result.scores[n] for n in people},
                "places": {record.seats[n].name: places[n] for n in people},
                "struck": False,
            }
            self.model.games.append(game)
            self.model.getting_up[number] = game

    @precondition(lambda self: self.model.here)
    @rule(phone_too=st.booleans(), host_first=st.booleans())
    def finish_the_round_and_deal(self, phone_too, host_first):
        while self.unfinished():
            self.play(choice=0, moves=1000)
        if self.may_deal():
            self.deal(phone_too, host_first)

    @invariant()
    def the_knockout_agrees(self):
        model, rows = self.model, standing(self.live.evening)
        places = dict(zip(self.names(row.person for row in rows), rows, strict=True))
        if model.knocking_out and (final := model.final()):
            for name, place in final["places"].items():
                assert places[name].place == 1 + sum(n < place for n in final["places"].values())
        elif model.knocking_out and model.entrants:
            model.check_who_goes(going := self.going())
            for name in model.here & model.entrants:
                news = self.screen(model.phones[name])["evening"]["news"]
                assert ("are out" in news) == (name in model.out | going)
        else:
            averages = [row.average for row in rows if row.games]
            assert averages == sorted(averages, reverse=True)

    @invariant()
    def seats_totals_and_secrets_agree(self):
        self.phones.follow()
        model, evening, records = self.model, self.live.evening, self.records()
        dealt_to = [
            seat.name for record in records.values() for seat in record.seats if not seat.bot
        ]
        assert (sorted(dealt_to), evening.round) == (sorted(model.seated), model.dealt)
        totals = {self.names([r.person])[0]: (r.games, r.points) for r in standing(evening)}
        assert totals == model.totals()

        hands = {}
        for record in records.values():
            state = final_state(record.rules, record.games[-1])
            for seat, hand in zip(record.seats, state.hands, strict=True):
                hands[seat.name] = record.id, set(format_cards(hand).split()), state.over
        owners = {model.phones[name]: name for name in model.here}
        for device in self.devices:
            screen = self.screen(device)
            assert (screen is not None) == (device in owners)
            if screen:
                self.check_screen(screen, owners[device], hands, records)

    def check_screen(self, screen, name, hands, records):
        rows = screen["evening"]["rows"]
        assert {row["player"]["name"]: row["points"] for row in rows} == {
            each: points for each, (_games, points) in self.model.totals().items()
        }
        assert (screen["screen"] == "table") == (name in self.model.seated)
        totals = {row["player"]["name"]: row["points"] for row in rows}
        # A result is of a game that is over, and a plate adds the chops of one that is not.
        is_over = screen["screen"] == "table" and hands[name][2]
        for each in (
            *(screen["result"] or {"rows": ()})["rows"],
            *(screen["plates"] if is_over else ()),
        ):
            assert each["total"] == totals.get(each["player"]["name"], each["total"])
        if screen["screen"] == "table":
            match, own, _over = hands[name]
            assert set(" ".join(screen["hand"]["groups"]).split()) == own
        elif screen["watch"]:
            match, own = records[screen["watch"]["table"]].id, set()
        else:
            return
        hidden = set().union(*(c for at, c, over in hands.values() if at == match and not over))
        # The tracker lists the unseen cards as one heap, and a result is of a game that is over.
        told = json.dumps(screen | {"tracker": None, "result": None, "code": None})
        assert not set(re.findall(r"\b(?:10|[2-9JQKA])[SCDH]\b", told)) & (hidden - own)


TestEvenings = Evenings.TestCase
TestEvenings.settings = settings(max_examples=10, stateful_step_count=25)
