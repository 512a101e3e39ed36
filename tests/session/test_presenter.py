"""What a seat is shown and may do. Every expected screen is written out, not computed."""

import json
from random import Random

import pytest

from game.engine.cards import card_name, cards_in, parse_cards
from game.engine.moves import Kind
from game.engine.record import Goal, Length, Seat
from game.engine.view import ONLOOKER
from game.i18n.language import speaking
from game.i18n.plays import card_text
from game.modes.quick import QuickGame
from game.session.host import REACTION_SECONDS
from game.session.messages import Act, Intent
from game.session.player import Player
from game.session.presenter import present as presenting
from game.session.presenter import results
from game.session.presenter.actions import is_listed
from game.session.presenter.screen import Slot, to_json, with_confirmations
from game.storage.store import Store
from tests.session.records import dealt, redealt, written
from tests.session.table import Listening, Table
from tests.session.test_host import BOMB, NO_BOMB

COUNTING = "classic,scoring=count"


def seated(record, **options):
    table = Table(record, **options)
    return table, *(Player(table.host, seat) for seat in table.match.people)


def play(player, cards):
    player.select(parse_cards(cards))
    assert player.press("play")


def enabled(player):
    slots = (Slot.MAIN, Slot.ANSWER, Slot.EXTRA, Slot.MENU)
    return {a.name: a.label for a in player.screen.actions if a.enabled and a.slot in slots}


def text_of(screen):
    """The screen as lines. [Enabled] and (disabled) actions; * is primary, ! irreversible."""

    def button(action):
        marks = "*" * action.primary + "!" * action.irreversible + "?" * bool(action.confirm)
        return ("[{}]" if action.enabled else "({})").format(action.label + marks)

    def line(title, *parts):
        return [f"{title}: " + " | ".join(filter(None, parts))] if any(parts) else []

    hand, result = screen.hand, screen.result
    lines = line("title", screen.title, screen.rating)
    for plate in screen.plates:
        lines += line(plate.player.name, plate.held, plate.score, plate.tag, plate.badge)
    lines += line("trick", *(f"{m.name} {m.cards or 'passed'}" for m in screen.trick))
    lines += line("hand", *hand.groups) + line("selected", hand.selected)
    lines += line("dimmed", hand.dimmed) + line("marked", hand.marked)
    lines += line("message", *screen.message[:2])
    lines += line("actions", " ".join(button(a) for a in screen.actions if a.slot != Slot.REACTION))
    if result:
        lines += line("result", result.title, result.reason)
        for row in result.rows:
            lines += line(
                f"  {row.player.name}", row.standing, row.cards, f"{row.points}/{row.total}"
            )
            lines += [f"    {points} {words}" for points, words in row.lines]
    lines += line("sheet", *(" ".join(row.points) for row in screen.sheet.rows))
    return "\n" + "\n".join([*lines, *line("totals", " ".join(screen.sheet.totals))]) + "\n"


def second_game():
    """Lan won the first game. Now Minh has led a 9 and Ánh has passed."""
    first = written(["3S", "4S 2H", "5S 5C 6D"], [(0, "3S")], COUNTING, "ppp")
    moves = [(1, "9S"), (2, "pass")]
    second = written(["4S 10S KS KH", "9S 3C 3D", "5S 7D"], moves, COUNTING, "ppp", 1)
    return first._replace(games=first.games + second.games, goal=Goal(Length.GAMES, 3))


ANSWERING = """
title: Game 2 of 3 | Casual
Lan: 4 cards | +5 | Your turn
Minh: 2 cards | −2
Ánh: 2 cards | −3 | Passed
trick: Minh 9S | Ánh passed
hand: 4S 10S KS KH
selected: 10S
dimmed: 4S
message: Single 10♠
actions: [Play*!] [Pass!] [Sort] [Group] [Deselect] [Hint] [Ask to undo the last move]
sheet: +5 −2 −3
totals: +5 −2 −3
"""
FINISHED = """
title: Game 2 of 3 | Casual
Lan: 0 cards | +9 | First
Minh: 2 cards | −4 | Last
Ánh: 2 cards | −5 | Last
trick: Lan 4S
hand: 3C 3D
actions: (Play!) (Pass!) [Continue*!] (Ask to undo the last move)
result: Lan wins the game
  Lan: First | 4/9
    4 Cards left · From Minh 2, Ánh 2
  Minh: Last | 3C 3D | -2/-4
    -2 Cards left · 2 cards, to Lan
  Ánh: Last | 5S 7D | -2/-5
    -2 Cards left · 2 cards, to Lan
sheet: +5 −2 −3 | +4 −2 −2
totals: +9 −4 −5
"""


def answering_screen():
    _table, lan, *_others = seated(second_game())
    lan.select(parse_cards("10S"))
    return text_of(lan.screen)


def finished_screen():
    _table, lan, minh, anh = seated(second_game())
    play(lan, "10S")
    minh.press("pass")
    play(lan, "KS KH")
    minh.press("pass")
    anh.press("pass")
    play(lan, "4S")
    return text_of(minh.screen)


def test_a_seat_that_must_answer():
    assert answering_screen() == ANSWERING


def test_a_finished_game():
    assert finished_screen() == FINISHED


def _with(function, change):
    return lambda *facts: change(function(*facts))


@pytest.mark.parametrize(
    ("module", "name", "change"),
    [
        (presenting, "_plates", lambda plates: [p._replace(score=str(-p.total)) for p in plates]),
        (presenting, "_hand", lambda hand: hand._replace(dimmed="10S KS")),
        (
            results,
            "explain_game",
            lambda r: r._replace(rows=[x._replace(total=x.points) for x in r.rows]),
        ),
    ],
    ids=["a score's sign", "dimming", "a total without earlier games"],
)
def test_those_screens_catch_a_planted_fault(monkeypatch, module, name, change):
    monkeypatch.setattr(module, name, _with(getattr(module, name), change))
    assert (answering_screen(), finished_screen()) != (ANSWERING, FINISHED)


def test_a_screen_is_plain_data_in_its_readers_language(tmp_path):
    store = Store(tmp_path)
    _table, lan, minh = seated(None, mode=QuickGame(store, written(["3S", "4S"], who="pp")))
    play(lan, "3S")
    with speaking("vi"):
        data = json.loads(json.dumps(to_json(minh.screen)))
    labels = {action["name"]: action["label"] for action in data["actions"]}
    assert (labels["next"], enabled(minh)["next"]) == ("Ván tiếp", "Next game")
    assert data["result"]["rows"][1]["cards"] == "4S"
    store.close()


def test_the_tracker_and_the_last_trick():
    moves = [(0, "3S"), (1, "4S"), (0, "pass"), (1, "4C")]
    _table, lan, _minh = seated(written(["3S 4H 9D", "4S 4C KH"], moves, who="pp"))
    assert lan.screen.tracker[1] == ("4", "4D", "4H", "4S 4C")
    assert [move[1:] for move in lan.screen.last_trick] == [
        ("Lan", "3S", "Single 3♠"),
        ("Minh", "4S", "Single 4♠"),
        ("Lan", "", "Passed"),
    ]
    assert lan.screen.trick == (lan.screen.to_beat,) == ((1, "Minh", "4C", "Single 4♣"),)


@pytest.mark.parametrize("rules", ["southern", "sam", "classic,cheating=true", "big-two"])
def test_a_screen_names_no_card_that_the_deal_gave_to_someone_else(rules):
    rng = Random(2)
    table, *players = seated(dealt(rules + ",instant=none", "pbpb"))
    players.append(Player(table.host, ONLOOKER))
    for _ in range(400):
        for player in players:
            if table.host.finished_record():
                return
            hands, played = table.match.game.hands, 0
            for move in table.moves:
                played |= move.cards if move.kind is Kind.PLAY else 0
            others = sum(hand for seat, hand in enumerate(hands) if seat != player.seat)
            hidden = cards_in(others & ~played)
            # The tracker lists every unseen card alike, whoever holds it.
            shown = json.dumps(to_json(player.screen._replace(tracker=())), ensure_ascii=False)
            words = set(shown.translate(str.maketrans('",:.', "    ")).split())
            assert not words & {*map(card_name, hidden), *map(card_text, hidden)}
            if player.screen.calling:
                plays = presenting.Options(player.update, player.selection, player.aids).plays
                player.select(rng.choice(plays).cards if plays else 0)
                any(player.press(name) for name in ("no-sam", "play-anyway", "play", "pass"))
        table.wait(5)
    pytest.fail("the game never ended")


@pytest.mark.parametrize("seat", [ONLOOKER, 0, 2])
def test_a_screen_is_the_same_however_the_unseen_cards_lie(seat):
    hands = ["3S 9D", "2H 4S", NO_BOMB.replace("9D", "10D"), "9S 9C 10S 10C JS JC QS QD"]
    record = written(hands, [(1, "2H")], "southern", "pppp", 1)
    first, second = (Player(Table(r).host, seat) for r in (record, redealt(record, seat, 1)))
    assert first.screen == second.screen


def test_the_host_does_nothing_that_is_not_listed():
    record = written(["3S 6S", "4S 7S", "5S 8S"], [(0, "3S")], "classic,cheating=true", "ppp")
    for seat in (ONLOOKER, 0, 1, 2):
        for act in Act:
            table = Table(record)
            before = [table.host.update_for(n) for n in (ONLOOKER, 0, 1, 2)]
            actions = with_confirmations(Player(table.host, seat).screen.actions)
            intent = Intent(seat, before[0].revision, act, word="wow")
            listed = any(a.enabled and a.act is act and not a.target for a in actions)
            assert is_listed(before[seat + 1], intent) == listed
            table.host.send(intent)
            assert listed or [table.host.update_for(n) for n in (ONLOOKER, 0, 1, 2)] == before


def test_a_request_to_undo_outranks_a_raised_card_and_its_answer_is_told():
    _table, lan, minh, anh = seated(written(["3S 6S", "4S 7S", "5S 8S"], [(0, "3S")], who="ppp"))
    minh.select(parse_cards("4S"))
    minh.press("sort")
    lan.press("undo")
    assert minh.screen.message.text == "Lan asks to take back their last move"
    assert minh.screen.question.title == minh.screen.message.text
    assert (enabled(minh), minh.screen.calling) == ({"agree": "Agree", "refuse": "Refuse"}, True)
    assert all(answer.irreversible for answer in minh.screen.question.answers)
    assert enabled(lan) == {"cancel-undo": "Cancel"}
    minh.press("refuse")
    assert lan.screen.message[:2] == ("Minh refused the undo", "Minh is to play")
    anh.press("undo")
    assert lan.screen.question.title == "Ánh asks to take back your last move"
    assert minh.screen.question.title == "Ánh asks to take back Lan’s last move"
    lan.press("agree")
    assert anh.screen.message[:2] == ("Lan agreed to the undo", "Lan leads next")


def test_a_call_of_sam_outranks_a_raised_card_and_lasts_on_the_plate():
    table, lan, minh = seated(written(["3S 4S 5S 9D", "6C 7C KD"], rules="sam", who="pp"))
    lan.select(parse_cards("3S"))
    assert (lan.screen.message.text, lan.screen.default) == ("Will you call Sâm?", "no-sam")
    assert not lan.press("play")
    assert lan.screen.message.text == "Will you call Sâm?"
    lan.select(0)
    lan.press("sam")
    table.wait(60)
    assert [plate.badge for plate in minh.screen.plates] == ["Sâm", ""]
    assert lan.screen.message.text == "Your lead: play what nobody can beat"
    assert minh.screen.message.detail == "Lan called Sâm: beat one play to break it"


def test_chop_with_any_card_raised_selects_the_bomb_and_holds_the_table():
    hands = ["2H 3C", "4S 4C", BOMB + " 3D", "9S 9C 10S 10C JS JC QS KD"]
    table, lan, _minh, anh, khoa = seated(written(hands, rules="southern", who="pppp", leader=0))
    anh.select(parse_cards("3D"))
    play(lan, "2H")
    assert (anh.screen.message.text, anh.screen.calling) == ("You can chop out of turn", True)
    assert (khoa.screen.calling, "carry-on" in enabled(khoa)) == (False, True)
    assert anh.press("play")
    table.wait(60)
    assert anh.screen.hand[1:3] == (BOMB, "3D")
    assert anh.press("play")
    assert table.moves[-1][:3] == (2, Kind.PLAY, parse_cards(BOMB))


def test_a_chop_that_was_let_go_is_not_offered_again():
    hands = ["2H 3C", "4S 4C", BOMB, "9S 9C 10S 10C JS JC QS KD"]
    _table, *_others, anh, _khoa = seated(written(hands, [(0, "2H")], "southern", "pppp", 0))
    anh.press("play")
    assert enabled(anh)["pass"] == "Let it go"
    anh.press("pass")
    assert (anh.screen.question, anh.screen.calling, anh.screen.hand.selected) == (None, False, "")


def test_a_play_that_leaves_only_twos_must_be_confirmed():
    table, lan, _minh = seated(written(["3S 2H", "4S 5C"], rules="northern", who="pp"))
    play(lan, "3S")
    assert not table.moves
    assert lan.screen.action("play").confirm.title == "This play leaves you stuck"
    assert lan.press("play-anyway")
    assert table.moves[0].cards == parse_cards("3S")


def test_an_early_pass_is_an_action_of_its_own():
    _table, *_others, anh = seated(written(["3S 6S", "4S 7S", "5S 8S"], [(0, "3S")], who="ppp"))
    assert "pass" not in enabled(anh)
    anh.press("pass-early")
    assert anh.screen.message.text == "You will pass when your turn comes"
    anh.press("pass-early")
    assert anh.screen.action("pass-early").on is False


def test_a_stand_in_is_tagged_and_can_be_sent_away():
    table, lan, minh = seated(written(["3S", "4S 7S"], who="pp"))
    table.host.stand_in(0, "normal")
    assert minh.screen.plates[0].tag == "Bot playing"
    assert enabled(lan) == {"take-back": "Take my seat back"}
    lan.press("take-back")
    assert table.host.people == (0, 1)


def test_a_match_ends_with_its_standings_and_not_the_last_games_places():
    first = written(["3S", "4S 5S 6S 9D"], [(0, "3S")], COUNTING, "pp")
    second = written(["5C 6D", "3S"], [(1, "3S")], COUNTING, "pp", 1)
    record = first._replace(games=first.games + second.games, goal=Goal(Length.GAMES, 2))
    _table, _lan, minh = seated(record)
    standings = minh.screen.standings
    assert (minh.screen.result.title, standings.title) == (
        "Minh wins the game",
        "Lan wins the match",
    )
    assert [(p.player.name, *p[1:]) for p in standings.places] == [
        ("Lan", 0, 1, "First", 2),
        ("Minh", 1, 2, "Last", -2),
    ]


def test_everyone_can_read_a_result_after_another_deals_and_again_later():
    table, lan, minh = seated(written(["3S", "4S 9D"], [(0, "3S")], "classic,instant=none", "pp"))
    result = minh.screen.result
    lan.press("next")
    assert (lan.screen.result, minh.screen.result) == (None, result)
    assert len(minh.screen.hand.groups[0].split()) == 13
    minh.press("next")
    assert (minh.screen.result, table.match.record.games_dealt) == (None, 2)
    assert [minh.result_of(number) for number in (0, 1, 2)] == [None, result, None]


def test_a_past_game_is_explained_with_the_seats_that_played_it():
    table, lan, _minh = seated(written(["4S", "3S"], [(1, "3S")], "classic,instant=none", "pp"))
    table.host.play_on([Seat("Ánh"), *reversed(table.match.seats)])
    rows = lan.result_of(1).rows
    assert [(row.player.name, row.total) for row in rows] == [("Minh", 1), ("Lan", -1)]
    assert lan.screen.sheet.rows[0].points == ("−1", "+1", "")


def test_a_reaction_can_be_repeated_but_not_flooded():
    table, lan, minh = seated(written(["3S 6S", "4S 7S"], who="pp"))
    for seconds in (0, 0, REACTION_SECONDS):
        table.wait(seconds)
        lan.press("react-wow")
    assert minh.screen.remarks == ((0, 0, "wow", "Wow!"), (1, 0, "wow", "Wow!"))


def test_a_card_got_back_for_tribute_is_named_and_marked():
    moves = [(0, "3S"), (1, "4S")]
    _table, lan, minh, anh = seated(written(["3S", "4S", "5S"], moves, "zheng,tribute=true", "ppp"))
    lan.press("next")
    back = lan.screen.hand.groups[0].split()[0]
    play(lan, back)
    assert anh.screen.hand.marked == back
    assert (
        anh.screen.message.detail == f"Lan gave you {card_text(*cards_in(parse_cards(back)))} back"
    )
    assert minh.screen.hand.marked == minh.screen.message.detail == ""


@pytest.mark.parametrize(
    ("halt", "words"),
    [
        (lambda host, on: host.pause(on), "The table is paused"),
        (lambda host, on: host.note_absent([2] * on, [2] * on), "Waiting for Ánh to join"),
    ],
)
def test_a_halted_table_says_why_and_nobody_moves(halt, words):
    table, lan, _anh = seated(written(["3S 6S", "4S 7S", "5S 8S"], who="pbp"))
    lan.select(parse_cards("3S"))
    halt(table.host, True)
    table.send(0, Act.PLAY, "3S")
    assert (lan.screen.message.text, enabled(lan), table.moves) == (words, {}, ())
    halt(table.host, False)
    assert lan.press("play")
    halt(table.host, True)
    assert table.seconds_to_next_move(limit=3) is None


def test_whoever_finishes_last_with_one_card_looks_last():
    moves = [(0, "3S"), (1, "4S"), (2, "5S")]
    record = written(["3S", "4S", "5S", "6S"], moves, "southern,freeze=false", "pppp")
    plates = seated(record)[1].screen.plates
    assert [(p.medal, p.tag, p.playing) for p in plates[2:]] == [
        (3, "Third", False),
        (0, "Last", False),
    ]


def test_each_hand_that_rots_has_its_own_line_and_an_instant_win_its_reason():
    hands = ["3S", "JS JC JD JH 2D", "2S 4C"]
    _table, lan, *_others = seated(written(hands, [(0, "3S")], "southern", "ppp"))
    with speaking("vi"):
        lines = [line.words for line in lan.screen.result.rows[0].lines if "Thúi" in line.words]
    assert sorted(line.split(" · ")[0] for line in lines) == ["Thúi heo", "Thúi heo, thúi hàng"]
    hands = ["2S 2C 2D 2H 3S 4C 5D 7H 8S 9C JD QH KS", "3C 3D 4S 5S 6S 6C 7S 8C 9S 10S JS QS AS"]
    _table, lan, _minh = seated(written(hands, rules="southern", who="pp"))
    assert lan.screen.result.reason == "Instant win: Four 2s"


@pytest.mark.parametrize("rated", [True, False])
def test_a_rated_table_says_so_and_offers_no_hint_undo_or_stand_in(rated):
    mode = Listening(written(["3S 6S 9S", "4S 7S"], [(0, "3S"), (1, "4S")]))
    mode.rated = rated
    table, lan = seated(None, mode=mode)
    assert lan.screen.rating == ("Rated" if rated else "Casual")
    assert {"hint", "undo"} & {a.name for a in lan.screen.actions} == (
        set() if rated else {"hint", "undo"}
    )
    for act in (Act.HINT, Act.UNDO):
        table.send(0, act)
    table.host.stand_in(0, "normal")
    assert (table.match.game.assisted, table.host.people) == (not rated, (0,) * rated)


def test_a_hint_with_no_answer_says_why_to_pass():
    _table, lan = seated(
        None, mode=Listening(written(["3S 4S 5D", "9S 7S"], [(0, "3S"), (1, "9S")]))
    )
    lan.press("hint")
    assert lan.screen.message[:2] == (
        "Nothing in your hand beats this, so pass",
        "There is no other move",
    )
