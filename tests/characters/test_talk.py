"""What the characters say, and that it is little, fresh and blind to hidden cards."""

import unicodedata
from collections import Counter
from functools import cache
from random import Random
from string import Formatter

import pytest

from game.ai.arena.table import Bot, Table
from game.characters import roster
from game.engine.dealing import deal
from game.engine.record import Game, Goal, Record, Seat
from game.engine.replay import first_state, steps
from game.engine.rules import PRESETS
from game.engine.score_sheet import Row
from game.engine.view import ONLOOKER, view_of
from game.i18n.characters import voices_of
from game.i18n.language import LANGUAGES, speaking
from game.session import talk
from game.session.talk import EVENING_SECONDS, MOST_IN_PLAY, Cue, Rivalry, TableTalk, Talk
from tests.session import table
from tests.session.records import redealt

LAN = Seat("Lan", profile="lan")
KITCHEN = ("be-ti", "anh-teo", "ba-tu")


@cache
def played(seed, names=KITCHEN, rules="classic"):
    """A finished game, with Normal in the person's seat."""
    rules = PRESETS[rules]
    game = Game(deal(rules, 4, Random(seed)))
    bots = [Bot("normal"), *(Bot(f"character:{name}") for name in names)]
    moves = Table(first_state(rules, game), bots, seed).play().moves
    seats = (LAN, *(roster()[name].seat for name in names))
    return Record(rules, seats, (game._replace(moves=moves),), Goal())


def heard(record, table_talk, number=1, earlier_wins=0, reopened_at=0):
    """Every line of the game, as the person's updates would bring them."""
    game = record.games[0]
    opened = record.with_last_game(game._replace(moves=()))
    update = table.Table(opened).host.update_for(0)
    progress = update.progress._replace(number=number)
    chat, lines, story = Talk(table_talk, progress), [], ()
    for state, events in steps(record.rules, game):
        view, story = view_of(state, 0), (*story, *events)
        update = update._replace(view=view, story=story, progress=progress, done=view.over)
        lines.append(len(view.moves) >= reopened_at and chat.in_play(update, events))
    if view.result:
        rows = (*[Row((0,) * 4, 0)] * earlier_wins, Row(view.result.scores, view.result.winner))
        progress = progress._replace(sheet=progress.sheet._replace(rows=rows))
        lines.append(chat.at_end(update._replace(progress=progress)))
    return [line for line in lines if line]


def table_talk_with(games=5, yours=2, mine=2, **options):
    return TableTalk(lambda _: dict.fromkeys(roster(), Rivalry(games, yours, mine)), **options)


def cut_short(record):
    return record.with_last_game(record.games[0]._replace(moves=record.games[0].moves[:-1]))


def before_and_after_a_redeal(names, rules):
    """The person's own cards are redealt too: they are hidden from the speakers."""
    for seed in range(5):
        record = cut_short(played(seed, names, rules))
        lines = heard(record, table_talk_with(), number=2)
        yield lines, heard(redealt(record, ONLOOKER, seed), table_talk_with(), number=2)


@pytest.fixture
def talkative(monkeypatch):
    monkeypatch.setattr(talk, "_ODDS", dict.fromkeys(Cue, 0.9))


@pytest.mark.usefixtures("talkative")
@pytest.mark.parametrize(
    ("names", "rules"),
    [
        (KITCHEN, "classic"),
        (("chu-ba", "ong-sau", "co-hoa"), "big-two"),
        (("linh", "anh-tuan", "phung"), "big-two"),
    ],
)
def test_redealing_the_hidden_cards_changes_no_line(names, rules):
    dealt, redone = zip(*before_and_after_a_redeal(names, rules), strict=True)
    assert dealt == redone
    assert sum(map(len, dealt)) >= 4


@pytest.mark.usefixtures("talkative")
def test_the_redeal_test_would_notice_a_look_at_the_persons_hand(monkeypatch):
    monkeypatch.setattr(Talk, "_rng", lambda _talk, update: Random(update.view.hand))
    assert any(a != b for a, b in before_and_after_a_redeal(KITCHEN, "classic"))


def test_an_evenings_talk_is_sparing_varied_and_never_repeated():
    table_talk = table_talk_with()
    games = [heard(played(seed), table_talk, seed + 1) for seed in range(20)]
    lines = [line for game in games for line in game]
    assert max(map(len, games)) <= MOST_IN_PLAY + 1
    assert 0.8 < len(lines) / len(games) < 2
    assert len({line.words for line in lines}) == len(lines)
    assert {line.seat for line in lines} == {1, 2, 3}
    assert len({line.cue for line in lines}) >= 7


def test_a_line_comes_back_on_another_evening():
    now = [0.0]
    table_talk, child = table_talk_with(clock=lambda: now[0]), roster()["be-ti"]
    first = table_talk.fresh_words(child, Cue.HELLO, Random(0))
    now[0] = EVENING_SECONDS - 1
    assert first
    assert not table_talk.fresh_words(child, Cue.HELLO, Random(0))
    now[0] += 2
    assert table_talk.fresh_words(child, Cue.HELLO, Random(0)) == first


def test_strangers_each_say_who_they_are():
    lines = heard(played(0), TableTalk(lambda _: {}))
    assert sorted(line.seat for line in lines if line.cue is Cue.MEET) == [1, 2, 3]


def test_nobody_says_who_they_are_again_in_a_game_that_is_reopened():
    lines = heard(played(0), TableTalk(lambda _: {}), reopened_at=8)
    assert Cue.MEET not in {line.cue for line in lines}


@pytest.mark.parametrize(("yours", "mine", "cue"), [(3, 7, Cue.AHEAD), (7, 3, Cue.BEHIND)])
def test_one_of_them_opens_a_match_with_the_record(yours, mine, cue):
    for seed in range(4):
        lines = heard(played(seed), table_talk_with(10, yours, mine))
        [greeting] = [line for line in lines if line.cue in (cue, Cue.HELLO, Cue.MEET)]
        assert greeting.cue is cue
        assert {"3", "7"} <= set(greeting.words)


@pytest.mark.parametrize("people", [1, 2])
def test_a_record_that_is_unread_or_not_one_persons_goes_unmentioned(people):
    record = played(1)
    seats = (LAN, Seat("Minh", profile="minh"))[:people] + record.seats[people:]
    table_talk = TableTalk(lambda _: None) if people == 1 else table_talk_with(10, 0, 10)
    assert heard(record._replace(seats=seats), table_talk)[0].cue is Cue.HELLO


def test_the_last_word_suits_the_result():
    cues = Counter()
    for seed in range(20):
        record = played(seed)
        *_, (state, _events) = steps(record.rules, record.games[0])
        for wins in (0, 2):
            for line in heard(record, table_talk_with(), 3, wins):
                cues[line.cue] += 1
                assert line.cue is not Cue.WON or line.seat == state.winner
                assert line.cue is not Cue.LOST or state.winner == 0
                assert line.cue is not Cue.STREAK or (state.winner, wins) == (0, 2)
    assert all(cues[cue] for cue in (Cue.WON, Cue.LOST, Cue.STREAK))


def test_they_speak_the_language_in_use():
    with speaking("vi"):
        words = [line.words for line in heard(played(0), TableTalk(lambda _: {}))]
    assert "Ngồi đi con. Ăn cơm chưa đó?" in words


@pytest.mark.parametrize("character", roster().values(), ids=list(roster()))
def test_a_voice_is_whole_in_every_language(character):
    voices = voices_of(character.id)
    cues = set(Cue)
    assert set(voices) == set(LANGUAGES)
    assert len({tuple(len(words.says[cue]) for cue in cues) for words in voices.values()}) == 1
    for *card, says in voices.values():
        assert set(says) == cues
        for cue, line in [(key, each) for key in cues for each in says[key]]:
            fields = {field for _, field, _, _ in Formatter().parse(line) if field}
            assert fields == ({"mine", "yours"} if cue in (Cue.AHEAD, Cue.BEHIND) else set())
            assert 0 < len(line.format(mine=10, yours=10)) <= 48
            card.append(line)
        assert all(words and unicodedata.is_normalized("NFC", words) for words in card)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_people_share_a_line(language):
    voices = (voices_of(name)[language].says for name in roster())
    lines = Counter(line for says in voices for each in says.values() for line in each)
    assert [line for line, count in lines.items() if count > 1] == []
