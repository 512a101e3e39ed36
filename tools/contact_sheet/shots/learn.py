"""The Learn hub, lessons, puzzles, the daily deal, the review and the deal."""

from datetime import timedelta
from random import Random

from game.ai.coach.puzzles import SOLVING_SEAT, all_puzzles
from game.ai.coach.solver import Solver
from game.engine.cards import parse_cards
from game.engine.deal_code import Deal, deal_code
from game.engine.moves import play_move
from game.engine.record import Game, Record, Seat
from game.engine.rules import parse_rules
from game.engine.themes import Theme
from game.engine.view import legal_moves
from game.i18n.dates import today
from game.i18n.learn.lessons import LESSONS
from game.modes.seating import enrolled_learner
from game.places import (
    DealPage,
    Destination,
    LessonTable,
    Place,
    PuzzleTable,
    Review,
    StrategyTable,
    ThemePage,
)
from game.scenes.table.game_over import EndingDialog
from game.standing.weak_spots import GameCosts
from game.storage.practice import Exercise
from game.storage.progress import DailyResult
from tests.driver import Driver
from tests.table.playing import move_at_once
from tools.contact_sheet.catalogue import Shot
from tools.sample_games import BOT_NAMES, cut_short, sample_match


def _match(rules: str = "classic", players: int = 4) -> Record:
    seats = [Seat("Lan"), *(Seat(name, "normal") for name in BOT_NAMES)]
    return sample_match(parse_rules(rules), seats[:players], 1, Random(3))


def _page(place: Place, days_ago: int = 1) -> Shot:
    """The page for someone who has made some progress, and last played the daily deal then."""

    def shot(driver: Driver) -> None:
        progress = driver.app.store.progress
        for lesson in LESSONS[:3]:
            progress.finish_lesson(lesson.id)
        for number, puzzle in enumerate(all_puzzles()[:5]):
            progress.solve_puzzle(puzzle.id, 1 + number % 2)
        for days in (0, 1, 2, 5, 6):
            result = DailyResult(1, 3) if days % 2 else DailyResult(2, -1, 4)
            progress.finish_daily(today() - timedelta(days + days_ago), result)
        driver.go(place)

    return shot


def _with_weak_spots(to: Destination) -> Shot:
    def shot(driver: Driver) -> None:
        store = driver.app.store
        person = enrolled_learner(store).profile
        mistake = Exercise("mine", "", 0, (), 0.2, today() + timedelta(1), 0, Theme.WAY_BACK)
        for n in range(24):
            costs = {Theme.WAY_BACK: 0.4, Theme.SECOND: 0.5 * (n < 12), Theme.CHOP: n / 100}
            store.practice.add(person, n, [mistake], GameCosts(n, float(n), costs))
        store.progress.solve_puzzle(all_puzzles()[9].id, 1)
        driver.go(to)

    return shot


def _strategy(driver: Driver) -> None:
    driver.app.go(StrategyTable(Theme.ROT))
    driver.run(1, dt=0.5)


def _strategy_finished(driver: Driver) -> None:
    driver.app.go(StrategyTable(Theme.COUNTING))
    for cards in ("KH", "QS QH", "5D"):
        driver.run_until(lambda: driver.match.view(0).turn == 0, dt=1.0)
        move_at_once(driver, parse_cards(cards))
    driver.run_until(lambda: driver.find("next"), dt=1.0)


def _lesson(driver: Driver) -> None:
    driver.app.go(LessonTable(LESSONS[-1].id))
    driver.run(1, dt=0.5)


def _puzzle(driver: Driver) -> None:
    driver.app.go(PuzzleTable(all_puzzles()[40].id))
    driver.run(1, dt=0.5)


def _refuted(driver: Driver) -> None:
    _puzzle(driver)
    view = driver.match.view(SOLVING_SEAT)
    wrong = next(m for m in legal_moves(view) if m != Solver(view).best_move(view))
    move_at_once(driver, wrong.cards)
    driver.run(1, dt=0.5)


def _solved(driver: Driver) -> None:
    """At the second try, so the rating falls."""
    _refuted(driver)
    while not isinstance(driver.scene, EndingDialog):
        view = driver.match.view(SOLVING_SEAT)
        if view.turn == SOLVING_SEAT and not driver.mode.is_done(view):
            move = Solver(view).best_move(view)
            assert move
            move_at_once(driver, move.cards)
        driver.run(1, dt=0.5)


def _review(driver: Driver) -> None:
    scene = driver.go(Review(cut_short(_match(), 14), 0))
    driver.run_until(lambda: scene.analysis.judged)
    scene.playback.board.settle()


def _between_decisions(driver: Driver) -> None:
    _review(driver)
    driver.scene.playback.go(2)
    driver.run(0.1)
    driver.scene.playback.board.settle()


def _mistake(driver: Driver) -> None:
    hands = [
        "4D 4C 7H 9H 10H QD AD 3S 3C",
        "5S 6C 7D 8S 9C JH JD KS 2C",
        "3D 5D 6D 8H 10S QS QC AS AC",
    ]
    cards = tuple(map(parse_cards, hands))
    game = Game(cards, 0, (play_move(0, parse_cards("4D")), play_move(1, parse_cards("7D"))))
    seats = (Seat(BOT_NAMES[0], "hard"), Seat("Lan"), Seat(BOT_NAMES[1], "hard"))
    scene = driver.go(Review(Record(parse_rules("southern"), seats, (game,)), 1))
    driver.run_until(lambda: scene.analysis.done)
    scene.playback.board.settle()


def _summed_up(driver: Driver) -> None:
    _mistake(driver)
    driver.click("onward")
    driver.scene.playback.board.settle()


def _punished(driver: Driver) -> None:
    _mistake(driver)
    driver.click("watch")
    driver.run_until(lambda: driver.find("line"))
    driver.run(30, dt=0.5)
    driver.scene.playback.board.settle()


def _deal(rules: str, players: int) -> Shot:
    return lambda driver: driver.go(DealPage(_match(rules, players), 0))


def _code(driver: Driver) -> None:
    record = _match()
    driver.go(Place.DEAL_CODE)
    driver.type(deal_code(Deal(record.rules, record.games[0].hands)))


SHOTS: dict[str, Shot] = {
    "hub": _page(Place.LEARN),
    "hub-weak-spots": _with_weak_spots(Place.LEARN),
    "theme": _with_weak_spots(ThemePage(Theme.WAY_BACK)),
    "course": _page(Place.COURSE),
    "strategy": _strategy,
    "strategy-finished": _strategy_finished,
    "lessons": _page(Place.LESSONS),
    "lesson": _lesson,
    "puzzles": _page(Place.PUZZLES),
    "puzzle": _puzzle,
    "puzzle-refuted": _refuted,
    "puzzle-solved": _solved,
    "daily": _page(Place.DAILY),
    "daily-played": _page(Place.DAILY, days_ago=0),
    "review": _review,
    "review-between": _between_decisions,
    "review-mistake": _mistake,
    "review-summary": _summed_up,
    "review-punished": _punished,
    "deal": _deal("classic", 4),
    "deal-house-rules": _deal("southern,deal=all", 3),
    "code": _code,
    "code-empty": lambda driver: driver.go(Place.DEAL_CODE),
}
