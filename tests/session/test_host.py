import pickle
from collections import Counter
from random import Random

import pytest

from game.engine.events import Happening
from game.engine.moves import Kind, pass_move
from game.engine.record import Goal, Length, Seat
from game.engine.view import ONLOOKER, legal_plays
from game.guard import GUARD_SECONDS
from game.session import bots
from game.session.match import Match
from game.session.messages import Act
from game.session.worker import InlineWorker
from tests.session.records import dealt, written
from tests.session.table import Table

BOMB = "5S 5D 6S 6C 7S 7C 8C 8H"
OTHER_BOMB = "9S 9C 10S 10C JS JC QS QC"
NO_BOMB = "5S 5D 6S 6C 7S 7C 9D KH"


class BrokenWorker(InlineWorker):
    def poll(self):
        if self.busy:
            self._finish((None, "killed"))


def test_each_bot_play_stays_long_enough_to_read_and_is_saved_first():
    table = Table(dealt(who="bbb"))
    while not table.window_seats.view.over:
        played = table.window_seats.view.fresh
        assert table.seconds_to_next_move() >= (0.9 if played else 0.4)
        assert table.host.mode.records[-1].games[0].moves == table.window_seats.view.moves


def test_a_game_goes_on_without_a_worker():
    table = Table(dealt("southern", "bbbb"), BrokenWorker())
    while not table.window_seats.view.over:
        assert table.seconds_to_next_move()
    assert table.worker.recent_errors


def test_the_pause_for_a_chop_does_not_depend_on_who_holds_one():
    def pause(hand):
        record = written(["2H 3C", "4S 4C", hand + " 3D"], [(0, "2H")], "southern", leader=0)
        return Table(record, script=lambda view: pass_move(view.seat)).seconds_to_next_move()

    assert pause(BOMB) == pause(NO_BOMB) > 1


def test_there_is_no_pause_when_everyone_can_see_that_no_chop_is_possible():
    record = written(["2H 3C", "4S 4C", "3D 9H"], [(0, "2H")], "southern", leader=0)
    assert Table(record).window_seats.update.chop_window is None


def test_a_lone_person_is_waited_for_and_may_let_a_chop_go():
    table = Table(written([BOMB, "2H 3C", "4S 4C"], [(1, "2H")], "southern", leader=1))
    assert table.seconds_to_next_move(limit=10) is None
    table.window_seats.player.press("pass")
    table.seconds_to_next_move()
    assert [move[:2] for move in table.match.game.moves[1:]] == [(2, Kind.PASS)]


def test_a_bot_that_is_asked_earlier_gets_the_chop():
    hands = [OTHER_BOMB + " 3D", "2H 3C", "4S 4C", BOMB]
    table = Table(written(hands, [(1, "2H")], "southern", leader=1))
    table.send(0, Act.PLAY, OTHER_BOMB)
    assert table.match.game.moves[1].seat == 3


def test_undo_cancels_the_bots_thinking_and_skips_forced_passes():
    moves = [(0, "3S"), (1, "2H"), (0, "pass")]
    table = Table(written(["3S 4S 9S", "2H 5C 6C"], moves))
    assert table.worker.busy
    table.send(0, Act.UNDO)
    assert not table.worker.busy
    assert table.match.game.moves == ()


@pytest.mark.parametrize(
    ("goal", "finished"),
    [
        (Goal(), False),
        (Goal(Length.GAMES, 1), True),
        (Goal(Length.GAMES, 2), False),
        (Goal(Length.POINTS, 2), True),
        (Goal(Length.POINTS, 3), False),
    ],
)
def test_a_match_ends_at_its_goal(goal, finished):
    assert Match(written(["3S", "4S", "5S"], [(0, "3S")])._replace(goal=goal)).finished == finished


def test_bots_peek_jump_and_call_at_the_cheating_table(monkeypatch):
    monkeypatch.setattr(bots, "PEEKS", 1)
    seen = Counter()
    for seed in range(12):
        table = Table(dealt("southern,cheating=true,instant=none", "bbbb", seed), BrokenWorker())
        table.match.rng = Random(seed)
        while not table.window_seats.view.over:
            table.wait(5)
        seen.update("jump" if move.jump else move.kind for move in table.match.game.moves)
        seen.update(event.kind for event in table.match.events)
        assert sum(table.match.view(ONLOOKER).result.scores) == 0
    assert all(seen[kind] for kind in ("jump", Kind.PEEK, Kind.CALL, Happening.JUMP_CAUGHT))


def test_a_peek_is_noticed_one_time_in_three():
    match = Match(dealt("classic,cheating=true"))
    match.rng = Random(1)
    assert sum(match.peek_at(0, 1).noticed for _ in range(3000)) == pytest.approx(1000, abs=80)


CHEATING = "classic,cheating=true"
PEEK = (1, "peek", {"at": 0, "saw": "9S JS", "noticed": False})


@pytest.mark.parametrize("minh", ["4S 2H", "4S 5C"])
def test_undo_at_a_shared_screen_does_not_tell_whether_a_pass_was_forced(minh):
    record = written(["3S 9S KH", minh], [(0, "KH"), (1, "pass")], who="pp", leader=0)
    assert Table(record).match.last_decider == 1


def test_undo_goes_past_the_passes_that_the_table_agreed_to_skip():
    record = written(["3S 9S KH", "4S 5C"], [(0, "KH"), (1, "pass")], who="pp", leader=0)
    assert Table(record, skip_beaten=True).match.last_decider == 0


def test_undo_does_not_tell_of_a_peek():
    hands, moves = ["3S 9S JS", "4S 5C"], [(0, "3S"), PEEK, (1, "4S")]
    assert Table(written(hands, moves[:2], CHEATING, "pp")).match.last_decider == 0
    match = Table(written(hands, moves, CHEATING, "pp")).match
    match.undo()
    assert len(match.game.moves) == 1


def test_nobody_calls_in_a_game_that_is_resumed_after_a_peek(monkeypatch):
    monkeypatch.setattr(bots, "CALLS_AN_HONEST_ANSWER", 1)
    moves = [(2, "3S"), (0, "4S"), PEEK]
    table = Table(written(["4S 9S JS", "5S 6C", "3S 7D"], moves, CHEATING, "bpb"))
    assert table.seconds_to_next_move(limit=5) is None


def test_a_persons_move_stands_when_a_bot_calls_wrongly_just_before_it(monkeypatch):
    monkeypatch.setattr(bots, "CALLS_AN_HONEST_ANSWER", 1)
    monkeypatch.setattr(bots, "JUMPS", 0)
    table = Table(written(["9S JS", "3S 5C", "4S 7D"], [(1, "3S"), (2, "4S")], CHEATING))
    table.send(0, Act.PLAY, "9S")
    assert [move[:2] for move in table.match.game.moves[2:]] == [(1, Kind.CALL), (0, Kind.PLAY)]


class SlowWorker(InlineWorker):
    """Takes four polls over a search, and one over anything else."""

    polls = 0

    def poll(self):
        if not self.busy:
            return
        self.polls += 1
        spec, view, _ = pickle.loads(self._queue[0].request)[1]
        searches = spec.level == "expert" and view.turn == view.seat and legal_plays(view)
        if self.polls >= (4 if searches else 1):
            self.polls = 0
            self._finish((bots.ChosenMove(pass_move(view.seat), spec.level), ""))


def experts(record):
    return record._replace(seats=(Seat("Lan"), *[Seat("Linh", "expert")] * (len(record.seats) - 1)))


def test_experts_pass_takes_as_long_with_an_answer_as_without():
    def pause(hand):
        record = experts(written(["KH 3C", hand], [(0, "KH")], leader=0))
        return Table(record, SlowWorker(), speed=8).seconds_to_next_move()

    assert pause("4S 2H") == pause("4S 5H") is not None


def test_expert_does_not_hold_up_the_table_to_think_about_a_chop(monkeypatch):
    asked = {}
    monkeypatch.setattr(bots, "choose", lambda spec, view, _: asked.update({view.seat: spec.level}))
    record = experts(written(["2H 3C", "4S 4C", BOMB + " 3D"], [(0, "2H")], "southern", leader=0))
    table = Table(record)
    table.worker.poll()
    table.worker.poll()
    assert asked == {1: "expert", 2: "hard"}


def test_a_level_whose_weights_are_lost_is_played_and_stored_as_normal(monkeypatch):
    monkeypatch.setattr(bots, "playing_level", lambda level, rules: "normal")
    table = Table(experts(written(["4S 6S", "3S"])))
    table.seconds_to_next_move()
    assert table.match.game.played_by(table.match.seats)[1].bot == "normal"


def test_a_curtain_cannot_be_lifted_straight_after_a_pause():
    window_seats = Table(dealt(who="pp")).window_seats
    window_seats.advance(GUARD_SECONDS)
    assert window_seats.can_lift
    window_seats.cover()
    assert not window_seats.can_lift


@pytest.mark.parametrize("who", ["pbb", "ppp"])
@pytest.mark.parametrize("first", [BOMB, NO_BOMB])
def test_the_table_comes_to_rest_when_it_waits_for_a_person(who, first):
    table = Table(written([first, "2H 3C", "4S 4C"], [(1, "2H")], "southern", who, leader=1))
    while table.seconds_to_next_move(limit=6) is not None:
        pass
    update = table.window_seats.update
    table.wait(60)
    assert table.window_seats.at_rest
    assert table.window_seats.update is update
