"""Strike-outs, corrections and leavers, where they meet tables, pads and phones."""

import json

import pytest

from game.engine.rules import PRESETS, parse_rules
from game.engine.state import Charge
from game.engine.typed import Mark, TypedGame
from game.evening.knockout import bracket_of, switched
from game.evening.model import ScoredGame
from game.evening.standing import standing
from game.modes.evening_words import place_in
from game.modes.score_pad.entry import Entry
from game.modes.score_pad.pad import ScorePad
from game.places import Place
from game.scenes.evening.score_pad import ScorePadScene
from game.scenes.table.result import ResultScene
from tests.evening.family import RULES, gather, play_out, scan
from tests.evening.test_corrections import open_tab, with_real_tables, words_in
from tests.evening.test_hosting import let_in
from tests.evening.test_score_pad import SEATS, tap

IN_ORDER = "face-0 face-1 face-2 save"


def totals_at(live, seats):
    points = {row.person: row.points for row in standing(live.evening)}
    return [points[seat.profile] for seat in seats]


def settled(driver, on_phones, on_laptop=0):
    room, phones = gather(driver, on_phones, on_laptop)
    driver.click("deal")
    play_out(room.live.tables[0].host)
    driver.run_until(lambda: driver.scene.find("details"), dt=0.5)
    return room.live, phones


@pytest.mark.parametrize(
    ("keys", "mark"), [("strike", "Struck out"), ("new-rules save", "Corrected")]
)
def test_a_settled_table_shows_the_standings_totals_after_an_amendment(driver, keys, mark):
    live, phones = settled(driver, 4)
    table, seats = driver.scene, live.evening.games[0].seats
    driver.click("details")
    live.set(rules=parse_rules("southern,instant=none,points_first=12"))
    tap(ScorePad(driver.app.store, live), f"game-0 {keys}")
    totals, screen = totals_at(live, seats), phones["Lan"].screen
    assert [(p["total"], p["tag"]) for p in screen["plates"]] == [(n, mark) for n in totals]
    assert isinstance(driver.scene, ResultScene)
    assert {row.seat: row.total for row in driver.scene._result.rows} == dict(enumerate(totals))
    driver.click("back")
    driver.run(1, dt=0.5)
    assert table._totals() == totals
    assert list(table.settlement.points) == totals
    assert mark.lower() in table.effects.banners.queue[-1][0].lower()
    live.deal()
    earlier = phones["Lan"].screen["result"]
    assert {row["seat"]: row["total"] for row in earlier["rows"]} == dict(enumerate(totals))
    assert mark.lower() in (earlier["title"] + earlier["reason"]).lower()


def test_a_struck_out_game_gives_nobody_the_lead(driver):
    live, _phones = settled(driver, 4)
    pad = ScorePad(driver.app.store, live)
    tap(pad, "game-0 strike")
    assert "gives nobody the lead" in pad.screen.message
    live.deal()
    assert live.tables[0].host.match.game.leader is None


def test_a_table_has_one_result_a_round_and_nobody_plays_it_twice(driver):
    live, _phones = with_real_tables(driver, 0, 8, 2)
    pad = ScorePad(driver.app.store, live, 0)
    tap(pad, f"{IN_ORDER} page-1 {IN_ORDER} page-games game-1 strike page-1")
    tap(pad, f"swap seat-0 other-0 {IN_ORDER} page-games game-1")
    assert not pad.tap("strike")
    assert not pad.tap("both")
    tap(pad, "instead")
    assert [game.struck for game in live.evening.games] == [False, False, True]
    assert [row.games for row in standing(live.evening)] == [1] * 8
    tap(pad, "game-2 plain save")  # A correction counts it again too.
    assert [game.struck for game in live.evening.games] == [False, True, False]
    assert [row.games for row in standing(live.evening)] == [1] * 8


def test_a_game_is_not_counted_again_with_someone_who_counts_at_another_table(driver):
    live, _phones = with_real_tables(driver, 0, 8, 2)
    pad = ScorePad(driver.app.store, live, 0)
    tap(pad, f"{IN_ORDER} page-1 {IN_ORDER} page-games game-1 strike")
    first, second = live.evening.games
    live.change(lambda evening: evening.corrected(1, seats=(first.seats[0], *second.seats[1:])))
    tap(pad, "game-1 strike")
    assert pad.screen.message.startswith("Already at another table in that round: Bà Nội.")
    tap(pad, "swap seat-0")
    right = next(key.name for key in pad.screen.groups[1].keys if key.player == second.seats[0])
    tap(pad, f"{right} save")
    assert [row.games for row in standing(live.evening)] == [1] * 8


@pytest.mark.parametrize(("key", "games"), [("instead", 1), ("both", 2)])
def test_one_table_asks_whether_a_result_typed_again_was_the_same_game(driver, key, games):
    live, _phones = with_real_tables(driver, 0, 4, 1)
    pad = ScorePad(driver.app.store, live, 0)
    tap(pad, f"{IN_ORDER} page-games game-0 strike page-0 face-3 face-2 face-1 save")
    tap(pad, f"page-games game-0 {key}")
    assert len(live.evening.counted) == games


@pytest.mark.parametrize("keys", ["instead", "plain save", "cancel game-2 strike game-0 strike"])
def test_a_final_that_is_typed_again_keeps_its_name_and_counts_once(driver, keys):
    live, _phones = with_real_tables(driver, 0, 4, 1, knockout=True)
    pad, again = ScorePad(driver.app.store, live, 0), "strike page-0 face-3 face-2 face-1 save"
    tap(pad, f"{IN_ORDER} page-games game-0 {again} page-games game-1 {again} page-games game-0")
    evenings = driver.app.store.evenings
    (kept,) = evenings.parse(json.loads(json.dumps(evenings.dump({"": live.evening})))).values()
    assert kept.knockout == live.evening.knockout
    assert pad.screen.title == "The final · Struck out"
    assert not pad.tap("both")
    tap(pad, keys)
    assert [game.struck for game in live.evening.games] == [False, True, True]
    assert bracket_of(live.evening).places[live.evening.games[0].finishers[0]] == 1


@pytest.mark.parametrize("vouched", [False, True])
def test_the_host_is_warned_before_a_phone_gets_a_leavers_cards(driver, vouched):
    room, _phones = gather(driver, 4)
    room.live.deal()
    room.live.change_guest(room.live.evening.present[3], here=False)
    other = scan(driver, source="127.0.0.30")
    if vouched:  # The host has let it in, but not as anyone.
        room.phones.arrivals._vouched.update(room.phones.room.guests.players)
    other.pick("Lan")
    assert other.screen["screen"] == "knocking"
    assert "will get their cards" in let_in(driver)


def test_a_phone_that_is_replaced_is_told_why(driver):
    room, phones = gather(driver, 2)
    room.live.deal()
    scan(driver, source="127.0.0.30").pick("Bà Nội")
    let_in(driver)
    assert phones["Bà Nội"].join()["question"] == "Bà Nội now plays on another phone"


@pytest.mark.parametrize(("people", "tables"), [(4, 1), (5, 1), (7, 2)])
def test_a_half_typed_result_outlasts_someone_going_home(driver, people, tables):
    live, _phones = with_real_tables(driver, 0, people, tables)
    seated = [live.awaited_at(number) for number in range(tables)]
    pad, leaver = ScorePad(driver.app.store, live, 0), seated[-1][0].profile
    tap(pad, "face-0")
    driver.step()
    driver.click(f"person-{live.evening.present.index(leaver)}")
    assert leaver in live.evening.present, "it asks first"
    driver.click("yes")
    tap(pad, "face-1 face-2 save")
    assert [table.seats for table in live.evening.tables] == seated
    assert leaver not in live.evening.present


def test_someone_else_played_offers_a_leaver(driver):
    live, _phones = with_real_tables(driver, 0, 5, 1)
    leaver = live.evening.present[0]
    live.change_guest(leaver, here=False)
    tap(ScorePad(driver.app.store, live, 0), f"swap seat-0 other-0 {IN_ORDER}")
    assert live.evening.games[0].finishers[0] == leaver


def test_every_pad_says_that_it_takes_the_final(driver):
    live, _phones = with_real_tables(driver, 0, 8, 2, knockout=True)
    pad, other = (ScorePad(driver.app.store, live, 0) for _ in range(2))
    assert other.screen.title == "Knock-out, round 1"
    tap(pad, f"{IN_ORDER} page-1 {IN_ORDER}")
    assert other.screen.title == "The final"
    assert other.screen.message.startswith("In the final: ")
    assert [key.label for key in other.screen.tabs] == ["Table 1", "All games", "Adjust"]
    empty = ScorePad(driver.app.store, live, 1)
    assert empty.screen == other.screen, "a pad turns from an empty table to the one in use"


def test_a_frozen_hand_has_no_place(driver):
    typed = TypedGame((0,), (0, 0), (Mark(Charge.FROZEN, 1),))
    game = Entry(SEATS[:2], RULES, typed).scored()
    live = gather(driver, 0, 2)[0].live
    live.change(lambda evening: evening.with_game(game))
    evenings = driver.app.store.evenings
    (kept,) = evenings.parse(json.loads(json.dumps(evenings.dump({"": live.evening})))).values()
    assert [place_in(kept.games[0], seat) for seat in (0, 1)] == ["First", "Frozen"]


def test_house_rules_that_equal_a_preset_go_by_whichever_name_was_picked(driver):
    room, phones = gather(driver, 1)
    store = driver.app.store
    store.house_rules.save("Nhà ngoại", PRESETS["southern"])
    for tile, name in (("southern", "Southern"), ("saved-Nhà ngoại", "Nhà ngoại")):
        for control in ("rules", tile, "use"):
            driver.click(control)
        assert phones["Bà Nội"].screen["title"] == name
    evenings = store.evenings
    (kept,) = evenings.parse(
        json.loads(json.dumps(evenings.dump({"": room.live.evening})))
    ).values()
    assert kept.rules_picked_as == "Nhà ngoại"
    room.live.deal()
    assert phones["Bà Nội"].screen["rules"] == "Nhà ngoại"


def test_a_final_that_is_dealt_again_counts_once(driver):
    live = gather(driver, 0, 4)[0].live
    live.change(lambda evening: switched(evening, True))
    live.deal()
    play_out(live.tables[0].host)
    live.advance(60)
    pad = ScorePad(driver.app.store, live)
    tap(pad, "game-0 strike")
    live.deal()
    tap(pad, "game-0 strike")
    assert pad.screen.message.startswith("That round has been dealt again.")
    play_out(live.tables[0].host)
    live.advance(60)
    assert not pad.tap("strike")
    assert not pad.tap("both")
    tap(pad, "instead")
    assert [game.struck for game in live.evening.games] == [False, True]
    assert bracket_of(live.evening).places[live.evening.games[0].finishers[0]] == 1
    live.deal()
    assert live.tables[0].host.match.game.leader is None  # The struck-out deal gives no lead.


def test_a_merged_persons_column_on_the_sheet_adds_up(driver):
    live = gather(driver, 0, 2)[0].live
    one, two = map(live.seat_for, live.evening.present)
    live.add_game(ScoredGame((one, two, one), (7, -2, -5), (1, 2, 3), RULES))
    live.add_game(ScoredGame((one, one), (10, 1), (), RULES))
    driver.push(ScorePadScene(driver.app, driver.app.store, live, "games"))
    texts = driver.texts()
    sheet = texts[texts.index("Score sheet") + 2 :]
    assert sheet[:9] == ["Game 0", "+7", "−2", "Adjustment", "+11", "–", "Total", "+18", "−2"]


def test_the_pad_shows_one_table_of_figures_at_a_time(driver):
    live = gather(driver, 0, 2)[0].live
    for page, shown in (("games", "Score sheet"), ("adjust", "Standings")):
        driver.push(ScorePadScene(driver.app, driver.app.store, live, page))
        assert {"Score sheet", "Standings"} & set(driver.texts()) == {shown}


def test_history_names_the_winner_though_bots_stood_in(driver):
    live = gather(driver, 0, 4)[0].live
    live.deal()
    host = live.tables[0].host
    for seat in range(3):
        host.stand_in(seat, "normal")
    driver.run(3, dt=0.5)
    play_out(host)
    driver.run_until(lambda: live.evening.games, dt=0.5)
    driver.go(Place.MENU)
    driver.go(Place.HISTORY)
    driver.wait_for_storage()
    assert any(words.endswith(" won") for words in words_in(driver.scene._row(0)))


def test_a_new_phone_does_not_take_over_the_old_ones_unsaved_entry(driver):
    _live, phones = with_real_tables(driver, 4, 0, 1)
    old = phones["Lan"]
    for number, name in enumerate(f"{IN_ORDER} page-games game-0 face-0".split()):
        assert old.send("pad", name=name, tap=str(number)) == {}
    assert old.screen["pad"]["unsaved"]
    new = scan(driver, source="127.0.0.9")
    new.pick("Lan")
    let_in(driver)
    assert (open_tab(new), new.screen["pad"]["unsaved"]) == ("This game", False)


@pytest.mark.parametrize(("keys", "page"), [("", "page-0"), ("face-0", "page-games")])
def test_a_pad_on_an_old_game_turns_back_unless_something_was_changed(driver, keys, page):
    live, _phones = with_real_tables(driver, 0, 4, 1)
    store = driver.app.store
    own, other = ScorePad(store, live, 0, live.evening.present[0]), ScorePad(store, live, 0)
    tap(own, f"{IN_ORDER} page-games game-0 {keys}")
    tap(other, IN_ORDER)
    assert [key.name for key in own.screen.tabs if key.on] == [page]
    assert own.is_unsaved == bool(keys)
