"""The table in each of its states, and the screens that open from it."""

from collections.abc import Callable

import pygame

from game.characters import roster
from game.engine.record import Record
from game.i18n.language import _
from game.places import PlayOn
from game.session.messages import Act
from tests.driver import Driver
from tests.session.records import dealt, written
from tests.table.playing import card_point, middle, open_details, play_cards, select

_HANDS = (
    "3S 4C 5D 6H 7S 7C 9H 10D JS JH QC KD 2H",
    "3C 4D 5S 6S 8C 8D 9S 9C 10S QD KS AH 2S",
    "3D 4H 5C 6C 7D 8S 9D 10C JC QS KC AS 2C",
    "3H 4S 5H 6D 7H 8H 10H JD QH KH AC AD 2D",
)
_RUNS = [(0, "3S 4C 5D"), (1, "4D 5S 6S"), (2, "pass"), (3, "6D 7H 8H")]
_BOMB_HANDS = ("5S 5C 6S 6C 7S 7C 8S 8C 3D KH", "2H 4D 9S JC", "3C 4C 10S 2S", "4H 9D QD")
_ENDING = ("9S 9C 9D 9H", "2H 4D 5S JC 2S", "3C 4C 10S KD KH", "4H 6D QD")


def _open(driver: Driver, record: Record, seconds: float = 0.6) -> None:
    driver.app.go(PlayOn(record))
    driver.run(seconds, 0.1)


def _dealing(driver: Driver) -> None:
    driver.app.go(PlayOn(dealt("southern", salt="5a17")))
    driver.run(2.4)


def _opening(driver: Driver) -> None:
    _open(driver, written(_HANDS))


def _answering(driver: Driver) -> None:
    driver.app.change_settings(tracker=True)
    _open(driver, written(_HANDS, _RUNS))
    select(driver, "9H 10D JS")
    driver.run(0.8, 0.1)


def _refused(driver: Driver) -> None:
    _open(driver, written(_HANDS, _RUNS, "southern,instant=none"))
    play_cards(driver, "7S 7C")
    driver.run(0.8, 0.1)


def _dragging(driver: Driver) -> None:
    _answering(driver)
    driver.press(card_point(driver, "10D"))
    x, y = middle(driver)
    for step in range(8):
        driver.move((x + driver.app.theme.px(12 * step), y + driver.app.theme.px(50)), held=True)


def _hint(driver: Driver) -> None:
    _open(driver, written(_HANDS, _RUNS))
    driver.key(pygame.K_h)
    driver.run(0.8, 0.1)


def _hint_plan(driver: Driver) -> None:
    """Loose cards make the longest plan, and the 2 a risk."""
    hands = [
        "3S 3D 4C 6H 7S 9C 10D QH QS KC AD 6D 2H",
        "3C 4S 4D 5S 5C 7C 8S 8C 9S JS JC KS 2S",
        "3H 4H 5D 6S 7D 8D 9D 10S 10C JD QC AS 2C",
        "5H 6C 7H 8H 9H 10H JH QD KD KH AC AH 2D",
    ]
    _open(driver, written(hands, [], "southern", leader=0))
    driver.key(pygame.K_h)
    driver.run_until(lambda: driver.scene.screen.plan)
    driver.run(0.8, 0.1)


def _crowded(driver: Driver) -> None:
    driver.app.change_settings(tracker=True)
    _hint(driver)
    driver.app.toast(_("The match is over. Press Enter again to go on."))
    driver.run(0.5, 0.1)


def _opponent(driver: Driver) -> None:
    record = written(_HANDS, _RUNS)
    rivals = [character.seat for character in roster().values()][: len(record.seats) - 1]
    _open(driver, record._replace(seats=(record.seats[0], *rivals)))
    driver.key(pygame.K_i)


def _long_plan(driver: Driver) -> None:
    """Nothing in the hand goes together, and the order of the cards is on show."""
    driver.app.change_settings(show_order=True)
    hands = ["3S 3D 4C 6H 7S 9C 10D QH KC KD 2S 6D 2H", "5C 5S 8C 8S 9S JS JC 4D 7C AS AC 10S QS"]
    _open(driver, written(hands, [(1, "4D")], "southern,instant=none", leader=1))
    driver.key(pygame.K_h)
    driver.run_until(lambda: driver.scene.screen.plan)
    driver.run(0.8, 0.1)


def _all_revealed(driver: Driver) -> None:
    """A win on the deal leaves every hand whole."""
    hands = ("3C 4C 5D 6H 7S 9H 10D JS KD 2S 2C 2D 2H", "3S 4D 5S 6S 8C 8D 9S 9C 10S QD KS AH 7C")
    rest = ("3D 4H 5C 6C 7D 8S 9D 10C JC QS KC AS JH", "3H 4S 5H 6D 7H 8H 10H JD QH KH AC AD QC")
    _open(driver, written((rest[0], hands[1], hands[0], rest[1])), 12)


def _whole_trick(driver: Driver) -> None:
    moves = [(0, "3S"), (1, "4D"), (2, "5C"), (3, "pass"), (0, "KD"), (1, "2S"), (2, "pass")]
    moves += [(0, "pass"), (1, "8C 8D"), (2, "pass"), (3, "AC AD")]
    _open(driver, written(_HANDS, moves))
    driver.click("last-trick")


def _eighteen_cards(driver: Driver) -> None:
    driver.app.change_settings(sort_mode="combination")
    deals = (dealt("classic,deal=all", "pbb", seed) for seed in range(99))
    _open(driver, next(record for record in deals if record.games[0].hands[0].bit_count() == 18))
    driver.key(pygame.K_RIGHT)
    driver.run(0.6, 0.1)


def _chop_offered(driver: Driver) -> None:
    _open(driver, written(_BOMB_HANDS, [(1, "2H")], "southern", leader=1))


def _chop(driver: Driver) -> None:
    _chop_offered(driver)
    play_cards(driver, "5S 5C 6S 6C 7S 7C 8S 8C")
    driver.run(0.55)


def _cheating(driver: Driver) -> None:
    peek = (0, "peek", {"at": 2, "saw": "QS 2C", "noticed": False})
    _open(driver, written(_HANDS, [*_RUNS, peek], "classic,cheating=true,last_card=declare"))


def _curtain(driver: Driver) -> None:
    _open(driver, written(_HANDS, _RUNS, who="ppbp"), 1.0)


def _chop_window(driver: Driver) -> None:
    _open(driver, written(_HANDS, [(1, "2S")], "southern,instant=none", "pppp", leader=1), 1.2)


def _cheating_chop_window(driver: Driver) -> None:
    _open(driver, written(_HANDS, _RUNS[:2], "classic,cheating=true", "pppp"), 1.2)


def _instant_win(driver: Driver) -> None:
    _open(driver, written(("3S 4C 5D 6H 7S 9H 10D JS KD 2S 2C 2D 2H", _HANDS[1][:-3])), 0.9)


def _victory(driver: Driver) -> None:
    moves = [(2, "3C"), (3, "4H"), (0, "pass"), (1, "5S"), (2, "pass"), (3, "pass"), (1, "2H")]
    moves += [(2, "pass"), (3, "pass")]
    _open(driver, written(_ENDING, moves, "southern,scoring=count,last_card=declare"))
    play_cards(driver, _ENDING[0])
    driver.run(2.4, 0.1)


def _watching(driver: Driver) -> None:
    _open(driver, written(("3S", *_HANDS[1:]), rules="southern,instant=none,extras=false"))
    play_cards(driver, "3S")
    driver.run(0.9, 0.1)


def _result(driver: Driver) -> None:
    _victory(driver)
    open_details(driver)


def _full_result(driver: Driver) -> None:
    _open(driver, dealt("southern", "bbbb", seed=3))
    open_details(driver)


def _groups(driver: Driver) -> None:
    _open(driver, written(_HANDS))
    for cards in ("3S 4C 5D 6H", "7S 7C", "JS JH"):
        select(driver, cards)
        driver.click("group")
    driver.run(0.8, 0.1)


def _large(driver: Driver) -> None:
    driver.app.change_settings(large_cards=True, large_index=True, show_order=True)
    _open(driver, written(_HANDS, _RUNS))
    select(driver, "9H")
    driver.run(0.8, 0.1)


def _no_answer(driver: Driver) -> None:
    _open(driver, written(("4S 6D 9H", "2H 5S 7C"), [(1, "2H")], leader=1))


def _sam(driver: Driver) -> None:
    _open(driver, dealt("sam", seed=2))
    driver.run_until(lambda: driver.find("sam"))
    driver.run(0.5, 0.1)


def _jokers(driver: Driver) -> None:
    driver.app.change_settings(tracker=True)
    deals = (dealt("zheng", "pbb", seed) for seed in range(99))
    _open(driver, next(record for record in deals if record.games[0].hands[0] >> 52 == 3), 3)


def _sam_called(driver: Driver) -> None:
    _sam(driver)
    driver.click("sam")
    driver.run(3, 0.1)


def _undo_asked(driver: Driver) -> None:
    _open(driver, written(_HANDS, _RUNS, who="ppbp"), 1.0)
    driver.scene.window_seats.elsewhere = {1, 3}
    driver.scene.window_seats.send(Act.UNDO, 1)
    driver.run(0.5, 0.1)


def _onlookers(driver: Driver) -> None:
    """Everyone plays on a phone, and the window shows the table to the room."""
    _open(driver, written(_HANDS, _RUNS, who="pppp"), 0.1)
    driver.scene.window_seats.elsewhere = {0, 1, 2, 3}
    driver.run(1.2, 0.2)


def _leaving_rated(driver: Driver) -> None:
    _opening(driver)
    driver.mode.rated = True
    driver.key(pygame.K_ESCAPE)
    driver.click("leave")


def _stand_ins(driver: Driver) -> None:
    _curtain(driver)
    driver.key(pygame.K_ESCAPE)
    driver.click("seats")
    driver.choose("seat-1", True)


def _agreements(driver: Driver) -> None:
    _stand_ins(driver)
    driver.click("agree")


def _pause(driver: Driver) -> None:
    _open(driver, dealt("southern", salt="5a17"))
    driver.key(pygame.K_SPACE)
    driver.key(pygame.K_ESCAPE)


def _seal(driver: Driver) -> None:
    _pause(driver)
    driver.click("fair")


def _controls(driver: Driver) -> None:
    _pause(driver)
    driver.click("controls")


def _last_trick(driver: Driver) -> None:
    _open(driver, written(_HANDS, _RUNS))
    driver.click("last-trick")


SHOTS: dict[str, Callable[[Driver], None]] = {
    "table-dealing": _dealing,
    "table-opening": _opening,
    "table-answering": _answering,
    "table-refused": _refused,
    "table-dragging": _dragging,
    "table-hint": _hint,
    "table-hint-plan": _hint_plan,
    "table-crowded": _crowded,
    "table-opponent": _opponent,
    "table-long-plan": _long_plan,
    "table-all-revealed": _all_revealed,
    "table-whole-trick": _whole_trick,
    "table-eighteen-cards": _eighteen_cards,
    "table-chop-offered": _chop_offered,
    "table-chop": _chop,
    "table-cheating": _cheating,
    "table-curtain": _curtain,
    "table-chop-window": _chop_window,
    "table-cheating-chop-window": _cheating_chop_window,
    "table-instant-win": _instant_win,
    "table-watching": _watching,
    "table-victory": _victory,
    "table-last-trick": _last_trick,
    "table-groups": _groups,
    "table-large": _large,
    "table-no-answer": _no_answer,
    "table-sam": _sam,
    "table-sam-called": _sam_called,
    "table-undo-asked": _undo_asked,
    "table-onlookers": _onlookers,
    "table-leaving-rated": _leaving_rated,
    "table-jokers": _jokers,
    "stand-ins": _stand_ins,
    "agreements": _agreements,
    "result": _result,
    "result-places": _full_result,
    "pause": _pause,
    "pause-seal": _seal,
    "pause-controls": _controls,
}
