"""Three score pads tapped at random, while people come and go and tables change their cards."""

from collections import Counter
from contextlib import closing
from random import Random

import pytest

from game.evening.knockout import switched
from game.evening.lineup import next_lineup, with_real_cards, with_tables
from game.evening.standing import standing
from game.modes.evening import LiveEvening, open_evening
from game.modes.evening_words import changes_text, news_for, standing_rows, whereabouts
from game.modes.score_pad.pad import ScorePad
from game.session.worker import InlineWorker
from game.storage.store import Store
from tests.evening.family import RULES, enrol, play_out

_WEIGHTS = {"save": 30, "instead": 30, "strike": 12, "game": 6, "other": 12, "seat": 4, "swap": 3}
_WEIGHTS |= {"face": 8, "add": 0.1, "play": 10}


def tap_something(pad, rng):
    keys = [key.name for key in pad.screen.keys if key.enabled]
    [name] = rng.choices(keys, [_WEIGHTS.get(key.partition("-")[0], 1) for key in keys])
    assert pad.tap(name)


def host_does_something(live, people, rng):
    number = rng.randrange(len(live.evening.tables))
    match rng.randrange(8):
        case 0 | 1 | 2:
            live.change_guest(rng.choice(people), here=rng.random() < 0.6)
        case 3:
            live.change(lambda evening: with_real_cards(evening, number, rng.random() < 0.8))
        case 4:
            live.change(lambda evening: switched(evening, rng.random() < 0.5))
        case 5:
            live.abandon(number)
        case _ if not live.deals_itself:
            for each in live.evening.in_play:
                play_out(live.tables[each].host)
                live.tables[each].host.update_for(0)
            live.deal()


def check(live):
    evening = live.evening
    games = [game for game in evening.counted if game.places]
    assert len({game.slot for game in games}) == len(games), "a table counts twice in a round"
    played = [(game.round, person) for game in games for person in game.finishers]
    assert len(set(played)) == len(played), "someone counts twice in a round"
    counts = Counter(person for _round, person in played)
    assert {row.person: row.games for row in standing(evening) if row.games} == counts
    seated = [seat.profile for table in evening.tables for seat in table.seats if seat.profile]
    assert len(set(seated)) == len(seated), "someone sits at two tables"
    lineup = next_lineup(evening)
    assert sorted((*lineup.seated, *lineup.bench)) == sorted(evening.present)
    changes_text(evening, live.seat_for)
    standing_rows(evening, live.seat_for)
    for person in evening.present:
        news_for(evening, person, live.seat_for)
        whereabouts(evening, person)


@pytest.mark.parametrize("seed", [0, 3, 7, 23, 25, 95])
def test_nothing_counts_twice(tmp_path, seed):
    rng = Random(seed)
    with closing(Store(tmp_path, is_scratch=True)) as store:
        live = LiveEvening(store, InlineWorker(), open_evening(store))
        people = [profile.id for profile in enrol(store, rng.choice([5, 7, 9]))]
        for person in people:
            live.change_guest(person, on_phone=True)
        live.change(lambda evening: with_tables(evening, 1 + seed % 3)._replace(rules=RULES))
        for number in range(len(live.evening.tables)):
            live.change(lambda evening, n=number: with_real_cards(evening, n, True))
        pads = [ScorePad(store, live, 0, owner) for owner in ("", *people[:2])]
        for _step in range(120):
            if rng.random() < 0.3:
                host_does_something(live, people, rng)
                check(live)
            pad = rng.choice(pads)
            for _tap in range(rng.randrange(8)):
                before = live.evening
                tap_something(pad, rng)
                if live.evening is not before:
                    check(live)
        assert live.evening.games
