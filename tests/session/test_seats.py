"""Seats that know the host only through intents and updates."""

import json
import subprocess
import sys

import pytest

from game.engine.cards import card_name, cards_in, parse_cards
from game.engine.moves import Kind
from game.engine.record import Goal, Length, Seat
from game.engine.view import ONLOOKER
from game.modes.quick import QuickGame
from game.session.messages import (
    HINTED,
    STOOD_IN,
    Act,
    Ask,
    Intent,
    Remark,
)
from game.session.player import Player
from game.storage.history import Filter
from game.storage.store import Store
from tests.session.records import HANDS, dealt, redealt, written
from tests.session.table import Table
from tests.session.test_host import BOMB, BrokenWorker
from tests.session.written_update import update_to_json


def told(table, seat):
    return json.dumps(update_to_json(table.host.update_for(seat)))


def play_a_match(folder):
    """Two people who take every hint, and a bot."""
    store = Store(folder)
    record = dealt("southern,instant=none", "pbp", goal=Goal(Length.GAMES, 2))
    table = Table(None, mode=QuickGame(store, record))
    players = [Player(table.host, seat) for seat in (0, 2)]
    for _ in range(2000):
        table.wait(1)
        for player in players:
            if player.update.progress.finished:
                return json.loads(told(table, player.seat)), store
            if player.update.done:
                assert player.press("next")
            elif player.screen.calling and player.selection.hint is None:
                assert player.press("hint")
            elif player.screen.calling and not player.awaits_hint:
                assert player.press(player.screen.default)
    pytest.fail("the match never ended")


def test_a_whole_match_is_played_through_intents_and_updates(tmp_path):
    update, store = play_a_match(tmp_path)
    assert [sum(row["scores"]) for row in update["progress"]["sheet"]["rows"]] == [0, 0]
    assert update["ending"]["ways"] == [{"id": "next", "label": "Rematch"}]
    assert store.history.count(Filter()) == 2
    assert not store.has_match()
    store.close()


def test_that_needs_no_pygame(tmp_path):
    script = f"import sys, {__name__}; assert 'pygame' not in sys.modules"
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_stale_or_repeated_intent_changes_nothing():
    table = Table(written(["3S 9S KH", "4S 5C"], who="pp"))
    lead = Intent(0, table.host.update_for(0).revision, Act.PLAY, parse_cards("3S"))
    table.host.send(lead)
    table.send(1, Act.PASS)
    before = told(table, 0), told(table, 1)
    for intent in (lead, lead._replace(cards=parse_cards("9S")), lead._replace(act=Act.UNDO)):
        assert table.host.send(intent) is None
    assert (told(table, 0), told(table, 1)) == before
    assert len(table.moves) == 2


def test_nobody_moves_for_a_bot_or_as_the_onlooker():
    table = Table(written(["9S KH", "3S 5C"]))
    for seat in (1, ONLOOKER):
        table.send(seat, Act.PLAY, "3S")
    table.host.send(Intent(7, 1, Act.PLAY, parse_cards("3S")))
    assert not table.moves


@pytest.mark.parametrize("rules", ["classic", "southern", "classic,cheating=true"])
@pytest.mark.parametrize("seat", [ONLOOKER, 0, 2])
def test_an_update_is_the_same_however_the_unseen_cards_lie(rules, seat):
    record = written(HANDS, [(1, "2H")], rules, "pppp", leader=1)
    tables = [Table(record), Table(redealt(record, seat, 1))]
    hidden = [hand for number, hand in enumerate(record.games[0].hands) if number != seat]
    secrets = {card_name(card) for card in cards_in(sum(hidden) & ~parse_cards("2H"))}
    for _ in range(3):
        first, second = (told(table, seat) for table in tables)
        assert first == second
        assert not secrets & set(first.replace('"', " ").split())
        for table in tables:
            table.wait(3)


def test_an_unnoticed_peek_changes_no_other_update():
    table = Table(written(HANDS, rules="classic,cheating=true", who="pppp"))
    table.match.rng.randrange = lambda _sides: 1
    before = told(table, 1), told(table, ONLOOKER)
    table.send(0, Act.PEEK, target=1)
    assert table.host.update_for(0).view.known[1]
    assert (told(table, 1), told(table, ONLOOKER)) == before


def test_the_turn_waits_until_the_other_people_have_let_a_chop_go():
    hands = ["2H 3C", "4S 4C", BOMB, "9S 9C 10S 10C JS JC QS QD"]
    table = Table(written(hands, [(0, "2H")], "southern", "pppp", leader=0))
    for seat in (2, 3):
        assert table.host.update_for(1).asked is None
        table.send(seat, Act.DECLINE)
    assert table.host.update_for(1).asked is Ask.TURN


@pytest.mark.parametrize(("act", "passes"), [(Act.PASS, 1), (Act.PASS_TRICK, 2)])
def test_a_pass_can_wait_for_its_turn(act, passes):
    hands = ["3S 6S 9S KS", "4S 7S 10S", "5S 8S JS"]
    table = Table(written(hands, [(0, "3S")], "classic,pass_locks=false", "ppp"))
    table.send(2, act)
    for seat, cards in ((1, "4S"), (0, "6S"), (1, "7S")):
        table.send(seat, Act.PLAY, cards)
        table.wait(2)
    assert sum(move[:2] == (2, Kind.PASS) for move in table.moves) == passes


def test_a_waiting_pass_can_be_taken_back_and_ends_with_its_trick():
    table = Table(written(["3S 6S", "4S 7S", "5S 8S"], [(0, "3S")], who="ppp"))
    table.send(2, Act.PASS)
    table.send(2, Act.KEEP_TURN)
    table.send(0, Act.PASS_TRICK)
    table.send(1, Act.PASS)
    table.wait(2)
    assert table.host.update_for(2).asked is Ask.TURN
    table.send(2, Act.PASS)
    assert not table.host.update_for(0).passing


@pytest.mark.parametrize(("answer", "moves"), [(Act.AGREE, 0), (Act.DECLINE, 1)])
def test_an_undo_among_people_needs_anothers_agreement(answer, moves):
    table = Table(written(["3S 6S", "4S 7S"], [(0, "3S")], who="pp"))
    for act in (Act.UNDO, Act.AGREE):
        table.send(0, act)
    assert (len(table.moves), table.host.update_for(1).asked) == (1, Ask.UNDO)
    table.send(1, answer)
    assert len(table.moves) == moves


@pytest.mark.parametrize("allowed", [True, False])
def test_the_table_decides_on_hints_and_sees_them_taken(allowed):
    table = Table(written(["3S 6S", "4S 7S"], who="pp"), allow_hints=allowed)
    table.send(0, Act.HINT)
    table.wait(0.1)
    assert bool(table.host.update_for(0).hints) == table.match.game.assisted == allowed
    assert table.host.update_for(1).remarks == (Remark(0, HINTED),) * allowed
    assert table.host.update_for(1).hints is None


def test_a_hint_that_can_only_say_pass_does_not_mark_the_game():
    table = Table(written(["3S 6S", "2H 7S"], [(1, "2H")], leader=1))
    table.send(0, Act.HINT)
    assert table.host.update_for(0).suggestion.kind is Kind.PASS
    assert not table.match.game.assisted


def test_a_bot_takes_over_a_seat_and_gives_it_back():
    table = Table(written(["3S 6S 9D", "4S 7S QD"], who="pp"))
    table.host.stand_in(0, "normal")
    assert table.seconds_to_next_move() is not None
    table.host.stand_in(0, None)
    table.send(1, Act.PLAY, "QD")
    assert table.seconds_to_next_move(limit=3) is None
    assert table.match.game.stand_ins == ((0, "normal"),)
    assert table.match.game.assisted


def test_a_failed_expert_is_announced_and_not_credited():
    record = written(["4S 6S", "3S"])
    record = record._replace(seats=(record.seats[0], Seat("Linh", "expert")))
    table = Table(record, BrokenWorker())
    table.seconds_to_next_move()
    assert table.host.update_for(0).remarks == (Remark(1, STOOD_IN),)
    assert table.match.game.played_by(record.seats)[1].bot == "normal"
    assert not table.match.game.assisted


def test_people_come_and_go_between_games_and_keep_their_scores():
    table = Table(written(["4S", "3S"], [(1, "3S")], "classic,instant=none", "pp"))
    lan, minh = table.match.seats
    table.host.play_on([Seat("Ánh"), lan, minh])
    update = table.host.update_for(ONLOOKER)
    assert (update.progress.number, update.progress.totals_before) == (2, (0, -1, 1))
    assert update.view.turn == 2
    assert Table(table.match.record).host.update_for(ONLOOKER).progress == update.progress


def test_an_open_match_can_be_ended():
    table = Table(written(["4S", "3S"], [(1, "3S")]))
    assert not table.host.update_for(0).progress.finished
    table.send(ONLOOKER, Act.END)
    assert Table(table.match.record).host.update_for(0).progress.finished


SAM_HANDS = ("3S 4S 5S 9D", "6C 7C KD", "8H 10H QS")


def test_sam_is_offered_round_the_table_before_anyone_may_lead():
    table = Table(written(SAM_HANDS, rules="sam", who="ppp"))
    for seat in range(3):
        assert [table.host.update_for(n).asked for n in range(3)].index(Ask.SAM) == seat
        table.send(0, Act.PLAY, "3S")
        assert not table.moves
        table.send(seat, Act.DECLINE)
    assert table.host.update_for(0).asked is Ask.TURN
    assert [remark.seat for remark in table.host.update_for(0).remarks] == [0, 1, 2]


def test_whoever_calls_sam_leads():
    table = Table(written(("3S 5S 7S 9D", *SAM_HANDS[1:]), rules="sam", who="bpp"))
    table.wait(3)
    table.send(1, Act.AGREE)
    assert table.moves[0][:2] == (1, Kind.SAM)
    assert table.host.update_for(1).asked is Ask.TURN


def test_tribute_waits_for_the_winner_through_a_restart_and_its_return_is_secret():
    moves = [(0, "3S"), (1, "4S")]
    table = Table(written(["3S", "4S", "5S"], moves, "zheng,tribute=true", "ppp"))
    table.send(0, Act.NEXT)
    table = Table(table.match.record)
    update = table.host.update_for(0)
    assert update.asked is Ask.TRIBUTE
    back = card_name(cards_in(update.view.hand & ~update.view.tribute.gave)[0])
    assert table.send(0, Act.PLAY, "") is not None
    table.send(0, Act.PLAY, back)
    assert table.host.update_for(2).view.hand & parse_cards(back)
    assert table.host.update_for(2).asked is Ask.TURN
    assert back not in told(table, 1).replace('"', " ").split()


def test_tribute_is_paid_after_a_change_of_seats():
    table = Table(written(["3S", "4S", "5S"], [(0, "3S"), (1, "4S")], "zheng,tribute=true", "ppp"))
    winner, second, last = table.match.seats
    table.host.play_on([last, winner, second])
    assert (table.match.game.tribute[:2], table.match.game.leader) == ((0, 1), 0)


@pytest.mark.parametrize("rules", ["sam", "zheng,tribute=true", "taiwan"])
def test_bots_play_a_match_of_each_game(rules):
    table = Table(dealt(rules, "bbb", goal=Goal(Length.GAMES, 2)))
    for _ in range(900):
        table.wait(5)
        if table.match.finished:
            break
        table.send(ONLOOKER, Act.NEXT)
    assert table.match.finished
    assert not table.worker.recent_errors
